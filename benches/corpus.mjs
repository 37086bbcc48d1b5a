import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

const folder = process.env.SUDOKU_CORPUS && join(process.env.SUDOKU_CORPUS, "puzzles");
const variants = folder ? readdirSync(join(folder, "../variants")).map((name) => `../variants/${name}`) : [];
const names = folder ? [...readdirSync(folder, { recursive: true }), ...variants] : [];

/** The text of each puzzle set, by its path from the `puzzles` folder. Empty without the corpus. */
export const corpus = Object.fromEntries(
  names.filter((name) => /\.(txt|jsonl)$/.test(name)).map((name) => [name, readFileSync(join(folder, name), "utf8")]),
);
