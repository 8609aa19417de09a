import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import { V14_GLOBALS, V14_SYNTAX } from "./tools/lint/v14.js";

const FOUNDRY =
  "foundry game ui canvas CONFIG CONST Hooks Roll Actor Item ChatMessage Combat Scene Macro fromUuid fromUuidSync".split(
    " ",
  );

export default defineConfig(
  { ignores: ["dist", "build", "release"] },
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["test/{browser,bench,real-foundry}/**"],
    languageOptions: {
      globals: { ...globals.browser, ...Object.fromEntries(FOUNDRY.map((name) => [name, "readonly"])) },
    },
  },
  { files: ["*.ts"], extends: [typescript.configs.strict] },
  {
    files: ["{src,preview,tools}/**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "@typescript-eslint/no-non-null-assertion": "error",
    },
  },
  {
    // A schema's type is inferred from the function that builds it.
    files: ["src/games/*/data/*.ts", "src/foundry/applications/chat/*-card.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": "off" },
  },
  {
    files: ["src/**"],
    rules: {
      "no-restricted-globals": ["error", ...V14_GLOBALS],
      "no-restricted-syntax": ["error", ...V14_SYNTAX],
    },
  },
  {
    files: ["src/engine/**", "src/games/*/{rules,ai}/**"],
    rules: {
      "no-restricted-globals": ["error", ...FOUNDRY, "window", "document", "globalThis", "Date", "crypto"],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "The rules are given their dice." },
      ],
    },
  },
);
