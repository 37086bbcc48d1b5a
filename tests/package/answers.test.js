// Checks that the package gives the same answers as the command.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { test } from "node:test";
import { CHECKOUT, sudoku } from "./support/project.js";
import { BROKEN, PROPER, VARIED } from "./support/puzzles.js";

// `cargo test` builds the command.
const COMMAND = resolve(CHECKOUT, process.env.CARGO_TARGET_DIR ?? "target", "debug/sudoku");

/** @param {...unknown} call */
function printed(...call) {
  const output = execFileSync(COMMAND, [...call.map(String), "--json"], { encoding: "utf8", maxBuffer: Infinity });
  return output.trim().split("\n").map((line) => JSON.parse(line));
}

await sudoku.default();

for (const job of ["solve", "count", "rate", "explain", "diagnose", "hint"]) {
  test(`${job} returns what the command prints`, () => {
    const grids = [PROPER, PROPER.replaceAll(".", "0"), ".".repeat(81), ...VARIED, ...BROKEN];
    assert.deepEqual(grids.map((grid) => sudoku[job](grid)), printed(job, ...grids));
  });
}

test("explainShort returns what explain --short prints", () => {
  assert.deepEqual(VARIED.map(sudoku.explainShort), printed("explain", "--short", ...VARIED));
});

test("hint takes a position as text or as a game", () => {
  const digits = "7".padEnd(81, ".");
  const struck = [{ row: 1, column: 5, digit: 4 }];
  const answer = sudoku.hint({ puzzle: PROPER, digits, struck });
  assert.deepEqual([answer.game, answer.mistakes], [{ puzzle: PROPER, digits, struck }, [{ row: 1, column: 5 }]]);
  assert.deepEqual(sudoku.hint(`+7${PROPER.slice(1)}:415`), answer);
  assert.deepEqual(sudoku.hint(answer.game), answer);
  assert.deepEqual(sudoku.hint({ puzzle: PROPER }), sudoku.hint(PROPER));
});

test("a record stands wherever a grid does", () => {
  for (const [kind, size] of [["killer", 6], ["jigsaw", 9], ["windoku", 9], ["classic", 4]]) {
    const generated = sudoku.generate({ kind, size, seed: 7 });
    assert.deepEqual([generated], printed("generate", "--kind", kind, "--size", size, "--seed", 7));
    const { puzzle, box, regions, rules } = generated;
    const record = { id: "ignored", size, box, regions, rules, clues: puzzle };
    const [read] = sudoku.read(JSON.stringify(record)).puzzles;
    assert.deepEqual(read, { puzzle, size, box, regions, rules, shape: "record", title: "" });
    for (const job of ["solve", "count", "rate", "explain", "diagnose", "hint"]) {
      const [answer] = printed(job, JSON.stringify(record));
      for (const input of [record, generated, read]) assert.deepEqual(sudoku[job](input), answer);
    }
    assert.deepEqual(sudoku.hint(sudoku.hint(record).game), sudoku.hint(record));
  }
  assert.deepEqual(sudoku.solve({ clues: PROPER }), sudoku.solve(PROPER));
  assert.equal(sudoku.count(".".repeat(16)).count, 288);
});

test("a record or a kind that cannot be had is refused by name", () => {
  assert.throws(() => sudoku.solve({ clues: PROPER, rules: [{ kind: "thermo", cells: [0, 1] }] }), /thermo/);
  assert.throws(() => sudoku.solve({ clues: PROPER, rules: "killer" }), /must be a list/);
  assert.throws(() => sudoku.generate({ kind: "windoku", size: 6 }), /windoku/i);
  assert.throws(() => sudoku.generate({ kind: "samurai" }), /kind must be one of/);
  assert.throws(() => sudoku.generate({ kind: "killer", technique: "x-wing" }), /classic/);
});

test("count stops at the limit", () => {
  for (const limit of [1, 2n, 2 ** 32]) {
    assert.deepEqual([sudoku.count(BROKEN[0], { limit })], printed("count", "--limit", limit, BROKEN[0]));
  }
});

test("a technique and a seed give the command's position, which hint reads", () => {
  for (const technique of ["hidden-single", "pointing", "x-wing", "xy-chain"]) {
    const generated = sudoku.generate({ technique, seed: 7 });
    assert.deepEqual([generated], printed("generate", "--technique", technique, "--seed", 7));
    assert.equal(sudoku.hint(generated.position).steps[0].technique, technique);
  }
  assert.throws(() => sudoku.generate({ technique: "x wing" }), /technique must be the name of one/);
  assert.throws(() => sudoku.generate({ technique: "direct-claiming" }), /No position is known/);
  assert.throws(() => sudoku.generate({ technique: "x-wing", level: "easy" }), /not both/);
});

test("a level and a seed give the command's puzzle", () => {
  for (const level of ["easy", "medium", "hard", "expert", "extreme"]) {
    assert.deepEqual([sudoku.generate({ level, seed: 7 })], printed("generate", "--level", level, "--seed", 7));
  }
  for (const seed of [0, 7n, Number.MAX_SAFE_INTEGER, 2n ** 64n - 1n]) {
    assert.deepEqual([sudoku.generate({ seed })], printed("generate", "--seed", seed));
  }
});

test("without options, each new puzzle is another medium one", () => {
  const { puzzle } = sudoku.generate();
  assert.equal(sudoku.rate(puzzle).level, "medium");
  assert.notEqual(sudoku.generate().puzzle, puzzle);
});

test("a grid may be a flat, typed or nested array", () => {
  const cells = [...PROPER.replaceAll(".", "0")].map(Number);
  const rows = Array.from({ length: 9 }, (_, row) => cells.slice(row * 9, row * 9 + 9));
  for (const grid of [cells, Uint8Array.from(cells), rows]) assert.deepEqual(sudoku.solve(grid), sudoku.solve(PROPER));
});

test("read gives the puzzles and the problems", () => {
  const text = `Café 🧩\n${PROPER.replace(/.{9}/g, "$&\n")}${VARIED[0]}\n${PROPER.slice(1)}`;
  assert.deepEqual(sudoku.read(text), {
    puzzles: [
      { puzzle: PROPER, shape: "grid", title: "Café 🧩" },
      { puzzle: VARIED[0], shape: "line", title: "" },
    ],
    problems: [{ line: 12, message: "80 cells, not 81" }],
  });
  assert.deepEqual(sudoku.read(""), { puzzles: [], problems: [{ line: null, message: "no puzzle found" }] });
});
