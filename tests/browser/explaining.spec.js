import { EASY, EASY_SOLUTION, EIGHT_SOLUTIONS, NEEDS_NETS, NEEDS_X_WING, UNSOLVABLE, padded } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";

const title = (solver) => solver.panel.getByRole("heading", { level: 3 }).first();

async function takeHint(solver) {
  await solver.press("Hint", "Hint", "Hint");
  const text = await title(solver).textContent();
  await solver.press("Apply");
  return text;
}

test("a hint comes in three taps, starts the game, and can be applied and undone", async ({ solver }) => {
  await solver.paste(EASY);
  await solver.press("Hint");
  await expect(solver.status).toContainText("Where to look");
  await expect(solver.board.locator(".highlight-area")).toHaveCount(9);
  await solver.expectStage("playing");
  await solver.press("Hint");
  await expect(solver.status).toContainText("Hidden single");
  await solver.expectDigits(EASY);
  await solver.press("Hint");
  const [row, column, digit] = (await title(solver).textContent()).match(/\d/g).map(Number);
  expect(EASY_SOLUTION[row * 9 + column - 10]).toBe(String(digit));
  await solver.press("Apply");
  await expect(solver.cell(row, column)).toHaveAccessibleName(new RegExp(`${digit}, my digit`));
  await solver.press("Undo");
  await solver.expectDigits(EASY);
  await solver.expectStage("playing");
});

test("after a hint on a linked puzzle, the next digit is mine", async ({ solver }) => {
  await solver.load(EASY);
  await takeHint(solver);
  await solver.cell(1, 1).click();
  await solver.keys("4");
  await expect(solver.cell(1, 1)).toHaveAccessibleName(/4, my digit/);
});

for (const isAutomatic of [false, true]) {
  test(`hints build on what earlier ones ruled out (automatic candidates: ${isAutomatic})`, async ({ solver }) => {
    await solver.load(NEEDS_NETS);
    if (isAutomatic) await solver.press("More", "Fill in candidates");
    const eliminations = [];
    while (eliminations.length < 3) {
      const text = await takeHint(solver);
      if (/ruled out|is not/.test(text)) eliminations.push(await solver.board.innerText());
    }
    expect(new Set(eliminations).size).toBe(3);
  });
}

test("a hint says a mistake first", async ({ solver }) => {
  await solver.load(EASY);
  await solver.keys("9", "h");
  await expect(solver.status).toContainText("mistake");
  await solver.keys("h");
  await expect(solver.cell(1, 1)).toHaveAccessibleName(/at fault/);
});

test("a hint on a broken grid says what is wrong, and locks nothing", async ({ solver, page }) => {
  for (const [grid, words] of [["11", "Two 1s"], ["12", "other clues"], [UNSOLVABLE, "Fix 1"], [EIGHT_SOLUTIONS, "which differ"]]) {
    await solver.paste(padded(grid));
    await solver.press("Hint");
    await expect(page.locator("main")).toContainText(words);
    await solver.expectStage("entering");
  }
});

test("a game without one solution gets sound steps and a way to its diagnosis", async ({ solver, page }) => {
  await solver.load(EIGHT_SOLUTIONS);
  await solver.press("Hint");
  await expect(page.locator(".status")).toContainText(/Where to look.*Several solutions/);
  await solver.load(UNSOLVABLE);
  await solver.press("Steps", /No step from here/, "Check the puzzle");
  await expect(solver.panel).toHaveAccessibleName("Check");
});

test("the steps are rated and listed, and the board follows them", async ({ solver }) => {
  await solver.load(NEEDS_X_WING);
  await solver.press("Steps");
  await expect(solver.panel).toContainText(/Hard: an estimated \d\.\d on the Sudoku Explainer scale\. Hardest technique/);
  await solver.expectDigits(NEEDS_X_WING);
  await solver.button(/X-Wing/).first().click();
  await expect(solver.board.locator(".spot-pattern")).toHaveCount(4);
  await expect(solver.board.locator(".spot-removed")).toHaveCount(3);
  await expect(solver.panel).toContainText("In column 2 and column 8, 3 can only be in row 1 and row 9");

  await solver.panel.getByRole("slider", { name: "Step" }).press("End");
  await expect(title(solver)).toHaveText(/^A run of \d+ singles$/);
  await expect.poll(() => solver.digits()).toMatch(/^\d{81}$/);
  await solver.press("Part forward");
  await expect(solver.board.locator(".highlight-focus")).toHaveCount(1);
  await solver.press("Steps");
  await solver.expectDigits(NEEDS_X_WING);
});

test("a chain has strong and weak arrows, and a net unfolds branch by branch", async ({ solver, page }) => {
  await solver.load(NEEDS_NETS);
  await solver.press("Steps");
  await solver.button(/Alternating inference chain/).first().click();
  for (const kind of ["strong", "weak"]) await expect(page.locator(`.arrows .${kind}`).first()).toHaveAttribute("d", /^M/);
  await solver.button(/Cell forcing chains/).first().click();
  for (const branch of [1, 2, 3]) {
    await solver.press("Part forward");
    await expect(solver.panel).toContainText(new RegExp(`Case ${branch} of \\d: if r\\dc\\d is \\d.*Suppose`));
  }
});

test("long work shows progress and can be cancelled", async ({ solver, page }) => {
  await solver.load(NEEDS_NETS);
  await solver.expectVerdict("unique");
  // Hold the worker at its first report of progress.
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      const send = self.postMessage.bind(self);
      const PROGRESS = 2;
      self.postMessage = (message) => {
        send(message);
        while (message[0][0] === PROGRESS);
      };
    });
  }
  await solver.press("Steps");
  await expect(solver.panel.getByRole("progressbar")).toHaveAttribute("value", /\d+/);
  await solver.press("Cancel", "Steps");
  await expect(solver.panel).toContainText("Extreme: an estimated");
});

test("a new puzzle is the same as the command line's for its seed", async ({ solver, page }) => {
  await page.evaluate(() => (Math.random = () => 42.5e-9));
  await solver.press("Puzzles", "Expert");
  await solver.expectDigits("2....3..5.6.4....1.3..56..4.....2358....7....5296.....3..86..4.6....7.9.1..3....6");
  await expect(solver.status).toContainText("New expert puzzle, seed 42");
  await solver.expectVerdict("unique");
});

test("a hint never stands over a solved board", async ({ solver }) => {
  await solver.load(EASY);
  await solver.press("Hint", "Solve");
  await solver.expectDigits(EASY_SOLUTION);
  await expect(solver.panel).toBeHidden();
  await solver.press("Hint");
  await solver.expectDigits(EASY);
});

test("on a phone a nudge leaves the keypad, and only the step itself takes its place", async ({ solver, page }) => {
  await page.setViewportSize({ width: 375, height: 548 });
  await solver.press("Hint");
  await expect(solver.status).toContainText("Type in a puzzle first");
  await solver.load(EASY);
  await solver.press("Hint", "Hint");
  await expect(solver.status).toContainText("Hidden single");
  await expect(solver.button("1")).toBeInViewport({ ratio: 1 });
  await solver.press("Hint");
  await expect(solver.button("Apply")).toBeInViewport({ ratio: 1 });
  await expect(solver.board).toBeInViewport({ ratio: 1 });
  await solver.keys("Escape");
  await expect(solver.button("1")).toBeVisible();
});
