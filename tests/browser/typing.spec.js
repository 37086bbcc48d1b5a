import { EASY, EMPTY, EIGHT_SOLUTIONS, SIXTEEN_CLUES_NO_SOLUTION, padded } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";

test("a puzzle is typed straight through, without a click first", async ({ solver, page }) => {
  await solver.expectVerdict("empty");
  let blanks = 0;
  await page.keyboard.type(EASY.replaceAll(".", () => "0. "[blanks++ % 3]));
  await solver.expectDigits(EASY);
  await solver.expectVerdict("unique");
});

test("the numpad and the keypad enter digits", async ({ solver }) => {
  for (const key of "407") await solver.cell(1, 1).dispatchEvent("keydown", { key, code: `Numpad${key}`, bubbles: true });
  await solver.press("Skip", "9", "2", "Erase");
  await solver.keys("Space", "1");
  await solver.expectDigits(padded("4.7.9.1"));
});

test("arrows, Home and End move without wrapping", async ({ solver }) => {
  for (const [key, row, column] of [
    ["ArrowLeft", 1, 1],
    ["ArrowUp", 1, 1],
    ["ArrowDown", 2, 1],
    ["ArrowRight", 2, 2],
    ["End", 2, 9],
    ["ArrowRight", 2, 9],
    ["Home", 2, 1],
    ["Control+End", 9, 9],
    ["Control+Home", 1, 1],
  ]) {
    await solver.keys(key);
    await expect(solver.cell(row, column)).toBeFocused();
  }
});

test("Backspace takes back what was typed, and Delete erases in place", async ({ solver }) => {
  await solver.type("123");
  await solver.keys("Backspace");
  await solver.expectDigits(padded("12"));
  await solver.keys("Home", "Delete");
  await solver.expectDigits(padded(".2"));
  await solver.expectCursor(1, 1);
});

test("over old clues, a space skips and a zero blanks", async ({ solver }) => {
  await solver.type("123");
  await solver.type(" 0");
  await solver.expectDigits(padded("1.3"));
});

test("other keys change nothing", async ({ solver }) => {
  await solver.cell(1, 1).click();
  await solver.keys("a", "x", "-", "F2", "Control+5", "Alt+5");
  await solver.expectDigits(EMPTY);
  await solver.expectCursor(1, 1);
  await expect(solver.button("Undo")).toBeHidden();
});

test("a duplicate is marked with its unit, and named", async ({ solver }) => {
  await solver.cell(3, 1).click();
  await solver.keys("5", "End", "5");
  await solver.expectVerdict("conflict");
  await expect(solver.status).toContainText("Two 5s in row 3");
  await expect(solver.board.locator("[aria-invalid=true]")).toHaveCount(2);
  await expect(solver.cell(3, 5)).toHaveCSS("background-image", /gradient/);
  await expect(solver.cell(4, 5)).toHaveCSS("background-image", "none");
  await solver.keys("Backspace");
  await expect(solver.board.locator("[aria-invalid=true]")).toHaveCount(0);
});

test("the counter is highlighted from the first clue to the sixteenth, and says why", async ({ solver, page }) => {
  await solver.type(".8");
  await solver.expectVerdict("multiple");
  await expect(solver.status).toContainText("at least 17 clues");
  await expect(page.locator(".badge.too-few")).toHaveText("1 clue");
  await solver.type(SIXTEEN_CLUES_NO_SOLUTION);
  await expect(page.locator(".badge.too-few")).toContainText("16 clues");
  await expect(page.locator(".badge")).toHaveAttribute("title", /at least 17 clues/);
  await solver.expectVerdict("none");
  await solver.cell(9, 9).click();
  await solver.keys("2");
  await expect(page.locator(".badge:not(.too-few)")).toHaveText("17 clues");
});

test("the verdict follows each keystroke", async ({ solver }) => {
  await solver.type(EIGHT_SOLUTIONS);
  await solver.expectVerdict("multiple");
  await solver.cell(3, 2).click();
  await solver.keys("7");
  await solver.expectVerdict("unique");
  await solver.cell(4, 4).click();
  await solver.keys("3");
  await solver.expectVerdict("none");
});
