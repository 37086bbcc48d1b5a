//! The 81 cells under a mesh, the right way up, as the network sees them.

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

/// Every so many cells are looked at first, to see whether the others are worth it.
const SAMPLING: usize = 4;
/// With more of its cells looking like none, a mesh is not on a Sudoku.
const MOST_STRANGE: f32 = 0.25;
/// As a distance between colours.
const SLIGHT: f32 = 15.0;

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

    /// `None` if they do not look like a Sudoku's.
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

    fn upright(self, picture: &Pyramid) -> Self {
        let votes =
            |turns| self.predictions.iter().map(|it| it.chance_of_turns(turns)).sum::<f32>();
        let turns = (1..4).fold(0, |best, it| if votes(it) > votes(best) { it } else { best });
        if turns == 0 {
            return self;
        }
        Self::as_they_lie(picture, (0..turns).fold(self.mesh, |mesh, _| mesh.turned()))
    }

    pub fn digit_count(&self) -> usize {
        self.predictions.iter().filter(|prediction| prediction.chance_of_turns(0) > 0.5).count()
    }

    /// Higher for a mesh that fits better: its clear digits, less its strange cells.
    pub fn clarity(&self) -> f32 {
        self.predictions
            .iter()
            .map(|it| it.chance_of_turns(0).powi(4) - it.chance_of_no_cell())
            .sum()
    }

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
        // A cell under a thumb looks like none, and so does a blank one with no lines around it.
        let is_bare = |style: Style| {
            let is_like_it = |colour: Vec3| colour.distance(style.background) < SLIGHT;
            is_like_it(style.ink) && glyphs.iter().any(|it| is_like_it(it.style.background))
        };
        let is_hidden =
            |at: usize| self.predictions[at].chance_of_no_cell() > 0.7 && !is_bare(styles[at]);
        scanned.unsure |= Cell::all().filter(|cell| is_hidden(cell.index())).collect();
        scanned
    }
}

fn strangeness(predictions: &[Prediction]) -> f32 {
    predictions.iter().map(Prediction::chance_of_no_cell).sum::<f32>() / predictions.len() as f32
}
