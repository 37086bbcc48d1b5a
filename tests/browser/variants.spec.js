// The page's help, lists and printing, for puzzles that are not classic.

import { printout } from "./support/drawings.js";
import { EASY } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";
import { FOUR, HARD_TO_COUNT, JIGSAW, KILLER, SIX, VARIANTS, WINDOKU, X, cagesOf } from "./support/variants.js";

const notesIn = (cell) => cell.locator("[data-note]");

async function paste(solver, record) {
  await solver.transfer("paste", JSON.stringify(record));
  await expect(solver.status).toContainText(/, \d+ (cages|clues)|total/);
}

async function play(solver, { record }) {
  await paste(solver, record);
  await solver.press("Play");
}

for (const { kind, label, record, solution } of [X, WINDOKU]) {
  test(`${kind}: typed as classic, it is recognised before any clue is blamed`, async ({ solver }) => {
    await solver.type(record.clues);
    await expect(solver.status).toContainText(new RegExp(`Is this an? ${kind}`));
    await solver.press("Hint");
    await expect(solver.panel).toContainText(new RegExp(`Is this an? ${kind}`));
    await expect(solver.button("Apply")).toHaveCount(0);
    await solver.press("No");
    await expect(solver.button("Apply")).toBeVisible();
    await solver.reload();
    await solver.press("Yes");
    await expect(solver.button(label)).toBeVisible();
    await solver.expectVerdict("unique");
    await solver.press("Solve");
    await solver.expectDigits(solution);
  });
}

test("a mistyped sum is found, and mended with one Yes", async ({ solver }) => {
  const [first, ...others] = cagesOf(KILLER);
  await paste(solver, { ...KILLER.record, rules: [{ ...first, sum: 13 }, ...others] });
  await expect(solver.status).toContainText("The sums total 400, not 405");
  await solver.press("Why?");
  await expect(solver.panel).toContainText("Should the 13 cage at row 1, column 1 be 18?");
  await solver.press("Yes");
  await solver.expectVerdict("unique");
});

test("the cage under the cursor has its remaining sum and, when asked, its combinations", async ({ solver }) => {
  await play(solver, KILLER);
  await solver.keys("3");
  await expect(solver.status).toContainText("This cage has 15 left for 2 cells.");
  await solver.press("Combinations");
  await expect(solver.status).toContainText("15 left for 2 cells: 6+9, 7+8");
  await solver.reload();
  await solver.cell(1, 7).click();
  await expect(solver.status).toContainText("4 left for 2 cells: 1+3");
});

test("notes, candidates, Check and Steps follow a jigsaw's regions", async ({ solver }) => {
  await play(solver, JIGSAW);
  await expect(solver.cell(4, 1)).toHaveAccessibleName("Row 4, column 1, empty, in region 1");
  await solver.press("More", "Fill in candidates", "Close");
  // The 9 at row 2, column 3 is in this cell's box, but not in its region.
  await expect(notesIn(solver.cell(3, 1))).toHaveText(["1", "3", "4", "8", "9"]);
  await solver.cell(1, 1).click();
  await solver.press("4", "Check");
  await expect(solver.panel).toContainText("1 wrong digit");
  await solver.press("Undo", "Steps");
  await expect(solver.panel).toContainText("on our own scale");
  await expect(solver.hint).toBeVisible();
});

test("a killer's digits and notes come back from its text", async ({ solver, page }) => {
  await play(solver, KILLER);
  await solver.keys("3", "ArrowRight", "n", "6", "7");
  await solver.press("Share", "My position", "Text");
  await expect(page.getByRole("textbox", { name: "Text" })).toHaveValue(/"notes"/);
  const { name, text } = await solver.download("Download");
  expect(name).toBe("killer-sudoku-position.json");
  await solver.press("Close", "Clear");
  await solver.transfer("drop", text, name);
  await solver.expectDigits("3".padEnd(81, "."));
  await expect(notesIn(solver.cell(1, 2))).toHaveText(["6", "7"]);
  await solver.expectVerdict("unique");
});

test("a jigsaw's candidates come with its link, even if none is struck", async ({ solver, page }) => {
  await play(solver, JIGSAW);
  await solver.press("More", "Fill in candidates", "Close", "Share", "My position");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await solver.press("Close", "Clear");
  await solver.transfer("paste", link);
  await expect(notesIn(solver.cell(3, 1))).toHaveText(["1", "3", "4", "8", "9"]);
});

test("How it solves plays back a killer's search, and a small grid's on its own boards", async ({ solver, page }) => {
  for (const [variant, boards] of [[KILLER, 9], [SIX, 6]]) {
    await paste(solver, variant.record);
    await solver.press("Learn", "How it solves");
    await expect(page.locator(".panel .candidate-board")).toHaveCount(boards);
    await solver.press("Fast", "Run");
    await expect(solver.panel).toContainText("Every cell is filled");
    await solver.expectDigits(variant.solution);
    await solver.press("Close");
  }
});

test("a new puzzle of each kind has one solution, and is kept in My puzzles", async ({ solver }) => {
  for (const { kind, label } of VARIANTS) {
    await solver.press("Puzzles", ...(label.startsWith("Classic") ? ["Classic", kind] : [kind]), "Easy");
    await expect(solver.button(label)).toBeVisible();
    await solver.expectVerdict("unique");
  }
  const tab = await solver.newTab();
  await tab.press("Puzzles", "Show more");
  await tab.myPuzzles.filter({ hasText: /Easy.*Killer 9×9/ }).click();
  await expect(tab.cell(1, 1)).toHaveAccessibleName(/in a cage/);
});

