//! Recognises files that are not text, such as archives and pictures.
//!
//! Their contents can look like grids by chance, so they are recognised by their first bytes.

use serde::{Deserialize, Serialize};

/// A kind of file that is not text. The user gets different advice for each kind.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Binary {
    /// A workbook or a word processor's file.
    Document,
    Archive,
    Pdf,
    Picture,
    Other,
}

/// The first bytes of each kind of file, as text. `\u{FFFD}` stands for a byte that is not UTF-8.
const STARTS: [(&str, Binary); 11] = [
    ("PK\x03\x04", Binary::Archive),
    ("\x1F\u{FFFD}\x08", Binary::Archive),
    ("7z\u{FFFD}\u{FFFD}", Binary::Archive),
    ("\u{FFFD}7zXZ", Binary::Archive),
    ("Rar!\x1A", Binary::Archive),
    ("BZh91AY", Binary::Archive),
    ("\u{FFFD}\u{FFFD}\x11\u{FFFD}", Binary::Document),
    ("%PDF", Binary::Pdf),
    ("\u{FFFD}PNG", Binary::Picture),
    ("GIF8", Binary::Picture),
    ("RIFF", Binary::Other),
];
/// One of these signatures stands a few bytes into a JPEG, WebP, HEIC or AVIF picture.
const PICTURE_SIGNS: [&str; 6] = ["JFIF", "Exif", "WEBP", "ftyphei", "ftypmif", "ftypavif"];
/// Office files are zip archives whose first entry has one of these names.
const DOCUMENT_ENTRIES: [&str; 6] =
    ["[Content_Types]", "mimetype", "_rels/", "docProps/", "xl/", "word/"];

impl Binary {
    /// Returns the kind of file that starts with this line, or `None` if the file is text.
    pub fn of(first_line: &str) -> Option<Self> {
        let start = &first_line[..first_line.floor_char_boundary(200)];
        let has_any = |signs: &[&str]| signs.iter().any(|sign| start.contains(sign));
        let is_control =
            |symbol: char| symbol.is_ascii_control() && !symbol.is_whitespace() && symbol != '\x1A';
        let is_garbled =
            first_line.contains(char::REPLACEMENT_CHARACTER) && first_line.contains(is_control);
        let known = STARTS.into_iter().find(|(sign, _)| start.starts_with(sign));
        let kind = match known {
            Some((_, kind)) => kind,
            None if is_garbled || start.starts_with(is_control) && has_any(&PICTURE_SIGNS) => {
                Self::Other
            }
            None => return None,
        };
        let is_jpeg = start.starts_with("\u{FFFD}\u{FFFD}\u{FFFD}");
        Some(match kind {
            Self::Archive if has_any(&DOCUMENT_ENTRIES) => Self::Document,
            Self::Other if is_jpeg || has_any(&PICTURE_SIGNS) => Self::Picture,
            _ => kind,
        })
    }
}
