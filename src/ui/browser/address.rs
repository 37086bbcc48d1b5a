//! The page's address, and those of its files.

use leptos::prelude::{document, window};

/// The page's address, without a query or a fragment.
pub fn of_page() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split(['?', '#']).next().unwrap_or_default().into()
}

/// The address of one of this build's files. They are in a folder that a `meta` element names.
pub fn of_build_file(name: &str) -> String {
    let folder =
        document().get_element_by_id("build").and_then(|meta| meta.get_attribute("content"));
    format!("{}/{name}", folder.as_deref().unwrap_or("."))
}

/// The part of the page's address that follows the `#`.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').into()
}

/// Takes the fragment and any query off the address, without a reload or a new entry in the
/// browser's history.
pub fn remove_fragment() {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(
            &history.state().unwrap_or_default(),
            "",
            Some(&of_page()),
        );
    }
}
