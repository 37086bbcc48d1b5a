//! Tries the places where a grid may be, the likeliest first, until one holds a puzzle.
//!
//! Each place is a *mesh*: the corners of its cells in the picture. Places are looked for at
//! several *levels*, which are the picture at different sizes.

use super::cells::{Cells, MOST_STRANGE};
use super::finding::{self, SMALL_SIZES, UnreadableGrid};
use super::judge::SolverFor;
use super::mesh::{Mesh, Quad, area, middle};
use super::pyramid::{Level, Pyramid};
use super::reading::{self, Reading};
use super::{Refusal, causes};

/// At most this many grids, and this many bare outlines, are tried at one level, so that a picture
/// without a puzzle is refused quickly.
const MOST_CANDIDATES: usize = 5;
/// The sizes at which a grid is looked for, in order. Each picks the largest level whose longer
/// side has at most this many pixels.
const SEARCHED_SIDES: [f32; 3] = [1024.0, 512.0, 2048.0];
/// Another grid may be the one that was meant if it has this share of the first one's prominence.
const RIVAL: f32 = 0.8;
/// The user has to choose among the grids that have this share of the first one's area.
const ALIKE: f32 = 0.4;

pub struct Search<'a> {
    pub picture: &'a Pyramid,
    pub solver_for: SolverFor,
}

type Outcome = Result<(Cells, Reading), Refusal>;

