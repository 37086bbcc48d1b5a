//! The steps from each kind of source to a puzzle on the board, or to a message that says why there
//! is none. A file or paste with several puzzles is opened as a *collection*, and each is an
//! *entry*.

use leptos::prelude::*;

use super::{OpenCollection, Opening, Source};
use crate::editor::{Action, Board, Entry, Lack, Stage, puzzle_word};
use crate::engine::{Kind, Marks};
use crate::formats::link;
use crate::ui::browser::{self, address};
use crate::ui::state::Panel;
use crate::ui::state::asking::{Queue, ask, ask_reporting};
use crate::ui::state::inputs::{as_backup, as_scan, is_picture};
use crate::words;
use crate::words::status::Notice;
use crate::worker::collections::input::Input;
use crate::worker::collections::listing::Pick;
use crate::worker::collections::packing::MarkedPuzzle;
use crate::worker::collections::reading::{Found, Read, ReadLink};
use crate::worker::questions::Generate;
use crate::worker::wire::Progress;

const EARLIER_GAME: &str = "Your earlier game of it is in My puzzles.";
/// An input of up to this many bytes is read so quickly that it need not wait behind long work.
const QUICK_TO_READ: usize = 100_000;

impl Opening {
    pub(super) async fn fetch(self, source: Source) -> Result<(), Notice> {
        match source {
            Source::Inputs(inputs) if inputs.iter().all(is_picture) => self.scan(&inputs).await,
            Source::Inputs(inputs) => self.import_or_read(inputs).await,
            Source::Picture(scan) => self.photos.read(scan).await,
            Source::Entry(index) => self.pick(index).await,
            Source::Link(code) => self.read_link(code).await,
            Source::New(question) => self.generate(question).await,
        }
    }

    async fn generate(self, question: Generate) -> Result<(), Notice> {
        let puzzle = ask(Queue::Slow, question).await?.map_err(Notice::refusal)?;
        self.show(Board::of_puzzle(&puzzle, &Marks::NONE), Stage::Playing);
        self.last_generated.set(Some(question));
        let rule =
            if question.kind == Kind::Classic { "" } else { words::kinds::rule(question.kind) };
        self.notices.tell(format!("New {} puzzle. {rule}", question.level).trim_end());
        Ok(())
    }

    async fn scan(self, pictures: &[Input]) -> Result<(), Notice> {
        let Some(scan) = pictures.first().and_then(as_scan) else { return Ok(()) };
        self.photos.read(scan).await?;
        if pictures.len() > 1 {
            self.notices.tell(format!("Only the first of {} pictures was read.", pictures.len()));
        }
        Ok(())
    }

    /// Adds the backups among the inputs to My puzzles, and reads the others.
    async fn import_or_read(self, inputs: Vec<Input>) -> Result<(), Notice> {
        let (mut backups, mut others) = (Vec::new(), Vec::new());
        for input in inputs {
            match as_backup(&input.content).await {
                Some(text) => backups.push(text),
                None => others.push(input),
            }
        }
        if backups.is_empty() {
            return self.read(others).await;
        }
        let imported = self.editing.update(|workspace| workspace.import(&backups));
        let report = words::editing::imported(imported);
        self.panels.open(Panel::Puzzles);
        if !others.is_empty()
            && let Err(refusal) = self.read(others).await
        {
            return Err(Notice::refusal(format!("{report} {}", refusal.text)));
        }
        self.notices.tell(report);
        Ok(())
    }

    async fn read(self, inputs: Vec<Input>) -> Result<(), Notice> {
        let size: usize = inputs.iter().map(|input| input.content.size()).sum();
        let queue = if size > QUICK_TO_READ { Queue::Slow } else { Queue::Quick };
        let on_progress = move |progress: Progress| self.puzzles_found.set(progress.done);
        let answer = ask_reporting(queue, Read(inputs), on_progress).await?;
        let Found { first, summary, overview } = answer.map_err(Notice::refusal)?;
        if let Some(overview) = overview {
            let id = browser::now();
            let index = overview.first_index;
            self.start_collection(OpenCollection { id, overview });
            self.show_entry(id, index, &first);
            self.panels.open(Panel::Collection);
        } else {
            let board = Board::of_puzzle(&first.puzzle, &first.marks);
            let stage = board.likely_stage();
            self.show(board, stage);
        }
        self.notices.mention(summary);
        Ok(())
    }

