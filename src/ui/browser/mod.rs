//! Thin wrappers around the browser's own interfaces.

pub mod address;
pub mod blobs;
pub mod files;
pub mod history;
pub mod images;
pub mod pointer;
pub mod share_sheet;
pub mod storage;
pub mod workers;

use js_sys::Date;
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement};

/// The time in milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

/// A seed for the generator that is short enough to read out.
pub fn random_seed() -> u64 {
    (js_sys::Math::random() * 1e9) as u64
}

pub fn local_date(milliseconds: u64) -> String {
    Date::new(&(milliseconds as f64).into())
        .to_locale_date_string("default", &JsValue::UNDEFINED)
        .into()
}

/// Finds the event's target or its nearest ancestor that matches a CSS selector.
pub fn target_within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Fires an event on the window, for the scripts in `assets/` to hear.
pub fn announce(name: &str) {
    let _ = Event::new(name).and_then(|event| window().dispatch_event(&event));
}

/// Whether the focused element matches a CSS selector.
pub fn has_focus(selector: &str) -> bool {
    document().active_element().is_some_and(|element| element.matches(selector) == Ok(true))
}

/// Focuses the first element that matches a CSS selector, and returns whether there is one.
pub fn focus(selector: &str) -> bool {
    let Ok(Some(element)) = document().query_selector(selector) else { return false };
    element.unchecked_into::<HtmlElement>().focus().is_ok()
}
