import { countPrintedPages, overlaid, printout } from "./support/drawings.js";
import { EASY, EASY_SOLUTION, EIGHT_SOLUTIONS, EMPTY, HARD, HARD_SOLUTION, UNSOLVABLE } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";

const openWorksheets = (solver) => solver.press("Puzzles", "Worksheets…");

async function fill(solver, fields) {
  for (const [label, text] of Object.entries(fields)) await solver.panel.getByLabel(label).fill(String(text));
}

async function made(solver) {
  await expect(solver.button("Print")).toBeEnabled();
  return printout(solver.page);
}

async function expectKeptThroughCloseAndReload(solver, pages) {
  await solver.press("Close");
  await openWorksheets(solver);
  expect(await made(solver)).toEqual(pages);
  await solver.reload();
  await openWorksheets(solver);
  expect(await made(solver)).toEqual(pages);
}

test("twelve new puzzles take the same pages on A4 and Letter, with their answers last", async ({ solver, page }) => {
  test.slow();
  await openWorksheets(solver);
  const first = (await made(solver)).flat();
  for (const [density, perPage] of [["One", 1], ["Two", 2], ["Four", 4], ["Six", 6]]) {
    await solver.press(density);
    await expect(solver.panel).toContainText(`12 puzzles on ${12 / perPage} pages, then 1 page of answers.`);
    const pages = await printout(page);
    expect(pages.map((figures) => figures.length)).toEqual([...Array(12 / perPage).fill(perPage), 12]);
    expect(pages.flat()).toEqual(first);
    for (const format of ["A4", "Letter"]) expect(await countPrintedPages(page, { format })).toBe(pages.length);
  }
  const [puzzles, answers] = [first.slice(0, 12), first.slice(12)];
  expect(new Set(puzzles.map(({ clues }) => clues)).size).toBe(12);
  for (const [index, { heading, remark, clues, solved }] of puzzles.entries()) {
    expect([heading, solved]).toEqual([`${index + 1}.`, EMPTY]);
    expect(remark).toBe(["Easy", "Medium", "Hard"][Math.floor(index / 4)]);
    expect(answers[index]).toMatchObject({ heading, clues });
    expect(overlaid(clues, answers[index].solved)).toMatch(/^[1-9]{81}$/);
  }
  await solver.press("Other puzzles");
  expect((await made(solver)).flat()).not.toEqual(first);
});

test("a worksheet has its title, a line for a name and the rules, and ratings only when asked", async ({ solver, page }) => {
  await openWorksheets(solver);
  await solver.panel.getByLabel("Title").pressSequentially("Class 4 <b>");
  await solver.press("Ratings");
  await expect.poll(async () => (await made(solver))[0][0].remark).toMatch(/^Easy \d\.\d$/);
  await solver.expectDigits(EMPTY);
  await solver.reload();
  await openWorksheets(solver);
  await expect(page.locator(".printout > svg").first()).toContainText(/Class 4 <b>.*Name.*every row, column and 3×3 box.*Easy \d/);
});

test("the dark theme prints the same", async ({ solver, page }) => {
  await openWorksheets(solver);
  await made(solver);
  const look = async (colorScheme) => {
    await page.emulateMedia({ media: "print", colorScheme });
    return page.screenshot();
  };
  expect((await look("dark")).equals(await look("light"))).toBe(true);
});

test("an amount is typed into its field and not the board, and a wrong one is refused", async ({ solver }) => {
  await openWorksheets(solver);
  await fill(solver, { Easy: "", Medium: 0, Hard: 0, Expert: "" });
  await solver.panel.getByLabel("Expert").pressSequentially("2");
  expect((await made(solver))[0].map(({ remark }) => remark.split(" ")[0])).toEqual(["Expert", "Expert"]);
  await solver.expectDigits(EMPTY);
  for (const wrong of [0, 201, -1, 1.5, 2 ** 32]) {
    await fill(solver, { Expert: wrong });
    await expect(solver.panel.locator(".problem")).toHaveText("Choose from 1 to 200 puzzles in all.");
    await expect(solver.button("Other puzzles")).toBeDisabled();
    await expect(solver.button("Print")).toBeDisabled();
  }
});

test("long work shows its progress, and can be cancelled", async ({ solver, page }) => {
  await openWorksheets(solver);
  await fill(solver, { Extreme: 188 });
  await expect(solver.panel.getByRole("progressbar")).toHaveAttribute("value", /^[1-9]/);
  await solver.press("Cancel");
  await expect(solver.panel).toBeHidden();
  expect(await printout(page)).toEqual([]);
  await openWorksheets(solver);
  expect(await made(solver)).toHaveLength(4);
});

