// Removes a service worker that an earlier build left on this port. A preview build ships this file
// as service-worker.js, so the browser fetches it as an update. It then deletes the old caches and
// unregisters itself.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// This prefix must match the one in service-worker.js.
const PREFIX = `sudoku-solver:${worker.registration.scope}:`;

async function retire() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(ours.map((name) => caches.delete(name)));
  await worker.registration.unregister();
  // Open tabs still show the cached build, so each is reloaded. The fragment is cut from its
  // address, since going to the same address with a fragment would not load it again.
  for (const tab of await worker.clients.matchAll({ type: "window" })) tab.navigate(tab.url.split("#")[0]);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(retire()));
