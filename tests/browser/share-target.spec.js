// What another app shares with the installed page opens on the board.

import { picture } from "./support/pictures.js";
import { EASY, HARD } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";

test.use({ serviceWorkers: "allow", expectedError: /Failed to (load|fetch|execute)|ERR_FAILED/ });
test.beforeEach(({ solver: { page } }) => page.waitForFunction(() => navigator.serviceWorker.controller));

const manifestOf = (page) => page.evaluate(async () => (await fetch("manifest.webmanifest")).json());

/** Posts a form to the manifest's share target, as the system does. The form is on a page of its own. */
async function share({ page, site }, { share_target: { action, method, enctype, params } }, { text = "", url = "", file }) {
  await page.goto("about:blank");
  await page.setContent(`<form action="${new URL(action, site.url)}" method="${method}" enctype="${enctype}">
    <input name="${params.text}" value="${text}"><input name="${params.url}" value="${url}">
    <input type="file" name="${params.files[0].name}"><button>Share</button></form>`);
  if (file) await page.locator("[type=file]").setInputFiles(file);
  await page.getByRole("button", { name: "Share" }).click();
  await page.waitForURL(site.url);
}

test("shared text and a shared link open, offline too", async ({ solver, page, site }) => {
  const manifest = await manifestOf(page);
  await share(solver, manifest, { text: EASY });
  await solver.expectDigits(EASY);
  site.close();
  await share(solver, manifest, { text: "Try this one", url: `${site.url}#p=${HARD}` });
  await solver.expectDigits(HARD);
});

test("a shared screenshot opens, and is kept nowhere", async ({ solver, page }) => {
  const file = await picture(page, HARD);
  await share(solver, await manifestOf(page), { text: "Screenshot", file });
  await solver.expectDigits(HARD);
  const cachedSizes = await page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const responses = (await Promise.all(opened.map((cache) => cache.matchAll()))).flat();
    return Promise.all(responses.map(async (response) => (await response.blob()).size));
  });
  expect(cachedSizes).not.toContain(file.buffer.length);
  await solver.press("Clear");
  await solver.open("?shared");
  await solver.expectVerdict("empty");
});

test("the manifest's icons have the sizes that installing needs", async ({ page }) => {
  const pngs = (await manifestOf(page)).icons.filter(({ type }) => type === "image/png");
  const widthOf = (src) => page.evaluate(async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width, src);
  expect(await Promise.all(pngs.map(({ src }) => widthOf(src)))).toEqual([192, 512]);
});
