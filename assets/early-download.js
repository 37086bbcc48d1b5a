// Starts the download of the page's WebAssembly module as soon as the HTML begins to arrive, and
// leaves it for boot.js. A preload link would do the same, but Safari then downloads the module twice.

Object.assign(window, {
  pageDownload: fetch(`${document.getElementById("build")?.getAttribute("content")}/page_bg.wasm`)
    .then((response) => response.arrayBuffer())
    // A failure is reported by boot.js, which may not have started yet.
    .catch(() => null),
});
