//! Hunts for the solvers' slowest cases, among shuffled copies of awkward grids and among random
//! sparse ones.

use fastrand::Rng;
use sudoku_solver::{Grid, Request, Service, SolverKind, service};

use crate::{Host, rules, sets};

const SYMMETRIES: usize = 1000;
const RANDOM_GRIDS: usize = 1_000_000;
/// Only this many grids are counted, since a thousand solutions for each of the million would take
/// several minutes.
const COUNTED_GRIDS: usize = 100_000;
/// The page counts solutions up to this limit on every keystroke.
const PAGE_LIMIT: u64 = 1001;

pub fn table(host: &Host) {
    let random = &mut Rng::with_seed(2);
    let awkward =
        (host.read)("counts.txt").unwrap_or(include_str!("../../tests/verdicts.txt").into());
    let mut symmetries = Vec::new();
    for grid in sets::grids(&awkward) {
        let shuffled = |_| sets::grid(&rules::shuffled(&grid.to_string(), random));
        symmetries.extend((0..SYMMETRIES).map(shuffled));
    }
    let scattered = |_| sets::grid(&rules::scattered(random.usize(8..=30), random));
    let scattered: Vec<Grid> = (0..RANDOM_GRIDS).map(scattered).collect();

    host.header(&["Grids", "Work", "Slowest, ms", "On"]);
    for (name, grids) in [("symmetries", symmetries), ("random", scattered)] {
        let report = |work: &str, (grid, time): (Grid, f64)| {
            let grids = format!("{} {name}", grids.len());
            host.row(&[grids, work.into(), format!("{time:.1}"), format!("`{grid}`")]);
        };
        let solve = |solver| move |puzzle| service().handle(Request::Solve { puzzle, solver });
        report("verdict", host.slowest(&grids, solve(SolverKind::Fast)));
        let sample = &grids[..grids.len().min(COUNTED_GRIDS)];
        report(
            &format!("count to 1,000, first {}", sample.len()),
            host.slowest(sample, |grid| sets::count(grid, PAGE_LIMIT)),
        );
        let (solvable, rest): (Vec<Grid>, Vec<Grid>) =
            grids.iter().partition(|&&puzzle| sets::count(puzzle, 1) > 0);
        report("history solver, solvable", host.slowest(&solvable, solve(SolverKind::History)));
        report("history solver, no solution", host.slowest(&rest, solve(SolverKind::History)));
    }
}
