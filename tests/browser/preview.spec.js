// What `./dev serve` leaves behind in the browser.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { previewBuild } from "./support/builds.js";
import { HARD } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";

test.use({ serviceWorkers: "allow" });

async function expectPortToBeFree({ page, site }) {
  expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  site.folder = test.info().outputPath("next-project");
  mkdirSync(site.folder);
  writeFileSync(join(site.folder, "index.html"), '<title>The next project</title><link rel="icon" href="data:,">');
  await page.goto(site.url);
  await expect(page).toHaveTitle("The next project");
}

test("a preview leaves its port to the next project", async ({ unopened: solver, site }, info) => {
  site.folder = previewBuild(info.outputPath("preview"));
  await solver.open(`#p=${HARD}`);
  await solver.expectVerdict("unique");
  await expectPortToBeFree(solver);
  expect(site.served).not.toContain("service-worker.js");
});

test("a preview removes the service worker of an earlier build", async ({ solver, page, site }, info) => {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.evaluate(() => caches.open("another project"));
  await solver.load(HARD);
  site.folder = previewBuild(info.outputPath("preview"));
  await page.reload();
  await expect(page.locator("meta#service-worker")).toHaveAttribute("content", "");
  await solver.expectDigits(HARD);
  expect(await page.evaluate(() => caches.keys())).toEqual(["another project"]);
  await expectPortToBeFree(solver);
});
