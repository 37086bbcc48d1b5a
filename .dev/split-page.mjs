// Splits the page's WebAssembly module in two: what a first answer needs, and the panels.
//
// A module has to be split before wasm-bindgen sees it, and Trunk has no such step. So this starts
// again from the module that Cargo linked, and replaces the page's files that Trunk made from it.

import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";

/** These passes give the smallest module once it is gzipped. */
const OPTIMISATION = [
  "--one-caller-inline-max-function-size=40",
  "--skip-pass=merge-similar-functions",
  "--flatten",
  "--rereloop",
  "--low-memory-unused",
  "--zero-filled-memory",
  "-Oz",
  "-Oz",
  "--reorder-functions-by-name",
];

/**
 * @param {string} program
 * @param {string[]} words
 */
const run = (program, ...words) => execFileSync(program, words, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

/**
 * Streaming fails on a host that does not know WebAssembly's media type, so the loader reads the bytes instead.
 * @param {string} path
 */
function loadFromBytes(path) {
  const streaming = "WebAssembly.instantiateStreaming(src, imports)";
  const loader = readFileSync(path, "utf8");
  if (!loader.includes(streaming)) throw new Error(`${path} lacks ${streaming}`);
  writeFileSync(path, loader.replace(streaming, "WebAssembly.instantiate(await (await src).arrayBuffer(), imports)"));
}

const site = process.env.TRUNK_STAGING_DIR ?? "dist";
const built = join(JSON.parse(run("cargo", "metadata", "--no-deps", "--format-version", "1")).target_directory, "wasm32-unknown-unknown", "page");
const parts = join(built, "parts");

rmSync(parts, { recursive: true, force: true });
run("wasm-split-cli", join(built, "page.wasm"), parts, "--out-name", "page");
run("wasm-bindgen", "--target", "web", "--no-typescript", "--keep-lld-exports", "--out-dir", parts, join(parts, "page.wasm"));
loadFromBytes(join(parts, "__wasm_split.js"));
buildSync({ entryPoints: [join(parts, "page.js")], bundle: true, format: "esm", outdir: site });
const passes = process.env.TRUNK_PROFILE === "release" ? OPTIMISATION : [];
for (const name of ["page_bg.wasm", "split_panels.wasm"]) run("wasm-opt", join(parts, name), "-o", join(site, name), ...passes);
