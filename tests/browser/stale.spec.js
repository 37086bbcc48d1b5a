// Nothing outlives the board that it was about.

import { EASY, EMPTY, HARD, NEEDS_NETS, UNSOLVABLE } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";

test("a new puzzle does not arrive after Clear", async ({ solver, page }) => {
  await solver.load(EASY);
  await solver.press("Steps", "Step forward", "Clear");
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      const answer = self.onmessage;
      self.onmessage = (event) => {
        // Acknowledges the question, and holds the answer back.
        const [send, held] = [self.postMessage.bind(self), []];
        self.postMessage = (message) => held.push(message);
        answer(event);
        Object.assign(self, { onmessage: answer, postMessage: send, release: () => held.forEach((message) => send(message)) });
        send(held.shift());
      };
    });
  }
  await solver.press("Puzzles", "Easy");
  await expect(solver.status).toContainText("Opening");
  await solver.press("Clear");
  await Promise.allSettled(page.workers().map((worker) => worker.evaluate(() => self.release?.())));
  await expect(solver.status).toContainText("Type in your puzzle");
  await solver.press("Learn", "How it solves", "Step forward", "Close");
  await solver.expectDigits(EMPTY);
});

test("a revealed digit's message goes with its puzzle", async ({ solver, page }) => {
  await solver.load(HARD);
  await solver.press("Steps", "Check", "Reveal this cell");
  await expect(solver.status).toContainText("It is 7 at row 1, column 1");
  await solver.load(EASY);
  await expect(page.locator("main")).not.toContainText("It is 7");
});

test("a second collection shows its own first puzzle", async ({ solver }) => {
  await solver.transfer("paste", [HARD, UNSOLVABLE].join("\n"));
  await solver.press("Puzzle forward", "Solve all");
  await solver.expectDigits(UNSOLVABLE);
  await solver.transfer("paste", [EASY, NEEDS_NETS, HARD].join("\n"));
  await solver.expectDigits(EASY);
  await expect(solver.button("1. Puzzle: one solution, easy")).toHaveAttribute("aria-pressed", "true");
  await expect(solver.button("Download solutions")).toBeHidden();
});

test("a hint goes when the board changes, and Undo does not bring it back", async ({ solver }) => {
  await solver.load(EASY);
  await solver.press("Hint");
  await expect(solver.board.locator(".highlight-area")).toHaveCount(9);
  await solver.press("4", "Undo");
  await expect(solver.status).toContainText("45 cells to go");
  await expect(solver.board.locator(".highlight-area")).toHaveCount(0);
});
