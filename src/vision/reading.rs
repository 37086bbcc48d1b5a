//! Reads the whole position from a grid's cells: the rules, the digits, whose they are, and the notes.

use super::cells::Cells;
use super::contents::GridContents;
use super::judge::{Judge, SolverFor};
use super::pyramid::Pyramid;
use super::rules::{cages, edges};
use super::style_group::StyleGroup;
use super::{Refusal, causes, clues, notes, roles, rules, show_through, sizes};
use crate::engine::{
    CellSet, Doubt, Doubts, Grid, Marks, Notes, Puzzle, Rules, Symmetry, UnitKind,
};

/// The position that was read from a picture.
#[derive(Clone, Debug)]
pub struct Reading {
    pub puzzle: Puzzle,
    /// The player's digits and small digits as they look, even where they are wrong.
    pub marks: Marks,
    pub doubts: Doubts,
    /// Whether the picture has notes that could not be read.
    pub has_unread_notes: bool,
    /// Whether the puzzle has exactly one solution, or a short search could not tell.
    pub may_be_proper: bool,
    /// The cells of the digits in each style.
    #[cfg_attr(not(feature = "scanner"), expect(dead_code))]
    pub styles: Vec<CellSet>,
}

pub fn read(picture: &Pyramid, grid: &Cells, solver_for: SolverFor) -> Result<Reading, Refusal> {
    let size = grid.mesh.size as usize;
    let cut_off = causes::cut_off(picture, grid, causes::ROOM_FOR_A_DIGIT);
    if 2 * cut_off.len() > size {
        return Err(Refusal::CutOff);
    }

    let mut contents = GridContents::new(grid);
    let edges = edges::measured(grid, &contents.styles);
    let mut cages = cages::seen(&edges, &contents.details, size);
    let is_killer = !cages.is_empty();
    if is_killer {
        cages::look_closer(&mut cages, picture, &grid.mesh);
        contents.take_out_cages(grid, &cages);
    }
    sizes::tell_digits_from_notes(&mut contents);
    let faint = show_through::remove(&mut contents, is_killer);
    causes::check_digits(grid, &contents, is_killer)?;
    contents.predictions = contents.predictions.map(|prediction| prediction.up_to(size));

    let (rules, mut doubts) =
        rules::read(&grid.picture, &edges, &cages, size, solver_for, |judge| {
            is_plainly_proper(&contents, judge)
        });
    let diagonals = rules.units().iter().filter(|unit| unit.kind() == UnitKind::Diagonal);
    let diagonals: CellSet = diagonals.flat_map(|&unit| rules.cells_of(unit)).collect();
    if !diagonals.is_empty() {
        contents.take_out_diagonals(grid, &cages, diagonals);
    }
    let judge = Judge::new(&rules, solver_for);
    let digits = clues::settle(&contents.predictions, &assignments(&contents, &rules), &judge);
    let may_be_proper = judge.may_be_proper(&digits.clues);
    if !may_be_proper && causes::is_mirrored(grid) {
        return Err(Refusal::Mirrored);
    }
    doubts[Doubt::Digit] = digits.unsure | faint | cut_off | contents.hidden(&grid.picture);
    doubts[Doubt::Role] = digits.of_unsure_role;

    let puzzle = Puzzle::fitted(digits.clues, rules.clone());
    let mut marks = Marks { digits: digits.own.resized(Grid::EMPTY), ..Marks::NONE };
    let blanks = digits.clues.overlaid(&digits.own).blank_cells();
    let print = notes::read(
        &grid.picture,
        &contents,
        blanks,
        judge.only_solution(&digits.clues),
        is_killer,
    );
    if let Some(print) = &print {
        marks = marks.with_small_digits(&puzzle, &print.notes);
        if print.notes == Notes::EMPTY {
            doubts[Doubt::Digit] |= print.unsure;
        } else {
            doubts[Doubt::Notes] =
                print.unsure | blanks & causes::cut_off(picture, grid, causes::ROOM_FOR_NOTES);
        }
    }
    if may_hide_a_game(&puzzle, &marks) {
        doubts[Doubt::Role] |= digits.clues.filled_cells();
    }
    let styles = StyleGroup::covering(&contents.glyphs()).iter().map(|group| group.cells).collect();
    Ok(Reading { puzzle, marks, doubts, has_unread_notes: print.is_none(), may_be_proper, styles })
}

fn assignments(contents: &GridContents, rules: &Rules) -> Vec<roles::Assignment> {
    roles::assignments(&contents.glyphs(), &contents.blanks(), rules)
}

/// Whether some of the digits, each read as it looks, make a proper puzzle.
fn is_plainly_proper(contents: &GridContents, judge: &Judge) -> bool {
    let plain =
        |assignment| clues::plain(&contents.predictions, assignment, judge.rules.blank_grid());
    assignments(contents, judge.rules)
        .iter()
        .any(|assignment| judge.may_be_proper(&plain(assignment)))
}

/// Whether the clues are so many that some are probably the player's, drawn just like the others.
/// Notes show that a game is under way, and a symmetric pattern that it is not.
fn may_hide_a_game(puzzle: &Puzzle, marks: &Marks) -> bool {
    let clues = puzzle.clues();
    let most_clues = if *marks == Marks::NONE { 0.62 } else { 0.42 };
    marks.digits.clue_count() == 0
        && clues.clue_count() as f32 > most_clues * clues.cells().len() as f32
        && !Symmetry::closest(clues).1.is_empty()
}
