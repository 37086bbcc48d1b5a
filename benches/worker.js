/* global wasm_bindgen, importScripts */
importScripts("benchmarks.js");

self.onmessage = async ({ data: { table, corpus } }) => {
  self.readCorpus = (name) => corpus[name];
  try {
    await wasm_bindgen({ module_or_path: "benchmarks_bg.wasm" });
    wasm_bindgen.run(table);
    postMessage({ ok: true });
  } catch (error) {
    postMessage(String(error));
    postMessage({ ok: false });
  }
};
