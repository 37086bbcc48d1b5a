// Declares grids, games and their parts, which all the other types share.

import type { Rules } from "./rules.js";

/** A character for each cell, row by row, with `.` for a blank. */
export type Grid = string;

/** A grid as text, as 81 numbers or as 9 rows of 9. A 0 is a blank in each. */
export type GridInput = string | ArrayLike<number> | readonly ArrayLike<number>[];

/** A puzzle in progress. It has no notes: they may be partial, so they prove nothing. */
export interface Game {
  /** The clues. */
  puzzle: Grid;
  /** The digits that the player has entered. */
  digits: Grid;
  /** The candidates that the player has ruled out. */
  struck: Candidate[];
  /** A classic 9×9 game has none. */
  rules?: Rules;
}

/** A game as `hint` takes it. A digit under a clue is ignored, and so is a struck candidate of a filled cell. */
export interface GameInput {
  puzzle: GridInput;
  digits?: GridInput | undefined;
  struck?: readonly Candidate[] | undefined;
  rules?: Rules | undefined;
}

/** Rows and columns count from 1. */
export interface Cell {
  row: number;
  column: number;
}

/** A digit in a cell. */
export interface Candidate extends Cell {
  digit: number;
}

/** Cells that hold every digit once. Each kind is numbered from 1. Boxes and windows are in reading order, and the first diagonal starts at the top left. */
export interface Unit {
  kind: "row" | "column" | "box" | "region" | "diagonal" | "window";
  number: number;
}

/** Cells whose digits differ, and add up to the sum if there is one. */
export interface Cage {
  cells: Cell[];
  sum: number | null;
}

/** What a solution must provide: a digit for a cell, or a place for a digit in a unit. */
export type Need = { cell: Cell } | { place: { digit: number; unit: Unit } };

/** A digit that stands more than once in a unit. */
export interface Duplicate {
  digit: number;
  unit: Unit;
  cells: Cell[];
}
