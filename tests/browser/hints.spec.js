import { readStep } from "./support/cards.js";
import { EASY, EASY_SOLUTION, NEEDS_NETS } from "./support/puzzles.js";
import { SCREENS } from "./support/screens.js";
import { expect, test } from "./support/solver-page.js";

/** Many of its digits rest on the same few eliminations. */
const NEEDS_MEMORY = "...........1.3.9...7.6.9.2...2...8..6...7...3.3.2.5.6.4.3...1.7.2.....9....1.8...";
const notes = (solver) => solver.board.locator("[data-note]");

/** Opens a position whose next digit takes several steps. */
async function getStuck(solver) {
  await solver.load(NEEDS_NETS);
  await solver.press("Steps", "Fill all singles");
  await expect(solver.status).toContainText("Filled in");
  await solver.press("Close");
}

/** The digits that the open card crosses out, each as "cell:digit". */
const crossedOut = (solver) =>
  solver.cells.evaluateAll((cells) => cells.flatMap((cell, index) => [...cell.querySelectorAll(".spot-removed")].map((note) => `${index}:${note.textContent}`)));

for (const [screen, viewport] of Object.entries(SCREENS)) {
  test.describe(`on a ${screen}`, () => {
    test.use({ viewport });

    test("a hint points, gives its reason with blocking lines, names itself last, and places the digit", async ({ solver, page }) => {
      await solver.paste(EASY);
      const board = await solver.board.boundingBox();
      expect(await solver.goOnWithHint()).toMatch(/^Look at the .* boxWhere can an? \d go there\?/);
      await expect(solver.board.locator(".highlight-area")).toHaveCount(9);
      await solver.expectStage("playing");
      await solver.goOnWithHint();
      await expect(page.locator(".lines .block")).toHaveAttribute("d", /^M/);
      const [reason, result] = await readStep(solver);
      expect(reason).toMatch(/the circled \ds? blocks? the crossed cells?\.$/);
      expect(result).toMatch(/So A is \d\. This is called a hidden single\.$/);
      await solver.expectDigits(EASY);
      expect(await solver.board.boundingBox()).toEqual(board);

      await solver.press("Back");
      await expect(solver.hint).toHaveText(reason);
      await expect(solver.button("Back")).toBeDisabled();
      await solver.button("Next").dblclick();
      await expect(solver.hint).toHaveText(result);
      await solver.press("Place it");
      await expect(solver.status).toContainText("Placed");
      const [digit, row, column] = (await solver.status.locator(".detail").textContent()).match(/\d/g).map(Number);
      expect(EASY_SOLUTION[row * 9 + column - 10]).toBe(String(digit));
      await expect(solver.cell(row, column)).toHaveAccessibleName(new RegExp(`${digit}, my digit`));
      await solver.press("Undo");
      await solver.expectDigits(EASY);
    });

    test("a long hint goes on where it was after a slip and Undo, and after a reload from its next step", async ({ solver }) => {
      await getStuck(solver);
      await solver.press("Hint", "Hint");
      const first = await readStep(solver);
      await solver.press("Next");
      await expect(solver.status).toContainText("step 2 of");
      const second = await solver.hint.textContent();
      await solver.press("Close");
      await solver.cells.nth((await solver.digits()).indexOf(".")).click();
      await solver.press("5", "Undo", "Hint");
      await expect(solver.hint).toHaveText(second);

      await solver.reload();
      await solver.press("Hint", "Hint");
      expect(await readStep(solver)).not.toEqual(first);
      await solver.press("Close", "Undo", "Hint", "Hint");
      expect(await readStep(solver)).toEqual(first);
    });

    test("the last card leads to its lesson, and back", async ({ solver, page }) => {
      await solver.load(EASY);
      await solver.press("Hint", "Hint", "Skip to result");
      const result = await solver.hint.textContent();
      await solver.press("Learn it");
      await expect(solver.panel.getByRole("heading", { level: 3 })).toHaveText("Hidden single");
      await solver.press("Back to the hint");
      await expect(solver.hint).toHaveText(result);
      await solver.press("Learn it", "See an example");
      await page.goBack();
      await expect(solver.panel).toHaveAccessibleName("Lesson");
      await page.goBack();
      await expect(solver.hint).toHaveText(result);
    });

    test("a hint can be followed by keyboard and screen reader", async ({ solver }) => {
      await solver.load(EASY);
      await solver.button("Hint").press("Enter");
      await expect(solver.status).toContainText("Look at");
      await solver.keys("Enter");
      await expect(solver.button("Next")).toBeFocused();
      await expect(solver.button("Next")).toHaveAccessibleDescription(/needs an? \d/);
      await solver.keys("h");
      await expect(solver.panel.locator("[aria-live]")).toContainText(/Cell A is at row \d, column \d/);
      await expect(solver.board.getByRole("gridcell", { name: /cell A/ })).toHaveCount(1);
      await solver.keys("Enter");
      await expect(solver.status).toContainText("Placed");
      await expect(solver.cell(1, 1)).toBeFocused();
    });
  });
}

test("a hint writes no notes, crosses out the note that it rules out, and only mentions what the notes show", async ({ solver }) => {
  await getStuck(solver);
  await solver.press("Hint", "Hint", "Skip to result");
  const removed = (await crossedOut(solver)).map((note) => note.split(":"));
  await solver.press("Close");
  await expect(notes(solver)).toHaveCount(0);
  await solver.cells.nth(Number(removed[0][0])).click();
  await solver.press("Note", removed[0][1]);
  await expect(solver.cells.nth(Number(removed[0][0]))).toHaveAccessibleName(new RegExp(`notes crossed-out ${removed[0][1]}`));

  await solver.press("Undo", "Undo", "Note");
  for (const index of new Set(removed.map(([index]) => index))) {
    await solver.cells.nth(Number(index)).click();
    await solver.keys(...[..."123456789"].filter((digit) => !removed.some((note) => note[0] === index && note[1] === digit)));
  }
  await solver.press("Hint", "Hint");
  await expect(solver.hint).toContainText("As your notes already show");
});

test("in a game that is played by hints alone, no elimination is told twice", async ({ solver, page }) => {
  test.setTimeout(180_000);
  await solver.load(NEEDS_MEMORY);
  const told = [];
  while ((await solver.digits()).includes(".")) {
    for (let words; (words = await solver.goOnWithHint()); ) {
      if (/So .* cannot be/.test(words)) told.push(...(await crossedOut(solver)));
    }
    if (told.length > 0 && (await solver.digits()).split(".").length % 10 === 0) await page.reload().then(() => solver.board.waitFor());
  }
  expect(told.length).toBeGreaterThan(3);
  expect(told).toEqual([...new Set(told)]);
  await expect(solver.status).toContainText("Well done!");
});
