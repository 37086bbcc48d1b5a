//! The record of a real search, and the state of the search at any point of it.

use serde::{Deserialize, Serialize};

use super::{Candidate, Grid, Need};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    pub(crate) candidate: Candidate,
    /// The need that it meets.
    pub(crate) need: Need,
    /// What a branch marker under it records. Empty when there is no marker.
    pub(crate) untried: Vec<Candidate>,
    /// Whether the search came back to a marker for it.
    pub(crate) retry: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Place(Placement),
    DeadEnd(Need),
    /// The newest placement is taken back.
    Undo(Candidate),
    /// Every placement is taken back, to branch elsewhere first.
    Restart,
    Solved,
    /// The history is empty: there is nothing left to try.
    Exhausted,
}

/// The first events of a search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trace {
    pub(crate) events: Vec<Event>,
    /// How many later events were not kept.
    pub(crate) dropped: u64,
    capacity: usize,
}

/// A search, stopped after some event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub grid: Grid,
    /// Oldest first.
    pub stack: Vec<Placement>,
    pub last: Option<Event>,
}

impl Trace {
    pub(crate) fn keeping(capacity: usize) -> Self {
        Self { events: Vec::new(), dropped: 0, capacity }
    }

    /// The event is only built if there is room for it.
    pub(crate) fn record(&mut self, event: impl FnOnce() -> Event) {
        if self.events.len() < self.capacity {
            self.events.push(event());
        } else {
            self.dropped += 1;
        }
    }

    pub(crate) fn frame(&self, puzzle: &Grid, event_count: usize) -> Frame {
        let events = &self.events[..event_count.min(self.events.len())];
        let mut stack = Vec::new();
        for event in events {
            match event {
                Event::Place(placement) => stack.push(placement),
                Event::Undo(_) => drop(stack.pop()),
                Event::Restart => stack.clear(),
                Event::DeadEnd(_) | Event::Solved | Event::Exhausted => {}
            }
        }
        let grid = puzzle.with_all(stack.iter().map(|placement| placement.candidate));
        Frame { grid, stack: stack.into_iter().cloned().collect(), last: events.last().cloned() }
    }
}

impl Frame {
    pub fn is_going_backward(&self) -> bool {
        matches!(
            self.last,
            Some(Event::DeadEnd(_) | Event::Undo(_) | Event::Restart | Event::Exhausted)
        )
    }
}
