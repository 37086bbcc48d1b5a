// Starts a worker: it downloads the WebAssembly module that the worker is named after, and reports
// progress and errors to the page.

/* global wasm_bindgen */

/**
 * .dev/finish-site.mjs fills in the size in bytes of each module whose download shows a percentage.
 * @type {Record<string, number>}
 */
const SIZES = {};

// After a failed load, the page adds a query to this script's address. The downloads then bypass the
// cache, where they would wait for the stalled ones.
const retryQuery = self.location.search;
const download = fetch(`${self.name}_bg.wasm`, { cache: retryQuery ? "reload" : "default" });
importScripts(`${self.name}.js${retryQuery}`);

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
  // @ts-expect-error The imported script defines wasm_bindgen.
  await Promise.all([reportDownload(response.clone()), wasm_bindgen({ module_or_path: response })]);
}

// A failed load, or a panic in asynchronous work, shows as a rejected promise. The page is told only
// of errors, so each rejection is reported as one.
self.addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  reportError(event.reason);
});
start();
