//! What the status says of cages and regions: how to draw them, and what is left of a cage's sum.

use super::line::{Status, Tone};
use crate::editor::{Aim, Board, Shape, last_sum, unfinished_sum};
use crate::engine::{Cell, DigitSet, Doubt};
use crate::words::count;

/// A longer list of combinations would not fit a phone's status with a plus between its digits.
const MOST_DIGITS_WITH_SIGNS: usize = 15;

/// Says what to do next, if a shape is picked or some cells are still to be drawn.
pub fn prompt(board: &Board, aim: Aim) -> Option<Status> {
    // Someone who is only checking a picture's cage or region needs the verdict more.
    let is_checking = matches!(board[aim.cursor].doubt(), Some(Doubt::Cage | Doubt::Region))
        && unfinished_sum(board, aim).is_none();
    match aim.drawing {
        Some(shape) if is_checking && board.undrawn(shape).is_empty() => None,
        Some(Shape::Cage) => cage_prompt(board, aim),
        Some(Shape::Region) if aim.has_several_cells() || aim.has_picked() => {
            let (cells, size) = (aim.selection().len(), board.rules().size());
            let detail = if cells < size {
                "Tap a neighbour to add it, or one of its cells to take it out."
            } else {
                "Tap one of its cells to take it out, and then a neighbour to add it."
            };
            Some(Status::new(format!("{cells} of {size} cells"), Tone::Plain, detail))
        }
        _ if board.undrawn(Shape::Region).is_empty() => None,
        Some(Shape::Region) => Some(Status::how_to(
            "Draw the regions",
            "Drag over the cells of each region. The last one fills itself.",
            "Drag over each region, or use Shift and the arrows. The last one fills itself.",
        )),
        None => Some(Status::new(
            "Some regions are not drawn",
            Tone::Plain,
            "Press Regions to draw them.",
        )),
    }
}

fn cage_prompt(board: &Board, aim: Aim) -> Option<Status> {
    let cage = board.rules().cage_at(aim.cursor).filter(|cage| cage.cells == aim.selection());
    let is_picked = aim.has_picked() || aim.has_several_cells() && cage.is_none();
    let status = |headline: &str, detail: &str| Some(Status::new(headline, Tone::Plain, detail));
    match cage.and_then(|cage| cage.sum) {
        _ if unfinished_sum(board, aim).is_some() => status("Type the rest of its sum", ""),
        Some(sum) if is_picked => status(
            &format!("The {sum} cage"),
            "Type another sum, or Erase the cage. Tap a cell to add it or take it out.",
        ),
        _ if last_sum(board).is_some() => {
            status("Type the last sum", "Or take the one that the other sums leave.")
        }
        None if is_picked => status("Type its sum", "Tap a cell to add it or take it out."),
        _ if board.undrawn(Shape::Cage).is_empty() => None,
        _ if let Some(cell) = board.cages_without_sum().into_iter().flatten().next() => {
            status("A cage has no sum", &format!("Choose the cage at {cell}, and type its sum."))
        }
        _ => Some(Status::how_to(
            "Draw the cages",
            "Drag over the cells of a cage, then type its sum.",
            "Drag over a cage, or use Shift and the arrows. Then type its sum.",
        )),
    }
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
    let digits = |set: DigitSet| (set - held).iter().map(|digit| digit.to_string()).collect();
    let mut lists: Vec<Vec<String>> = sets.map(digits).collect();
    lists.sort_unstable();
    let plus = if lists.len() * blanks <= MOST_DIGITS_WITH_SIGNS { "+" } else { "" };
    let sums: Vec<String> = lists.iter().map(|digits| digits.join(plus)).collect();
    Some(format!("{left} left for {}: {}", count(blanks, "cell"), sums.join(", ")))
}
