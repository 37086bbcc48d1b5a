//! Web storage that never throws. Other sites of the same owner share it, so keys are prefixed.

use leptos::prelude::window;
use web_sys::Storage;

const PREFIX: &str = "sudoku-solver:";

#[derive(Clone, Copy)]
pub enum Store {
    /// Shared by all tabs, and kept.
    Lasting,
    ThisTab,
}

impl Store {
    fn open(self) -> Option<Storage> {
        match self {
            Self::Lasting => window().local_storage().ok()?,
            Self::ThisTab => window().session_storage().ok()?,
        }
    }

    pub fn get(self, key: &str) -> Option<String> {
        self.open()?.get_item(&format!("{PREFIX}{key}")).ok()?
    }

    /// False when storage is blocked or full.
    pub fn set(self, key: &str, value: &str) -> bool {
        self.open()
            .is_some_and(|storage| storage.set_item(&format!("{PREFIX}{key}"), value).is_ok())
    }

    pub fn remove(self, key: &str) {
        self.open().map(|storage| storage.remove_item(&format!("{PREFIX}{key}")));
    }

    pub fn keys(self) -> Vec<String> {
        let Some(storage) = self.open() else { return Vec::new() };
        let key = |index| Some(storage.key(index).ok()??.strip_prefix(PREFIX)?.to_owned());
        (0..storage.length().unwrap_or(0)).filter_map(key).collect()
    }
}
