import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

const folder = process.env.SUDOKU_CORPUS && join(process.env.SUDOKU_CORPUS, "puzzles");
const names = folder ? readdirSync(folder, { recursive: true }) : [];

/** The text of each puzzle set, by its name. Empty without the corpus. */
export const corpus = Object.fromEntries(
  names.filter((name) => name.endsWith(".txt")).map((name) => [name, readFileSync(join(folder, name), "utf8")]),
);
