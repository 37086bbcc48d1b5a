//! Encodes and decodes the messages between the page and its workers.
//!
//! The format is Postcard, because it adds the least code to the download.

use js_sys::{Array, Uint8Array};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};

use super::attachment::{self, Attachment};

/// How far long work has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub done: usize,
    pub total: usize,
}

/// A message from a worker to the page. A worker has one question at a time, so the message need
/// not say which question it is about.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum FromWorker {
    /// The worker has loaded. It says so once, and a question sent before then would be lost.
    Ready,
    /// The worker is alive and has taken a question.
    Started,
    Progress(Progress),
    Answer {
        answer: Encoded,
        /// Whether the worker should be replaced. Its memory never shrinks, so only ending it frees
        /// what a large job took.
        is_bloated: bool,
    },
    Garbled(Garbled),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("a message between the page and its worker could not be encoded or decoded")]
pub struct Garbled;

/// A message's bytes, and the JavaScript values that travel beside them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Encoded {
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
    attachments: Vec<Attachment>,
}

impl Encoded {
    /// Returns the array to give to `postMessage`: the bytes, and then the attachments.
    pub fn to_posted(&self) -> Array {
        let posted = Array::of1(&Uint8Array::from(&self.bytes[..]));
        for attachment in self.attachments.iter() {
            posted.push(&attachment.0);
        }
        posted
    }

    pub fn from_posted(posted: &JsValue) -> Option<Self> {
        let mut values = posted.dyn_ref::<Array>()?.iter();
        let bytes = values.next()?.unchecked_into::<Uint8Array>().to_vec();
        Some(Self { bytes, attachments: values.map(Attachment).collect() })
    }
}

pub fn encode(message: &impl Serialize) -> Result<Encoded, Garbled> {
    let bytes = postcard::to_allocvec(message);
    let attachments = attachment::exchange(Vec::new());
    Ok(Encoded { bytes: bytes.map_err(|_| Garbled)?, attachments })
}

/// Decodes a message. `T` may cover just the first fields, such as a question's name, and any bytes
/// after those are ignored.
pub fn decode<T: DeserializeOwned>(encoded: &Encoded) -> Result<T, Garbled> {
    attachment::exchange(encoded.attachments.clone());
    let message = postcard::from_bytes(&encoded.bytes);
    attachment::exchange(Vec::new());
    message.map_err(|_| Garbled)
}
