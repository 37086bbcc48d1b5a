/**
 * What `sudoku solve --json` prints for a puzzle that has a solution.
 * @param {string} grids The puzzle, then the solution.
 * @param {boolean} isUnique
 * @param {number} placements
 * @param {number} guesses
 * @param {number} backtracks
 * @returns {import("../../npm/types/index.js").Solved}
 */
export function withSolution(grids, isUnique, placements, guesses, backtracks) {
  return {
    kind: "solved",
    puzzle: grids.slice(0, 81),
    verdict: isUnique ? "unique" : "multiple",
    solution: grids.slice(81),
    duplicates: [],
    effort: { placements, guesses, backtracks },
  };
}
