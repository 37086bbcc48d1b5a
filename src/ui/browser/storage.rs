//! Web storage that never throws. Other sites of the same owner share it, so keys are prefixed.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use crate::editor::{Full, Storage};

const PREFIX: &str = "sudoku-solver:";

#[derive(Clone, Copy, PartialEq)]
pub enum Store {
    /// Shared by all tabs, and kept.
    Shared,
    /// Where it is blocked or full, one value goes into the tab's history entry instead, which
    /// also lasts through a reload.
    ThisTab,
}

impl Store {
    fn open(self) -> Option<web_sys::Storage> {
        match self {
            Self::Shared => window().local_storage().ok()?,
            Self::ThisTab => window().session_storage().ok()?,
        }
    }

    fn history(self) -> Option<web_sys::History> {
        window().history().ok().filter(|_| self == Self::ThisTab)
    }

    fn in_history(self, key: &str) -> Option<String> {
        Some(
            self.history()?.state().ok()?.as_string()?.strip_prefix(key)?.strip_prefix('=')?.into(),
        )
    }
}

impl Storage for Store {
    fn get(&self, key: &str) -> Option<String> {
        self.in_history(key).or_else(|| self.open()?.get_item(&format!("{PREFIX}{key}")).ok()?)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Full> {
        let stored =
            self.open().and_then(|storage| storage.set_item(&format!("{PREFIX}{key}"), text).ok());
        let state = match stored {
            Some(()) if self.in_history(key).is_none() => return Ok(()),
            Some(()) => JsValue::NULL,
            None => format!("{key}={text}").into(),
        };
        self.history().and_then(|history| history.replace_state(&state, "").ok()).ok_or(Full)
    }

    fn remove(&self, key: &str) {
        self.open().map(|storage| storage.remove_item(&format!("{PREFIX}{key}")));
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = self.open() else { return Vec::new() };
        let key = |index| Some(storage.key(index).ok()??.strip_prefix(PREFIX)?.to_owned());
        (0..storage.length().unwrap_or(0)).filter_map(key).collect()
    }
}
