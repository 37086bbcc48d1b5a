// Defines the package's functions, which ../types/index.d.ts documents. Each checks its arguments
// and then asks the Rust engine.

/** @import * as Api from "sudoku-solver" */

import { asGrid, asLevel, asOptions, asPosition, asText, asU64 } from "./arguments.js";
import { engine, init } from "./loading.js";
import { ask } from "./service.js";

export default init;

/** @type {typeof Api.solve} */
export const solve = (grid) => ask("solve", { puzzle: asGrid(grid), solver: "fast" });

/** @type {typeof Api.count} */
export const count = (grid, options = {}) => {
  const { limit = 1000 } = asOptions(options, ["limit"]);
  return ask("count", { puzzle: asGrid(grid), limit: asU64("limit", limit, 1n) });
};

/** @type {typeof Api.rate} */
export const rate = (grid) => ask("rate", { puzzle: asGrid(grid) });

/** @type {typeof Api.explain} */
export const explain = (grid) => ask("explain", { puzzle: asGrid(grid) });

/** @type {typeof Api.explainShort} */
export const explainShort = (grid) => ask("explain_short", { puzzle: asGrid(grid) });

/** @type {typeof Api.hint} */
export const hint = (position) => {
  const text = asPosition(position, engine().sizeLimit());
  return ask("hint", { game: JSON.parse(engine().readGame(text)) });
};

/** @type {typeof Api.diagnose} */
export const diagnose = (grid) => ask("diagnose", { puzzle: asGrid(grid) });

/** @type {typeof Api.generate} */
export const generate = (options = {}) => {
  const { level = "medium", seed = randomSeed() } = asOptions(options, ["level", "seed"]);
  return ask("generate", { level: asLevel(level), seed: asU64("seed", seed, 0n) });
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
