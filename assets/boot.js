// Starts the page's WebAssembly module and removes the loading frame, or says that the page cannot
// start. This script is inline, so it runs even when cached HTML points at files that a later deploy
// has removed.

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} name */
const addressInBuild = (name) => new URL(`${byId("build").getAttribute("content")}/${name}`, document.baseURI).href;

/** @param {string} name */
const download = async (name) => (await fetch(addressInBuild(name))).arrayBuffer();

async function start() {
  // early-download.js has started this download. It gives null if that has failed.
  const bytes = /** @type {{ pageDownload: Promise<ArrayBuffer | null> }} */ (/** @type {unknown} */ (window)).pageDownload;
  // The workers' module goes into the browser's cache next. It waits so as not to slow the page's own download.
  bytes
    .then(() => download("worker_bg.wasm"))
    .catch(() => {})
    .finally(() => dispatchEvent(new Event("downloaded")));
  const [page, wasm] = await Promise.all([import(addressInBuild("page.js")), bytes]);
  if (!wasm) throw new Error("Failed to fetch the page's module");
  await page.default({ module_or_path: wasm });
  dispatchEvent(new Event("started"));
}

start()
  .finally(() => byId("frame").remove())
  .catch((error) => {
    byId("failed").hidden = false;
    console.error(error);
  });
