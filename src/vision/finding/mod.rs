//! Finds the places in a picture where a grid may be.
//!
//! Each square outline (a *seed*) starts a *lattice* of crossing lines. Any lattice with nine, six
//! or four cells on a side, or three boxes, may be a grid, and so may a large outline by itself.

mod crossing;
mod lattice;
mod line;
mod seeds;
mod window;

use glam::{Affine2, IVec2};

use super::Refusal;
use super::mesh::{Mesh, Quad, UNIT_SQUARE, area, middle};
use super::pyramid::{Level, Pyramid};
use crossing::Lines;
use lattice::Lattice;
pub use window::SMALL_SIZES;
use window::Window;

/// The digits cannot be read in a cell with fewer pixels than this on a side.
const SMALLEST_CELL: f32 = 11.0;
/// At most this many lattices are grown for dark lines, and as many for light ones, at one size of
/// the picture. This bounds the time that a pattern of squares can take.
const MOST_LATTICES: usize = 60;

/// The possible grids that were found at one size of the picture.
#[derive(Default)]
pub struct PossibleGrids {
    /// The grids that have lines between their cells.
    pub grids: Vec<Mesh>,
    /// The grids that show only their boxes or their border.
    pub outlines: Vec<Mesh>,
    pub unreadable: Vec<UnreadableGrid>,
}

/// A grid that cannot be read.
pub struct UnreadableGrid {
    pub refusal: Refusal,
    pub border: Quad,
}

/// Finds the possible grids at one *level* (one size of the picture), with the most prominent
/// first.
pub fn possible_grids(picture: &Pyramid, level: &Level) -> PossibleGrids {
    let mut found = PossibleGrids::default();
    for lines in [Lines::Dark, Lines::Light] {
        let mut seeds: Vec<Quad> =
            [7, 2].into_iter().flat_map(|contrast| seeds::seeds(level, lines, contrast)).collect();
        seeds.sort_by(|a, b| prominence(picture, *b).total_cmp(&prominence(picture, *a)));
        let mut lattices: Vec<Lattice> = Vec::new();
        for seed in seeds {
            if lattices.len() == MOST_LATTICES
                || lattices.iter().any(|lattice| lattice.has_square(seed))
            {
                continue;
            }
            if area(seed).sqrt() > 9.0 * SMALLEST_CELL {
                found.outlines.push(Mesh::within(9, seed));
            }
            found.outlines.extend(around_middle_box(picture, lines, seed));
            if let Some(lattice) = Lattice::grown(picture, lines, seed) {
                found.add(picture, &lattice);
                lattices.push(lattice);
            }
        }
    }
    for meshes in [&mut found.grids, &mut found.outlines] {
        let prominence = |mesh: &Mesh| prominence(picture, mesh.border());
        meshes.retain(|mesh| mesh.cell_side() >= SMALLEST_CELL);
        meshes.sort_by(|a, b| prominence(b).total_cmp(&prominence(a)));
    }
    found
}

/// Returns the grid that has the seed as its middle box, if it lies in the picture and lines go on
/// from all of the seed's corners. This finds a grid that has no border and no lines between its
/// cells, because there the middle box is the only closed outline.
fn around_middle_box(picture: &Pyramid, lines: Lines, seed: Quad) -> Option<Mesh> {
    let mesh = Mesh::around(seed).filter(|mesh| mesh.cell_side() >= SMALLEST_CELL)?;
    let is_a_cross = |corner: IVec2| {
        let [point, right, _, below] = mesh.cell(3 + 3 * corner);
        let around = Affine2::from_cols(right - point, below - point, point);
        let crossing = crossing::find(picture, lines, around);
        crossing.is_some_and(|crossing| crossing.arms.as_flattened().iter().all(|&arm| arm > 0.0))
    };
    let is_whole =
        mesh.border().iter().all(|&corner| picture.overhang(corner) < mesh.cell_side() / 2.0);
    (is_whole && UNIT_SQUARE.into_iter().all(is_a_cross)).then_some(mesh)
}

/// Scores a grid by its size and its nearness to the picture's middle. Of several grids, the
/// photographer meant the large one in the middle.
pub fn prominence(picture: &Pyramid, quad: Quad) -> f32 {
    let off_centre = middle(quad) / picture.size - 0.5;
    area(quad) * (1.0 - off_centre.length())
}

impl PossibleGrids {
    fn add(&mut self, picture: &Pyramid, lattice: &Lattice) {
        if let Some(mesh) = fitting(lattice, 9) {
            return self.grids.push(mesh);
        }
        self.grids.extend(SMALL_SIZES.into_iter().find_map(|size| fitting(lattice, size)));
        self.outlines.extend(fitting(lattice, 3));
        self.unreadable.extend(unreadable_grid(picture, lattice));
    }
}

/// Returns the mesh of a grid with `side` squares on a side, if the lattice holds one.
fn fitting(lattice: &Lattice, side: i32) -> Option<Mesh> {
    let window = Window::best(lattice, side);
    (window.is_filled() && !window.is_overrun()).then(|| window.mesh())
}

/// Says why a lattice cannot be read, if it looks like a grid of another size or one that is cut
/// off.
fn unreadable_grid(picture: &Pyramid, lattice: &Lattice) -> Option<UnreadableGrid> {
    let (start, size) = window::extent(lattice);
    let border = UNIT_SQUARE.map(|corner| lattice.point(start + corner * size));
    let cell = (area(border) / size.element_product() as f32).sqrt();
    let is_at_the_edge = border.iter().any(|&corner| picture.overhang(corner) > -1.3 * cell);
    let refusal = match (size.min_element(), size.max_element()) {
        (5 | 7 | 8 | 10.., side) if size.x == size.y && (side > 9 || !is_at_the_edge) => {
            Refusal::OtherSize(side as u8)
        }
        (10.., _) => Refusal::TooManyCells,
        (5..=8, 7..=9) if is_at_the_edge => Refusal::CutOff,
        _ => return None,
    };
    Some(UnreadableGrid { refusal, border })
}

/// Moves a rough mesh (the corners of a grid's cells) onto the lines in the picture, if they can be
/// seen nearby.
pub fn sharpened(picture: &Pyramid, rough: Mesh) -> Mesh {
    let mut meshes = [Lines::Dark, Lines::Light].into_iter().filter_map(|lines| {
        let lattice = Lattice::grown(picture, lines, rough.cell(IVec2::splat(rough.size / 2)))?;
        Some(Window::best(&lattice, rough.size))
            .filter(Window::is_filled)
            .map(|window| window.mesh())
    });
    meshes.find(|mesh| mesh.cells_from(&rough) < 1.0).unwrap_or(rough)
}
