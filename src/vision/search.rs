//! Tries the places where a grid may be, the likeliest first, until one holds a puzzle.
//!
//! Each place is a *mesh*: the corners of its cells in the picture. Places are looked for at
//! several *levels*, which are the picture at different sizes.

use super::cells::{Cells, MOST_STRANGE};
use super::failures::Failures;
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
        let (mut failures, mut outlines) = (Failures::default(), Vec::new());
        for level in searched_levels(self.picture) {
            let possible = finding::possible_grids(self.picture, level);
            failures.unreadable.extend(possible.unreadable);
            add_new(&mut outlines, possible.outlines);
            for mesh in possible.grids.iter().take(MOST_CANDIDATES) {
                if let Some(found) = self.under(mesh, &mut failures) {
                    return self.check_for_rivals(mesh, &possible.grids).map(|()| found);
                }
            }
        }
        let outlined = self.in_outlines(outlines.iter().cloned());
        if let Some(found) = outlined
            .filter(|(cells, reading)| reading.may_be_proper || !failures.overshadows(&cells.mesh))
        {
            return Ok(found);
        }
        // With no lines to go by, a small mesh fits many things that are not a Sudoku.
        let is_convincing = |(cells, reading): &(Cells, Reading)| {
            reading.may_be_proper || cells.strangeness() < 0.1 * MOST_STRANGE
        };
        let of_size = |size| {
            let borders = outlines.iter().take(MOST_CANDIDATES).map(Mesh::border);
            self.in_outlines(borders.map(|border| Mesh::within(size, border))).filter(is_convincing)
        };
        failures.doubtful = failures.doubtful.or_else(|| SMALL_SIZES.into_iter().find_map(of_size));
        failures.outcome(self.picture)
    }

    /// Reads the puzzle under a mesh of lines, or records why there is none.
    fn under(&self, mesh: &Mesh, failures: &mut Failures) -> Option<(Cells, Reading)> {
        match Cells::screened(self.picture, mesh.clone()).map(|cells| self.read(cells)) {
            Some(Ok((cells, reading)))
                if reading.may_be_proper || mesh.size == 9 && !failures.overshadows(mesh) =>
            {
                return Some((cells, reading));
            }
            Some(Ok(found)) => failures.doubtful = failures.doubtful.take().or(Some(found)),
            Some(Err(refusal)) => {
                failures.unreadable.push(UnreadableGrid { refusal, border: mesh.border() })
            }
            None if mesh.size == 9 && failures.strange.is_none() => {
                failures.strange = Some(mesh.clone())
            }
            None => {}
        }
        None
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
        // The user says that there is a grid, so its lines need not show. Only the ink counts.
        let strangeness = |cells: &Cells| cells.strangeness_of(cells.inked());
        let mut cells = of_size(9);
        for size in SMALL_SIZES {
            let to_beat = strangeness(&cells);
            if to_beat > 0.4 * MOST_STRANGE {
                cells = Some(of_size(size))
                    .filter(|small| strangeness(small) < 0.3 * to_beat)
                    .unwrap_or(cells);
            }
        }
        if strangeness(&cells) > 1.5 * MOST_STRANGE {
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
