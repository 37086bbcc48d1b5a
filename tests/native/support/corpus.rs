//! Finds the public puzzle sets, which live outside the project. A test that needs them is
//! `#[ignore]`d, and `./dev test` runs it if it finds them.

use std::path::PathBuf;

pub fn path(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("SUDOKU_CORPUS").expect("./dev test names the corpus"))
        .join(name)
}

/// Returns the words of each line of a file in `puzzles/`.
pub fn table(name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(path(&format!("puzzles/{name}"))).unwrap();
    assert!(!text.is_empty());
    text.lines().map(|line| line.split_whitespace().map(String::from).collect()).collect()
}
