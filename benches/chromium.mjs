// Prints one table, measured in a worker in Chromium: node chromium.mjs FOLDER TABLE

import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { serve } from "../tests/browser/support/server.js";
import { corpus } from "./corpus.mjs";

const [folder, table] = process.argv.slice(2);
const site = await serve(folder);
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
await page.exposeFunction("printLine", console.log);
await page.goto(site.url);
const { ok } = await page.evaluate(
  (job) =>
    new Promise((resolve) => {
      const worker = new Worker("worker.js");
      worker.onmessage = ({ data }) => (typeof data === "string" ? window.printLine(data) : resolve(data));
      worker.postMessage(job);
    }),
  { table, corpus },
);
await browser.close();
site.close();
process.exitCode = ok ? 0 : 1;
