//! Packs a *collection* (the puzzles read from files or a paste) into a blob that only the workers
//! read.
//!
//! ```text
//! | where each record starts, and the last one ends: u32 | record | record | ...
//! ```
//!
//! The browser keeps a blob outside any worker, and passes it on without a copy. So any worker can
//! answer about a collection, and ending a worker to cancel its work does not lose the collection.

use std::ops::Range;

use js_sys::{Array, Uint8Array};
use serde::{Deserialize, Serialize};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Blob, FileReaderSync};

use crate::engine::{Grid, Marks, Puzzle};
use crate::worker::attachment::Attachment;

/// Puzzles, and the parts between them that could not be read.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Collection {
    packed: Attachment<Blob>,
    len: usize,
}

/// A puzzle, or why one could not be read.
pub type Part = Result<Titled, String>;

pub struct Titled {
    pub marked: MarkedPuzzle,
    /// The puzzle's title, which may be empty.
    pub title: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct MarkedPuzzle {
    pub puzzle: Puzzle,
    pub marks: Marks,
}

/// One part of a collection, as it is stored. A classic puzzle without marks or a title takes 45 bytes.
#[derive(Serialize, Deserialize)]
enum Record<'a> {
    Classic { clue_pairs: &'a [u8], marks: Option<Box<Marks>>, title: &'a str },
    Problem(&'a str),
    Variant { puzzle: Puzzle, marks: Option<Box<Marks>>, title: &'a str },
}

/// Records are moved out of WebAssembly's memory whenever this many bytes of them have gathered.
const PIECE: usize = 1 << 18;

/// Builds a collection, one part at a time.
#[derive(Default)]
pub struct Packer {
    starts: Vec<u32>,
    end: u32,
    pieces: Array,
    /// The bytes of the records that have not been moved to `pieces` yet.
    records: Vec<u8>,
}

impl Packer {
    pub fn len(&self) -> usize {
        self.starts.len()
    }

    pub fn add_puzzle(&mut self, puzzle: Puzzle, marks: &Marks, title: &str) {
        let marks = (*marks != Marks::NONE).then(|| Box::new(marks.clone()));
        if puzzle.rules().is_classic() {
            self.add(&Record::Classic { clue_pairs: &to_pairs(puzzle.clues()), marks, title });
        } else {
            self.add(&Record::Variant { puzzle, marks, title });
        }
    }

    pub fn add_problem(&mut self, problem: &str) {
        self.add(&Record::Problem(problem));
    }

    fn add(&mut self, record: &Record) {
        let bytes = postcard::to_allocvec(record).unwrap_throw();
        self.starts.push(self.end);
        self.end += bytes.len() as u32;
        self.records.extend(bytes);
        if self.records.len() >= PIECE {
            self.end_piece();
        }
    }

    fn end_piece(&mut self) {
        self.pieces.push(&Uint8Array::from(&self.records[..]));
        self.records.clear();
    }

    pub fn finish(mut self) -> Collection {
        let len = self.len();
        self.end_piece();
        self.starts.push(self.end);
        self.pieces.unshift(&Uint8Array::from(bytemuck::cast_slice(&self.starts)));
        let packed = Blob::new_with_u8_array_sequence(&self.pieces).unwrap_throw();
        Collection { packed: Attachment(packed), len }
    }
}

impl Collection {
    /// Puts a collection together again from its [`blob`](Self::blob) and its length.
    pub fn from_blob(blob: Blob, len: usize) -> Self {
        Self { packed: Attachment(blob), len }
    }

    pub fn blob(&self) -> &Blob {
        &self.packed.0
    }

    /// Returns the number of parts, including the unreadable ones.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Unpacks a range of parts, each with its number from 1. The range is cut to the collection's
    /// length. Only a worker can do this.
    pub(super) fn parts(&self, range: Range<usize>) -> Vec<(usize, Part)> {
        let end = range.end.min(self.len);
        let first = range.start.min(end);
        let mut bytes = &self.bytes(self.start_of(first)..self.start_of(end))[..];
        let unpack = |index| {
            let record;
            (record, bytes) = postcard::take_from_bytes(bytes).unwrap_throw();
            (index + 1, Record::into_part(record))
        };
        (first..end).map(unpack).collect()
    }

    fn start_of(&self, index: usize) -> usize {
        const WIDTH: usize = size_of::<u32>();
        let start: u32 =
            bytemuck::pod_read_unaligned(&self.bytes(index * WIDTH..(index + 1) * WIDTH));
        (self.len + 1) * WIDTH + start as usize
    }

    fn bytes(&self, range: Range<usize>) -> Vec<u8> {
        let slice = self.packed.0.slice_with_f64_and_f64(range.start as f64, range.end as f64);
        let buffer = slice.and_then(|slice| FileReaderSync::new()?.read_as_array_buffer(&slice));
        Uint8Array::new(&buffer.unwrap_throw()).to_vec()
    }
}

impl Record<'_> {
    fn into_part(self) -> Part {
        let (puzzle, marks, title) = match self {
            Self::Classic { clue_pairs, marks, title } => {
                (Puzzle::classic(from_pairs(clue_pairs)), marks, title)
            }
            Self::Variant { puzzle, marks, title } => (puzzle, marks, title),
            Self::Problem(problem) => return Err(problem.into()),
        };
        let marks = marks.map_or(Marks::NONE, |marks| *marks);
        Ok(Titled { marked: MarkedPuzzle { puzzle, marks }, title: title.into() })
    }
}

/// Packs the clues, with two cells in each byte.
fn to_pairs(clues: &Grid) -> [u8; 41] {
    let value = |index: usize| clues.values().get(index).copied().unwrap_or(0);
    std::array::from_fn(|pair| value(pair * 2) | value(pair * 2 + 1) << 4)
}

fn from_pairs(pairs: &[u8]) -> Grid {
    Grid::from_values(std::array::from_fn(|index| pairs[index / 2] >> (index % 2 * 4) & 0xF))
}
