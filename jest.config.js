/** @type {import("jest").Config} */
module.exports = {
  roots: ["<rootDir>/tests"],
  transform: {
    "\\.ts$": [
      "ts-jest",
      {
        diagnostics: false,
        tsconfig: {
          module: "commonjs",
          moduleResolution: "bundler",
          target: "es2022",
          isolatedModules: true,
        },
      },
    ],
  },
  // Most tests wait for child processes, so every core gets a worker.
  maxWorkers: "100%",
  maxConcurrency: 2,
  testTimeout: 120_000,
};
