//! What is asked and said while a board is compared with its picture.

use super::{editing, with_article};
use crate::editor::{Aim, Board, Shape};
use crate::engine::Doubt;

/// Asks about the first doubt of the cursor's cell, if the keys would now mend that.
pub fn question(board: &Board, aim: Aim) -> Option<String> {
    let contents = board[aim.cursor];
    let doubt = contents.doubt()?;
    let tool = match doubt {
        Doubt::Cage => (Some(Shape::Cage), false),
        Doubt::Region => (Some(Shape::Region), false),
        _ => (None, doubt == Doubt::Notes),
    };
    let notes: Vec<String> =
        board.small_digits()[aim.cursor].iter().map(|digit| digit.to_string()).collect();
    let question = match (doubt, board.grid().get(aim.cursor)) {
        (Doubt::Digit, Some(digit)) => format!("Is it {}?", with_article(digit)),
        (Doubt::Digit | Doubt::Role, None) => "Is it empty?".into(),
        (Doubt::Role, _) if contents.clue.is_some() => "Is it a clue?".into(),
        (Doubt::Role, _) => "Is it yours?".into(),
        (Doubt::Notes, _) if notes.is_empty() => "No notes?".into(),
        (Doubt::Notes, _) => format!("Notes {}?", notes.join(" ")),
        (Doubt::Cage, _) => match board.rules().cage_at(aim.cursor).map(|cage| cage.sum) {
            Some(Some(sum)) => format!("Sum {sum}?"),
            Some(None) => "No sum?".into(),
            None => "No cage?".into(),
        },
        (Doubt::Region, _) => "This region?".into(),
        (Doubt::Kind, _) => format!("{}?", editing::kind(board)),
    };
    (tool == (aim.drawing, aim.is_noting)).then_some(question)
}

/// Says how to mend a misreading with the tool in hand.
pub fn how_to_mend(aim: Aim) -> &'static str {
    match aim.drawing {
        Some(Shape::Cage) => "Tap a misread cage and type its sum, or draw over it.",
        Some(Shape::Region) => "Draw over any misread region.",
        None if aim.is_noting => {
            "The blue keys are this cell’s notes. A press adds or removes one."
        }
        None => "Tap any misread cell, then its right digit.",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::editor::{Edit, Stage, apply};
    use crate::engine::testing::grid;
    use crate::engine::{Cell, CellSet, Doubts, Marks};

    #[test]
    fn a_doubt_about_whose_a_digit_is_can_be_answered_after_a_restart() {
        let marks = Marks { digits: grid("7"), ..Marks::NONE };
        let doubts = Doubts::of(Doubt::Role, CellSet::of(Cell::FIRST));
        let board = Board::new(&grid(".1"), &marks).with_doubts(&doubts);
        let (board, aim) = apply(&board, board.first_aim(Stage::Playing), Edit::Restart).unwrap();
        let (board, aim) = apply(&board, aim, Edit::Visit(Cell::FIRST)).unwrap();
        assert_eq!(question(&board, aim).as_deref(), Some("Is it empty?"));
        assert_eq!(apply(&board, aim, Edit::Confirm).unwrap().0.unsure(), CellSet::EMPTY);
    }
}
