// Takes the service worker's address in a build that is only served locally. A browser that still
// has a worker from this port fetches this as its update, and is then rid of both.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// As in service-worker.js.
const PREFIX = `sudoku-solver:${worker.registration.scope}:`;

async function retire() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(ours.map((name) => caches.delete(name)));
  await worker.registration.unregister();
  // Open tabs show the cached build. With its fragment, an address would not load afresh.
  for (const tab of await worker.clients.matchAll({ type: "window" })) tab.navigate(tab.url.split("#")[0]);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(retire()));
