//! Reads the whole position from a grid's cells: the rules, the digits, whose they are, and the notes.

use glam::{Vec2, Vec3};

use super::cells::Cells;
use super::details::Details;
use super::judge::{Judge, SolverFor};
use super::prediction::Prediction;
use super::pyramid::Pyramid;
use super::rules::cages::{self, SeenCage};
use super::rules::edges;
use super::style::{SLIGHT, Style};
use super::style_group::{Glyph, StyleGroup};
use super::{Refusal, causes, clues, notes, roles, rules, show_through, sizes};
use crate::engine::{Cell, CellSet, Doubt, Doubts, Grid, Marks, Puzzle, UnitKind};

/// A cage's lines are at most this far from its cells' sides, in cells.
const CAGE_INSET: f32 = 0.17;

/// The position that was read from a picture.
#[derive(Clone, Debug)]
pub struct Reading {
    pub puzzle: Puzzle,
    /// The player's digits and small digits as they look, even where they are wrong.
    pub marks: Marks,
    pub doubts: Doubts,
    /// Whether the picture has notes that could not be read.
    pub has_unread_notes: bool,
    /// Whether the puzzle has exactly one solution, as far as a short search can tell.
    pub is_proper: bool,
    /// The cells of the digits in each style.
    #[cfg_attr(not(feature = "scanner"), expect(dead_code))]
    pub styles: Vec<CellSet>,
}

pub fn read(picture: &Pyramid, cells: &Cells, solver_for: SolverFor) -> Result<Reading, Refusal> {
    let size = cells.mesh.size as usize;
    let cut_off = causes::cut_off(picture, cells);
    if 2 * cut_off.len() > size {
        return Err(Refusal::CutOff);
    }
    let (mut details, mut styles) = (cells.details.clone(), cells.styles(|_, _| false));
    let edges = edges::measured(cells, &styles);
    let cages = cages::seen(&edges, &details, size);
    let mut predictions = cells.predictions;
    if !cages.is_empty() {
        styles = cells.styles(|cell, place| is_part_of_a_cage(&cages, cell, place));
        take_out_sums(&cages, &styles, &mut details, &mut predictions);
    }
    sizes::judge(cells.all(), &mut predictions, &styles, &details);
    let faint = show_through::remove(cells.all(), &mut predictions, &styles, !cages.is_empty());
    check_digits(cells, &predictions, !cages.is_empty())?;
    let predictions = predictions.map(|prediction| prediction.up_to(size));

    let (mut glyphs, blanks) = glyphs_and_blanks(cells.all(), &predictions, &styles);
    let (rules, mut doubts) =
        rules::read(&cells.picture, &edges, &cages, size, solver_for, |judge| {
            let plain =
                |assignment| clues::plain(&predictions, assignment, judge.rules.blank_grid());
            roles::assignments(&glyphs, &blanks, judge.rules)
                .iter()
                .any(|assignment| judge.is_proper(&plain(assignment)))
        });
    if rules.units().iter().any(|unit| unit.kind() == UnitKind::Diagonal) {
        styles = cells.styles(|cell, place| {
            is_beside_a_digit(place) || is_part_of_a_cage(&cages, cell, place)
        });
        (glyphs, _) = glyphs_and_blanks(cells.all(), &predictions, &styles);
    }
    let judge = Judge::new(&rules, solver_for);
    let digits = clues::settle(&predictions, &roles::assignments(&glyphs, &blanks, &rules), &judge);
    let is_proper = judge.is_proper(&digits.clues);
    if !is_proper && causes::is_mirrored(cells) {
        return Err(Refusal::Mirrored);
    }
    doubts[Doubt::Digit] = digits.unsure | faint | cut_off | hidden(&predictions, &styles, &glyphs);
    doubts[Doubt::Role] = digits.of_unsure_role;

    let empty = digits.clues.overlaid(&digits.own).blank_cells();
    let is_noted = |cell: &Cell| predictions[cell.index()].chance_of_notes() > 0.8;
    let noted = empty.iter().filter(is_noted).collect();
    let print =
        notes::read(cells, empty, noted, &details, judge.only_solution(&digits.clues), &styles);
    let puzzle = Puzzle::fitted(digits.clues, rules.clone());
    let mut marks = Marks { digits: digits.own.resized(Grid::EMPTY), ..Marks::NONE };
    if let Some(print) = &print {
        marks = marks.with_small_digits(&puzzle, &print.notes);
        doubts[Doubt::Notes] = print.unsure;
    }
    let styles = StyleGroup::covering(&glyphs).iter().map(|group| group.cells).collect();
    Ok(Reading { puzzle, marks, doubts, has_unread_notes: print.is_none(), is_proper, styles })
}

