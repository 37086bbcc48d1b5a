//! From a source to a puzzle on the board, or to the reason why there is none.

use std::sync::Arc;

use leptos::prelude::*;
use web_sys::File;

use super::asking::{Lane, ask};
use super::{Editing, Notices, Panel, Panels};
use crate::editor::{self, Board, Entry, Stage};
use crate::engine::Marks;
use crate::engine::explain::Level;
use crate::formats::{Cause, Puzzle, SIZE_LIMIT, link};
use crate::ui::browser::{self, address, files};
use crate::words;
use crate::worker::collections::Collection;
use crate::worker::questions::{self, Generate};

/// Where a puzzle is to come from.
#[derive(Clone)]
pub enum Source {
    /// And what to call it in a message.
    Text(String, &'static str),
    File(File),
    New(Level),
}

/// A collection to browse.
#[derive(Clone)]
pub struct Opened {
    /// When it was opened, which tells it from any other.
    pub time: u64,
    pub name: String,
    pub collection: Arc<Collection>,
    pub position: usize,
}

#[derive(Clone, Copy)]
pub struct Opener {
    pub opened: RwSignal<Option<Opened>>,
    pub editing: Editing,
    pub panels: Panels,
    pub notices: Notices,
}

impl Opener {
    pub async fn fetch(self, source: Source) {
        let work = async {
            match source {
                Source::New(level) => self.generate(level).await,
                Source::Text(text, name) => {
                    self.read(name.into(), text.len(), async { Some(text.into()) }).await
                }
                Source::File(file) => {
                    let name = file.name().chars().take(40).collect();
                    self.read(name, file.size() as usize, files::bytes_of(&file)).await
                }
            }
        };
        if let Some(Err(message)) = self.editing.errand(work).await {
            self.notices.warn(message);
        }
    }

    async fn generate(self, level: Level) -> Result<(), String> {
        let seed = (js_sys::Math::random() * 1e9) as u64;
        let clues = ask(Lane::Slow, Generate { level, seed }).await.map_err(|it| it.to_string())?;
        self.show(Board::new(&clues, &Marks::NONE), Stage::Playing);
        self.notices.tell(format!("New {level} puzzle, seed {seed}."));
        Ok(())
    }

    async fn read(
        self,
        name: String,
        size: usize,
        bytes: impl Future<Output = Option<Vec<u8>>>,
    ) -> Result<(), String> {
        let refusal = |cause: &str| format!("Could not read {name}: {cause}.");
        if size > SIZE_LIMIT {
            return Err(refusal(&Cause::TooLarge.to_string()));
        }
        let bytes = bytes.await.ok_or_else(|| refusal("the browser could not open it"))?;
        if let Some(backup) = str::from_utf8(&bytes).ok().filter(|text| editor::is_backup(text)) {
            let imported = self.editing.update(|workspace| workspace.import(backup));
            self.panels.open(Panel::Puzzles);
            self.notices.tell(words::editing::imported(imported));
            return Ok(());
        }
        let answer = ask(Lane::Slow, questions::Read(bytes)).await.map_err(|it| it.to_string())?;
        let collection = answer.map_err(|cause| refusal(&cause))?;
        let summary = collection.summary.clone();
        match collection
            .puzzle(0)
            .filter(|_| collection.len() == 1 && collection.problem_count == 0)
        {
            Some(only) => {
                let board = board_of(&only);
                self.show(board.clone(), board.likely_stage());
            }
            None => {
                self.opened.set(Some(Opened {
                    time: browser::now(),
                    name,
                    collection: collection.into(),
                    position: 0,
                }));
                self.browse(0);
                self.panels.open(Panel::Collection);
            }
        }
        self.notices.mention(format!("{summary}."));
        Ok(())
    }

    pub fn browse(self, position: usize) {
        let Some(opened) = self.opened.get_untracked() else { return };
        if let Some(puzzle) = opened.collection.puzzle(position) {
            self.editing.act(editor::Action::Browse {
                collection: opened.time,
                board: board_of(&puzzle).into(),
            });
            self.opened.set(Some(Opened { position, ..opened }));
        }
    }

    pub fn follow_link(self) {
        let Some(reading) = link::read(&address::fragment()) else { return };
        // Left in the address, it would open again over later work on a reload.
        address::remove_fragment();
        match reading {
            Ok(puzzle) => {
                let before = self.editing.board.get_untracked();
                self.show(board_of(&puzzle), Stage::Playing);
                let board = self.editing.board.get_untracked();
                let is_earlier_game =
                    |entry: &Entry| entry.board.clues() == puzzle.clues && entry.board != board;
                let way_back =
                    if self.editing.with(|it| it.listing().entries.iter().any(is_earlier_game)) {
                        " Your earlier game of it is in My puzzles."
                    } else if !before.is_blank() && before != board {
                        " Undo brings back your board."
                    } else {
                        ""
                    };
                self.notices.mention(format!("{}.{way_back}", words::reading::summary(&puzzle)));
            }
            Err(cause) => self.notices.warn(format!("This link is broken: {cause}.")),
        }
    }

    /// A panel about the board goes on to the new one. The others have done their job.
    pub fn show(self, board: Board, stage: Stage) {
        self.editing.act(editor::Action::Open(board.into(), stage));
        if untrack(|| self.panels.current())
            .is_some_and(|panel| panel.destination() == Panel::Puzzles)
        {
            self.panels.close();
        }
    }
}

fn board_of(puzzle: &Puzzle) -> Board {
    Board::new(&puzzle.clues, puzzle.marks.as_deref().unwrap_or(&Marks::NONE))
}
