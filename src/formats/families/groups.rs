//! A puzzle in equal groups among other words or fields, as in `1,..3.5.... 7..1..... …,unique`.

use std::borrow::Cow;
use std::ops::Range;

use crate::formats::cells::{is_blank, is_cell};

/// The first and last group may have this many signs around them, for emphasis or a full stop.
const MOST_SIGNS: usize = 4;

/// Returns the line without the spaces between a puzzle's groups, so that it reads as one word.
pub fn closed_up(line: &str) -> Cow<'_, str> {
    if line.len() <= 81 || !line.contains(' ') {
        return line.into();
    }
    let runs = runs_of_cells(line);
    let mut spaces = Vec::new();
    for size in [3, 9, 27] {
        // A puzzle with a cell or a group missing is closed up too, and then gets its message.
        let fits = |run: &Range<usize>| (size - size / 9..=size + MOST_SIGNS).contains(&run.len());
        let follows = |run: &Range<usize>, next: &Range<usize>| {
            fits(run) && fits(next) && &line[run.end..next.start] == " "
        };
        for groups in runs.chunk_by(follows) {
            let odd = groups.iter().filter(|group| group.len() != size).count();
            let is_puzzle = groups.len() > 2 && groups.len().abs_diff(81 / size) <= 1 && odd <= 2;
            // A list of candidates has groups of three too, but no blanks.
            let has_blank = |group: &Range<usize>| line[group.clone()].contains(is_blank);
            if is_puzzle && (size > 3 || groups.iter().any(has_blank)) {
                spaces.extend(groups[1..].iter().map(|group| group.start - 1));
            }
        }
    }
    if spaces.is_empty() {
        return line.into();
    }
    spaces.sort_unstable();
    let kept = line.char_indices().filter(|(at, _)| spaces.binary_search(at).is_err());
    kept.map(|(_, character)| character).collect()
}

fn runs_of_cells(line: &str) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for (at, _) in line.match_indices(is_cell) {
        match runs.last_mut() {
            Some(run) if run.end == at => run.end += 1,
            _ => runs.push(at..at + 1),
        }
    }
    runs
}
