import { readStep } from "./support/cards.js";
import { HARD } from "./support/puzzles.js";
import { SCREENS } from "./support/screens.js";
import { expect, test } from "./support/solver-page.js";

const practiceCells = (page) => page.getByRole("grid", { name: "Practice board" }).getByRole("gridcell");
const words = (solver) => solver.panel.locator(".card-words");

/** Asks for help until the result is told, and returns each digit that it marks as [cell, digit]. */
async function answerFromHelp(solver) {
  await expect(words(solver)).toContainText("Look for");
  while (!/\bSo [A-Z]/.test(await words(solver).textContent())) {
    const before = await words(solver).textContent();
    await solver.press("Help me");
    await expect(words(solver)).not.toHaveText(before);
  }
  return practiceCells(solver.page).evaluateAll((cells) =>
    cells.flatMap((cell, index) => [...cell.querySelectorAll(".spot-removed, .spot-placed")].map((note) => [index, note.textContent])),
  );
}

for (const [screen, viewport] of Object.entries(SCREENS)) {
  test.describe(`on a ${screen}`, () => {
    test.use({ viewport });

    test("every lesson has a definition, and an example that ends in its technique", async ({ solver, page }) => {
      test.setTimeout(180_000);
      await solver.press("Learn");
      await expect(solver.panel.getByRole("button").nth(1)).toHaveText("How it solves");
      const lessons = page.locator(".lessons button");
      await expect(lessons).toHaveCount(34);
      for (const name of await lessons.allTextContents()) {
        await solver.press(name);
        await expect(solver.panel).toContainText("Look for it");
        await solver.press("See an example");
        expect((await readStep(solver)).at(-1)).toMatch(new RegExp(`This is called (an? |the )?${name}\\.$`, "i"));
        await solver.press("Learn");
      }
      await solver.press("Rarer techniques", "Sue de Coq");
      await expect(solver.panel).toContainText("Where a line crosses a box");
      await expect(solver.button("Practise")).toHaveCount(0);
    });

    test("practice says why a mark is wrong, is remembered, and leaves the game alone", async ({ solver, page }) => {
      await solver.load(HARD);
      await solver.press("7", "Learn", "X-Wing", "Practise");
      const answer = await answerFromHelp(solver);
      const cells = practiceCells(page);
      await cells.and(page.locator(".highlight-involved")).first().click();
      await solver.press(answer[0][1]);
      await expect(words(solver)).toContainText("is part of the pattern, so it stays");
      await expect(words(solver)).toBeInViewport({ ratio: 1 });
      await expect(solver.button("9")).toBeInViewport({ ratio: 1 });
      await solver.keys("Control+z", "Control+Enter", "Delete", "h");
      for (const [index, digit] of answer) {
        await cells.nth(index).click();
        await solver.press(digit);
      }
      await expect(words(solver)).toContainText("Well done!");

      const position = await cells.allTextContents();
      await solver.press("Another");
      await expect(words(solver)).toContainText("Look for an X-Wing");
      expect(await cells.allTextContents()).not.toEqual(position);
      await solver.press("Close");
      await solver.expectDigits(`7${HARD.slice(1)}`);
      await solver.press("Undo");
      await solver.expectDigits(HARD);

      const tab = await solver.newTab();
      await tab.press("Learn");
      await expect(tab.panel.getByRole("button", { name: /practised/ })).toHaveText(["X-Wing✓"]);
    });

    test("a single is practised by keyboard and screen reader", async ({ solver, page }) => {
      await solver.press("Learn", "Hidden single");
      await solver.button("Practise").press("Enter");
      const cells = practiceCells(page);
      await expect(cells.first()).toBeFocused();
      const [[index, digit]] = await answerFromHelp(solver);
      await expect(solver.panel.locator("[aria-live]")).toContainText(`Cell A is at row ${Math.floor(index / 9) + 1}, column ${(index % 9) + 1}.`);
      await solver.keys(...Array(Math.floor(index / 9)).fill("ArrowDown"), ...Array(index % 9).fill("ArrowRight"));
      await expect(cells.nth(index)).toBeFocused();
      await solver.keys(digit);
      await expect(words(solver)).toContainText("Well done!");
      await expect(cells.nth(index)).toHaveAttribute("data-digit", digit);
      await solver.keys("Escape");
      await expect(solver.status).toHaveAttribute("data-verdict", "empty");
    });
  });
}

test("a puzzle that is pasted during practice is seen to open", async ({ solver }) => {
  await solver.press("Learn", "Pointing", "Practise");
  await solver.transfer("paste", HARD);
  await expect(solver.panel).toBeHidden();
  await solver.expectDigits(HARD);
});
