import type { Candidate, Cell, Duplicate, Grid, Need } from "./grid.js";

export interface Diagnosis {
  kind: "diagnosis";
  puzzle: Grid;
  duplicates: Duplicate[];
  /** When there is no solution. */
  contradiction: Contradiction | null;
  /** When there are several. */
  ambiguity: Ambiguity | null;
  /** When there is one: the clues that could each be left out. */
  redundant: Cell[] | null;
  /** Likeliest first. */
  fixes: Fix[];
  /** The budget ran out. What is here is true, but lists may be incomplete and sets not minimal. */
  cut_short: boolean;
}

export interface Contradiction {
  /** Only if there is a short one, and no duplicate. */
  reason: Reason | null;
  /** Clues that have no solution together, but have one without any of them. */
  clash: Cell[];
  /** The clues whose removal alone makes the puzzle solvable. */
  suspects: Cell[];
  /** Where there is no suspect: the pairs whose removal does. */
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
  /** The first few. */
  solutions: Grid[];
  /** The digits on which all solutions agree. */
  certain: Grid;
  /** In the other cells, every digit that is in some solution. */
  possible: Candidate[];
  /** Blank cells where the pattern's symmetry asks for a clue. */
  gaps: Cell[];
  /** Clues that together leave one solution. */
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
