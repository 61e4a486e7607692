import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

/** Each folder of scripts/ may import only from those on later lines. */
const LAYERS = [
  ["cli"],
  ["packages"],
  ["scaffold"],
  ["stress", "bench", "score", "profile"],
  ["checked"],
  ["judge"],
  ["roles"],
  ["program"],
  ["bundle"],
  ["process"],
  ["problem"],
  ["base"],
];

function forbidImports(files, regex, message) {
  return {
    files,
    rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
  };
}

function keepBelow(files, folders) {
  const regex = `^(\\.\\.?/)+(${[...folders, "library"].join("|")})(/|$)`;
  const message = "Imports run one way: see docs/development.md.";
  const { rules } = forbidImports(files, regex, message);
  const selector = `ImportExpression[source.value=/${regex.replaceAll("/", "\\u002F")}/]`;
  return { files, rules: { ...rules, "no-restricted-syntax": ["error", { selector, message }] } };
}

const LIBRARY_ALONE = "The library runs on a judge, with nothing else.";

const oneWayImports = [
  ...LAYERS.flatMap((layer, index) =>
    layer.map((folder) =>
      keepBelow(
        [`scripts/${folder}/**`],
        LAYERS.slice(0, index + 1)
          .flat()
          .filter((other) => other !== folder),
      ),
    ),
  ),
  // A topic's file may go up one folder, and a file at the library's top may go up none.
  forbidImports(["scripts/library/*/*"], "^(?!\\.\\.?(/[\\w-]+)+$|node:fs$)", LIBRARY_ALONE),
  forbidImports(["scripts/library/*"], "^(?!\\.(/[\\w-]+)+$|node:fs$)", LIBRARY_ALONE),
];

export default defineConfig(
  { ignores: ["**/dist", "tests/releases"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  oneWayImports,
  {
    files: ["scripts/**"],
    ignores: ["scripts/process/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        { object: "process", property: "platform", message: "Ask scripts/process/system.ts." },
      ],
    },
  },
  // Ctrl-Z, NUL and terminal codes are exactly what several patterns look for.
  { rules: { "no-control-regex": "off" } },
  {
    files: ["scripts/**/*.ts", "problems/**/*.ts"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      // Solutions and the library hold plain numbers in const enums, which the bundler inlines.
      "@typescript-eslint/no-unsafe-enum-comparison": "off",
    },
  },
  {
    // A new solution starts with every reader; the bundle drops those it does not use.
    files: ["**/solution.ts"],
    rules: {
      "@typescript-eslint/no-unused-vars": [
        "error",
        { varsIgnorePattern: "^(read|print|has|fixed|debug)" },
      ],
    },
  },
  {
    // These go into bundles, where they load a module only when it is needed.
    files: ["scripts/bundle/runtime/*.ts"],
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
  {
    files: ["scripts/scaffold/templates/*.ts"],
    rules: { "@typescript-eslint/no-unused-vars": "off" },
  },
  // These add to built-in types, which only an interface can do.
  {
    files: ["**/*.d.ts"],
    extends: [tseslint.configs.disableTypeChecked],
    rules: { "@typescript-eslint/no-empty-object-type": "off" },
  },
  {
    files: ["**/*.js", "**/*.cjs"],
    languageOptions: {
      sourceType: "commonjs",
      globals: {
        process: "readonly",
        setTimeout: "readonly",
        __dirname: "readonly",
        __filename: "readonly",
        console: "readonly",
      },
    },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
);
