import { join } from "node:path";
import { nextBuild } from "./support/builds.js";
import { choose, picture, transfer } from "./support/pictures.js";
import { EASY, EMPTY, HARD, UNSOLVABLE, padded } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";

const withFirst = (digit, grid) => digit + grid.slice(1);
const underlay = (page) => page.locator(".underlay");

test("Photo, a picture and Hint give a hint from the player's position", async ({ solver, page, site }) => {
  expect(site.served.join()).not.toContain("scanner");
  await choose(solver, await picture(page, HARD, { mine: "7...4" }));
  await solver.expectDigits(`71624${HARD.slice(5)}`);
  await expect(solver.status).toContainText("Read 28 clues, and 2 digits of yours.");
  await expect(solver.cell(1, 1)).toHaveAccessibleName(/7, my digit/);
  await expect(solver.cell(1, 2)).toHaveAccessibleName(/1, clue/);
  await expect(solver.panel).toBeHidden();
  await solver.press("Hint");
  await expect(page.locator(".highlight-area").first()).toBeVisible();
});

for (const kind of ["paste", "drop"]) {
  test(`a picture by ${kind} is one undo step, and its game outlives a reload`, async ({ solver, page }) => {
    await solver.type("123");
    await transfer(page, kind, await picture(page, EASY));
    await solver.expectDigits(EASY);
    await solver.press("Undo");
    await solver.expectDigits(padded("123"));
    await solver.press("Redo");
    await solver.reload();
    await solver.expectDigits(EASY);
    expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]).length)).toBeLessThan(3000);
  });
}

test("Open takes a picture, whatever its name", async ({ solver, page }) => {
  await solver.press("Puzzles");
  await page.getByLabel("Open a file").setInputFiles({ ...(await picture(page, EASY)), name: "IMG_0042.JPG" });
  await solver.expectDigits(EASY);
});

test("a reading without one solution is shown over its picture, and a tap corrects it", async ({ solver, page }) => {
  await choose(solver, await picture(page, withFirst("9", HARD)));
  await expect(underlay(page)).toBeVisible();
  await solver.cell(1, 1).click();
  await solver.press("7");
  await solver.expectDigits(withFirst("7", HARD));
  await solver.expectVerdict("unique");
  await solver.press("Make mine");
  await expect(solver.cell(1, 1)).toHaveAccessibleName(/7, my digit/);
  await solver.press("Make a clue");
  await expect(solver.cell(1, 1)).toHaveAccessibleName(/7, clue/);
  await solver.keys("Backspace");
  await solver.expectDigits(HARD);
  await solver.keys("Escape");
  await expect(underlay(page)).toBeHidden();
});

test("Undo brings back the mark of an unsure cell, and agreeing with it takes it off", async ({ solver, page }) => {
  await choose(solver, await picture(page, HARD, { thumbOn: 0 }));
  const cursor = solver.board.getByRole("gridcell", { selected: true });
  await expect(cursor).toHaveAccessibleName(/unsure/);
  const read = await cursor.getAttribute("data-digit");
  await solver.press(read === "7" ? "8" : "7");
  await expect(cursor).not.toHaveAccessibleName(/unsure/);
  await solver.panel.getByRole("button", { name: "Undo" }).click();
  await expect(cursor).toHaveAccessibleName(/unsure/);
  await solver.keys(read || "Delete");
  await expect(cursor).not.toHaveAccessibleName(/unsure/);
});

test("a mistake in a reading with unsure cells leads to the picture", async ({ solver, page }) => {
  await choose(solver, await picture(page, HARD, { mine: "....5", thumbOn: 0 }));
  await solver.panel.getByRole("button", { name: "Hint" }).click();
  await expect(solver.status).toContainText(/Something does not fit.*may be misread/);
  await solver.press("Compare");
  await expect(underlay(page)).toBeVisible();
});

test("doubts outlive Compare and a reload, and stand beside the solution until they are confirmed", async ({ solver, page }) => {
  await choose(solver, await picture(page, HARD, { thumbOn: 0 }));
  const unsure = solver.board.getByRole("gridcell", { name: "unsure" });
  await expect(solver.panel).toHaveAccessibleName("Picture");
  const count = await unsure.count();
  await solver.panel.getByRole("button", { name: "Solve" }).click();
  await expect(solver.status).toContainText(/Solved, if read right.*may be misread/);
  await solver.reload();
  await expect(unsure).toHaveCount(count);
  await expect(solver.status).toContainText("may be misread");
  await solver.press("Compare");
  await expect(solver.status).toContainText(/One solution, if read right.*The picture is not kept/);
  await solver.press(...Array(count).fill("Yes"));
  await expect(unsure).toHaveCount(0);
  await expect(solver.status).not.toContainText("misread");
});

test("nothing is shared or called right until the doubts are settled", async ({ solver, page }) => {
  await choose(solver, await picture(page, HARD, { thumbOn: 0 }));
  for (const presses of [["Steps", "Check"], ["Share"]]) {
    await solver.press("Close", ...presses);
    await expect(solver.panel).toContainText("First check the cells marked ?");
    await expect(solver.panel.getByRole("button")).toHaveText(["", "Compare"]);
  }
});

test("a real photo with doubtful handwriting is never plainly called solved", async ({ solver }) => {
  test.skip(!process.env.SUDOKU_CORPUS, "It needs the corpus.");
  await choose(solver, join(process.env.SUDOKU_CORPUS, "pictures/more/classic-killian-mahe.jpg"));
  await solver.press("Close");
  await solver.reload();
  await solver.press("Solve");
  await expect(solver.status).toContainText("may be misread");
  await expect(solver.status.locator(".headline")).not.toHaveText("Solved");
});

