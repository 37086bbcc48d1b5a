import { EIGHT_SOLUTIONS, EMPTY, HARD, HARD_SOLUTION, UNSOLVABLE, padded } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";

test("Solve fills the board, and editing a clue takes the solution away", async ({ solver }) => {
  await solver.type(HARD);
  await solver.press("Solve");
  await solver.expectDigits(HARD_SOLUTION);
  await expect(solver.cell(1, 1)).toHaveCSS("font-weight", "400");
  await expect(solver.cell(1, 2)).toHaveCSS("font-weight", "700");
  await solver.cell(1, 2).click();
  await solver.keys("Delete");
  await solver.expectDigits(`..${HARD.slice(2)}`);
});

test("Solve points at duplicates", async ({ solver }) => {
  await solver.type("..7.7");
  await solver.press("Solve");
  await expect(solver.status).toContainText("row 1, column 3 and row 1, column 5");
  await solver.expectCursor(1, 3);
  await solver.expectDigits(padded("..7.7"));
});

for (const [name, puzzle] of [["several solutions", EIGHT_SOLUTIONS], ["one clue", padded("1")]]) {
  test(`with ${name}, Solve shows one solution and says so`, async ({ solver }) => {
    await solver.type(puzzle);
    await solver.press("Solve");
    await expect.poll(() => solver.digits()).toMatch(/^[1-9]{81}$/);
    await expect(solver.status).toContainText("several solutions");
    await solver.expectVerdict("multiple");
  });
}

test("on an empty board, Solve asks for a puzzle", async ({ solver }) => {
  await solver.press("Solve");
  await expect(solver.status).toContainText("Type in a puzzle first");
  await solver.expectDigits(EMPTY);
});

test("with no solution, Solve says so and changes nothing", async ({ solver }) => {
  await solver.type(UNSOLVABLE);
  await solver.press("Solve");
  await expect(solver.status).toContainText(/No solution.*Compare the clues/);
  await solver.expectDigits(UNSOLVABLE);
});

test("Undo and Redo cover Solve and Clear", async ({ solver }) => {
  await solver.type(HARD);
  await solver.press("Solve");
  await solver.expectDigits(HARD_SOLUTION);
  await solver.press("Solve", "Clear", "Clear");
  await solver.expectDigits(EMPTY);
  await solver.expectVerdict("empty");
  await solver.press("Undo");
  await solver.expectDigits(HARD_SOLUTION);
  await solver.keys("Control+z");
  await solver.expectDigits(HARD);
  await solver.press("Redo");
  await solver.expectDigits(HARD_SOLUTION);
  await solver.keys("Meta+Shift+z");
  await solver.expectDigits(EMPTY);
});

test("Clear removes the marks too", async ({ solver }) => {
  await solver.type("11");
  await solver.press("Clear");
  await expect(solver.board.locator("[aria-invalid], .beside-duplicate")).toHaveCount(0);
  await solver.expectCursor(1, 1);
});

test("each example is what its name says", async ({ solver, page }) => {
  const examples = { "No solution": "No solution", "Several solutions": "8 solutions" };
  for (const [name, words] of Object.entries(examples)) {
    await solver.press("Puzzles", name);
    await expect(page.locator(".status")).toContainText(words);
  }
});
