//! The saved form of one puzzle with its history. docs/formats.md describes it.

mod tokens;
mod version_1;

use im::Vector;

use super::aim::Stage;
use super::board::Board;
use super::history::{Change, Editor, UNDO_DEPTH};

const MAGIC: &str = "sudoku-solver ";
const VERSION: u64 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    pub editor: Editor,
    /// When the board last changed, in milliseconds since 1970.
    pub time: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LoadError {
    NewerVersion,
    Damaged,
}

impl Saved {
    pub fn write(&self) -> String {
        let Editor { board, aim, past, future } = &self.editor;
        let mut text = format!("{MAGIC}{VERSION} {}\n", self.time);
        tokens::write_aim(*aim, &mut text);
        tokens::write_changes(&Board::default(), board, &mut text);
        for (label, changes) in [("\nundo ", past), ("\nredo ", future)] {
            let mut nearer = board;
            for change in changes {
                text += label;
                tokens::write_aim(change.aim_before, &mut text);
                text += " ";
                tokens::write_aim(change.aim_after, &mut text);
                tokens::write_changes(nearer, &change.board, &mut text);
                nearer = &change.board;
            }
        }
        text
    }

    pub fn read(text: &str) -> Result<Self, LoadError> {
        Self::read_lines(text, usize::MAX)
    }

    /// Quick, for a list: the history may be left out.
    pub fn read_board(text: &str) -> Result<Self, LoadError> {
        Self::read_lines(text, 1)
    }

    fn read_lines(text: &str, most: usize) -> Result<Self, LoadError> {
        let mut lines = text.trim().lines();
        let (version, time, counts) = header(lines.next().unwrap_or_default())?;
        let editor = match version {
            1 => version_1::read(counts, lines),
            _ => editor(lines.take(most)),
        };
        Ok(Self { editor: editor.ok_or(LoadError::Damaged)?, time })
    }
}

pub fn time_of(text: &str) -> Option<u64> {
    header(text.lines().next()?).ok().map(|(_, time, _)| time)
}

/// Whether a file is saved puzzles, one after another.
pub fn is_backup(text: &str) -> bool {
    let rest = text.trim_start_matches('\u{FEFF}').trim_start().strip_prefix(MAGIC);
    rest.is_some_and(|rest| rest.starts_with(|it: char| it.is_ascii_digit()))
}

pub fn split_backup(text: &str) -> impl Iterator<Item = String> {
    text.split(MAGIC).skip(1).map(|rest| format!("{MAGIC}{rest}"))
}

/// The version, the time and whatever follows them.
fn header(line: &str) -> Result<(u64, u64, &str), LoadError> {
    let mut words = line.strip_prefix(MAGIC).unwrap_or_default().splitn(3, ' ');
    let mut number = || words.next().and_then(|word| word.parse().ok()).ok_or(LoadError::Damaged);
    match number()? {
        0 => Err(LoadError::Damaged),
        version @ ..=VERSION => Ok((version, number()?, words.next().unwrap_or_default())),
        _ => Err(LoadError::NewerVersion),
    }
}

fn editor<'a>(mut lines: impl Iterator<Item = &'a str>) -> Option<Editor> {
    let mut words = lines.next()?.split_whitespace();
    let aim = tokens::read_aim(words.next()?)?;
    let board = tokens::read_changes(&Board::default(), words)?;
    let mut editor = Editor { aim, ..Editor::new(board, Stage::Entering) };
    for line in lines {
        let mut words = line.split_whitespace();
        let changes: &mut Vector<Change> = match words.next()? {
            "undo" => &mut editor.past,
            "redo" => &mut editor.future,
            _ => return None,
        };
        let (aim_before, aim_after) =
            (tokens::read_aim(words.next()?)?, tokens::read_aim(words.next()?)?);
        let nearer = changes.back().map_or(&editor.board, |change| &change.board);
        let board = tokens::read_changes(nearer, words)?.into();
        changes.push_back(Change { board, aim_before, aim_after });
        if editor.past.len() + editor.future.len() > UNDO_DEPTH {
            return None;
        }
    }
    Some(editor)
}
