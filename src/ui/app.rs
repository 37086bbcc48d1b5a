//! The state that the components share.

use leptos::prelude::*;

use super::browser;
use super::importing::{Input, Opened};
use super::panels::Panel;
use super::reactive::memo;
use crate::editor::{Action, Board, Edit, Editor, Mode};
use crate::engine::{Cell, Digit, Duplicate, Grid};
use crate::words::card::Overlay;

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
    /// Among the clues alone.
    pub clue_duplicates: Memo<Vec<Duplicate>>,
    /// Among the clues and the user's digits.
    pub duplicates: Memo<Vec<Duplicate>>,
    pub mode: RwSignal<Mode>,
    pub cursor: RwSignal<Cell>,
    pub panel: RwSignal<Option<Panel>>,
    /// What the open panel draws on the board.
    pub overlay: RwSignal<Option<Overlay>>,
    pub notice: RwSignal<Option<Notice>>,
    /// What is being read.
    pub input: RwSignal<Option<Input>>,
    pub opened: RwSignal<Option<Opened>>,
    pub collection_position: RwSignal<usize>,
    /// How many of the hint's cards have been passed.
    pub hint_stage: RwSignal<usize>,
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
            clue_duplicates: memo(move || clues.read().duplicates()),
            duplicates: memo(move || {
                let board = board.read();
                board.solution.unwrap_or_else(|| board.grid()).duplicates()
            }),
            mode: RwSignal::new(Mode::Clue),
            cursor: RwSignal::new(Cell::FIRST),
            panel: RwSignal::new(None),
            overlay: RwSignal::default(),
            notice: RwSignal::new(None),
            input: RwSignal::new(None),
            opened: RwSignal::new(None),
            collection_position: RwSignal::new(0),
            hint_stage: RwSignal::new(0),
        }
    }

    pub fn has_clue_duplicates(self) -> bool {
        !self.clue_duplicates.read().is_empty()
    }

    pub fn act(self, action: Action) {
        self.notice.set(None);
        self.editor.update(|editor| *editor = editor.apply(action));
    }

    pub fn edit(self, edit: Edit) {
        self.act(Action::Edit(edit));
    }

    pub fn tell(self, text: impl Into<String>) {
        self.notice.set(Some(Notice { text: text.into(), is_problem: false }));
    }

    pub fn warn(self, text: impl Into<String>) {
        self.notice.set(Some(Notice { text: text.into(), is_problem: true }));
    }

    /// Puts another puzzle on the board, as one undo step.
    pub fn open(self, board: Board) {
        self.mode.set(if board.is_played() { Mode::Digit } else { Mode::Clue });
        self.edit(Edit::Replace(Box::new(board)));
        browser::scroll_to_top();
    }

    pub fn close_panel(self) {
        self.panel.set(None);
        self.focus(self.cursor.get_untracked());
        browser::scroll_to_top();
    }

    pub fn clear(self) {
        self.edit(Edit::Clear);
        self.panel.update(|panel| *panel = panel.filter(|&panel| panel != Panel::Hint));
        self.mode.set(Mode::Clue);
        self.focus(Cell::FIRST);
    }

    pub fn enter(self, digit: Digit) {
        let (mode, cell) = (self.mode.get_untracked(), self.cursor.get_untracked());
        if mode != Mode::Clue && self.clues.read_untracked().get(cell).is_some() {
            return self.tell("That cell holds a clue. To change it, choose Clue.");
        }
        self.edit(Edit::Enter(mode, cell, digit));
        self.advance_if_typing_clues();
    }

    pub fn erase(self) {
        self.edit(Edit::Erase(self.mode.get_untracked(), self.cursor.get_untracked()));
    }

    pub fn leave_blank(self) {
        self.erase();
        self.advance_if_typing_clues();
    }

    /// A puzzle is typed straight through, but played all over the board.
    fn advance_if_typing_clues(self) {
        if self.mode.get_untracked() == Mode::Clue {
            self.advance(1);
        }
    }

    /// As in a text field: on a blank cell it takes back what was typed before.
    pub fn backspace(self) {
        let (board, cell) = (self.board.get_untracked(), self.cursor.get_untracked());
        let is_blank = board.edited(Edit::Erase(Mode::Clue, cell)) == board;
        if is_blank && self.mode.get_untracked() == Mode::Clue {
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
        browser::focus(&format!("#{}", super::board::cell_id(cell)));
    }
}
