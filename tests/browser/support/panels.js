// Opens each of the page's panels in turn, for checks that apply to them all.

import { expect } from "@playwright/test";
import { EASY, HARD, NEEDS_NETS, UNSOLVABLE } from "./puzzles.js";

/** Each entry has a panel's name, a function that prepares the board, and the buttons to press. */
const WAYS = [
  ["Hint", (solver) => solver.load(EASY), "Hint", "Hint"],
  ["More", (solver) => solver.load(HARD), "More", "Fill in candidates", "Colour cell"],
  ["Kind of puzzle", () => {}, "Classic 9×9"],
  ["Puzzles", (solver) => solver.keys("7"), "Puzzles", "My puzzles"],
  ["Learn", () => {}, "Learn", "Rarer techniques"],
  ["Lesson", () => {}, "Learn", "X-Wing"],
  ["Example", () => {}, "Learn", "X-Wing", "See an example", "Skip to result"],
  ["Practice", () => {}, "Learn", "Pointing", "Practise", "Help me"],
  ["How it solves", () => {}, "Learn", "How it solves"],
  ["How it solves", () => {}, "Learn", "How it solves", "Next dead end", "Step forward"],
  ["Share", () => {}, "Share", "Solution", "Text", "Grid", "Download"],
  ["Share", () => {}, "Share", "My position", "Image", "Download"],
  ["Worksheets", () => {}, "Share", "Paper", "Worksheets…", "Other puzzles", "Print"],
  ["Help", () => {}, "Help and shortcuts"],
  ["Steps", (solver) => solver.load(NEEDS_NETS), "Steps", /^\d+\. Cell forcing chains/],
  ["Check", (solver) => solver.load(UNSOLVABLE), "Why?", /^Compare/],
  ["Which digits are mine", (solver) => solver.press("Clear", "1", "2"), "More", "Which digits are mine"],
  ["Go back", (solver) => solver.load(HARD).then(() => solver.cell(1, 1).click()).then(() => solver.press("5", "8")), "Hint", "Go back"],
  ["Collection", (solver) => solver.transfer("paste", [UNSOLVABLE, EASY, "1".repeat(40)].join("\n")), "Solve all"],
];

export async function inEveryPanel(solver, check) {
  for (const [name, prepare, ...presses] of WAYS) {
    await prepare(solver);
    for (const press of presses) await solver.button(press).first().click();
    await expect(solver.panel).toHaveAccessibleName(name);
    await check(name);
    await solver.press("Close");
    await expect(solver.panel).toBeHidden();
  }
}
