//! Finds a net with other nets inside it.

use super::exploring::{by_reach, refute};
use super::rules::Rules;
use super::trail::Trail;
use crate::engine::explain::graph::Graph;
use crate::engine::explain::{Position, Step};

/// The first net found is rarely a short one, but trying every candidate would take minutes.
const NETS_COMPARED: usize = 12;

/// The shortest of the first few nested nets, trying first the candidates that lead furthest.
pub fn nested(position: &Position, depth: usize) -> Option<Step> {
    let graph = Graph::new(position);
    let trail = &mut Trail::new(&graph);
    let wanted = if depth < 4 { NETS_COMPARED } else { 1 };
    let nets = by_reach(trail)
        .into_iter()
        .filter_map(|it| refute(position, trail, it, Rules::Nested(depth)));
    nets.take(wanted).min_by_key(|lemma| lemma.size).map(|lemma| lemma.step)
}
