import js from "@eslint/js";

/** @type {import("eslint").Linter.Config[]} */
const config = [js.configs.recommended, { languageOptions: { globals: { document: "readonly", window: "readonly" } } }];

export default config;
