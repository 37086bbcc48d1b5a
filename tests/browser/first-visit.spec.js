import { EASY, padded } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";

test.use({ serviceWorkers: "block" });

/** Opens the page as far as its frame. The module's download waits in the route that this returns. */
async function openFrame({ page, site }, fragment = "") {
  const download = new Promise((resolve) => page.route("**/page_bg.wasm", resolve, { times: 1 }));
  await page.goto(site.url + fragment);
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

test("keys and taps on the frame reach the board, but its other buttons do nothing", async ({ unopened, page }) => {
  const download = await openFrame(unopened);
  await unopened.keys("1", "Space", "2", "9", "Backspace");
  await tapFrame(page, page.locator(".cell").nth(10));
  for (const name of ["7", "Skip", "8", "Play", "Steps"]) await tapFrame(page, page.getByText(name, { exact: true }));
  await unopened.keys("Space");
  await expect(page.getByText("Play", { exact: true })).toBeDisabled();
  await download.continue();
  await unopened.expectDigits(padded("1.2.......7.8"));
  await unopened.expectCursor(2, 6);
  await expect(unopened.panel).toHaveCount(0);
});

test("taps on the frame count even if the screen is turned before the module comes", async ({ unopened, page }) => {
  await page.setViewportSize({ width: 375, height: 548 });
  const download = await openFrame(unopened, "#top");
  for (const name of ["1", "2", "Clear", "5"]) await tapFrame(page, page.getByText(name, { exact: true }));
  await tapFrame(page, page.locator(".cell").nth(4));
  await tapFrame(page, page.getByText("3", { exact: true }));
  await page.setViewportSize({ width: 667, height: 320 });
  await download.continue();
  await unopened.expectDigits(padded("5...3"));
});

test("a paste on the frame opens its puzzle", async ({ unopened, page, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  const download = await openFrame(unopened);
  await page.evaluate((text) => navigator.clipboard.writeText(text), EASY);
  await page.keyboard.press("ControlOrMeta+v");
  await download.continue();
  await unopened.expectDigits(EASY);
});

test("keys on the frame start where it shows the cursor, wherever an empty saved board has it", async ({ solver, page }) => {
  await solver.cell(5, 5).click();
  await solver.keys("1", "Backspace");
  await page.goto("about:blank");
  const download = await openFrame(solver);
  await solver.keys("4", "6");
  await download.continue();
  await solver.expectDigits(padded("46"));
});

test("keys on the frame change neither a saved board nor a link's puzzle", async ({ solver, page }) => {
  await solver.type("12");
  await page.goto("about:blank");
  for (const [fragment, digits] of [["", padded("12")], [`#p=${EASY}`, EASY]]) {
    const download = await openFrame(solver, fragment);
    await solver.keys("4", "Backspace", "Backspace", "8");
    await download.continue();
    await expect(solver.status).toHaveAttribute("data-verdict", /multiple|unique/);
    expect(await solver.digits()).toBe(digits);
    await page.goto("about:blank");
  }
});

test("the HTML names every small file, and the solver's download follows the page's", async ({ unopened, page, site }) => {
  const download = await openFrame(unopened);
  const served = () => site.served.map((name) => name.split("/").at(-1));
  await expect.poll(served).toEqual(expect.arrayContaining(["page.js", "start-worker.js", "worker.js"]));
  expect(served()).not.toContain("worker_bg.wasm");
  await download.continue();
  await page.keyboard.press("1");
  await unopened.expectVerdict("multiple");
});

test.describe(() => {
  test.use({ expectedError: /Failed to (load|fetch)/ });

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
