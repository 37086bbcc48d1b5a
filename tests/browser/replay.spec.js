import { DEFEATS_BACKTRACKING, HARD, HARD_SOLUTION, UNSOLVABLE } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";

test("the nine boards follow the typing", async ({ solver }) => {
  await solver.press("How it solves");
  await expect(solver.panel.getByRole("img", { name: /81 open places/ })).toHaveCount(9);
  await solver.type("5");
  await expect(solver.panel.getByRole("img", { name: "Board for 5: 60 open places, 1 placed" })).toBeVisible();
  await expect(solver.panel.getByRole("img", { name: /80 open places/ })).toHaveCount(8);
});

test("the replay steps, scrubs, plays and pauses", async ({ solver }) => {
  await solver.type(HARD);
  await solver.press("How it solves", "Step forward", "Step forward");
  await expect(solver.panel).toContainText("Step 2 of");
  await expect(solver.board.locator(".solved")).toHaveCount(2);
  await solver.press("Step back", "Step back");
  await solver.expectDigits(HARD);

  await solver.panel.getByRole("slider").press("End");
  await solver.expectDigits(HARD_SOLUTION);

  await solver.press("Slow", "Play", "Pause");
  await expect(solver.panel).toContainText(/Step \d of/);
  await solver.press("Fast", "Play");
  await solver.expectDigits(HARD_SOLUTION);
  await solver.press("How it solves");
  await solver.expectDigits(HARD);
});

test("a guess leaves a branch marker in the history", async ({ solver }) => {
  await solver.press("How it solves", "Step forward");
  await expect(solver.panel.getByRole("list", { name: "History stack" })).toContainText("Branch, not taken");
});

test("a dead end turns the search backward", async ({ solver }) => {
  await solver.type(UNSOLVABLE);
  await solver.press("How it solves", "Step forward");
  await expect(solver.panel.locator(".direction")).toHaveText("Forward");
  await solver.panel.getByRole("slider").press("End");
  await expect(solver.panel.locator(".direction")).toHaveText("Backward");
  await expect(solver.panel).toContainText("there is no solution");
});

test("the solvers are compared, and a capped trace says so", async ({ solver }) => {
  await solver.type(DEFEATS_BACKTRACKING);
  await solver.press("How it solves", "Backtracking");
  await expect(solver.panel.getByRole("row", { name: /^History/ })).toContainText("No solution");
  await expect(solver.panel.getByRole("row", { name: /^Backtracking/ })).toContainText(/20,000,000.*Gave up/);
  await expect(solver.panel).toContainText("Only the first 20,000 steps are kept");
});
