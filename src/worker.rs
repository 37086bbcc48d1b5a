//! The Web Worker's side: the service behind `postMessage`.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::service::service;
use crate::service::wire::{self, FromWorker};

pub fn run() {
    console_error_panic_hook::set_once();
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        wire::serve(&service(), &Uint8Array::new(&event.data()).to_vec(), send);
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    send(&FromWorker::Ready);
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn send(message: &FromWorker) {
    scope().post_message(&Uint8Array::from(&wire::encode(message)[..])).unwrap_throw();
}
