// Checks that the package loads as a plain module and in a bundle.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "@playwright/test";
import { build } from "esbuild";
import { launchOptions } from "../browser/support/chromium.js";
import { serve } from "../browser/support/server.js";
import { PROJECT, sudoku, write } from "./support/project.js";
import { PROPER } from "./support/puzzles.js";

await sudoku.default();
const EXPECTED = [sudoku.solve(PROPER), sudoku.rate(PROPER), sudoku.explain(PROPER), "generated"];

/** @param {string} specifier */
const caller = (specifier) => `
  import init, { explain, generate, rate, solve } from "${specifier}";
  await init();
  const puzzle = "${PROPER}";
  console.log(JSON.stringify([solve(puzzle), rate(puzzle), explain(puzzle), generate().kind]));`;

/**
 * Runs a module in Chromium, and returns the JSON that it logs.
 * @param {import("node:test").TestContext} context
 * @param {string} folder
 * @param {string} script
 */
async function loggedInChromium(context, folder, script) {
  write(join(folder, "index.html"), `<link rel="icon" href="data:,"><script type="module" src="${script}"></script>`);
  const site = await serve(folder);
  context.after(site.close);
  const browser = await chromium.launch(launchOptions);
  context.after(() => browser.close());
  const page = await browser.newPage();
  const failure = new Promise((_, reject) => page.on("pageerror", reject));
  const [message] = await Promise.all([Promise.race([page.waitForEvent("console"), failure]), page.goto(site.url)]);
  return JSON.parse(message.text());
}

test("it runs in Chromium as a plain module", async (context) => {
  write("plain.js", caller("./node_modules/sudoku-solver/index.js"));
  assert.deepEqual(await loggedInChromium(context, PROJECT, "plain.js"), EXPECTED);
});

test("a bundle needs no settings and no other file, in Chromium or in Node", async (context) => {
  const folder = join(PROJECT, "site");
  const outfile = join(folder, "bundle.js");
  const entryPoints = [write("app.js", caller("sudoku-solver"))];
  const { warnings } = await build({ entryPoints, outfile, bundle: true, minify: true, format: "esm" });
  assert.deepEqual(warnings, []);
  assert.deepEqual(await loggedInChromium(context, folder, "bundle.js"), EXPECTED);
  assert.deepEqual(JSON.parse(execFileSync(process.execPath, [outfile], { encoding: "utf8" })), EXPECTED);
});
