// A player's habits: several cells at once, quick notes, digit first, and wrong digits marked.

import { HARD, padded } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";

const selected = (solver) => solver.board.getByRole("gridcell", { selected: true });
const notes = (solver, digit) => solver.board.locator(`[data-note="${digit}"]`);

async function centreOf(part) {
  const { x, y, width, height } = await part.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Puts a finger down on the first point, moves it through the others, and lifts it once `until` holds. */
async function touch(page, [first, ...others], until = () => {}) {
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [first] });
  for (const point of others) await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  await until();
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test.beforeEach(({ solver }) => solver.load(HARD));

test("a drag of the mouse selects cells, which are noted, coloured and erased as one step each", async ({ solver, page }) => {
  await solver.cell(1, 5).hover();
  await page.mouse.down();
  for (const column of [6, 7]) await solver.cell(1, column).hover();
  await page.mouse.up();
  await solver.cell(9, 1).click({ modifiers: ["Shift"] });
  await expect(selected(solver)).toHaveCount(4);
  await solver.press("5", "More", "Colour cell", "Erase");
  await expect(solver.board.locator(".yellow")).toHaveCount(4);
  await expect(notes(solver, 5)).toHaveCount(0);
  await solver.reload();
  await expect(selected(solver)).toHaveCount(4);
  await solver.press("Undo");
  await expect(notes(solver, 5)).toHaveCount(4);
  await solver.cell(1, 1).click();
  await expect(selected(solver)).toHaveCount(1);
});

test("Shift selects with the arrows and notes with a digit, except where it is how digits are typed", async ({ solver, page }) => {
  await solver.cell(1, 5).click();
  await solver.keys("Shift+Digit4", "Shift+ArrowRight", "Shift+Digit5");
  await expect(page.locator(".announcer")).toHaveText("");
  await expect(solver.cell(1, 5)).toHaveAccessibleName(/notes 4 and 5/);
  await expect(solver.cell(1, 6)).toHaveAccessibleName(/notes 5/);
  await solver.keys("Shift+ArrowRight");
  await expect(page.locator(".announcer")).toHaveText("3 cells selected.");
  await solver.keys("Home");
  await solver.cell(1, 1).dispatchEvent("keydown", { key: "7", code: "Digit7", shiftKey: true, bubbles: true });
  await expect(solver.cell(1, 1)).toHaveAccessibleName(/7, my digit/);
});

test("a screen reader hears each typed clue", async ({ solver, page }) => {
  await solver.press("Clear");
  await page.keyboard.type("5 3");
  await expect(page.locator(".announcer")).toHaveText("3 in row 1, column 3.");
  await solver.expectDigits(padded("5.3"));
});

test("the headline is the game, and wrong digits are marked only for those who ask", async ({ solver, page }) => {
  await solver.press("5");
  await expect(page.locator(".headline")).toHaveText("52 cells to go");
  await solver.press("Check");
  await expect(solver.panel).toContainText("1 wrong digit");
  await solver.press("More", "Mark wrong digits as I go");
  await solver.reload();
  await expect(solver.cell(1, 1)).toHaveAccessibleName(/5, my digit, wrong/);
  await expect(page.locator(".headline")).toHaveText("1 digit does not fit");
  await solver.press("7");
  await expect(solver.board.locator(".wrong")).toHaveCount(0);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 548 } });

  test("a drag selects cells, and a tap that slips a little does not", async ({ solver, page }) => {
    const [fifth, sixth, seventh] = await Promise.all([5, 6, 7].map((column) => centreOf(solver.cell(1, column))));
    await touch(page, [fifth, sixth, seventh]);
    await solver.button("5").tap();
    await expect(notes(solver, 5)).toHaveCount(3);
    const border = (fifth.x + sixth.x) / 2;
    await touch(page, [{ ...fifth, x: border - 3 }, { ...fifth, x: border + 15 }]);
    await expect(selected(solver)).toHaveCount(1);
    await solver.expectCursor(1, 5);
  });

  test("while clues are entered, a finger that slides picks the cell that it came down on", async ({ solver, page }) => {
    await solver.press("Clear");
    await touch(page, await Promise.all([2, 3].map((column) => centreOf(solver.cell(1, column)))));
    await solver.button("9").tap();
    await solver.expectDigits(padded(".9"));
  });

  test("a long press on the keypad makes a note, and no digit", async ({ solver, page }) => {
    await touch(page, [await centreOf(solver.button("7"))], () => expect(notes(solver, 7)).toHaveCount(1));
    await solver.button("8").tap();
    await solver.button("Undo").tap();
    await expect(solver.cell(1, 1)).toHaveAccessibleName("Row 1, column 1, notes 7");
  });

  test("with Digit first, a chosen digit goes into each tapped cell", async ({ solver }) => {
    await solver.press("More", "Digit first", "Close");
    await solver.button("4").tap();
    await solver.expectDigits(HARD);
    await solver.reload();
    await expect(solver.button("4")).toHaveAttribute("aria-pressed", "true");
    for (const [row, column] of [[1, 5], [1, 2], [9, 3], [9, 3]]) await solver.cell(row, column).tap();
    await solver.expectDigits(`${HARD.slice(0, 4)}4${HARD.slice(5)}`);
  });
});
