// Declares the answer of `diagnose`.

import type { Cage, Candidate, Cell, Duplicate, Grid, Need } from "./grid.js";
import type { Kind, Rules } from "./rules.js";

export interface Diagnosis extends Partial<Rules> {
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
  /** The puzzle's record, unless it is a classic 9×9 one. */
  variant: (Rules & { clues: Grid }) | null;
  flaws: Flaw[];
  /** The edits of a killer's sums that would leave one solution. The likeliest comes first. */
  sum_fixes: SumFix[];
  /** If there are several solutions, these are the kinds whose further rule would leave one. */
  unique_as: Kind[];
  /** Whether digits are repeated in boxes but nowhere else, as a jigsaw's clues often are. */
  may_be_jigsaw: boolean;
}

/** What is plainly wrong with the cages or regions. Its one key names the kind; later versions may add kinds. */
export type Flaw =
  | { region_size: { number: number; cells: Cell[] } }
  | { cage_size: { cage: Cage } }
  | { impossible_sum: { cage: Cage; lowest: number; highest: number } }
  | { wrong_total: { total: number; expected: number } }
  | { repeat_in_cage: { cage: Cage; digit: number; cells: Cell[] } };

export interface SumFix {
  /** The mended puzzle's record. */
  puzzle: Rules & { clues: Grid };
  slip: SumSlip;
}

export type SumSlip = { wrong_sum: { typed: Cage; meant: number } } | { swapped_sums: { first: Cage; second: Cage } };

export interface Contradiction {
  /** A reason is given only if there is a short one, and the grid has no duplicate. */
  reason: Reason | null;
  /** These clues have no solution together, but have one if any of them is removed. */
  clash: Cell[];
  /** The clues whose removal alone makes the puzzle solvable. */
  suspects: Cell[];
  /** If there is no suspect, these are the pairs of clues whose removal makes the puzzle solvable. */
  suspect_pairs: [Cell, Cell][];
  /** If no flaw or fix explains it, these cages have no solution together. */
  cages: Cage[];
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
  /** A killer's cells that are in no cage with a sum. */
  uncaged: Cell[];
  /** The budget ran out, so there may be more solutions. That never happens to a classic puzzle. */
  gave_up: boolean;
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
