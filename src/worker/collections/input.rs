//! What the user hands over, and its text.

use js_sys::JsString;
use serde::{Deserialize, Serialize};
use web_sys::{File, FileReaderSync};

use super::clipboard;
use crate::formats::SIZE_LIMIT;
use crate::worker::attachment::Attachment;

#[derive(Clone, Serialize, Deserialize)]
pub struct Input {
    /// What to call it in a message.
    pub name: String,
    pub content: Content,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Content {
    File(Attachment<File>),
    /// A clipboard or a drag may have it in both forms.
    Text {
        plain: Attachment<JsString>,
        html: Attachment<JsString>,
    },
}

impl Content {
    /// Only in a worker. The size limit is for all inputs together: `room` is what they have left.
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
