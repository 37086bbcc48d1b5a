import { choose, picture, sideBySide } from "./support/pictures.js";
import { EASY, EMPTY, HARD } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";
import { KILLER, cagesOf } from "./support/variants.js";

const sees = (a, b) =>
  a % 9 === b % 9 || Math.floor(a / 9) === Math.floor(b / 9) || (Math.floor(a / 27) === Math.floor(b / 27) && Math.floor((a % 9) / 3) === Math.floor((b % 9) / 3));

/** The digits that no clue keeps out of each blank cell. */
const fitting = (clues) =>
  [...clues].map((clue, at) =>
    clue === "." ? [..."123456789"].filter((digit) => ![...clues].some((other, place) => other === digit && sees(at, place))).join("") : "",
  );

const inPanel = (solver, name) => solver.panel.getByRole("button", { name, exact: true });

test.use({ viewport: { width: 375, height: 548 } });

test("a screenshot's candidates lead to a hint that goes beyond them", async ({ solver, page }) => {
  // No single is left after these digits. The player has found the pair in row 1 that leads to the next.
  const mine = "............867......3..6.......3.....1..278......6.....3..........3.......71....";
  const grid = [...HARD].map((clue, at) => (clue === "." ? mine[at] : clue)).join("");
  const notes = fitting(grid).with(0, "79").with(8, "79");
  await choose(solver, await picture(page, HARD, { mine, notes }));
  await expect(solver.status).toContainText("read as candidates");
  await expect(solver.cell(1, 9)).toHaveAccessibleName(/notes 7 and 9/);
  expect((await solver.takeHint()).join()).not.toMatch(/pair/i);
  await solver.expectDigits(`${grid.slice(0, 6)}8${grid.slice(7)}`);
});

test("a wrong elimination is found, unless one tap has made the candidates notes", async ({ solver, page }) => {
  const file = await picture(page, HARD, { notes: fitting(HARD).with(0, "589") });
  await choose(solver, file);
  await solver.press("Use as notes");
  await expect(solver.status).toContainText("read as notes");
  await expect(solver.cell(1, 1)).toHaveAccessibleName(/notes 5, 8 and 9/);
  await solver.press("Check");
  await expect(solver.panel).not.toContainText("mistake");
  await solver.press("Close", "Undo", "Hint");
  await expect(solver.status).toContainText("mistake");
});

test("a killer goes from its picture to its solution in three taps", async ({ solver, page }) => {
  await choose(solver, await picture(page, EMPTY, { cages: cagesOf(KILLER) }));
  await expect(solver.status).toContainText("Read 33 cages");
  await solver.press("Solve");
  await solver.expectDigits(KILLER.solution);
  await expect(solver.status).toContainText("It has exactly one solution.");
});

test("a killer from a picture offers its combinations as soon as it is played", async ({ solver, page }) => {
  await choose(solver, await picture(page, EMPTY, { cages: cagesOf(KILLER) }));
  await solver.press("Play", "Combinations");
  await expect(solver.status).toContainText("18 left for 3 cells:");
});

test("the small digits can still be switched after a digit is mended", async ({ solver, page }) => {
  await choose(solver, await picture(page, HARD, { mine: "8", notes: fitting(HARD).with(0, "") }));
  await solver.press("More", "Compare with the picture");
  await solver.cell(1, 1).click();
  await inPanel(solver, "7").click();
  await inPanel(solver, "Use as candidates").click();
  await expect(inPanel(solver, "Use as notes")).toBeVisible();
});

test("a wrong sum and a wrong wall are mended in Compare", async ({ solver, page }) => {
  const [first, second, ...others] = cagesOf(KILLER);
  const cages = [{ sum: 12, cells: [0, 1] }, { ...second, cells: [2, 3, 4] }, ...others];
  await choose(solver, await picture(page, EMPTY, { cages }));
  await expect(page.locator(".underlay")).toBeVisible();
  await expect(page.locator(".board-frame .rule-lines text").first()).toHaveText("12");
  await expect(solver.status).toContainText("The sums total 399, not 405");
  await solver.cell(1, 1).dragTo(solver.cell(1, 3), { steps: 4 });
  for (const figure of String(first.sum)) await inPanel(solver, figure).click();
  await solver.expectVerdict("unique");
  await expect(page.locator(".underlay")).toBeVisible();
  await inPanel(solver, "Solve").click();
  await solver.expectDigits(KILLER.solution);
});

test("one tap makes all the digits of a style clues", async ({ solver, page }) => {
  await choose(solver, await picture(page, HARD, { mine: "7...45" }));
  await solver.press("Compare");
  await solver.cell(1, 1).click();
  await solver.press("Make all 3 clues");
  for (const column of [1, 5, 6]) await expect(solver.cell(1, column)).toHaveAccessibleName(/, clue/);
});

test("of several grids the user taps one", async ({ solver, page }) => {
  await choose(solver, await sideBySide(page, [await picture(page, EASY), await picture(page, HARD)]));
  await expect(solver.status).toContainText("This picture has 2 grids");
  await solver.press("Grid 2");
  await solver.expectDigits(HARD);
});
