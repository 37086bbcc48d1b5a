//! Keeps what a search has tried in vain, so that it can give the true cause in the end.

use super::cells::Cells;
use super::finding::UnreadableGrid;
use super::mesh::{Mesh, area};
use super::pyramid::Pyramid;
use super::reading::Reading;
use super::{Refusal, causes};

/// A grid is clearly larger than another if it has this many times its area.
const CLEARLY_MORE: f32 = 1.3;
/// Only a part of a grid that is cut off can be measured, so this share of a mesh's area is enough.
const NEARLY: f32 = 0.55;

#[derive(Default)]
pub struct Failures {
    pub unreadable: Vec<UnreadableGrid>,
    /// The first grid of 9×9 lines whose cells did not look like a Sudoku's.
    pub strange: Option<Mesh>,
    /// The first reading that is no proper puzzle, and whose mesh may be on something else.
    pub doubtful: Option<(Cells, Reading)>,
}

impl Failures {
    /// Whether a larger grid has failed, so that this mesh may lie on just a part of it.
    pub fn overshadows(&self, mesh: &Mesh) -> bool {
        let share = |grid: &UnreadableGrid| {
            if grid.refusal == Refusal::CutOff { NEARLY } else { CLEARLY_MORE }
        };
        let unreadable = self.unreadable.iter().map(|grid| (grid.border, share(grid)));
        let strange = self.strange.iter().map(|strange| (strange.border(), CLEARLY_MORE));
        unreadable.chain(strange).any(|(border, share)| area(border) > share * area(mesh.border()))
    }

    /// Returns the doubtful reading if nothing overshadows it, or else the largest grid's cause.
    pub fn outcome(mut self, picture: &Pyramid) -> Result<(Cells, Reading), Refusal> {
        if let Some(mesh) = self.strange.take() {
            let border = mesh.border();
            self.unreadable.push(UnreadableGrid {
                refusal: causes::of_unread(&Cells::new(picture, mesh)),
                border,
            });
        }
        if let Some(found) =
            self.doubtful.take().filter(|(cells, _)| !self.overshadows(&cells.mesh))
        {
            return Ok(found);
        }
        // Of two refusals for about the same grid the first is kept, since the second may follow from it.
        let larger = |best: UnreadableGrid, next: UnreadableGrid| {
            if area(next.border) > CLEARLY_MORE * area(best.border) { next } else { best }
        };
        Err(self.unreadable.into_iter().reduce(larger).map_or(Refusal::NoGrid, |grid| grid.refusal))
    }
}
