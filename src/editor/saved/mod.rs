//! The text that a puzzle is saved as. A header line comes first, then a line for the board and its
//! *aim* (the cursor and the typing mode), then a line for each undo or redo step. docs/formats.md
//! has the details.

mod backup;
mod rules;
pub mod tab;
mod tokens;
mod version_1;

use super::aim::Stage;
use super::board::Board;
use super::document::{Change, Document, UNDO_DEPTH};
pub use backup::{Backup, is_backup, read_backup, write_backup};
pub use rules::puzzle_word;

/// Every saved text starts with this, and then its version.
const SIGNATURE: &str = "sudoku-solver ";
/// Each version since 2 only adds to the one before, so one reader serves them all.
const VERSION: u64 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LoadError {
    NewerVersion,
    Damaged,
}

/// A saved text's first line.
struct Header<'a> {
    version: u64,
    time: u64,
    /// Whatever follows the time. Only version 1 has anything there.
    rest: &'a str,
}

pub fn write(document: &Document) -> String {
    let Document { board, aim, past, future, time, .. } = document;
    let mut text = format!("{SIGNATURE}{VERSION} {time}\n");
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

pub fn read(text: &str) -> Result<Document, LoadError> {
    read_lines(text, usize::MAX)
}

/// Reads the board but skips the undo history, which the list of saved puzzles does not need. A
/// version 1 text is still read whole, because its board lies among the lines of its history.
pub fn read_board(text: &str) -> Result<Document, LoadError> {
    read_lines(text, 1)
}

pub fn time_of(text: &str) -> Option<u64> {
    read_header(text).ok().map(|header| header.time)
}

/// In every version, a puzzle without a history is a header and one line.
pub fn has_history(text: &str) -> bool {
    text.trim().lines().nth(2).is_some()
}

fn read_lines(text: &str, most_lines: usize) -> Result<Document, LoadError> {
    let text = text.trim();
    let header = read_header(text)?;
    let lines = text.lines().skip(1);
    let document = match header.version {
        1 => version_1::read(header.rest, lines),
        _ => read_body(lines.take(most_lines)),
    };
    Ok(Document { time: header.time, ..document.ok_or(LoadError::Damaged)? })
}

fn read_header(text: &str) -> Result<Header<'_>, LoadError> {
    let line = text.lines().next().unwrap_or_default();
    let mut words = line.strip_prefix(SIGNATURE).unwrap_or_default().splitn(3, ' ');
    let mut number = || words.next().and_then(|word| word.parse().ok()).ok_or(LoadError::Damaged);
    match number()? {
        0 => Err(LoadError::Damaged),
        version @ ..=VERSION => {
            Ok(Header { version, time: number()?, rest: words.next().unwrap_or_default() })
        }
        _ => Err(LoadError::NewerVersion),
    }
}

fn read_body<'a>(mut lines: impl Iterator<Item = &'a str>) -> Option<Document> {
    let mut words = lines.next()?.split_whitespace();
    let aim = tokens::read_aim(words.next()?)?;
    let board = tokens::read_changes(&Board::default(), words)?;
    if !(aim.selection() - board.rules().cells()).is_empty() {
        return None;
    }
    let mut document = Document { aim, ..Document::new(board, Stage::Entering) };
    for line in lines {
        let mut words = line.split_whitespace();
        let changes = match words.next()? {
            "undo" => &mut document.past,
            "redo" => &mut document.future,
            _ => return None,
        };
        let aim_before = tokens::read_aim(words.next()?)?;
        let aim_after = tokens::read_aim(words.next()?)?;
        let nearer = changes.back().map_or(&document.board, |change| &change.board);
        let board = tokens::read_changes(nearer, words)?.into();
        changes.push_back(Change { board, aim_before, aim_after });
        if document.past.len() + document.future.len() > UNDO_DEPTH {
            return None;
        }
    }
    Some(document)
}
