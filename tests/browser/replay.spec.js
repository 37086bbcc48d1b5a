import { DEFEATS_BACKTRACKING, HARD, HARD_SOLUTION, UNSOLVABLE, padded } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";

/** How many cells of the nine boards are drawn in some way. */
const shapes = (solver, kind) =>
  solver.panel.locator(`path.${kind}`).evaluateAll((paths) => paths.map((path) => path.getAttribute("d")).join("").split("M").length - 1);

test("on an empty board it searches a sample that needs guesses, until a clue is typed", async ({ solver }) => {
  await solver.press("Learn", "How it solves", "Next dead end");
  await expect(solver.panel).toContainText("Dead end:");
  await expect(solver.panel.getByRole("img", { name: /^Search tree: [1-9].* 1 failed/ })).toBeVisible();
  await solver.type("5");
  await solver.expectDigits(padded("5"));
  await expect(solver.panel.getByRole("img", { name: "Board for 5: 60 open places, 1 placed" })).toBeVisible();
  await expect(solver.panel.getByRole("img", { name: /80 open places/ })).toHaveCount(8);
});

test("on a wide screen the nine boards follow the typing beside the board, and lead to the replay", async ({ solver, page }) => {
  await page.setViewportSize({ width: 1366, height: 625 });
  await solver.type("5");
  await expect(page.getByRole("img", { name: "Board for 5: 60 open places, 1 placed" })).toBeVisible();
  const boards = page.getByRole("img", { name: /^Board for/ });
  await expect(boards).toHaveCount(9);
  for (const board of await boards.all()) await expect(board).toBeInViewport({ ratio: 1 });
  await solver.press("How it solves");
  await expect(solver.panel).toHaveAccessibleName("How it solves");
});

test("plain backtracking neither shows nor speaks of candidate boards", async ({ solver }) => {
  await solver.press("Learn", "How it solves", "Backtracking");
  for (const press of ["Step forward", "Next dead end", "Step forward", "Next guess"]) {
    await solver.press(press);
    await expect(solver.panel.locator(".caption")).toContainText(/Step \d/);
    await expect(solver.panel.locator(".caption")).not.toContainText(/board|closes|reopens/);
  }
  await expect(solver.panel.getByRole("img", { name: /^Board for/ })).toHaveCount(0);
});

test("the replay steps, scrubs, plays and pauses", async ({ solver }) => {
  await solver.type(HARD);
  await solver.press("Learn", "How it solves", "Step forward", "Step forward");
  await expect(solver.panel).toContainText("Step 2 of");
  await expect(solver.board.locator(".solved")).toHaveCount(2);
  await solver.press("Step back", "Step back");
  await solver.expectDigits(HARD);

  await solver.panel.getByRole("slider").press("End");
  await solver.expectDigits(HARD_SOLUTION);

  await solver.press("Slow", "Run");
  await expect(solver.panel).toContainText(/Step \d of/);
  await solver.press("Pause");
  await solver.press("Fast", "Run");
  await solver.expectDigits(HARD_SOLUTION);
  await solver.press("Learn", "How it solves");
  await solver.expectDigits(HARD);
});

test("it explains itself, and each step names its board and unit and what it closed", async ({ solver }) => {
  await solver.load(HARD);
  await solver.press("Learn", "How it solves");
  await expect(solver.panel).toContainText(/nine boards.*stack.*branch marker/s);
  await solver.press("Step forward");
  const words = /the board for (\d) has one place left in (row|column|box) \d \(r\dc\d\)\. That closes (\d+) cells?/;
  await expect(solver.panel).toContainText(words);
  const [, digit, , closed] = (await solver.panel.textContent()).match(words);
  await expect(solver.panel.locator(".candidate-board.active")).toHaveAccessibleName(new RegExp(`^Board for ${digit}`));
  expect(await shapes(solver, "closed")).toBe(Number(closed));
  expect(await shapes(solver, "source")).toBe(9);
});

test("it jumps to a guess and a dead end, with the marker to return to in view", async ({ solver, page }) => {
  await page.setViewportSize({ width: 375, height: 548 });
  await solver.load(HARD);
  await solver.press("Learn", "How it solves", "Next guess");
  const stack = solver.panel.getByRole("list", { name: "History stack" }).getByRole("listitem");
  await expect(stack).toHaveText([/^Guess.*Not taken/, /^\d+ forced moves/, "The clues"]);
  await solver.press("Next dead end");
  await expect(solver.panel).toContainText("Dead end:");
  await expect(stack.filter({ hasText: "Guess" }).first()).toBeInViewport({ ratio: 0.99 });
  await solver.press("Step forward");
  await expect(solver.panel).toContainText(/takes back .* which reopens \d+ cell/);
  expect(await shapes(solver, "reopened")).toBe(Number((await solver.panel.textContent()).match(/reopens (\d+)/)[1]));
  for (const board of await solver.panel.locator(".mini-board").all()) {
    await expect(board).toBeInViewport({ ratio: 0.99 });
    expect((await board.boundingBox()).width).toBeGreaterThan(60);
  }
  for (const name of [/^The grid/, /^Search tree/]) await expect(solver.panel.getByRole("img", { name })).toBeInViewport({ ratio: 0.99 });
  await solver.press("Next guess");
  await expect(solver.panel).toContainText("Back at the marker");
  await expect(stack.first()).toContainText("Second try");
});

test("on a solved board it starts from the clues", async ({ solver }) => {
  await solver.load(HARD);
  await solver.press("Solve");
  await solver.expectDigits(HARD_SOLUTION);
  await solver.press("Learn", "How it solves");
  await solver.expectDigits(HARD);
  await expect(solver.panel.getByRole("img", { name: /^Board for 5: \d\d open places, 0 placed/ })).toBeVisible();
  await solver.press("Close");
  await solver.expectDigits(HARD_SOLUTION);
});

test("a dead end turns the search backward", async ({ solver }) => {
  await solver.type(UNSOLVABLE);
  await solver.press("Learn", "How it solves", "Step forward");
  await expect(solver.panel.locator(".direction")).toHaveText("Forward");
  await solver.panel.getByRole("slider").press("End");
  await expect(solver.panel.locator(".direction")).toHaveText("Backward");
  await expect(solver.panel).toContainText("there is no solution");
});

test("the solvers are compared, and a capped trace says so", async ({ solver }) => {
  await solver.type(DEFEATS_BACKTRACKING);
  await solver.press("Learn", "How it solves", "Backtracking");
  await expect(solver.panel.getByRole("row", { name: /^History/ })).toContainText("No solution");
  await expect(solver.panel.getByRole("row", { name: /^Backtracking/ })).toContainText(/20,000,000.*Gave up/);
  await expect(solver.panel).toContainText("Only the first 20,000 steps are kept");
});
