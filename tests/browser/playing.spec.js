import { HARD, HARD_SOLUTION, padded } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";

test("my digits are checked for duplicates, but the verdict is about the clues", async ({ solver }) => {
  await solver.load(HARD);
  await solver.keys("m", "1");
  await expect(solver.cell(1, 1)).toHaveAccessibleName("Row 1, column 1, 1, my digit, duplicate");
  await expect(solver.status).toContainText("Two 1s in row 1");
  await solver.expectVerdict("unique");
  await solver.keys("Backspace", "ArrowRight", "9", "Delete");
  await solver.expectDigits(HARD);
});

test("automatic candidates stay current", async ({ solver }) => {
  await solver.load(HARD);
  await solver.press("Note", "Fill in candidates");
  await expect(solver.cell(1, 1)).toHaveAccessibleName(/notes 5, 7, 8 and 9$/);
  await solver.press("8", "My digit");
  await solver.cell(1, 5).click();
  await solver.keys("5");
  await expect(solver.cell(1, 1)).toHaveAccessibleName(/notes 7 and 9$/);
  await solver.press("Undo");
  await expect(solver.cell(1, 1)).toHaveAccessibleName(/notes 5, 7 and 9$/);
});

test("the selected cell's units and equal digits are shaded", async ({ solver }) => {
  await solver.load(HARD);
  await solver.cell(1, 2).click();
  await expect(solver.board.locator(".same-unit")).toHaveCount(20);
  await expect(solver.board.locator(".same-digit")).toHaveText(["1", "1", "1"]);
});

test("AZERTY digits and Shift with the numpad work", async ({ solver }) => {
  const keys = [
    { key: "é", code: "Digit2" },
    { key: "3", code: "Digit3", shiftKey: true },
    { key: "à", code: "Digit0" },
    { key: "ArrowLeft", code: "Numpad4" },
  ];
  for (const key of keys) await solver.cell(1, 1).dispatchEvent("keydown", { ...key, bubbles: true });
  await solver.expectDigits(padded("23.4"));
  await solver.cell(1, 1).dispatchEvent("keydown", { key: "z", code: "KeyW", metaKey: true, bubbles: true });
  await solver.expectDigits(padded("23"));
});

test("a game goes on after a reload, and its end is noticed", async ({ solver, page }) => {
  await solver.load(`..${HARD_SOLUTION.slice(2)}`);
  await solver.keys("m", "7");
  await page.reload();
  await solver.cell(1, 2).click();
  await solver.keys("1");
  await expect(solver.cell(1, 2)).toHaveAccessibleName(/1, my digit/);
  await expect(solver.status).toContainText("Well done");
});
