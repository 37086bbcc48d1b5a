//! Lets a message between the page and a worker carry JavaScript values, such as files.
//!
//! A message is encoded as bytes, but an [`Attachment`] in it travels beside those bytes. So a
//! large text or file never enters the page's WebAssembly memory, which cannot shrink again.
//!
//! For example, `Scan { file: Attachment(blob), corners }` is posted as `[bytes, blob]`, and the
//! bytes hold only the corners.
//!
//! An attachment writes no bytes of its own. Encoding adds its value to a queue, and decoding takes
//! the values from that queue in the same order. So a message with attachments must go through
//! `wire::encode` and `wire::decode`, which fill and empty the queue.

use std::cell::RefCell;
use std::collections::VecDeque;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use wasm_bindgen::{JsCast, JsValue};

/// A JavaScript value in a message. It can be anything that `postMessage` can clone.
#[derive(Clone, Debug, PartialEq)]
pub struct Attachment<T = JsValue>(pub T);

thread_local! {
    /// The attachments of the message that is being encoded or decoded, in the order of its fields.
    /// They are kept here because Serde has no way to pass them down.
    static CURRENT: RefCell<VecDeque<Attachment>> = RefCell::default();
}

/// Replaces the queue of attachments, and returns what it held.
pub(super) fn exchange(attachments: Vec<Attachment>) -> Vec<Attachment> {
    CURRENT.replace(attachments.into()).into()
}

impl<T: JsCast> Serialize for Attachment<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        CURRENT.with_borrow_mut(|attachments| {
            attachments.push_back(Attachment(self.0.as_ref().clone()))
        });
        serializer.serialize_unit()
    }
}

impl<'de, T: JsCast> Deserialize<'de> for Attachment<T> {
    fn deserialize<D: Deserializer<'de>>(_: D) -> Result<Self, D::Error> {
        let attachment = CURRENT.with_borrow_mut(VecDeque::pop_front);
        let Attachment(value) =
            attachment.ok_or_else(|| D::Error::custom("an attachment is missing"))?;
        Ok(Self(value.unchecked_into()))
    }
}
