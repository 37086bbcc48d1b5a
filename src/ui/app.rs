//! The state that the components share.

use leptos::prelude::*;

use super::browser;
use super::panels::Panel;
use super::picture::Picture;
use super::reactive::memo;
use crate::editor::{Action, Board, Edit, Editor};
use crate::engine::{Cell, Digit, Grid, Validation};

/// A message about the last thing done. The next change to the board removes it.
#[derive(Clone, PartialEq)]
pub struct Notice {
    pub text: String,
    pub is_problem: bool,
}

#[derive(Clone, Copy)]
pub struct App {
    /// The board and its undo history. Everything on the grid derives from this one signal.
    pub editor: RwSignal<Editor>,
    pub board: Memo<Board>,
    pub clues: Memo<Grid>,
    pub validation: Memo<Validation>,
    pub cursor: RwSignal<Cell>,
    pub panel: RwSignal<Option<Panel>>,
    /// What the open panel draws on the board.
    pub picture: RwSignal<Picture>,
    pub notice: RwSignal<Option<Notice>>,
}

impl App {
    pub fn new() -> Self {
        let editor = RwSignal::new(Editor::default());
        let board = memo(move || editor.read().board().clone());
        let clues = memo(move || board.read().clues);
        Self {
            editor,
            board,
            clues,
            validation: memo(move || Validation::of(&clues.read())),
            cursor: RwSignal::new(Cell::FIRST),
            panel: RwSignal::new(None),
            picture: RwSignal::default(),
            notice: RwSignal::new(None),
        }
    }

    pub fn act(self, action: Action) {
        self.notice.set(None);
        self.editor.update(|editor| *editor = editor.apply(action));
    }

    pub fn edit(self, edit: Edit) {
        self.act(Action::Edit(edit));
    }

    pub fn warn(self, text: impl Into<String>) {
        self.notice.set(Some(Notice { text: text.into(), is_problem: true }));
    }

    /// Puts another puzzle on the board, as one undo step.
    pub fn open(self, board: Board) {
        self.edit(Edit::Replace(Box::new(board)));
        browser::scroll_to_top();
    }

    pub fn clear(self) {
        self.edit(Edit::Clear);
        self.focus(Cell::FIRST);
    }

    pub fn enter(self, digit: Digit) {
        self.edit(Edit::SetClue(self.cursor.get_untracked(), digit));
        self.advance(1);
    }

    pub fn erase(self) {
        self.edit(Edit::Erase(self.cursor.get_untracked()));
    }

    pub fn leave_blank(self) {
        self.erase();
        self.advance(1);
    }

    /// As in a text field: on a blank cell it takes back what was typed before.
    pub fn backspace(self) {
        if self.clues.read_untracked().get(self.cursor.get_untracked()).is_none() {
            self.advance(-1);
        }
        self.erase();
    }

    /// Moves the cursor in reading order.
    pub fn advance(self, cells: isize) {
        self.cursor.update(|at| *at = Cell::at(at.index().saturating_add_signed(cells).min(80)));
    }

    pub fn focus(self, cell: Cell) {
        self.cursor.set(cell);
        browser::focus(&super::board::cell_id(cell));
    }
}
