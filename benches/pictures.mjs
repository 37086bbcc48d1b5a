// Prints how well `sudoku scan` reads the corpus's pictures. The reader was tuned on the first,
// third, fifth… picture of each folder, so the others are the ones that count.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

const command = process.argv[2];
const folder = join(process.env.SUDOKU_CORPUS ?? "", "pictures");
const EMPTY = ".".repeat(81);

/** @typedef {{ file: string, clues: string | null, all: string }} Label `clues` is null if the labels do not tell them. */
/** @typedef {{ label: Label, clues: string, all: string, isSure: boolean }} Result */

/** @param {string} name */
const table = (name) =>
  readFileSync(join(folder, name), "utf8").trim().split("\n").slice(1).map((line) => line.split("\t"));

/**
 * @param {string} clues
 * @param {string} digits
 */
const overlaid = (clues, digits) => [...clues].map((clue, at) => (clue === "." ? (digits[at] ?? ".") : clue)).join("");

/** @type {Label[]} */
const labels = [
  ...table("expected.tsv").map(([file, clues, digits]) => ({ file, clues, all: overlaid(clues, digits) })),
  ...table("filled.tsv").map(([file, cells]) => ({ file, clues: null, all: cells.replace(/[n0]/g, ".") })),
].sort((a, b) => (a.file < b.file ? -1 : 1));

/**
 * @param {Label} label
 * @returns {Result}
 */
function scan(label) {
  const { stdout } = spawnSync(command, ["scan", "--json", join(folder, label.file)], { encoding: "utf8" });
  if (!stdout) return { label, clues: EMPTY, all: EMPTY, isSure: false };
  const { puzzle, digits, unsure } = JSON.parse(stdout);
  return { label, clues: puzzle, all: overlaid(puzzle, digits), isSure: unsure.length === 0 };
}

/** @param {(result: Result) => boolean} holds */
const counted = (holds) => (/** @type {Result[]} */ results) => `${results.filter(holds).length} of ${results.length}`;

/**
 * Of the cells that have a digit, in the picture or in the reading.
 * @param {Result[]} results
 */
function digitsRight(results) {
  const pairs = results.flatMap(({ label, all }) => [...all].map((digit, at) => [digit, label.all[at]]));
  const digits = pairs.filter((pair) => pair.join("") !== "..");
  return `${((100 * digits.filter(([read, meant]) => read === meant).length) / digits.length).toFixed(1)}% of ${digits.length}`;
}

const results = labels.map(scan);
/** @param {Result} result */
const hasClues = ({ label, clues }) => clues === label.clues;
const LABELLED = ["newspapers", "photos", "screenshots", "handwritten"];
/** @type {[string, string[], (results: Result[]) => string][]} */
const ROWS = [
  ["`newspapers/`, every clue right", ["newspapers"], counted(hasClues)],
  ["`photos/`, every clue right", ["photos"], counted(hasClues)],
  ["`screenshots/`, every clue and player's digit right", ["screenshots"], counted((picture) => hasClues(picture) && picture.all === picture.label.all)],
  ["`handwritten/`, every clue right", ["handwritten"], counted(hasClues)],
  ["Digits right in `handwritten/` and `filled/`", ["handwritten", "filled"], digitsRight],
  ["Wrong clues with no cell marked unsure", LABELLED, counted((picture) => picture.isSure && !hasClues(picture))],
  ["No cell marked unsure", LABELLED, counted((picture) => picture.isSure)],
];

console.log("| Pictures | Tuned on | Held out | All |\n|---|---|---|---|");
for (const [name, folders, measure] of ROWS) {
  const groups = folders.map((name) => results.filter(({ label }) => label.file.startsWith(`${name}/`)));
  const halves = [0, 1].map((half) => groups.flatMap((group) => group.filter((_, at) => at % 2 === half)));
  console.log(`| ${name} | ${[...halves, groups.flat()].map(measure).join(" | ")} |`);
}
