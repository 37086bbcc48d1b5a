//! What each cell holds, as the networks and the measures of style see it. A reading revises this
//! as it learns more of the whole picture.

use glam::{Vec2, Vec3};

use super::cells::Cells;
use super::details::Details;
use super::mesh::place_of;
use super::prediction::Prediction;
use super::rules::cages::SeenCage;
use super::straightened::Straightened;
use super::style::{SLIGHT, Style};
use super::style_group::Glyph;
use crate::engine::{Cell, CellSet};

/// A cage's lines are at most this far from its cells' sides, in cells.
const CAGE_INSET: f32 = 0.17;
/// Most of a digit lies within this distance of its cell's middle, across.
const DIGIT_REACH: f32 = 0.21;

pub struct GridContents {
    pub cells: CellSet,
    pub predictions: [Prediction; 81],
    pub styles: [Style; 81],
    pub details: [Details; 81],
}

impl GridContents {
    pub fn new(grid: &Cells) -> Self {
        let (mut predictions, details) = (grid.predictions, grid.details.clone());
        for cell in grid.those(Prediction::is_doubtful) {
            let prediction = &mut predictions[cell.index()];
            *prediction = prediction.reconsidered(&grid.picture.patch(cell));
        }
        Self { cells: grid.all(), predictions, styles: grid.styles(|_, _| false), details }
    }

    /// The cells whose predictions pass a test.
    pub fn those(&self, test: impl Fn(&Prediction) -> bool) -> CellSet {
        self.cells.iter().filter(|cell| test(&self.predictions[cell.index()])).collect()
    }

    /// Leaves the cells as if they had no cage lines and no sums. A sum looks like notes or, if it
    /// is large, like a digit.
    pub fn take_out_cages(&mut self, grid: &Cells, cages: &[SeenCage]) {
        self.styles = grid.styles(|cell, place| is_part_of_a_cage(cages, cell, place));
        for (cell, number) in cages.iter().filter_map(|cage| cage.number.as_ref()) {
            let index = cell.index();
            self.details[index].digits.retain(|digit| !number.covers(digit.middle));
            if !self.styles[index].has_ink() || self.predictions[index].chance_of_notes() > 0.9 {
                self.predictions[index] = Prediction::blank();
            }
        }
    }

    /// Leaves the cells as if no diagonal were drawn. Its line looks like notes, and makes a digit
    /// seem higher and thinner.
    pub fn take_out_diagonals(&mut self, grid: &Cells, cages: &[SeenCage], diagonals: CellSet) {
        self.styles = grid.styles(|cell, place| {
            (place.x - 0.5).abs() > DIGIT_REACH || is_part_of_a_cage(cages, cell, place)
        });
        for cell in diagonals & self.those(|prediction| prediction.chance_of_notes() > 0.8) {
            self.predictions[cell.index()] = Prediction::blank();
        }
    }

    /// The large digits.
    pub fn glyphs(&self) -> Vec<Glyph> {
        let glyph = |cell: Cell| {
            let (prediction, style) = (self.predictions[cell.index()], self.styles[cell.index()]);
            Some(Glyph {
                cell,
                digit: prediction.likeliest()?,
                style,
                handwritten: prediction.handwritten,
            })
        };
        self.cells.iter().filter_map(glyph).collect()
    }

    /// The backgrounds of the cells that have no large digit.
    pub fn blanks(&self) -> Vec<Vec3> {
        let blanks = self.those(|prediction| prediction.likeliest().is_none());
        blanks.iter().map(|cell| self.styles[cell.index()].background).collect()
    }

    /// Finds the cells that are covered or do not look like cells. A blank cell with no lines around
    /// it does not look like one either, but it has no ink and the background of some digit.
    pub fn hidden(&self, picture: &Straightened) -> CellSet {
        let glyphs = self.glyphs();
        let is_bare = |style: Style| {
            !style.has_ink()
                && glyphs
                    .iter()
                    .any(|glyph| glyph.style.background.distance(style.background) < SLIGHT)
        };
        let strange = self.those(|prediction| prediction.chance_of_no_cell() > 0.7);
        let blanks = self.those(|prediction| prediction.likeliest().is_none());
        let covered: CellSet =
            blanks.iter().filter(|&cell| self.is_covered(picture, cell)).collect();
        covered | strange.iter().filter(|cell| !is_bare(self.styles[cell.index()])).collect()
    }

    /// Whether a cell has a rare colour that spreads over its lines, as a thumb's does. A highlight
    /// keeps within them.
    fn is_covered(&self, picture: &Straightened, cell: Cell) -> bool {
        let is_alike =
            |colour: Vec3| colour.distance(self.styles[cell.index()].background) < 2.0 * SLIGHT;
        let spreads = |way: Vec2| {
            [0.5, 0.56]
                .iter()
                .all(|&reach| is_alike(picture.colour(place_of(cell) + 0.5 + reach * way)))
        };
        self.cells.iter().filter(|other| is_alike(self.styles[other.index()].background)).count()
            <= 3
            && [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].into_iter().all(spreads)
    }
}

fn is_part_of_a_cage(cages: &[SeenCage], cell: Cell, place: Vec2) -> bool {
    let mut numbers = cages.iter().filter_map(|cage| cage.number.as_ref());
    let is_near_a_side = (place - 0.5).abs().max_element() > 0.5 - CAGE_INSET;
    !cages.is_empty() && is_near_a_side
        || numbers.any(|(own, number)| *own == cell && number.covers(place))
}
