//! From a source to a puzzle on the board, or to the reason why there is none.

use leptos::prelude::*;

use super::asking::{Lane, ask, ask_reporting};
use super::inputs::{as_backup, as_scan, is_picture};
use super::{Editing, Notices, Panel, Panels, Photos};
use crate::editor::{self, Board, Entry, Stage};
use crate::engine::Marks;
use crate::engine::explain::Level;
use crate::formats::link;
use crate::ui::browser::{self, address};
use crate::words;
use crate::worker::collections::input::Input;
use crate::worker::collections::listing::Pick;
use crate::worker::collections::packing::Position;
use crate::worker::collections::reading::{Found, Overview, Read};
use crate::worker::questions::Generate;
use crate::worker::scanning::Scan;

const EARLIER_GAME: &str = "Your earlier game of it is in My puzzles.";
/// In bytes. So little need not wait behind long work.
const QUICK_TO_READ: usize = 100_000;

/// Where a puzzle is to come from.
#[derive(Clone)]
pub enum Source {
    Inputs(Vec<Input>),
    Picture(Scan),
    /// The open collection's part at this index.
    Part(usize),
    New(Level),
}

#[derive(Clone, Copy)]
pub struct Opener {
    /// With the time of its opening, which tells it from any other.
    pub opened: RwSignal<Option<(u64, Overview)>>,
    /// In the open collection.
    pub position: RwSignal<usize>,
    /// By the reading under way.
    pub puzzles_found: RwSignal<usize>,
    pub editing: Editing,
    pub panels: Panels,
    pub notices: Notices,
    pub photos: Photos,
}

impl Opener {
    pub fn fetch(self, source: Source) -> impl Future<Output = ()> {
        self.puzzles_found.set(0);
        self.photos.progress.set(None);
        let errand = self.editing.errand(async move {
            match source {
                Source::Inputs(inputs) if inputs.iter().all(is_picture) => self.scan(&inputs).await,
                Source::Picture(scan) => self.photos.read(scan).await,
                Source::Inputs(inputs) => self.take_in(inputs).await,
                Source::Part(index) => self.pick(index).await,
                Source::New(level) => self.generate(level).await,
            }
        });
        let before = self.editing.board.get_untracked();
        async move {
            let result = errand.await;
            let has_changed = self.editing.board.get_untracked() != before;
            match result {
                Some(Err(message)) => self.notices.warn(message),
                None if has_changed && untrack(|| self.notices.current()).is_none() => {
                    self.notices.warn("Nothing was opened, because the board changed meanwhile.")
                }
                _ => {}
            }
        }
    }

    async fn generate(self, level: Level) -> Result<(), String> {
        let seed = browser::random_seed();
        let clues = ask(Lane::Slow, Generate { level, seed }).await.map_err(|it| it.to_string())?;
        self.show(Board::new(&clues, &Marks::NONE), Stage::Playing);
        self.notices.tell(format!("New {level} puzzle, seed {seed}."));
        Ok(())
    }

    async fn scan(self, pictures: &[Input]) -> Result<(), String> {
        let Some(scan) = pictures.first().and_then(as_scan) else { return Ok(()) };
        self.photos.read(scan).await?;
        if pictures.len() > 1 {
            self.notices.tell(format!("Only the first of {} pictures was read.", pictures.len()));
        }
        Ok(())
    }

    /// Backups go to My puzzles, and the rest to the reader.
    async fn take_in(self, all: Vec<Input>) -> Result<(), String> {
        let (mut backups, mut inputs) = (Vec::new(), Vec::new());
        for input in all {
            match as_backup(&input.content).await {
                Some(text) => backups.push(text),
                None => inputs.push(input),
            }
        }
        if backups.is_empty() {
            return self.read(inputs).await;
        }
        let imported = self.editing.update(|workspace| workspace.import(&backups));
        let imported = words::editing::imported(imported);
        self.panels.open(Panel::Puzzles);
        if !inputs.is_empty() {
            self.read(inputs).await.map_err(|refusal| format!("{imported} {refusal}"))?;
        }
        self.notices.tell(imported);
        Ok(())
    }

    async fn read(self, inputs: Vec<Input>) -> Result<(), String> {
        let size: usize = inputs.iter().map(|input| input.content.size()).sum();
        let lane = if size > QUICK_TO_READ { Lane::Slow } else { Lane::Quick };
        let answer = ask_reporting(lane, Read(inputs), move |it| self.puzzles_found.set(it.done));
        let Found { first, summary, overview } = answer.await.map_err(|it| it.to_string())??;
        if let Some(overview) = overview {
            let time = browser::now();
            self.position.set(overview.first_index);
            self.opened.set(Some((time, overview)));
            self.browse(time, &first);
            self.panels.open(Panel::Collection);
        } else {
            let board = Board::new(&first.clues, &first.marks);
            self.show(board.clone(), board.likely_stage());
        }
        self.notices.mention(summary);
        Ok(())
    }

    async fn pick(self, index: usize) -> Result<(), String> {
        let Some((time, overview)) = self.opened.get_untracked() else { return Ok(()) };
        let answer = ask(Lane::Quick, Pick(overview.collection, index)).await;
        self.browse(time, &answer.map_err(|it| it.to_string())??);
        if self.has_earlier_game() {
            self.notices.mention(EARLIER_GAME);
        }
        Ok(())
    }

    /// Whether My puzzles has another board with the clues of this one.
    fn has_earlier_game(self) -> bool {
        let board = self.editing.board.get_untracked();
        let is_earlier = |entry: &Entry| {
            entry.board.clues() == board.clues() && entry.board != board && entry.board.is_played()
        };
        untrack(|| self.editing.with(|it| it.listing().entries.iter().any(is_earlier)))
    }

    fn browse(self, collection: u64, Position { clues, marks }: &Position) {
        let board = Board::new(clues, marks).into();
        self.editing.act(editor::Action::Browse { collection, board });
    }

    pub fn follow_link(self) {
        let Some(reading) = link::read(&address::fragment()) else { return };
        // Left in the address, it would open again over later work on a reload.
        address::remove_fragment();
        match reading {
            Ok(puzzle) => {
                let before = self.editing.board.get_untracked();
                self.show(Board::new(&puzzle.clues, puzzle.marks()), Stage::Playing);
                let board = self.editing.board.get_untracked();
                let way_back = if self.has_earlier_game() {
                    EARLIER_GAME
                } else if !before.is_blank() && before != board {
                    "Undo brings back your board."
                } else {
                    ""
                };
                let summary = words::reading::summary(&puzzle);
                self.notices.mention(format!("{summary}. {way_back}").trim_end());
            }
            Err(cause) => self.notices.warn(format!("This link is broken: {cause}.")),
        }
    }

    fn show(self, board: Board, stage: Stage) {
        self.editing.act(editor::Action::Open(board.into(), stage));
        self.close_puzzles();
    }

    /// A panel about the board goes on to the new one, but Puzzles has done its job.
    pub fn close_puzzles(self) {
        if untrack(|| self.panels.current())
            .is_some_and(|panel| panel.destination() == Panel::Puzzles)
        {
            self.panels.close();
        }
    }
}
