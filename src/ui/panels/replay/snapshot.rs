//! The state of a recorded search just after one of its moves (*events*), as the "How it solves"
//! panel draws it.
//!
//! Each digit has a *board*, on which a cell is *open* while the digit can still go there, and
//! *closed* once it cannot. A *need* is a cell that must get a digit, or a digit that must get a
//! place in a unit.

use crate::editor::Board;
use crate::engine::{
    Boards, Cell, CellSet, Digit, Event, Grid, History, Need, Placement, Puzzle, Rules, Trace,
};
use crate::words::card::{Highlight, Overlay};

#[derive(PartialEq)]
pub struct Snapshot {
    pub boards: Boards,
    /// The boards as they were before the last event.
    earlier: Boards,
    /// The moves that stand, the oldest first.
    pub stack: Vec<Placement>,
    pub last: Option<Event>,
}

impl Snapshot {
    /// The state before the search has begun.
    pub fn at_start(rules: &Rules, grid: &Grid) -> Self {
        let boards = Boards::new(rules, grid);
        Self { earlier: boards.clone(), boards, stack: Vec::new(), last: None }
    }

    /// The state for the user's own board. A full one would leave no open cell to show, so then
    /// only its clues are used.
    pub fn of_board(board: &Board) -> Self {
        let is_full = board.is_finished() || board.solution().is_some();
        Self::at_start(board.rules(), &if is_full { board.clues() } else { board.grid() })
    }

    /// The state just after the event with this index.
    pub fn after(trace: &Trace, puzzle: &Puzzle, index: usize) -> Self {
        // The solver's own boards also have the cells that a killer's sums close.
        let boards = |stack: &[&Placement]| {
            let grid = puzzle.clues().with_all(stack.iter().map(|placement| placement.candidate));
            History::new(puzzle.rules(), &grid).boards().clone()
        };
        let stack = trace.stack_after(index + 1);
        Self {
            boards: boards(&stack),
            earlier: boards(&trace.stack_after(index)),
            stack: stack.into_iter().cloned().collect(),
            last: trace.events.get(index).cloned(),
        }
    }

    pub fn is_going_backward(&self) -> bool {
        !matches!(self.last, None | Some(Event::Place(_) | Event::Solved))
    }

    pub fn placed(&self, digit: Digit) -> CellSet {
        self.boards
            .main()
            .digits()
            .filter(|placed| placed.digit == digit)
            .map(|placed| placed.cell)
            .collect()
    }

    /// What the last event closed on a digit's board.
    pub fn closed(&self, digit: Digit) -> CellSet {
        self.earlier.places(digit) - self.boards.places(digit) - self.placed(digit)
    }

    pub fn reopened(&self, digit: Digit) -> CellSet {
        self.boards.places(digit) - self.earlier.places(digit)
    }

    pub fn changed_count(&self) -> usize {
        Digit::all().map(|digit| (self.closed(digit) | self.reopened(digit)).len()).sum()
    }

    /// The cells of the need that led to the last move or dead end. There are none if that need is
    /// about another digit.
    pub fn source(&self, digit: Digit) -> CellSet {
        match self.last {
            Some(Event::Place(Placement { need, .. }) | Event::DeadEnd(need)) => match need {
                Need::Place { digit: needed, .. } if needed != digit => CellSet::EMPTY,
                _ => self.boards.rules().cells_for(need),
            },
            _ => CellSet::EMPTY,
        }
    }

    /// The digit whose board the last event is about.
    pub fn digit(&self) -> Option<Digit> {
        match *self.last.as_ref()? {
            Event::Place(Placement { candidate, .. }) | Event::Undo(candidate) => {
                Some(candidate.digit)
            }
            Event::DeadEnd(Need::Place { digit, .. }) => Some(digit),
            _ => None,
        }
    }

    /// The cell that the last event filled or emptied.
    pub fn changed_cell(&self) -> Option<Cell> {
        self.earlier.main().differences(self.boards.main()).only()
    }

    /// What to draw over the user's own board: the search's digits, its guesses and its last move.
    pub fn overlay(&self) -> Overlay {
        let guesses = self.stack.iter().filter(|placement| !placement.untried.is_empty());
        let guesses = (Highlight::Guess, guesses.map(|guess| guess.candidate.cell).collect());
        let highlights = match self.last {
            Some(Event::Place(Placement { candidate, need, .. })) => {
                vec![
                    (Highlight::Area, self.boards.rules().cells_for(need)),
                    guesses,
                    (Highlight::Focus, CellSet::of(candidate.cell)),
                ]
            }
            Some(Event::Undo(candidate)) => {
                vec![guesses, (Highlight::Area, CellSet::of(candidate.cell))]
            }
            Some(Event::DeadEnd(need)) => {
                vec![guesses, (Highlight::Fault, self.boards.rules().cells_for(need))]
            }
            _ => vec![guesses],
        };
        Overlay { digits: Some(*self.boards.main()), ..Overlay::highlighting(highlights) }
    }
}
