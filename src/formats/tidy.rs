//! Undoes what word processors, e-mail and forums do to a line.

use std::borrow::Cow;

const TAGS: [&str; 8] =
    ["[code]", "[/code]", "[CODE]", "[/CODE]", "<pre>", "</pre>", "<code>", "</code>"];

/// One line as plain characters, without e-mail quoting or forum tags.
pub fn tidy(line: &str) -> Cow<'_, str> {
    if line.bytes().all(|byte| byte.is_ascii() && !matches!(byte, b'>' | b']' | 0x1A)) {
        return line.into();
    }
    let mut text = String::with_capacity(line.len());
    for character in line.chars() {
        match character {
            '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{AD}' | '\u{1A}' => {}
            '…' => text.push_str("..."),
            _ => text.push(plain(character)),
        }
    }
    for tag in TAGS {
        if text.contains(tag) {
            text = text.replace(tag, "");
        }
    }
    let mut rest = &text[..];
    while let Some(unquoted) = rest.trim_start_matches(' ').strip_prefix('>') {
        rest = unquoted.strip_prefix(' ').unwrap_or(unquoted);
    }
    rest.to_owned().into()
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
        _ => character,
    }
}
