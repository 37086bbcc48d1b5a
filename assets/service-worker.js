// Serves one whole build from a cache, so that the page works offline. After the build,
// .dev/finish-site.mjs fills in BUILD, which also makes this file's bytes change with every deploy.

/** @type {{ id: string, files: Record<string, string> }} `files` maps each file's name to its integrity hash. */
const BUILD = { id: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// All sites on one origin share its caches, so the names of ours start with this prefix.
const PREFIX = `sudoku-solver:${worker.registration.scope}:`;
const CACHE = PREFIX + BUILD.id;
// Tabs that are still on an earlier build start new solver workers from that build's files, so the
// caches of this many earlier builds are kept.
const EARLIER_BUILDS_KEPT = 2;

/** @param {string} name */
const isScannerFile = (name) => /\/scanner[^/]*$/.test(name);

/**
 * Fetches this build, whole or not at all, unless the cache holds it already.
 * @param {boolean} withScanner Whether to include the picture reader, which is cached only once it has been used.
 */
async function cacheBuild(withScanner) {
  const cache = await caches.open(CACHE);
  const held = (await cache.keys()).map((request) => request.url);
  // During a half-finished deploy some file does not match its integrity hash, so nothing is
  // cached. The next visit tries again.
  const requests = Object.entries(BUILD.files)
    .filter(([name]) => withScanner || !isScannerFile(name))
    .map(([name, integrity]) => new Request(name, { cache: "no-cache", integrity }));
  try {
    await cache.addAll(requests.filter((request) => !held.includes(request.url)));
  } finally {
    if ((await cache.keys()).length === 0) await caches.delete(CACHE);
  }
}

async function install() {
  const earlier = await Promise.all((await otherBuilds()).map(async (name) => (await caches.open(name)).keys()));
  await cacheBuild(earlier.flat().some((request) => isScannerFile(request.url)));
}

/** Returns the names of our other builds' caches, newest first. */
async function otherBuilds() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE).reverse();
}

async function activate() {
  await Promise.all((await otherBuilds()).slice(EARLIER_BUILDS_KEPT).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Some hosts redirect index.html to /, and a browser will not navigate to a redirected response.
 * @param {Response} response
 */
const withoutRedirect = (response) => (response.redirected ? new Response(response.body, response) : response);

/** @param {Request} request */
async function respond(request) {
  const address = request.url.split(/[?#]/)[0];
  const name = address === worker.registration.scope ? "index.html" : address;
  for (const cacheName of [CACHE, ...(await otherBuilds())]) {
    const cached = await caches.match(name, { cacheName });
    if (cached) return withoutRedirect(cached);
  }
  return fetch(request);
}

/** @type {{ files: File[], text: string } | undefined} What another app has shared, until the page takes it. */
let shared;

/**
 * Receives a share, and opens the page, which then asks for it. No picture is written anywhere.
 * @param {Request} request
 */
async function receiveShare(request) {
  const form = await request.formData();
  const files = /** @type {File[]} */ (form.getAll("files").filter((file) => file instanceof File && file.size > 0));
  // Apps put a link in either field, and some put it in both.
  const [text, url] = ["text", "url"].map((name) => String(form.get(name) ?? ""));
  shared = { files, text: text.includes(url) ? text : `${text}\n${url}` };
  return Response.redirect(`${worker.registration.scope}?shared`, 303);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
  else if (event.request.url === `${worker.registration.scope}share`) event.respondWith(receiveShare(event.request));
  // Other sites on this origin often delete every cache but their own, so each visit refills ours.
  // If that fails, the next visit tries again.
  if (event.request.mode === "navigate") event.waitUntil(cacheBuild(false).catch(() => {}));
});
worker.addEventListener("message", (event) => {
  if (event.data === "keep-scanner") {
    event.waitUntil(cacheBuild(true).catch(() => {}));
  } else if (event.data === "take-shared") {
    event.ports[0].postMessage(shared);
    shared = undefined;
  } else if (event.data === "activate") {
    // The user has pressed Update.
    event.waitUntil(worker.skipWaiting());
  }
});
