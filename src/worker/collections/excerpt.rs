//! Names a range of the puzzles in a *collection* (those read from files or a paste), so that the
//! page can ask about them without holding them.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::packing::{Collection, Part};
use crate::engine::Puzzle;

/// A range of a collection. The page makes it, and a worker unpacks it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Excerpt {
    collection: Collection,
    range: Range<usize>,
}

pub struct Numbered {
    /// The puzzle's number in the collection's list, from 1.
    pub number: usize,
    pub puzzle: Puzzle,
    /// The puzzle's title, which may be empty.
    pub title: String,
}

#[cfg(feature = "page")]
impl Collection {
    /// Names a range of this collection. The range counts from 0, and is cut to [`len`](Self::len).
    pub fn excerpt(&self, range: Range<usize>) -> Excerpt {
        Excerpt { collection: self.clone(), range }
    }
}

impl Excerpt {
    /// Unpacks the puzzles, which only a worker can do. A part that could not be read is left out,
    /// and its number is skipped.
    pub fn puzzles(&self) -> Vec<Numbered> {
        let numbered = |(number, part): (usize, Part)| {
            part.ok().map(|titled| Numbered {
                number,
                puzzle: titled.marked.puzzle,
                title: titled.title,
            })
        };
        self.parts().into_iter().filter_map(numbered).collect()
    }

    pub(super) fn parts(&self) -> Vec<(usize, Part)> {
        self.collection.parts(self.range.clone())
    }
}
