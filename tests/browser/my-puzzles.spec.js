import { EASY, HARD, NEEDS_NETS, padded } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";

const listed = (solver) => solver.myPuzzles.evaluateAll((buttons) => buttons.map((button) => button.dataset.puzzle));

async function playBoth(solver) {
  await solver.load(HARD);
  await solver.keys("5", "7");
  await solver.load(EASY);
  await solver.keys("4");
}

test("more than ten puzzles are kept, and so is a link before any move", async ({ solver, page }) => {
  const starts = Array.from({ length: 12 }, (_, index) => `${".".repeat(index)}1`);
  for (const start of starts) {
    await solver.press("Clear");
    await page.keyboard.type(start);
  }
  const tab = await solver.newTab(`#p=${HARD}`);
  await tab.press("Puzzles", "Show more");
  await expect.poll(() => listed(tab)).toEqual([HARD, ...starts.map(padded).reverse()]);
});

test("an entry shows a thumbnail, the level, how far and when, and opens with its own history", async ({ solver }) => {
  await playBoth(solver);
  await solver.press("Puzzles");
  await expect(solver.myPuzzles).toHaveText([/Easy · on the board.*1 of 45 filled · /, /Medium.*1 of 53 filled · (just now|\d+ minutes? ago)/]);
  await expect(solver.myPuzzles.last().locator("svg")).toBeVisible();
  await solver.myPuzzles.last().click();
  await solver.expectDigits(`7${HARD.slice(1)}`);
  await solver.press("Undo");
  await solver.expectDigits(`5${HARD.slice(1)}`);
  await solver.press("Undo", "Undo");
  await solver.expectDigits(`4${EASY.slice(1)}`);
});

test("a link that was played before says where that game is", async ({ solver }) => {
  await playBoth(solver);
  await solver.load(HARD);
  await expect(solver.status).toContainText("Your earlier game of it is in My puzzles");
});

test("deleting can be undone", async ({ solver }) => {
  await playBoth(solver);
  await solver.press("Puzzles");
  for (const undo of ["Undo delete", "Undo"]) {
    await solver.button("Delete").last().click();
    await expect.poll(() => listed(solver)).toEqual([EASY]);
    await solver.press(undo);
    await expect.poll(() => listed(solver)).toEqual([EASY, HARD]);
  }
  await solver.button("Delete").last().click();
  await solver.reload();
  await solver.press("Puzzles");
  await expect.poll(() => listed(solver)).toEqual([EASY]);
});

test("browsing a collection saves nothing, and one Undo brings back the game", async ({ solver }) => {
  await playBoth(solver);
  await solver.transfer("paste", `${NEEDS_NETS}\n${HARD}\n`.repeat(150));
  const slider = solver.panel.getByRole("slider");
  await slider.focus();
  await slider.evaluate((input) => {
    for (let position = 0; position < 300; position++) {
      input.value = position;
      input.dispatchEvent(new Event("input", { bubbles: true }));
    }
  });
  await solver.expectDigits(HARD);
  await solver.press("Undo");
  await solver.expectDigits(`4${EASY.slice(1)}`);
  await solver.press("Puzzles");
  await expect.poll(() => listed(solver)).toEqual([EASY, HARD]);
});

test("all of it downloads as one file, and opens again whole", async ({ solver, page }) => {
  await playBoth(solver);
  await solver.press("Puzzles");
  const { name, text } = await solver.download("Download all");
  await page.evaluate(() => localStorage.clear());
  const tab = await solver.newTab();
  await tab.transfer("drop", text, name);
  await expect(tab.status).toContainText("Added 2 puzzles");
  await tab.myPuzzles.last().click();
  await tab.press("Undo");
  await tab.expectDigits(`5${HARD.slice(1)}`);
});

test("a new puzzle and a pasted one are kept before any move, and an example is not", async ({ solver }) => {
  await solver.press("Try an example");
  await solver.paste(HARD);
  await solver.press("Puzzles");
  await solver.panel.getByRole("button", { name: "Easy", exact: true }).click();
  await expect.poll(() => solver.digits()).not.toBe(HARD);
  const tab = await solver.newTab();
  await tab.press("Puzzles");
  await expect.poll(() => listed(tab)).toEqual([await solver.digits(), HARD]);
});

test("a backup that is cut short says so, and opened again adds nothing twice", async ({ solver, page }) => {
  await playBoth(solver);
  await solver.press("Puzzles");
  const { name, text } = await solver.download("Download all");
  await page.evaluate(() => localStorage.clear());
  const tab = await solver.newTab();
  await tab.transfer("drop", text.slice(0, text.lastIndexOf("sudoku-solver") + 80), name);
  await expect(tab.status).toContainText(/cut short.*Added 1 puzzle/);
  await tab.transfer("drop", text, name);
  await expect(tab.status).toContainText("Added 1 puzzle to My puzzles. Already here: 1.");
  await expect.poll(() => listed(tab)).toEqual([EASY, HARD]);
});

test("My puzzles comes first once there are any, and worksheets are beside New", async ({ solver }) => {
  const headings = solver.panel.getByRole("heading", { level: 3 });
  await solver.press("Puzzles");
  await expect(headings).toHaveText(["New", "Open", "My puzzles"]);
  await solver.press("Close", "1", "Puzzles");
  await expect(headings).toHaveText(["My puzzles", "New", "Open"]);
  await solver.press("Worksheets…");
  await expect(solver.panel).toHaveAccessibleName("Worksheets");
});
