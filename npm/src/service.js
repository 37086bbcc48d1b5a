// Sends a `Request` to the Rust service and unwraps its `Response`. src/service/messages.rs defines both.

import { engine } from "./loading.js";

/**
 * A seed or a limit is a bigint, which `JSON.stringify` refuses. JSON itself allows any number of digits.
 * @param {unknown} value
 */
const toJson = (value) => (typeof value === "bigint" ? String(value) : JSON.stringify(value));

/**
 * Returns the answer as `--json` prints it: the response `{"rated": {…}}` becomes `{kind: "rated", …}`.
 * @param {string} job The name of a variant of `Request`, in snake case.
 * @param {Record<string, unknown>} fields
 * @param {import("sudoku-solver").Rules} [rules] The rules of a puzzle that is not a classic 9×9 one.
 * @returns {any} The caller's own type says which answer its job has.
 */
export function ask(job, fields, rules) {
  const members = Object.entries(fields).map(([name, value]) => `"${name}":${toJson(value)}`);
  const request = `{"${job}":{${members.join()}}}`;
  const response = JSON.parse(engine().handle(rules ? `{"with_rules":{"rules":${toJson(rules)},"request":${request}}}` : request));
  const [[kind, answer]] = Object.entries(response);
  return { kind, ...answer, ...rules };
}
