// Opens what another app has shared with the installed page. The service worker receives it, holds
// it in memory alone, and sends the page here with "?shared" in its address.

/** Asks the service worker for what it holds. It gives that out only once. */
function takeShared() {
  const { port1, port2 } = new MessageChannel();
  /** @type {Promise<{ files: File[], text: string } | undefined>} */
  const answer = new Promise((resolve) => (port1.onmessage = (event) => resolve(event.data)));
  navigator.serviceWorker.controller?.postMessage("take-shared", [port2]);
  return answer;
}

/**
 * Hands what was shared to the page as a drop event, so that it opens as a dropped file or text
 * does.
 * @param {{ files: File[], text: string }} shared
 */
function drop({ files, text }) {
  const dataTransfer = new DataTransfer();
  for (const file of files) dataTransfer.items.add(file);
  // The text that comes with a file is a caption, not a puzzle.
  if (files.length === 0) dataTransfer.setData("text/plain", text);
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}

if (location.search === "?shared") {
  history.replaceState(history.state, "", location.pathname);
  const started = new Promise((resolve) => addEventListener("started", resolve));
  void Promise.all([takeShared(), started]).then(([shared]) => shared && drop(shared));
}
