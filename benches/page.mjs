// Prints how quickly the release build in dist/ responds, timed inside the page.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { serve } from "../tests/browser/support/server.js";
import { SolverPage } from "../tests/browser/support/solver-page.js";
import { corpus } from "./corpus.mjs";

const table = corpus["counts.txt"] ?? readFileSync("tests/verdicts.txt", "utf8");
const proper = table.split("\n").map((line) => line.split(" ")).filter(([, count]) => ["1", "unique"].includes(count));

const site = await serve();
const browser = await chromium.launch(launchOptions);
const solver = new SolverPage(await browser.newPage(), site);
await solver.open();

/** Milliseconds from the event that `act` causes until `selector` matches and layout is done. */
async function time(eventName, selector, act) {
  await solver.page.evaluate(
    ([eventName, selector]) => {
      window.elapsed = new Promise((resolve) => {
        let start;
        addEventListener(eventName, () => (start = performance.now()), { capture: true, once: true });
        const observer = new MutationObserver(() => {
          if (!document.querySelector(selector)?.getBoundingClientRect()) return;
          observer.disconnect();
          resolve(performance.now() - start);
        });
        observer.observe(document.body, { attributes: true, subtree: true });
      });
    },
    [eventName, selector],
  );
  await act();
  return solver.page.evaluate(() => window.elapsed);
}

const times = { "Keystroke to highlight": [], "Solve to filled board": [] };
for (const [grid] of proper.filter(([grid]) => grid.includes("."))) {
  await solver.press("Clear");
  await solver.type(grid);
  await solver.cells.nth(grid.indexOf(".")).click();
  const blank = grid.indexOf(".");
  const clash = [...grid].find((digit, at) => digit !== "." && (at % 9 === blank % 9 || Math.floor(at / 9) === Math.floor(blank / 9)));
  times["Keystroke to highlight"].push(await time("keydown", "[aria-invalid]", () => solver.keys(clash)));
  await solver.press("Undo");
  times["Solve to filled board"].push(await time("click", ".solved", () => solver.press("Solve")));
}

console.log("| | Puzzles | Median, ms | Slowest, ms |\n|---|---|---|---|");
for (const [name, values] of Object.entries(times)) {
  values.sort((a, b) => a - b);
  console.log(`| ${name} | ${values.length} | ${values[values.length >> 1].toFixed(1)} | ${values.at(-1).toFixed(1)} |`);
}
console.log();

await browser.close();
site.close();
