//! The text that one browser tab is saved as, so that a reload changes nothing.
//!
//! It holds the puzzle on the board, the *trail* of other puzzles that Undo and Redo lead to, and
//! the puzzles that are *waiting* for room in the browser's storage. It is a header and then
//! blocks, parted by blank lines. Each block is a line that says what it is, and a saved puzzle.

use crate::editor::document::{Document, Home};
use crate::editor::my_puzzles::{Waiting, key_for};
use crate::editor::trail::{SetAside, Trail};

const HEADER: &str = "sudoku-solver tab 2";
const VERSION_1_HEADER: &str = "sudoku-solver tab 1";

pub struct SavedTab {
    pub document: Document,
    pub trail: Trail,
    pub waiting: Vec<Waiting>,
}

pub fn write_tab(document: &Document, trail: &Trail, waiting: &[Waiting]) -> String {
    let mut blocks = vec![HEADER.to_owned(), write_block("here", &SetAside::new(document))];
    blocks.extend(trail.back.iter().map(|puzzle| write_block("back", puzzle)));
    blocks.extend(trail.forward.iter().map(|puzzle| write_block("forward", puzzle)));
    for Waiting { key, text, replaces } in waiting {
        let replaces = replaces.map(|time| time.to_string()).unwrap_or_default();
        blocks.push(format!("waiting {replaces} {key}\n{text}"));
    }
    blocks.join("\n\n")
}

fn write_block(place: &str, SetAside { text, home, opened_after }: &SetAside) -> String {
    let (collection, key) = match home {
        Home::Nowhere => (String::new(), ""),
        Home::Collection(number) => (number.to_string(), ""),
        Home::MyPuzzles(key) => (String::new(), key.as_str()),
    };
    format!("{place} {opened_after} {collection} {key}\n{text}")
}

pub fn read_tab(text: &str) -> Option<SavedTab> {
    let mut blocks = text.split("\n\n");
    if !matches!(blocks.next()?, HEADER | VERSION_1_HEADER) {
        return None;
    }
    let (mut document, mut trail, mut waiting) = (None, Trail::default(), Vec::new());
    for block in blocks {
        let (line, text) = block.split_once('\n')?;
        let words: Vec<&str> = line.split(' ').collect();
        let (place, opened_after, home) = match words[..] {
            ["waiting", replaces, key] => {
                let replaces = replaces.parse().ok();
                waiting.push(Waiting { key: key.into(), text: text.into(), replaces });
                continue;
            }
            // In version 1, "true" marks a puzzle that is waiting for room.
            [place, opened_after, "true", _, _, _] => {
                let key = key_for(0, waiting.len());
                waiting.push(Waiting { key: key.clone(), text: text.into(), replaces: None });
                (place, opened_after, Home::MyPuzzles(key))
            }
            [place, opened_after, .., collection, key] => {
                (place, opened_after, read_home(collection, key))
            }
            _ => return None,
        };
        let puzzle = SetAside { text: text.into(), home, opened_after: opened_after.parse().ok()? };
        match place {
            "here" => document = puzzle.into_document(),
            "back" => trail.back.push(puzzle),
            _ => trail.forward.push(puzzle),
        }
    }
    Some(SavedTab { document: document?, trail, waiting })
}

fn read_home(collection: &str, key: &str) -> Home {
    match collection.parse() {
        Ok(number) => Home::Collection(number),
        Err(_) if key.is_empty() => Home::Nowhere,
        Err(_) => Home::MyPuzzles(key.into()),
    }
}
