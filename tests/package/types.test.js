// Checks the hand-written types in npm/types/ against real answers and the Rust enums.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { CHECKOUT, sudoku, write } from "./support/project.js";
import { BROKEN, NESTED, PROPER, RARE, VARIED } from "./support/puzzles.js";

const OPTIONS = { strict: true, target: "es2022", module: "nodenext", lib: ["es2022"], types: [] };
const IMPORT = 'import type * as Api from "sudoku-solver";';

/** Maps a TypeScript type to its Rust enum: the file, the enum's first line, and what joins a variant's words in JSON. */
const ENUMS = {
  Technique: ["engine/explain/technique.rs", "techniques!", "-"],
  Level: ["engine/explain/rating.rs", "pub enum Level", "_"],
  Parts: ["engine/explain/pattern.rs", "pub enum Pattern", "_"],
  Consequence: ["engine/explain/pattern.rs", "pub enum Consequence", "_"],
  Bond: ["engine/explain/either_or.rs", "pub enum Bond", "_"],
  Because: ["engine/explain/step.rs", "pub enum Because", "_"],
  Slip: ["engine/diagnosis/slips.rs", "pub enum Slip", "_"],
  Flaw: ["engine/diagnosis/flaws.rs", "pub enum Flaw", "_"],
  SumSlip: ["engine/diagnosis/sums.rs", "pub enum SumSlip", "_"],
  Kind: ["engine/kind.rs", "pub enum Kind", "_"],
  Shape: ["formats/read_puzzle.rs", "pub enum Shape", "_"],
};

/** @param {string} path The path is relative to the checkout. */
const source = (path) => readFileSync(join(CHECKOUT, path), "utf8");

/** @param {keyof ENUMS} type */
function variantsInRust(type) {
  const [file, heading, joint] = ENUMS[type];
  const body = source(`src/${file}`).split(`\n${heading} {`)[1].split("\n}")[0];
  const names = body.match(/(?<=^ {4})[A-Z]\w*/gm);
  return names.map((name) => name.replace(/\B[A-Z]/g, `${joint}$&`).toLowerCase());
}

/** @param {string} code */
function complaints(code) {
  const program = ts.createProgram([write("check.ts", code)], ts.convertCompilerOptionsFromJson(OPTIONS, ".").options);
  return ts.getPreEmitDiagnostics(program).map((diagnostic) => ts.flattenDiagnosticMessageText(diagnostic.messageText, "\n"));
}

/**
 * Writes the answers as literals, for which TypeScript reports extra fields as well as missing ones.
 * @param {[keyof sudoku, unknown][]} answers
 */
function asTypeScript(answers) {
  const check = ([job, answer]) => `(${JSON.stringify(answer)}) satisfies ReturnType<typeof Api.${job}>;`;
  return [IMPORT, ...answers.map(check)].join("\n");
}

await sudoku.default();

test("a strict caller compiles", () => {
  assert.deepEqual(complaints(source("tests/package/caller.ts")), []);
});

test("real answers have the declared types", () => {
  const jobs = ["solve", "count", "rate", "explain", "diagnose", "hint"];
  const made = [["killer", "hard"], ["killer", "expert"], ["jigsaw", "hard"], ["jigsaw", "expert"], ["diagonal", "easy"], ["windoku", "easy"]];
  const variants = made.map(([kind, level]) => sudoku.generate({ kind, level, seed: 1 }));
  const [first, ...others] = variants[0].rules;
  const miscopied = { ...variants[0], rules: [{ ...first, sum: first.sum + 1 }, ...others] };
  const answers = [
    ...[...jobs, "explainShort"].flatMap((job) => [...variants, miscopied].map((puzzle) => [job, sudoku[job](puzzle)])),
    ...variants.flatMap((puzzle) => [["generate", puzzle], ["read", sudoku.read(JSON.stringify(puzzle))]]),
    ...jobs.flatMap((job) => [PROPER, ...VARIED, ...BROKEN].map((grid) => [job, sudoku[job](grid)])),
    ["explain", sudoku.explain(NESTED)],
    ...RARE.map((grid) => ["explainShort", sudoku.explainShort(grid)]),
    ["generate", sudoku.generate({ seed: 1 })],
    ...["", `${PROPER}\n${PROPER.slice(1)}`].map((text) => ["read", sudoku.read(text)]),
  ];
  const code = asTypeScript(answers);
  assert.deepEqual(complaints(code), []);

  const position = `(${JSON.stringify(sudoku.generate({ technique: "x-wing", seed: 1 }))}) satisfies Api.GeneratedPosition;`;
  assert.deepEqual(complaints(`${IMPORT}\n${position}`), []);

  const kinds = ["Parts", "Consequence", "Bond", "Because", "Slip"].flatMap(variantsInRust);
  const unseen = kinds.filter((kind) => !code.includes(`{"${kind}":`) && !code.includes(`:"${kind}"`));
  // No test puzzle shows these patterns, because an easier step nearly always comes first.
  assert.deepEqual(unseen, ["aligned_pair", "aligned_triple"]);
});

test("the types name exactly the engine's variants", () => {
  const check = (type) => {
    const names = Object.fromEntries(variantsInRust(type).map((name) => [name, true]));
    return `(${JSON.stringify(names)}) satisfies Record<Name<Api.${type}>, true>;`;
  };
  const name = "type Name<Variant> = Variant extends string ? Variant : keyof Variant;";
  assert.deepEqual(complaints([IMPORT, name, ...Object.keys(ENUMS).map(check)].join("\n")), []);
});

test("a field gained or lost deep in an answer is noticed", () => {
  const [gained, lost] = [sudoku.explain(PROPER), sudoku.explain(PROPER)];
  gained.steps[0].pattern.parts.single.extra = 1;
  delete lost.steps[0].pattern.parts.single.need;
  const found = complaints(asTypeScript([["explain", gained], ["explain", lost]]));
  assert.equal(found.length, 2);
  assert.match(found.join(), /extra.*need/s);
});
