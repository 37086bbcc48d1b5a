//! Tests that new puzzles of every kind and size are as a publisher would print them.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use sudoku_solver::{
    Kind, Level, Puzzle, Request, Response, SolverKind, Verdict, check_kind, generate,
    generate_kind,
};

use crate::support::*;

const KINDS: [Kind; 5] = [Kind::Classic, Kind::Killer, Kind::Jigsaw, Kind::Diagonal, Kind::Windoku];
const LEVELS: [Level; 5] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme];

fn offered() -> impl Iterator<Item = (Kind, usize, Level)> {
    let pairs = KINDS.into_iter().flat_map(|kind| [4, 6, 9].map(|size| (kind, size)));
    let all = pairs.flat_map(|(kind, size)| LEVELS.map(|level| (kind, size, level)));
    all.filter(|&(kind, size, level)| check_kind(kind, size, level).is_ok())
}

fn numbers(list: &Value) -> impl Iterator<Item = usize> {
    items(list).map(|number| number.as_u64().unwrap() as usize)
}

fn are_neighbours(one: usize, other: usize, size: usize) -> bool {
    (one / size).abs_diff(other / size) + (one % size).abs_diff(other % size) == 1
}

fn is_connected(cells: &BTreeSet<usize>, size: usize) -> bool {
    let mut reached: BTreeSet<usize> = cells.first().copied().into_iter().collect();
    for _ in cells {
        let is_next = |cell: &&usize| reached.iter().any(|&old| are_neighbours(old, **cell, size));
        let next: Vec<usize> = cells.iter().filter(is_next).copied().collect();
        reached.extend(next);
    }
    reached == *cells
}

fn assert_cages_are_printable(record: &Value, size: usize) {
    let cages: Vec<BTreeSet<usize>> =
        items(&record["rules"]).map(|cage| numbers(&cage["cells"]).collect()).collect();
    let mut covered: Vec<usize> = cages.iter().flatten().copied().collect();
    covered.sort_unstable();
    assert!(covered.into_iter().eq(0..size * size), "{record}");
    for cage in &cages {
        let turned = cage.iter().map(|cell| size * size - 1 - cell).collect();
        assert!(cage.len() <= 5 && is_connected(cage, size) && cages.contains(&turned), "{record}");
    }
    assert!(cages.iter().filter(|cage| cage.len() == 1).count() <= 1, "{record}");
}

fn assert_regions_are_printable(record: &Value, size: usize) {
    let regions: Vec<usize> = numbers(&record["regions"]).collect();
    for number in 0..size {
        let cells: BTreeSet<usize> = (0..size * size).filter(|&at| regions[at] == number).collect();
        let rows: BTreeSet<usize> = cells.iter().map(|cell| cell / size).collect();
        let columns: BTreeSet<usize> = cells.iter().map(|cell| cell % size).collect();
        assert!(cells.len() == size && is_connected(&cells, size), "{record}");
        assert!(rows.len().max(columns.len()) <= size / 2 + 1, "{record}");
    }
}

#[test]
fn every_offered_puzzle_has_one_solution_its_level_and_a_printable_layout() {
    for (kind, size, level) in offered() {
        for seed in 0..if size == 9 { 1 } else { 3 } {
            let puzzle = generate_kind(kind, size, level, seed).unwrap();
            let record = json!(puzzle);
            assert_eq!(puzzle.solve_with(SolverKind::History).verdict, Verdict::Unique, "{record}");
            assert_eq!(puzzle.rate().level, Some(level), "{record}");

            let has_clue: Vec<bool> =
                puzzle.clues().to_string().chars().map(|clue| clue != '.').collect();
            assert_eq!(has_clue.len(), size * size);
            assert!(has_clue.iter().eq(has_clue.iter().rev()), "{record}");
            assert_eq!(has_clue.contains(&true), kind != Kind::Killer || level == Level::Easy);
            assert_eq!(record["regions"].is_array(), kind == Kind::Jigsaw);
            match kind {
                Kind::Killer => assert_cages_are_printable(&record, size),
                Kind::Jigsaw => assert_regions_are_printable(&record, size),
                Kind::Diagonal => assert_eq!(record["rules"], json!([{"kind": "diagonals"}])),
                Kind::Windoku => assert_eq!(record["rules"], json!([{"kind": "windows"}])),
                _ => assert_eq!(record["rules"], json!([])),
            }
        }
    }
}

#[test]
fn a_child_s_puzzle_is_half_full() {
    for (size, seed) in [4, 6].into_iter().flat_map(|size| (0..20).map(move |seed| (size, seed))) {
        let clues =
            generate_kind(Kind::Classic, size, Level::Easy, seed).unwrap().clues().clue_count();
        assert!(
            (size * size / 2..=size * size * 2 / 3).contains(&clues),
            "{clues} of {size}×{size}"
        );
    }
}

#[test]
fn a_seed_picks_one_puzzle_and_a_classic_one_is_that_of_generate() {
    let classic = generate_kind(Kind::Classic, 9, Level::Hard, 7);
    assert_eq!(classic, Ok(Puzzle::classic(generate(Level::Hard, 7))));
    for kind in KINDS {
        let made = |seed| ask(Request::GenerateKind { kind, size: 9, level: Level::Easy, seed });
        let puzzle = generate_kind(kind, 9, Level::Easy, 1).unwrap();
        assert_eq!(made(1), Response::GeneratedPuzzle(puzzle));
        assert_ne!(made(1), made(2));
    }
}

#[test]
fn what_cannot_be_made_is_refused_with_what_can() {
    for (kind, size, level, message) in [
        (
            Kind::Windoku,
            6,
            Level::Easy,
            "A new windoku puzzle cannot have size 6. Its size can be 9.",
        ),
        (
            Kind::Killer,
            5,
            Level::Easy,
            "A new killer puzzle cannot have size 5. Its size can be 4, 6 or 9.",
        ),
        (
            Kind::Classic,
            0,
            Level::Easy,
            "A new classic puzzle cannot have size 0. Its size can be 4, 6 or 9.",
        ),
        (Kind::Classic, 4, Level::Hard, "A new 4×4 classic puzzle cannot be hard. It can be easy."),
    ] {
        assert_eq!(generate_kind(kind, size, level, 0).unwrap_err().to_string(), message);
    }
}
