//! Applies the keys of a record, such as `{"name": …, "killer": true, "grid": …}`, to the puzzles
//! in it.
//!
//! A key can give a puzzle its title, mark a grid as an answer, or show that the puzzle is a
//! variant.

use super::{maps, variants};
use crate::formats::Cause;
use crate::formats::find::{Find, Label};

const DEEPEST: usize = 32;
/// A record with this many finds is a collection, and hands them on without waiting for its last
/// key.
const MOST_HELD: usize = 1000;
const LONGEST_TEXT: usize = 80;

#[derive(Default)]
struct Record {
    key: String,
    title: String,
    is_variant: bool,
    /// The finds that wait for the record's end, because a key about a grid may come after the
    /// grid.
    held: Vec<Find>,
    has_found: bool,
}

/// The records that are open, outermost first. The first one stands for the text around them all.
pub struct Records(Vec<Record>);

impl Default for Records {
    fn default() -> Self {
        Self(vec![Record::default()])
    }
}

impl Records {
    fn innermost(&mut self) -> &mut Record {
        self.0.last_mut().expect("the outermost is never closed")
    }

    pub fn open(&mut self, finds: &mut Vec<Find>) {
        if self.0.len() == DEEPEST {
            self.close(finds);
        }
        self.0.push(Record::default());
    }

    pub fn key(&mut self, key: &str) {
        key[..key.floor_char_boundary(LONGEST_TEXT)].clone_into(&mut self.innermost().key);
    }

    pub fn value(&mut self, value: &str) {
        let outer_key = self.0.iter().nth_back(1).map_or("", |outer| &outer.key);
        let is_extra_rule = self
            .0
            .last()
            .is_some_and(|record| variants::is_extra_rule(outer_key, &record.key, value));
        let record = self.innermost();
        record.is_variant |= is_extra_rule;
        let is_cell = value.len() == 1 && !value.eq_ignore_ascii_case("x") || value == "null";
        if record.key.is_empty() || is_cell && (record.is_variant || value != "1") {
            return;
        }
        record.is_variant |= variants::is_chosen(&record.key, value) || maps::is_map_in_text(value);
        if ["name", "title"].iter().any(|key| record.key.eq_ignore_ascii_case(key)) {
            record.title = value.chars().take(LONGEST_TEXT).collect();
        }
    }

    pub fn add(&mut self, mut find: Find, finds: &mut Vec<Find>) {
        let key = self.0.iter().map(|record| &record.key).rfind(|key| !key.is_empty());
        // Cages and regions are lists of numbers too, and can look like grids.
        let is_map = find.result.as_ref().is_ok_and(|puzzle| maps::is_map(&puzzle.clues));
        if key.is_some_and(|key| is_map || variants::is_named(key)) {
            self.innermost().is_variant = true;
            return;
        }
        if let Some(key) = key.filter(|_| find.label == Label::None) {
            find.label = if Label::of(key) == Label::Answer { Label::Answer } else { Label::Name };
        }
        self.innermost().held.push(find);
        if self.0.len() == 1 || self.innermost().held.len() >= MOST_HELD {
            self.release(finds);
        }
    }

    pub fn close(&mut self, finds: &mut Vec<Find>) {
        if self.0.len() > 1
            && let Some(mut record) = self.0.pop()
        {
            let held = record.settled();
            let outer = self.innermost();
            // An inner record without a grid can show that the outer one is a variant, as in
            // `"rules": {"killer": true}` or `"cages": [{"sum": 9}]`.
            let is_rules =
                record.is_variant || variants::is_named(&outer.key) && !record.key.is_empty();
            outer.is_variant |= is_rules && !record.has_found;
            outer.has_found |= record.has_found;
            outer.held.extend(held);
            if self.0.len() == 1 || self.innermost().held.len() >= MOST_HELD {
                self.release(finds);
            }
        }
    }

    /// Hands on every waiting find, applying the keys that have been read so far.
    pub fn release(&mut self, finds: &mut Vec<Find>) {
        let mut inner = Vec::new();
        for record in self.0.iter_mut().rev() {
            record.held.append(&mut inner);
            inner = record.settled();
        }
        finds.append(&mut inner);
    }

    pub fn end(&mut self, finds: &mut Vec<Find>) {
        self.release(finds);
        self.0.truncate(1);
        self.0[0] = Record::default();
    }
}

impl Record {
    /// Takes the waiting finds, with the record's title applied. In a variant's record each puzzle
    /// becomes a problem, and the answers beside it are dropped.
    fn settled(&mut self) -> Vec<Find> {
        let mut finds = std::mem::take(&mut self.held);
        self.has_found |= !finds.is_empty();
        if self.is_variant {
            let is_answer =
                |find: &Find| find.result.as_ref().is_ok_and(|puzzle| puzzle.clues.is_full());
            if !finds.iter().all(is_answer) {
                finds.retain(|find| !is_answer(find));
            }
            for find in finds.iter_mut() {
                find.result = Err(Cause::Variant);
            }
        }
        for puzzle in finds.iter_mut().filter_map(|find| find.result.as_mut().ok()) {
            if puzzle.title.is_empty() {
                puzzle.title.clone_from(&self.title);
            }
        }
        finds
    }
}
