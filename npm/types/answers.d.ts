// Declares the answers of the package's functions, except for the diagnosis.

import type { Cell, Duplicate, Game, Grid } from "./grid.js";
import type { Rules } from "./rules.js";
import type { Step } from "./steps.js";
import type { Technique } from "./technique.js";

/** How many solutions a puzzle has. `conflict` means a duplicate digit; `none` means no duplicate, but no solution either. Only a variant can be `gave-up`. */
export type Verdict = "conflict" | "none" | "unique" | "multiple" | "gave-up";

/** A band of ratings. */
export type Level = "easy" | "medium" | "hard" | "expert" | "extreme";

export interface Solved extends Partial<Rules> {
  kind: "solved";
  puzzle: Grid;
  verdict: Verdict;
  /** The first solution found. */
  solution: Grid | null;
  /** This list is empty unless the verdict is a conflict. */
  duplicates: Duplicate[];
  effort: Effort;
}

/** The work of looking for two solutions. */
export interface Effort {
  /** This is always 0, because the fast solver does not count placements. */
  placements: number;
  guesses: number;
  /** How many dead ends the search met. */
  backtracks: number;
}

export interface Counted extends Partial<Rules> {
  kind: "counted";
  puzzle: Grid;
  count: number;
  /** The count stopped at the limit, so there may be more. */
  at_limit: boolean;
  /** The solver's budget ran out, so there may be more. That never happens to a classic puzzle. */
  gave_up: boolean;
}

/** Only a puzzle with one solution has a rating, a level and a hardest technique. */
export interface Summary {
  puzzle: Grid;
  verdict: Verdict;
  /** The rating of the puzzle's hardest step, such as 7.2. */
  rating: number | null;
  level: Level | null;
  /** The technique of the hardest step. A full grid has none. */
  hardest: Technique | null;
}

export interface Rated extends Summary, Partial<Rules> {
  kind: "rated";
}

export interface Explanation extends Partial<Rules> {
  kind: "explanation";
  summary: Summary;
  /** Whether the steps fill the grid. */
  finished: boolean;
  steps: Step[];
}

export interface Hint extends Partial<Rules> {
  kind: "hint";
  game: Game;
  /** The verdict on the clues alone. */
  verdict: Verdict;
  /** The cells with a mistake. There is none exactly when some solution fits the digits and candidates. If the clues have no solution, these are the clues to suspect. */
  mistakes: Cell[];
  /** Whether the grid is full, and right. */
  finished: boolean;
  /** The steps to the next digit, which the last step places. There are none after a mistake, or if logic finds no digit. */
  steps: Step[];
}

export interface Generated extends Partial<Rules> {
  kind: "generated";
  puzzle: Grid;
}

/** A game in progress whose easiest step is the technique. */
export interface GeneratedPosition extends Generated {
  technique: Technique;
  game: Game;
  /** The game as one line of text, in the `position` format. */
  position: string;
}

/** What a text held. At least one of the lists has an item. */
export interface Reading {
  puzzles: Puzzle[];
  problems: Problem[];
}

export interface Puzzle extends Partial<Rules> {
  /** The clues, without a player's marks. To keep a variant's rules, pass on this whole object. */
  puzzle: Grid;
  shape: Shape;
  /** The words on the puzzle's line or on the line before it, or "" if it has no title. */
  title: string;
  /** The rules that a link gives in words. They are not applied, so show them to the user. */
  prose?: string;
}

/** The kind of text that a puzzle was read from. Later versions may add more. */
export type Shape = "line" | "grid" | "spreadsheet" | "table" | "array" | "pencil_marks" | "link" | "record";

/** A part of a text that could not be read. */
export interface Problem {
  /** Lines count from 1. This is null when the fault is not in one place. */
  line: number | null;
  /** The message is for people, so its wording may change. */
  message: string;
}
