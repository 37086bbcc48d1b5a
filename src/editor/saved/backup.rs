//! The file that Download all writes: saved puzzles one after another, and a closing line.

use super::{SIGNATURE, read_header};

/// The closing line shows that the file is whole. Files from before version 3 have none.
const CLOSING_LINE: &str = "end of backup";

pub struct Backup {
    /// The saved text of each puzzle whose board is whole.
    pub texts: Vec<String>,
    pub is_cut_short: bool,
}

/// Whether a text starts as a saved puzzle does.
pub fn is_backup(text: &str) -> bool {
    let rest = text.trim_start_matches('\u{FEFF}').trim_start().strip_prefix(SIGNATURE);
    rest.is_some_and(|rest| rest.starts_with(|next: char| next.is_ascii_digit()))
}

pub fn write_backup(texts: impl Iterator<Item = String>) -> String {
    let puzzles: String = texts.filter(|text| is_backup(text)).map(|text| text + "\n\n").collect();
    format!("{puzzles}{CLOSING_LINE}\n")
}

pub fn read_backup(file: &str) -> Backup {
    if file.trim_end().ends_with(CLOSING_LINE) {
        return Backup { texts: split(file), is_cut_short: false };
    }
    // A last line without a line break may have been cut off partway, so it is left out.
    let (whole_lines, last_line) = file.rsplit_once('\n').unwrap_or(("", file));
    let mut texts = split(whole_lines);
    let needs_closing_line =
        texts.iter().any(|text| read_header(text).is_ok_and(|header| header.version >= 3));
    let lacks_board = texts.pop_if(|last| last.lines().count() == 1).is_some();
    let is_cut_short = needs_closing_line || lacks_board || !last_line.trim().is_empty();
    Backup { texts, is_cut_short }
}

/// Splits a file into its puzzles. Blank lines and spaces around a line are dropped, because mail
/// programs and text editors add them.
fn split(file: &str) -> Vec<String> {
    let mut texts: Vec<String> = Vec::new();
    for line in file.lines().map(|line| line.trim_start_matches('\u{FEFF}').trim()) {
        if line.starts_with(SIGNATURE) {
            texts.push(line.into());
        } else if let Some(text) = texts.last_mut()
            && !line.is_empty()
            && line != CLOSING_LINE
        {
            text.push('\n');
            text.push_str(line);
        }
    }
    texts
}
