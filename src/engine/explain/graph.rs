//! A position's candidates and needs as small numbers, for searches that follow many links.
//!
//! A *need* is a cell that must get a digit, or a digit that must get a place in a unit. Its
//! *options* are the candidates that could still meet it.

use super::Position;
use crate::engine::{Candidate, Need};

/// The indexes of the four needs that each candidate meets: those of its cell, row, column and box.
static NEEDS: [[u16; 4]; 729] = {
    let mut needs = [[0; 4]; 729];
    let mut at = 0;
    while at < 729 * 4 {
        needs[at / 4][at % 4] = Need::met_by(Candidate::at(at / 4))[at % 4].0.index() as u16;
        at += 1;
    }
    needs
};

/// The candidates that are left for each need, as indexes.
pub struct Graph {
    /// The [`Candidate::index`] of every candidate, in ascending order.
    pub candidates: Vec<u16>,
    /// How many options each need has left.
    pub counts: [u8; Need::COUNT],
    options: [[u16; 9]; Need::COUNT],
}

impl Graph {
    pub fn new(position: &Position) -> Self {
        let candidates =
            position.notes().candidates().map(|candidate| candidate.index() as u16).collect();
        let mut graph =
            Self { candidates, counts: [0; Need::COUNT], options: [[0; 9]; Need::COUNT] };
        for &candidate in &graph.candidates {
            for need in Self::needs(candidate).map(usize::from) {
                graph.options[need][usize::from(graph.counts[need])] = candidate;
                graph.counts[need] += 1;
            }
        }
        graph
    }

    pub fn needs(candidate: u16) -> &'static [u16; 4] {
        &NEEDS[usize::from(candidate)]
    }

    pub fn options(&self, need: u16) -> &[u16] {
        &self.options[usize::from(need)][..self.counts[usize::from(need)].into()]
    }
}
