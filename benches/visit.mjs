// Prints how soon the release build in dist/ is there on a slow phone.

import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { SCREEN, serveSlowly, slowPage } from "./slow-phone.mjs";
import { median, printTable } from "./tables.mjs";

const VISITS = 5;

/** Runs in the page before its own scripts. It types the digit as soon as the module has started. */
function watch(digit) {
  const drawn = (selector) =>
    new Promise((resolve) => {
      const look = () => (document.querySelector(selector) ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look));
      requestAnimationFrame(look);
    });
  new MutationObserver((_, observer) => {
    if (!document.querySelector("[role=grid]")) return;
    observer.disconnect();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: digit, bubbles: true }));
  }).observe(document, { childList: true, subtree: true });
  const edges = () =>
    [...document.querySelectorAll(".cell, .header button, .controls button")].flatMap((part) => Object.values(part.getBoundingClientRect().toJSON()));
  const framed = new Promise((resolve) => addEventListener("DOMContentLoaded", () => resolve(edges())));
  window.figures = Promise.all([drawn(`[data-digit="${digit}"]`), drawn("[data-verdict=multiple]"), framed]).then(([typed, judged, before]) => [
    performance.getEntriesByName("first-contentful-paint")[0].startTime,
    typed,
    judged,
    Math.max(...edges().map((edge, index) => Math.abs(edge - before[index]))),
  ]);
}

async function visit(context, site, digit) {
  const page = await slowPage(context);
  await page.addInitScript(watch, digit);
  // Until the new tab has settled.
  await sleep(1000);
  site.sent = 0;
  await page.goto(site.url, { waitUntil: "commit" });
  const figures = await page.evaluate(() => window.figures);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.close();
  return [...figures, site.sent / 1000];
}

const site = await serveSlowly(process.argv[2]);
const browser = await chromium.launch(launchOptions);
const visits = { First: [], Repeat: [] };
for (let round = 0; round < VISITS; round += 1) {
  const context = await browser.newContext(SCREEN);
  visits.First.push(await visit(context, site, "1"));
  visits.Repeat.push(await visit(context, site, "2"));
  await context.close();
}
const medians = (rows) => rows[0].map((_, column) => median(rows.map((row) => row[column])).toFixed(0));
printTable(
  ["Visit", "The frame, ms", "A typed digit, ms", "Its verdict, ms", "Largest jump, px", "Fetched, KB"],
  Object.entries(visits).map(([name, rows]) => [name, ...medians(rows)]),
);
await browser.close();
site.close();
