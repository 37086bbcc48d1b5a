// Declares records, and the rules that answers carry.

import type { Candidate, Grid, GridInput } from "./grid.js";

/** The rules of a puzzle. An answer has these fields unless its puzzle is a classic 9×9 one. */
export interface Rules {
  /** The number of rows, from 4 to 9. */
  size: number;
  /** A box's height and width. A jigsaw has none. */
  box: [number, number] | null;
  /** A jigsaw's region for each cell, from 0. */
  regions: number[] | null;
  rules: Rule[];
}

/** A rule beyond rows, columns and boxes. A cell is its row times the size, plus its column, both from 0. */
export type Rule =
  | { kind: "diagonals" | "diagonal-down" | "diagonal-up" | "windows" }
  | { kind: "cage"; sum: number; cells: number[] }
  | { kind: "distinct"; cells: number[] };

/** A puzzle of any kind. Other keys are ignored. */
export interface PuzzleRecord extends Partial<Rules> {
  clues: Grid;
  /** The player's digits. Only `hint` uses these and `struck`. */
  digits?: Grid | undefined;
  struck?: readonly Candidate[] | undefined;
}

/** A classic grid, the text of a 4×4 or 6×6 one, a record, or what `generate` or `read` gave. */
export type PuzzleInput = GridInput | PuzzleRecord | ({ puzzle: Grid } & Partial<Rules> & ({ kind: string } | { shape: string }));

/** The kinds of new puzzle. */
export type Kind = "classic" | "killer" | "jigsaw" | "diagonal" | "windoku";
