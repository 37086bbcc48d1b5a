//! The page's address, and those of its files.

use leptos::prelude::{document, window};

/// Without a query or fragment.
pub fn of_page() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split(['?', '#']).next().unwrap_or_default().into()
}

/// One of this build's files.
pub fn of_build_file(name: &str) -> String {
    let folder =
        document().get_element_by_id("build").and_then(|meta| meta.get_attribute("content"));
    format!("{}/{name}", folder.as_deref().unwrap_or("."))
}

/// What follows the `#`.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').into()
}

/// Without a reload, an event or an entry in the browser's history.
pub fn remove_fragment() {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(
            &history.state().unwrap_or_default(),
            "",
            Some(&of_page()),
        );
    }
}
