//! Keeps a few blobs through a reload. They are too large for web storage, so they go into a cache.

use js_sys::Array;
use js_sys::futures::JsFuture;
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, Cache, Request, Response};

const CACHE_NAME: &str = "sudoku-solver-blobs";
/// Several tabs may each have a blob. A tab does not delete its own when it closes, so all but this
/// many of the newest are deleted whenever one is added.
const MOST_KEPT: usize = 4;

async fn open_cache() -> Result<Cache, JsValue> {
    let caches = window().caches()?;
    // A page that is served without HTTPS has no caches.
    if caches.is_undefined() {
        return Err(JsValue::UNDEFINED);
    }
    JsFuture::from(caches.open(CACHE_NAME)).await?.dyn_into()
}

pub async fn keep(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let cache = open_cache().await?;
    JsFuture::from(cache.put_with_str(name, &Response::new_with_opt_blob(Some(blob))?)).await?;
    let oldest_first: Array = JsFuture::from(cache.keys()).await?.dyn_into()?;
    for request in oldest_first.iter().rev().skip(MOST_KEPT) {
        JsFuture::from(cache.delete_with_request(request.unchecked_ref::<Request>())).await?;
    }
    Ok(())
}

pub async fn find(name: &str) -> Result<Blob, JsValue> {
    let response: Response =
        JsFuture::from(open_cache().await?.match_with_str(name)).await?.dyn_into()?;
    JsFuture::from(response.blob()?).await?.dyn_into()
}
