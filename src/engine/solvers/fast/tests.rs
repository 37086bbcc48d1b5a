//! Checks that a batch gives each puzzle the same answer as a lone search, at each vector width.

use proptest::collection::vec;
use proptest::prelude::*;

use super::simd::{self, Kernel, Vector};
use super::{Batch, FastSolver};
use crate::engine::solvers::{HistorySolver, Solver};
use crate::engine::testing::seeded;
use crate::engine::{Cell, Digit, Grid, Rules};

/// The grids that test puzzles are made from. They range from a full grid to a sparse one on which
/// the search runs out of patience.
const STARTS: [&str; 5] = [
    "716245839349867512825391647257183964691452783438976251573624198182539476964718325",
    ".162...3.34......2....91.....7.8.96.6.......3.38.7.2.....62....1......76.6...832.",
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
    ".................................................................................",
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
];

/// Changes a few cells of a starting grid, which gives puzzles with duplicates, with several
/// solutions and with none.
fn puzzle() -> impl Strategy<Value = Grid> {
    (0..STARTS.len(), vec((0..9usize, 0..9usize, 0..18u8), 0..4)).prop_map(|(start, changes)| {
        let start: Grid = STARTS[start].parse().unwrap();
        changes.into_iter().fold(start, |grid, (row, column, digit)| {
            grid.with(Cell::new(row, column), Digit::new(digit))
        })
    })
}

/// Reports how many slots the vector has that the processor runs it with.
struct CountSlots;

impl Kernel for CountSlots {
    type Output = usize;

    fn run<V: Vector>(self) -> usize {
        V::SLOTS
    }
}

fn assert_batches_answer_as_lone_searches(slots: usize) {
    let widest = simd::dispatch_up_to(slots, CountSlots);
    assert_eq!(widest, slots, "this processor has no vector of {slots} slots");
    proptest!(seeded(100), |(puzzles in vec(puzzle(), 0..30), limit in 1..20u64)| {
        let mut lone_firsts = vec![Grid::EMPTY; puzzles.len()];
        let mut lone_searches = Vec::new();
        for (puzzle, first) in puzzles.iter().zip(lone_firsts.chunks_mut(1)) {
            let (search, mut proved) = (FastSolver.search(puzzle, limit, first), [Grid::EMPTY]);
            prop_assert_eq!(search.solutions, HistorySolver(Rules::classic()).search(puzzle, limit, &mut proved).solutions);
            prop_assert!(search.solutions >= limit.min(2) || first == proved);
            lone_searches.push(search);
        }
        let mut firsts = vec![Grid::EMPTY; puzzles.len()];
        let batch = Batch { puzzles: &puzzles, limit, firsts: &mut firsts };
        prop_assert_eq!(simd::dispatch_up_to(slots, batch), lone_searches);
        prop_assert_eq!(firsts, lone_firsts);
    });
}

#[test]
fn a_batch_answers_as_each_puzzle_would_alone() {
    assert_batches_answer_as_lone_searches(1);
}

#[test]
#[ignore = "needs AVX2"]
fn a_batch_of_four_slots_answers_the_same_with_avx2() {
    assert_batches_answer_as_lone_searches(4);
}

#[test]
#[ignore = "needs AVX-512"]
fn a_batch_of_eight_slots_answers_the_same_with_avx512() {
    assert_batches_answer_as_lone_searches(8);
}
