// The browser's Back button closes a panel before it leaves the site.

import { EASY, HARD, padded } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";

const goBack = (page) => page.evaluate(() => void setTimeout(() => history.back(), 50));

test("Back closes the open panel, and then leaves", async ({ solver, page }) => {
  await solver.press("1", "Puzzles", "Learn");
  await goBack(page);
  await expect(solver.panel).toBeHidden();
  await solver.expectDigits(padded("1"));
  await goBack(page);
  await expect(page).toHaveURL("about:blank");
});

test("after a panel was closed by hand, one Back leaves", async ({ solver, page }) => {
  await solver.press("Puzzles", "Close", "Learn", "Close");
  await goBack(page);
  await expect(page).toHaveURL("about:blank");
});

test("a link that is followed under a panel leaves Back its job", async ({ solver, page }) => {
  await solver.load(EASY);
  await solver.press("Steps");
  await solver.load(HARD);
  await goBack(page);
  await expect(solver.panel).toBeHidden();
  await solver.expectDigits(HARD);
});

test("with no storage, what was typed under a panel outlives Back and a reload", async ({ unopened: solver, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await solver.open();
  await solver.press("1", "Learn", "2");
  await goBack(page);
  await expect(solver.panel).toBeHidden();
  await solver.reload();
  await solver.expectDigits(padded("12"));
});
