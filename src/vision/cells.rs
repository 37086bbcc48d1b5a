//! The 81 cells under a mesh, the right way up, as the network sees them.

use std::array::from_fn;

use glam::Vec3;

use super::family::Glyph;
use super::mesh::Mesh;
use super::network::Guess;
use super::pyramid::Pyramid;
use super::straightened::Straightened;
use super::style::Style;
use super::{Reading, doubts, roles};
use crate::engine::Cell;

/// Every so many cells are looked at first, to see whether the others are worth it.
const SAMPLING: usize = 4;
/// With more of its cells looking like none, a mesh is not on a Sudoku.
const MOST_STRANGE: f32 = 0.25;
/// As a distance between colours.
const SLIGHT: f32 = 15.0;

pub struct Cells {
    pub mesh: Mesh,
    pub picture: Straightened,
    guesses: [Guess; 81],
}

impl Cells {
    pub fn new(picture: &Pyramid, mesh: Mesh) -> Self {
        Self::as_they_lie(picture, mesh).upright(picture)
    }

    fn as_they_lie(picture: &Pyramid, mesh: Mesh) -> Self {
        let picture = Straightened::new(picture, &mesh);
        let guesses = from_fn(|at| Guess::new(&picture.patch(Cell::at(at))));
        Self { mesh, picture, guesses }
    }

    /// `None` if they do not look like a Sudoku's.
    pub fn screened(picture: &Pyramid, mesh: Mesh) -> Option<Self> {
        let straightened = Straightened::new(picture, &mesh);
        let guess = |cell| Guess::new(&straightened.patch(cell));
        let sample: Vec<Guess> = Cell::all().step_by(SAMPLING).map(guess).collect();
        if strangeness(&sample) > 1.5 * MOST_STRANGE {
            return None;
        }
        let guesses = from_fn(|at| match at % SAMPLING {
            0 => sample[at / SAMPLING],
            _ => guess(Cell::at(at)),
        });
        let cells = Self { mesh, picture: straightened, guesses }.upright(picture);
        (strangeness(&cells.guesses) < MOST_STRANGE).then_some(cells)
    }

    fn upright(self, picture: &Pyramid) -> Self {
        let votes = |turns| self.guesses.iter().map(|it| it.of_turns(turns)).sum::<f32>();
        let turns = (1..4).fold(0, |best, it| if votes(it) > votes(best) { it } else { best });
        if turns == 0 {
            return self;
        }
        Self::as_they_lie(picture, (0..turns).fold(self.mesh, |mesh, _| mesh.turned()))
    }

    pub fn digit_count(&self) -> usize {
        self.guesses.iter().filter(|guess| guess.of_turns(0) > 0.5).count()
    }

    /// Higher for a mesh that fits better: its clear digits, less its strange cells.
    pub fn clarity(&self) -> f32 {
        self.guesses.iter().map(|it| it.of_turns(0).powi(4) - it.of_no_cell()).sum()
    }

    pub fn reading(&self) -> Reading {
        let styles: [Style; 81] = from_fn(|at| Style::new(&self.picture.patch(Cell::at(at))));
        let (mut glyphs, mut blanks) = (Vec::new(), Vec::new());
        for (cell, (guess, style)) in Cell::all().zip(self.guesses.iter().zip(styles)) {
            let handwritten = guess.handwritten;
            match guess.likeliest() {
                Some(digit) => glyphs.push(Glyph { cell, digit, style, handwritten }),
                None => blanks.push(style.ground),
            }
        }
        let mut reading = doubts::settle(&self.guesses, &roles::castings(&glyphs, &blanks));
        // A cell under a thumb looks like none, and so does a blank one with no lines around it.
        let is_bare = |style: Style| {
            let is_like_it = |colour: Vec3| colour.distance(style.ground) < SLIGHT;
            is_like_it(style.ink) && glyphs.iter().any(|it| is_like_it(it.style.ground))
        };
        let is_hidden = |at: usize| self.guesses[at].of_no_cell() > 0.7 && !is_bare(styles[at]);
        reading.unsure |= Cell::all().filter(|cell| is_hidden(cell.index())).collect();
        reading
    }
}

fn strangeness(guesses: &[Guess]) -> f32 {
    guesses.iter().map(Guess::of_no_cell).sum::<f32>() / guesses.len() as f32
}
