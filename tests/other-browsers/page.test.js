// Tests the main paths in Firefox and WebKit, which the Chromium tests do not reach.

import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, beforeEach, describe, it } from "node:test";
import { Key } from "selenium-webdriver";
import { largePicture, picture } from "../browser/support/pictures.js";
import { EASY, EASY_SOLUTION, HARD, HARD_SOLUTION, padded } from "../browser/support/puzzles.js";
import { serve } from "../browser/support/server.js";
import { KILLER, cagesOf, keysForCages } from "../browser/support/variants.js";
import { BROWSERS } from "./support/browsers.js";
import { SolverPage } from "./support/solver-page.js";

/** Writes a file and returns its path. The file is removed when the test ends. */
async function temporaryFile(test, name, bytes) {
  const folder = await mkdtemp(join(tmpdir(), "sudoku-"));
  test.after(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, name), bytes);
  return join(folder, name);
}

/** Runs in the page. */
function layoutFaults(board) {
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  const { width, height } = board.getBoundingClientRect();
  return [
    (scrollWidth > clientWidth || scrollHeight > clientHeight) && `the page scrolls: it is ${scrollWidth}x${scrollHeight}`,
    Math.abs(width - height) > 1 && `the board is not square: ${width}x${height}`,
    width < Math.min(clientWidth, clientHeight) / 2 && `the board is only ${width} wide`,
  ].filter(Boolean);
}

