// Starts the page's module in place of its frame, or says that it cannot. Inline, so that it runs
// even when a cached page points at files that a later deploy has removed.

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} name */
const ofBuild = (name) => new URL(`${byId("build").getAttribute("content")}/${name}`, document.baseURI).href;

/** What may be typed ahead. Any other button could do what its user has not seen coming. */
const TYPING = ".cell, .key, .tools button";

/** Keeps the keys and taps that the frame gets. The function that it returns passes them on. */
function keepTyping() {
  /** @type {(() => void)[]} */
  const kept = [];
  const until = new AbortController();
  addEventListener("keydown", (key) => kept.push(() => document.body.dispatchEvent(new KeyboardEvent(key.type, key))), until);
  const tap = (/** @type {MouseEvent} */ { x, y }) => /** @type {HTMLElement | null} */ (document.elementFromPoint(x, y)?.closest(TYPING))?.click();
  addEventListener("click", (event) => kept.push(() => tap(event)), until);
  // They were meant for an empty board, not for a saved game or a link.
  const hasLink = location.hash !== "";
  return () => {
    until.abort();
    if (!hasLink && !document.querySelector(".clue, .mine, .solved, .playing")) kept.forEach((repeat) => repeat());
  };
}

/** @param {string} name */
const download = async (name) => (await fetch(ofBuild(name))).arrayBuffer();

async function start() {
  const bytes = download("page_bg.wasm");
  // Into the cache, for the workers. Any sooner, it would take half of the line from the page.
  bytes
    .then(() => download("worker_bg.wasm"))
    .catch(() => {})
    .finally(() => dispatchEvent(new Event("downloaded")));
  const [page, wasm] = await Promise.all([import(ofBuild("page.js")), bytes]);
  await page.default({ module_or_path: wasm });
}

const passOnTyping = keepTyping();
start()
  .finally(() => byId("frame").remove())
  .then(passOnTyping)
  .catch((error) => {
    byId("failed").hidden = false;
    console.error(error);
  });
