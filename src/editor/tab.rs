//! One tab: the puzzle on its board, and the ones that Undo and Redo lead to.
//!
//! Each puzzle has its own history. Undo runs through that, and then goes back to whatever was on
//! the board before the puzzle. Straight after opening one, it goes back at once.

use std::sync::Arc;

use super::aim::{Aim, Stage};
use super::board::Board;
use super::edits::{Edit, Remark};
use super::history::Editor;
use super::saved::Saved;

/// How many earlier puzzles Undo can go back to.
const TRAIL_LENGTH: usize = 20;
const HEADER: &str = "sudoku-solver tab 1";

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Edit(Edit),
    Undo,
    Redo,
    Clear,
    Open(Box<Board>, Stage),
    /// As `Open`, but kept in My puzzles at once, since its source may be gone.
    Transcribe(Box<Board>),
    /// As `Open`, but in place of an untouched puzzle from the same collection.
    Browse {
        collection: u64,
        board: Box<Board>,
    },
}

/// Where a document stands with My puzzles.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filing {
    /// Absent until it is first saved.
    pub key: Option<String>,
    /// Whether its board has changed since then.
    pub is_unsaved: bool,
    /// Which collection it was picked from, until it is touched.
    collection: Option<u64>,
    /// Whether it has just taken another puzzle's place, with no key or tap since.
    is_just_opened: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    pub saved: Saved,
    pub filing: Filing,
}

/// A document off the board. It is kept as text, because the tab is written out at every key.
#[derive(Clone, Debug, PartialEq)]
struct Parked {
    text: Arc<str>,
    filing: Filing,
    /// How many undo steps the document before it had, when this one took its place.
    opened_at: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tab {
    pub document: Document,
    /// Nearest last, as is `forward`.
    back: Vec<Parked>,
    forward: Vec<Parked>,
}

impl Document {
    pub fn untouched(board: Board, stage: Stage) -> Self {
        Self {
            saved: Saved { editor: Editor::new(board, stage), time: 0 },
            filing: Filing::default(),
        }
    }

    pub fn filed(key: String, saved: Saved) -> Self {
        Self { saved, filing: Filing { key: Some(key), ..Filing::default() } }
    }

    fn parked(&self, opened_at: usize) -> Parked {
        Parked { text: self.saved.write().into(), filing: self.filing.clone(), opened_at }
    }
}

impl Parked {
    fn document(self) -> Option<Document> {
        Some(Document { saved: Saved::read(&self.text).ok()?, filing: self.filing })
    }
}

impl Tab {
    pub fn new(document: Document) -> Self {
        Self { document, back: Vec::new(), forward: Vec::new() }
    }

    pub fn editor(&self) -> &Editor {
        &self.document.saved.editor
    }

    pub fn can_undo(&self) -> bool {
        !self.editor().past.is_empty() || !self.back.is_empty()
    }

    /// Brings back the puzzle with this key, if an empty board has just taken its place.
    pub fn bring_back(&mut self, key: &str) {
        let is_last =
            self.back.last().is_some_and(|parked| parked.filing.key.as_deref() == Some(key));
        if is_last && self.editor().board.is_blank() && self.editor().past.is_empty() {
            self.undo();
            self.forward.clear();
        }
    }

    pub fn can_redo(&self) -> bool {
        !self.editor().future.is_empty() || !self.forward.is_empty()
    }

    pub fn apply(&mut self, action: Action) -> Option<Remark> {
        match action {
            Action::Edit(edit) => return self.edit(edit).err(),
            Action::Undo => return self.undo(),
            Action::Redo => return self.redo(),
            Action::Clear => self.open(Board::default(), Stage::Entering),
            Action::Open(board, stage) => self.open(*board, stage),
            Action::Transcribe(board) => {
                let stage = board.likely_stage();
                self.open(*board, stage);
                self.document.filing.is_unsaved |= self.document.filing.key.is_none();
            }
            Action::Browse { collection, board } => {
                let stage = board.likely_stage();
                let mut document = Document::untouched(*board, stage);
                document.filing.collection = Some(collection);
                if self.document.filing.collection == Some(collection) {
                    self.document = document;
                    self.forward.clear();
                } else {
                    self.switch_to(document);
                }
            }
        }
        None
    }

