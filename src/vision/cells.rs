//! Runs the networks on the cells under a *mesh* (the cells' corners in the picture), and turns the
//! grid the right way up.

use std::array::from_fn;

use glam::Vec2;

use super::details::{Details, SmallDigit};
use super::mesh::Mesh;
use super::prediction::Prediction;
use super::pyramid::Pyramid;
use super::smoothing;
use super::straightened::Straightened;
use super::style::Style;
use crate::engine::{Cell, CellSet};

/// One cell in this many is looked at first, to see whether the others are worth the time.
const SAMPLING: usize = 4;
/// A mesh is not on a Sudoku if more than this share of its cells do not look like cells.
pub const MOST_STRANGE: f32 = 0.25;
/// A cell's details are looked for if it is at least this likely to have notes.
const PERHAPS_NOTED: f32 = 0.2;
/// A mesh that moves by less than this fraction of a cell shows the networks the same.
const SLIGHT_SHIFT: f32 = 0.04;

/// A straightened grid, with the network's prediction for each of its cells.
pub struct Cells {
    pub mesh: Mesh,
    pub picture: Straightened,
    /// The cells beyond a small grid are blank.
    pub predictions: [Prediction; 81],
    /// These are empty until `with_details` finds some.
    pub details: [Details; 81],
}

impl Cells {
    pub fn new(picture: &Pyramid, mesh: Mesh) -> Self {
        Self::as_they_lie(picture, mesh).upright(picture)
    }

    fn as_they_lie(picture: &Pyramid, mesh: Mesh) -> Self {
        let mut cells = Self::unseen(picture, mesh);
        cells.predict(cells.all());
        cells
    }

    fn unseen(picture: &Pyramid, mesh: Mesh) -> Self {
        let picture = Straightened::new(picture, &mesh);
        Self {
            mesh,
            picture,
            predictions: [Prediction::blank(); 81],
            details: from_fn(|_| Details::default()),
        }
    }

    fn predict(&mut self, cells: CellSet) {
        for cell in cells {
            self.predictions[cell.index()] = Prediction::new(&self.picture.patch(cell));
        }
    }

    /// Returns the cells under a mesh, or `None` if they do not look like a Sudoku's.
    pub fn screened(picture: &Pyramid, mesh: Mesh) -> Option<Self> {
        let mut cells = Self::unseen(picture, mesh);
        let is_sampled = |cell: &Cell| cell.index().is_multiple_of(SAMPLING);
        let sample = cells.all().iter().filter(is_sampled).collect();
        cells.predict(sample);
        if cells.strangeness_of(sample) > 1.5 * MOST_STRANGE {
            return None;
        }
        cells.predict(cells.all() - sample);
        Some(cells.upright(picture)).filter(|cells| cells.strangeness() < MOST_STRANGE)
    }

    /// Turns the grid to the side from which most of its digits look upright.
    fn upright(self, picture: &Pyramid) -> Self {
        let votes = |turns| {
            self.predictions.iter().map(|prediction| prediction.chance_of_turns(turns)).sum::<f32>()
        };
        // A killer may have no large digit, and then a stray vote must not turn it.
        let is_better = |next, best| votes(next) > votes(best).max(1.5);
        let turns = (1..4).fold(0, |best, next| if is_better(next, best) { next } else { best });
        if turns == 0 {
            return self;
        }
        Self::as_they_lie(picture, (0..turns).fold(self.mesh, |mesh, _| mesh.turned()))
    }

    pub fn all(&self) -> CellSet {
        self.mesh.cells()
    }

    /// The cells whose predictions pass a test.
    pub fn those(&self, test: impl Fn(&Prediction) -> bool) -> CellSet {
        self.all().iter().filter(|cell| test(&self.predictions[cell.index()])).collect()
    }

    pub fn with_digits(&self) -> CellSet {
        self.those(|prediction| prediction.chance_of_turns(0) > 0.5)
    }

    /// Returns the share of the patches that do not look like cells.
    pub fn strangeness(&self) -> f32 {
        self.strangeness_of(self.all())
    }

    pub fn inked(&self) -> CellSet {
        let styles = self.styles(|_, _| false);
        self.all().iter().filter(|cell| styles[cell.index()].has_ink()).collect()
    }

    pub fn strangeness_of(&self, cells: CellSet) -> f32 {
        let chances = cells.iter().map(|cell| self.predictions[cell.index()].chance_of_no_cell());
        chances.sum::<f32>() / cells.len().max(1) as f32
    }

    /// Scores how well the mesh fits: clear digits raise the score, and patches that do not look
    /// like cells lower it.
    pub fn clarity(&self) -> f32 {
        self.predictions
            .iter()
            .map(|prediction| {
                prediction.chance_of_turns(0).powi(4) - prediction.chance_of_no_cell()
            })
            .sum()
    }

    /// Measures each cell's style. The places of a cell at which `is_ignored` holds are left out.
    pub fn styles(&self, is_ignored: impl Fn(Cell, Vec2) -> bool) -> [Style; 81] {
        let mut styles = [Style::default(); 81];
        for cell in self.all() {
            styles[cell.index()] = Style::new(&self.picture, cell, |place| is_ignored(cell, place));
        }
        styles
    }

    /// Finds each cell's details. That is slow, so it is left out where the likeliest cells have
    /// none. The first cell is among those, since it has a sum even in a killer that is filled in.
    pub fn with_details(mut self, picture: &Pyramid) -> Self {
        let noted = self.those(|prediction| prediction.chance_of_notes() > PERHAPS_NOTED);
        let sample = noted.iter().step_by(noted.len() / 4 + 1).collect::<CellSet>()
            | CellSet::of(Cell::FIRST);
        let (mut has_small_digits, mut cage_lines) = (false, 0);
        for cell in sample {
            let details = Details::new(&self.picture.patch(cell));
            // A blurred digit can look like a small one, but not like one in a corner.
            let is_telling = |digit: &SmallDigit| {
                noted.contains(cell) || (digit.middle - 0.5).abs().min_element() > 0.18
            };
            has_small_digits |=
                details.found().any(|digit| digit.presence > 0.8 && is_telling(digit));
            cage_lines +=
                details.cage_lines.as_flattened().iter().filter(|&&chance| chance > 0.7).count();
        }
        let mesh = match (cage_lines, has_small_digits) {
            (2.., _) => smoothing::between_cage_lines(picture, &self.mesh),
            (_, true) => smoothing::evened(&self.mesh),
            (_, false) => return self,
        };
        let has_moved = mesh.cells_from(&self.mesh) > SLIGHT_SHIFT;
        (self.picture, self.mesh) = (Straightened::sharp(picture, &mesh), mesh);
        if has_moved {
            self.predict(self.all());
        }
        for cell in self.all() {
            self.details[cell.index()] = Details::new(&self.picture.patch(cell));
        }
        self
    }
}
