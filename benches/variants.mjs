// `sudoku solve` on each set of variants, as a whole process on one core, with every answer checked.
// Needs Linux, for `taskset` and /proc: node variants.mjs COMMAND

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { printTable } from "./tables.mjs";

const SETS = ["janko-killer", "gen-jigsaw", "gen-killer-large", "killer-tarek", "killer-extreme"];
/** A set is solved again until this much processor time is spent, and its fastest run counts. */
const MILLISECONDS_FOR_A_SET = 3000;

const [command] = process.argv.slice(2);
const core = readFileSync("/proc/self/status", "utf8").match(/Cpus_allowed_list:\s*(\d+)/)?.[1] ?? "0";

/**
 * Runs the command once. Bash gives the processor time of all its threads to the millisecond.
 * @param {string} file
 */
function run(file) {
  const script = 'TIMEFORMAT="%3U %3S"; { time "$0" solve "$1"; } 2>&1';
  const lines = execFileSync("taskset", ["-c", core, "bash", "-c", script, command, file], { encoding: "utf8" }).trimEnd().split("\n");
  const [user, system] = String(lines.pop()).split(" ").map(Number);
  return { answers: lines, milliseconds: (user + system) * 1000 };
}

/** @param {string} name */
function measure(name) {
  const file = join(process.env.SUDOKU_CORPUS ?? "", "variants", `${name}.jsonl`);
  const expected = readFileSync(file, "utf8").trimEnd().split("\n").map((line) => `unique ${JSON.parse(line).solution}`);
  let [least, spent] = [Infinity, 0];
  while (spent < MILLISECONDS_FOR_A_SET) {
    const { answers, milliseconds } = run(file);
    assert.deepEqual(answers, expected);
    [least, spent] = [Math.min(least, milliseconds), spent + milliseconds];
  }
  return [name, expected.length, least.toFixed(0)];
}

printTable(["Set", "Puzzles", "Processor time, ms"], SETS.map(measure));