for (const { name, start, skip } of BROWSERS) {
  describe(name, { skip }, () => {
    const sites = [];
    let solver;

    before(async () => {
      solver = new SolverPage(await start());
      const capabilities = await solver.driver.getCapabilities();
      console.log(`${name} ${capabilities.getBrowserVersion()}`);
    });

    // Each test has a port of its own, and so starts with empty storage.
    beforeEach(async () => {
      sites.push(await serve());
      await solver.open(sites.at(-1).url);
      await solver.resize(1280, 800);
      await solver.expectVerdict("empty");
    });

    after(async () => {
      sites.forEach((site) => site.close());
      await solver?.driver.quit();
    });

    it("a puzzle is typed with a slip, which Undo takes back", async () => {
      await solver.type(EASY.slice(0, 10), "5");
      await solver.expectDigits(padded(`${EASY.slice(0, 10)}5`));
      await solver.press("Undo");
      await solver.expectDigits(padded(EASY.slice(0, 10)));
      await solver.type(EASY.slice(10));
      await solver.expectDigits(EASY);
      await solver.expectVerdict("unique");
    });

    it("a duplicate is marked and named until it is erased", async () => {
      await solver.clickCell(3, 1);
      await solver.type("5", Key.END, "5");
      await solver.expectDigits(padded(`${".".repeat(18)}5.......5`));
      await solver.expectVerdict("conflict");
      await solver.expectStatus(/Two 5s in row 3/);
      await solver.expectDuplicates(18, 26);
      await solver.type(Key.BACK_SPACE);
      await solver.expectDigits(padded(`${".".repeat(18)}5`));
      await solver.expectDuplicates();
      await solver.expectVerdict("multiple");
    });

    it("after a click on Undo, Space skips a cell and does not undo again", async () => {
      await solver.type("123");
      await solver.press("Undo");
      await solver.type(Key.SPACE, "4");
      await solver.expectDigits(padded("12.4"));
    });

    it("Solve fills in the solution", async () => {
      await solver.type(HARD);
      await solver.expectDigits(HARD);
      await solver.press("Solve");
      await solver.expectDigits(HARD_SOLUTION);
    });

    it("a hint points, explains, and places its digit", async () => {
      await solver.type(EASY);
      await solver.press("Hint");
      await solver.expectStatus(/Look at/);
      await solver.expectCount(".highlight-area", 9);
      await solver.press("Hint");
      await solver.find(".highlight-blocker");
      await solver.press("Next");
      await solver.expectDigits(EASY);
      const [row, column] = (await (await solver.find(".cell.highlight-focus")).getAttribute("aria-label")).match(/\d/g).map(Number);
      const at = (row - 1) * 9 + column - 1;
      assert.equal(EASY[at], ".");
      await solver.press("Place it");
      await solver.expectDigits(EASY.slice(0, at) + EASY_SOLUTION[at] + EASY.slice(at + 1));
    });

    it("a killer is drawn by mouse and keyboard, and solved", async () => {
      const [first, ...others] = cagesOf(KILLER);
      await solver.press("Classic 9×9", "Killer");
      await solver.drag(first.cells);
      await solver.type(String(first.sum), Key.ENTER);
      const arrows = { up: Key.ARROW_UP, down: Key.ARROW_DOWN, left: Key.ARROW_LEFT, right: Key.ARROW_RIGHT };
      const keys = keysForCages(others, { arrows, enter: Key.ENTER, shifted: (arrow) => ({ arrow }) });
      for (const key of keys) await (key.arrow ? solver.typeWithShift(key.arrow) : solver.type(key));
      await solver.expectVerdict("unique");
      await solver.press("Solve");
      await solver.expectDigits(KILLER.solution);
    });

    it("typing goes on where it was after a reload", async () => {
      // The typing stops after a blank, so the digits alone do not show where the cursor is.
      await solver.type(HARD.slice(0, 13));
      await solver.expectDigits(padded(HARD.slice(0, 13)));
      await solver.reload();
      await solver.expectDigits(padded(HARD.slice(0, 13)));
      await solver.type(HARD.slice(13));
      await solver.expectDigits(HARD);
      await solver.expectVerdict("unique");
    });

    it("a picture gives its clues and the player's digits", async (test) => {
      const { name, buffer } = await picture(solver, HARD, { mine: "7...4" });
      await solver.pick(".photo + [type=file]", await temporaryFile(test, name, buffer));
      await solver.expectDigits(`71624${HARD.slice(5)}`);
      await solver.expectStatus(/Read 28 clues, and 2 digits of yours/);
    });

    it("the thin lines of a large picture survive its shrinking", async (test) => {
      const { name, buffer } = await largePicture(solver, HARD);
      await solver.pick(".photo + [type=file]", await temporaryFile(test, name, buffer));
      await solver.expectDigits(HARD);
    });

    it("the page's module is downloaded once", () => {
      // The service worker asks for every file again, since this server lets the browser cache nothing.
      const served = [...sites.at(-1).served, "service-worker.js"];
      const byThePage = served.slice(0, served.indexOf("service-worker.js"));
      assert.equal(byThePage.filter((name) => name.endsWith("page_bg.wasm")).length, 1);
    });

    it("a large collection outlives the worker that read it", async (test) => {
      const bytes = Buffer.from(`\uFEFF${HARD}\n${`${EASY}\n`.repeat(99_999)}`, "utf16le");
      const path = await temporaryFile(test, "many.sdm", bytes);
      await solver.press("Puzzles");
      await solver.pick(".file-picker input", path);
      await solver.expectDigits(HARD);
      // What follows must not depend on reading the file again.
      await rm(path);
      await solver.press("Puzzle forward");
      await solver.expectDigits(EASY);
      await solver.press("Solve all");
      await solver.button("Download solutions");
    });

    it("an image and worksheets are drawn", async () => {
      await solver.type(HARD);
      await solver.press("Share", "Image");
      await solver.expectCount(".ways-out .primary:not([aria-disabled])", 1);
      await solver.press("Paper", "Worksheets…");
      await solver.expectCount(".printout > svg", 4);
    });

    for (const [width, height] of [[1280, 800], [500, 548]]) {
      it(`at ${width}x${height} the page does not scroll and the board is square`, async () => {
        const faults = async () => solver.evaluate(layoutFaults, await solver.board());
        await solver.resize(width, height);
        assert.deepEqual(await faults(), []);
        await solver.type(EASY);
        await solver.expectDigits(EASY);
        await solver.press("Play");
        await solver.button("Note");
        assert.deepEqual(await faults(), []);
        await solver.press("Learn");
        await solver.press("How it solves");
        await solver.find(".workings .candidate-boards");
        assert.deepEqual(await faults(), []);
      });
    }
  });
}
