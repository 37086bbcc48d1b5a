// Prints the gzipped size of a built site, and fails if it is over a ceiling.

import { readFileSync, readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";

const site = process.argv[2];
const files = readdirSync(site, { recursive: true, encoding: "utf8" })
  .map((name) => join(site, name))
  .filter((path) => statSync(path).isFile());

/**
 * @param {string} name
 * @param {string[]} paths
 * @param {number} ceiling The unit is a KB of 1,000 bytes.
 */
function check(name, paths, ceiling) {
  const size = paths.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0) / 1000;
  console.log(`${name}: ${size.toFixed(1)} KB gzipped, of ${ceiling} KB allowed`);
  if (size > ceiling) process.exitCode = 1;
}

const scannerFiles = files.filter((path) => basename(path).startsWith("scanner"));
const otherFiles = files.filter((path) => !scannerFiles.includes(path));
// The page starts without its panels, its worker and its licence notices, which are fetched later.
const pageFiles = otherFiles.filter((path) => !/^(split_panels|start-worker|worker|licences)/.test(basename(path)));
check("The page's own files", pageFiles, 440);
// The aim is 950 KB, which docs/performance.md says is missed. This limit keeps the gap from growing.
check("All that a visit fetches", otherFiles, 1200);
check("The picture reader", scannerFiles, 600);