test("a collection of every kind is listed, opened, solved and printed", async ({ solver, page }) => {
  await solver.transfer("drop", [KILLER, FOUR, JIGSAW].map(({ record }) => JSON.stringify(record)).join("\n") + `\n${EASY}`, "week.jsonl");
  await solver.press("2. 4×4 Sudoku: one solution, easy");
  await solver.expectDigits(FOUR.record.clues);
  await solver.reload();
  await expect(solver.panel).toContainText("Number 2 is on the board.");
  await solver.press("Solve all");
  const { text } = await solver.download("Download solutions");
  expect(text.split("\n")[1].replaceAll(" ", "")).toContain(`unique,${KILLER.solution},"#p=R`);
  await solver.press("Worksheets…");
  await expect(solver.button("Print")).toBeEnabled();
  const pages = await printout(page);
  expect(pages[0].map(({ clues }) => clues)).toEqual([KILLER.record.clues, FOUR.record.clues, JIGSAW.record.clues, EASY]);
  expect(pages[0][0].sums.filter(Boolean).map(Number)).toEqual(cagesOf(KILLER).map(({ sum }) => sum));
  expect(pages[1][0].solved).toBe(KILLER.solution);

  const later = await solver.newTab();
  await later.press("Puzzles", "Worksheets…");
  await expect(later.button("Print")).toBeEnabled();
  expect(await printout(later.page)).toEqual(pages);
});

test("a teacher prints 4×4 worksheets with their own rule, and the same again later", async ({ solver, page }) => {
  await solver.press("Puzzles", "Worksheets…", "4×4");
  await expect(solver.panel).toContainText("4 puzzles on 1 page");
  await expect(page.locator(".printout")).toContainText("2×2 box has each digit from 1 to 4 once");
  const pages = await printout(page);
  for (const { clues } of pages[0]) expect(clues).toMatch(/^[1-4.]{16}$/);
  await solver.reload();
  await solver.press("Puzzles", "Worksheets…");
  await expect(solver.button("Print")).toBeEnabled();
  expect(await printout(page)).toEqual(pages);
});

test("Learn has a killer's rule, and practice on a board with cages", async ({ solver, page }) => {
  await solver.load(EASY);
  await solver.press("Learn");
  await expect(solver.panel).toContainText("The digits in a dashed cage differ");
  await solver.press("Innies", "See an example", "Skip to result");
  await expect(page.getByRole("grid", { name: "Example board" }).getByRole("gridcell").first()).toHaveAccessibleName(/in a cage/);
  await solver.press("Practise");
  await expect(solver.panel).toContainText("Look for innies");
  await expect(page.getByRole("grid", { name: "Practice board" }).getByRole("gridcell").first()).toHaveAccessibleName(/in a cage/);
  await solver.press("Close");
  await solver.expectDigits(EASY);
  await solver.press("Learn", "Try a 6×6");
  await expect(solver.cells).toHaveCount(36);
});

test("a long search shows its progress, gives no verdict, and can be cancelled", async ({ solver, page }) => {
  await expect.poll(() => page.workers().length).toBe(2);
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      const answer = self.onmessage;
      // The answer to a search that has reported progress is held back, so that it seems to go on.
      self.onmessage = (event) => {
        const [send, messages] = [self.postMessage.bind(self), []];
        self.postMessage = (message) => messages.push(message);
        answer(event);
        self.postMessage = send;
        (messages.length > 2 ? messages.slice(0, -1) : messages).forEach((message) => send(message));
      };
    });
  }
  await paste(solver, HARD_TO_COUNT);
  await solver.expectVerdict("unfinished");
  await solver.press("Cages");
  await expect(solver.status).toContainText(/Checking….*[\d,]+ ways tried so far/);
  await solver.expectVerdict("checking");
  await solver.press("Cancel");
  await expect(solver.status).toContainText("Not checked");
  await solver.press("Solve");
  await expect(solver.status).toContainText("Solving…");
  await solver.press("Cancel");
  await expect(solver.status).toContainText("Not checked");
  await solver.expectDigits(HARD_TO_COUNT.clues);
});

test("a variant's link that is cut short is refused, and the board stays", async ({ solver, page }) => {
  await solver.load(EASY);
  await page.evaluate(() => (location.hash = "p=Rf2eamlia5v54o2"));
  await expect(solver.status).toContainText("This link is broken");
  await solver.expectDigits(EASY);
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("a killer is hinted and solved with no server", async ({ solver, page, site }) => {
    await expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
    site.close();
    await solver.reload();
    await paste(solver, KILLER.record);
    await solver.takeHint();
    await solver.press("Solve");
    await solver.expectDigits(KILLER.solution);
  });
});

test("a solution of a half-drawn killer that is hard to count gets its verdict", async ({ solver }) => {
  await paste(solver, HARD_TO_COUNT);
  await solver.expectVerdict("unfinished");
  await solver.press("Solve");
  await expect(solver.status).toContainText(/It has (several solutions|exactly one solution)/, { timeout: 30_000 });
});
