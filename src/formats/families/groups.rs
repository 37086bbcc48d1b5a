//! Finds a puzzle that is written in equal groups of cells among other words or fields, as in
//! `1,..3.5.... 7..1..... …,unique`.

use std::borrow::Cow;
use std::ops::Range;

use crate::formats::cells::{has_digit, is_blank, is_cell};

/// A group may be this many characters too long, since emphasis or a full stop beside it looks like
/// more blanks.
const MOST_SIGNS: usize = 4;
/// A line needs this many groups of nine cells to count as a damaged puzzle. Fewer may be numbers,
/// or the rows of grids that stand side by side.
const FEWEST_REMAINS: usize = 4;
const SEPARATORS: [&str; 5] = [" ", "/", "|", ",", ", "];

/// Returns the line without the gaps between a puzzle's groups, so that it reads as one word.
pub fn closed_up(line: &str) -> Cow<'_, str> {
    // This is a shortcut for large collections, whose lines mostly have too few gaps for groups.
    let breaks = line.bytes().filter(|byte| matches!(byte, b' ' | b'/' | b'|' | b',')).count();
    if line.len() <= 81 || breaks < 2 {
        return line.into();
    }
    let runs = runs_of_cells(line);
    if runs.iter().filter(|run| run.len() < 81).count() < 3 {
        return line.into();
    }
    let mut gaps = Vec::new();
    for size in [1, 3, 9, 27] {
        let fits = |run: &Range<usize>| (size - size / 9..=size + MOST_SIGNS).contains(&run.len());
        for separator in SEPARATORS {
            let follows = |run: &Range<usize>, next: &Range<usize>| {
                fits(run) && fits(next) && &line[run.end..next.start] == separator
            };
            for groups in runs.chunk_by(follows).filter(|groups| is_puzzle(line, groups, size)) {
                gaps.extend(groups.windows(2).flat_map(|pair| pair[0].end..pair[1].start));
            }
        }
    }
    if gaps.is_empty() {
        return line.into();
    }
    gaps.sort_unstable();
    let kept = line.char_indices().filter(|(at, _)| gaps.binary_search(at).is_err());
    kept.map(|(_, character)| character).collect()
}

/// Whether a line has so many groups of nine cells that they must be a damaged puzzle.
pub fn has_remains(line: &str) -> bool {
    let is_row = |run: &&str| run.len() == 9 && run.contains(is_blank);
    has_digit(line)
        && line.split(|symbol| !is_cell(symbol)).filter(is_row).count() >= FEWEST_REMAINS
}

/// Whether groups of this size add up to a puzzle. One with a cell or a group too few or too many
/// counts too, so that the user is told what is wrong with it.
fn is_puzzle(line: &str, groups: &[Range<usize>], size: usize) -> bool {
    let [_, inner @ .., _] = groups else { return false };
    let count_odd =
        |groups: &[Range<usize>]| groups.iter().filter(|group| group.len() != size).count();
    // Lists of candidates have short groups too, but no blanks.
    let has_blank = |group: &Range<usize>| line[group.clone()].contains(is_blank);
    groups.len().abs_diff(81 / size) <= 1
        && !inner.is_empty()
        && count_odd(groups) <= 2
        && (size > 3 || count_odd(inner) == 0 && groups.iter().any(has_blank))
}

fn runs_of_cells(line: &str) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    let mut start = 0;
    for run in line.as_bytes().split(|&byte| !is_cell(byte.into())) {
        if !run.is_empty() {
            runs.push(start..start + run.len());
        }
        start += run.len() + 1;
    }
    // The `o` of "no" and the `.` of "No." belong to a word, and are not blanks.
    runs.retain(|run| {
        !line[..run.start].ends_with(char::is_alphabetic)
            && !line[run.end..].starts_with(char::is_alphabetic)
    });
    runs
}
