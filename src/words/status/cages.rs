//! What the status says of cages and regions: how to draw them, and what is left of a cage's sum.

use super::{Status, Tone};
use crate::editor::{Aim, Board, Shape, last_sum, unfinished_sum};
use crate::engine::{Cell, DigitSet};
use crate::words::count;

/// Says what to do next, if a shape is picked or some cells are still to be drawn.
pub fn prompt(board: &Board, aim: Aim) -> Option<Status> {
    let size = board.rules().size();
    let picked = aim.has_several_cells() || aim.has_picked();
    let (headline, detail) = match aim.drawing {
        Some(Shape::Cage) => return cage_prompt(board, aim),
        Some(Shape::Region) if picked => (
            format!("{} of {size} cells", aim.selection().len()),
            "Tap a neighbour to add it, or one of its cells to take it out.".into(),
        ),
        _ if board.undrawn(Shape::Region).is_empty() => return None,
        Some(Shape::Region) => (
            "Draw the regions".into(),
            format!("Drag over the {size} cells of each, or use Shift and the arrows."),
        ),
        None => ("The regions are not drawn".into(), "Press Regions to draw them.".into()),
    };
    Some(Status::new(headline, Tone::Plain, detail))
}

fn cage_prompt(board: &Board, aim: Aim) -> Option<Status> {
    let cage = board.rules().cage_at(aim.cursor).filter(|cage| cage.cells == aim.selection());
    let is_picked = aim.has_picked() || aim.has_several_cells() && cage.is_none();
    let (headline, detail) = match cage.and_then(|cage| cage.sum) {
        _ if unfinished_sum(board, aim).is_some() => ("Type the rest of its sum".into(), ""),
        Some(sum) if is_picked => (
            format!("The {sum} cage"),
            "Type another sum, or Erase the cage. Tap a cell to add it or take it out.",
        ),
        _ if last_sum(board).is_some() => {
            ("Type the last sum".into(), "Or take the one that the other sums leave.")
        }
        None if is_picked => ("Type its sum".into(), "Tap a cell to add it or take it out."),
        _ if board.undrawn(Shape::Cage).is_empty() => return None,
        _ => (
            "Draw the cages".into(),
            "Drag over a cage’s cells, or use Shift and the arrows. Then type its sum.",
        ),
    };
    Some(Status::new(headline, Tone::Plain, detail))
}

/// Says what the empty cells of the cage at a cell must add up to, and perhaps with which digits.
pub fn remainder(board: &Board, cell: Cell, lists_combinations: bool) -> Option<String> {
    let (cage, grid) = (board.rules().cage_at(cell)?, board.grid());
    let held: DigitSet = cage.cells.iter().filter_map(|cell| grid.get(cell)).collect();
    let (left, blanks) =
        (cage.sum?.checked_sub(held.sum())?, (cage.cells & grid.blank_cells()).len());
    if blanks == 0 {
        return Some("This cage is full.".into());
    }
    if !lists_combinations {
        return Some(format!("This cage has {left} left for {}.", count(blanks, "cell")));
    }
    let sets = cage.combinations(board.rules().digits()).filter(|&set| (held - set).is_empty());
    let mut lists: Vec<String> =
        sets.map(|set| (set - held).iter().map(|digit| digit.to_string()).collect()).collect();
    // The sets come by their highest digit, so this starts with those of the lowest and highest.
    lists.reverse();
    Some(format!("{left} left for {}: {}", count(blanks, "cell"), lists.join(" ")))
}
