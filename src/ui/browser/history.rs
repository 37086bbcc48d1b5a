//! The tab's entries in the browser's history, which have two uses.
//!
//! Back should close a panel. So the first panel to open adds an *upper* entry, and marks the one
//! that was there as *lower*. Arriving at the lower entry means that the user has pressed Back.
//! Closing a panel by hand leaves the upper entry in place for the next panel, because removing an
//! entry is a navigation, and would race with whatever the user does next.
//!
//! An entry also holds one text through a reload, for when the tab's storage cannot.

use std::cell::RefCell;

use leptos::ev;
use leptos::prelude::{window, window_event_listener};

const UPPER: &str = "upper;";
const LOWER: &str = "lower;";

thread_local! {
    /// The latest text. It is held here too, because Back or Forward may arrive at an entry with an
    /// older one, which must then be rewritten.
    static TEXT: RefCell<String> = RefCell::new(current_entry().1);
}

/// The current entry's mark, which may be empty, and its text.
fn current_entry() -> (&'static str, String) {
    let state = window().history().and_then(|history| history.state());
    let state = state.ok().and_then(|state| state.as_string()).unwrap_or_default();
    let mark = [UPPER, LOWER].into_iter().find(|mark| state.starts_with(mark)).unwrap_or("");
    (mark, state[mark.len()..].into())
}

fn rewrite_entry(mark: &str) -> Option<()> {
    window().history().ok()?.replace_state(&format!("{mark}{}", text()).into(), "").ok()
}

pub fn text() -> String {
    TEXT.with_borrow(String::clone)
}

/// Returns `None` if the browser refuses.
pub fn set_text(text: String) -> Option<()> {
    TEXT.set(text);
    rewrite_entry(current_entry().0)
}

/// Makes sure that the next Back stays on this page, and is reported to [`on_back`].
pub fn catch_next_back() {
    if current_entry().0 != UPPER
        && rewrite_entry(LOWER).is_some()
        && let Ok(history) = window().history()
    {
        let _ = history.push_state(&format!("{UPPER}{}", text()).into(), "");
    }
}

pub fn on_back(listener: impl Fn() + 'static) {
    window_event_listener(ev::popstate, move |_| {
        let (mark, _) = current_entry();
        rewrite_entry(mark);
        if mark == LOWER {
            listener();
        }
    });
}

/// Goes back once more, for a Back that was caught while there was no panel to close.
pub fn go_back() {
    if let Ok(history) = window().history() {
        let _ = history.back();
    }
}
