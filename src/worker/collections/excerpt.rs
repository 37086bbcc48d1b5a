//! A range of a collection's puzzles.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::packing::{Collection, Part};
use crate::engine::Grid;

/// The page names the range, and a worker unpacks it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Excerpt {
    collection: Collection,
    range: Range<usize>,
}

pub struct Numbered {
    /// From 1, as in the collection's list.
    pub number: usize,
    pub clues: Grid,
    /// It may be empty.
    pub title: String,
}

#[cfg(feature = "page")]
impl Collection {
    /// The range counts from 0, and is cut to [`len`](Self::len).
    pub fn excerpt(&self, range: Range<usize>) -> Excerpt {
        Excerpt { collection: self.clone(), range }
    }
}

impl Excerpt {
    /// Only in a worker. A part that could not be read is left out, and its number with it.
    pub fn puzzles(&self) -> Vec<Numbered> {
        let numbered = |(number, part): (usize, Part)| {
            part.ok().map(|it| Numbered { number, clues: it.position.clues, title: it.title })
        };
        self.parts().into_iter().filter_map(numbered).collect()
    }

    pub(super) fn parts(&self) -> Vec<(usize, Part)> {
        self.collection.parts(self.range.clone())
    }
}
