//! Measures the explainer: whether it is sound, how well its ratings agree with the corpus, and how
//! long it takes.

use sudoku_solver::{Game, Grid, Level, Request, Response, Service, SolverKind, service};

use crate::checker::Checker;
use crate::{Host, hints, percentile, sets};

const LEVELS: [Level; 5] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme];

fn explain(puzzle: Grid) -> Response {
    service().handle(Request::Explain { puzzle })
}

fn tenths(rating: f64) -> i32 {
    (rating * 10.0).round() as i32
}

/// Returns the corpus's puzzles with their ratings in tenths. Without the corpus, it generates and
/// rates puzzles itself.
fn rated(host: &Host) -> Vec<(Grid, i32)> {
    let Some(text) = (host.read)("rated.txt") else {
        let rate = |puzzle| {
            (
                puzzle,
                tenths(sets::json(&explain(puzzle))["summary"]["rating"].as_f64().expect("proper")),
            )
        };
        return LEVELS
            .iter()
            .flat_map(|&level| (0..50).map(move |seed| rate(generate(level, seed))))
            .collect();
    };
    text.lines()
        .map(|line| (sets::grid(&line[..81]), tenths(line[82..].parse().expect("a rating"))))
        .collect()
}

fn generate(level: Level, seed: u64) -> Grid {
    match service().handle(Request::Generate { level, seed }) {
        Response::Generated { puzzle } => puzzle,
        other => panic!("{other:?}"),
    }
}

fn band_name((low, high): (i32, i32)) -> String {
    format!("{:.1} to {:.1}", f64::from(low) / 10.0, f64::from(high) / 10.0)
}

/// Prints how well the ratings agree with the corpus's, and checks every step of every puzzle on
/// the way.
pub fn agreement(host: &Host) {
    if (host.read)("rated.txt").is_none() {
        return (host.print)("skipped: no rated.txt; set SUDOKU_CORPUS");
    }
    let check = |(puzzle, expected): (Grid, i32)| {
        let explanation = sets::json(&explain(puzzle));
        let found = tenths(explanation["summary"]["rating"].as_f64().expect("a rating"));
        (expected, found - expected, is_verified(puzzle, &explanation))
    };
    let results: Vec<(i32, i32, bool)> = rated(host).into_iter().map(check).collect();
    host.header(&[
        "Rated",
        "Puzzles",
        "Finished and verified",
        "Equal",
        "Within 0.3",
        "Mean difference",
    ]);
    for band in [(10, 44), (45, 64), (65, 75), (76, 93), (10, 93), (94, 119)] {
        let results: Vec<_> =
            results.iter().filter(|(rating, ..)| (band.0..=band.1).contains(rating)).collect();
        let total = results.len() as f64;
        let share = |within| {
            format!(
                "{:.1}%",
                100.0
                    * results.iter().filter(|(_, difference, _)| difference.abs() <= within).count()
                        as f64
                    / total
            )
        };
        let mean = f64::from(results.iter().map(|(_, difference, _)| difference).sum::<i32>())
            / 10.0
            / total;
        let finished = results.iter().filter(|(.., is_finished)| *is_finished).count();
        host.row(&[
            band_name(band),
            total.to_string(),
            finished.to_string(),
            share(0),
            share(3),
            format!("{mean:+.2}"),
        ]);
    }
}

/// Prints how short and plain the short paths are, and checks every step. The search was tuned on
/// the odd lines of the file, so only the even lines are a fair test.
pub fn short_paths(host: &Host) {
    host.header(&[
        "Rated",
        "Lines",
        "Puzzles",
        "No forcing chain or net",
        "Median steps beyond singles",
    ]);
    let puzzles = rated(host);
    for (band, (lines, skipped)) in [(75, 84), (85, 89)]
        .into_iter()
        .flat_map(|band| [("odd", 0), ("even", 1)].map(|half| (band, half)))
    {
        let half = puzzles
            .iter()
            .skip(skipped)
            .step_by(2)
            .filter(|(_, rating)| (band.0..=band.1).contains(rating));
        let paths: Vec<Vec<String>> = half.map(|&(puzzle, _)| beyond_singles(puzzle)).collect();
        if paths.is_empty() {
            continue;
        }
        let is_net =
            |name: &String| ["forcing", "nishio", "net"].iter().any(|word| name.contains(word));
        let plain = paths.iter().filter(|names| !names.iter().any(is_net)).count();
        let mut lengths: Vec<f64> = paths.iter().map(|names| names.len() as f64).collect();
        host.row(&[
            band_name(band),
            lines.into(),
            paths.len().to_string(),
            format!("{:.1}%", 100.0 * plain as f64 / paths.len() as f64),
            percentile(&mut lengths, 50).to_string(),
        ]);
    }
}

