//! The *notice*: a message above the board about the last thing that the user did. The next action
//! removes it.

use leptos::prelude::*;

use crate::ui::browser::workers::Failure;
use crate::words::status::{Notice, NoticeKind};

#[derive(Clone, Copy, Default)]
pub struct Notices(RwSignal<Option<Notice>>);

impl Notices {
    pub fn current(self) -> Option<Notice> {
        self.0.get()
    }

    pub fn is_picture_refused(self) -> bool {
        self.current().is_some_and(|notice| notice.kind == NoticeKind::RefusedPicture)
    }

    pub fn show(self, notice: Notice) {
        self.0.set(Some(notice));
    }

    /// Shows a text unless the status has something more urgent to say about the clues.
    pub fn mention(self, text: impl ToString) {
        self.show(Notice { text: text.to_string(), kind: NoticeKind::Aside });
    }

    pub fn tell(self, text: impl ToString) {
        self.show(Notice { text: text.to_string(), kind: NoticeKind::Plain });
    }

    pub fn warn(self, text: impl ToString) {
        self.show(Notice::problem(text));
    }

    pub fn clear(self) {
        self.0.set(None);
    }
}

impl From<Failure> for Notice {
    fn from(failure: Failure) -> Self {
        Self::refusal(failure)
    }
}
