// The package's functions. ../types/index.d.ts documents them.

/** @import * as Api from "sudoku-solver" */

import { asGrid, asLevel, asOptions, asPosition, asText, asU64 } from "./arguments.js";
import { engine, init } from "./loading.js";
import { solveQuickly } from "./slate.js";

export default init;

/** @type {typeof Api.solve} */
export const solve = (grid) => solveQuickly(grid) ?? engine().solve(asGrid(grid));

/** @type {typeof Api.count} */
export const count = (grid, options = {}) => {
  const { limit = 1000 } = asOptions(options, ["limit"]);
  return engine().count(asGrid(grid), asU64("limit", limit, 1n));
};

/** @type {typeof Api.rate} */
export const rate = (grid) => engine().rate(asGrid(grid));

/** @type {typeof Api.explain} */
export const explain = (grid) => engine().explain(asGrid(grid));

/** @type {typeof Api.explainShort} */
export const explainShort = (grid) => engine().explainShort(asGrid(grid));

/** @type {typeof Api.hint} */
export const hint = (position) => engine().hint(asPosition(position, engine().sizeLimit()));

/** @type {typeof Api.diagnose} */
export const diagnose = (grid) => engine().diagnose(asGrid(grid));

/** @type {typeof Api.generate} */
export const generate = (options = {}) => {
  const { level = "medium", seed = randomSeed() } = asOptions(options, ["level", "seed"]);
  return engine().generate(asLevel(level), asU64("seed", seed, 0n));
};

/** @type {typeof Api.read} */
export const read = (text) => {
  /** @type {Api.Reading} */
  const reading = { puzzles: [], problems: [] };
  // One character past the limit is enough for the engine to refuse it.
  const bounded = asText("text", text).slice(0, engine().sizeLimit() + 1);
  engine().read(bounded, reading.puzzles, reading.problems);
  return reading;
};

const randomSeed = () => crypto.getRandomValues(new BigUint64Array(1))[0];
