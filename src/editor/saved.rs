//! The saved form of the editor. docs/formats.md describes it.

use super::{Board, Editor, UNDO_DEPTH};
use crate::engine::{Grid, Notes, Progress};

const MAGIC: &str = "sudoku-solver";
const VERSION: u64 = 1;
/// Stands for an empty grid or empty notes.
const EMPTY: &str = "-";
/// Stands for no automatic candidates, or no solution.
const OFF: &str = "off";

#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    pub editor: Editor,
    /// Milliseconds since 1970.
    pub time: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LoadError {
    NewerVersion,
    Damaged,
}

impl Saved {
    pub fn write(&self) -> String {
        let Editor { board, past, future } = &self.editor;
        let mut text = format!("{MAGIC} {VERSION} {} {} {}", self.time, past.len(), future.len());
        for board in past.iter().chain([board]).chain(future) {
            let fields = [
                grid_text(board.clues),
                grid_text(board.own.digits),
                notes_text(board.own.notes),
                board.struck.map_or(OFF.into(), notes_text),
                board.solution.map_or(OFF.into(), grid_text),
            ];
            text.extend(["\n", &fields.join(" ")]);
        }
        text
    }

    pub fn read(text: &str) -> Result<Self, LoadError> {
        let (header, boards) = text.split_once('\n').unwrap_or((text, ""));
        let mut numbers =
            header.strip_prefix(MAGIC).unwrap_or_default().split(' ').skip(1).map(str::parse);
        let mut number = || numbers.next().and_then(Result::ok).ok_or(LoadError::Damaged);
        match number()? {
            VERSION => {}
            0 => return Err(LoadError::Damaged),
            _ => return Err(LoadError::NewerVersion),
        }
        let (time, undos, redos) = (number()?, number()?, number()?);
        let editor = editor(boards, undos, redos).ok_or(LoadError::Damaged)?;
        Ok(Self { editor, time })
    }
}

fn editor(lines: &str, undos: u64, redos: u64) -> Option<Editor> {
    if undos.checked_add(redos)? > UNDO_DEPTH as u64 {
        return None;
    }
    let mut boards = lines.split('\n').map(board);
    let mut editor = Editor::default();
    for _ in 0..undos {
        editor.past.push_back(boards.next()??);
    }
    editor.board = boards.next()??;
    for _ in 0..redos {
        editor.future.push_back(boards.next()??);
    }
    boards.next().is_none().then_some(editor)
}

fn board(line: &str) -> Option<Board> {
    let fields: Vec<&str> = line.splitn(5, ' ').collect();
    let [clues, digits, own_notes, struck, solution] = fields[..] else { return None };
    let grid = |text: &str| if text == EMPTY { Some(Grid::EMPTY) } else { text.parse().ok() };
    let notes =
        |text: &str| if text == EMPTY { Some(Notes::EMPTY) } else { Notes::from_text(text) };
    let clues = grid(clues)?;
    Some(Board {
        clues,
        own: Progress { digits: grid(digits)?, notes: notes(own_notes)? }.beside(&clues),
        struck: if struck == OFF { None } else { Some(notes(struck)?) },
        solution: if solution == OFF {
            None
        } else {
            Some(grid(solution).filter(|it| it.extends(&clues))?)
        },
    })
}

fn grid_text(grid: Grid) -> String {
    if grid == Grid::EMPTY { EMPTY.into() } else { grid.into() }
}

fn notes_text(notes: Notes) -> String {
    if notes == Notes::EMPTY { EMPTY.into() } else { notes.into() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::editor::{Action, Edit, Mode};
    use crate::engine::testing::{cell, digit, grid, mutated};
    use crate::engine::{Cell, Digit};

    fn random_editor(random: &mut fastrand::Rng) -> Editor {
        (0..40).fold(Editor::default(), |editor, _| {
            let mode = [Mode::Clue, Mode::Digit, Mode::Note][random.usize(..3)];
            let (cell, digit) = (Cell::at(random.usize(..20)), Digit::at(random.usize(..9)));
            editor.apply(match random.u8(..10) {
                0 | 1 => Action::Undo,
                2 => Action::Edit(Edit::Erase(mode, cell)),
                3 => Action::Edit(Edit::FillCandidates(random.bool())),
                4 => Action::Edit(Edit::ShowSolution(editor.board.clues.overlaid(&grid("123")))),
                _ => Action::Edit(Edit::Enter(mode, cell, digit)),
            })
        })
    }

    /// Users have data like this. It must open in every later release.
    #[test]
    fn version_1_opens_whole() {
        let (one, two, solved) = (grid("1"), grid(".2"), grid("123"));
        let notes = format!("{:0<162}", "000084");
        let text = format!(
            "sudoku-solver 1 1798156800000 1 1\n- - - off off\n{one} {two} {notes} off off\n{one} - - - {solved}"
        );
        let Saved { editor, time } = Saved::read(&text).unwrap();
        assert_eq!(time, 1_798_156_800_000);
        assert_eq!((editor.board.clues, editor.board.own.digits), (one, two));
        assert_eq!(editor.board.own.notes[cell(1, 3)], [digit(3), digit(9)].into_iter().collect());
        assert_eq!(editor.apply(Action::Undo).board, Board::default());
        let redone = editor.apply(Action::Redo).board;
        assert_eq!((redone.fills_candidates(), redone.solution), (true, Some(solved)));
    }

    #[test]
    fn any_editor_survives_saving() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..100 {
            let saved = Saved { editor: random_editor(&mut random), time: random.u64(..) };
            assert_eq!(Saved::read(&saved.write()), Ok(saved));
        }
    }

    #[test]
    fn newer_and_damaged_data_are_told_apart() {
        assert_eq!(Saved::read("sudoku-solver 2 anything"), Err(LoadError::NewerVersion));
        let huge = format!("sudoku-solver 1 0 {0} {0}\n", u64::MAX);
        for damaged in ["", "{}", "sudoku-solver 1 0 1 0\n- - - off off", &huge] {
            assert_eq!(Saved::read(damaged), Err(LoadError::Damaged));
        }
    }

    #[test]
    fn any_text_gives_an_error_or_an_editor_that_saves_again() {
        let mut random = fastrand::Rng::with_seed(2);
        let text = Saved { editor: random_editor(&mut random), time: 1 }.write();
        for _ in 0..3000 {
            if let Ok(saved) = Saved::read(&String::from_utf8_lossy(&mutated(&text, &mut random))) {
                assert_eq!(Saved::read(&saved.write()), Ok(saved));
            }
        }
    }
}
