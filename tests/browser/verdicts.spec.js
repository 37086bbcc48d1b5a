// The shared test table, run on the WebAssembly build of the fast solver.

import { readFileSync } from "node:fs";
import { EIGHT_SOLUTIONS, EMPTY, padded } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";

const CORPUS = process.env.SUDOKU_CORPUS;

const table = (path) =>
  readFileSync(path, "utf8")
    .split("\n")
    .map((line) => line.split(" "))
    .filter(([grid]) => grid.length === 81 && grid !== EMPTY);

test("every verdict of the shared table holds", async ({ solver }) => {
  for (const [grid, verdict] of table("tests/verdicts.txt")) {
    await solver.load(grid);
    await solver.expectVerdict(verdict);
  }
});

test("the count is exact up to the limit", async ({ solver }) => {
  await solver.load(EIGHT_SOLUTIONS);
  await expect(solver.status).toContainText("Exactly 8 solutions");
  await solver.load(padded("1"));
  await expect(solver.status).toContainText("More than 1,000 solutions");
});

test("the counts of the corpus hold", async ({ solver }) => {
  test.skip(!CORPUS, "no corpus: set SUDOKU_CORPUS");
  const words = { conflict: "s in ", 0: "No solution", 1: /cells? to go|Exactly one/, "1000+": "More than 1,000" };
  for (const [grid, count] of table(`${CORPUS}/puzzles/counts.txt`)) {
    await solver.load(grid);
    await expect(solver.status).not.toHaveAttribute("data-verdict", "checking");
    await expect(solver.status).toContainText(words[count] ?? `Exactly ${count} solutions`);
  }
});
