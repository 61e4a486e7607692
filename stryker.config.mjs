// Mutation testing, which is too slow for `npm run test:all`:
//
//   npm install --no-save @stryker-mutator/core@9 @stryker-mutator/jest-runner@9
//   npx stryker run --mutate "scripts/judge/compare/*.ts" --testFiles "tests/judge/compare/*.ts"
//
// Without --testFiles, every test that imports the mutated files runs. Only code that runs inside
// jest's own process is mutated, so a test that starts the command kills nothing.
// Each mutant takes a few seconds. To try only some lines, name them: --mutate "file.ts:10-20".
export default {
  testRunner: "jest",
  coverageAnalysis: "perTest",
  // It would put a comment into the templates, and jest checks no types anyway.
  disableTypeChecks: false,
  cleanTempDir: "always",
  reporters: ["clear-text", "progress", "html", "json"],
  clearTextReporter: { reportTests: false, logTests: false },
};
