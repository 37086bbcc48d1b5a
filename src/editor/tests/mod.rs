//! The editor as a user meets it: keys in, and a board out.

mod backups;
mod drawing;
mod full_storage;
mod hints;
mod keeping;
mod kinds;
mod pictures;
mod playing;
mod properties;
mod saved;
mod selecting;
mod typing;

use std::cell::{Cell as Shared, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::*;
use crate::engine::testing::{cell, digit, grid};
use crate::engine::{CellSet, Digit, Kind, Marks};

const PUZZLE: &str =
    ".162...3.34......2....91.....7.8.96.6.......3.38.7.2.....62....1......76.6...832.";
const SOLUTION: &str =
    "716245839349867512825391647257183964691452783438976251573624198182539476964718325";

#[derive(Clone, Default)]
struct Memory {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    /// The most bytes that it holds.
    limit: Rc<Shared<Option<usize>>>,
    clock: Rc<Shared<u64>>,
}

impl Memory {
    fn size(&self) -> usize {
        self.texts.borrow().values().map(String::len).sum()
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Full> {
        let size = self.size() - self.get(key).unwrap_or_default().len() + text.len();
        if self.limit.get().is_some_and(|limit| size > limit) {
            return Err(Full);
        }
        self.texts.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }
}

/// One tab of a browser.
struct User {
    workspace: Workspace<Memory>,
    shared: Memory,
    own: Memory,
    remark: Option<Remark>,
    load_error: Option<LoadError>,
}

impl User {
    fn new() -> Self {
        Self::with(Memory::default(), Memory::default())
    }

    fn with(shared: Memory, own: Memory) -> Self {
        let (workspace, load_error) = Workspace::resume(shared.clone(), own.clone());
        Self { workspace, shared, own, remark: None, load_error }
    }

    fn playing() -> Self {
        let mut user = Self::new();
        user.act(Action::TryExample(board(PUZZLE)));
        user
    }

    fn new_tab(&self) -> Self {
        Self::with(self.shared.clone(), Memory::default())
    }

    fn reload(&mut self) -> &mut Self {
        *self = Self::with(self.shared.clone(), self.own.clone());
        self
    }

    fn act(&mut self, action: Action) -> &mut Self {
        self.shared.clock.update(|now| now + 10);
        self.remark = self.workspace.act(action, self.shared.clock.get());
        self
    }

    fn edit(&mut self, edit: Edit) -> &mut Self {
        self.act(Action::Edit(edit))
    }

    fn open(&mut self, clues: &str) -> &mut Self {
        self.act(Action::Open(board(clues), Stage::Playing))
    }

    fn tap(&mut self, row: usize, column: usize) -> &mut Self {
        self.edit(Edit::Tap(cell(row, column)))
    }

    fn choose(&mut self, kind: Kind) -> &mut Self {
        self.edit(Edit::ToggleKind(kind))
    }

    /// Drags over some cells, each written as its row and column: "11 12".
    fn drag(&mut self, cells: &str) -> &mut Self {
        let numbers = cells.split(' ').map(|name| name.parse::<usize>().unwrap());
        self.edit(Edit::Enclose(numbers.map(|number| cell(number / 10, number % 10)).collect()))
    }

    /// Each cage as its sum and its cells, such as "7: 11 12".
    fn cages(&self) -> Vec<String> {
        let name = |cage: crate::engine::Cage| {
            format!("{}: {}", cage.sum.map_or("?".into(), |sum| sum.to_string()), names(cage.cells))
        };
        self.board().rules().cages().map(|(_, cage)| name(cage)).collect()
    }

    fn regions(&self) -> Vec<String> {
        self.board().regions().into_iter().map(names).collect()
    }

    fn faults(&self) -> Vec<Fault> {
        faults(self.board(), self.workspace.aim(), &self.board().grid())
    }

    /// A dot is Skip, `<` Erase, `u` Undo, `r` Redo and `!` Clear. The rest are as on the page.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            match key {
                'u' => self.act(Action::Undo),
                'r' => self.act(Action::Redo),
                '!' => self.act(Action::Clear),
                '.' => self.edit(Edit::Skip),
                '0' => self.edit(Edit::Blank),
                '<' => self.edit(Edit::Erase),
                '\n' => self.edit(Edit::NextRow),
                'c' => self.edit(Edit::Unlock),
                'm' => self.edit(Edit::Play),
                'n' => self.edit(Edit::ToggleNoting),
                _ => self.edit(Edit::Digit(Digit::from_char(key).unwrap())),
            };
        }
        self
    }

    fn board(&self) -> &Board {
        self.workspace.board()
    }

    /// The clues as text, without the blanks after the last one.
    fn clues(&self) -> String {
        self.board().clues().to_string().trim_end_matches('.').into()
    }

    fn digits(&self) -> String {
        self.board().marks().digits.to_string().trim_end_matches('.').into()
    }

    fn notes(&self, row: usize, column: usize) -> String {
        self.board().small_digits()[cell(row, column)].iter().map(|note| note.to_string()).collect()
    }

    fn stage(&self) -> Stage {
        self.workspace.aim().stage
    }

    /// The clues of each of my puzzles.
    fn listed(&self) -> Vec<String> {
        let entries = self
            .workspace
            .listing()
            .entries
            .into_iter()
            .filter(|entry| !self.workspace.is_deleted(entry));
        entries.map(|entry| entry.board.clues().to_string().trim_end_matches('.').into()).collect()
    }

    fn import(&mut self, file: &str) -> Imported {
        self.workspace.import(&[file.into()])
    }

    fn delete(&mut self, index: usize) -> &mut Self {
        self.workspace.delete(&self.workspace.listing().entries[index]);
        self
    }

    fn pick(&mut self, index: usize) -> &mut Self {
        self.workspace.open(&self.workspace.listing().entries[index]).unwrap();
        self
    }
}

fn names(cells: CellSet) -> String {
    let names: Vec<String> =
        cells.iter().map(|cell| format!("{}{}", cell.row() + 1, cell.column() + 1)).collect();
    names.join(" ")
}

fn board(clues: &str) -> Box<Board> {
    Box::new(Board::new(&grid(clues), &Marks::NONE))
}

/// Types this many different puzzles, each of one clue and with a history.
fn with_puzzles(count: usize) -> User {
    let mut user = User::new();
    for index in 0..count {
        user.keys("!").keys(&".".repeat(index)).keys("12345<<<<");
    }
    user
}
