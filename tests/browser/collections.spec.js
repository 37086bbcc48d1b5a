import { EASY, EASY_SOLUTION, EIGHT_SOLUTIONS, HARD, HARD_SOLUTION, NEEDS_NETS, UNSOLVABLE } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";

const HEADER = "\uFEFFnumber,clues,verdict,solution,note\n";
const inGroups = (grid) => grid.match(/.{9}/g).join(" ");
const entries = (solver) => solver.panel.getByRole("group", { name: "Its puzzles" }).getByRole("button");

/** From now on, a question that has this name never ends. */
async function stall(solver, question) {
  await expect.poll(() => solver.page.workers().length).toBe(2);
  for (const worker of solver.page.workers()) {
    await worker.evaluate((question) => {
      const [answer, send] = [self.onmessage, self.postMessage.bind(self)];
      self.onmessage = (event) => {
        if (new TextDecoder().decode(event.data[0]).startsWith(question, 1)) {
          self.postMessage = (acknowledgement) => {
            send(acknowledgement);
            for (;;);
          };
        }
        answer(event);
      };
    }, question);
  }
}

test("the list has verdicts, levels and problems, numbered as in the table", async ({ solver }) => {
  await solver.transfer("paste", [HARD.slice(2), EASY, UNSOLVABLE, HARD.slice(1), HARD].join("\n"));
  await solver.expectDigits(EASY);
  await expect(solver.panel).toContainText("3 puzzles in the pasted text");
  await expect(solver.panel).toContainText("2 parts could not be read");
  await expect(entries(solver)).toHaveText([
    "1. Unreadable: line 1: 79 cells, not 81",
    "2. Puzzle: one solution, easy",
    "3. Puzzle: no solution",
    "4. Unreadable: line 4: 80 cells, not 81",
    "5. Puzzle: one solution, medium",
  ]);
  await solver.press("Solve all");
  expect(await solver.download("Download solutions")).toEqual({
    name: "sudoku-solutions.csv",
    text: `${HEADER}1,,unreadable,,"line 1: 79 cells, not 81"
2,${inGroups(EASY)},unique,${inGroups(EASY_SOLUTION)},
3,${inGroups(UNSOLVABLE)},none,,
4,,unreadable,,"line 4: 80 cells, not 81"
5,${inGroups(HARD)},unique,${inGroups(HARD_SOLUTION)},
`,
  });
});

test("stepping through it shows each puzzle, or says why not", async ({ solver }) => {
  await solver.transfer("paste", [HARD, UNSOLVABLE, HARD.slice(2), EIGHT_SOLUTIONS].join("\n"));
  await solver.press("Puzzle forward");
  await solver.expectDigits(UNSOLVABLE);
  await solver.press("Puzzle forward");
  await expect(solver.status).toContainText("Could not read number 3: line 3: 79 cells");
  await solver.press("4. Puzzle: several solutions");
  await solver.expectDigits(EIGHT_SOLUTIONS);
});

test("the table is a CSV file in which a title stays text", async ({ solver, page }) => {
  await solver.transfer("drop", `@Größe, "groß"\n${HARD}\n数独 level\n${EASY}`, "titled.txt");
  await solver.press("Solve all");
  await page.evaluate(() => {
    const address = URL.createObjectURL;
    URL.createObjectURL = (blob) => ((window.mediaType = blob.type), address(blob));
  });
  const { text } = await solver.download("Download solutions");
  expect(text).toContain(`${inGroups(HARD_SOLUTION)},"'@Größe, ""groß`);
  expect(text).toContain(`${inGroups(EASY_SOLUTION)},"数独 level"\n`);
  expect(await page.evaluate(() => window.mediaType)).toBe("text/csv;charset=utf-8");
});

test("200,000 nine-row grids are listed, solved and downloaded", async ({ solver, page }) => {
  const rowsOf = (grid) => grid.replace(/.{9}/g, "$&\n") + "\n";
  const buffer = Buffer.from(rowsOf(HARD).repeat(199_999) + rowsOf(UNSOLVABLE));
  await solver.press("Puzzles");
  await page.getByLabel("Open a file").setInputFiles({ name: "many.txt", mimeType: "text/plain", buffer });
  await expect(solver.panel).toContainText("200,000 puzzles in many.txt", { timeout: 60_000 });
  await solver.panel.getByRole("slider").press("End");
  await solver.expectDigits(UNSOLVABLE);
  await expect(solver.button("200,000. Puzzle: no solution")).toBeVisible();
  await solver.press("Solve all");
  await expect(solver.panel).toContainText("199,999 with one solution and 1 with no solution");
  const answer = `${inGroups(HARD)},unique,${inGroups(HARD_SOLUTION)}`;
  const rows = Array.from({ length: 199_999 }, (_, index) => `${index + 1},${answer},\n`);
  const { text } = await solver.download("Download solutions");
  expect(text === `${HEADER}${rows.join("")}200000,${inGroups(UNSOLVABLE)},none,,\n`).toBe(true);
});

