import { EASY, EIGHT_SOLUTIONS, HARD, SIXTEEN_CLUES_NO_SOLUTION, UNSOLVABLE } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";

const changed = (grid, index, character) => grid.slice(0, index) + character + grid.slice(index + 1);

test("a short reason is given unasked, with its clues", async ({ solver }) => {
  await solver.type(SIXTEEN_CLUES_NO_SOLUTION);
  await expect(solver.status).toContainText("No digit fits row 1, column 1");
  await expect(solver.cell(1, 1)).toHaveAccessibleName(/at fault/);
  await expect(solver.board.getByRole("gridcell", { name: "highlighted" })).toHaveCount(9);
});

test("a wrong digit is a suspect, and its fix is previewed, applied and undone", async ({ solver }) => {
  await solver.load(UNSOLVABLE);
  await expect(solver.status).toContainText("Likeliest fix: change the 3 at row 4, column 4 to 1");
  await solver.press("Why?");
  await expect(solver.panel.locator(".entry").first()).toHaveText(/^Fix 1/);
  await solver.press(/^Compare \d+ clues? with your source/);
  await expect(solver.cell(4, 4)).toHaveAccessibleName(/suspect/);
  const fix = solver.button(/change the 3 at row 4, column 4 to 1/);
  await fix.click();
  await solver.expectDigits(changed(UNSOLVABLE, 30, "1"));
  await solver.expectVerdict("none");
  await fix.locator("..").getByRole("button", { name: "Apply" }).click();
  await solver.expectVerdict("unique");
  await solver.press("Undo");
  await solver.expectDigits(UNSOLVABLE);
});

test("a duplicate gets a fix too", async ({ solver }) => {
  await solver.load(changed(HARD, 3, "3"));
  await solver.press("Why?");
  await expect(solver.button(/change the 3 at row 1, column 4 to 2/)).toBeVisible();
});

test("a gap is pointed out only once the grid looks finished", async ({ solver, page }) => {
  const typed = changed(HARD, 3, ".");
  await solver.type(typed.slice(0, 60));
  await solver.expectVerdict("multiple");
  await expect(solver.button("Why?")).toBeHidden();
  await page.keyboard.type(typed.slice(60));
  await expect(solver.status).toContainText("Is a clue missing at row 1, column 4?");
});

test("several solutions are compared, stepped through and made one", async ({ solver }) => {
  await solver.load(EIGHT_SOLUTIONS);
  await solver.press("Steps", "Check", /^8 solutions, which differ/);
  await expect(solver.cell(3, 2)).toHaveAccessibleName(/notes .*7.*shaded/);
  await solver.press("Part forward");
  await expect.poll(() => solver.digits()).toMatch(/^\d{81}$/);
  const first = await solver.digits();
  await solver.press("Part forward");
  await expect(solver.panel).toContainText("Solution 2");
  const differences = [...(await solver.digits())].filter((digit, index) => digit !== first[index]);
  await expect(solver.board.locator(".highlight-focus")).toHaveText(differences);
  await solver.button("Apply").last().click();
  await solver.expectVerdict("unique");
});

test("a setter sees which clues are redundant", async ({ solver }) => {
  await solver.load(EASY);
  await solver.press("Steps", "Check");
  await solver.press(/redundant clues/);
  const count = parseInt((await solver.button(/redundant clues/).textContent()).match(/\d+/)[0]);
  await expect(solver.board.locator(".highlight-involved")).toHaveCount(count);
});
