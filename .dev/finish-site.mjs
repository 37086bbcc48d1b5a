// Trunk's post-build hook. Trunk never hashes a worker's files, so after a deploy a new page
// could meet a cached old worker. This moves the code into one folder named after its content.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";

const CODE = ["page.js", "page_bg.wasm", "start-worker.js", "worker.js", "worker_bg.wasm"];

/** @param {(string | Buffer)[]} contents */
function fingerprint(contents) {
  const hash = createHash("sha256");
  contents.forEach((content) => hash.update(content));
  return hash.digest("hex").slice(0, 12);
}

/**
 * @param {string} text
 * @param {RegExp} pattern
 * @param {string} replacement
 */
function replaceOnce(text, pattern, replacement) {
  if (!pattern.test(text)) throw new Error(`The built page lacks ${pattern}`);
  return text.replace(pattern, replacement);
}

process.chdir(process.env.TRUNK_STAGING_DIR ?? "dist");
const folder = `build-${fingerprint(CODE.map((name) => readFileSync(name)))}`;
mkdirSync(folder);
CODE.forEach((name) => renameSync(name, `${folder}/${name}`));

const html = readFileSync("index.html", "utf8");
const meta = `<meta id="build" name="build" content="${folder}">`;
writeFileSync("index.html", replaceOnce(html, /<meta[^>]*\bid="?build[^>]*>/, meta));