    async fn pick(self, index: usize) -> Result<(), Notice> {
        let Some(OpenCollection { id, overview }) = self.collection.get_untracked() else {
            return Ok(());
        };
        let answer = ask(Queue::Quick, Pick(overview.collection, index)).await?;
        self.show_entry(id, index, &answer.map_err(Notice::refusal)?);
        if self.has_earlier_game() {
            self.notices.mention(EARLIER_GAME);
        }
        Ok(())
    }

    /// Opens the link in the address. A classic puzzle's needs no worker, and so opens at once.
    pub(super) fn follow_link(self) {
        let fragment = address::fragment();
        if let Some(code) = link::record_in(&fragment) {
            return self.open(Source::Link(code.into()));
        }
        let Some(reading) = link::read(&fragment) else { return };
        // If the link stayed in the address, a reload would open it again over later work.
        address::remove_fragment();
        match reading {
            Ok(read) => self
                .show_link(Board::new(&read.clues, read.marks()), &words::reading::summary(&read)),
            Err(cause) => self.notices.show(broken_link(cause)),
        }
    }

    async fn read_link(self, code: String) -> Result<(), Notice> {
        let (read, summary) = ask(Queue::Quick, ReadLink(code)).await?.map_err(broken_link)?;
        self.show_link(Board::of_puzzle(&read.puzzle, &read.marks), &summary);
        Ok(())
    }

    fn show_link(self, board: Board, summary: &str) {
        let before = self.editing.board.get_untracked();
        let stage =
            if board.lack() == Some(Lack::Regions) { Stage::Entering } else { Stage::Playing };
        self.show(board, stage);
        let way_back = if self.has_earlier_game() {
            EARLIER_GAME
        } else if !before.is_blank() && before != self.editing.board.get_untracked() {
            "Undo brings back your board."
        } else {
            ""
        };
        self.notices.mention(format!("{summary}. {way_back}").trim_end());
    }

    /// Whether My puzzles has another game of the puzzle that is on the board.
    fn has_earlier_game(self) -> bool {
        let board = self.editing.board.get_untracked();
        let is_earlier = |entry: &Entry| {
            entry.board.puzzle() == board.puzzle()
                && entry.board != board
                && entry.board.is_played()
        };
        let listing = untrack(|| self.editing.with(|workspace| workspace.listing()));
        listing.entries.iter().any(is_earlier)
    }

    fn show(self, board: Board, stage: Stage) {
        self.editing.act(Action::Open(board.into(), stage));
        self.uncover_board();
    }

    /// Puts a collection's entry on the board. If the user has played it since the collection was
    /// opened, that game is brought back instead.
    fn show_entry(
        self,
        collection: u64,
        index: usize,
        MarkedPuzzle { puzzle, marks }: &MarkedPuzzle,
    ) {
        self.place.write().shown = Some((index, puzzle_word(puzzle)));
        let board = Board::of_puzzle(puzzle, marks);
        // `collection` is the time at which it was opened, so it can be compared with a game's.
        let was_played_here = |game: &Entry| {
            game.time >= collection
                && game.board.puzzle() == board.puzzle()
                && game.board.own_digits().extends(&marks.digits)
        };
        let listing = untrack(|| self.editing.with(|workspace| workspace.listing()));
        let game = listing.entries.into_iter().find(was_played_here);
        if game.is_none_or(|game| self.editing.update(|workspace| workspace.open(&game)).is_err()) {
            self.editing.act(Action::Browse { collection, board: board.into() });
        }
    }
}

fn broken_link(cause: impl std::fmt::Display) -> Notice {
    Notice::refusal(format!("This link is broken: {cause}."))
}