test("a collection keeps its order and titles, and says which answers are not the answer", async ({ solver, page }) => {
  const markup = "<image href=x>&lt;b";
  await solver.transfer("paste", [markup, EASY, "Long ".repeat(12), EIGHT_SOLUTIONS, "Broken", UNSOLVABLE].join("\n"));
  await expect(solver.panel).toContainText("3 puzzles");
  await openWorksheets(solver);
  const [puzzles, answers] = await made(solver);
  expect(puzzles).toMatchObject([
    { heading: `1. ${markup}`, remark: expect.stringMatching(/^Easy/), clues: EASY },
    { heading: expect.stringMatching(/^2\. Long Long.*…$/), remark: "Several solutions", clues: EIGHT_SOLUTIONS },
    { heading: "3. Broken", remark: "No solution", clues: UNSOLVABLE },
  ]);
  expect(answers).toMatchObject([{ remark: "" }, { remark: "One of several solutions" }, { remark: "No solution", solved: EMPTY }]);
  expect(overlaid(EASY, answers[0].solved)).toBe(EASY_SOLUTION);
  await expect(page.locator("image")).toHaveCount(0);
  await solver.panel.getByRole("img").evaluate((preview) => preview.decode());
});

test("a range of a large collection keeps its numbers, within a stated limit", async ({ solver }) => {
  await solver.transfer("drop", `${EASY}\n`.repeat(1199) + HARD, "many.sdm");
  await expect(solver.panel).toContainText("1,200 puzzles");
  await solver.press("Worksheets…");
  expect((await made(solver)).flat()).toHaveLength(400);
  for (const [from, to] of [[1, 201], [0, 5], [5, 4], [1199, 1201]]) {
    await fill(solver, { "From number": from, "To number": to });
    await expect(solver.panel.locator(".problem")).toHaveText("Choose up to 200 puzzles, from number 1 to 1,200.");
    await expect(solver.button("Print")).toBeDisabled();
  }
  await fill(solver, { "To number": 1200 });
  const [puzzles, answers] = await made(solver);
  expect(puzzles).toMatchObject([{ heading: "1,199.", clues: EASY }, { heading: "1,200.", clues: HARD }]);
  expect(overlaid(HARD, answers[1].solved)).toBe(HARD_SOLUTION);
});

test("new puzzles outlast closing the panel and a reload, until others are asked for", async ({ solver }) => {
  await openWorksheets(solver);
  await fill(solver, { Easy: 1, Medium: 2, Hard: 0 });
  await solver.press("Two");
  await expect(solver.panel).toContainText("3 puzzles on 2 pages");
  const first = await made(solver);
  await expectKeptThroughCloseAndReload(solver, first);

  await solver.press("Other puzzles");
  const second = await made(solver);
  expect(second).not.toEqual(first);
  const tab = await solver.newTab();
  await openWorksheets(tab);
  expect(await made(tab)).toEqual(second);
});

test("one more easy puzzle leaves the others as they were", async ({ solver }) => {
  const clues = async () => (await made(solver)).flat().map((figure) => figure.clues);
  await openWorksheets(solver);
  const before = await clues();
  await fill(solver, { Easy: 5 });
  await expect(solver.panel).toContainText("13 puzzles");
  expect(await clues()).toEqual(expect.arrayContaining(before));
});

test("a collection's worksheets outlast the collection", async ({ solver }) => {
  await solver.transfer("paste", ["First", EIGHT_SOLUTIONS, "Café au lait", EASY, "Third", HARD].join("\n"));
  await solver.press("Worksheets…");
  await fill(solver, { "From number": 2 });
  await expect(solver.panel).toContainText("2 puzzles on 1 page");
  const first = await made(solver);
  expect(first[0]).toMatchObject([{ heading: "2. Café au lait", clues: EASY }, { heading: "3. Third", clues: HARD }]);
  await expectKeptThroughCloseAndReload(solver, first);
  await solver.press("New puzzles");
  await expect(solver.panel).toContainText("12 puzzles");
  await solver.press("The collection");
  expect(await made(solver)).toEqual(first);
});

test("worksheets that were stored in version 1 open", async ({ solver, page }) => {
  const stored = `sudoku-solver worksheets 1\n7 1 2 0 0 0 2 1 5 6 9 0\nA title\n5 ${EASY} Monday\n6 ${HARD} \n`;
  await page.evaluate((stored) => localStorage.setItem("sudoku-solver:worksheets", stored), stored);
  await openWorksheets(solver);
  expect((await made(solver))[0]).toMatchObject([{ heading: "5. Monday", clues: EASY }, { heading: "6.", clues: HARD }]);
  await solver.press("New puzzles");
  await expect(solver.panel).toContainText("3 puzzles on 2 pages");
});

test("unreadable stored worksheets give way to new ones, and a full storage is owned up to", async ({ solver, page }) => {
  for (const stored of ["nonsense", "sudoku-solver worksheets 1\n7 4 4 4 0 0 0 0 0 0 0 0\n\n", "sudoku-solver worksheets 3\n7 1 0 0 0 0 4 0 0 0 0 0\n\n"]) {
    await page.evaluate((stored) => localStorage.setItem("sudoku-solver:worksheets", stored), stored);
    await openWorksheets(solver);
    expect(await made(solver)).toHaveLength(4);
    await expect(solver.panel).not.toContainText("could not keep");
    await solver.press("Close");
  }
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await openWorksheets(solver);
  await expect(solver.panel).toContainText("Print their answers before you close this.");
});