test("several dropped files all open, and each problem names its file", async ({ solver }) => {
  const files = { "monday.txt": EASY, "notes.txt": "Buy milk", "rest.sdm": `${HARD}\n${HARD.slice(1)}\n${NEEDS_NETS}` };
  await solver.transferAll("drop", { files });
  await expect(solver.panel).toContainText("3 puzzles in 3 files");
  await expect(entries(solver)).toHaveText([
    "1. monday.txt: one solution, easy",
    "2. Unreadable: notes.txt: no puzzle found",
    "3. rest.sdm: one solution, medium",
    "4. Unreadable: rest.sdm: line 2: 80 cells, not 81",
    "5. rest.sdm: one solution, extreme",
  ]);
  await solver.transferAll("drop", { files: { "a.txt": "Buy milk", "b.txt": EASY.slice(1) } });
  await expect(solver.status).toContainText("Could not read 2 files: a.txt: no puzzle found; b.txt: line 1: 80 cells");
});

test("several picked files all open, a backup among them", async ({ solver, page }) => {
  await solver.type("123");
  await solver.press("Puzzles");
  const backup = await solver.download("Download all");
  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.getByLabel("Open a file").setInputFiles([file("a.txt", EASY), file(backup.name, backup.text), file("b.txt", HARD)]);
  await expect(solver.panel).toContainText("2 puzzles in 2 files");
  await expect(solver.status).toContainText("Already here: 1");
});

test("each position keeps its digits, notes and struck candidates", async ({ solver, page }) => {
  const notes = `${"00".repeat(4)}0o${"00".repeat(76)}`;
  const link = (marks) => `${solver.site.url}#p=${HARD}&d=7${"0".repeat(80)}&${marks}=${notes}`;
  await solver.transfer("paste", `${link("n")}\n${link("x")}`);
  await expect(solver.cell(1, 1)).toHaveAccessibleName("Row 1, column 1, 7, my digit");
  await expect(solver.cell(1, 5)).toHaveAccessibleName("Row 1, column 5, notes 4 and 5");
  await solver.press("Puzzle forward");
  await expect(solver.cell(1, 6)).toHaveAccessibleName(/5/);
  const struck = await solver.cells.allTextContents();
  await solver.press("Clear");
  await page.goto(link("x"));
  await expect(solver.cells).toHaveText(struck);
  await expect(solver.cell(1, 5)).not.toContainText(/[45]/);
});

test("no cancelled or failed work loses the open collection", async ({ solver }) => {
  await solver.transfer("paste", [HARD, UNSOLVABLE, EASY].join("\n"));
  await expect(solver.button("3. Puzzle: one solution, easy")).toBeVisible();
  await stall(solver, "SolveAll");
  await solver.press("Solve all", "Puzzle forward");
  await solver.expectDigits(UNSOLVABLE);
  const stalledWorkerEnds = Promise.any(solver.page.workers().map((worker) => worker.waitForEvent("close")));
  await solver.press("Cancel");
  await stalledWorkerEnds;
  await solver.transfer("paste", "Buy milk");
  await expect(solver.status).toContainText("no puzzle found");
  await stall(solver, "Read");
  await solver.transfer("paste", [NEEDS_NETS, HARD].join("\n"));
  await expect(solver.status).toContainText("Opening…");
  await solver.press("Cancel", "Puzzle forward");
  await solver.expectDigits(EASY);
  await solver.press("Solve all");
  await expect(solver.panel).toContainText("2 with one solution and 1 with no solution");
});

test("a collection keeps its place and the game played there through a reload", async ({ solver, page }) => {
  await solver.transfer("paste", [EASY, HARD, NEEDS_NETS].join("\n"));
  await solver.press("Puzzle forward");
  await solver.expectDigits(HARD);
  await solver.press("Play", "7");
  await expect.poll(() => page.evaluate(async () => (await (await caches.open("sudoku-solver-blobs")).keys()).length)).toBe(1);
  await solver.reload();
  await expect(solver.panel).toContainText("Number 2 is on the board.");
  await solver.press("Puzzle forward");
  await solver.expectDigits(NEEDS_NETS);
  await solver.press("Puzzle back");
  await solver.expectDigits(`7${HARD.slice(1)}`);
  await solver.press("Clear");
  await expect(solver.panel).toContainText("None of them is on the board.");
});

test("a refusal is not shown under the last board's green verdict", async ({ solver, page }) => {
  await solver.paste(EASY);
  await expect(page.locator(".headline")).toHaveAttribute("data-tone", "good");
  await solver.transfer("paste", "Buy milk");
  await expect(page.locator(".headline")).toHaveText("Nothing opened");
  await expect(page.locator(".headline")).toHaveAttribute("data-tone", "bad");
});
