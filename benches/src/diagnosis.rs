//! Measures how often a diagnosis finds the printed puzzle, and how long it takes.

use fastrand::Rng;
use serde_json::Value;
use sudoku_solver::{Grid, Request, Response, Service, service};

use crate::{Host, percentile, rules, sets};

struct Slip {
    typed: String,
    printed: String,
    /// The kind of slip and the typed grid's verdict.
    kind: String,
}

fn diagnose(puzzle: Grid) -> Response {
    service().handle(Request::Diagnose { puzzle })
}

pub fn table(host: &Host) {
    let read = |line: &str| {
        let words: Vec<&str> = line.split(' ').collect();
        Slip { typed: words[0].into(), printed: words[1].into(), kind: words[2..].join(", ") }
    };
    let corpus: Vec<Slip> =
        (host.read)("slips.txt").unwrap_or_default().lines().map(read).collect();
    let unpartnered = unpartnered(&(host.read)("rated.txt").unwrap_or_default(), &corpus);
    let sets = [("slips.txt", corpus), ("no symmetry", generated()), ("rated.txt", unpartnered)];

    host.header(&[
        "Set",
        "Slip, verdict",
        "Grids",
        "Among the fixes",
        "In the first three",
        "First",
        "Gap named",
    ]);
    for (name, slips) in &sets {
        for kind in [
            "none",
            "digit, none",
            "shift, none",
            "digit, multiple",
            "shift, multiple",
            "missing, multiple",
            "centre missing, multiple",
            "axis missing, multiple",
        ] {
            let results: Vec<[bool; 4]> =
                slips.iter().filter(|slip| slip.kind.ends_with(kind)).map(score).collect();
            let share = |at: usize| {
                let hits = results.iter().filter(|result| result[at]).count();
                format!("{:.1}%", 100.0 * hits as f64 / results.len() as f64)
            };
            if !results.is_empty() {
                let gap = if kind.contains("missing") { share(3) } else { String::new() };
                host.row(&[
                    name.to_string(),
                    kind.into(),
                    results.len().to_string(),
                    share(0),
                    share(1),
                    share(2),
                    gap,
                ]);
            }
        }
    }

    (host.print)("");
    host.header(&["Set", "Grids", "Median, ms", "99th percentile, ms", "Slowest, ms", "Cut short"]);
    let random = &mut Rng::with_seed(4);
    let awkward = (host.read)("counts.txt").map(|text| sets::grids(&text)).unwrap_or_default();
    let scattered = (0..1000).map(|_| sets::grid(&rules::scattered(random.usize(..45), random)));
    let typed = sets
        .map(|(name, slips)| (name, slips.iter().map(|slip| sets::grid(&slip.typed)).collect()));
    for (name, grids) in
        typed.into_iter().chain([("counts.txt", awkward), ("random", scattered.collect())])
    {
        let grids: Vec<Grid> = grids;
        let (answers, mut times): (Vec<_>, Vec<f64>) =
            grids.iter().map(|&grid| host.time(|| diagnose(grid))).unzip();
        if !grids.is_empty() {
            let cut_short =
                answers.iter().filter(|answer| sets::json(answer)["cut_short"] == true).count();
            let [median, high, worst] =
                [50, 99, 100].map(|percent| format!("{:.1}", percentile(&mut times, percent)));
            host.row(&[
                name.into(),
                grids.len().to_string(),
                median,
                high,
                worst,
                cut_short.to_string(),
            ]);
        }
    }
}

/// Returns whether the printed grid is among the fixes, among the first three, and first; and
/// whether the slip's cell is named as a gap.
fn score(slip: &Slip) -> [bool; 4] {
    let diagnosis = sets::json(&diagnose(sets::grid(&slip.typed)));
    let list = |list: &Value| list.as_array().cloned().unwrap_or_default();
    let rank = list(&diagnosis["fixes"]).iter().position(|fix| fix["grid"] == slip.printed);
    let at =
        slip.typed.bytes().zip(slip.printed.bytes()).position(|(a, b)| a != b).expect("a slip");
    let is_named = list(&diagnosis["ambiguity"]["gaps"])
        .iter()
        .any(|gap| gap["row"] == at / 9 + 1 && gap["column"] == at % 9 + 1);
    [rank.is_some(), rank.is_some_and(|rank| rank < 3), rank == Some(0), is_named]
}

/// Leaves one clue out of the centre or the mirror's axis of each puzzle that has one there. The
/// ranking was tuned on the odd lines and on `tuned_on`, so this takes only other puzzles.
fn unpartnered(rated: &str, tuned_on: &[Slip]) -> Vec<Slip> {
    let random = &mut Rng::with_seed(5);
    let slip = |puzzle: Grid| {
        let printed = puzzle.to_string();
        if tuned_on.iter().any(|slip| slip.printed == printed) {
            return None;
        }
        let (place, cells) =
            rules::unpartnered_clues(&printed).filter(|(_, cells)| !cells.is_empty())?;
        // A random `usize` would differ between the browser and the command line.
        let cell = cells[usize::from(random.u8(..cells.len() as u8))];
        let typed = rules::with(&printed, cell, b'.');
        let verdict = if sets::count(sets::grid(&typed), 2) == 1 { "unique" } else { "multiple" };
        Some(Slip { typed, printed, kind: format!("{place} missing, {verdict}") })
    };
    sets::grids(rated).into_iter().skip(1).step_by(2).filter_map(slip).collect()
}

/// Makes 900 puzzles of 22 to 30 clues, each with one slip that duplicates nothing.
fn generated() -> Vec<Slip> {
    let random = &mut Rng::with_seed(3);
    let make = |kind: &str, random: &mut Rng| {
        let printed = sets::proper(random.usize(22..=30), random);
        loop {
            let (cell, other_digit) = (random.usize(..81), random.u8(b'1'..=b'9'));
            let (digit, blanked) = (printed.as_bytes()[cell], rules::with(&printed, cell, b'.'));
            let beside = if random.bool() { cell + 1 } else { cell.wrapping_sub(1) };
            let (at, new) = if kind == "digit" { (cell, other_digit) } else { (beside, digit) };
            let fits = at / 9 == cell / 9
                && blanked.as_bytes()[at] == b'.'
                && rules::fits(blanked.as_bytes(), at, new);
            if digit == b'.' || !fits || (at, new) == (cell, digit) {
                continue;
            }
            let typed = if kind == "missing" { blanked } else { rules::with(&blanked, at, new) };
            let verdict =
                ["none", "unique", "multiple"][sets::count(sets::grid(&typed), 2) as usize];
            return Slip { typed, printed, kind: format!("{kind}, {verdict}") };
        }
    };
    (0..900).map(|index| make(["digit", "shift", "missing"][index % 3], random)).collect()
}
