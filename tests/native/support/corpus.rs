//! The public puzzle sets, which live outside the project.

use std::io::Write;
use std::path::PathBuf;

/// Without the corpus, says that the calling test is skipped.
pub fn path(name: &str) -> Option<PathBuf> {
    let folder = PathBuf::from(std::env::var_os("SUDOKU_CORPUS").unwrap_or("../shared".into()));
    if !folder.is_dir() {
        // Straight to the stream, because the test runner hides what eprintln! writes.
        let _ = writeln!(std::io::stderr(), "skipped: no {name}; set SUDOKU_CORPUS");
        return None;
    }
    Some(folder.join(name))
}

/// The words of each line of a file in `puzzles/`.
pub fn table(name: &str) -> Option<Vec<Vec<String>>> {
    let text = std::fs::read_to_string(path(&format!("puzzles/{name}"))?).unwrap();
    assert!(!text.is_empty());
    Some(text.lines().map(|line| line.split_whitespace().map(String::from).collect()).collect())
}
