// Serves one whole build from a cache, so that the page works offline. The build's post-build
// hook fills in BUILD, which also makes this file's bytes change with every deploy.

/** @type {{ id: string, files: Record<string, string> }} Each file, with its integrity hash. */
const BUILD = { id: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites of the same owner share the caches.
const PREFIX = `sudoku-solver:${worker.registration.scope}:`;
const CACHE = PREFIX + BUILD.id;
// Tabs that are still on an earlier build start new solver workers from that build's files.
const EARLIER_BUILDS_KEPT = 2;

/** Fetches this build, whole or not at all, unless the cache holds it already. */
async function cacheBuild() {
  // The hashes make a half-finished deploy fail here, to be tried again on the next visit.
  const requests = Object.entries(BUILD.files).map(
    ([name, integrity]) => new Request(name, { cache: "no-cache", integrity }),
  );
  const cache = await caches.open(CACHE);
  const countFiles = async () => (await cache.keys()).length;
  if ((await countFiles()) === requests.length) return;
  try {
    await cache.addAll(requests);
  } finally {
    if ((await countFiles()) === 0) await caches.delete(CACHE);
  }
}

/** The names of our other builds' caches, newest first. */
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

worker.addEventListener("install", (event) => event.waitUntil(cacheBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
  // Other sites on this origin often delete every cache but their own. A failure waits for the next visit.
  if (event.request.mode === "navigate") event.waitUntil(cacheBuild().catch(() => {}));
});
// Sent when the user presses Update.
worker.addEventListener("message", () => worker.skipWaiting());
