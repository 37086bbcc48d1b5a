// Uses the package as a strict TypeScript caller would. types.test.js compiles this file.

import init, { count, diagnose, explain, generate, rate, read, solve } from "sudoku-solver";
import type { Level, Step, Unit } from "sudoku-solver";

await init();
const { puzzle } = generate({ level: "hard", seed: 7n });

export const level: Level | null = rate(puzzle).level;
export const solutions: number = count(new Uint8Array(81), { limit: 5 }).count;
export const lines: (number | null)[] = read(puzzle).problems.map((problem) => problem.line);
export const meant: number[] = diagnose([[0]]).fixes.flatMap(({ slip }) =>
  "wrong_digit" in slip ? [slip.wrong_digit.meant] : [],
);

const fishBase = ({ pattern: { parts } }: Step): Unit[] =>
  typeof parts === "object" && "fish" in parts ? parts.fish.base : [];
export const bases = explain(puzzle).steps.map(fishBase);

export const killer = solve(generate({ kind: "killer", size: 6 })).rules;
export const small = solve({ clues: "12.....2.1......", rules: [{ kind: "cage", sum: 7, cells: [2, 3] }] }).size;

// @ts-expect-error There may be no solution.
export const solution: string = solve(puzzle).solution;
// @ts-expect-error There is no such level.
generate({ level: "fiendish" });
// @ts-expect-error A grid is not a number.
solve(81);
