//! Runs the benchmarks in a browser's worker. `worker.js` supplies the host's functions.

use wasm_bindgen::prelude::*;

use crate::Host;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
    #[wasm_bindgen(js_name = readCorpus)]
    fn read_corpus(name: &str) -> Option<String>;
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(line: &str);
}

#[wasm_bindgen]
pub fn run(table: &str) {
    std::panic::set_hook(Box::new(|panic| post_message(&panic.to_string())));
    crate::run(table, &Host { now: &now, read: &read_corpus, print: &post_message });
}
