//! A message about the last thing done. The next action removes it.

use leptos::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Notice {
    pub text: String,
    pub is_problem: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Notices(RwSignal<Option<Notice>>);

impl Notices {
    pub fn current(self) -> Option<Notice> {
        self.0.get()
    }

    pub fn tell(self, text: impl ToString) {
        self.0.set(Some(Notice { text: text.to_string(), is_problem: false }));
    }

    pub fn warn(self, text: impl ToString) {
        self.0.set(Some(Notice { text: text.to_string(), is_problem: true }));
    }

    pub fn clear(self) {
        self.0.set(None);
    }
}
