//! Batches at every width that this processor has.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Batch, FastSolver, simd};
use crate::engine::solvers::{HistorySolver, Solver};
use crate::engine::{Cell, Digit, Grid};

/// From the full grid to one that takes the search past its patience.
const STARTS: [&str; 5] = [
    "716245839349867512825391647257183964691452783438976251573624198182539476964718325",
    ".162...3.34......2....91.....7.8.96.6.......3.38.7.2.....62....1......76.6...832.",
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
    ".................................................................................",
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
];

/// A few changed cells give duplicates, further solutions, and grids with none.
fn puzzle() -> impl Strategy<Value = Grid> {
    (0..STARTS.len(), vec((0..9usize, 0..9usize, 0..18u8), 0..4)).prop_map(|(start, changes)| {
        let start: Grid = STARTS[start].parse().unwrap();
        changes.into_iter().fold(start, |grid, (row, column, digit)| {
            grid.with(Cell::new(row, column), Digit::new(digit))
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(14),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_batch_answers_as_each_puzzle_would_alone(puzzles in vec(puzzle(), 0..30), limit in 1..20u64) {
        let mut lone_firsts = vec![Grid::EMPTY; puzzles.len()];
        let mut lone_searches = Vec::new();
        for (puzzle, first) in puzzles.iter().zip(lone_firsts.chunks_mut(1)) {
            let (search, mut proved) = (FastSolver.search(puzzle, limit, first), [Grid::EMPTY]);
            prop_assert_eq!(search.solutions, HistorySolver.search(puzzle, limit, &mut proved).solutions);
            prop_assert!(search.solutions >= limit.min(2) || first == proved);
            lone_searches.push(search);
        }
        for slots in [1, 4, 8] {
            let mut firsts = vec![Grid::EMPTY; puzzles.len()];
            let batch = Batch { puzzles: &puzzles, limit, firsts: &mut firsts };
            prop_assert_eq!(&simd::dispatch_up_to(slots, batch), &lone_searches, "{} slots", slots);
            prop_assert_eq!(&firsts, &lone_firsts, "{} slots", slots);
        }
    }
}
