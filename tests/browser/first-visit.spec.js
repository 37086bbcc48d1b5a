import { HARD, HARD_SOLUTION, padded } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";

test.use({ serviceWorkers: "block" });

/** Opens the page as far as its frame. The module's download waits in the route that this returns. */
async function openFrame({ page, site }) {
  const download = new Promise((resolve) => page.route("**/page_bg.wasm", resolve, { times: 1 }));
  await page.goto(site.url);
  await expect(page.getByText("Loading the solver")).toBeVisible();
  return download;
}

async function tapFrame(page, part) {
  const { x, y, width, height } = await part.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

const boxes = (page) =>
  page.locator(".page :is(h1, .status, .cell, button, li)").evaluateAll((parts) => parts.map((part) => [part.tagName, part.getBoundingClientRect().toJSON()]));

for (const [width, height] of [[375, 548], [750, 360], [1280, 800]]) {
  test(`the frame is drawn before the module comes, and nothing moves then, at ${width}x${height}`, async ({ unopened, page }) => {
    await page.setViewportSize({ width, height });
    const download = await openFrame(unopened);
    await expect(page.locator(".cell")).toHaveCount(81);
    await expect(page.locator("[role=grid], [data-digit], [data-verdict]")).toHaveCount(0);
    const framed = await boxes(page);
    await download.continue();
    await unopened.expectVerdict("empty");
    expect(await boxes(page)).toEqual(framed);
  });
}

test("the frame looks not ready: it is faded, and has no cursor and no instruction", async ({ unopened, page }) => {
  await openFrame(unopened);
  for (const part of ["nav", ".board-area", ".controls"]) await expect(page.locator(part)).toHaveCSS("opacity", "0.35");
  await expect(page.locator(".detail")).toBeHidden();
  expect(await page.locator(".cell").first().evaluate((cell) => getComputedStyle(cell, "::after").visibility)).toBe("hidden");
});

test("keys and taps on the frame do nothing, then or later", async ({ unopened, page }) => {
  const download = await openFrame(unopened);
  await unopened.keys("1", "Tab");
  await tapFrame(page, page.locator(".cell").nth(10));
  for (const name of ["7", "7", "7", "Steps"]) await tapFrame(page, page.getByText(name, { exact: true }));
  await expect(page.locator("#frame :focus")).toHaveCount(0);
  await download.continue();
  await unopened.expectVerdict("empty");
  await unopened.keys("4");
  await unopened.expectDigits(padded("4"));
  await expect(unopened.panel).toHaveCount(0);
});

test("the HTML names every small file, and the solver's download follows the page's", async ({ unopened, site }) => {
  const download = await openFrame(unopened);
  const served = () => site.served.map((name) => name.split("/").at(-1));
  await expect.poll(served).toEqual(expect.arrayContaining(["page.js", "start-worker.js", "worker.js"]));
  expect(served()).not.toContain("worker_bg.wasm");
  await download.continue();
  await unopened.type("1");
  await unopened.expectVerdict("multiple");
});

test.describe(() => {
  test.use({ expectedError: /Failed to (load|fetch)/ });

  test("typing and Solve need no panel, and panels that cannot load are reported until they do", async ({ unopened, page }) => {
    await page.route("**/split_panels.wasm", (route) => route.abort());
    await unopened.open();
    await unopened.type(HARD);
    await unopened.press("Solve");
    await unopened.expectDigits(HARD_SOLUTION);
    await unopened.press("Share");
    await expect(unopened.status).toContainText("could not be loaded");
    await page.unrouteAll();
    await unopened.press("Share");
    await expect(unopened.button("Copy link")).toBeVisible();
  });

  test("a module that cannot load is reported in the frame's place", async ({ unopened, page }) => {
    await (await openFrame(unopened)).abort();
    await expect(page.getByRole("alert")).toContainText("could not start");
    await expect(page.locator(".page")).toHaveCount(0);
  });
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test("without JavaScript, the page says so and shows no board", async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.locator("noscript p")).toBeVisible();
    await expect(page.locator(".board")).toBeHidden();
  });
});
