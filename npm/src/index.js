// Defines the package's functions, which ../types/index.d.ts documents. Each checks its arguments
// and then asks the Rust engine.

/** @import * as Api from "sudoku-solver" */

import { asGrid, asLevel, asOptions, asPosition, asTechnique, asText, asU64 } from "./arguments.js";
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
export const generate = (/** @type {unknown} */ options = {}) => {
  const { level, technique, seed = randomSeed() } = asOptions(options, ["level", "technique", "seed"]);
  if (technique === undefined) {
    return ask("generate", { level: asLevel(level === undefined ? "medium" : level), seed: asU64("seed", seed, 0n) });
  }
  if (level !== undefined) throw new Error("Give a level or a technique, not both.");
  const answer = ask("generate_position", { technique: asTechnique(technique, engine().techniques()), seed: asU64("seed", seed, 0n) });
  return { ...answer, kind: "generated", puzzle: answer.game.puzzle, position: asPosition(answer.game, 0).replace(/:$/, "") };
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