impl Search<'_> {
    fn read(&self, cells: Cells) -> Outcome {
        let cells = cells.with_details(self.picture);
        reading::read(self.picture, &cells, self.solver_for).map(|reading| (cells, reading))
    }

    /// Finds the most prominent puzzle. Grids with lines between their cells are tried before bare
    /// outlines. A small grid that is no proper puzzle comes last, since it may be part of a large one.
    pub fn anywhere(&self) -> Outcome {
        let picture = self.picture;
        let (mut unreadable, mut outlines, mut strange, mut small) =
            (Vec::new(), Vec::new(), Vec::new(), None);
        for level in searched_levels(picture) {
            let possible = finding::possible_grids(picture, level);
            unreadable.extend(possible.unreadable);
            add_new(&mut outlines, possible.outlines);
            for mesh in possible.grids.iter().take(MOST_CANDIDATES) {
                match Cells::screened(picture, mesh.clone()).map(|cells| self.read(cells)) {
                    Some(Ok(found)) if mesh.size < 9 && !found.1.is_proper => {
                        small = small.or(Some(found))
                    }
                    Some(Ok(found)) => {
                        return self.check_for_rivals(mesh, &possible.grids).map(|()| found);
                    }
                    Some(Err(refusal)) => {
                        unreadable.push(UnreadableGrid { refusal, border: mesh.border() })
                    }
                    None => strange.extend((mesh.size == 9).then(|| mesh.clone())),
                }
            }
        }
        if let Some(found) = self.in_outlines(outlines.iter().cloned()) {
            return Ok(found);
        }
        for size in SMALL_SIZES {
            let meshes = outlines
                .iter()
                .take(MOST_CANDIDATES)
                .map(|outline| Mesh::within(size, outline.border()));
            // With no lines to go by, a small mesh fits many things that are not a Sudoku.
            small = small.or_else(|| {
                self.in_outlines(meshes).filter(|(cells, reading)| {
                    reading.is_proper || cells.strangeness() < 0.1 * MOST_STRANGE
                })
            });
        }
        if let Some(mesh) = strange.into_iter().next() {
            let border = mesh.border();
            unreadable.push(UnreadableGrid {
                refusal: causes::of_unread(&Cells::new(picture, mesh)),
                border,
            });
        }
        // Of two causes for one grid, the earlier is nearer the root.
        let is_larger = |a: Quad, b: Quad| area(a) > 1.3 * area(b);
        let largest = unreadable
            .into_iter()
            .reduce(|best, next| if is_larger(next.border, best.border) { next } else { best });
        match (small, largest) {
            (Some(found), Some(grid)) if is_larger(grid.border, found.0.mesh.border()) => {
                Err(grid.refusal)
            }
            (Some(found), _) => Ok(found),
            (None, largest) => Err(largest.map_or(Refusal::NoGrid, |grid| grid.refusal)),
        }
    }

    /// Reads the clearest puzzle under some rough meshes.
    fn in_outlines(&self, meshes: impl Iterator<Item = Mesh>) -> Option<(Cells, Reading)> {
        let sharpened = meshes.map(|rough| finding::sharpened(self.picture, rough));
        let mut outlined: Vec<Cells> =
            sharpened.filter_map(|mesh| Cells::screened(self.picture, mesh)).collect();
        outlined.sort_by(|a, b| b.clarity().total_cmp(&a.clarity()));
        outlined.into_iter().take(2).find_map(|cells| self.read(cells).ok())
    }

    /// Refuses to choose if another puzzle is about as prominent as the one that was read.
    fn check_for_rivals(&self, read: &Mesh, meshes: &[Mesh]) -> Result<(), Refusal> {
        let prominence = |mesh: &Mesh| finding::prominence(self.picture, mesh.border());
        let are_apart = |a: &Mesh, b: &Mesh| {
            middle(a.border()).distance(middle(b.border())) > 0.8 * area(b.border()).sqrt()
        };
        let mut grids = vec![read];
        for mesh in meshes {
            let is_wanted = match grids.len() {
                1 => prominence(mesh) > RIVAL * prominence(read),
                _ => area(mesh.border()) > ALIKE * area(read.border()),
            };
            if is_wanted
                && grids.iter().all(|other| are_apart(other, mesh))
                && Cells::screened(self.picture, mesh.clone())
                    .is_some_and(|cells| self.read(cells).is_ok())
            {
                grids.push(mesh);
            }
        }
        if grids.len() == 1 {
            return Ok(());
        }
        let borders = in_reading_order(grids.iter().map(|mesh| mesh.border()).collect());
        Err(Refusal::SeveralGrids(
            borders.into_iter().map(|border| self.picture.fractions(border)).collect(),
        ))
    }

    /// Reads the grid within corners that the user has marked. They may be rough, and in any order.
    pub fn within(&self, mut corners: Quad) -> Outcome {
        let middle = middle(corners);
        corners.sort_by(|a, b| (*a - middle).to_angle().total_cmp(&(*b - middle).to_angle()));
        let of_size = |size| {
            Cells::new(self.picture, finding::sharpened(self.picture, Mesh::within(size, corners)))
        };
        let mut cells = of_size(9);
        for size in SMALL_SIZES {
            if cells.strangeness() > 0.2 * MOST_STRANGE {
                cells = Some(of_size(size))
                    .filter(|small| small.strangeness() < 0.3 * cells.strangeness())
                    .unwrap_or(cells);
            }
        }
        // The user says that there is a grid, so more of it may be unclear than in a search.
        if cells.strangeness() > 1.5 * MOST_STRANGE {
            return Err(causes::of_unread(&cells));
        }
        self.read(cells)
    }
}

fn searched_levels(picture: &Pyramid) -> Vec<&Level> {
    let mut levels: Vec<&Level> = Vec::new();
    for level in SEARCHED_SIDES.map(|side| picture.level(picture.size.max_element(), side)) {
        if levels.iter().all(|other| other.scale != level.scale) {
            levels.push(level);
        }
    }
    levels
}

fn add_new(outlines: &mut Vec<Mesh>, more: Vec<Mesh>) {
    let most = outlines.len() + MOST_CANDIDATES;
    for outline in more {
        if outlines.len() < most && outlines.iter().all(|other| other.cells_from(&outline) > 0.15) {
            outlines.push(outline);
        }
    }
}

fn in_reading_order(mut borders: Vec<Quad>) -> Vec<Quad> {
    let (top, side) = (middle(borders[0]).y, area(borders[0]).sqrt());
    borders.sort_by_key(|&border| {
        (((middle(border).y - top) / (1.2 * side)).round() as i32, middle(border).x as i32)
    });
    borders
}
