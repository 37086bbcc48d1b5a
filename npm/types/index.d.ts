// Declares the package's functions. tests/package/types.test.js checks these types against real answers.

import type { Counted, Explanation, Generated, GeneratedPosition, Hint, Level, Rated, Reading, Solved } from "./answers.js";
import type { Diagnosis } from "./diagnosis.js";
import type { GameInput } from "./grid.js";
import type { Kind, PuzzleInput } from "./rules.js";
import type { Technique } from "./technique.js";

export * from "./answers.js";
export * from "./diagnosis.js";
export * from "./grid.js";
export * from "./rules.js";
export * from "./steps.js";
export * from "./technique.js";

/** Loads the solver. Await it before any other call; calling it again is harmless. */
export default function init(): Promise<void>;

/** Finds a solution, and whether there is a second. */
export function solve(grid: PuzzleInput): Solved;

/** Counts solutions, stopping at `limit`: at least 1, and by default 1000. */
export function count(grid: PuzzleInput, options?: { limit?: number | bigint | undefined }): Counted;

/** Estimates the Sudoku Explainer rating. A variant's rating is on this package's own scale. */
export function rate(grid: PuzzleInput): Rated;

/** Solves by always taking the easiest step, which is the path that `rate` rates. Without exactly one solution, it goes as far as logic does. */
export function explain(grid: PuzzleInput): Explanation;

/** Solves as `explain` does, but by a short path that is easier for people to follow. */
export function explainShort(grid: PuzzleInput): Explanation;

/**
 * Finds a player's mistakes or, if there is none, the easiest way to one more digit. A string may be
 * one position in any format that `read` takes.
 */
export function hint(position: PuzzleInput | GameInput): Hint;

/** Finds what is wrong with a puzzle, and the edits that would mend it. */
export function diagnose(grid: PuzzleInput): Diagnosis;

/**
 * Makes a game in progress whose easiest step is the technique. A few techniques are refused, because
 * an easier one has always been found beside them.
 */
export function generate(options: { technique: Technique; seed?: number | bigint | undefined }): GeneratedPosition;

/**
 * Makes a puzzle with one solution: by default a classic 9×9 one, from a random seed. It is medium, or
 * easy where there is no harder. A seed is from 0 to 2^64 - 1, and gives the same puzzle on every platform.
 */
export function generate(options?: {
  kind?: Kind | undefined;
  size?: 4 | 6 | 9 | undefined;
  level?: Level | undefined;
  seed?: number | bigint | undefined;
}): Generated;

/** Finds the puzzles in up to 20 MB of text: lines, grids, spreadsheets, arrays, records or links. */
export function read(text: string): Reading;
