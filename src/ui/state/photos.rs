//! From a picture to a game on the board. The picture stays at hand for comparing, in memory only.

use std::sync::Arc;

use leptos::prelude::*;

use super::asking::Lane;
use super::{Editing, Notices, Panel, Panels, Verdicts};
use crate::editor::{Action, Board, Edit};
use crate::engine::{CellSet, Digit, Marks};
use crate::service::Verdict;
use crate::ui::browser::images::Address;
use crate::ui::browser::workers::{self, Failure};
use crate::ui::browser::{self};
use crate::words;
use crate::worker::scanning::{Scan, ScanAnswer, Scanned};
use crate::worker::wire::{self, Progress};

/// A picture that was read.
#[derive(PartialEq)]
pub struct Photo {
    /// With the corners that were found.
    scan: Scan,
    scanned: Scanned,
    pub straightened: Address,
}

#[derive(Clone, Copy)]
pub struct Photos {
    last: RwSignal<Option<Arc<Photo>>>,
    /// The last one, for as long as the board holds its puzzle.
    pub current: Memo<Option<Arc<Photo>>>,
    /// Its cells that the user has found to be read right.
    confirmed: RwSignal<CellSet>,
    /// The picture whose corners can be marked.
    pub to_mark: RwSignal<Option<Scan>>,
    /// Why the last one was refused.
    refusal: RwSignal<String>,
    /// While a picture is being read: that of the scanner's download, if it is under way.
    pub progress: RwSignal<Option<Progress>>,
    editing: Editing,
    panels: Panels,
    notices: Notices,
    verdicts: Verdicts,
}

impl Photos {
    pub(super) fn new(
        editing: Editing,
        panels: Panels,
        notices: Notices,
        verdicts: Verdicts,
    ) -> Self {
        let last = RwSignal::<Option<Arc<Photo>>>::new(None);
        let is_on_board = move |photo: &Arc<Photo>| {
            let read = photo.scanned.clues.overlaid(&photo.scanned.digits);
            let changed = read.differences(&editing.board.read().grid()) & read.filled_cells();
            2 * changed.len() < read.clue_count()
        };
        let current = Memo::new(move |_| last.get().filter(is_on_board));
        let (confirmed, to_mark, refusal, progress) = Default::default();
        Self {
            last,
            current,
            confirmed,
            to_mark,
            refusal,
            progress,
            editing,
            panels,
            notices,
            verdicts,
        }
    }

    /// Fetches the scanner while the user is still choosing a picture.
    pub fn prepare(self) {
        workers::prepare(Lane::Pictures);
    }

    pub(super) async fn read(self, scan: Scan) -> Result<(), String> {
        self.progress.set(Some(Progress::default()));
        let answer = self.ask(&scan).await.map_err(words_for)?;
        browser::announce("scanner-used");
        let scanned = answer.map_err(|refused| {
            self.to_mark.set(refused.is_picture.then(|| scan.clone()));
            self.refusal.set(refused.message.clone());
            refused.message
        })?;
        self.show(Scan { corners: Some(scanned.corners), ..scan }, scanned);
        Ok(())
    }

    async fn ask(self, scan: &Scan) -> Result<ScanAnswer, Failure> {
        let report = move |progress| self.progress.set(Some(progress));
        Ok(wire::decode(&workers::exchange(Lane::Pictures, wire::encode(scan)?, report).await?)?)
    }

    fn show(self, scan: Scan, scanned: Scanned) {
        let Scanned { clues, digits, unsure, is_proper, .. } = scanned;
        let straightened = Address::of(&scanned.straightened.0);
        self.editing
            .act(Action::Transcribe(Board::new(&clues, &Marks { digits, ..Marks::NONE }).into()));
        self.last.set(Some(Arc::new(Photo { scan, scanned, straightened })));
        self.confirmed.set(CellSet::EMPTY);
        if is_proper && unsure.is_empty() {
            self.panels.close();
        } else {
            self.compare();
        }
        self.to_mark.set(None);
        self.notices.tell(words::editing::transcribed(&clues, &digits));
    }

    pub fn compare(self) {
        if let Some(cell) = untrack(|| self.unsure()).first() {
            self.editing.edit(Edit::Go(cell));
        }
        self.panels.open(Panel::Comparison);
    }

    /// The photo that is being compared with the board.
    pub fn compared(self) -> Option<Arc<Photo>> {
        self.current.get().filter(|_| self.panels.current() == Some(Panel::Comparison))
    }

    /// Whether the board is still just as it was read.
    pub fn is_fresh(self) -> bool {
        self.current.read().is_some() && self.changed().is_empty()
    }

    /// The cells that are no longer as they were read.
    fn changed(self) -> CellSet {
        let Some(photo) = self.current.get() else { return CellSet::EMPTY };
        let (Scanned { clues, digits, .. }, board) = (&photo.scanned, self.editing.board.get());
        clues.differences(&board.clues()) | clues.overlaid(digits).differences(&board.grid())
    }

    pub fn unsure(self) -> CellSet {
        let doubted = self.current.get().map_or(CellSet::EMPTY, |it| it.scanned.unsure);
        doubted - self.confirmed.get() - self.changed()
    }

    /// Makes an edit of the cursor's cell. One that leaves it as it was read confirms it.
    pub fn correct(self, edit: Edit) {
        let cell = self.editing.aim.get_untracked().cursor;
        self.editing.edit(edit);
        if !untrack(|| self.changed()).contains(cell) {
            self.confirmed.write().insert(cell);
        }
    }

    pub fn correct_to(self, digit: Option<Digit>) {
        let lacks_clues =
            self.verdicts.verdict.get_untracked().settled() == Some(Verdict::Multiple);
        self.correct(Edit::Correct { digit, lacks_clues });
    }

    /// Whether the status tells of a picture that was not read.
    pub fn is_refused(self) -> bool {
        self.notices.current().is_some_and(|(text, _)| text == *self.refusal.read())
    }

    pub fn mark_corners_again(self) {
        self.to_mark.set(self.current.get_untracked().map(|photo| photo.scan.clone()));
        self.panels.open(Panel::Corners);
    }
}

fn words_for(failure: Failure) -> String {
    match failure {
        Failure::NotLoaded => {
            "The picture reader could not be loaded. Its first use needs a connection."
        }
        Failure::Died => "The picture could not be read. Try a smaller one.",
        Failure::Garbled(_) => return failure.to_string(),
    }
    .into()
}
