/* global wasm_bindgen */
importScripts("worker.js");

// A rejected promise would never reach the page; an error does.
// @ts-expect-error worker.js defines it.
wasm_bindgen({ module_or_path: "worker_bg.wasm" }).catch((/** @type {unknown} */ error) => {
  setTimeout(() => {
    throw error;
  });
});
