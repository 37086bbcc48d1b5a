//! Thin wrappers around the browser's own interfaces.

pub mod files;
pub mod storage;
pub mod workers;

use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

fn element(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub fn focus(selector: &str) {
    if let Some(element) = element(selector) {
        // An element that cannot take the focus leaves it where it was.
        let _ = element.focus();
    }
}

/// Scrolls no further than it must.
pub fn reveal(selector: &str) {
    if let Some(element) = element(selector) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Listens for as long as the page lives.
pub fn on_window(event: &str, listener: impl Fn(Event) + 'static) {
    let listener: Box<dyn Fn(Event)> = Box::new(listener);
    let listener = Closure::wrap(listener).into_js_value();
    let _ = window().add_event_listener_with_callback(event, listener.unchecked_ref());
}

/// The page's address, without a query or fragment.
pub fn page_address() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split(['?', '#']).next().unwrap_or_default().into()
}

/// What follows the `#`.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').into()
}

/// Changes the address without a reload, an event or an entry in the browser's history.
pub fn set_fragment(fragment: &str) {
    if let Ok(history) = window().history() {
        let _ =
            history.replace_state_with_url(&JsValue::NULL, "", Some(&(page_address() + fragment)));
    }
}

pub fn local_time(milliseconds: u64) -> String {
    let date = js_sys::Date::new(&(milliseconds as f64).into());
    date.to_locale_string("default", &JsValue::UNDEFINED).into()
}

fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

pub fn is_within(event: &Event, selector: &str) -> bool {
    target(event).is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

pub fn is_on_body(event: &Event) -> bool {
    target(event).is_none_or(|target| target.tag_name() == "BODY")
}

/// The address of one of this build's files.
fn build_file(name: &str) -> String {
    let folder = element("#build").and_then(|meta| meta.get_attribute("content"));
    format!("{}/{name}", folder.as_deref().unwrap_or("."))
}
