// Run from the repository's root, so that the page's source is in reach.

import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Users' text must stay text: build elements with h().",
}));

export default [
  { ignores: ["**/vendor/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["web/page/**", "web/browser/**"],
    languageOptions: { globals: globals.browser },
    rules: { "no-restricted-properties": ["error", ...markup] },
  },
  { files: ["editors/vscode/*.js"], languageOptions: { sourceType: "commonjs" } },
  {
    files: ["tests/studio/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
