// Prints how soon the release build in dist/ draws each tap on a slow phone, by the browser's own
// Event Timing, and the longest frame before the page is still again.

import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { HARD } from "../tests/browser/support/puzzles.js";
import { serve } from "../tests/browser/support/server.js";
import { SolverPage } from "../tests/browser/support/solver-page.js";
import { SCREEN, slowPage } from "./slow-phone.mjs";
import { median, printTable } from "./tables.mjs";

/** From Denis Berthier's Sudoku-classif. */
const RATED_11 = ".....6...4...8...6..92...1.29.....5...5...1.77..5......3..4.8....29...7......3..1";
/** The browser reports no shorter time. */
const FLOOR = 16;

const site = await serve(process.argv[2]);
const browser = await chromium.launch(launchOptions);
const solver = new SolverPage(await slowPage(await browser.newContext(SCREEN)), site);
await solver.page.addInitScript((durationThreshold) => {
  window.entries = [];
  const keep = (list) => window.entries.push(...list.getEntries());
  new PerformanceObserver(keep).observe({ type: "event", durationThreshold });
  new PerformanceObserver(keep).observe({ type: "long-animation-frame" });
}, FLOOR);

/** @type {Map<string, number[][]>} */
const times = new Map();

/** Taps the target, and waits for the selector `until` to match. */
async function tap(row, target, until = "main") {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  await sleep(100);
  await solver.page.evaluate(() => (window.entries = []));
  await solver.page.touchscreen.tap(x + width / 2, y + height / 2);
  // Looking for an element takes the page's time too, so it waits until the tap is drawn.
  await sleep(400);
  await solver.page.waitForSelector(until);
  await sleep(100);
  const longest = await solver.page.evaluate(() =>
    ["event", "long-animation-frame"].map((type) => Math.max(0, ...window.entries.filter((entry) => entry.entryType === type).map((entry) => entry.duration))),
  );
  times.set(row, [...(times.get(row) ?? []), longest]);
}

async function press(row, ...names) {
  for (const name of names) await tap(row, solver.button(name));
}

const again = (count, name) => Array(count).fill(name);

await solver.open();
for (const digit of "1234567") {
  await tap("A cell", solver.cell(Number(digit), 3));
  await press("A digit", digit);
}
await press("Tools", "Erase", "Undo", "Redo", "Skip", "More", "Close", "Play", "Note", "8", "More", "Edit clues", "Clear");
await solver.load(HARD);
await press("Hint", ...again(2, ["Hint", "Hint", "Next", "Place it"]).flat());
await press("Solve, and Undo", "Solve", "Undo");
await press("Tools", "More", "Fill in candidates", "Colour cell", "Close");
for (const digit of "123") {
  await tap("A cell", solver.cell(2, Number(digit) + 2));
  await press("A digit", digit);
}
await press("Opening and closing panels", "Puzzles", "Close", "Share", "Image", "Paper", "Close", "Help and shortcuts", "Close", "Steps", "Check", "Close");
await press("Opening and closing panels", "Puzzles");
await tap("A new puzzle", solver.button("Easy"), "[role=status] >> text=New easy");

await solver.load(RATED_11);
await press("How it solves", "Learn", "How it solves", ...again(5, "Step forward"), ...again(3, "Next guess"), "Next dead end", "Run", "Pause", "Close");
await tap("Steps, rated 11: opening", solver.button("Steps"), ".entry");
await press("Steps, rated 11: Step forward", ...again(20, "Step forward"));
await tap("Steps, rated 11: the others", solver.page.locator(".entry", { hasText: /net/i }).last());
await press("Steps, rated 11: the others", ...again(5, "Next"), "Step back", "Close");

const shown = (time) => (time < FLOOR ? `under ${FLOOR}` : time.toFixed(0));
printTable(
  ["Tap", "Taps", "Median, ms", "Slowest, ms", "Longest frame, ms"],
  [...times].map(([row, taps]) => {
    const [drawn, frames] = [0, 1].map((column) => taps.map((times) => times[column]));
    return [row, taps.length, shown(median(drawn)), shown(Math.max(...drawn)), Math.max(...frames).toFixed(0).replace(/^0$/, "under 50")];
  }),
);
await browser.close();
site.close();
