//! Web storage that never throws. Other sites on the same origin share it, so keys are prefixed.

use js_sys::futures::JsFuture;
use leptos::prelude::window;
use leptos::task::spawn_local;

use super::history;
use crate::editor::{Full, Storage};

const PREFIX: &str = "sudoku-solver:";

#[derive(Clone, Copy, PartialEq)]
pub enum Store {
    /// This is `localStorage`, which all tabs share and which lasts between visits.
    Shared,
    /// This is `sessionStorage`. Where that is blocked or full, one value goes into the tab's
    /// history entry instead, which also lasts through a reload.
    ThisTab,
    /// This is `sessionStorage` alone, for what the tab can do without.
    Session,
}

/// Asks the browser not to clear the site's storage when its disk runs low. Firefox is left out,
/// because it would prompt the user. No feature test shows that, so it is recognised by name.
pub fn ask_to_persist() {
    let navigator = window().navigator();
    let would_prompt = navigator.user_agent().is_ok_and(|agent| agent.contains("Firefox/"));
    // A page that is served without HTTPS has no storage manager.
    let manager = navigator.storage();
    if !would_prompt
        && !manager.is_undefined()
        && let Ok(answer) = manager.persist()
    {
        spawn_local(async {
            let _ = JsFuture::from(answer).await;
        });
    }
}

impl Store {
    fn open(self) -> Option<web_sys::Storage> {
        match self {
            Self::Shared => window().local_storage().ok()?,
            Self::ThisTab | Self::Session => window().session_storage().ok()?,
        }
    }

    fn in_history(self, key: &str) -> Option<String> {
        let text = (self == Self::ThisTab).then(history::text)?;
        Some(text.strip_prefix(key)?.strip_prefix('=')?.into())
    }
}

impl Storage for Store {
    fn get(&self, key: &str) -> Option<String> {
        self.in_history(key).or_else(|| self.open()?.get_item(&format!("{PREFIX}{key}")).ok()?)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Full> {
        let stored =
            self.open().and_then(|storage| storage.set_item(&format!("{PREFIX}{key}"), text).ok());
        match stored {
            Some(()) if self.in_history(key).is_none() => Some(()),
            Some(()) => history::set_text(String::new()),
            None if *self == Self::ThisTab => history::set_text(format!("{key}={text}")),
            None => None,
        }
        .ok_or(Full)
    }

    fn remove(&self, key: &str) {
        if self.in_history(key).is_some() {
            history::set_text(String::new());
        }
        if let Some(storage) = self.open() {
            let _ = storage.remove_item(&format!("{PREFIX}{key}"));
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = self.open() else { return Vec::new() };
        let key = |index| Some(storage.key(index).ok()??.strip_prefix(PREFIX)?.to_owned());
        (0..storage.length().unwrap_or(0)).filter_map(key).collect()
    }
}
