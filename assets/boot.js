// Starts the page's module in place of its frame, or says that it cannot. Inline, so that it runs
// even when a cached page points at files that a later deploy has removed.

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} name */
const ofBuild = (name) => new URL(`${byId("build").getAttribute("content")}/${name}`, document.baseURI).href;

/** In the same order in the frame as on the live page. */
const parts = () => /** @type {HTMLElement[]} */ (Array.from(document.querySelectorAll(".page :is(.cell, button)")));

/** A paste can be read only while it happens. */
function copyOf(/** @type {DataTransfer | null} */ pasted) {
  const copy = new DataTransfer();
  for (const type of ["text/plain", "text/html"]) if (pasted?.types.includes(type)) copy.setData(type, pasted.getData(type));
  for (const file of Array.from(pasted?.files ?? [])) copy.items.add(file);
  return copy;
}

/** Keeps the keys, taps and pastes that the frame gets. The function that it returns passes them on. */
function keepInput() {
  /** @type {((live: HTMLElement[]) => void)[]} */
  const kept = [];
  const [until, framed, fragment] = [new AbortController(), parts(), location.hash];
  const keep = (/** @type {Event} */ event) => kept.push(() => document.body.dispatchEvent(event));
  addEventListener("keydown", (key) => keep(new KeyboardEvent(key.type, key)), until);
  addEventListener("paste", ({ type, clipboardData }) => keep(new ClipboardEvent(type, { bubbles: true, clipboardData: copyOf(clipboardData) })), until);
  // A focused button would take Space and Enter as presses too.
  addEventListener("mousedown", (press) => press.preventDefault(), until);
  framed.forEach((part, index) => part.hasAttribute("data-early") && part.addEventListener("click", () => kept.push((live) => live[index].click())));
  return () => {
    until.abort();
    // They were meant for an empty board. The page takes a link that it follows out of the address.
    if (kept.length === 0 || location.hash !== fragment || document.querySelector(".clue, .mine, .solved, .playing")) return;
    const live = parts();
    // The frame has its cursor there.
    live.find((part) => part.matches(".cell"))?.click();
    kept.forEach((repeat) => repeat(live));
  };
}

/** @param {string} name */
const download = async (name) => (await fetch(ofBuild(name))).arrayBuffer();

async function start() {
  // The HTML has no preload link for this, because Safari would then download it twice.
  const bytes = download("page_bg.wasm");
  // Into the cache, for the workers. Any sooner, it would take half of the line from the page.
  bytes
    .then(() => download("worker_bg.wasm"))
    .catch(() => {})
    .finally(() => dispatchEvent(new Event("downloaded")));
  const [page, wasm] = await Promise.all([import(ofBuild("page.js")), bytes]);
  await page.default({ module_or_path: wasm });
}

const passOnInput = keepInput();
start()
  .finally(() => byId("frame").remove())
  .then(passOnInput)
  .catch((error) => {
    byId("failed").hidden = false;
    console.error(error);
  });
