//! Finds the cheapest chain that rules out each candidate, by Dijkstra's algorithm.
//!
//! The search supposes that the candidate is true, and follows weak and strong links by turns. It
//! has a chain once it reaches a true node that contradicts the candidate.

use super::link_graph::LinkGraph;
use crate::engine::explain::{Bond, EitherOr};

/// The search stops at this cost, because a longer chain is no easier to follow than a net.
const HIGHEST_COST: usize = 48;
const UNREACHED: usize = usize::MAX;

/// How a node came to be true.
#[derive(Clone, Copy)]
struct Arrival {
    cost: usize,
    /// The false node at the other end of its strong link.
    from: usize,
    bond: Bond,
}

struct Search<'a> {
    graph: &'a LinkGraph,
    arrivals: Vec<Option<Arrival>>,
    /// For each false node, the true one that rules it out.
    ruled_out_by: Vec<usize>,
    /// The true nodes that are yet to be followed up, listed under their cost.
    waiting: Vec<Vec<usize>>,
}

pub fn chains(graph: &LinkGraph) -> Vec<Vec<EitherOr>> {
    let mut search = Search {
        graph,
        arrivals: vec![None; graph.nodes.len()],
        ruled_out_by: vec![UNREACHED; graph.nodes.len()],
        waiting: vec![Vec::new(); HIGHEST_COST + 1],
    };
    let mut is_safe = vec![false; graph.candidate_count];
    let mut chains = Vec::new();
    for target in 0..graph.candidate_count {
        if is_safe[target] {
            continue;
        }
        match search.refute(target) {
            Some(last) => chains.push(search.links(target, last)),
            // A chain against a candidate that follows from the target would extend to one against
            // the target. None was found, so those candidates are skipped. That misses a chain only
            // if its extension would cost too much.
            None => {
                for (is_safe, arrival) in is_safe.iter_mut().zip(&search.arrivals) {
                    *is_safe |= arrival.is_some();
                }
            }
        }
    }
    chains
}

impl Search<'_> {
    /// Supposes that the target is true. Returns the cheapest node that then becomes true and
    /// contradicts it.
    fn refute(&mut self, target: usize) -> Option<usize> {
        self.arrivals.fill(None);
        self.ruled_out_by.fill(UNREACHED);
        self.waiting.iter_mut().for_each(Vec::clear);
        self.follow(target, 0);
        for cost in 0..=HIGHEST_COST {
            while let Some(node) = self.waiting[cost].pop() {
                if self.ruled_out_by[node] == target {
                    return Some(node);
                }
                self.follow(node, cost);
            }
        }
        None
    }

    /// Makes false all that a true node rules out, and queues the nodes that become true as a
    /// result.
    fn follow(&mut self, node: usize, so_far: usize) {
        for &from in &self.graph.weak[node] {
            if self.ruled_out_by[from] != UNREACHED {
                continue;
            }
            self.ruled_out_by[from] = node;
            for edge in &self.graph.strong[from] {
                let (cost, arrival) = (so_far + edge.cost, &mut self.arrivals[edge.to]);
                if cost <= HIGHEST_COST && arrival.is_none_or(|earlier| cost < earlier.cost) {
                    *arrival = Some(Arrival { cost, from, bond: edge.bond });
                    self.waiting[cost].push(edge.to);
                }
            }
        }
    }

    fn links(&self, target: usize, last: usize) -> Vec<EitherOr> {
        let (mut links, mut node) = (Vec::new(), last);
        while let Some(Arrival { from, bond, .. }) = self.arrivals[node].filter(|_| node != target)
        {
            links.push(EitherOr { from: self.graph.nodes[from], to: self.graph.nodes[node], bond });
            node = self.ruled_out_by[from];
        }
        links.reverse();
        links
    }
}
