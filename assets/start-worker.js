/* global wasm_bindgen */

/** @type {Record<string, number>} The post-build hook fills in those whose progress is shown. */
const SIZES = {};

// The worker's name is that of its module.
const download = fetch(`${self.name}_bg.wasm`);
importScripts(`${self.name}.js`);

/**
 * Tells the page of each piece that arrives, so that it can tell a slow download from a stalled one.
 * @param {Response} response
 */
async function reportDownload(response) {
  const pieces = response.body?.getReader();
  const size = SIZES[self.name];
  for (let received = 0, piece; (piece = (await pieces?.read())?.value); ) {
    received += piece.length;
    postMessage(size ? (100 * received) / size : "downloading");
  }
}

async function start() {
  const response = await download;
  // @ts-expect-error The imported script defines it.
  await Promise.all([reportDownload(response.clone()), wasm_bindgen({ module_or_path: response })]);
}

// A rejected promise would never reach the page; an error does.
start().catch(reportError);
