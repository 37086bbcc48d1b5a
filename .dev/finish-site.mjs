// Finishes each build. It adds the loading frame and moves the code into a folder
// named after its content. In a release build it also minifies, adds the Content-Security-Policy,
// and, unless it is a preview, gives the service worker its list of files.

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { withFrame } from "./frame.mjs";
import { minifyModule, minifyScript, minifyStyle } from "./minify.mjs";

const CODE = ["page.js", "page_bg.wasm", "split_panels.wasm", "start-worker.js", "worker.js", "worker_bg.wasm", "scanner.js", "scanner_bg.wasm"];
const SERVICE_WORKER = "service-worker.js";
const RETIRING_SERVICE_WORKER = new URL("../assets/retiring-service-worker.js", import.meta.url);

/** @param {string | Buffer} content */
const integrity = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** @param {string[]} names */
function fingerprint(names) {
  const hash = createHash("sha256");
  names.forEach((name) => hash.update(readFileSync(name)));
  return hash.digest("hex").slice(0, 12);
}

/**
 * Returns a pattern that matches the text inside each element with this tag.
 * @param {string} tag
 */
const contentOf = (tag) => new RegExp(`(?<=<${tag}[^<>]*>).*?(?=</${tag}>)`, "gs");

/**
 * @param {string} name
 * @param {(text: string) => string} change
 */
const rewrite = (name, change) => writeFileSync(name, change(readFileSync(name, "utf8")));

/**
 * @param {string} name
 * @param {RegExp} pattern
 * @param {string} replacement
 */
function replaceIn(name, pattern, replacement) {
  rewrite(name, (text) => {
    if (!pattern.test(text)) throw new Error(`${name} lacks ${pattern}`);
    return text.replace(pattern, replacement);
  });
}

/**
 * @param {string} id
 * @param {string} content
 */
function setMeta(id, content) {
  replaceIn("index.html", new RegExp(`<meta[^>]*\\bid="?${id}[^>]*>`), `<meta id="${id}" name="${id}" content="${content}">`);
}

function minifyCode() {
  rewrite("page.js", minifyModule);
  rewrite("worker.js", minifyScript);
  rewrite("scanner.js", minifyScript);
  rewrite("start-worker.js", minifyScript);
  // Neighbouring style elements are merged to shorten the Content-Security-Policy, which lists a
  // hash of each.
  rewrite("index.html", (html) => html.replace(/<\/style>\s*<style[^<>]*>/g, ""));
  rewrite("index.html", (html) => html.replace(contentOf("script"), minifyModule).replace(contentOf("style"), minifyStyle));
}

/**
 * Trunk puts no content hash in the names of a worker's files, so a new page could get an old
 * worker from the browser's cache. A folder whose name changes with the code prevents that.
 */
function moveCodeToNamedFolder() {
  const folder = `build-${fingerprint(CODE)}`;
  mkdirSync(folder);
  CODE.forEach((name) => renameSync(name, `${folder}/${name}`));
  setMeta("build", folder);
  replaceIn("index.html", new RegExp(`(?<=href=")[^"]*(?=/(${CODE.join("|")})")`, "g"), folder);
}

function addContentSecurityPolicy() {
  const html = readFileSync("index.html", "utf8");
  /** @param {string} tag */
  const inline = (tag) => [...html.matchAll(contentOf(tag))].map(([content]) => `'${integrity(content)}'`);
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' ${inline("script").join(" ")}`,
    `style-src ${inline("style").join(" ")}`,
    // The worker's drawings and the user's pictures are shown from data: and blob: addresses.
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  replaceIn("index.html", /<meta charset[^>]*>/, `$&<meta http-equiv="Content-Security-Policy" content="${policy}">`);
}

function enableOfflineUse() {
  setMeta("service-worker", SERVICE_WORKER);
  const names = readdirSync(".", { recursive: true, encoding: "utf8" })
    .filter((name) => name !== SERVICE_WORKER && statSync(name).isFile())
    .map((name) => name.replaceAll("\\", "/"))
    .sort();
  const files = Object.fromEntries(names.map((name) => [name, integrity(readFileSync(name))]));
  replaceIn(SERVICE_WORKER, /^const BUILD = .*$/m, `const BUILD = ${JSON.stringify({ id: fingerprint(names), files })};`);
  rewrite(SERVICE_WORKER, minifyScript);
}

/** A service worker outlives a local server, and would take over the next project on its port. */
function disableOfflineUse() {
  setMeta("service-worker", "");
  copyFileSync(RETIRING_SERVICE_WORKER, SERVICE_WORKER);
}

process.chdir(process.env.TRUNK_STAGING_DIR ?? "dist");
const isRelease = process.env.TRUNK_PROFILE === "release";
replaceIn("start-worker.js", /SIZES ?= ?\{[^}]*\}/, `SIZES = { scanner: ${statSync("scanner_bg.wasm").size} }`);
writeFileSync("index.html", await withFrame(readFileSync("index.html", "utf8")));
if (isRelease) minifyCode();
moveCodeToNamedFolder();
// The policy would stop `trunk serve` from reloading the page on each change.
if (isRelease) addContentSecurityPolicy();
if (isRelease && !process.env.SUDOKU_PREVIEW) enableOfflineUse();
else disableOfflineUse();
