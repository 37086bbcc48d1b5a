//! Measures the explainer on variants: which short paths finish, and how long hints and new puzzles take.

use serde_json::{Value, json};
use sudoku_solver::{Kind, Level, Puzzle, Technique, generate_kind, hint};

use crate::checker::Checker;
use crate::{Host, hints, percentile};

/// The sets are in the order of their time, so that the slowest does not hold back the others.
const SETS: [&str; 17] = [
    "janko-killer",
    "janko-killer-small",
    "janko-killer-ruud",
    "janko-jigsaw",
    "janko-jigsaw-small",
    "janko-diagonal",
    "janko-size-4-to-12",
    "gen-size-4",
    "gen-size-6",
    "gen-size-8",
    "gen-diagonal",
    "gen-windoku",
    "gen-jigsaw",
    "gen-jigsaw-other",
    "gen-killer",
    "gen-killer-other",
    "gen-killer-large",
];
const LEVELS: [Level; 5] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme];

/// Returns the records of a set that have one solution, each with its line number.
fn proper_records(host: &Host, set: &str) -> Vec<(usize, Value)> {
    let text = (host.read)(&format!("../variants/{set}.jsonl")).expect("the corpus has the set");
    let records = text.lines().map(|line| serde_json::from_str::<Value>(line).expect("a record"));
    (1..).zip(records).filter(|(_, record)| record["solutions"] == 1).collect()
}

fn puzzle(record: &Value) -> Puzzle {
    serde_json::from_value(record.clone()).expect("a puzzle")
}

fn is_net(technique: Technique) -> bool {
    ["forcing", "nishio", "net"].iter().any(|word| technique.keyword().contains(word))
}

/// Prints how many short paths finish, and checks every step. The techniques were tuned on odd lines.
pub fn paths(host: &Host) {
    host.header(&["Set", "Puzzles", "Finished", "Even lines with no net", "Slowest, ms"]);
    for set in SETS {
        let records = proper_records(host, set);
        let (mut finished, mut even, mut plain, mut slowest) = (0, 0, 0, 0.0_f64);
        for (line, record) in &records {
            let (explanation, time) = host.time(|| puzzle(record).explain_short());
            let solution = [record["solution"].as_str().expect("a solution").to_owned()];
            let mut checker = Checker::of_record(record);
            for step in &explanation.steps {
                assert_eq!(checker.take(&json!(step), &solution), Ok(()), "{record}");
            }
            finished += usize::from(explanation.finished);
            slowest = slowest.max(time);
            if line % 2 == 0 {
                let has_net = explanation.steps.iter().any(|step| is_net(step.technique));
                even += 1;
                plain += usize::from(explanation.finished && !has_net);
            }
        }
        host.row(&[
            set.into(),
            records.len().to_string(),
            finished.to_string(),
            format!("{plain} of {even}"),
            format!("{slowest:.0}"),
        ]);
    }
}

pub fn times(host: &Host) {
    host.header(&["Work", "Runs", "Median, ms", "95th percentile, ms", "99th percentile, ms"]);
    let report = |name: String, mut times: Vec<f64>| {
        let [median, high, higher] =
            [50, 95, 99].map(|percent| format!("{:.1}", percentile(&mut times, percent)));
        host.row(&[name, times.len().to_string(), median, high, higher]);
    };
    for set in ["janko-killer", "janko-jigsaw", "gen-killer", "gen-jigsaw"] {
        let mut times = Vec::new();
        for (_, record) in proper_records(host, set).iter().filter(|(line, _)| line % 8 == 0) {
            hints::follow(puzzle(record).into(), |game| {
                let (hint, time) = host.time(|| hint(game));
                times.push(time);
                hint
            });
        }
        report(format!("Each hint of a game, {set}"), times);
    }
    for kind in [Kind::Killer, Kind::Jigsaw, Kind::Diagonal, Kind::Windoku] {
        for level in LEVELS {
            let make = |seed| generate_kind(kind, 9, level, seed).expect("a puzzle");
            let times = (0..40).map(|seed| host.time(|| make(seed)).1).collect();
            report(format!("A new {kind}, {level:?}"), times);
        }
    }
}
