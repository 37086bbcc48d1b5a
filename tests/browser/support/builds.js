// Makes other builds of the site from dist/, for the tests of updates and previews.

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, readdirSync, renameSync, rmdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "./server.js";

/** Copies the site into `folder`, laid out as Trunk hands it to the post-build hook. */
function unseal(folder) {
  cpSync(DIST, folder, { recursive: true });
  const code = join(folder, readdirSync(folder).find((name) => name.startsWith("build-")));
  readdirSync(code).forEach((name) => renameSync(join(code, name), join(folder, name)));
  rmdirSync(code);
  cpSync("assets/service-worker.js", join(folder, "service-worker.js"));
  const html = join(folder, "index.html");
  writeFileSync(html, readFileSync(html, "utf8").replace(/<meta http-equiv[^>]*>/, ""));
}

/** Runs the real post-build hook. */
function seal(folder, settings = {}) {
  const env = { ...process.env, TRUNK_STAGING_DIR: folder, TRUNK_PROFILE: "release", ...settings };
  execFileSync(process.execPath, [".dev/finish-site.mjs"], { env });
  return folder;
}

/** Writes a copy of the site with changed code into `folder`, as a later deploy would be. */
export function nextBuild(folder) {
  unseal(folder);
  appendFileSync(join(folder, "worker.js"), "\nself.isNextBuild = true;");
  return seal(folder);
}

/** Writes the site into `folder` as `./dev serve` builds it. */
export function previewBuild(folder) {
  unseal(folder);
  return seal(folder, { SUDOKU_PREVIEW: "1" });
}
