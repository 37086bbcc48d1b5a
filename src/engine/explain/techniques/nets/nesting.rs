//! Finds nested nets, the last resort for the hardest puzzles. A net follows an assumption to a
//! contradiction, and a nested one uses smaller nets on the way to rule out further candidates.

use super::exploring::{by_consequences, refute};
use super::rules::NetRules;
use super::trail::Trail;
use crate::engine::explain::graph::Graph;
use crate::engine::explain::{Position, Step};

/// How many nets are compared. The first net found is rarely a short one, but trying every
/// candidate would take minutes.
const NETS_COMPARED: usize = 12;

/// Returns the shortest of the first few nested nets or, from depth 4 on, just the first. It starts
/// with the candidates from which the most follows.
pub fn nested(position: &Position, depth: usize) -> Option<Step> {
    let graph = Graph::new(position);
    let trail = &mut Trail::new(&graph);
    let wanted = if depth < 4 { NETS_COMPARED } else { 1 };
    let nets = by_consequences(trail)
        .into_iter()
        .filter_map(|candidate| refute(position, trail, candidate, NetRules::Nested(depth)));
    nets.take(wanted).min_by_key(|lemma| lemma.size).map(|lemma| lemma.step)
}
