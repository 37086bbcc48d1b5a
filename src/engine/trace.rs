//! The record of a solver's moves, from which the page replays its search.

use serde::{Deserialize, Serialize};

use super::{Candidate, Need};

/// A digit that a search put on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Placement {
    /// The digit and its cell.
    pub candidate: Candidate,
    /// The need that the placement meets.
    pub need: Need,
    /// The need's other alternatives, which the search may come back to. The list is empty unless
    /// this is a guess.
    pub untried: Vec<Candidate>,
    /// Whether the search came back to an earlier guess to try this alternative.
    pub retry: bool,
}

/// One move of a search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// A digit is placed, either because it is forced or as a guess.
    Place(Placement),
    /// Nothing can meet this need any more.
    DeadEnd(Need),
    /// The newest placement is taken back.
    Undo(Candidate),
    /// Every placement is taken back, to branch elsewhere first.
    Restart,
    /// Every cell is filled.
    Solved,
    /// Every alternative has been tried, so the search is over.
    Exhausted,
}

/// The first events of a search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trace {
    /// The events in the order in which they happened.
    pub events: Vec<Event>,
    /// How many later events were not kept.
    pub dropped: u64,
    capacity: usize,
}

impl Trace {
    pub(crate) fn keeping(capacity: usize) -> Self {
        Self { events: Vec::new(), dropped: 0, capacity }
    }

    /// Adds an event. The closure is called only if there is room to keep its event.
    pub(crate) fn record(&mut self, event: impl FnOnce() -> Event) {
        if self.events.len() < self.capacity {
            self.events.push(event());
        } else {
            self.dropped += 1;
        }
    }

    /// Returns the placements that are on the board after so many events, from the oldest to the
    /// newest.
    pub fn stack_after(&self, event_count: usize) -> Vec<&Placement> {
        let mut stack = Vec::new();
        for event in self.events.iter().take(event_count) {
            match event {
                Event::Place(placement) => stack.push(placement),
                Event::Undo(_) => {
                    stack.pop();
                }
                Event::Restart => stack.clear(),
                Event::DeadEnd(_) | Event::Solved | Event::Exhausted => {}
            }
        }
        stack
    }
}
