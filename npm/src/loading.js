// Starts the engine once, and keeps callers from it until then.

import instantiate, * as bindings from "engine";
import base64 from "engine-base64";

/** @type {Promise<void> | undefined} */
let loading;
/** @type {{ memory: WebAssembly.Memory } | undefined} */
let instance;

async function load() {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  instance = await instantiate({ module_or_path: bytes });
}

/** @type {typeof import("sudoku-solver").default} */
export const init = () => (loading ??= load());

export function memory() {
  if (!instance) throw new Error("The solver is not loaded: await init() first.");
  return instance.memory;
}

export function engine() {
  memory();
  return bindings;
}
