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

for (const [stored, message] of [["{broken", "could not be read"], ["sudoku-solver 99 later", "newer version"]]) {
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
  test(`${name} storage is reported for as long as it lasts, and a reload keeps the board`, async ({ unopened: solver, page }) => {
    await page.addInitScript(failure);
    await solver.open();
    await solver.type("1");
    await expect(solver.status).toContainText("not saved");
    await solver.keys("2", "Space");
    await solver.expectDigits(padded("12"));
    await expect(solver.status).toContainText("not saved");
    await solver.reload();
    await solver.keys("3");
    await solver.expectDigits(padded("12.3"));
  });
}

test("each tab keeps its own board, and a new visit resumes the last one worked on", async ({ solver }) => {
  await solver.type("12");
  const second = await solver.newTab();
  await second.expectDigits(padded("12"));
  await second.load(EASY);
  await second.keys("4");
  await solver.reload();
  await solver.cell(5, 5).click();
  await solver.expectDigits(padded("12"));

  const third = await solver.newTab();
  await third.expectDigits(`4${EASY.slice(1)}`);
  await third.press("Puzzles", /2 clues/);
  await third.expectDigits(padded("12"));
});

test("two tabs that change the same puzzle both keep their work", async ({ solver, page, site }) => {
  await solver.type("1");
  const [copy] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void window.open(location.href))]);
  const second = new SolverPage(copy, site);
  await second.expectDigits(padded("1"));
  await second.keys("2");
  await expect.poll(() => page.evaluate(() => Object.values(localStorage).join())).toContain("1c2");
  await solver.press("3", "Puzzles");
  await expect(solver.myPuzzles).toHaveCount(2);
  await second.reload();
  await second.expectDigits(padded("12"));
});

test("a version 1 board opens with its undo and redo", async ({ solver, page }) => {
  const boards = [padded("1"), HARD, EASY].map((clues) => `${clues} - - off off`);
  const text = ["sudoku-solver 1 1798156800000 1 1", ...boards].join("\n");
  await page.evaluate((text) => localStorage.setItem("sudoku-solver:board:1798156800000-7", text), text);
  const tab = await solver.newTab();
  await tab.expectDigits(HARD);
  await tab.press("Undo");
  await tab.expectDigits(padded("1"));
  await tab.press("Redo", "Redo");
  await tab.expectDigits(EASY);
});

async function fillStorage(page) {
  await page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem("another site", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Half as much may still fit.
      }
    }
  });
}

test("short of room, old histories go, the boards stay, and the page says so", async ({ solver, page }) => {
  await solver.type(HARD);
  await fillStorage(page);
  await solver.press("Clear", "1", "2");
  await expect(solver.status).toContainText("old undo histories were dropped");
  const tab = await solver.newTab();
  await tab.press("Puzzles");
  await expect(tab.myPuzzles).toHaveCount(2);
  await expect(tab.myPuzzles.last()).toHaveAttribute("data-puzzle", HARD);
});

test("a puzzle that found no room is saved once old ones are deleted", async ({ solver, page }) => {
  await solver.paste(HARD);
  await solver.paste(EASY);
  await fillStorage(page);
  await solver.press("Clear", "1", "2", "3");
  await expect(solver.status).toContainText("not saved");
  await solver.press("Puzzles");
  await solver.button("Delete").last().click();
  await solver.button("Delete").last().click();
  await solver.press("Close", "Clear", "4");
  await expect(solver.status).not.toContainText("not saved");
  const tab = await solver.newTab();
  await tab.press("Puzzles");
  await expect(tab.myPuzzles).toHaveText([/1 clue/, /3 clues/]);
});

test("the browser is asked to keep the storage once there is a puzzle in it", async ({ unopened: solver, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.wasAsked = true);
  });
  await solver.open();
  expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();
  await solver.type("1");
  await page.waitForFunction(() => window.wasAsked);
});
