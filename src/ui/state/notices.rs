//! A message about the last thing done. The next action removes it.

use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    /// It gives way to news about the puzzle.
    Aside,
    Plain,
    Problem,
}

#[derive(Clone, Copy, Default)]
pub struct Notices(RwSignal<Option<(String, Weight)>>);

impl Notices {
    pub fn current(self) -> Option<(String, Weight)> {
        self.0.get()
    }

    pub fn mention(self, text: impl ToString) {
        self.0.set(Some((text.to_string(), Weight::Aside)));
    }

    pub fn tell(self, text: impl ToString) {
        self.0.set(Some((text.to_string(), Weight::Plain)));
    }

    pub fn warn(self, text: impl ToString) {
        self.0.set(Some((text.to_string(), Weight::Problem)));
    }

    pub fn clear(self) {
        self.0.set(None);
    }
}
