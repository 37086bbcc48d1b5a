//! A recorded search as a tree of its guesses, laid out for drawing.
//!
//! A guess hangs one row below the guess that it rests on. It stays in that one's column if it is
//! the first try, and each later try opens a new column on the right:
//!
//! ```text
//! clues
//!   |   \
//!  guess  second try
//!   |  \      |
//!   x   x   solved
//! ```

use crate::engine::{Event, Placement};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    /// The index of the guess above it. Only the root, which stands for the clues, has none.
    pub parent: Option<usize>,
    pub row: usize,
    pub column: usize,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    /// The guess has not failed so far.
    Standing,
    /// The guess met a dead end, or was taken back.
    Failed,
    Solved,
}

/// Whether a move is neither a guess nor another try in place of a guess that failed.
pub fn is_forced(placement: &Placement) -> bool {
    placement.untried.is_empty() && !placement.retry
}

/// Returns the root, and then every guess among these events, in order.
pub fn guesses(events: &[Event]) -> Vec<Guess> {
    let mut tree = vec![Guess { parent: None, row: 0, column: 0, fate: Fate::Standing }];
    // For each move that has not been undone, this holds the index of the latest guess up to and
    // including that move.
    let mut stack: Vec<usize> = Vec::new();
    for event in events {
        let current = stack.last().copied().unwrap_or(0);
        match event {
            Event::Place(placement) if is_forced(placement) => stack.push(current),
            Event::Place(_) => {
                let newest = tree.len() - 1;
                let column = tree[newest].column + usize::from(newest != current);
                let row = tree[current].row + 1;
                stack.push(tree.len());
                tree.push(Guess { parent: Some(current), row, column, fate: Fate::Standing });
            }
            Event::Undo(_) => {
                stack.pop();
                if stack.last().copied().unwrap_or(0) != current {
                    tree[current].fate = Fate::Failed;
                }
            }
            Event::Restart => {
                for guess in stack.drain(..).filter(|&guess| guess != 0) {
                    tree[guess].fate = Fate::Failed;
                }
            }
            Event::DeadEnd(_) | Event::Exhausted => tree[current].fate = Fate::Failed,
            Event::Solved => tree[current].fate = Fate::Solved,
        }
    }
    tree
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::grid;
    use crate::service::{self, SolverKind};

    #[test]
    fn a_solved_search_has_one_standing_path_and_a_place_for_each_guess() {
        let puzzle = grid(
            "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
        );
        let events = service::replay(&puzzle, SolverKind::History).unwrap().trace.events;
        let tree = guesses(&events);
        let is_guess =
            |event: &&Event| matches!(event, Event::Place(placement) if !is_forced(placement));
        assert_eq!(tree.len(), 1 + events.iter().filter(is_guess).count());

        let solved = tree.last().unwrap();
        assert_eq!(solved.fate, Fate::Solved);
        assert_eq!(tree.iter().filter(|guess| guess.fate == Fate::Standing).count(), solved.row);
        let places: std::collections::HashSet<_> =
            tree.iter().map(|guess| (guess.row, guess.column)).collect();
        assert_eq!(places.len(), tree.len());
    }
}
