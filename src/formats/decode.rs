//! Bytes to tidy text: encodings, and the look-alike characters of word processors and e-mail.

use std::borrow::Cow;

#[derive(Clone, Copy, Default, PartialEq)]
enum Encoding {
    #[default]
    Unknown,
    Bytes,
    Utf16(ByteOrder),
    NotText,
}

#[derive(Clone, Copy, PartialEq)]
enum ByteOrder {
    Little,
    Big,
}

/// Turns UTF-16 into UTF-8 piece by piece, and lets other text through.
#[derive(Default)]
pub struct Transcoder {
    encoding: Encoding,
    held: Vec<u8>,
}

/// Zip (as in .xlsx and .ods), old Office, PDF, PNG, JPEG and gzip.
const BINARY_STARTS: [&[u8]; 6] =
    [b"PK\x03\x04", b"\xD0\xCF\x11\xE0", b"%PDF", b"\x89PNG", b"\xFF\xD8\xFF", b"\x1F\x8B"];

impl Transcoder {
    pub fn is_not_text(&self) -> bool {
        self.encoding == Encoding::NotText
    }

    pub fn push<'a>(&mut self, bytes: &'a [u8], is_last: bool) -> Cow<'a, [u8]> {
        if self.encoding == Encoding::Bytes {
            return bytes.into();
        }
        self.held.extend_from_slice(bytes);
        if self.encoding == Encoding::Unknown && (self.held.len() >= 4 || is_last) {
            self.encoding = match self.held[..] {
                _ if BINARY_STARTS.iter().any(|start| self.held.starts_with(start)) => {
                    Encoding::NotText
                }
                [0xFF, 0xFE, ..] | [1..=255, 0, ..] => Encoding::Utf16(ByteOrder::Little),
                [0xFE, 0xFF, ..] | [0, 1..=255, ..] => Encoding::Utf16(ByteOrder::Big),
                _ => Encoding::Bytes,
            };
        }
        match self.encoding {
            Encoding::Unknown => Cow::default(),
            Encoding::Bytes => std::mem::take(&mut self.held).into(),
            Encoding::Utf16(order) => self.take_utf16(order).into_bytes().into(),
            Encoding::NotText => {
                self.held.clear();
                Cow::default()
            }
        }
    }

    fn take_utf16(&mut self, order: ByteOrder) -> String {
        let unit = if order == ByteOrder::Big { u16::from_be_bytes } else { u16::from_le_bytes };
        let mut units: Vec<u16> = self.held.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        // The first half of a surrogate pair waits for the second.
        units.pop_if(|last| (0xD800..0xDC00).contains(last));
        self.held.drain(..units.len() * 2);
        String::from_utf16_lossy(&units)
    }
}

/// One line as plain characters, without e-mail quoting or forum tags.
/// Bytes that are not UTF-8 are taken as Windows-1252.
pub fn tidy(line: &[u8]) -> String {
    let mut text = String::with_capacity(line.len());
    for chunk in line.utf8_chunks() {
        let legacy = chunk.invalid().iter().map(|&byte| match byte {
            0x85 => '…',
            0x95 => '•',
            0x96 | 0x97 => '–',
            _ => char::from(byte),
        });
        for character in chunk.valid().chars().chain(legacy) {
            match character {
                '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{AD}' | '\u{1A}' => {}
                '…' => text.push_str("..."),
                _ => text.push(plain(character)),
            }
        }
    }
    for tag in ["[code]", "[/code]", "[CODE]", "[/CODE]"] {
        if text.contains(tag) {
            text = text.replace(tag, "");
        }
    }
    let mut rest = &text[..];
    while let Some(unquoted) = rest.trim_start_matches(' ').strip_prefix('>') {
        rest = unquoted.strip_prefix(' ').unwrap_or(unquoted);
    }
    rest.to_owned()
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
