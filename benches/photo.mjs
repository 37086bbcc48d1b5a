// Prints the time and memory that the corpus's 12-megapixel photos take, in the command and on the
// page. Each time is the median of five.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { serve } from "../tests/browser/support/server.js";
import { SolverPage } from "../tests/browser/support/solver-page.js";
import { gauge, peakOf } from "./memory.mjs";

const command = process.argv[2];
const folder = join(process.env.SUDOKU_CORPUS ?? "", "pictures/handwritten");
const files = readdirSync(folder).map((name) => join(folder, name));
const largest = files.sort((a, b) => statSync(b).size - statSync(a).size).slice(0, 2);

/** @param {string} file */
async function natively(file) {
  const start = performance.now();
  // It then waits for standard input, so that it is still there to be asked.
  const child = spawn(command, ["scan", "--threads", "1", file, "-"], { stdio: ["pipe", "pipe", "ignore"] });
  await once(child.stdout, "data");
  const figures = { time: performance.now() - start, peak: peakOf(child) };
  child.kill();
  return figures;
}

/**
 * From choosing the file until the board shows it, in a new browser, so the reader starts cold.
 * @param {string} file
 */
async function inChromium(file) {
  const [site, browser] = [await serve(), await chromium.launch(launchOptions)];
  const solver = new SolverPage(await browser.newPage(), site);
  await solver.open();
  await sleep(1000);
  const inTab = await gauge(browser, "renderer");
  const [chooser] = await Promise.all([solver.page.waitForEvent("filechooser"), solver.press("Photo")]);
  await sleep(1000);
  let peak = 0;
  const sampling = setInterval(() => (peak = Math.max(peak, inTab())), 50);
  const start = performance.now();
  await chooser.setFiles(file);
  await solver.page.waitForFunction(() => document.querySelector(".cell.clue"));
  const time = performance.now() - start;
  clearInterval(sampling);
  await browser.close();
  site.close();
  return { time, peak };
}

console.log("| Photo | Native, ms | Peak, MB | Chromium, ms | Tab's peak, MB |\n|---|---|---|---|---|");
for (const file of largest) {
  const figures = [];
  for (const measure of [natively, inChromium]) {
    const runs = [];
    for (let run = 0; run < 5; run++) runs.push(await measure(file));
    figures.push(runs.map((run) => run.time).sort((a, b) => a - b)[2], Math.max(...runs.map((run) => run.peak)));
  }
  console.log(`| ${basename(file)} | ${figures.map(Math.round).join(" | ")} |`);
}
