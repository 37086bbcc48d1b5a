//! Receives questions and sends answers within a Web Worker, through `postMessage`.

use js_sys::{ArrayBuffer, WebAssembly};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::wire::{self, Encoded, FromWorker, Garbled, Progress};

/// A worker whose memory has grown past this asks to be replaced. Only reading a large text or
/// picture takes so much.
const LEAN_BYTES: usize = 16 << 20;

/// Calls `on_question` with each question that arrives. Every question must then get one `reply`.
pub fn serve(on_question: fn(Encoded)) {
    console_error_panic_hook::set_once();
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        send(&FromWorker::Started);
        match Encoded::from_posted(&event.data()) {
            Some(question) => on_question(question),
            None => reply(Err(Garbled)),
        }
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

/// Posts a message to the page. Anything thrown here reaches the page as the worker's `error`
/// event.
fn send(message: &FromWorker) {
    scope().post_message(&wire::encode(message).unwrap_throw().to_posted()).unwrap_throw();
}
