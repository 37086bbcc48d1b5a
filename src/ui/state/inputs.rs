//! Turns what a paste, a drop or a file picker holds into inputs for the worker.

use js_sys::{JsString, RegExp};
use leptos::prelude::event_target;
use web_sys::{DataTransfer, Event, File, FileList, HtmlInputElement};

use crate::editor::is_backup;
use crate::formats::SIZE_LIMIT;
use crate::ui::browser::files;
use crate::worker::attachment::Attachment;
use crate::worker::collections::input::{Content, Input};
use crate::worker::scanning::Scan;

/// A text box lays out a longer text too slowly.
const LONGEST_IN_A_BOX: u32 = 20_000;

/// A copy of what was pasted or dropped. A browser lets that be read only during the event.
pub struct Transferred {
    html: JsString,
    plain: JsString,
    files: Vec<File>,
}

impl Transferred {
    pub fn new(transfer: &DataTransfer) -> Self {
        let [html, plain] = ["text/html", "text/plain"].map(|kind| files::text_in(transfer, kind));
        Self { html, plain, files: listed(transfer.files()) }
    }

    pub fn fits_a_box(&self) -> bool {
        self.plain.length() <= LONGEST_IN_A_BOX
    }

    /// Whether a text box would get all there is to read.
    pub fn is_just_text(&self) -> bool {
        !self.is_files() && !self.html.to_lower_case().includes("<table", 0)
    }

    /// Whether the files are what the user meant, and not the text that came with them.
    ///
    /// A spreadsheet adds a picture of its cells to their text, and there the text is what counts.
    /// A browser or a file manager adds a picture's address, and there the picture counts.
    fn is_files(&self) -> bool {
        let is_address =
            self.plain.search(&RegExp::new(r"^\s*([a-z]+://|blob:|data:|file:)", "i")) == 0;
        let has_text = self.plain.length() >= 81 && !is_address;
        self.files.iter().any(|file| !(has_text && file.type_().starts_with("image/")))
    }

    pub fn into_inputs(self, name: &str) -> Vec<Input> {
        if self.is_files() {
            return self.files.into_iter().map(of_file).collect();
        }
        vec![of_text(name, self.plain, self.html)]
    }
}

/// Takes the files that were chosen in a file picker.
pub fn picked(event: &Event) -> Vec<Input> {
    let picker: HtmlInputElement = event_target(event);
    let files = listed(picker.files());
    // The picker is emptied, so that picking the same file again counts as a change.
    picker.set_value("");
    files.into_iter().map(of_file).collect()
}

pub(super) fn is_picture(input: &Input) -> bool {
    matches!(&input.content, Content::File(Attachment(file)) if file.type_().starts_with("image/"))
}

pub fn as_scan(input: &Input) -> Option<Scan> {
    let Content::File(Attachment(file)) = &input.content else { return None };
    Some(Scan { file: Attachment(file.clone().into()), corners: None })
}

pub fn typed(text: &str) -> Vec<Input> {
    vec![of_text("the text", text.into(), "".into())]
}

/// Returns the input's text if it is a backup. Of any other input, only the start enters the page's
/// memory.
pub(super) async fn as_backup(content: &Content) -> Option<String> {
    const START: u16 = 200;
    if content.size() > SIZE_LIMIT {
        return None;
    }
    match content {
        Content::File(Attachment(file)) => {
            let start = files::text_of(&file.slice_with_i32_and_i32(0, START.into()).ok()?).await?;
            if is_backup(&start) { files::text_of(file).await } else { None }
        }
        Content::Text { plain: Attachment(text), .. } => {
            is_backup(&String::from(text.slice(0, START.into()))).then(|| text.into())
        }
    }
}

fn of_file(file: File) -> Input {
    Input { name: file.name(), content: Content::File(Attachment(file)) }
}

fn of_text(name: &str, plain: JsString, html: JsString) -> Input {
    Input {
        name: name.into(),
        content: Content::Text { plain: Attachment(plain), html: Attachment(html) },
    }
}

fn listed(files: Option<FileList>) -> Vec<File> {
    (0..).map_while(|index| files.as_ref()?.get(index)).collect()
}
