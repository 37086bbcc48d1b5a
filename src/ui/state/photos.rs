//! Reads a picture onto the board. The picture stays at hand for comparing, but only in memory.

use std::sync::Arc;

use leptos::prelude::*;

use super::asking::Queue;
use super::{Counter, Editing, Notices, Panel, Panels};
use crate::editor::{Action, Board, Edit};
use crate::engine::{Cell, CellSet, Digit, Doubt};
use crate::service::Verdict;
use crate::ui::browser;
use crate::ui::browser::images::ObjectUrl;
use crate::ui::browser::workers::{self, Failure};
use crate::words;
use crate::words::status::{Notice, NoticeKind};
use crate::worker::scanning::{Corners, Scan, ScanAnswer, Scanned};
use crate::worker::wire::{self, Progress};

/// A picture that was read.
#[derive(PartialEq)]
pub struct Photo {
    /// The file, and the corners at which its grid was found.
    scan: Scan,
    /// The cells of the digits in each style.
    styles: Vec<CellSet>,
    /// The board as it was read.
    board: Board,
    pub straightened: ObjectUrl,
}

impl Photo {
    /// The puzzle counts as the same while most of the digits and cages that were read still stand.
    fn is_on(&self, board: &Board) -> bool {
        let (read, rules) = (self.board.grid(), self.board.rules());
        let changed = read.differences(&board.grid()) & read.filled_cells();
        let gone = rules.extras().iter().filter(|rule| !board.rules().extras().contains(rule));
        2 * (changed.len() + gone.count()) < read.clue_count() + rules.extras().len()
            && board.rules().size() == rules.size()
    }
}

#[derive(Clone, Copy)]
pub struct Photos {
    last: RwSignal<Option<Arc<Photo>>>,
    /// The last picture that was read, for as long as the board holds its puzzle.
    pub current: Memo<Option<Arc<Photo>>>,
    /// The picture whose corners can be marked.
    pub to_mark: RwSignal<Option<Scan>>,
    /// The grids to choose from in that picture, if it has several.
    pub grids: RwSignal<Vec<Corners>>,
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
        let current =
            Memo::new(move |_| last.get().filter(|photo| photo.is_on(&editing.board.read())));
        let (to_mark, download) = (RwSignal::new(None), RwSignal::new(None));
        Self {
            last,
            current,
            to_mark,
            grids: RwSignal::default(),
            download,
            editing,
            panels,
            notices,
            counter,
        }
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
            let mut kind = NoticeKind::RefusedPicture;
            if !refused.grids.is_empty() {
                kind = NoticeKind::SeveralGrids;
                self.panels.open(Panel::Corners);
            }
            self.grids.set(refused.grids);
            Notice { text: refused.message, kind }
        })?;
        self.show(Scan { corners: Some(scanned.corners), ..scan }, scanned);
        Ok(())
    }

    async fn ask(self, scan: &Scan) -> Result<ScanAnswer, Failure> {
        let report = move |progress| self.download.set(Some(progress));
        Ok(wire::decode(&workers::exchange(Queue::Pictures, wire::encode(scan)?, report).await?)?)
    }

    fn show(self, scan: Scan, scanned: Scanned) {
        let Scanned { doubts, may_be_proper, has_unread_notes, styles, .. } = scanned;
        let straightened = ObjectUrl::of(&scanned.straightened.0);
        let board = Board::of_puzzle(&scanned.puzzle, &scanned.marks).with_doubts(&doubts);
        let news = words::editing::transcribed(&board, has_unread_notes);
        self.editing.act(Action::Open(board.clone().into(), board.likely_stage()));
        self.last.set(Some(Arc::new(Photo { scan, styles, board, straightened })));
        if may_be_proper && doubts.cells().is_empty() {
            self.panels.close();
        } else {
            self.compare();
        }
        self.to_mark.set(None);
        self.grids.set(Vec::new());
        self.notices.tell(news);
    }

    pub fn compare(self) {
        self.editing.edit(Edit::HideSolution);
        self.go_to_unsure();
        self.panels.open(Panel::Comparison);
    }

    /// Goes to the first cell with the first kind of doubt, so that digits come before notes.
    pub fn go_to_unsure(self) {
        let board = self.editing.board.get_untracked();
        if let Some(cell) = board.unsure().iter().min_by_key(|&cell| board[cell].doubt()) {
            self.editing.edit(Edit::Visit(cell));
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
        board.puzzle() == photo.board.puzzle() && board.own_digits() == photo.board.own_digits()
    }

    /// The name and the edit of the button that takes the small digits the other way, if the picture
    /// had some.
    pub fn small_digit_switch(self) -> Option<(&'static str, Edit)> {
        let (photo, board) = (self.current.get()?, self.editing.board.get());
        if !photo.board.has_small_digits() || !board.has_small_digits() {
            None
        } else if board.fills_candidates {
            Some(("Use as notes", Edit::DeclareNotes))
        } else {
            Some(("Use as candidates", Edit::DeclareCandidates))
        }
    }

    /// The cursor's cell, and those whose digits look the same in the picture.
    pub fn alike(self) -> CellSet {
        let cursor = self.editing.cursor();
        let styles = self.current.get().map(|photo| photo.styles.clone()).unwrap_or_default();
        styles.into_iter().find(|cells| cells.contains(cursor)).unwrap_or(CellSet::of(cursor))
    }

    /// Whether a tap on a cell should also take the tool for that cell.
    pub fn visits(self, cell: Cell) -> bool {
        let board = self.editing.board.get();
        self.is_comparing()
            && self.editing.aim.get().drawing.is_none()
            && (board[cell].doubt().is_some() || board.grid().get(cell).is_some())
    }

    /// Whether a digit key now says what the cursor's cell should have been read as.
    pub fn corrects_digits(self) -> bool {
        let aim = self.editing.aim.get();
        self.is_comparing() && aim.drawing.is_none() && !aim.is_noting
    }

    /// Says that the cursor's cell was read right, and goes on to the next unsure one. The answer
    /// about whose a digit is holds for all that look the same and were read the same.
    pub fn confirm(self) {
        let (board, cursor) = (self.editing.board.get(), self.editing.cursor());
        if board[cursor].doubt() == Some(Doubt::Role) && board.grid().get(cursor).is_some() {
            let are_clues = board[cursor].clue.is_some();
            let cells = self.alike().iter().filter(|&cell| board[cell].clue.is_some() == are_clues);
            self.editing.edit(Edit::SetRoles { cells: cells.collect(), are_clues });
        } else {
            self.editing.edit(Edit::Confirm);
        }
        self.editing.edit(Edit::Leave);
        self.go_to_unsure();
    }

    pub fn correct_to(self, digit: Option<Digit>) {
        let lacks_clues = self.counter.verdict.get_untracked().settled() == Some(Verdict::Multiple);
        self.editing.edit(Edit::Correct { digit, lacks_clues });
    }

    pub fn mark_corners_again(self) {
        self.to_mark.set(self.current.get_untracked().map(|photo| photo.scan.clone()));
        self.grids.set(Vec::new());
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
