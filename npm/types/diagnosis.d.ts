// Declares the answer of `diagnose`.

import type { Candidate, Cell, Duplicate, Grid, Need } from "./grid.js";

export interface Diagnosis {
  kind: "diagnosis";
  puzzle: Grid;
  duplicates: Duplicate[];
  /** This is set when the puzzle has no solution. */
  contradiction: Contradiction | null;
  /** This is set when the puzzle has several solutions. */
  ambiguity: Ambiguity | null;
  /** When the puzzle has one solution, these are the clues that could each be left out. */
  redundant: Cell[] | null;
  /** The likeliest fix comes first. */
  fixes: Fix[];
  /** Whether the search ran out of budget. The diagnosis is then still true, but lists may be incomplete and sets not minimal. */
  cut_short: boolean;
}

export interface Contradiction {
  /** A reason is given only if there is a short one, and the grid has no duplicate. */
  reason: Reason | null;
  /** These clues have no solution together, but have one if any of them is removed. */
  clash: Cell[];
  /** The clues whose removal alone makes the puzzle solvable. */
  suspects: Cell[];
  /** If there is no suspect, these are the pairs of clues whose removal makes the puzzle solvable. */
  suspect_pairs: [Cell, Cell][];
}

/** These clues force these digits, in order, and then a need cannot be met. */
export interface Reason {
  clues: Cell[];
  forced: Forced[];
  unmet: Need;
}

/** A candidate, and the need that it alone meets. */
export interface Forced {
  candidate: Candidate;
  need: Need;
}

export interface Ambiguity {
  /** How many solutions there are. 1001 means at least that many. */
  count: number;
  /** The first few solutions. */
  solutions: Grid[];
  /** The digits on which all solutions agree. */
  certain: Grid;
  /** For each cell where the solutions differ, this lists every digit that some solution has there. */
  possible: Candidate[];
  /** Blank cells where the pattern's symmetry asks for a clue. */
  gaps: Cell[];
  /** Adding all these clues leaves one solution. */
  completion: Candidate[];
}

export interface Fix {
  /** The mended puzzle. */
  grid: Grid;
  slip: Slip;
  /** Whether the mended puzzle's clue pattern is symmetric. */
  symmetric: boolean;
}

/** What a fix supposes went wrong. Its one key names the kind; later versions may add kinds. */
export type Slip =
  | { wrong_digit: { typed: Candidate; meant: number } }
  | { misplaced: { typed: Candidate; meant: Cell } }
  | { swapped: { first: Candidate; second: Candidate } }
  | { stray: { clue: Candidate } }
  | { missing: { clue: Candidate } }
  | {
      /** One cell was added and one left out, so all between them is one cell off. */
      shifted: { extra: Cell; lacking: Cell; lost: number | null };
    };