/// Returns the large digits, and the backgrounds of the other cells.
fn glyphs_and_blanks(
    cells: CellSet,
    predictions: &[Prediction; 81],
    styles: &[Style; 81],
) -> (Vec<Glyph>, Vec<Vec3>) {
    let (mut glyphs, mut blanks) = (Vec::new(), Vec::new());
    for cell in cells {
        let (prediction, style) = (predictions[cell.index()], styles[cell.index()]);
        match prediction.likeliest() {
            Some(digit) => {
                glyphs.push(Glyph { cell, digit, style, handwritten: prediction.handwritten })
            }
            None => blanks.push(style.background),
        }
    }
    (glyphs, blanks)
}

/// A diagonal's line would make a digit seem higher and thinner, so only a digit's width is measured.
fn is_beside_a_digit(place: Vec2) -> bool {
    (place.x - 0.5).abs() > 0.21
}

fn is_part_of_a_cage(cages: &[SeenCage], cell: Cell, place: Vec2) -> bool {
    let mut numbers = cages.iter().filter_map(|cage| cage.number.as_ref());
    !cages.is_empty() && (place - 0.5).abs().max_element() > 0.5 - CAGE_INSET
        || numbers
            .find(|(own, _)| *own == cell)
            .is_some_and(|(_, number)| number.figures.iter().any(|figure| figure.covers(place)))
}

/// Leaves the cells as if they had no sums, which look like notes or, if they are large, like digits.
fn take_out_sums(
    cages: &[SeenCage],
    styles: &[Style; 81],
    details: &mut [Details; 81],
    predictions: &mut [Prediction; 81],
) {
    for (cell, number) in cages.iter().filter_map(|cage| cage.number.as_ref()) {
        let index = cell.index();
        details[index]
            .digits
            .retain(|digit| !number.figures.iter().any(|figure| figure.covers(digit.middle)));
        if !styles[index].has_ink() || predictions[index].chance_of_notes() > 0.9 {
            predictions[index] = Prediction::blank();
        }
    }
}

/// Refuses cells whose digits are too few for a puzzle, or are not a puzzle's.
fn check_digits(
    cells: &Cells,
    predictions: &[Prediction; 81],
    is_killer: bool,
) -> Result<(), Refusal> {
    let size = cells.mesh.size as usize;
    let seen = cells.all().iter().filter(|cell| predictions[cell.index()].chance_of_turns(0) > 0.5);
    let digits: Vec<(Cell, usize)> = seen
        .filter_map(|cell| Some((cell, predictions[cell.index()].likeliest()?.index())))
        .collect();
    // One box full of notes looks like a grid in which each digit has its place on a keypad.
    let on_keypads = digits.iter().filter(|(cell, index)| cell.column() % 3 == index % 3).count();
    if digits.iter().filter(|&&(_, index)| index >= size).count() > 1 {
        Err(Refusal::CutOff)
    } else if digits.len() < size - 1 && !is_killer {
        Err(causes::of_unread(cells))
    } else if size == 9 && !is_killer && 10 * on_keypads > 9 * digits.len() {
        Err(Refusal::NoGrid)
    } else {
        Ok(())
    }
}

/// Finds the cells that do not look like cells, such as one under a thumb. A blank cell with no
/// lines around it does not look like one either, but it has no ink and the background of some digit.
fn hidden(predictions: &[Prediction; 81], styles: &[Style; 81], glyphs: &[Glyph]) -> CellSet {
    let is_bare = |style: Style| {
        !style.has_ink()
            && glyphs.iter().any(|glyph| glyph.style.background.distance(style.background) < SLIGHT)
    };
    let is_hidden = |at: usize| predictions[at].chance_of_no_cell() > 0.7 && !is_bare(styles[at]);
    Cell::all().filter(|cell| is_hidden(cell.index())).collect()
}