    fn edit(&mut self, edit: Edit) -> Result<(), Remark> {
        let (before, editor) = (self.editor(), self.editor().edited(edit)?);
        let is_started = before.aim.stage == Stage::Entering && editor.aim.stage == Stage::Playing;
        if editor.board != before.board {
            self.forward.clear();
            self.change_to(editor);
        } else if is_started && self.document.filing.key.is_none() {
            self.change_to(editor);
        } else {
            (self.document.saved.editor, self.document.filing.is_just_opened) = (editor, false);
        }
        Ok(())
    }

    fn change_to(&mut self, editor: Editor) {
        self.document.saved.editor = editor;
        self.document.filing =
            Filing { key: self.document.filing.key.take(), is_unsaved: true, ..Filing::default() };
    }

    fn open(&mut self, board: Board, stage: Stage) {
        if board == *self.editor().board {
            self.document.saved.editor.aim = Aim::start(stage);
        } else {
            self.switch_to(Document::untouched(board, stage));
        }
    }

    pub fn switch_to(&mut self, mut document: Document) {
        document.filing.is_just_opened = !self.editor().board.is_blank();
        self.back.push(std::mem::replace(&mut self.document, document).parked(0));
        self.back.drain(..self.back.len().saturating_sub(TRAIL_LENGTH));
        self.forward.clear();
    }

    fn undo(&mut self) -> Option<Remark> {
        if let Some(editor) =
            self.editor().undone().filter(|_| !self.document.filing.is_just_opened)
        {
            self.change_to(editor);
            return Some(Remark::Undone);
        }
        let left = std::mem::replace(&mut self.document, self.back.pop()?.document()?);
        self.forward.push(left.parked(self.editor().past.len()));
        Some(Remark::OtherPuzzle)
    }

    fn redo(&mut self) -> Option<Remark> {
        let depth = self.editor().past.len();
        if let Some(next) = self.forward.pop_if(|next| next.opened_at <= depth) {
            self.back.push(std::mem::replace(&mut self.document, next.document()?).parked(0));
            return Some(Remark::OtherPuzzle);
        }
        self.change_to(self.editor().redone()?);
        Some(Remark::Redone)
    }

    /// The saved form of each document that My puzzles lacks because it could not be stored.
    pub fn unsaved_texts(&self) -> Vec<Arc<str>> {
        let documents = self.documents().filter(|(_, parked)| parked.filing.is_unsaved);
        documents.map(|(_, parked)| parked.text).collect()
    }

    fn documents(&self) -> impl Iterator<Item = (&str, Parked)> {
        let back = self.back.iter().map(|parked| ("back", parked.clone()));
        let forward = self.forward.iter().map(|parked| ("forward", parked.clone()));
        [("here", self.document.parked(0))].into_iter().chain(back).chain(forward)
    }

    pub fn write(&self) -> String {
        let mut written = HEADER.to_owned();
        for (place, Parked { text, filing, opened_at }) in self.documents() {
            let Filing { key, is_unsaved, collection, is_just_opened } = filing;
            let collection = collection.map(|number| number.to_string()).unwrap_or_default();
            let key = key.unwrap_or_default();
            written += &format!(
                "\n\n{place} {opened_at} {is_unsaved} {is_just_opened} {collection} {key}\n{text}"
            );
        }
        written
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut blocks =
            text.strip_prefix(HEADER)?.strip_prefix("\n\n")?.split("\n\n").map(read_block);
        let mut tab = Self::new(blocks.next()??.1.document()?);
        for block in blocks {
            match block? {
                ("back", parked) => tab.back.push(parked),
                (_, parked) => tab.forward.push(parked),
            }
        }
        Some(tab)
    }
}

fn read_block(block: &str) -> Option<(&str, Parked)> {
    let (line, text) = block.split_once('\n')?;
    let words: Vec<&str> = line.splitn(6, ' ').collect();
    let [place, opened_at, is_unsaved, is_just_opened, collection, key] = words[..] else {
        return None;
    };
    let filing = Filing {
        key: (!key.is_empty()).then(|| key.into()),
        is_unsaved: is_unsaved.parse().ok()?,
        collection: collection.parse().ok(),
        is_just_opened: is_just_opened.parse().ok()?,
    };
    Some((place, Parked { text: text.into(), filing, opened_at: opened_at.parse().ok()? }))
}
