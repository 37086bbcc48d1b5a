// Registers the service worker, and offers a new build once all of it has arrived.

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} serviceWorker */
async function watchForUpdates(serviceWorker) {
  const registration = await navigator.serviceWorker.register(serviceWorker);
  const offerIfWaiting = () => {
    if (registration.waiting && registration.active) part("update").hidden = false;
  };
  const watchInstall = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  offerIfWaiting();

  part("update-later").addEventListener("click", () => (part("update").hidden = true));
  part("update-now").addEventListener("click", () => {
    // Another tab may have let the new build in already.
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("activate");
  });
  // An installed page can stay open for weeks, so it looks for an update whenever it is shown again.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

// Only a build for deployment names a service worker. Without one, the page works only online.
const serviceWorker = part("service-worker").getAttribute("content");
if (serviceWorker && navigator.serviceWorker) {
  const register = () => void watchForUpdates(serviceWorker).catch(() => addEventListener("online", register, { once: true }));
  // The service worker fetches the whole build, so it waits until boot.js has that in the browser's cache.
  addEventListener("downloaded", register);
  addEventListener("scanner-used", async () => (await navigator.serviceWorker.ready).active?.postMessage("keep-scanner"));
}
