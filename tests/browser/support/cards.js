// Checks what must hold of any card of a step, wherever it is shown.

import { expect } from "@playwright/test";

/** Every letter in the words is on the board and no other is, and the words are in view with the button that goes on. */
export async function expectSoundCard(solver) {
  const { page, hint } = solver;
  await expect(hint).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".next")).toBeInViewport({ ratio: 1 });
  const said = new Set((await hint.textContent()).replace(/This is called.*/, "").match(/\b[A-Z]\b/g));
  const drawn = await page.locator(".letter").filter({ visible: true }).allTextContents();
  expect(drawn.sort()).toEqual([...said].sort());
}

/** Goes through the open step's cards, checks each, and returns their words. */
export async function readStep(solver) {
  const counter = solver.page.locator(".counter");
  await expect(counter).toHaveText(/^Card 1 of/);
  const [words, count] = [[], Number((await counter.textContent()).split(" ").at(-1))];
  for (let card = 1; card <= count; card += 1) {
    if (card > 1) await solver.press("Next");
    await expect(counter).toHaveText(`Card ${card} of ${count}`);
    await expectSoundCard(solver);
    words.push(await solver.hint.textContent());
  }
  return words;
}
