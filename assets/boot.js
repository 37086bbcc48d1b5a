// Starts the page's module, or says that it cannot. Inline, so that it runs even when a cached
// page points at files that a later deploy has removed.

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

async function start() {
  const folder = new URL(`${byId("build").getAttribute("content")}/`, document.baseURI);
  const [page, wasm] = await Promise.all([
    import(new URL("page.js", folder).href),
    fetch(new URL("page_bg.wasm", folder)),
  ]);
  await page.default({ module_or_path: wasm });
}

start()
  .catch((error) => {
    byId("failed").hidden = false;
    console.error(error);
  })
  .finally(() => byId("loading").remove());
