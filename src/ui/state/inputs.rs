//! What a paste, a drop or a file picker holds, as the worker's inputs.

use js_sys::JsString;
use web_sys::{DataTransfer, File, FileList};

use crate::formats::SIZE_LIMIT;
use crate::ui::browser::files;
use crate::worker::collections::reading::{Content, Input};
use crate::worker::parcel::Parcel;

/// A text box lays out a longer text too slowly.
const LONGEST_IN_A_BOX: u32 = 20_000;

/// A browser lets it be read only during its event.
pub struct Transferred {
    html: JsString,
    plain: JsString,
    files: Vec<File>,
}

/// Files whose text is still to be fetched, or a text.
#[derive(Clone)]
pub enum Inputs {
    Files(Vec<File>),
    Text(Input),
}

impl Transferred {
    pub fn new(transfer: &DataTransfer) -> Self {
        let [html, plain] = ["text/html", "text/plain"].map(|it| files::text_in(transfer, it));
        Self { html, plain, files: listed(transfer.files()) }
    }

    pub fn fits_a_box(&self) -> bool {
        self.plain.length() <= LONGEST_IN_A_BOX
    }

    /// Whether a text box would get all there is to read.
    pub fn is_just_text(&self) -> bool {
        !self.is_files() && !self.html.to_lower_case().includes("<table", 0)
    }

    /// A spreadsheet adds a picture of its cells to their text, and a file manager adds its files' names.
    fn is_files(&self) -> bool {
        let has_text = self.plain.length() >= 81 && !self.plain.starts_with("file:", 0);
        self.files.iter().any(|file| !(has_text && file.type_().starts_with("image/")))
    }

    pub fn into_inputs(self, name: &str) -> Inputs {
        if self.is_files() {
            return Inputs::Files(self.files);
        }
        let content = Content::Copied { html: Parcel(self.html), plain: Parcel(self.plain) };
        Inputs::Text(Input { name: name.into(), content })
    }
}

impl Inputs {
    pub fn picked(files: Option<FileList>) -> Option<Self> {
        Some(listed(files)).filter(|files| !files.is_empty()).map(Self::Files)
    }

    pub fn typed(text: &str) -> Self {
        Self::Text(Input { name: "the text".into(), content: Content::Text(Parcel(text.into())) })
    }

    pub(super) async fn fetch(self) -> Vec<Input> {
        let files = match self {
            Self::Text(input) => return vec![input],
            Self::Files(files) => files,
        };
        let (mut inputs, mut room) = (Vec::new(), SIZE_LIMIT);
        for file in files {
            let content = match file.size() as usize {
                size if size > SIZE_LIMIT => Content::TooLarge,
                size if size > room => Content::WithoutRoom,
                size => {
                    room -= size;
                    files::text_of(&file).await.map(Parcel).map_or(Content::Unopened, Content::Text)
                }
            };
            inputs.push(Input { name: file.name(), content });
        }
        inputs
    }
}

fn listed(files: Option<FileList>) -> Vec<File> {
    (0..).map_while(|index| files.as_ref()?.get(index)).collect()
}
