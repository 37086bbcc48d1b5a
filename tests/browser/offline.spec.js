import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { nextBuild } from "./support/builds.js";
import { HARD, HARD_SOLUTION } from "./support/puzzles.js";
import { DIST } from "./support/server.js";
import { expect, test } from "./support/solver-page.js";

test.use({ serviceWorkers: "allow" });

const cached = (page) => expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
const buildOf = (page) => page.locator("meta#build").getAttribute("content");
const cacheNames = (page) => page.evaluate(() => caches.keys());
const cachedText = (page, name) => page.evaluate(async (name) => (await caches.match(name))?.text(), name);

async function expectToSolveWithNoServer(solver) {
  solver.site.close();
  await solver.page.goto("about:blank");
  await solver.open(`?from=home#p=${HARD}`);
  await solver.press("Solve");
  await solver.expectDigits(HARD_SOLUTION);
}

test("after one visit it opens and solves with no server", async ({ solver, page }) => {
  await cached(page);
  await expect(solver.button("Update")).toBeHidden();
  expect(await cachedText(page, "licences.txt")).toContain("Mozilla Public License");
  await expectToSolveWithNoServer(solver);
});

test("a first visit that loses its connection is cached once that is back", async ({ unopened: solver, page }) => {
  await page.addInitScript(() => {
    navigator.serviceWorker.register = () => {
      delete navigator.serviceWorker.register;
      window.wasRefused = true;
      return Promise.reject(new TypeError("No connection"));
    };
  });
  await solver.open();
  await expect.poll(() => page.evaluate(() => window.wasRefused)).toBe(true);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await cached(page);
});

test("every visit works on a host that redirects index.html", async ({ unopened: solver, page, site }) => {
  site.redirectsIndex = true;
  await solver.open("index.html");
  await cached(page);
  await solver.open();
  await solver.open("index.html");
  await expectToSolveWithNoServer(solver);
});

test("a new build arrives whole, on request, with the board intact", async ({ solver, page, site }, info) => {
  await cached(page);
  await solver.load(HARD);
  const before = await buildOf(page);
  site.folder = nextBuild(info.outputPath("next"));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(solver.button("Update")).toBeVisible();

  await page.reload();
  await solver.press("Solve");
  await solver.expectDigits(HARD_SOLUTION);
  expect(await buildOf(page)).toBe(before);

  await Promise.all([page.waitForEvent("load"), solver.press("Update")]);
  await solver.expectDigits(HARD_SOLUTION);
  await solver.expectVerdict("unique");
  expect(await buildOf(page)).not.toBe(before);
});

test.describe("after another site has deleted every cache", () => {
  test.beforeEach(async ({ solver: { page } }) => {
    await cached(page);
    for (const name of await cacheNames(page)) await page.evaluate((name) => caches.delete(name), name);
  });

  test("one visit brings offline use back", async ({ solver, page }) => {
    await solver.open();
    await expect.poll(() => cachedText(page, "index.html")).toBeDefined();
    await expectToSolveWithNoServer(solver);
  });

  test("a build deployed since then takes its place", async ({ solver, page, site }, info) => {
    site.folder = nextBuild(info.outputPath("next"));
    await solver.open();
    const next = await buildOf(page);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(solver.button("Update")).toBeVisible();
    site.close();
    await solver.open();
    expect(await buildOf(page)).toBe(next);
  });

  test("a damaged file is not cached, and the next visit tries again", async ({ solver, page, site }, info) => {
    site.folder = info.outputPath("damaged");
    cpSync(DIST, site.folder, { recursive: true });
    // The page itself never asks for this file.
    const name = "icon-192.png";
    writeFileSync(join(site.folder, name), "damaged");
    site.served = [];
    await solver.open();
    await expect.poll(() => site.served).toContain(name);
    await expect.poll(() => cacheNames(page)).toEqual([]);

    site.folder = DIST;
    await solver.open();
    await expect.poll(() => cachedText(page, name)).toBe(readFileSync(join(DIST, name), "utf8"));
  });
});

test("it can be installed", async ({ solver, context }) => {
  const session = await context.newCDPSession(solver.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test.describe(() => {
  test.use({ expectedError: /Content Security Policy/ });

  test("it asks only its own origin, and the policy stops anything else", async ({ unopened, page, context, site }) => {
    const origins = new Set();
    context.on("request", (request) => origins.add(new URL(request.url()).origin));
    await unopened.open(`#p=${HARD}`);
    await unopened.expectVerdict("unique");
    expect([...origins]).toEqual([new URL(site.url).origin]);
    // The same test server, under another name.
    const violated = await page.evaluate(
      (address) =>
        new Promise((resolve) => {
          addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
          fetch(address, { mode: "no-cors" }).then(() => resolve("nothing"), () => {});
        }),
      site.url.replace("127.0.0.1", "localhost"),
    );
    expect(violated).toBe("connect-src");
  });
});
