import { readFile } from "node:fs/promises";
import { countPrintedPages, overlaid, printout } from "./support/drawings.js";
import { EIGHT_SOLUTIONS, EMPTY, HARD, HARD_SOLUTION, UNSOLVABLE, padded } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const names = (solver) => solver.cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

/** A 7 in the first cell, and notes 4 and 5 in the fifth. */
async function play(solver) {
  await solver.load(HARD);
  await solver.press("7", "Note");
  await solver.cell(1, 5).click();
  await solver.press("4", "5");
}

async function copy(solver, button) {
  await solver.press(button);
  await expect(solver.button("Copied")).toBeVisible();
  return solver.page.evaluate(() => navigator.clipboard.readText());
}

/** The file, with the media type that the page gave it. */
async function download(solver) {
  const { page } = solver;
  await page.evaluate(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => ((window.downloadedType = blob.type), create(blob));
  });
  const [file] = await Promise.all([page.waitForEvent("download"), solver.press("Download")]);
  return { name: file.suggestedFilename(), type: await page.evaluate(() => window.downloadedType), bytes: await readFile(await file.path()) };
}

test("each format of the clues reads back the same, and has its own name and type", async ({ solver }) => {
  for (const [format, name, type] of [
    ["Line", "sudoku.txt", "text/plain"],
    ["Grid", "sudoku.txt", "text/plain"],
    ["CSV", "sudoku.csv", "text/csv"],
    ["JSON", "sudoku.json", "application/json"],
    [".sdk", "sudoku.sdk", "application/octet-stream"],
  ]) {
    await solver.load(HARD);
    await solver.press("7", "Share", "Text", format);
    const text = await copy(solver, "Copy");
    expect(await download(solver)).toEqual({ name, type, bytes: Buffer.from(text) });
    await solver.press("Close", "Clear");
    await solver.keys("Control+v");
    await solver.expectDigits(HARD);
  }
});

for (const [way, presses, button] of [
  ["link", [], "Copy link"],
  ["line", ["Text", "Line"], "Copy"],
  ["pencil-mark grid", ["Text", "Pencil marks"], "Copy"],
]) {
  test(`a position's ${way} brings back digits, struck candidates and the notes under them`, async ({ solver, page }) => {
    const toggleCandidates = () => solver.press("More", "Fill in candidates", "Close");
    await play(solver);
    const withNotes = await names(solver);
    await toggleCandidates();
    await solver.cell(1, 6).click();
    await solver.press("4");
    await expect(solver.cell(1, 6)).toHaveAccessibleName("Row 1, column 6, notes 5");
    const withCandidates = await names(solver);
    await solver.press("Share", "My position", ...presses);
    const text = await copy(solver, button);
    await solver.press("Close", "Clear");
    await solver.expectDigits(EMPTY);
    await (way === "link" ? page.goto(text) : solver.keys("Control+v"));
    await expect.poll(() => names(solver)).toEqual(withCandidates);
    await toggleCandidates();
    await expect.poll(() => names(solver)).toEqual(withNotes);
  });
}

test("a link holds what was chosen, and a solution's keeps its clues", async ({ solver, page, site }) => {
  await play(solver);
  await solver.press("Share");
  expect(await copy(solver, "Copy link")).toBe(`${site.url}#p=${HARD.replaceAll(".", "0")}`);
  await solver.press("Solution");
  await page.goto(await copy(solver, "Copy link"));
  await solver.expectDigits(HARD_SOLUTION);
  await expect(solver.board.getByRole("gridcell", { name: "clue" })).toHaveCount(28);
});

test("one of several solutions is called that wherever it goes", async ({ solver, page }) => {
  await solver.load(EIGHT_SOLUTIONS);
  await solver.press("Solve", "Share", "Solution", "Text");
  await expect(solver.panel).toContainText("This is one of several solutions.");
  const { name, bytes } = await download(solver);
  expect(name).toBe("sudoku-one-of-several-solutions.txt");
  await solver.expectDigits(bytes.toString().trim());
  await solver.press("Image");
  await expect(solver.panel.getByRole("img")).toHaveAttribute("src", /One%20of%20several%20solutions/);
  expect(await printout(page)).toMatchObject([[{ heading: "One of several solutions" }]]);
  await solver.press("Close");
  await page.emulateMedia({ media: "print" });
  expect(await page.locator(".board-area").evaluate((area) => getComputedStyle(area, "::after").content)).toContain("One of several");
});

test("a missing solution cannot be shared in any way", async ({ solver, page }) => {
  await solver.load(UNSOLVABLE);
  await solver.press("Share", "Solution");
  for (const medium of ["Link", "Text", "Image", "Paper"]) {
    await solver.press(medium);
    await expect(solver.panel).toContainText("This puzzle has no solution");
    await expect(solver.button(/^(Copy|Download|Print)/)).toHaveCount(0);
  }
  expect(await printout(page)).toEqual([]);
});

