//! Reading files, downloading them, and using the clipboard.

use std::time::Duration;

use js_sys::futures::JsFuture;
use js_sys::{Array, JsString, Promise};
use leptos::prelude::{document, set_timeout, window};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, DataTransfer, FileReader, HtmlAnchorElement, Url};

#[wasm_bindgen]
extern "C" {
    /// A `DataTransfer` whose texts stay in JavaScript's memory, so that a huge one is not copied
    /// into WebAssembly's.
    type Transfer;

    #[wasm_bindgen(method, js_name = getData)]
    fn text(this: &Transfer, media_type: &str) -> JsString;
}

/// The text of this media type that was pasted or dropped. It is empty if there is none.
pub fn text_in(transfer: &DataTransfer, media_type: &str) -> JsString {
    transfer.unchecked_ref::<Transfer>().text(media_type)
}

/// Reads a file as text. Unlike `Blob.text`, a `FileReader` honours a byte-order mark.
pub async fn text_of(file: &Blob) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(file).ok()?;
    JsFuture::from(ended).await.ok()?;
    reader.result().ok()?.as_string()
}

/// Copies a text, and returns whether that worked. There is no clipboard on a page served without
/// HTTPS.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// Downloads a text as a file. Unless it has a media type, phones add `.txt` to its name.
pub fn download(name: &str, media_type: &str, text: &str) -> Option<()> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let parts = Array::of1(&text.into());
    download_blob(name, &Blob::new_with_str_sequence_and_options(&parts, &options).ok()?)
}

pub fn download_blob(name: &str, blob: &Blob) -> Option<()> {
    let address = Url::create_object_url_with_blob(blob).ok()?;
    let anchor: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    anchor.set_href(&address);
    anchor.set_download(name);
    anchor.click();
    set_timeout(move || _ = Url::revoke_object_url(&address), Duration::from_secs(60));
    Some(())
}
