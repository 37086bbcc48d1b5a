// Tells ESLint which globals the scripts in each folder may use.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "**/target/", "**/test-results/"] },
  js.configs.recommended,
  { files: ["assets/**"], languageOptions: { globals: { ...globals.browser, ...globals.worker } } },
  { files: ["npm/**"], languageOptions: { globals: globals["shared-node-browser"] } },
  { files: [".dev/**"], languageOptions: { globals: globals.node } },
  {
    // Tests and benchmarks run in Node, but also hold functions that run inside the page.
    files: ["tests/**", "benches/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
