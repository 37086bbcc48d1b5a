//! Lists every type of *question* (a job that the page sends to a Web Worker), so that a worker can
//! decode one by its name and answer it.

use super::collections::listing::{Labels, Pick};
use super::collections::reading::{Read, ReadLink};
use super::collections::table::SolveAll;
use super::helping::{Check, GoBack, Hint, Singles, Steps};
use super::learning::{Course, Define, Example, Judge, NewExercise};
use super::questions::{Count, Diagnose, Generate, Grade, Named, Question, Record, Report, Solve};
use super::sharing::Share;
use super::wire::{self, Encoded, Garbled};
use super::worksheets::MakeWorksheets;

/// Gives each listed type its name, and defines `answer` with a branch for each.
macro_rules! questions {
    ($($Question:ident),*) => {
        $(impl Named for $Question {
            const NAME: &str = stringify!($Question);
        })*

        /// Decodes a question, answers it, and encodes the answer.
        #[cfg_attr(not(feature = "worker"), expect(dead_code))]
        pub fn answer(encoded: &Encoded, report: Report) -> Result<Encoded, Garbled> {
            match &wire::decode::<String>(encoded)?[..] {
                $($Question::NAME => {
                    let (_name, question): (String, $Question) = wire::decode(encoded)?;
                    wire::encode(&question.answer(report))
                })*
                _ => Err(Garbled),
            }
        }
    };
}

questions!(
    Count,
    Solve,
    Record,
    Generate,
    Grade,
    Diagnose,
    Steps,
    Hint,
    Check,
    GoBack,
    Singles,
    Course,
    Define,
    Example,
    NewExercise,
    Judge,
    Read,
    ReadLink,
    Labels,
    Pick,
    SolveAll,
    Share,
    MakeWorksheets
);
