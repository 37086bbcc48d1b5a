// Makes a user's project outside the checkout, and installs the .tgz that ./dev package wrote.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const CHECKOUT = fileURLToPath(new URL("../../..", import.meta.url));
export const PROJECT = mkdtempSync(join(tmpdir(), "sudoku-package-"));
process.on("exit", () => rmSync(PROJECT, { recursive: true }));

/**
 * Writes a file into the project, and returns its path.
 * @param {string} name
 * @param {string} text
 */
export function write(name, text) {
  const path = resolve(PROJECT, name);
  writeFileSync(path, text);
  return path;
}

write("package.json", JSON.stringify({ private: true, type: "module" }));
const install = ["install", "--offline", "--no-audit", "--no-fund", join(CHECKOUT, "target/npm/sudoku-solver.tgz")];
// On Windows npm is a batch file.
execFileSync("npm", install, { cwd: PROJECT, shell: process.platform === "win32" });

/** This is the package as the project imports it. Each test file calls `init` itself. */
export const { sudoku } = await import(
  pathToFileURL(write("import.js", 'export * as sudoku from "sudoku-solver";')).href
);
