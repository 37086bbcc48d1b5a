//! Times the fast solver beside the `sudoku` crate. Both look for up to two solutions, and write
//! out the first.

use std::hint::black_box;

use sudoku::Sudoku;
use sudoku_solver::{Grid, Request, Response, Service, SolverKind, Verdict, service};

use crate::{Host, percentile, rules, sets};

const ROUNDS: usize = 21;
/// Each round solves the next part of the set, as many puzzles as the crate solves in about this
/// time.
const ROUND_MILLISECONDS: f64 = 60.0;

fn ours(puzzle: Grid) -> Response {
    service().handle(Request::Solve { puzzle, solver: SolverKind::Fast })
}

fn theirs(puzzle: Sudoku) -> (usize, [[u8; 81]; 1]) {
    let mut first = [[0; 81]];
    (puzzle.solutions_up_to_buffer(&mut first, 2), first)
}

pub fn table(host: &Host) {
    host.header(&["Set", "Puzzles/s", "The crate", "Ratio", "Guesses a puzzle", "Worst, ms"]);
    for (name, puzzles) in sets::speed_sets(host) {
        let for_crate: Vec<Sudoku> = puzzles
            .iter()
            .map(|puzzle| Sudoku::from_str_line(&puzzle.to_string()).expect("a grid"))
            .collect();
        let guesses: u64 = puzzles.iter().zip(&for_crate).map(|(&a, &b)| check(a, b)).sum();
        let pass = host
            .time(|| {
                for &puzzle in &for_crate {
                    black_box(theirs(puzzle));
                }
            })
            .1;
        let batch = ((puzzles.len() as f64 * ROUND_MILLISECONDS / pass) as usize)
            .max(puzzles.len() / ROUNDS);

        let (mut speeds, mut their_speeds, mut ratios) = (Vec::new(), Vec::new(), Vec::new());
        for round in 0..ROUNDS {
            let turn = (round * batch..).take(batch).map(|index| index % puzzles.len());
            let turn: Vec<usize> = turn.collect();
            let time = host
                .time(|| {
                    for &at in &turn {
                        black_box(ours(puzzles[at]));
                    }
                })
                .1;
            let their_time = host
                .time(|| {
                    for &at in &turn {
                        black_box(theirs(for_crate[at]));
                    }
                })
                .1;
            speeds.push(batch as f64 * 1000.0 / time);
            their_speeds.push(batch as f64 * 1000.0 / their_time);
            ratios.push(their_time / time);
        }
        host.row(&[
            name.into(),
            format!("{:.0}", percentile(&mut speeds, 50)),
            format!("{:.0}", percentile(&mut their_speeds, 50)),
            format!("{:.2}", percentile(&mut ratios, 50)),
            format!("{:.1}", guesses as f64 / puzzles.len() as f64),
            format!("{:.2}", host.slowest(&puzzles, ours).1),
        ]);
    }
}

/// Checks our verdict against the crate's and our solution against the rules. Returns the guesses.
fn check(puzzle: Grid, for_crate: Sudoku) -> u64 {
    let Response::Solved(solved) = ours(puzzle) else { panic!("no answer for {puzzle}") };
    let expected = [Verdict::None, Verdict::Unique, Verdict::Multiple][theirs(for_crate).0];
    assert_eq!(solved.verdict, expected, "{puzzle}");
    let solution = solved.solution.expect("every set is solvable");
    assert!(rules::solves(&solution.to_string(), &puzzle.to_string()), "{puzzle}");
    solved.effort.guesses
}
