/* global wasm_bindgen */

/** @type {Record<string, number>} The post-build hook fills in those whose progress is shown. */
const SIZES = {};

// The page adds a query after a failed load. The new downloads must then not wait for the old ones.
const retryQuery = self.location.search;
// The worker's name is that of its module.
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
  // @ts-expect-error The imported script defines it.
  await Promise.all([reportDownload(response.clone()), wasm_bindgen({ module_or_path: response })]);
}

// The page hears of an error, but not of a rejected promise, which is how a failed load or a panic
// in asynchronous work shows.
self.addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  reportError(event.reason);
});
start();
