//! Solves a whole collection, and writes the results as a CSV file.

use js_sys::{Array, Uint8Array};
use serde::{Deserialize, Serialize};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Blob, BlobPropertyBag};

use super::packing::{Collection, Titled};
use crate::service::{self, Patience, Verdict};
use crate::words::{self, table, verdict};
use crate::worker::attachment::Attachment;
use crate::worker::questions::{Question, Report};

/// At most this many rows are in the worker's memory at a time.
const BATCH: usize = 2000;
/// Without this mark, Excel takes UTF-8 for the system's own code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// Asks for every puzzle in a collection to be solved.
#[derive(Serialize, Deserialize)]
pub struct SolveAll(pub Collection);

#[derive(Serialize, Deserialize)]
pub struct SolvedAll {
    /// How many puzzles have each verdict, in words.
    pub tally: String,
    pub table: Attachment<Blob>,
}

impl Question for SolveAll {
    type Answer = SolvedAll;

    fn answer(self, report: Report) -> SolvedAll {
        let Self(collection) = self;
        let pieces = Array::of2(&BYTE_ORDER_MARK.into(), &table::HEADER.into());
        let mut verdicts = Vec::new();
        for first in (0..collection.len()).step_by(BATCH) {
            report(first, collection.len());
            let mut rows = Vec::new();
            for (number, part) in collection.parts(first..first + BATCH) {
                match part {
                    Ok(Titled { marked, mut title }) => {
                        // One variant can take as long as a whole batch of classic puzzles.
                        let report = |_, _| report(number - 1, collection.len());
                        if !marked.puzzle.rules().is_classic() {
                            report(0, 0);
                            title = table::with_link(&title, &marked.puzzle);
                        }
                        let solved =
                            service::solve_reporting(&marked.puzzle, Patience::Full, &report);
                        verdicts.push(solved.verdict);
                        table::write_solved(number as u64, &solved, &title, &mut rows)
                    }
                    Err(problem) => table::write_unreadable(number as u64, &problem, &mut rows),
                }
            }
            pieces.push(&csv(&Array::of1(&Uint8Array::from(&rows[..]))));
        }
        SolvedAll { tally: tally(&verdicts), table: Attachment(csv(&pieces)) }
    }
}

fn csv(pieces: &Array) -> Blob {
    let options = BlobPropertyBag::new();
    options.set_type("text/csv;charset=utf-8");
    Blob::new_with_blob_sequence_and_options(pieces, &options).unwrap_throw()
}

fn tally(verdicts: &[Verdict]) -> String {
    let kinds =
        [Verdict::Unique, Verdict::Multiple, Verdict::None, Verdict::Conflict, Verdict::GaveUp];
    let amounts = kinds.into_iter().filter_map(|kind| {
        let amount = verdicts.iter().filter(|&&verdict| verdict == kind).count();
        (amount > 0)
            .then(|| format!("{} with {}", words::number(amount as u64), verdict::name(kind)))
    });
    words::list(amounts, "and") + "."
}
