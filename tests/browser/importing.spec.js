import { EASY, EMPTY, HARD, HARD_SOLUTION, UNSOLVABLE, padded } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";

const sheet = (grid) => grid.match(/.{9}/g).map((row) => [...row].join("\t").replaceAll(".", "")).join("\r\n");

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a real paste says what it read, as one undo step", async ({ solver, page }) => {
  await solver.type("12");
  await page.evaluate((text) => navigator.clipboard.writeText(text), sheet(HARD));
  await solver.keys("Control+v");
  await solver.expectDigits(HARD);
  await expect(solver.status).toContainText("Spreadsheet, 28 clues");
  await solver.expectStage("entering");
  await solver.press("Undo");
  await solver.expectDigits(padded("12"));
});

test("a dropped file, a picked file and the text box are all read", async ({ solver, page }) => {
  await solver.transfer("drop", HARD, "monday.txt");
  await solver.expectDigits(HARD);
  await solver.press("Puzzles");
  const buffer = Buffer.from(`\uFEFF${sheet(EASY)}`, "utf16le");
  await page.getByLabel("Open a file").setInputFiles({ name: "sheet.txt", mimeType: "text/plain", buffer });
  await solver.expectDigits(EASY);
  await solver.press("Puzzles");
  await page.getByLabel("Paste or type a puzzle").pressSequentially(UNSOLVABLE);
  await solver.expectDigits(EASY);
  await solver.press("Read text");
  await solver.expectDigits(UNSOLVABLE);
});

test("broken and oversized input is refused, and the board stays", async ({ solver }) => {
  await solver.load(EASY);
  await solver.transfer("paste", HARD.slice(1));
  await expect(solver.status).toContainText("line 1: 80 cells, not 81");
  await solver.transfer("drop", "1".repeat(20_000_001), "huge.txt");
  await expect(solver.status).toContainText("huge.txt: too large: the limit is 20 MB");
  await solver.expectDigits(EASY);
});

test("markup in a title or a file name stays text", async ({ solver, page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await solver.transfer("drop", `${markup} first\n${HARD}\nsecond\n${EASY}`, `${markup}.txt`);
  await expect(solver.panel.getByRole("heading", { level: 3 })).toContainText(`${markup}.txt`);
  await expect(solver.button(`1. ${markup} first: one solution, hard`)).toBeVisible();
  await solver.transfer("drop", "nothing", markup);
  await expect(solver.status).toContainText(markup);
  await expect(page.locator("main img")).toHaveCount(0);
});

test("each format is copied or downloaded, and reads back the same", async ({ solver }) => {
  await solver.load(HARD);
  await solver.press("Share");
  for (const format of ["Line", "Grid", "CSV", "JSON", ".sdk"]) {
    await solver.press(format, "Copy", "Clear");
    await solver.keys("Control+v");
    await solver.expectDigits(HARD);
  }
  await solver.press("Solution", "Line");
  expect(await solver.download("Download")).toEqual({ name: "sudoku-solution.txt", text: `${HARD_SOLUTION}\n` });
});

test("a link carries clues, digits and notes", async ({ solver, page }) => {
  await solver.load(HARD);
  await solver.press("7", "Note");
  await solver.cell(1, 5).click();
  await solver.press("4", "5", "Share", "With my marks", "Copy link", "Clear");
  await solver.expectDigits(EMPTY);
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(solver.cell(1, 1)).toHaveAccessibleName("Row 1, column 1, 7, my digit");
  await expect(solver.cell(1, 5)).toHaveAccessibleName("Row 1, column 5, notes 4 and 5");
});

test("opening a link never destroys work, and a broken one says so", async ({ solver, page }) => {
  await solver.type("123");
  await page.goto("about:blank");
  await solver.open(`#p=${HARD}`);
  await solver.expectDigits(HARD);
  await solver.load(EASY);
  await solver.press("Undo", "Undo");
  await page.reload();
  await solver.expectDigits(padded("123"));
  await solver.open("#p=123");
  await expect(solver.status).toContainText("This link is broken: 3 cells, not 81");
  await solver.expectDigits(padded("123"));
});

test("print gives the bare grid on one page", async ({ solver, page }) => {
  await solver.load(HARD);
  await solver.press("How it solves");
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(solver.cell(1, 2)).toHaveCSS("color", "rgb(0, 0, 0)");
  for (const landscape of [false, true]) {
    expect((await page.pdf({ landscape })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});
