// Minifies scripts and styles. Trunk's own minifier cannot parse what wasm-bindgen writes.

import { transformSync } from "esbuild";

// These are the oldest browsers that run the page. The failure message in index.html names them too.
const BROWSERS = ["chrome108", "firefox121", "safari16.4"];

/**
 * @param {string} source
 * @param {import("esbuild").TransformOptions} options
 */
const minify = (source, options) => transformSync(source, { minify: true, target: BROWSERS, ...options }).code.trim();

/**
 * Minifies a classic script but keeps its top-level names, which other scripts may use.
 * @param {string} source
 */
export const minifyScript = (source) => minify(source, {});

/** @param {string} source */
export const minifyModule = (source) => minify(source, { format: "esm" });

/** @param {string} source */
export const minifyStyle = (source) => minify(source, { loader: "css" });