test("a picture that comes with a long address is read", async ({ solver, page }) => {
  await transfer(page, "paste", await picture(page, EASY), `https://example.com/${"pictures/".repeat(20)}1.png`);
  await solver.expectDigits(EASY);
});

test("a blank cell takes a clue while there are several solutions", async ({ solver, page }) => {
  await choose(solver, await picture(page, ".".repeat(9) + HARD.slice(9), { mine: "7" }));
  await solver.expectVerdict("multiple");
  await solver.cell(1, 2).click();
  await solver.press("1");
  await expect(solver.cell(1, 2)).toHaveAccessibleName(/1, clue/);
});

test("a game has Photo under Puzzles", async ({ solver, page }) => {
  await solver.load(EASY);
  await solver.press("Puzzles");
  await choose(solver, await picture(page, HARD), "Take a photo");
  await solver.expectDigits(HARD);
});

test("the corners stay within reach, and keys leave the board behind them alone", async ({ solver, page }) => {
  await page.setViewportSize({ width: 390, height: 750 });
  await solver.type("123");
  await choose(solver, await picture(page, HARD, { hasLines: false }));
  await expect(solver.status).toContainText("No Sudoku grid found");
  await solver.press("More", "Mark the picture’s corners");
  await expect(solver.board).toBeHidden();
  await solver.keys("Backspace", "5", "Escape");
  await solver.expectDigits(padded("123"));
});

test("a reading that gives way to typing says so", async ({ solver, page, context }) => {
  await context.route("**/scanner_bg.wasm", () => {});
  await choose(solver, await picture(page, HARD));
  await expect(solver.status).toContainText("Reading the picture");
  await solver.type("7");
  await expect(solver.status).toContainText("Nothing was opened, because the board changed");
  await solver.expectDigits(padded("7"));
});

test("a picture never lies under another puzzle", async ({ solver, page }) => {
  await solver.load(EASY);
  await transfer(page, "paste", await picture(page, UNSOLVABLE));
  await expect(underlay(page)).toBeVisible();
  await solver.press("Undo");
  await solver.expectDigits(EASY);
  await expect(underlay(page)).toBeHidden();
});

test("a grid that is not found is read from its dragged corners", async ({ solver, page }) => {
  await choose(solver, await picture(page, HARD, { hasLines: false }));
  await expect(solver.status).toContainText("No Sudoku grid found");
  await solver.press("Mark corners");
  const { x, y, width, height } = await page.getByRole("img", { name: "Your picture" }).boundingBox();
  const corners = { "Top left": [1, 1], "Top right": [9, 1], "Bottom right": [9, 9], "Bottom left": [1, 9] };
  for (const [name, [across, down]] of Object.entries(corners)) {
    await solver.button(`${name} corner`).hover();
    await page.mouse.down();
    await page.mouse.move(x + (width * across) / 10, y + (height * down) / 10);
    await page.mouse.up();
  }
  await solver.press("Read");
  await solver.expectDigits(HARD);
});

test("a refusal names the cause and leaves the board as it was", async ({ solver, page }) => {
  await solver.type("123");
  const whole = await picture(page, HARD);
  const huge = Buffer.from(whole.buffer).fill(1, 16, 24);
  for (const [file, cause] of [
    [await picture(page, EMPTY, { hasLines: false }), "No Sudoku grid found"],
    [await picture(page, EMPTY), "The grid is empty"],
    [{ ...whole, buffer: whole.buffer.subarray(0, 60) }, "damaged or incomplete"],
    [{ ...whole, buffer: Buffer.from(HARD) }, "not a JPEG, PNG or WebP picture"],
    [{ ...whole, buffer: huge }, "The limit is 70 megapixels"],
  ]) {
    await choose(solver, file);
    await expect(solver.status).toContainText(cause);
    await expect(solver.status).toContainText("Picture not read");
    await solver.expectDigits(padded("123"));
  }
});

test("a slow reading can be cancelled, and the next one works", async ({ solver, page, context }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route("**/scanner_bg.wasm", (route) => released.then(() => route.continue()));
  await choose(solver, await picture(page, HARD));
  await solver.press("Cancel");
  release();
  await solver.expectDigits(EMPTY);
  await choose(solver, await picture(page, EASY));
  await solver.expectDigits(EASY);
  await solver.press("Undo");
  await solver.expectDigits(EMPTY);
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow", expectedError: /Failed to (load|fetch|execute)|ERR_FAILED/ });

  const cachedScanners = (page) =>
    page.evaluate(async () => {
      const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return lists.flat().filter((request) => request.url.endsWith("scanner_bg.wasm")).length;
    });

  test.beforeEach(({ solver: { page } }) => page.waitForFunction(() => navigator.serviceWorker.controller));

  test("a first use says that it needs a connection", async ({ solver, page, site }) => {
    site.close();
    await choose(solver, await picture(page, HARD));
    await expect(solver.status).toContainText("Its first use needs a connection");
  });

  test("after a first use it works, also in the next build", async ({ solver, page, site }, info) => {
    await choose(solver, await picture(page, HARD));
    await expect.poll(() => cachedScanners(page)).toBe(1);
    site.folder = nextBuild(info.outputPath("next"));
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await Promise.all([page.waitForEvent("load"), solver.press("Update")]);
    site.close();
    await solver.open();
    await choose(solver, await picture(page, EASY));
    await solver.expectDigits(EASY);
  });
});
