//! Reads a picture onto the board. The picture stays at hand for comparing, but only in memory.

use std::sync::Arc;

use leptos::prelude::*;

use super::asking::Queue;
use super::{Counter, Editing, Notices, Panel, Panels};
use crate::editor::{Action, Board, Edit};
use crate::engine::{Digit, Marks};
use crate::service::Verdict;
use crate::ui::browser;
use crate::ui::browser::images::ObjectUrl;
use crate::ui::browser::workers::{self, Failure};
use crate::words;
use crate::words::status::{Notice, NoticeKind};
use crate::worker::scanning::{Scan, ScanAnswer, Scanned};
use crate::worker::wire::{self, Progress};

/// A picture that was read.
#[derive(PartialEq)]
pub struct Photo {
    /// The file, and the corners at which its grid was found.
    scan: Scan,
    scanned: Scanned,
    pub straightened: ObjectUrl,
}

#[derive(Clone, Copy)]
pub struct Photos {
    last: RwSignal<Option<Arc<Photo>>>,
    /// The last picture that was read, for as long as the board holds its puzzle.
    pub current: Memo<Option<Arc<Photo>>>,
    /// The picture whose corners can be marked.
    pub to_mark: RwSignal<Option<Scan>>,
    /// How far the picture reader's download has come. It is `None` unless the latest source to be
    /// opened was a picture.
    pub download: RwSignal<Option<Progress>>,
    editing: Editing,
    panels: Panels,
    notices: Notices,
    counter: Counter,
}

impl Photos {
    pub(super) fn new(
        editing: Editing,
        panels: Panels,
        notices: Notices,
        counter: Counter,
    ) -> Self {
        let last = RwSignal::<Option<Arc<Photo>>>::new(None);
        // The puzzle counts as the same while most of the digits that were read still stand.
        let is_on_board = move |photo: &Arc<Photo>| {
            let read = photo.scanned.clues.overlaid(&photo.scanned.digits);
            let changed = read.differences(&editing.board.read().grid()) & read.filled_cells();
            2 * changed.len() < read.clue_count() && editing.clues.get().size() == read.size()
        };
        let current = Memo::new(move |_| last.get().filter(is_on_board));
        let (to_mark, download) = (RwSignal::new(None), RwSignal::new(None));
        Self { last, current, to_mark, download, editing, panels, notices, counter }
    }

    /// Starts downloading the worker that reads pictures, while the user is still choosing one.
    pub fn prepare(self) {
        workers::prepare(Queue::Pictures);
    }

    pub(super) async fn read(self, scan: Scan) -> Result<(), Notice> {
        self.download.set(Some(Progress::default()));
        let answer = self.ask(&scan).await.map_err(notice_of)?;
        browser::announce("scanner-used");
        let scanned = answer.map_err(|refused| {
            self.to_mark.set(refused.is_picture.then(|| scan.clone()));
            Notice { text: refused.message, kind: NoticeKind::RefusedPicture }
        })?;
        self.show(Scan { corners: Some(scanned.corners), ..scan }, scanned);
        Ok(())
    }

    async fn ask(self, scan: &Scan) -> Result<ScanAnswer, Failure> {
        let report = move |progress| self.download.set(Some(progress));
        Ok(wire::decode(&workers::exchange(Queue::Pictures, wire::encode(scan)?, report).await?)?)
    }

    fn show(self, scan: Scan, scanned: Scanned) {
        let Scanned { clues, digits, unsure, is_proper, .. } = scanned;
        let straightened = ObjectUrl::of(&scanned.straightened.0);
        let board = Board::new(&clues, &Marks { digits, ..Marks::NONE }).with_unsure(unsure);
        let stage = board.likely_stage();
        self.editing.act(Action::Open(board.into(), stage));
        self.last.set(Some(Arc::new(Photo { scan, scanned, straightened })));
        if is_proper && unsure.is_empty() {
            self.panels.close();
        } else {
            self.compare();
        }
        self.to_mark.set(None);
        self.notices.tell(words::editing::transcribed(&clues, &digits));
    }

    pub fn compare(self) {
        self.editing.edit(Edit::HideSolution);
        self.go_to_unsure();
        self.panels.open(Panel::Comparison);
    }

    pub fn go_to_unsure(self) {
        if let Some(cell) = self.editing.unsure.get_untracked().first() {
            self.editing.edit(Edit::Go(cell));
        }
    }

    /// Whether there is a picture to compare the board with, or a cell that may have been misread.
    pub fn can_compare(self) -> bool {
        self.current.read().is_some() || !self.editing.unsure.get().is_empty()
    }

    pub fn is_comparing(self) -> bool {
        self.panels.current() == Some(Panel::Comparison) && self.can_compare()
    }

    /// The photo that is being compared with the board.
    pub fn compared(self) -> Option<Arc<Photo>> {
        self.current.get().filter(|_| self.is_comparing())
    }

    /// Whether the board is still just as it was read.
    pub fn is_as_read(self) -> bool {
        let Some(photo) = self.current.get() else { return false };
        let board = self.editing.board.get();
        board.clues() == photo.scanned.clues && board.own_digits() == photo.scanned.digits
    }

    /// Says that the cursor's cell was read right, and goes on to the next unsure one.
    pub fn confirm(self) {
        self.editing.edit(Edit::Confirm);
        self.go_to_unsure();
    }

    pub fn correct_to(self, digit: Option<Digit>) {
        let lacks_clues = self.counter.verdict.get_untracked().settled() == Some(Verdict::Multiple);
        self.editing.edit(Edit::Correct { digit, lacks_clues });
    }

    pub fn mark_corners_again(self) {
        self.to_mark.set(self.current.get_untracked().map(|photo| photo.scan.clone()));
        self.panels.open(Panel::Corners);
    }
}

fn notice_of(failure: Failure) -> Notice {
    match failure {
        Failure::NotLoaded => Notice::refusal(
            "The picture reader could not be loaded. Its first use needs a connection.",
        ),
        Failure::Died => Notice::refusal("The picture could not be read. Try a smaller one."),
        Failure::Garbled(_) => failure.into(),
    }
}
