//! JavaScript values inside a message. They travel beside its bytes, so that a large text or file
//! never enters the page's WebAssembly memory, which cannot shrink again.

use std::cell::RefCell;
use std::collections::VecDeque;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use wasm_bindgen::{JsCast, JsValue};

/// Anything that `postMessage` can clone.
#[derive(Clone, Debug, PartialEq)]
pub struct Attachment<T = JsValue>(pub T);

thread_local! {
    /// Those of the message in hand, in the order of its fields. Serde has no way to pass them down.
    static CURRENT: RefCell<VecDeque<Attachment>> = RefCell::default();
}

/// Puts these in hand, and returns those that were.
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
        Ok(Self(
            attachment
                .ok_or_else(|| D::Error::custom("an attachment is missing"))?
                .0
                .unchecked_into(),
        ))
    }
}
