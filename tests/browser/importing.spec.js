import { EASY, HARD, UNSOLVABLE, padded } from "./support/puzzles.js";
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

test("a classic puzzle opens from a sudoku.coach link", async ({ solver }) => {
  const code = "f2eamlia5v54o2eelh55bciim3a52k2apsm4njbjp56cub190q52g68oj8chi60o30dhh6oog00ogpr0d446d6orb0c5h6gpj10m8g4a5i064o0l0pg6q1ggek3ec4252r34c1iamk09gmgqds";
  await solver.transfer("paste", `https://sudoku.coach/en/play/SCv7_32_${code}`);
  await solver.expectDigits(HARD);
});

test("a file is read in any encoding that Windows saves", async ({ solver, page }) => {
  const utf16 = (text) => Buffer.from(text, "utf16le");
  const encoded = {
    "little-endian.txt": utf16(`\uFEFFGröße\r\n${EASY}\r\n`),
    "big-endian.txt": utf16(`\uFEFF数独 one\r\n${EASY}\r\n`).swap16(),
    "marked.txt": Buffer.from(`\uFEFF${EASY}\r\n`),
    "unmarked.txt": utf16(`${EASY}\r\n`),
    "ansi.txt": Buffer.from(EASY.replaceAll(".", "·"), "latin1"),
  };
  await solver.press("Puzzles");
  await page.getByLabel("Open a file").setInputFiles(Object.entries(encoded).map(([name, buffer]) => ({ name, mimeType: "text/plain", buffer })));
  const titles = ["Größe", "数独 one", "marked.txt", "unmarked.txt", "ansi.txt"];
  await expect(solver.button(/^\d\. /)).toHaveText(titles.map((title, index) => `${index + 1}. ${title}: one solution, easy`));
});

test("files share one size limit, and those beyond it are named", async ({ solver }) => {
  const padding = `${" ".repeat(99)}\n`.repeat(110_000);
  await solver.transferAll("drop", { files: { "a.txt": padding + EASY, "b.txt": padding + EASY, "c.txt": HARD } });
  await expect(solver.panel).toContainText("2 puzzles in 3 files");
  await expect(solver.panel).toContainText("b.txt: left out: the limit is 20 MB in all");
});

test("markup in a title or a file name stays text", async ({ solver, page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await solver.transfer("drop", `${markup} first\n${HARD}\nsecond\n${EASY}`, `${markup}.txt`);
  await expect(solver.panel.getByRole("heading", { level: 3 })).toContainText(`${markup}.txt`);
  await expect(solver.button(`1. ${markup} first: one solution, medium`)).toBeVisible();
  await solver.transfer("drop", "nothing", markup);
  await expect(solver.status).toContainText(markup);
  await expect(page.locator("main img")).toHaveCount(0);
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
  await solver.reload();
  await solver.expectVerdict("multiple");
  await expect(solver.status).not.toContainText("broken");
});

for (const end of [").", "?fbclid=IwAR0x", "&utm_source=mail"]) {
  test(`a link that ends in ${end} opens from the address and from a paste`, async ({ solver }) => {
    await solver.open(`#p=${HARD.replaceAll(".", "0")}${end}`);
    await solver.expectDigits(HARD);
    await solver.transfer("paste", `${solver.site.url}#p=${EASY.replaceAll(".", "0")}${end}`);
    await solver.expectDigits(EASY);
  });
}

test("a puzzle in a comment is passed over with a word", async ({ solver }) => {
  await solver.transfer("paste", `# ${EASY}\n${HARD}`);
  await solver.expectDigits(HARD);
  await expect(solver.status).toContainText("A puzzle in a comment was passed over.");
});

test("a PDF and an archive get advice that fits them", async ({ solver }) => {
  await solver.transfer("drop", "%PDF-1.7\n", "week.pdf");
  await expect(solver.status).toContainText("take a screenshot");
  await solver.transfer("drop", "PK\x03\x04\x14\0week.txt", "week.zip");
  await expect(solver.status).toContainText("unpack it");
});
