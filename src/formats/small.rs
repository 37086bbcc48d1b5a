//! Reads plain 4×4 and 6×6 grids, and keeps pieces of 9×9 ones from passing for them.
//!
//! A piece of a 9×9 grid nearly always has a digit that is too large. If it has not, it has several
//! solutions or none, and stands among 9×9 grids. `merging.rs` looks at that.

use super::cells::{self, Field};
use super::find::Find;
use super::soundness::has_one_solution_under_its_rules;
use super::{Cause, ReadPuzzle, Shape};
use crate::engine::{Grid, Puzzle, Rules, RulesError};

/// Reads exactly 16 or 36 fields, each a blank or one of the grid's digits.
pub fn puzzle<'a>(fields: impl IntoIterator<Item = &'a Field>, shape: Shape) -> Option<ReadPuzzle> {
    let figure = |field: &Field| {
        (field.is_blank() || field.digit().is_some()).then(|| char::from(b'0' + field.value()))
    };
    let text: String = fields.into_iter().map(figure).collect::<Option<_>>()?;
    let size = [4, 6].into_iter().find(|size| size * size == text.len())?;
    let puzzle = Puzzle::new(Grid::of_size(size, &text).ok()?, Rules::plain(size).ok()?).ok()?;
    Some(ReadPuzzle::ruled(&puzzle, shape))
}

/// Reads numbered lines that each hold one grid of this size. Returns `None` if most do not.
pub fn lines<'a>(
    lines: impl Iterator<Item = (u64, &'a [Field])>,
    size: usize,
) -> Option<Vec<Find>> {
    let read = |(number, fields): (u64, &[Field])| {
        let is_odd =
            |field: &&Field| !field.is_blank() && !(1..=size).contains(&field.value().into());
        let fault =
            || match fields.iter().find(is_odd).and_then(|odd| odd.to_string().chars().next()) {
                Some(found) => RulesError::Clue { found, size },
                None => RulesError::ClueCount { found: fields.len(), size },
            };
        Find::new(number, puzzle(fields, Shape::Line).ok_or_else(|| Cause::Rules(fault())))
    };
    let finds: Vec<Find> = lines.map(read).collect();
    let grids = || finds.iter().flat_map(|find| &find.result);
    let is_list = grids().count() == finds.len()
        || grids().filter(|grid| is_certain(grid)).count() * 2 >= finds.len();
    is_list.then_some(finds)
}

/// Reads a word that stands among others. It must have one solution, since it could be any number.
pub fn in_word(word: &str) -> Option<ReadPuzzle> {
    let fields: Vec<Field> = matches!(word.len(), 16 | 36).then(|| Field::each(word).collect())?;
    puzzle(&fields, Shape::Line).filter(is_certain)
}

pub fn is_certain(puzzle: &ReadPuzzle) -> bool {
    has_one_solution_under_its_rules(&puzzle.to_puzzle())
}

/// Says what is wrong with a small grid if it is a piece of a larger one. Returns `None` if it is
/// then just a number or a line of dots.
pub fn as_piece(puzzle: &ReadPuzzle) -> Option<Cause> {
    let fields: Vec<Field> = Field::each(&puzzle.clues.to_string()).collect();
    if puzzle.clues.clue_count() == 0 {
        None
    } else if puzzle.shape == Shape::Line {
        cells::is_piece(&fields).then_some(Cause::CellCount(fields.len()))
    } else {
        Some(Cause::Size(puzzle.clues.size()))
    }
}
