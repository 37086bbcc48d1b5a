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

async function install() {
  // The hashes make a half-finished deploy fail here, to be tried again on the next visit.
  const requests = Object.entries(BUILD.files).map(
    ([name, integrity]) => new Request(name, { cache: "no-cache", integrity }),
  );
  const existed = await caches.has(CACHE);
  try {
    await (await caches.open(CACHE)).addAll(requests);
  } catch (error) {
    if (!existed) await caches.delete(CACHE);
    throw error;
  }
}

async function activate() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(earlier.slice(0, -EARLIER_BUILDS_KEPT).map((name) => caches.delete(name)));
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
  const cached = (await caches.match(name, { cacheName: CACHE })) ?? (await caches.match(name));
  return cached ? withoutRedirect(cached) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
// Sent when the user presses Update.
worker.addEventListener("message", () => worker.skipWaiting());
