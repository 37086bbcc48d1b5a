//! The Web Worker's side: answers behind `postMessage`.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::questions::answer;
use super::wire::{self, FromWorker, Progress};

/// Answers questions for as long as the worker lives.
pub fn run() {
    console_error_panic_hook::set_once();
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        send(&FromWorker::Started);
        let report = |done, total| send(&FromWorker::Progress(Progress { done, total }));
        let answer = answer(&Uint8Array::new(&event.data()).to_vec(), &report);
        send(&answer.map_or_else(FromWorker::Garbled, FromWorker::Answer));
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    send(&FromWorker::Ready);
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// What is thrown here reaches the page as the worker's `error` event.
fn send(message: &FromWorker) {
    let bytes = wire::encode(message).unwrap_throw();
    scope().post_message(&Uint8Array::from(&bytes[..])).unwrap_throw();
}
