// Checks the arguments that callers pass, and converts them to the forms that the engine takes. A bad
// argument throws an Error that names the cause, before anything is copied into WebAssembly's memory.

/** @type {import("sudoku-solver").Level[]} */
const LEVELS = ["easy", "medium", "hard", "expert", "extreme"];
/** @type {import("sudoku-solver").Kind[]} */
const KINDS = ["classic", "killer", "jigsaw", "diagonal", "windoku"];
const SIZES = [4, 6, 9];
const LARGEST_U64 = 2n ** 64n - 1n;
const LONGEST_QUOTE = 40;

/** @param {unknown} value */
function describe(value) {
  if (typeof value === "string") {
    return value.length > LONGEST_QUOTE ? `a string of ${value.length} characters` : JSON.stringify(value);
  }
  if (isList(value)) return `an array of ${value.length}`;
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/**
 * @param {string} name
 * @param {string} expected
 * @param {unknown} value
 */
const refusal = (name, expected, value) => new Error(`The ${name} must be ${expected}, not ${describe(value)}.`);

/**
 * @param {unknown} value
 * @returns {value is ArrayLike<unknown>}
 */
const isList = (value) => Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/**
 * @param {string} name
 * @param {unknown} value
 */
export function asText(name, value) {
  if (typeof value !== "string") throw refusal(name, "a string", value);
  const at = value.search(/\p{Surrogate}/u);
  if (at >= 0) throw new Error(`The ${name} has a lone surrogate at index ${at}.`);
  return value;
}

/**
 * Returns the grid as 81 characters.
 * @param {unknown} grid
 */
export function asGrid(grid) {
  if (typeof grid === "string" && grid.length === 81) {
    const stray = asText("grid", grid).match(/[^.0-9]/u);
    if (stray) throw new Error(`The grid is unreadable: “${stray[0]}” is not a digit or a dot.`);
    return grid;
  }
  if (isList(grid) && grid.length === 81) return Array.from(grid, asCell).join("");
  if (isList(grid) && grid.length === 9) return Array.from(grid, asRow).flat().map(asCell).join("");
  throw refusal("grid", "81 characters, 81 numbers or 9 rows of 9", grid);
}

/**
 * Returns the JSON of a record, or undefined if the value can only be a classic grid or game. An answer
 * or a game with rules stands for its record, and so does the text of a small grid.
 * @param {unknown} value
 * @param {number} sizeLimit
 */
export function asRecord(value, sizeLimit) {
  if (typeof value === "string") return /^([.0-4]{16}|[.0-6]{36})$/.test(value) ? JSON.stringify({ clues: value }) : undefined;
  if (typeof value !== "object" || value === null || isList(value)) return undefined;
  if (!["clues", "size", "box", "regions", "rules", "shape", "kind"].some((key) => key in value)) return undefined;
  /** @type {Record<string, unknown>} */
  const fields = { ...value };
  const isGame = typeof fields.rules === "object" && fields.rules !== null && "size" in fields.rules;
  const { size, box, regions, rules } = isGame ? /** @type {Record<string, unknown>} */ (fields.rules) : fields;
  const { puzzle, clues = puzzle ?? null, digits, struck } = fields;
  const [cluesText, digitsText] = [clues, digits].map((grid) => (isList(grid) ? asGrid(grid) : grid));
  const json = JSON.stringify({ size, box, regions, rules, clues: cluesText, digits: digitsText, struck });
  if (json.length > sizeLimit) throw refusal("record", `at most ${sizeLimit} characters of JSON`, json);
  return json;
}

/**
 * Returns the position as text. A game is written in the `position` format of docs/formats.md.
 * @param {unknown} position
 * @param {number} sizeLimit
 */
export function asPosition(position, sizeLimit) {
  if (typeof position === "string" && position.length <= sizeLimit) return asText("position", position);
  if (isList(position)) return asGrid(position);
  if (typeof position !== "object" || position === null) throw refusal("position", "a text, a grid or a game", position);
  const { puzzle, digits = ".".repeat(81), struck = [] } = asOptions(position, ["puzzle", "digits", "struck"]);
  if (!Array.isArray(struck)) throw refusal("struck candidates", "an array", struck);
  const [clues, own] = [puzzle, digits].map(asGrid);
  const cells = Array.from(clues, (clue, at) => (".0".includes(clue) && !".0".includes(own[at]) ? `+${own[at]}` : clue));
  return `${cells.join("")}:${[...new Set(struck.map(asCandidate))].join(" ")}`;
}

/**
 * Returns the candidate as three characters: its digit, row and column.
 * @param {Partial<import("sudoku-solver").Candidate> | null} candidate
 */
function asCandidate(candidate) {
  const parts = [candidate?.digit, candidate?.row, candidate?.column];
  if (!/^[1-9],[1-9],[1-9]$/.test(parts.join())) throw refusal("struck candidate", "a row, column and digit from 1 to 9", candidate);
  return parts.join("");
}

/**
 * @param {unknown} row
 * @param {number} index
 */
function asRow(row, index) {
  if (isList(row) && row.length === 9) return Array.from(row);
  throw refusal(`grid's row ${index + 1}`, "an array of 9", row);
}

/**
 * @param {unknown} cell
 * @param {number} index
 */
function asCell(cell, index) {
  if (typeof cell === "number" && Number.isInteger(cell) && cell >= 0 && cell <= 9) return cell;
  const name = `cell at row ${Math.floor(index / 9) + 1}, column ${(index % 9) + 1}`;
  throw refusal(name, "a whole number from 0 to 9", cell);
}

/**
 * @param {unknown} options
 * @param {string[]} names
 * @returns {Record<string, unknown>}
 */
export function asOptions(options, names) {
  if (typeof options !== "object" || options === null || isList(options)) {
    throw refusal("options", "an object", options);
  }
  const stray = Object.keys(options).find((name) => !names.includes(name));
  if (stray !== undefined) throw refusal("option", names.join(" or "), stray);
  return /** @type {Record<string, unknown>} */ (options);
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {bigint} least
 */
export function asU64(name, value, least) {
  const whole = typeof value === "number" && Number.isInteger(value) ? BigInt(value) : value;
  if (typeof whole !== "bigint" || whole < least || whole > LARGEST_U64) {
    throw refusal(name, `a whole number from ${least} to 2^64 - 1`, value);
  }
  if (typeof value === "number" && !Number.isSafeInteger(value)) {
    throw refusal(name, "a safe integer or a bigint", value);
  }
  return whole;
}

/**
 * @template Choice
 * @param {string} name
 * @param {Choice[]} choices
 * @param {unknown} value
 */
function asOneOf(name, choices, value) {
  const choice = choices.find((known) => known === value);
  if (choice === undefined) throw refusal(name, `one of ${choices.join(", ")}`, value);
  return choice;
}

/** @param {unknown} value */
export const asLevel = (value) => asOneOf("level", LEVELS, value);

/** @param {unknown} value */
export const asKind = (value) => asOneOf("kind", KINDS, value);

/** @param {unknown} value */
export const asSize = (value) => asOneOf("size", SIZES, value);

/**
 * @param {unknown} value
 * @param {string[]} names
 */
export function asTechnique(value, names) {
  const technique = names.find((known) => known === value);
  if (!technique) throw refusal("technique", "the name of one, such as x-wing", value);
  return technique;
}
