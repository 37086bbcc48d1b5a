//! Thin wrappers around the browser's own interfaces.

pub mod workers;

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

fn element(id: &str) -> Option<HtmlElement> {
    document().get_element_by_id(id)?.dyn_into().ok()
}

pub fn focus(id: &str) {
    if let Some(element) = element(id) {
        // An element that cannot take the focus leaves it where it was.
        let _ = element.focus();
    }
}

/// Scrolls no further than it must.
pub fn reveal(id: &str) {
    if let Some(element) = element(id) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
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
    let folder = element("build").and_then(|meta| meta.get_attribute("content"));
    format!("{}/{name}", folder.as_deref().unwrap_or("."))
}
