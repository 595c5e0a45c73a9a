// ESLint reads these paths from the top of the repository, which is where it must be run.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["src/editor/**"], languageOptions: { globals: globals.browser } },
  // A test also has functions that run in the page.
  {
    files: ["tests/browser/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
