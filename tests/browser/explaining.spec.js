import { expectSoundCard, readStep } from "./support/cards.js";
import { HARD, NEEDS_NETS, NEEDS_X_WING, UNSOLVABLE } from "./support/puzzles.js";
import { SCREENS } from "./support/screens.js";
import { expect, test } from "./support/solver-page.js";

/** It has chains with and without almost locked sets. */
const VARIED = "39..5....21..4......41...6...187.....3.....4.....125...7...14......6..93....8..27";
const entry = (solver, name) => solver.panel.getByRole("group", { name: "All steps" }).getByRole("button", { name }).first();

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

for (const [screen, viewport] of Object.entries(SCREENS)) {
  test.describe(`on a ${screen}`, () => {
    test.use({ viewport });

    test("the steps open on a step, from my position or from the clues", async ({ solver }) => {
      await solver.load(HARD);
      await solver.press("7", "Steps");
      await expectSoundCard(solver);
      await expect(solver.cell(1, 1)).toHaveAccessibleName(/7, my digit/);
      await solver.press("From the clues");
      await expectSoundCard(solver);
      await expect(solver.cell(1, 1)).toHaveAccessibleName(/empty/);
    });

    test("the steps keep their place through a note and a reload", async ({ solver }) => {
      await solver.load(NEEDS_X_WING);
      await solver.press("Steps");
      await entry(solver, /X-Wing/).click();
      await solver.press("Next", "Next");
      await expect(solver.hint).toContainText("form a rectangle");
      await solver.press("Close", "Note", "4", "Steps");
      await expect(solver.hint).toContainText("form a rectangle");
      await solver.reload();
      await expect(solver.hint).toContainText("form a rectangle");
      await solver.press("Close");
      await solver.reload();
      await expect(solver.panel).toBeHidden();
    });

    test("the game can go on from before a step or from after it", async ({ solver }) => {
      await solver.load(NEEDS_X_WING);
      const left = [];
      for (const name of ["Try it myself", "Continue from here"]) {
        await solver.press("Steps");
        await entry(solver, /X-Wing/).click();
        await expect(solver.hint).toContainText("fits only");
        const shown = await solver.digits();
        await solver.press(name);
        await expect(solver.panel).toBeHidden();
        await solver.expectDigits(shown);
        left.push(await solver.board.locator("[data-note]").count());
        await solver.press("Undo");
        await solver.expectDigits(NEEDS_X_WING);
      }
      expect(left[0] - left[1]).toBe(3);
    });

    test("what is available starts with a few singles, and the rest is folded by technique", async ({ solver }) => {
      await solver.load(NEEDS_X_WING);
      await solver.press("Steps", "Available now");
      const [steps, folds] = [solver.panel.locator(".entry:not(.fold)"), solver.panel.locator(".fold")];
      await expect(steps).toHaveText(Array(4).fill(/single/));
      await folds.last().click();
      await expect(steps).not.toHaveCount(4);
      await solver.press("Fill all singles");
      await expect(folds.filter({ hasText: "X-Wing" })).not.toHaveCount(0);
      await expect(solver.panel.locator(".entry", { hasText: "single" })).toHaveCount(0);
    });

    test("chains and nets read link by link, and a chain copies in Eureka notation", async ({ solver, page }) => {
      await solver.press("7", "Steps");
      for (const [puzzle, technique] of [[NEEDS_NETS, /forcing chains/], [VARIED, /ALS chain/]]) {
        await solver.press("Close");
        await solver.load(puzzle);
        await solver.press("Steps");
        await entry(solver, technique).click();
        expect((await readStep(solver)).filter((words) => /If .*, then/.test(words)).length).toBeGreaterThan(2);
      }
      await solver.press("Back");
      await expect(page.locator(".lines .then")).toHaveAttribute("d", /^M/);
      await solver.press("Copy in Eureka notation");
      await expect(solver.button("Copied")).toBeVisible();
      expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^\(\d.* => r\dc\d(<>|=)\d/);
    });
  });
}

test("the steps of a game with no solution lead to its diagnosis", async ({ solver }) => {
  await solver.load(UNSOLVABLE);
  await solver.press("Steps");
  await expect(solver.panel).toContainText("This puzzle has no solution.");
  await solver.panel.getByRole("slider", { name: "Step" }).press("End");
  await solver.press("Check the puzzle");
  await expect(solver.panel).toHaveAccessibleName("Check");
});

test("the steps are rated and listed, and the board follows them", async ({ solver }) => {
  await solver.load(NEEDS_X_WING);
  await solver.press("Steps");
  await expect(solver.panel).toContainText(/Hard: an estimated \d\.\d on the Sudoku Explainer scale\. Hardest technique/);
  await solver.expectDigits(NEEDS_X_WING);
  await solver.button(/X-Wing/).first().click();
  await solver.press("Skip to result");
  await expect(solver.board.locator(".highlight-involved")).toHaveCount(4);
  await expect(solver.hint).toContainText("So E, F and G cannot be 3. This is called an X-Wing.");

  await solver.panel.getByRole("slider", { name: "Step" }).press("End");
  await expect(solver.board.locator(".highlight-focus")).toHaveCount(1);
  await expect.poll(async () => (await solver.digits()).split(".").length).toBe(2);
  await solver.press("Steps");
  await solver.expectDigits(NEEDS_X_WING);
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
  await expect(solver.status).toContainText("New expert puzzle.");
  await solver.expectVerdict("unique");
  await solver.press("Puzzles");
  await page.getByText("The seed of the last new puzzle").click();
  await expect(page.getByText("sudoku generate --level expert --seed 42")).toBeVisible();
});
