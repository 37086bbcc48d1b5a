//! Describes a file or a paste from the user, and gets its text.

use js_sys::JsString;
use serde::{Deserialize, Serialize};
use web_sys::{File, FileReaderSync};

use super::clipboard;
use crate::formats::SIZE_LIMIT;
use crate::worker::attachment::Attachment;

#[derive(Clone, Serialize, Deserialize)]
pub struct Input {
    /// The name by which a message to the user refers to this input.
    pub name: String,
    pub content: Content,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Content {
    File(Attachment<File>),
    /// Pasted or dropped text, which may come both as plain text and as HTML.
    Text {
        plain: Attachment<JsString>,
        html: Attachment<JsString>,
    },
}

impl Content {
    /// Reads the text, which only a worker can do. The size limit is for all inputs together, and
    /// `room` is the number of bytes that they have left.
    pub(super) fn text(&self, room: &mut usize) -> Result<String, String> {
        let limit = format!("the limit is {} MB", SIZE_LIMIT / 1_000_000);
        *room -= match self.size() {
            size if size > SIZE_LIMIT => return Err(format!("too large: {limit}")),
            size if size > *room => return Err(format!("left out: {limit} in all")),
            size => size,
        };
        match self {
            // Unlike `Blob.text`, a file reader honours a byte-order mark.
            Self::File(Attachment(file)) => FileReaderSync::new()
                .and_then(|reader| reader.read_as_text(file))
                .map_err(|_| "the browser could not open it".into()),
            Self::Text { plain: Attachment(plain), html: Attachment(html) } => {
                let html = (html.length() as usize <= SIZE_LIMIT).then(|| html.into());
                Ok(clipboard::best(html.unwrap_or_default(), plain.into()))
            }
        }
    }

    pub fn size(&self) -> usize {
        match self {
            Self::File(Attachment(file)) => file.size() as usize,
            Self::Text { plain: Attachment(plain), .. } => plain.length() as usize,
        }
    }
}
