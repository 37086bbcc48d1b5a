// `solve` without strings or JSON crossing into the engine. src/js/slate.rs is the other side.

import { engine, memory } from "./loading.js";

let cells = new Uint8Array();
let effort = new Float64Array();
const codes = Array.from({ length: 81 }, () => 0);

/** A view goes empty whenever the engine's memory grows. */
function refreshViews() {
  if (cells.length > 0) return;
  const [gridAddress, effortAddress] = [engine().gridAddress(), engine().effortAddress()];
  cells = new Uint8Array(memory().buffer, gridAddress, 81);
  effort = new Float64Array(memory().buffer, effortAddress, 3);
}

/**
 * What `sudoku solve --json` prints, if this is the text of a puzzle that has a solution.
 * @param {unknown} grid
 * @returns {import("sudoku-solver").Solved | undefined}
 */
export function solveQuickly(grid) {
  if (typeof grid !== "string" || grid.length !== 81) return undefined;
  refreshViews();
  for (let at = 0; at < 81; at++) cells[at] = Math.min(grid.charCodeAt(at), 0xff);
  const solutions = engine().solveInPlace();
  if (solutions === 0) return undefined;
  refreshViews();
  // A plain array spreads several times as fast as a typed one.
  for (let at = 0; at < 81; at++) codes[at] = cells[at];
  return {
    kind: "solved",
    puzzle: grid.includes("0") ? grid.replaceAll("0", ".") : grid,
    verdict: solutions === 1 ? "unique" : "multiple",
    solution: String.fromCharCode(...codes),
    duplicates: [],
    effort: { placements: effort[0], guesses: effort[1], backtracks: effort[2] },
  };
}
