// Loads the WebAssembly engine once, and refuses calls until it is ready.

import instantiate, * as bindings from "engine";
import base64 from "engine-base64";

/** @type {Promise<void> | undefined} */
let loading;
let isLoaded = false;

async function load() {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  await instantiate({ module_or_path: bytes });
  isLoaded = true;
}

/** @type {typeof import("sudoku-solver").default} */
export const init = () => (loading ??= load());

/** Returns the functions that src/js/ exports, or throws if `init` has not finished. */
export function engine() {
  if (!isLoaded) throw new Error("The solver is not loaded: await init() first.");
  return bindings;
}
