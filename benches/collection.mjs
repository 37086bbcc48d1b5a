// Prints what a large collection costs the release build in dist/: memory, and the longest pause.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { HARD } from "../tests/browser/support/puzzles.js";
import { serve } from "../tests/browser/support/server.js";
import { SolverPage } from "../tests/browser/support/solver-page.js";
import { gauge } from "./memory.mjs";

const file = join(mkdtempSync(join(tmpdir(), "sudoku-")), "many.sdm");
writeFileSync(file, `${HARD}\n`.repeat(200_000));
const site = await serve();
const browser = await chromium.launch(launchOptions);
const solver = new SolverPage(await browser.newPage(), site);
await solver.open();
await solver.load(HARD);
await solver.press("Puzzles");
await sleep(3000);

// The browser's own process keeps the tab's blobs.
const [inTab, inBrowser] = [await gauge(browser, "renderer"), await gauge(browser, "browser")];

function watchPauses() {
  let last = performance.now();
  window.longestPause = 0;
  clearInterval(window.watch);
  window.watch = setInterval(() => {
    window.longestPause = Math.max(window.longestPause, performance.now() - last);
    last = performance.now();
  });
}

/** Prints a row about `act`, which has ended when a button of this name shows. */
async function measure(name, act, lastButton) {
  let peak = 0;
  const sampling = setInterval(() => (peak = Math.max(peak, inTab())), 50);
  await solver.page.evaluate(watchPauses);
  const start = performance.now();
  await act();
  await solver.button(lastButton).waitFor();
  const seconds = (performance.now() - start) / 1000;
  await sleep(3000);
  clearInterval(sampling);
  const figures = [await solver.page.evaluate(() => window.longestPause), peak, inTab(), inBrowser()];
  console.log(`| ${name} | ${seconds.toFixed(1)} | ${figures.map(Math.round).join(" | ")} |`);
}

console.log("| 200,000 puzzles | Time, s | Longest pause, ms | Tab at its peak, MB | Tab afterwards, MB | Browser afterwards, MB |\n|---|---|---|---|---|---|");
await measure("Opening", () => solver.page.getByLabel("Open a file").setInputFiles(file), "Solve all");
await measure("Then Solve all", () => solver.press("Solve all"), "Download solutions");
console.log();

rmSync(dirname(file), { recursive: true });
await browser.close();
site.close();
