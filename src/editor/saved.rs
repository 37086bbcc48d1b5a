//! The saved form of the editor. docs/formats.md describes it.

use super::{Board, Editor, UNDO_DEPTH};
use crate::engine::{Grid, Marks, Notes};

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
        own: Marks { digits: grid(digits)?, notes: notes(own_notes)? }.beside(&clues),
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
    use proptest::prelude::*;

    use super::*;
    use crate::editor::{Action, Edit, Mode};
    use crate::engine::testing::{any_cell, any_digit, cell, digit, grid, mutated, seeded};

    fn any_saved() -> impl Strategy<Value = Saved> {
        let mode = || prop::sample::select(vec![Mode::Clue, Mode::Digit, Mode::Note]);
        let edit = prop_oneof![
            1 => (mode(), any_cell()).prop_map(|(mode, cell)| Edit::Erase(mode, cell)),
            1 => any::<bool>().prop_map(Edit::FillCandidates),
            5 => (mode(), any_cell(), any_digit()).prop_map(|(mode, cell, digit)| Edit::Enter(mode, cell, digit)),
        ];
        let action = prop_oneof![1 => Just(Action::Undo), 4 => edit.prop_map(Action::Edit)];
        (prop::collection::vec(action, 40), any::<u64>()).prop_map(|(actions, time)| Saved {
            editor: actions
                .into_iter()
                .fold(Editor::default(), |editor, action| editor.apply(action)),
            time,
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
    fn newer_and_damaged_data_are_told_apart() {
        assert_eq!(Saved::read("sudoku-solver 2 anything"), Err(LoadError::NewerVersion));
        let huge = format!("sudoku-solver 1 0 {0} {0}\n", u64::MAX);
        for damaged in ["", "{}", "sudoku-solver 1 0 1 0\n- - - off off", &huge] {
            assert_eq!(Saved::read(damaged), Err(LoadError::Damaged));
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn any_editor_survives_saving(saved in any_saved()) {
            assert_eq!(Saved::read(&saved.write()), Ok(saved));
        }

        #[test]
        fn any_text_gives_an_error_or_an_editor_that_saves_again(
            bytes in any_saved().prop_flat_map(|saved| mutated(saved.write())),
        ) {
            if let Ok(saved) = Saved::read(&String::from_utf8_lossy(&bytes)) {
                assert_eq!(Saved::read(&saved.write()), Ok(saved));
            }
        }
    }
}
