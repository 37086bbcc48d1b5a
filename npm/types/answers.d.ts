import type { Cell, Duplicate, Game, Grid } from "./grid.js";
import type { Step } from "./steps.js";
import type { Technique } from "./technique.js";

/** How many solutions a puzzle has. A conflict has a duplicate; `none` has no solution all the same. */
export type Verdict = "conflict" | "none" | "unique" | "multiple";

/** A band of ratings. */
export type Level = "easy" | "medium" | "hard" | "expert" | "extreme";

export interface Solved {
  kind: "solved";
  puzzle: Grid;
  verdict: Verdict;
  /** The first solution found. */
  solution: Grid | null;
  /** Empty unless the verdict is a conflict. */
  duplicates: Duplicate[];
  effort: Effort;
}

/** The work of looking for two solutions. */
export interface Effort {
  /** 0, as this solver does not count them. */
  placements: number;
  guesses: number;
  /** Dead ends. */
  backtracks: number;
}

export interface Counted {
  kind: "counted";
  puzzle: Grid;
  count: number;
  /** The count stopped at the limit, so there may be more. */
  at_limit: boolean;
}

/** Only a puzzle with one solution has a rating, a level and a hardest technique. */
export interface Summary {
  puzzle: Grid;
  verdict: Verdict;
  /** That of its hardest step, such as 7.2. */
  rating: number | null;
  level: Level | null;
  /** A full grid has none. */
  hardest: Technique | null;
}

export interface Rated extends Summary {
  kind: "rated";
}

export interface Explanation {
  kind: "explanation";
  summary: Summary;
  /** Whether the steps fill the grid. */
  finished: boolean;
  steps: Step[];
}

export interface Hint {
  kind: "hint";
  game: Game;
  /** That of the clues. */
  verdict: Verdict;
  /** Empty exactly when some solution fits the digits and candidates. If the clues have none, the clues to suspect. */
  mistakes: Cell[];
  /** Whether the grid is full, and right. */
  finished: boolean;
  /** Those that the next digit needs; the last places it. None after a mistake, or if logic finds no digit. */
  steps: Step[];
}

export interface Generated {
  kind: "generated";
  puzzle: Grid;
}

/** What a text held. At least one of the lists has an item. */
export interface Reading {
  puzzles: Puzzle[];
  problems: Problem[];
}

export interface Puzzle {
  /** The clues, without any digits or notes of a player's. */
  puzzle: Grid;
  shape: Shape;
  /** The line of text before it, or "". */
  title: string;
}

/** The kind of text that a puzzle was read from. Later versions may add more. */
export type Shape = "line" | "grid" | "spreadsheet" | "table" | "array" | "pencil_marks" | "link";

/** A part of a text that could not be read. */
export interface Problem {
  /** From 1, or null when the fault is not in one place. */
  line: number | null;
  /** For people: its wording may change. */
  message: string;
}