fn beyond_singles(puzzle: Grid) -> Vec<String> {
    let explanation = sets::json(&service().handle(Request::ExplainShort { puzzle }));
    assert!(is_verified(puzzle, &explanation), "{puzzle}");
    let steps = explanation["steps"].as_array().expect("steps").iter();
    let names = steps.map(|step| step["technique"].as_str().expect("a name").to_owned());
    names.filter(|name| !name.ends_with("single") && name != "last-cell").collect()
}

/// Whether the steps end in the solution. It panics at one that the checker refuses.
fn is_verified(puzzle: Grid, explanation: &serde_json::Value) -> bool {
    let solved = sudoku_solver::solve_with(&puzzle, SolverKind::History);
    let solution = [solved.solution.expect("proper").to_string()];
    let mut checker = Checker::new(&puzzle.to_string());
    for step in explanation["steps"].as_array().expect("steps") {
        checker.take(step, &solution).unwrap_or_else(|complaint| panic!("{puzzle}: {complaint}"));
    }
    checker.grid == solution[0].as_bytes()
}

pub fn times(host: &Host) {
    let puzzles = rated(host);
    let within = |(low, high)| {
        puzzles
            .iter()
            .filter(move |(_, rating)| (low..=high).contains(rating))
            .map(|&(puzzle, _)| puzzle)
    };
    let untuned = |(low, high), every| {
        let even_lines = puzzles.iter().skip(1).step_by(every);
        even_lines
            .filter(move |(_, rating)| (low..=high).contains(rating))
            .map(|&(puzzle, _)| puzzle)
    };
    host.header(&["Work", "Runs", "Median, ms", "99th percentile, ms", "Slowest, ms"]);
    let report = |name: String, mut times: Vec<f64>| {
        if !times.is_empty() {
            let [median, high, slowest] =
                [50, 99, 100].map(|percent| format!("{:.1}", percentile(&mut times, percent)));
            host.row(&[name, times.len().to_string(), median, high, slowest]);
        }
    };
    for band in [(10, 39), (40, 69), (70, 89), (90, 93), (94, 119)] {
        let times = within(band).map(|puzzle| host.time(|| explain(puzzle)).1);
        report(format!("Rated path, {}", band_name(band)), times.collect());
    }
    for (band, every) in [((10, 69), 2), ((70, 89), 2), ((90, 93), 2), ((94, 119), 20)] {
        let times = untuned(band, every)
            .map(|puzzle| host.time(|| sudoku_solver::explain_short(&puzzle)).1);
        report(format!("Short path, {}", band_name(band)), times.collect());
    }
    for band in [(10, 74), (75, 84), (85, 89)] {
        let mut times = Vec::new();
        for puzzle in untuned(band, 4) {
            hints::follow(Game::new(puzzle), |game| {
                let (hint, time) = host.time(|| sudoku_solver::hint(game));
                times.push(time);
                hint
            });
        }
        report(format!("Each hint of a game, {}", band_name(band)), times);
    }
    for level in LEVELS {
        report(
            format!("New puzzle, {level:?}"),
            (0..200).map(|seed| host.time(|| generate(level, seed)).1).collect(),
        );
    }
    #[cfg(target_arch = "wasm32")]
    (host.print)(&format!(
        "\nPeak memory of all this: {} MB",
        core::arch::wasm32::memory_size(0) / 16
    ));
}
