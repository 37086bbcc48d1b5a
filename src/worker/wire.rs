//! The bytes between the page and its workers. Postcard, because it adds the least code.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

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
    Answer(#[serde(with = "serde_bytes")] Vec<u8>),
    Garbled(Garbled),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("a message between the page and its worker could not be encoded or decoded")]
pub struct Garbled;

pub fn encode(message: &impl Serialize) -> Result<Vec<u8>, Garbled> {
    postcard::to_allocvec(message).map_err(|_| Garbled)
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Garbled> {
    postcard::from_bytes(bytes).map_err(|_| Garbled)
}
