//! Finds nested nets, the last resort for the hardest puzzles. A net follows an assumption to a
//! contradiction, and a nested one uses smaller nets on the way to rule out further candidates.

use super::exploring::{by_consequences, narrowest_first, refute};
use super::forcing::forcing;
use super::rules::NetRules;
use super::trail::{Lemma, Trail};
use crate::engine::explain::finds::Finds;
use crate::engine::explain::graph::Graph;
use crate::engine::explain::{Position, Step};

/// How many nets are compared. The first net found is rarely a short one, but trying every
/// candidate would take minutes.
const NETS_COMPARED: usize = 12;

/// A net that sees sums is far slower to follow, so fewer are compared.
const NETS_COMPARED_WITH_SUMS: usize = 3;

/// Returns the shortest of the first few nested nets or, from depth 4 on, just the first. It starts
/// with the candidates from which the most follows.
pub fn nested(position: &Position, depth: usize) -> Option<Step> {
    let wanted = if depth < 4 { NETS_COMPARED } else { 1 };
    shortest_of_first(position, by_consequences, NetRules::Nested(depth), wanted)
        .map(|lemma| lemma.step)
}

/// Finds the smallest net that may use patterns. With sums, that is the smallest of the first few.
pub fn with_patterns(position: &Position, finds: &mut Finds) {
    if position.areas().is_empty() {
        return forcing(position, NetRules::Patterns, finds);
    }
    if let Some(lemma) =
        shortest_of_first(position, narrowest_first, NetRules::Patterns, NETS_COMPARED_WITH_SUMS)
    {
        finds.add(lemma.size, lemma.step);
    }
}

/// Finds a nested net in a puzzle with sums. There always is one, but the budget may run out first.
pub fn cell_by_cell(position: &Position) -> Option<Step> {
    shortest_of_first(position, narrowest_first, NetRules::CellByCell, 1).map(|lemma| lemma.step)
}

/// Compares the first few nets that end in a contradiction, trying the candidates in the given order.
fn shortest_of_first(
    position: &Position,
    order: fn(&mut Trail) -> Vec<u16>,
    rules: NetRules,
    wanted: usize,
) -> Option<Lemma> {
    let graph = Graph::new(position);
    let trail = &mut Trail::new(&graph);
    let nets =
        order(trail).into_iter().filter_map(|candidate| refute(position, trail, candidate, rules));
    nets.take(wanted).min_by_key(|lemma| lemma.size)
}
