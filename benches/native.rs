//! Prints one table: `native TABLE`.

use std::path::PathBuf;
use std::time::Instant;

fn main() {
    let corpus = std::env::var_os("SUDOKU_CORPUS").map(PathBuf::from);
    let start = Instant::now();
    let host = sudoku_benchmarks::Host {
        now: &|| start.elapsed().as_secs_f64() * 1000.0,
        read: &|name| std::fs::read_to_string(corpus.as_ref()?.join("puzzles").join(name)).ok(),
        print: &|line| println!("{line}"),
    };
    sudoku_benchmarks::run(&std::env::args().nth(1).unwrap_or_default(), &host);
}
