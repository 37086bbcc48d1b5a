//! Keeps what a search has tried in vain, so that it can give the true cause in the end.

use super::cells::Cells;
use super::finding::UnreadableGrid;
use super::mesh::{Mesh, Quad, area};
use super::pyramid::Pyramid;
use super::reading::Reading;
use super::{Refusal, causes};

#[derive(Default)]
pub struct Failures {
    pub unreadable: Vec<UnreadableGrid>,
    /// The first grid of 9×9 lines whose cells did not look like a Sudoku's.
    pub strange: Option<Mesh>,
    /// The first small grid that was read with some doubt that it is one.
    pub small: Option<(Cells, Reading)>,
}

impl Failures {
    /// Returns the small grid, unless it may be a part of a larger one that could not be read.
    pub fn outcome(mut self, picture: &Pyramid) -> Result<(Cells, Reading), Refusal> {
        if let Some(mesh) = self.strange {
            let border = mesh.border();
            self.unreadable.push(UnreadableGrid {
                refusal: causes::of_unread(&Cells::new(picture, mesh)),
                border,
            });
        }
        // Of two causes for one grid, the earlier is nearer the root.
        let larger = |best: UnreadableGrid, next: UnreadableGrid| {
            if is_larger(next.border, best.border) { next } else { best }
        };
        match (self.small, self.unreadable.into_iter().reduce(larger)) {
            (Some((cells, _)), Some(grid)) if is_larger(grid.border, cells.mesh.border()) => {
                Err(grid.refusal)
            }
            (Some(found), _) => Ok(found),
            (None, largest) => Err(largest.map_or(Refusal::NoGrid, |grid| grid.refusal)),
        }
    }
}

fn is_larger(one: Quad, other: Quad) -> bool {
    area(one) > 1.3 * area(other)
}
