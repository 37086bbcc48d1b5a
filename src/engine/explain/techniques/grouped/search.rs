//! The cheapest chain against each candidate, by Dijkstra's algorithm.

use super::web::Web;
use crate::engine::explain::{Bond, EitherOr};

/// A longer chain is no plainer than a net.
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
    web: &'a Web,
    arrivals: Vec<Option<Arrival>>,
    /// For each false node, the true one that rules it out.
    ruled_out_by: Vec<usize>,
    /// True nodes to follow up, by cost.
    waiting: Vec<Vec<usize>>,
}

pub fn chains(web: &Web) -> Vec<Vec<EitherOr>> {
    let mut search = Search {
        web,
        arrivals: vec![None; web.nodes.len()],
        ruled_out_by: vec![UNREACHED; web.nodes.len()],
        waiting: vec![Vec::new(); HIGHEST_COST + 1],
    };
    let mut is_safe = vec![false; web.candidate_count];
    let mut chains = Vec::new();
    for target in 0..web.candidate_count {
        if is_safe[target] {
            continue;
        }
        match search.refute(target) {
            Some(last) => chains.push(search.links(target, last)),
            // What follows from a candidate that cannot be refuted cannot be either.
            None => is_safe.iter_mut().zip(&search.arrivals).for_each(|(is_safe, arrival)| {
                *is_safe |= arrival.is_some();
            }),
        }
    }
    chains
}

impl Search<'_> {
    /// Supposes the target, and returns the first node to follow that rules it out.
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

    fn follow(&mut self, node: usize, so_far: usize) {
        for &from in &self.web.weak[node] {
            if self.ruled_out_by[from] != UNREACHED {
                continue;
            }
            self.ruled_out_by[from] = node;
            for edge in &self.web.strong[from] {
                let (cost, arrival) = (so_far + edge.cost, &mut self.arrivals[edge.to]);
                if cost <= HIGHEST_COST && arrival.is_none_or(|it| cost < it.cost) {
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
            links.push(EitherOr { from: self.web.nodes[from], to: self.web.nodes[node], bond });
            node = self.ruled_out_by[from];
        }
        links.reverse();
        links
    }
}
