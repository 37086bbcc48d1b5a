//! The Web Worker's side: answers behind `postMessage`.

use js_sys::{ArrayBuffer, WebAssembly};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::questions::answer;
use super::wire::{self, Encoded, FromWorker, Garbled, Progress};

/// Only reading a large text takes more memory.
const LEAN_BYTES: usize = 16 << 20;

/// Answers questions for as long as the worker lives.
pub fn run() {
    console_error_panic_hook::set_once();
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        send(&FromWorker::Started);
        let report = |done, total| send(&FromWorker::Progress(Progress { done, total }));
        let question = Encoded::from_posted(&event.data()).ok_or(Garbled);
        send(&match question.and_then(|question| answer(&question, &report)) {
            Ok(answer) => FromWorker::Answer { answer, is_bloated: memory_size() > LEAN_BYTES },
            Err(error) => FromWorker::Garbled(error),
        });
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    send(&FromWorker::Ready);
}

fn memory_size() -> usize {
    let memory: WebAssembly::Memory = wasm_bindgen::memory().unchecked_into();
    memory.buffer().unchecked_into::<ArrayBuffer>().byte_length() as usize
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// What is thrown here reaches the page as the worker's `error` event.
fn send(message: &FromWorker) {
    scope().post_message(&wire::encode(message).unwrap_throw().to_posted()).unwrap_throw();
}
