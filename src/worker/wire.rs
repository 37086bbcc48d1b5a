//! The bytes between the page and its workers. Postcard, because it adds the least code.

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

/// A worker has one question at a time, so nothing needs to say which one this is about.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum FromWorker {
    /// Sent once. A question sent before it would be lost.
    Ready,
    /// The worker is alive and has taken a question.
    Started,
    Progress(Progress),
    Answer {
        answer: Encoded,
        /// A worker's memory never shrinks, so only its end gives back what this took.
        is_bloated: bool,
    },
    Garbled(Garbled),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("a message between the page and its worker could not be encoded or decoded")]
pub struct Garbled;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Encoded {
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
    attachments: Vec<Attachment>,
}

impl Encoded {
    /// For `postMessage`: the bytes, then the attachments.
    pub fn to_posted(&self) -> Array {
        let posted = Array::of1(&Uint8Array::from(&self.bytes[..]));
        self.attachments.iter().for_each(|attachment| _ = posted.push(&attachment.0));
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

/// It may be just the start of the message.
pub fn decode<T: DeserializeOwned>(encoded: &Encoded) -> Result<T, Garbled> {
    attachment::exchange(encoded.attachments.clone());
    let message = postcard::from_bytes(&encoded.bytes);
    attachment::exchange(Vec::new());
    message.map_err(|_| Garbled)
}
