import { HARD, NEEDS_NETS, NEEDS_X_WING, UNSOLVABLE } from "./support/puzzles.js";
import { SCREENS } from "./support/screens.js";
import { expect, test } from "./support/solver-page.js";

/** It has chains with and without almost locked sets, and forcing chains. */
const VARIED = "39..5....21..4......41...6...187.....3.....4.....125...7...14......6..93....8..27";
const title = (solver) => solver.panel.getByRole("heading", { level: 3 }).first();
const entry = (solver, name) => solver.panel.getByRole("group", { name: "All steps" }).getByRole("button", { name }).first();

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

for (const [screen, viewport] of Object.entries(SCREENS)) {
  test.describe(`on a ${screen}`, () => {
    test.use({ viewport });

    test("the steps start from my position, or from the clues", async ({ solver }) => {
      await solver.load(HARD);
      await solver.press("7", "Steps", "Step forward", "Part forward");
      await expect(solver.cell(1, 1)).toHaveAccessibleName(/7, my digit/);
      await solver.press("Step back", "From the clues", "Step forward", "Part forward");
      await expect(solver.cell(1, 1)).toHaveAccessibleName(/empty/);
    });

    test("the steps keep their place, and the game can go on from one", async ({ solver }) => {
      await solver.load(NEEDS_X_WING);
      await solver.press("Steps");
      await entry(solver, /X-Wing/).click();
      const heading = await title(solver).textContent();
      expect(heading).toMatch(/^\d+ of \d+\. X-Wing/);
      await solver.press("Close", "Note", "4", "Steps", /^Back to step/);
      await expect(title(solver)).toHaveText(heading);
      const [shown, left] = [await solver.digits(), await solver.board.locator("[data-note]:not(.spot-removed)").count()];
      await solver.press("Continue from here");
      await expect(solver.panel).toBeHidden();
      await solver.expectDigits(shown);
      await expect(solver.board.locator("[data-note]")).toHaveCount(left);
      await solver.press("Undo");
      await solver.expectDigits(NEEDS_X_WING);
      await expect(solver.board.locator("[data-note]")).toHaveText(["4"]);
    });

    test("an expert fills the singles, and sees every step by technique", async ({ solver }) => {
      await solver.load(NEEDS_X_WING);
      await solver.press("Steps", "Available now");
      const techniques = solver.panel.getByRole("heading", { level: 4 });
      await expect(techniques.first()).toHaveText(/^Hidden single \(\d+\)$/);
      await solver.press("Fill all singles");
      await expect(techniques.filter({ hasText: "X-Wing" })).not.toHaveCount(0);
      await expect(techniques.filter({ hasText: "single" })).toHaveCount(0);
    });

    test("a chain reads link by link, and copies in Eureka notation", async ({ solver, page }) => {
      await solver.load(VARIED);
      await solver.press("Steps");
      await entry(solver, /ALS chain/).click();
      const links = await page.locator(".arrows .strong").count();
      await solver.press("Copy in Eureka notation");
      await expect(solver.button("Copied")).toBeVisible();
      const notation = await page.evaluate(() => navigator.clipboard.readText());
      expect(notation).toMatch(/^\(\d.* => r\dc\d(<>|=)\d/);
      expect(notation.split(" => ")[0].match(/=/g)).toHaveLength(links);
      for (let link = 1; link <= links; link += 1) {
        await solver.press("Part forward");
        await expect(solver.panel).toContainText(`Link ${link} of ${links}`);
        await expect(solver.panel.locator(".step .stack > p").first()).toBeInViewport();
        await expect(page.locator(".arrows .strong")).toHaveCount(1);
        await expect(solver.board.locator(".spot-removed")).toHaveCount(0);
      }
      await solver.press("Part forward");
      await expect(solver.board.locator(".spot-removed, .highlight-focus")).not.toHaveCount(0);
    });

    test("a single that rests on an elimination is drawn with its candidates", async ({ solver }) => {
      await solver.load("...........2...6..61..4..288..2.4..5...9.7....7.358.9..4.189.3..2.....5...1.2.4..");
      await solver.press("Steps");
      const isDrawn = async () => (await solver.panel.textContent()).includes("Already ruled out");
      while (!(await isDrawn())) {
        await solver.press("Step forward");
        if (await solver.button("Part forward").isVisible()) await solver.press("Part forward");
      }
      await expect(solver.board.locator(".spot-removed")).not.toHaveCount(0);
      await expect(solver.board.locator(".highlight-focus .spot-on")).toHaveCount(1);
    });
  });
}

test("the steps of a game with no solution lead to its diagnosis", async ({ solver }) => {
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
  await expect(solver.board.locator(".spot-removed")).not.toHaveCount(0);
  await expect(solver.panel).toContainText("In column 2 and column 8, 3 can only be in row 1 and row 9");

  await solver.panel.getByRole("slider", { name: "Step" }).press("End");
  await expect(title(solver)).toHaveText(/A run of \d+ singles$/);
  await expect.poll(() => solver.digits()).toMatch(/^\d{81}$/);
  await solver.press("Part forward");
  await expect(solver.board.locator(".highlight-focus")).toHaveCount(1);
  await solver.press("Steps");
  await solver.expectDigits(NEEDS_X_WING);
});

test("a chain has strong and weak arrows, and a net unfolds link by link", async ({ solver, page }) => {
  await solver.load(NEEDS_NETS);
  await solver.press("Steps");
  await solver.button(/Alternating inference chain/).first().click();
  for (const kind of ["strong", "weak"]) await expect(page.locator(`.arrows .${kind}`).first()).toHaveAttribute("d", /^M/);
  await solver.button(/Cell forcing chains/).first().click();
  for (const branch of [1, 2, 3]) {
    await solver.press("Part forward");
    await expect(solver.panel).toContainText(new RegExp(`Case ${branch} of \\d, link 1 of \\d+Suppose`));
    const links = Number((await solver.panel.textContent()).match(/link 1 of (\d+)/)[1]);
    await expect(solver.board.locator(".spot-on")).toHaveCount(1);
    await solver.press(...Array(links).fill("Part forward"));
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
  await expect(solver.status).toContainText("New expert puzzle.");
  await solver.expectVerdict("unique");
  await solver.press("Puzzles");
  await page.getByText("The seed of the last new puzzle").click();
  await expect(page.getByText("sudoku generate --level expert --seed 42")).toBeVisible();
});
