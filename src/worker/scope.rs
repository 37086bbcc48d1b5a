//! A Web Worker's side: answers behind `postMessage`.

use js_sys::{ArrayBuffer, WebAssembly};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::wire::{self, Encoded, FromWorker, Garbled, Progress};

/// Only reading a large text or picture takes more memory.
const LEAN_BYTES: usize = 16 << 20;

/// Hands on each question, which must then get one `reply`.
pub fn serve(on_question: fn(Encoded)) {
    console_error_panic_hook::set_once();
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        send(&FromWorker::Started);
        Encoded::from_posted(&event.data()).map_or_else(|| reply(Err(Garbled)), on_question);
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    send(&FromWorker::Ready);
}

pub fn report(done: usize, total: usize) {
    send(&FromWorker::Progress(Progress { done, total }));
}

pub fn reply(answer: Result<Encoded, Garbled>) {
    send(&match answer {
        Ok(answer) => FromWorker::Answer { answer, is_bloated: memory_size() > LEAN_BYTES },
        Err(error) => FromWorker::Garbled(error),
    });
}

fn memory_size() -> usize {
    let memory: WebAssembly::Memory = wasm_bindgen::memory().unchecked_into();
    memory.buffer().unchecked_into::<ArrayBuffer>().byte_length() as usize
}

pub fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// What is thrown here reaches the page as the worker's `error` event.
fn send(message: &FromWorker) {
    scope().post_message(&wire::encode(message).unwrap_throw().to_posted()).unwrap_throw();
}
