//! Decides where a grid lies in a spreadsheet that has empty rows or columns at its edges.
//!
//! Such a row may be the puzzle's own, or a margin. A spreadsheet is also saved without its empty
//! last rows and columns, so the grid may reach past the end. The digits decide: a grid that is out
//! of place nearly always repeats a digit in a box, or loses its single solution.

use std::ops::RangeInclusive;

use super::trim::Entry;
use crate::engine::solvers::Solver;
use crate::formats::cells::{self, Field};
use crate::formats::find::Find;
use crate::formats::soundness::Soundness;
use crate::formats::{Cause, ReadPuzzle, Shape};

struct Placement {
    puzzle: ReadPuzzle,
    /// How many rows or columns the grid reaches past the end of the text.
    overhang: usize,
    soundness: Soundness,
}

/// Chooses among the places where the grid could lie. Returns `None` unless the rows hold one grid
/// with several such places.
pub fn place(
    rows: &[Entry],
    shape: Shape,
    may_move_sideways: bool,
    solver: &dyn Solver,
) -> Option<Find> {
    let width = rows.first()?.fields.len();
    let is_used = |field: &Field| *field != Field::EMPTY;
    let may_overhang = shape == Shape::Spreadsheet;
    if rows.iter().any(|row| row.fields.len() != width)
        || rows[1..].iter().any(|row| row.gap.has_empty_line)
    {
        return None;
    }
    let tops = starts(rows.len(), may_overhang, |row| rows[row].fields.iter().any(is_used))?;
    let lefts = starts(width, may_overhang && may_move_sideways, |column| {
        rows.iter().any(|row| is_used(&row.fields[column]))
    })?;
    if tops.clone().count() * lefts.clone().count() < 2 {
        return None;
    }
    let mut placements = Vec::new();
    for top in tops {
        for left in lefts.clone() {
            let field = |at: usize| rows.get(top + at / 9)?.fields.get(left + at % 9);
            let fields = (0..81).map(|at| field(at).unwrap_or(&Field::EMPTY));
            let puzzle = cells::puzzle(fields, shape).ok()?;
            let overhang =
                (top + 9).saturating_sub(rows.len()).max((left + 9).saturating_sub(width));
            let soundness = Soundness::of(&puzzle.clues, solver);
            placements.push(Placement { puzzle, overhang, soundness });
        }
    }
    Some(Find::new(rows[0].line, choose(placements).ok_or(Cause::UnclearEdge)))
}

/// Returns the starts from which nine of `count` rows, or columns, cover all that are used.
fn starts(
    count: usize,
    may_overhang: bool,
    is_used: impl Fn(usize) -> bool,
) -> Option<RangeInclusive<usize>> {
    let first = (0..count).find(|&line| is_used(line))?;
    let last = (0..count).rfind(|&line| is_used(line))?;
    let last_written = count.checked_sub(9)?;
    // If the last row or column is empty, the empty ones were not cut off when the spreadsheet was
    // saved, so the grid cannot reach past the end.
    let latest = if may_overhang && last + 1 == count { first } else { first.min(last_written) };
    Some(last.saturating_sub(8)..=latest)
}

/// Returns the best placement, or `None` if that is unclear. If just one placement lies wholly
/// within the text, it is preferred, since a puzzle may be unfinished or mistyped. Another beats it
/// only by having exactly one solution when it has not, or any solution when it repeats a digit.
fn choose(mut placements: Vec<Placement>) -> Option<ReadPuzzle> {
    let written: Vec<&Placement> = placements.iter().filter(|place| place.overhang == 0).collect();
    let plain = if let [only] = written[..] { Some(only) } else { None };
    let needed = match plain {
        Some(place) if place.soundness > Soundness::RepeatsADigit => Soundness::OneSolution,
        _ => Soundness::SeveralSolutions,
    };
    let best = placements.iter().map(|place| place.soundness).max()?;
    if let Some(place) = plain.filter(|place| best < needed || place.soundness == best) {
        return Some(place.puzzle.clone());
    }
    placements.retain(|place| place.soundness == best && best >= needed);
    let chosen = placements.pop()?;
    // No puzzle with one solution ends in two empty rows or columns, since they could be swapped.
    // So a text that lacks two or more was cut short.
    (placements.is_empty() && chosen.overhang < 2).then_some(chosen.puzzle)
}
