// Shortens the names by which a WebAssembly module and its script call each other. Each ends in a
// hash, which gzip cannot shrink.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { transformSync } from "esbuild";

/** @param {string} name as wasm-bindgen has it, without an ending */
export function shortenNames(name) {
  const [wasm, script] = [`${name}_bg.wasm`, `${name}.js`];
  const pass = "--minify-imports-and-exports-and-modules";
  const listing = execFileSync("wasm-opt", [pass, "--strip-producers", wasm, "-o", wasm], { encoding: "utf8", shell: process.platform === "win32" });
  /** @type {Record<string, string>} */
  const mangleCache = Object.fromEntries(listing.trim().split(/\r?\n/).map((line) => line.split(" => ")));
  const mangleProps = new RegExp(`^(${Object.keys(mangleCache).join("|").replaceAll("$", "\\$")})$`);
  // The pass calls the module of every import "a".
  const source = readFileSync(script, "utf8").replace(`"./${name}_bg.js"`, '"a"');
  writeFileSync(script, transformSync(source, { mangleProps, mangleCache }).code);
}