test("an image is a PNG on white even from the dark theme, with the player's digit in its own colour", async ({ solver, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await play(solver);
  await solver.press("Share", "Image");
  /** The darkest pixel near the middle of each of the first row's cells. */
  const inks = async (name) => {
    const { bytes, ...file } = await download(solver);
    expect(file).toEqual({ name, type: "image/png" });
    return page.evaluate(async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return Array.from({ length: 9 }, (_, column) => {
        const pixels = new Uint32Array(context.getImageData(60 + column * 110, 120, 80, 80).data.buffer);
        const darkest = pixels.reduce((darkest, pixel) => ((pixel & 255) < (darkest & 255) ? pixel : darkest));
        return [...new Uint8Array(Uint32Array.of(darkest).buffer)].join();
      });
    }, [...bytes]);
  };
  const [white, black, blue, grey] = ["255,255,255,255", "27,29,34,255", "36,82,197,255", "90,95,107,255"];
  expect(await inks("sudoku.png")).toEqual([white, black, black, black, white, white, white, black, white]);
  await solver.press("My position");
  expect(await inks("sudoku-position.png")).toEqual([blue, black, black, black, grey, white, white, black, white]);
  await solver.press("Solution");
  expect(await inks("sudoku-solution.png")).toEqual([grey, black, black, black, grey, grey, grey, black, grey]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 548 } });

  /** A share sheet that records what it is given, and then fails with `window.sheetError`, if any. */
  const mockSheet = (page, takesFiles) =>
    page.evaluate((takesFiles) => {
      window.sent = [];
      navigator.canShare = (data) => takesFiles || !data.files;
      navigator.share = async ({ files, ...data }) => {
        window.sent.push({ ...data, files: files?.map(({ name, type }) => ({ name, type })) });
        if (window.sheetError) throw new DOMException("", window.sheetError);
      };
    }, takesFiles);

  test("the share sheet gets the link or the text with a title, or the image alone", async ({ solver, page, site }) => {
    await mockSheet(page, true);
    await solver.load(HARD);
    await solver.press("Share", "Share…", "Solution", "Text", "Share…", "Image", "Share…");
    expect(await page.evaluate(() => window.sent)).toEqual([
      { title: "Sudoku", url: `${site.url}#p=${HARD.replaceAll(".", "0")}` },
      { title: "Sudoku: solution", text: `${HARD_SOLUTION}\n` },
      { files: [{ name: "sudoku-solution.png", type: "image/png" }] },
    ]);
  });

  test("the sheet is offered only for what it takes", async ({ solver, page }) => {
    await page.evaluate(() => delete Navigator.prototype.share);
    await solver.press("1", "Share");
    await expect(solver.button("Copy link")).toBeVisible();
    await expect(solver.button("Share…")).toBeHidden();
    await mockSheet(page, false);
    await solver.press("Text", "Share…", "Image", "Download");
    await expect(solver.button("Share…")).toBeHidden();
  });

  test("a refused sheet says so, and a dismissed one is no error", async ({ solver, page }) => {
    await mockSheet(page, true);
    await page.evaluate(() => (window.sheetError = "NotAllowedError"));
    await solver.press("1", "Share", "Share…");
    await expect(solver.panel.getByText("refused to share")).toBeInViewport();
    await page.evaluate(() => (window.sheetError = "AbortError"));
    await solver.press("Share…");
    await expect(solver.panel).not.toContainText("refused");
  });

  test("a copy is confirmed or refused at its button, which stays where it is", async ({ solver, page }) => {
    await solver.press("1", "Share", "Text");
    const place = await solver.button("Copy").boundingBox();
    await solver.press("Copy");
    expect(await solver.button("Copied").boundingBox()).toEqual(place);
    await page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error())));
    await solver.press("Grid", "Copy");
    await expect(solver.panel.getByText("refused to copy")).toBeInViewport({ ratio: 1 });
    expect(await solver.button("Copy").boundingBox()).toEqual(place);
  });
});

test("print gives what is chosen, on one page", async ({ solver, page }) => {
  await play(solver);
  await page.evaluate(() => void (window.print = () => (window.prints = (window.prints ?? 0) + 1)));
  await solver.press("Share", "Paper");
  const printed = async (subject) => {
    await solver.press(subject, "Print");
    await page.emulateMedia({ media: "print" });
    await expect(solver.board).toBeHidden();
    await expect(page.locator(".printout")).toBeVisible();
    for (const landscape of [false, true]) expect(await countPrintedPages(page, { landscape })).toBe(1);
    await page.emulateMedia({ media: null });
    const [[{ small, sums, ...figure }]] = await printout(page);
    return { ...figure, small: small.join(""), sums: sums.join("") };
  };
  const bare = { remark: "Medium", clues: HARD, mine: EMPTY, solved: EMPTY, small: "", sums: "" };
  expect(await printed("Clues")).toEqual({ ...bare, heading: "Sudoku" });
  expect(await printed("My position")).toEqual({ ...bare, heading: "Position", mine: padded("7"), small: "45" });
  const { heading, clues, solved } = await printed("Solution");
  expect([heading, clues, overlaid(clues, solved)]).toEqual(["Solution", HARD, HARD_SOLUTION]);
  expect(await page.evaluate(() => window.prints)).toBe(3);
});

test("the guide beside the board is not printed", async ({ solver, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await solver.load(HARD);
  await expect(page.locator(".guide")).toBeVisible();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".guide")).toBeHidden();
});

test("without Share, print gives the bare board on one page", async ({ solver, page }) => {
  await solver.load(HARD);
  await solver.press("Share", "Solution", "Learn", "How it solves");
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(solver.cell(1, 2)).toBeVisible();
  await expect(solver.cell(1, 2)).toHaveCSS("color", "rgb(0, 0, 0)");
  for (const landscape of [false, true]) expect(await countPrintedPages(page, { landscape })).toBe(1);
});
