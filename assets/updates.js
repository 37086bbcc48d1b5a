// Registers the service worker, and offers a new build once all of it has arrived.

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

async function watchForUpdates() {
  const registration = await navigator.serviceWorker.register("service-worker.js");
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
  // An installed page can stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

// Only a release build has a policy, and a list of files to cache. Where there are no service
// workers, the page just needs a connection.
if (document.querySelector("meta[http-equiv]")) watchForUpdates().catch(() => {});
