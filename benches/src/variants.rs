//! Times the solver for variants, from a record's text to its verdict, and checks every answer.

use serde_json::Value;
use sudoku_solver::{Puzzle, Solved, Verdict};

use crate::Host;

const SETS: [&str; 5] =
    ["janko-killer", "gen-jigsaw", "gen-killer-large", "killer-tarek", "killer-extreme"];
/// A set is solved again until this time has passed, and its fastest round counts.
const MILLISECONDS_FOR_A_SET: f64 = 3000.0;

fn solve(record: &str) -> Solved {
    serde_json::from_str::<Puzzle>(record).expect("a record").solve()
}

pub fn table(host: &Host) {
    host.header(&["Set", "Puzzles", "Total, ms", "Guesses", "Most guesses"]);
    for name in SETS {
        let text =
            (host.read)(&format!("../variants/{name}.jsonl")).expect("the corpus has the set");
        let round = || host.time(|| text.lines().map(solve).collect::<Vec<_>>());
        let (answers, mut least) = round();
        let mut spent = least;
        while spent < MILLISECONDS_FOR_A_SET {
            let time = round().1;
            (least, spent) = (least.min(time), spent + time);
        }
        for (line, solved) in text.lines().zip(&answers) {
            let record: Value = serde_json::from_str(line).expect("a record");
            assert_eq!(solved.verdict, Verdict::Unique, "{line}");
            assert_eq!(serde_json::json!(solved.solution), record["solution"], "{line}");
        }
        let guesses = answers.iter().map(|solved| solved.effort.guesses);
        host.row(&[
            name.into(),
            answers.len().to_string(),
            format!("{least:.1}"),
            guesses.clone().sum::<u64>().to_string(),
            guesses.max().unwrap_or(0).to_string(),
        ]);
    }
}
