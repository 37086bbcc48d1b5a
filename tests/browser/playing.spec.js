import { EASY, EIGHT_SOLUTIONS, HARD, HARD_SOLUTION } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";

test("a verdict and Solve keep the stage, and Play and Edit clues change it", async ({ solver }) => {
  await solver.type(EASY);
  await solver.expectVerdict("unique");
  await solver.press("Solve");
  await expect(solver.status).toContainText("Solved");
  await solver.expectStage("entering");
  await solver.press("Undo", "Play");
  await solver.cell(1, 1).click();
  await solver.press("4", "More", "Edit clues");
  await expect(solver.cell(1, 1)).toHaveAccessibleName("Row 1, column 1, 4, my digit");
  await expect(solver.button("Note")).toBeHidden();
});

test("the clues are locked, and a duplicate takes the headline but not the verdict", async ({ solver, page }) => {
  await solver.load(HARD);
  await solver.keys("1");
  await expect(solver.cell(1, 1)).toHaveAccessibleName("Row 1, column 1, 1, my digit, duplicate");
  await expect(page.locator(".headline")).toHaveText("Two 1s in row 1");
  await solver.expectVerdict("unique");
  await solver.keys("Backspace", "ArrowRight", "9", "Delete");
  await expect(solver.status).toContainText("then Edit clues");
  await solver.expectDigits(HARD);
});

test("a duplicate does not hide that there are several solutions", async ({ solver, page }) => {
  await solver.load(EIGHT_SOLUTIONS);
  await solver.keys("4");
  await expect(page.locator(".status")).toContainText(/Two 4s.*Several solutions/);
});

test("the level shows, and how many of each digit are left", async ({ solver, page }) => {
  await solver.load(HARD);
  await expect(page.locator(".badge")).toHaveText("Medium");
  await expect(solver.button("7")).toHaveAccessibleDescription("6 left");
  await solver.press("7");
  await expect(solver.button("7")).toHaveAccessibleDescription("5 left");
});

test("erasing a wrong digit shows the notes that it hid", async ({ solver }) => {
  await solver.load(HARD);
  await solver.press("Note", "5", "7", "Note");
  await solver.cell(1, 5).click();
  await solver.press("7");
  await expect(solver.cell(1, 1)).toHaveAccessibleName("Row 1, column 1, notes 5");
  await solver.reload();
  await solver.press("Erase");
  await expect(solver.cell(1, 1)).toHaveAccessibleName("Row 1, column 1, notes 5 and 7");
});

test("automatic candidates stay current", async ({ solver }) => {
  await solver.load(HARD);
  await solver.press("More", "Fill in candidates");
  await expect(solver.cell(1, 1)).toHaveAccessibleName(/notes 5, 7, 8 and 9$/);
  await solver.press("Note", "8", "Note");
  await solver.cell(1, 5).click();
  await solver.keys("5");
  await expect(solver.cell(1, 1)).toHaveAccessibleName(/notes 7 and 9$/);
  await solver.press("Undo");
  await expect(solver.cell(1, 1)).toHaveAccessibleName(/notes 5, 7 and 9$/);
});

test("the chosen digit stands out among digits, notes and candidates", async ({ solver }) => {
  const chosen = solver.board.locator(".same-digit");
  await solver.load(HARD);
  await solver.keys("n", "1", "2");
  await solver.cell(1, 2).click();
  await expect(solver.board.locator(".same-unit")).toHaveCount(20);
  await expect(chosen).toHaveText(["1", "1", "1", "1"]);
  await solver.press("More", "Fill in candidates");
  const candidates = solver.board.locator("[data-note='1']");
  await expect(candidates.first()).toBeVisible();
  await expect(chosen).toHaveCount(3 + (await candidates.count()));
});

test("cells and notes take colours, which are kept, and Restart leaves the clues alone", async ({ solver }) => {
  await solver.load(HARD);
  await solver.press("Note", "5", "7", "More", "Colour cell", "Green", "Colour note 7");
  await solver.reload();
  await expect(solver.cell(1, 1)).toHaveAccessibleName("Row 1, column 1, notes 5 and green 7, yellow");
  await expect(solver.cell(1, 1)).toHaveCSS("background-color", "rgb(251, 229, 138)");
  await solver.press("More", "Restart");
  await expect(solver.cell(1, 1)).toHaveAccessibleName("Row 1, column 1, empty");
  await solver.expectDigits(HARD);
  await solver.press("Undo");
  await expect(solver.cell(1, 1)).toHaveAccessibleName(/green 7/);
});

test("Solve says how many of my digits were wrong", async ({ solver }) => {
  await solver.load(HARD);
  await solver.press("5", "Solve");
  await expect(solver.status).toContainText("You had 1 wrong digit");
});

test("a game goes on after a reload, and its end is noticed", async ({ solver }) => {
  await solver.load(`..${HARD_SOLUTION.slice(2)}`);
  await solver.keys("7");
  await solver.reload();
  await solver.cell(1, 2).click();
  await solver.keys("1");
  await expect(solver.cell(1, 2)).toHaveAccessibleName(/1, my digit/);
  await expect(solver.status).toContainText("Well done");
  await solver.press("New puzzle");
  await expect(solver.panel).toHaveAccessibleName("Puzzles");
});
