//! Reads a game ID of Simon Tatham's Solo: `parameters:clues[,regions][,cages,sums]`.

use super::draft::{Draft, patches};
use crate::engine::Rule;
use crate::formats::cells::is_cell;
use crate::formats::{Cause, ReadPuzzle};

const SITE: &str = "Solo";
/// Solo makes no larger grid, so a larger product is some other text, such as "9x9:".
const LARGEST: usize = 31;

struct Parameters<'a> {
    height: usize,
    width: usize,
    /// The letters for the variant, and any for the symmetry and the difficulty.
    flags: &'a str,
}

pub fn read(word: &str) -> Option<Result<ReadPuzzle, Cause>> {
    let id = word.split_once("solo.html#").map_or(word, |(_, id)| id);
    let (start, rest) = id.split_at(id.find([':', '#'])?);
    let parameters = parameters(start)?;
    let description = rest[1..].trim_end_matches(['.', ',']);
    if rest.starts_with('#') {
        return Some(Err(Cause::UnreadFormat("a seed for Solo’s own generator".into())));
    }
    // A run of plain cells after a label such as "3x3:" is no ID.
    let is_figure = |symbol| matches!(symbol, '0'..='9' | 'a'..='z' | '_' | ',');
    let is_id = description.chars().all(is_figure)
        && description.contains(|symbol: char| symbol.is_ascii_digit())
        && description.contains(|symbol| !is_cell(symbol));
    is_id.then(|| puzzle(&parameters, description))
}

fn parameters(text: &str) -> Option<Parameters<'_>> {
    let (height, rest) = leading_number(text)?;
    let (width, flags) = match rest.strip_prefix('x').and_then(leading_number) {
        Some(pair) => pair,
        None => (1, rest.starts_with('j').then_some(rest)?),
    };
    let is_flag = |symbol| "jxkrmadtbieu248".contains(symbol);
    (height * width <= LARGEST && flags.chars().all(is_flag)).then_some(Parameters {
        height,
        width,
        flags,
    })
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse::<u8>().ok()?.into(), rest))
}

fn puzzle(parameters: &Parameters, description: &str) -> Result<ReadPuzzle, Cause> {
    let &Parameters { height, width, flags } = parameters;
    let size = height * width;
    let mut draft = Draft::new(SITE, size)?;
    let damaged = draft.damaged();
    let mut parts = description.split(',');
    let mut next = |read: fn(&str, usize) -> Option<Vec<i64>>| {
        parts.next().and_then(|part| read(part, size)).ok_or(damaged.clone())
    };
    draft.clues = next(numbers)?;
    if flags.contains('j') {
        draft.regions = Some(next(walled_patches)?);
    } else {
        draft.box_shape = Some([height, width]);
    }
    if flags.contains('x') {
        draft.add(&Rule::Diagonals);
    }
    if flags.contains('k') {
        draft.add_labelled_cages(&next(walled_patches)?, &next(numbers)?)?;
    }
    if parts.next().is_some() { Err(damaged) } else { draft.finish() }
}

/// Reads a number for each cell. `a` to `z` stand for 1 to 26 blanks, and `_` parts two numbers.
fn numbers(mut text: &str, size: usize) -> Option<Vec<i64>> {
    let mut values = Vec::new();
    while let Some(&figure) = text.as_bytes().first().filter(|_| values.len() <= size * size) {
        if figure.is_ascii_digit() {
            let number;
            (number, text) = leading_number(text)?;
            values.push(number as i64);
        } else {
            values.resize(values.len() + run_length(figure), 0);
            text = &text[1..];
        }
    }
    (values.len() == size * size).then_some(values)
}

fn run_length(figure: u8) -> usize {
    if figure.is_ascii_lowercase() { usize::from(figure - b'a') + 1 } else { 0 }
}

/// Reads the edges between cells: the upright ones row by row, and then the level ones column by
/// column. A character is a run of openings and then a wall, but `z` is 25 openings alone. One more
/// wall ends the list.
fn walled_patches(text: &str, size: usize) -> Option<Vec<i64>> {
    let half = size * (size - 1);
    let mut is_open = Vec::new();
    for figure in text.bytes().take(2 * half + 2) {
        is_open.resize(is_open.len() + run_length(figure).min(25), true);
        is_open.extend((figure != b'z').then_some(false));
    }
    let is_whole = is_open.len() == 2 * half + 1 && !text.contains(char::is_numeric);
    let edge = |one: usize, other: usize| {
        let (row, column) = (one / size, one % size);
        if other == one + 1 { row * (size - 1) + column } else { half + column * (size - 1) + row }
    };
    is_whole.then(|| patches(size, |one, other| is_open[edge(one, other)]))
}
