// Prints how well `sudoku scan` reads the notes, cages and regions of the corpus's `pictures/more/`.
// The reader was tuned on the apps in `TUNED_ON` and on the `classic-*` and `bad-*` pictures, so the
// other apps are the ones that count.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

const command = process.argv[2];
const folder = join(process.env.SUDOKU_CORPUS ?? "", "pictures/more");

/** These are the first, third, fifth… app in the order of the alphabet, and KSudoku. */
const TUNED_ON = [
  "dailykillersudoku.com", "HoDoKu", "KalilDev Sudoku", "KSudoku", "Material Sudoku", "Penpa+", "spreadsheet (colours only)",
  "Sudoku.com", "Sukaku Explainer", "Techatonic", "unknown app (italic notes)",
];
const CAUSES = {
  "bad-cut-off.png": "cut off",
  "bad-four-grids.png": "4 grids",
  "bad-mirrored.png": "mirrored",
  "bad-word-search.png": "letters",
};

/**
 * @typedef {{ kind: string, sum?: number, cells?: number[] }} Rule
 * @typedef {{ clues: string, digits: string, notes?: string[], box?: number[], regions?: number[], rules?: Rule[] }} Position
 * @typedef {Position & { file: string, kind: string, app: string }} Label
 * @typedef {{ label: Label, read: Position, isTrusted: boolean }} Result A trusted one has one solution and no mark.
 */

/** @param {string} file */
const scan = (file) => spawnSync(command, ["scan", "--json", join(folder, file)], { encoding: "utf8" });

/**
 * @param {Label} label
 * @returns {Result}
 */
function resultOf(label) {
  const answer = JSON.parse(scan(label.file).stdout || "{}");
  return { label, read: { ...answer, clues: answer.puzzle }, isTrusted: answer.verdict === "unique" && !answer.unsure.length };
}

/**
 * Writes rules so that equal ones give the same text, however they are numbered and ordered.
 * @param {Position} position
 */
const rulesOf = ({ box, regions, rules }) =>
  JSON.stringify([
    regions?.map((region) => regions.indexOf(region)) ?? box ?? [3, 3],
    (rules ?? []).map(({ kind, sum, cells }) => [kind, sum, cells?.slice().sort((a, b) => a - b)].join()).sort(),
  ]);

/** @param {Result} result */
const hasDigits = ({ label, read }) => read.clues === label.clues && read.digits === label.digits;
/** @param {Result} result */
const hasPuzzle = ({ label, read }) => read.clues === label.clues && rulesOf(read) === rulesOf(label);
/** @param {Result} result */
const isRight = (result) => hasDigits(result) && hasPuzzle(result);
/** @param {Result} result */
const notedCells = ({ label, read }) =>
  (label.notes ?? []).flatMap((notes, at) => (notes || read.notes?.[at] ? [notes === read.notes?.[at]] : []));
/** @param {Result} result */
const hasNotes = (result) => notedCells(result).every(Boolean);

/** @param {boolean[]} outcomes */
const counted = (outcomes) => `${outcomes.filter(Boolean).length} of ${outcomes.length}`;
/** @param {boolean[]} outcomes */
const percent = (outcomes) => `${((100 * outcomes.filter(Boolean).length) / outcomes.length).toFixed(1)}% of ${outcomes.length}`;

const labels = readFileSync(join(folder, "labels.jsonl"), "utf8").trim().split("\n");
const results = labels.map((line) => resultOf(JSON.parse(line)));
const OTHER_KINDS = ["jigsaw", "diagonal", "windoku", "small"];

/** @type {[string, string[] | null, (results: Result[]) => string][]} */
const ROWS = [
  ["With notes: every clue and player's digit right", ["notes"], (some) => counted(some.map(hasDigits))],
  ["Their noted cells, each exactly right", ["notes"], (some) => percent(some.flatMap(notedCells))],
  ["Killers: every cage, sum and clue right", ["killer"], (some) => counted(some.map(hasPuzzle))],
  ["Jigsaws, diagonals, windoku and small grids: rules and digits right", OTHER_KINDS, (some) => counted(some.map(isRight))],
  ["The noted cells of those and of killers", ["killer", ...OTHER_KINDS], (some) => percent(some.flatMap(notedCells))],
  ["`classic-*` right", ["classic"], (some) => counted(some.map(isRight))],
  ["Wrong rules or digits, with one solution and nothing marked", null, (some) => counted(some.map((one) => one.isTrusted && !isRight(one)))],
  ["Wrong notes, with one solution and nothing marked", null, (some) => counted(some.map((one) => one.isTrusted && !hasNotes(one)))],
  ["One solution and nothing marked", null, (some) => counted(some.map((one) => one.isTrusted))],
];

/** @param {Result} result */
const isTunedOn = ({ label }) => label.kind === "classic" || TUNED_ON.includes(label.app);

console.log("| Pictures in `more/` | Tuned on | Held out | All |\n|---|---|---|---|");
for (const [name, kinds, measure] of ROWS) {
  const all = results.filter(({ label }) => kinds?.includes(label.kind) ?? true);
  const groups = [all.filter(isTunedOn), all.filter((result) => !isTunedOn(result)), all];
  console.log(`| ${name} | ${groups.map((group) => (group.length ? measure(group) : "")).join(" | ")} |`);
}
const refusals = counted(Object.entries(CAUSES).map(([file, cause]) => scan(file).stderr.replace(file, "").includes(cause)));
console.log(`| \`bad-*\` given their true cause | ${refusals} | | ${refusals} |`);
