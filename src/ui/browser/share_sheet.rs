//! The system's own way to send something to another app.

use js_sys::futures::JsFuture;
use js_sys::{Array, Error, Reflect};
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{File, ShareData};

#[derive(Clone)]
pub enum Shareable {
    Link(String),
    Text(String),
    File(File),
}

impl Shareable {
    /// Whether the browser has a share sheet that takes this kind of item.
    pub fn can_be_sent(&self) -> bool {
        let navigator = window().navigator();
        let has = |method: &str| Reflect::has(&navigator, &method.into()).unwrap_or(false);
        match self {
            Self::Link(_) | Self::Text(_) => has("share"),
            Self::File(_) => has("canShare") && navigator.can_share_with_data(&self.data()),
        }
    }

    /// Opens the sheet, and returns false if the browser refuses. Dismissing it is no failure.
    /// The browser wants a fresh tap or key press, so nothing may be awaited before this call.
    pub async fn send(&self, title: &str) -> bool {
        let data = self.data();
        // iOS sends a title as a second item beside a file, and some apps then take only the title.
        if !matches!(self, Self::File(_)) {
            data.set_title(title);
        }
        match JsFuture::from(window().navigator().share_with_data(&data)).await {
            Ok(_) => true,
            Err(error) => error.unchecked_into::<Error>().name() == "AbortError",
        }
    }

    fn data(&self) -> ShareData {
        let data = ShareData::new();
        match self {
            Self::Link(link) => data.set_url(link),
            Self::Text(text) => data.set_text(text),
            Self::File(file) => data.set_files(&Array::of1(file)),
        }
        data
    }
}
