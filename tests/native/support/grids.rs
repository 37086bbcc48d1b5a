//! Grids for property tests, and the seeded runner that tries them.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::{HARD_SOLUTION, rules};

/// Tries the same cases on every run, and shrinks one that fails.
pub fn for_all<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let run = TestRunner::new(config).run(&strategy, |value| {
        test(value);
        Ok(())
    });
    run.unwrap();
}

/// Gives the same puzzle with its digits renamed and its rows and columns reordered.
pub fn shuffled(grid: &'static str) -> impl Strategy<Value = String> {
    any::<u64>().prop_map(|seed| rules::shuffled(grid, &mut fastrand::Rng::with_seed(seed)))
}

/// Gives some cells of a solution, which make a puzzle with at least one solution.
pub fn solvable(clues: std::ops::Range<usize>) -> impl Strategy<Value = String> {
    let kept = proptest::sample::subsequence(Vec::from_iter(0..81), clues);
    (shuffled(HARD_SOLUTION), kept).prop_map(|(solution, kept)| {
        let cell = |(cell, digit)| if kept.contains(&cell) { digit } else { '.' };
        solution.char_indices().map(cell).collect()
    })
}

/// Gives random clues with no duplicate.
pub fn scattered(clues: std::ops::Range<usize>) -> impl Strategy<Value = String> {
    (clues, any::<u64>())
        .prop_map(|(clues, seed)| rules::scattered(clues, &mut fastrand::Rng::with_seed(seed)))
}

/// Gives a grid with a random digit written into one random cell.
pub fn mistyped(grid: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    (grid, 0..81_usize, b'1'..=b'9').prop_map(|(grid, cell, digit)| rules::with(&grid, cell, digit))
}
