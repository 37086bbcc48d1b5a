// Defines the package's functions, which ../types/index.d.ts documents. Each checks its arguments
// and then asks the Rust engine.

/** @import * as Api from "sudoku-solver" */

import { asGrid, asKind, asLevel, asOptions, asPosition, asRecord, asSize, asTechnique, asText, asU64 } from "./arguments.js";
import { engine, init } from "./loading.js";
import { ask } from "./service.js";

export default init;

/** @type {typeof Api.solve} */
export const solve = (grid) => askAbout(grid, "solve", { solver: "fast" });

/** @type {typeof Api.count} */
export const count = (grid, options = {}) => {
  const { limit = 1000 } = asOptions(options, ["limit"]);
  return askAbout(grid, "count", { limit: asU64("limit", limit, 1n) });
};

/** @type {typeof Api.rate} */
export const rate = (grid) => askAbout(grid, "rate");

/** @type {typeof Api.explain} */
export const explain = (grid) => askAbout(grid, "explain");

/** @type {typeof Api.explainShort} */
export const explainShort = (grid) => askAbout(grid, "explain_short");

/** @type {typeof Api.hint} */
export const hint = (position) => {
  const game = gameOfRecord(position) ?? JSON.parse(engine().readGame(asPosition(position, engine().sizeLimit())));
  return ask("hint", { game }, game.rules);
};

/** @type {typeof Api.diagnose} */
export const diagnose = (grid) => askAbout(grid, "diagnose");

/** @type {typeof Api.generate} */
export const generate = (/** @type {unknown} */ options = {}) => {
  const names = ["level", "technique", "seed", "kind", "size"];
  const { kind = "classic", size = 9, level, technique, seed = randomSeed() } = asOptions(options, names);
  if (technique === undefined) return generateKind(asKind(kind), asSize(size), level, asU64("seed", seed, 0n));
  if (level !== undefined) throw new Error("Give a level or a technique, not both.");
  if (kind !== "classic" || size !== 9) throw new Error("A technique’s position is always a classic 9×9 one.");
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

/**
 * @param {unknown} value
 * @returns {Api.Game | undefined}
 */
function gameOfRecord(value) {
  const record = asRecord(value, engine().sizeLimit());
  return record === undefined ? undefined : JSON.parse(engine().readRecord(record));
}

/**
 * @param {unknown} grid A classic grid or a record.
 * @param {string} job
 * @param {Record<string, unknown>} fields The request's fields, apart from the clues.
 */
function askAbout(grid, job, fields = {}) {
  const game = gameOfRecord(grid);
  return ask(job, { puzzle: game ? game.puzzle : asGrid(grid), ...fields }, game?.rules);
}

/**
 * @param {Api.Kind} kind
 * @param {number} size
 * @param {unknown} level
 * @param {bigint} seed
 */
function generateKind(kind, size, level, seed) {
  const chosen = asLevel(level === undefined ? JSON.parse(engine().usualLevel(kind, size)) : level);
  if (kind === "classic" && size === 9) return ask("generate", { level: chosen, seed });
  const { clues, ...answer } = ask("generate_kind", { kind, size, level: chosen, seed });
  return { ...answer, kind: "generated", puzzle: clues };
}

const randomSeed = () => crypto.getRandomValues(new BigUint64Array(1))[0];
