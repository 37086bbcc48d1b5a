// Checks that each bad argument throws an Error that names the cause.

import assert from "node:assert/strict";
import { test } from "node:test";
import { sudoku } from "./support/project.js";
import { PROPER } from "./support/puzzles.js";

const { default: init, solve, count, rate, explain, diagnose, generate, read } = sudoku;
const HUGE = "1".repeat(30_000_000);

/**
 * Expects a plain Error. A panic would be a RuntimeError, and a missed check most often a TypeError.
 * @param {() => unknown} call
 * @param {RegExp} message
 */
const refuses = (call, message) => assert.throws(call, { name: "Error", message });

/**
 * @param {(value: unknown) => unknown} call
 * @param {[unknown, RegExp][]} cases
 */
async function refusesEach(call, cases) {
  await init();
  for (const [value, message] of cases) {
    refuses(() => call(value), message);
    assert.equal(solve(PROPER).verdict, "unique");
  }
}

test("every call is refused until init has finished, and a second init is harmless", async () => {
  for (const job of [solve, count, rate, explain, diagnose, read]) refuses(() => job(PROPER), /await init\(\)/);
  const loading = [init(), init()];
  refuses(generate, /await init\(\)/);
  await Promise.all(loading);
  const again = init();
  assert.equal(solve(PROPER).verdict, "unique");
  await again;
});

test("a bad grid is refused", async () => {
  const cellsEnding = (last) => [...Array(80).fill(0), last];
  for (const job of [solve, count, rate, explain, diagnose]) {
    await refusesEach(job, [
      [undefined, /grid .* not undefined/],
      [null, /grid .* not null/],
      [81, /grid .* not 81/],
      [Symbol("grid"), /grid .* not Symbol/],
      [Object.create(null), /grid .* not an object/],
      [PROPER.slice(1), /grid .* 80 characters/],
      [HUGE, /grid .* 30000000 characters/],
      ["x".padEnd(81, "."), /“x” is not a digit/],
      ["🧩".padEnd(81, "."), /“🧩” is not a digit/],
      ["\ud800".padEnd(81, "."), /lone surrogate at index 0/],
      [[], /grid .* an array of 0/],
      [Array(81), /row 1, column 1 .* not undefined/],
      [Array(9).fill([0]), /row 1 must be an array of 9/],
      ...[10, -1, 1.5, NaN, "1", null].map((cell) => [cellsEnding(cell), /row 9, column 9 must be a whole number/]),
    ]);
  }
});

test("a bad position is refused", async () => {
  await refusesEach(sudoku.hint, [
    [undefined, /position .* not undefined/],
    [HUGE, /position .* 30000000 characters/],
    [PROPER.slice(1), /80 cells, not 81/],
    [`${PROPER}\n${".".repeat(80)}1`, /more than one/],
    [{ puzzle: PROPER, notes: [] }, /option .* not "notes"/],
    [{ puzzle: PROPER, digits: "x".padEnd(81, ".") }, /unreadable/],
    [{ puzzle: PROPER, struck: [{ row: 10, column: 1, digit: 1 }] }, /struck candidate must be/],
  ]);
});

test("a bad limit or seed is refused", async () => {
  const cases = (name) => [
    ...[null, NaN, Infinity, -1, -1n, 1.5, "7", 2n ** 64n].map((value) => [value, RegExp(`${name} must be a whole number`)]),
    [2 ** 53, RegExp(`${name} must be a safe integer or a bigint`)],
  ];
  await refusesEach((limit) => count(PROPER, { limit }), [...cases("limit"), [0, /limit .* from 1 .* not 0/]]);
  await refusesEach((seed) => generate({ seed }), cases("seed"));
});

test("a bad level is refused", async () => {
  const cases = ["fiendish", 2, null, HUGE].map((level) => [level, /^The level must be one of easy, .{0,99}$/]);
  await refusesEach((level) => generate({ level }), cases);
});

test("bad options are refused", async () => {
  const cases = [
    ...[null, 5, "hard", []].map((options) => [options, /options must be an object/]),
    [{ levle: "hard" }, /not "levle"/],
  ];
  await refusesEach((options) => count(PROPER, options), cases);
  await refusesEach(generate, cases);
});

test("a bad text is refused", () =>
  refusesEach(read, [
    [undefined, /text must be a string/],
    [new Uint8Array(3), /text must be a string/],
    ["ab\udc00", /lone surrogate at index 2/],
    [HUGE, /too large/],
    ["é".repeat(10_000_001), /too large/],
  ]));
