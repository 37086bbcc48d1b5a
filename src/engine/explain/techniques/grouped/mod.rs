//! Finds the simplest chain that rules out each candidate, for hints and short explanations.
//!
//! The links may use groups of cells and almost locked sets. One search finds every kind of chain,
//! and each chain is then named by what it uses.

mod link_graph;
mod search;

use super::chains::Kind;
use super::*;
use crate::engine::explain::rating::with_length;
use crate::engine::explain::{Bond, Chain, EitherOr};
use link_graph::LinkGraph;
pub use link_graph::Links;

pub fn find(position: &Position, allowed: Links, finds: &mut Finds) {
    let mut seen: Vec<Vec<Candidate>> = Vec::new();
    let mut chains = search::chains(&LinkGraph::new(position, allowed));
    chains.sort_by_cached_key(|links| cost(links));
    for links in chains.into_iter().filter(|links| links.len() > 1 && !crosses_itself(links)) {
        let is_loop = links[links.len() - 1].to.rules_out(&position.rules, links[0].from);
        let chain = Chain { links, is_loop };
        let eliminations = chain.eliminations(position);
        if !seen.contains(&eliminations) {
            finds.add(cost(&chain.links), step(position, &chain));
            seen.push(eliminations);
        }
    }
}

/// Estimates how hard these links are to follow.
pub fn cost(links: &[EitherOr]) -> usize {
    links.iter().map(link_graph::cost).sum()
}

/// Whether the chain has the same node once as false and once as true, other than at its two ends.
/// If so, a part of it is a simpler chain.
fn crosses_itself(links: &[EitherOr]) -> bool {
    let last = links.len() - 1;
    let meets = |(at, link): (usize, &EitherOr)| {
        let is_met = |(other_at, other): (usize, &EitherOr)| {
            other.to == link.from && (at, other_at) != (0, last)
        };
        links.iter().enumerate().any(is_met)
    };
    links.iter().enumerate().any(meets)
}

pub fn step(position: &Position, chain: &Chain) -> Step {
    let (technique, base) = name(chain);
    let nodes = 2 * chain.links.len() + if chain.is_loop { 0 } else { 2 };
    let branch = chain.as_branch();
    let pattern = match branch {
        Some(_) => Pattern::Branches,
        None => Pattern::Chain { links: chain.links.clone(), is_loop: chain.is_loop },
    };
    let step = Step::new(technique, with_length(base, nodes), pattern, Vec::new());
    let step = Step { branches: branch.into_iter().collect(), ..step };
    match chain.placement() {
        Some(candidate) => step.placing(candidate),
        None => Step { eliminations: chain.eliminations(position), ..step },
    }
}

/// Returns the chain's technique, and its rating before the surcharge for length.
fn name(chain: &Chain) -> (Technique, u8) {
    let [first, last] = chain.ends();
    let is_in_cells = |link: &EitherOr| !matches!(link.bond, Bond::Need(Need::Place { .. }));
    let is_cells_only = chain.links.iter().all(is_in_cells) && first.digit == last.digit;
    let is_grouped = chain.nodes().any(|node| node.cells.len() > 1);
    match (chain.sets().count() > 0, is_grouped) {
        (true, _) if is_cells_only && chain.links.len() == 2 => (Technique::AlsXz, 75),
        (true, _) if is_cells_only && chain.links.len() == 3 => (Technique::AlsXyWing, 75),
        (true, _) => (Technique::AlsChain, 75),
        (_, true) if chain.is_loop => (Technique::GroupedLoop, 72),
        (_, true) => (Technique::GroupedChain, 72),
        _ if first == last => (Technique::DiscontinuousLoop, 70),
        _ if chain.nodes().all(|node| node.digit == first.digit) => Kind::X.name(chain.is_loop),
        _ if is_cells_only => Kind::Xy.name(chain.is_loop),
        _ => Kind::Mixed.name(chain.is_loop),
    }
}
