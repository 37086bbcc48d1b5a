//! Runs the neural network on the 81 cells under a *mesh* (the cells' corners in the picture),
//! turns the grid the right way up, and reads its digits.

use std::array::from_fn;

use glam::Vec3;

use super::mesh::Mesh;
use super::network::Prediction;
use super::pyramid::Pyramid;
use super::straightened::Straightened;
use super::style::Style;
use super::style_group::Glyph;
use super::{ScannedGrid, doubts, roles};
use crate::engine::Cell;
use crate::engine::solvers::Solver;

/// One cell in this many is looked at first, to see whether the others are worth the time.
const SAMPLING: usize = 4;
/// A mesh is not on a Sudoku if more than this share of its cells do not look like cells.
const MOST_STRANGE: f32 = 0.25;
/// Two colours that are less than this distance apart count as the same.
const SLIGHT: f32 = 15.0;

/// A straightened grid, with the network's prediction for each of its cells.
pub struct Cells {
    pub mesh: Mesh,
    pub picture: Straightened,
    predictions: [Prediction; 81],
}

impl Cells {
    pub fn new(picture: &Pyramid, mesh: Mesh) -> Self {
        Self::as_they_lie(picture, mesh).upright(picture)
    }

    fn as_they_lie(picture: &Pyramid, mesh: Mesh) -> Self {
        let picture = Straightened::new(picture, &mesh);
        let predictions = from_fn(|at| Prediction::new(&picture.patch(Cell::at(at))));
        Self { mesh, picture, predictions }
    }

    /// Returns the cells under a mesh, or `None` if they do not look like a Sudoku's.
    pub fn screened(picture: &Pyramid, mesh: Mesh) -> Option<Self> {
        let straightened = Straightened::new(picture, &mesh);
        let prediction = |cell| Prediction::new(&straightened.patch(cell));
        let sample: Vec<Prediction> = Cell::all().step_by(SAMPLING).map(prediction).collect();
        if strangeness(&sample) > 1.5 * MOST_STRANGE {
            return None;
        }
        let predictions = from_fn(|at| match at % SAMPLING {
            0 => sample[at / SAMPLING],
            _ => prediction(Cell::at(at)),
        });
        let cells = Self { mesh, picture: straightened, predictions }.upright(picture);
        (strangeness(&cells.predictions) < MOST_STRANGE).then_some(cells)
    }

    /// Turns the grid to the side from which most of its digits look upright.
    fn upright(self, picture: &Pyramid) -> Self {
        let votes = |turns| {
            self.predictions.iter().map(|prediction| prediction.chance_of_turns(turns)).sum::<f32>()
        };
        let turns =
            (1..4).fold(0, |best, next| if votes(next) > votes(best) { next } else { best });
        if turns == 0 {
            return self;
        }
        Self::as_they_lie(picture, (0..turns).fold(self.mesh, |mesh, _| mesh.turned()))
    }

    pub fn digit_count(&self) -> usize {
        self.predictions.iter().filter(|prediction| prediction.chance_of_turns(0) > 0.5).count()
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

    /// Reads the clues and the player's digits, and marks the cells that are unsure.
    pub fn read(&self, solver: &dyn Solver) -> ScannedGrid {
        let styles: [Style; 81] = from_fn(|at| Style::new(&self.picture.patch(Cell::at(at))));
        let (mut glyphs, mut blanks) = (Vec::new(), Vec::new());
        for (cell, (prediction, style)) in Cell::all().zip(self.predictions.iter().zip(styles)) {
            let handwritten = prediction.handwritten;
            match prediction.likeliest() {
                Some(digit) => glyphs.push(Glyph { cell, digit, style, handwritten }),
                None => blanks.push(style.background),
            }
        }
        let mut scanned =
            doubts::settle(&self.predictions, &roles::assignments(&glyphs, &blanks), solver);
        // A cell under a thumb does not look like a cell, and is marked unsure. A blank cell with
        // no lines around it does not look like one either. It is not marked, because it can be
        // told by having no ink and the same background as some digit.
        let is_bare = |style: Style| {
            let is_like_background = |colour: Vec3| colour.distance(style.background) < SLIGHT;
            is_like_background(style.ink)
                && glyphs.iter().any(|glyph| is_like_background(glyph.style.background))
        };
        let is_hidden =
            |at: usize| self.predictions[at].chance_of_no_cell() > 0.7 && !is_bare(styles[at]);
        scanned.unsure |= Cell::all().filter(|cell| is_hidden(cell.index())).collect();
        scanned
    }
}

/// Returns the share of these patches that do not look like cells.
fn strangeness(predictions: &[Prediction]) -> f32 {
    predictions.iter().map(Prediction::chance_of_no_cell).sum::<f32>() / predictions.len() as f32
}
