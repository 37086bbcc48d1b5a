import { EASY, EASY_SOLUTION, EIGHT_SOLUTIONS, HARD, HARD_SOLUTION, UNSOLVABLE, padded } from "./support/puzzles.js";
import { SCREENS } from "./support/screens.js";
import { expect, test } from "./support/solver-page.js";

const FOUR_SOLUTIONS = "....45.....1.9..2..7...14.67..1..28.1...5...7.3...4..15.24...3..6..7.5.....52....";
const notes = (solver) => solver.board.locator("[data-note]");
const filled = async (solver) => (await solver.digits()).replaceAll(".", "").length;

async function enter(solver, entries) {
  for (const [row, column, ...digits] of entries) {
    await solver.cell(row, column).click();
    await solver.press(...digits.map(String));
  }
}

for (const [screen, viewport] of Object.entries(SCREENS)) {
  test.describe(`on a ${screen}`, () => {
    test.use({ viewport });

    test("notes are no mistake, and change no hint", async ({ solver }) => {
      await solver.load(HARD);
      const bare = await solver.takeHint();
      await solver.press("Undo");
      await solver.press("Note");
      await enter(solver, [[1, 1, 9], [2, 3, 9], [1, 5, 5]]);
      expect(await solver.takeHint()).toEqual(bare);
      await expect(notes(solver)).toHaveCount(3);
    });

    test("notes that are declared to be candidates can be wrong, without giving the digit away", async ({ solver }) => {
      await solver.load(HARD);
      await solver.press("Note", "5", "8", "9", "More", "Make my notes the candidates", "Close", "Hint");
      await expect(solver.status).toContainText("struck out a candidate that is right");
      await solver.press("Hint");
      await expect(solver.status).toContainText("Look again at the candidates in box 1.");
      await solver.press("Go back");
      await expect(notes(solver)).toHaveCount(3);
    });

    test("a cell with every candidate struck out is a mistake", async ({ solver }) => {
      await solver.load(HARD);
      await solver.press("More", "Fill in candidates", "Close", "Note", "5", "7", "8", "9", "Steps", "Check");
      await expect(solver.panel).toContainText("Look again at row 1, column 1.");
      await solver.press("Go back", "Undo my later moves too");
      await expect(solver.cell(1, 1)).toHaveAccessibleName(/notes 7, 8 and 9/);
    });

    test("a mistake is shown without its answer, and going back is one undo step", async ({ solver }) => {
      await solver.load(HARD);
      await enter(solver, [[1, 9, 9], [1, 1, 5], [1, 5, 4]]);
      const mistaken = await solver.digits();
      await solver.press("Hint");
      await expect(solver.status).toContainText("You have 1 wrong digit.");
      await expect(solver.board.locator(".highlight-fault")).toHaveCount(0);
      await solver.press("Hint", "Hint");
      await expect(solver.cell(1, 1)).toHaveAccessibleName(/5, my digit, at fault/);
      await expect(solver.status).not.toContainText("7");
      await solver.press("Go back", "Undo my later moves too");
      await solver.expectDigits(`${HARD.slice(0, 8)}9${HARD.slice(9)}`);
      await solver.press("Undo");
      await solver.expectDigits(mistaken);
    });

    test("notes stay in view beside a mistake, and taking it out keeps the right moves after it", async ({ solver }) => {
      await solver.load(HARD);
      await enter(solver, [[1, 1, 5], [1, 5, 4], [9, 1, "Note", 9]]);
      await solver.press("Hint", "Hint");
      await expect(solver.cell(1, 1)).toHaveAccessibleName(/at fault/);
      await expect(notes(solver)).toHaveCount(1);
      await solver.button("Go back").press("Enter");
      await expect(solver.panel.locator(":focus")).toHaveCount(1);
      await expect(solver.cell(1, 1)).toHaveAccessibleName(/at fault/);
      await solver.press("Take out only what is wrong");
      await solver.expectDigits(`${HARD.slice(0, 4)}4${HARD.slice(5)}`);
      await expect(notes(solver)).toHaveCount(1);
    });

    test("a mistake that came with the position is taken out alone", async ({ solver }) => {
      await solver.transfer("paste", `+5${HARD.slice(1, 8)}+9${HARD.slice(9)}`);
      await solver.expectStage("playing");
      await solver.press("Steps", "Go back");
      await solver.expectDigits(`${HARD.slice(0, 8)}9${HARD.slice(9)}`);
    });

    test("Check gives one verdict", async ({ solver }) => {
      await solver.load(HARD);
      await solver.press("5", "Steps", "Check");
      await expect(solver.panel.getByRole("heading", { level: 3 })).toHaveText(["1 wrong digit"]);
      await expect(solver.panel).not.toContainText("Nothing is wrong");
      await solver.press("Reveal this cell");
      await expect(solver.panel.getByRole("heading", { level: 3 })).toHaveText(["No mistakes so far"]);
    });

    test("digits that no one solution has together are a mistake", async ({ solver }) => {
      await solver.load(FOUR_SOLUTIONS);
      await enter(solver, [[6, 3, 6], [6, 7, 9], [9, 8, 4]]);
      await solver.press("Steps", "Check");
      await expect(solver.panel).toContainText("they cannot both be right");
    });
  });
}

test("hints alone finish a game", async ({ solver }) => {
  test.slow();
  await solver.transfer("paste", HARD.slice(0, 63) + [...HARD_SOLUTION.slice(63)].map((digit, at) => (HARD[63 + at] === "." ? `+${digit}` : digit)).join(""));
  await solver.expectStage("playing");
  await solver.expectVerdict("unique");
  while ((await filled(solver)) < 81) await solver.takeHint();
  await solver.expectDigits(HARD_SOLUTION);
  await solver.press("Hint");
  await expect(solver.status).toContainText("Well done!");
});

test("a hint on a broken grid says what is wrong, and locks nothing", async ({ solver, page }) => {
  await solver.keys("h");
  await expect(solver.status).toContainText("Type in a puzzle first");
  for (const [grid, words] of [["11", "Two 1s"], ["12", "other clues"], [UNSOLVABLE, "Does your puzzle have"], [EIGHT_SOLUTIONS, "which differ"]]) {
    await solver.paste(padded(grid));
    await solver.press("Hint");
    await expect(page.locator("main")).toContainText(words);
    await solver.expectStage("entering");
  }
});

test("a hint does not hide that there are several solutions", async ({ solver, page }) => {
  await solver.load(EIGHT_SOLUTIONS);
  await solver.press("Hint");
  await expect(page.locator(".status")).toContainText(/Look at.*Several solutions/);
});

test("a hint never stands over a solved board", async ({ solver }) => {
  await solver.load(EASY);
  await solver.press("Hint", "Hint", "Solve");
  await solver.expectDigits(EASY_SOLUTION);
  await expect(solver.panel).toBeHidden();
  await solver.press("Hint");
  await solver.expectDigits(EASY);
});
