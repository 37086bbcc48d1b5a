//! Undoes what word processors, e-mail and forums do to a line.

use std::borrow::Cow;

use super::cells::{has_digit, is_cell};
use super::decimal_digit;

const TAGS: [&str; 7] = ["[code]", "[/code]", "[CODE]", "[/CODE]", "<code>", "</code>", "<br>"];

/// Returns a line in plain characters, without e-mail quoting or forum tags.
pub fn tidy(line: &str) -> Cow<'_, str> {
    if line.bytes().all(|byte| byte.is_ascii() && !matches!(byte, b'>' | b']' | 0x1A)) {
        return line.into();
    }
    let mut text = String::with_capacity(line.len());
    for character in line.chars() {
        match character {
            '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{AD}' | '\u{1A}' => {}
            // Text in a right-to-left script carries invisible marks of direction.
            '\u{61C}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => {}
            '…' => text.push_str("..."),
            _ => text.push(plain(character)),
        }
    }
    for tag in TAGS {
        if text.contains(tag) {
            text = text.replace(tag, "");
        }
    }
    let text = with_unknown_symbols_fitted(text);
    let mut rest = preformatted(&text);
    while let Some(unquoted) = rest.trim_start_matches(' ').strip_prefix('>') {
        rest = unquoted.strip_prefix(' ').unwrap_or(unquoted);
    }
    rest.to_owned().into()
}

/// Removes a `<pre>` element's tags from a line, with the text outside them. A tag stays if the
/// text outside it has a digit, since that may be part of a puzzle.
fn preformatted(line: &str) -> &str {
    let start = line.split_once("<pre").filter(|(before, _)| !has_digit(before));
    let line = start.and_then(|(_, rest)| rest.split_once('>')).map_or(line, |(_, text)| text);
    line.split_once("</pre>").filter(|(_, after)| !has_digit(after)).map_or(line, |(text, _)| text)
}

/// Decides what a line's undecodable bytes were. Each is one cell, unless reading them as spaces or
/// ellipses is what gives the line 9 or 81 cells.
fn with_unknown_symbols_fitted(line: String) -> String {
    let unknown = line.matches(char::REPLACEMENT_CHARACTER).count();
    let cells = line.matches(is_cell).count();
    let fits = |&(width, _): &(usize, &str)| matches!(cells + unknown * width, 9 | 81);
    match [(1, "\u{FFFD}"), (0, " "), (3, "...")].into_iter().find(fits) {
        Some((_, meaning)) if unknown > 0 => line.replace(char::REPLACEMENT_CHARACTER, meaning),
        _ => line,
    }
}

fn plain(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xFEE0) as u8),
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => ' ',
        '·' | '•' | '∙' | '⋅' | '・' | '□' => '.',
        '‐'..='―' | '−' => '-',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        '\u{2500}'..='\u{257F}' => '=',
        '،' => ',',
        _ => decimal_digit(character).map_or(character, |value| char::from(b'0' + value)),
    }
}
