/* global wasm_bindgen */
importScripts("worker.js");

/**
 * Tells the page of each piece that arrives, so that it can tell a slow download from a stalled one.
 * @param {Response} response
 */
async function reportDownload(response) {
  const pieces = response.body?.getReader();
  while (pieces && !(await pieces.read()).done) postMessage("downloading");
}

async function start() {
  const response = await fetch("worker_bg.wasm");
  // @ts-expect-error worker.js defines it.
  await Promise.all([reportDownload(response.clone()), wasm_bindgen({ module_or_path: response })]);
}

// A rejected promise would never reach the page; an error does.
start().catch(reportError);
