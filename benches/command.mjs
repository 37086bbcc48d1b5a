// `sudoku solve` as a whole process: beside the peer, on ten million puzzles, and line by line.
// Needs Linux, for `taskset` and /proc: node command.mjs COMMAND PEER

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { corpus } from "./corpus.mjs";
import { peakOf } from "./memory.mjs";
import { median, printTable } from "./tables.mjs";

const NAMES = ["easy", "minimal", "17-clue", "top1465", "hard-11plus", "hardest-1106", "multiple"];
const ROUNDS = 9;
/** A set is repeated until it takes the peer this long. */
const ROUND_MILLISECONDS = 1000;

const [command, peer] = process.argv.slice(2);
const generated = () => execFileSync(command, ["generate", "--level", "hard", "--seed", "1", "--count", "1000"], { encoding: "utf8" });
const sets = corpus["bench/easy.txt"] ? NAMES.map((name) => [name, corpus[`bench/${name}.txt`]]) : [["generated", generated()]];
const folder = mkdtempSync(join(tmpdir(), "sudoku-bench-"));
const file = join(folder, "puzzles.txt");
const core = readFileSync("/proc/self/status", "utf8").match(/Cpus_allowed_list:\s*(\d+)/)?.[1] ?? "0";
const programs = [[command, "solve", file], [peer, file]];

/** @param {string} text */
const lines = (text) => text.trimEnd().split("\n");

/**
 * Milliseconds from start to exit, with every thread on one core.
 * @param {string[]} program
 */
function time(program) {
  const start = performance.now();
  execFileSync("taskset", ["-c", core, ...program], { stdio: "ignore" });
  return performance.now() - start;
}

/**
 * Its lines, less the solution of a puzzle that has several.
 * @param {string[]} program
 */
const answers = ([name, ...rest]) => execFileSync(name, rest, { encoding: "utf8" }).replace(/(?<=multiple).*/g, "");

/** @param {string} text */
function besideThePeer(text) {
  writeFileSync(file, text);
  assert.equal(answers(programs[0]), answers(programs[1]));
  const copies = Math.ceil(ROUND_MILLISECONDS / time(programs[1]));
  writeFileSync(file, text.repeat(copies));
  const rounds = Array.from({ length: ROUNDS }, () => programs.map(time));
  const speed = (/** @type {number} */ program) => (copies * lines(text).length * 1000) / median(rounds.map((times) => times[program]));
  return [speed(0).toFixed(0), speed(1).toFixed(0), median(rounds.map(([ours, theirs]) => theirs / ours)).toFixed(2)];
}

/**
 * Sends each piece once the last has been taken, or answered, and then waits for every answer.
 * @param {string[]} pieces
 * @param {boolean} waits
 */
async function throughAPipe(pieces, waits) {
  const start = performance.now();
  const child = spawn(command, ["solve"], { stdio: ["pipe", "pipe", "inherit"] });
  let [sent, answered] = [0, 0];
  child.stdout.on("data", (/** @type {Buffer} */ chunk) => {
    for (let end = -1; (end = chunk.indexOf(10, end + 1)) >= 0; ) answered += 1;
  });
  const everyAnswer = async () => {
    while (answered < sent) await once(child.stdout, "data");
  };
  const perPiece = lines(pieces[0]).length;
  for (const piece of pieces) {
    sent += perPiece;
    if (!child.stdin.write(piece)) await once(child.stdin, "drain");
    if (waits) await everyAnswer();
  }
  await everyAnswer();
  const row = [sent, ((performance.now() - start) / 1000).toFixed(2), peakOf(child).toFixed(1)];
  child.stdin.end();
  return row;
}

printTable(["Set", "Puzzles/s", "The crate", "Ratio"], sets.map(([name, text]) => [name, ...besideThePeer(text)]));
rmSync(folder, { recursive: true });

const minimal = corpus["bench/minimal.txt"] ?? sets[0][1];
printTable(["Through a pipe", "Puzzles", "Time, s", "Peak memory, MB"], [
  ["At once", ...(await throughAPipe(Array(1e7 / lines(minimal).length).fill(minimal), false))],
  ["Each line waits for its answer", ...(await throughAPipe(lines(minimal).map((line) => `${line}\n`), true))],
]);
