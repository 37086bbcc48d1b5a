import { EASY, EIGHT_SOLUTIONS, HARD, SIXTEEN_CLUES_NO_SOLUTION, UNSOLVABLE } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";

const changed = (grid, index, character) => grid.slice(0, index) + character + grid.slice(index + 1);

test("a short reason is given unasked, with its clues", async ({ solver }) => {
  await solver.type(SIXTEEN_CLUES_NO_SOLUTION);
  await expect(solver.status).toContainText("No digit fits row 1, column 1");
  await expect(solver.cell(1, 1)).toHaveAccessibleName(/at fault/);
  await expect(solver.board.getByRole("gridcell", { name: "highlighted" })).toHaveCount(9);
});

/** Says No to each question until this one is asked. */
async function reachQuestion(solver, words) {
  const question = solver.panel.locator(".question h3");
  for (let asked = await question.textContent(); !asked.includes(words); asked = await question.textContent()) {
    await solver.press("No");
    await expect(question).not.toHaveText(asked);
  }
}

test("a fix is a question about the source, and Yes says only what changed", async ({ solver }) => {
  await solver.load(UNSOLVABLE);
  await expect(solver.status).toContainText("Does your puzzle have a 1 at row 4, column 4?");
  await solver.press("Why?");
  await expect(solver.cell(4, 4)).toHaveAccessibleName(/suspect/);
  await solver.expectDigits(UNSOLVABLE);
  await solver.press("Yes");
  await solver.expectVerdict("unique");
  await expect(solver.status.locator(".detail")).toHaveText("Changed the 3 at row 4, column 4 to 1.");
  await solver.press("Undo");
  await solver.expectDigits(UNSOLVABLE);
});

test("No shows the next fix, so a right clue is never changed", async ({ solver }) => {
  const mistyped = "..5....9...85.24.32....7.........75.6...1...8.84.........4....77.21.85...9....6..";
  await solver.paste(mistyped);
  await solver.press("Why?");
  await reachQuestion(solver, "a 4 at row 8, column 1?");
  await solver.expectDigits(mistyped);
  await solver.press("Yes");
  await solver.expectDigits(changed(mistyped, 63, "4"));
});

test("digits placed before a clue changed are not called the player's mistake", async ({ solver }) => {
  await solver.transfer("paste", `+5${HARD.slice(1)}`);
  await solver.expectDigits(changed(HARD, 0, "5"));
  await solver.press("More", "Edit clues");
  await solver.cell(1, 5).click();
  await solver.press("4", "Hint");
  await expect(solver.status).toContainText("The clues have changed");
  await expect(solver.status).not.toContainText(/mistake|wrong/);
  await solver.press("Take out");
  await solver.expectDigits(changed(HARD, 4, "4"));
});

test("a half-done grid is asked about the player's own digits before any clue", async ({ solver }) => {
  await solver.paste(`51624${HARD.slice(5, 80)}5`);
  await solver.press("Why?");
  await expect(solver.panel).toContainText("Are some of these digits your own?");
  await solver.press("Yes");
  for (const [row, column] of [[1, 1], [1, 5], [9, 9]]) await solver.cell(row, column).click();
  await solver.press("Done");
  await solver.expectVerdict("unique");
  await expect(solver.panel).toContainText("Look again at row 1, column 1.");
});

test("clues without a solution are never the player's mistake", async ({ solver }) => {
  await solver.load(UNSOLVABLE);
  await solver.press("2", "Steps");
  await solver.press("Check");
  await expect(solver.panel).toContainText("Does your puzzle have");
  await expect(solver.panel).not.toContainText(/wrong digit|is a mistake/);
});

test("a duplicate gets a fix too", async ({ solver }) => {
  await solver.load(changed(HARD, 3, "3"));
  await solver.press("Why?");
  await reachQuestion(solver, "a 2 at row 1, column 4?");
  await solver.press("Yes");
  await solver.expectDigits(HARD);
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
