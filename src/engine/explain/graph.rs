//! A position's candidates and needs as small numbers, for searches that follow many links.
//!
//! A *need* is a cell that must get a digit, or a digit that must get a place in a unit. Its
//! *options* are the candidates that could still meet it.

use arrayvec::ArrayVec;

use super::Position;
use crate::engine::{Cell, CellSet, Need, Rules};

/// The candidates that are left for each need, as indexes.
pub struct Graph {
    pub rules: Rules,
    /// The index of every candidate, in ascending order.
    pub candidates: Vec<u16>,
    /// How many options each need has left.
    pub counts: [u8; Need::COUNT],
    options: [[u16; 9]; Need::COUNT],
    /// The indexes of the needs that each candidate meets: that of its cell, and those of its units.
    needs: Vec<ArrayVec<u16, 6>>,
    /// For each candidate, the cells in which its digit is ruled out by a cage and by no unit. The
    /// list is empty if the puzzle has no constraints.
    cage_peers: Vec<CellSet>,
}

impl Graph {
    pub fn new(position: &Position) -> Self {
        let rules = &position.rules;
        let has_constraints = rules.constraints().next().is_some();
        let mut graph = Self {
            rules: rules.clone(),
            candidates: Vec::new(),
            counts: [0; Need::COUNT],
            options: [[0; 9]; Need::COUNT],
            needs: vec![ArrayVec::new(); 729],
            cage_peers: vec![CellSet::EMPTY; if has_constraints { 729 } else { 0 }],
        };
        let beyond_units = |cell: Cell| {
            rules.units_of(cell).fold(rules.peers(cell), |left, unit| left - rules.cells_of(unit))
        };
        for candidate in position.notes().candidates() {
            let index = candidate.index();
            graph.candidates.push(index as u16);
            for need in rules.met_by(candidate).map(|(need, _)| need.index()) {
                graph.needs[index].push(need as u16);
                graph.options[need][usize::from(graph.counts[need])] = index as u16;
                graph.counts[need] += 1;
            }
            if has_constraints {
                graph.cage_peers[index] =
                    beyond_units(candidate.cell) & position.places(candidate.digit);
            }
        }
        graph
    }

    pub fn needs(&self, candidate: u16) -> &[u16] {
        &self.needs[usize::from(candidate)]
    }

    pub fn options(&self, need: u16) -> &[u16] {
        &self.options[usize::from(need)][..self.counts[usize::from(need)].into()]
    }

    /// The candidates that this one rules out though they share no need with it.
    pub fn cage_rivals(&self, candidate: u16) -> impl Iterator<Item = u16> {
        let cells = self.cage_peers.get(usize::from(candidate)).copied().unwrap_or_default();
        cells.iter().map(move |cell| cell.index() as u16 * 9 + candidate % 9)
    }
}
