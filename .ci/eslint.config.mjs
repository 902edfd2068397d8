import js from "@eslint/js";
import globals from "globals";

/** @type {import("eslint").Linter.Config[]} */
const config = [
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  // These run in Node, and hand some of their functions to a browser.
  { files: ["**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

export default config;
