import { EASY, EMPTY, HARD, HARD_SOLUTION, padded } from "./support/puzzles.js";
import { SolverPage, expect, test } from "./support/solver-page.js";

test("the board and its history survive a reload", async ({ solver, page }) => {
  await solver.load(HARD);
  await solver.press("Solve");
  await solver.expectDigits(HARD_SOLUTION);
  await solver.press("Clear", "Undo");
  await page.reload();
  await solver.expectDigits(HARD_SOLUTION);
  await solver.press("Redo");
  await solver.expectDigits(EMPTY);
  await solver.press("Undo", "Undo");
  await solver.expectDigits(HARD);
});

for (const [stored, message] of [["{broken", "could not be read"], ["sudoku-solver 2 later", "newer version"]]) {
  test(`stored “${stored}” is kept aside, and the page works on`, async ({ solver, page }) => {
    await solver.type("1");
    await page.evaluate((stored) => Object.keys(localStorage).forEach((key) => (localStorage[key] = stored)), stored);
    await page.reload();
    await expect(solver.status).toContainText(message);
    await solver.type("45");
    await page.reload();
    await solver.expectDigits(padded("45"));
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(stored);
  });
}

const failures = {
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};
for (const [name, failure] of Object.entries(failures)) {
  test(`${name} storage is reported, and the address keeps the board`, async ({ unopened: solver, page }) => {
    await page.addInitScript(failure);
    await solver.open();
    await solver.type("1");
    await expect(solver.status).toContainText("not saved");
    await solver.keys("2");
    await page.reload();
    await solver.expectDigits(padded("12"));
  });
}

test("a second tab does not destroy the first one's work", async ({ solver, page, context, site }) => {
  const newTab = async () => {
    const tab = new SolverPage(await context.newPage(), site);
    await tab.open();
    return tab;
  };
  await solver.load(HARD);
  const second = await newTab();
  await second.expectDigits(HARD);
  await second.load(EASY);
  await page.reload();
  await solver.expectDigits(HARD);
  await page.close();

  const third = await newTab();
  await third.expectDigits(EASY);
  await third.press("Open", /^28 clues/);
  await third.expectDigits(HARD);
});

test("a duplicated tab gets a slot of its own", async ({ solver, page, site }) => {
  await solver.load(HARD);
  const [copy] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void window.open(location.href))]);
  const second = new SolverPage(copy, site);
  await second.expectDigits(HARD);
  await second.load(EASY);
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(2);
  await page.reload();
  await solver.expectDigits(HARD);
});
