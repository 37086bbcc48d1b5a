//! X-chains, XY-chains, alternating inference chains and their loops, shortest first.
//!
//! A chain shows that if its first candidate is false, its last is true. So whatever would rule
//! out both is false. If the two ends rule each other out, it is a loop, and the same holds for
//! every weak link in it.

use super::*;
use crate::engine::explain::chain::against_both;
use crate::engine::explain::graph::Graph;
use crate::engine::explain::rating::with_length;
use crate::engine::explain::{Because, Link};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// One digit throughout.
    X,
    /// Strong links within cells, weak links between them.
    Xy,
    Mixed,
}

#[derive(Clone, Copy)]
struct Node {
    candidate: u16,
    /// The index of the node before it, and the need that links the two.
    before: usize,
    need: u16,
}

pub fn find(position: &Position, finds: &mut Finds) {
    let graph = Graph::new(position);
    for kind in [Kind::X, Kind::Xy, Kind::Mixed] {
        of_kind(position, &graph, kind, finds);
    }
}

/// A breadth-first search from each candidate. Nodes are false and true by turns.
pub fn of_kind(position: &Position, graph: &Graph, kind: Kind, finds: &mut Finds) {
    let (strong, weak) = match kind {
        Kind::X => (1..4, 1..4),
        Kind::Xy => (0..1, 1..4),
        Kind::Mixed => (0..4, 0..4),
    };
    let mut seen_from = [[u16::MAX; 729]; 2];
    let mut nodes: Vec<Node> = Vec::new();
    for &start in &graph.candidates {
        nodes.clear();
        nodes.push(Node { candidate: start, before: 0, need: 0 });
        seen_from[0][usize::from(start)] = start;
        let (mut layer, mut length) = (0..1, 1_usize);
        while !layer.is_empty()
            && finds.wants(with_length(kind.name(true).1, length + 1), length + 1)
        {
            length += 1;
            let is_true = length.is_multiple_of(2);
            for before in layer.clone() {
                let from = nodes[before].candidate;
                for &need in
                    &Graph::needs(from)[if is_true { strong.clone() } else { weak.clone() }]
                {
                    let options = graph.options(need);
                    if is_true && options.len() != 2 {
                        continue;
                    }
                    for &candidate in options.iter().filter(|&&it| it != from) {
                        let seen = &mut seen_from[usize::from(is_true)][usize::from(candidate)];
                        if std::mem::replace(seen, start) != start {
                            nodes.push(Node { candidate, before, need });
                            if is_true && length >= 4 && candidate >= start {
                                conclude(position, kind, &nodes, length, finds);
                            }
                        }
                    }
                }
            }
            layer = layer.end..nodes.len();
        }
    }
}

impl Kind {
    /// With its rating before length counts.
    pub fn name(self, is_loop: bool) -> (Technique, u8) {
        match (self, is_loop) {
            (Self::X, true) => (Technique::XCycle, 65),
            (Self::X, false) => (Technique::XChain, 66),
            (Self::Xy, true) => (Technique::XyCycle, 65),
            (Self::Xy, false) => (Technique::XyChain, 70),
            (Self::Mixed, true) => (Technique::AlternatingLoop, 70),
            (Self::Mixed, false) => (Technique::AlternatingChain, 70),
        }
    }
}

/// Adds what follows from the chain that ends in the last node.
fn conclude(position: &Position, kind: Kind, nodes: &[Node], length: usize, finds: &mut Finds) {
    let [first, last] = [0, nodes.len() - 1].map(|at| Candidate::at(nodes[at].candidate.into()));
    let [(as_loop, loop_rating), (as_chain, chain_rating)] = [true, false].map(|it| kind.name(it));
    let mut add = |technique, base, size, conclusion: &dyn Fn(Step) -> Step| {
        let rating = with_length(base, size);
        if finds.wants(rating, size) {
            let step = Step::new(technique, rating, Pattern::Branches, Vec::new());
            finds.add(size, conclusion(Step { branches: vec![links(nodes, length)], ..step }));
        }
    };
    if first == last {
        return add(as_chain, chain_rating, length, &|step| step.placing(first));
    }
    if first.rules_out(last) && (kind != Kind::Xy || first.digit == last.digit) {
        add(as_loop, loop_rating, length, &|mut step| {
            let chain = &step.branches[0];
            let cells: CellSet = chain.iter().map(|link| link.candidate.cell).collect();
            for at in (1..length).step_by(2) {
                let (a, b) = (chain[at].candidate, chain[(at + 1) % length].candidate);
                // By the usual definition, a link between cells spares the loop's other cells.
                let is_target = |it: &Candidate| a.cell == b.cell || !cells.contains(it.cell);
                step.eliminations.extend(
                    against_both(position, a.into(), b.into()).into_iter().filter(is_target),
                );
            }
            step.eliminations.sort_unstable();
            step.eliminations.dedup();
            step
        });
    }
    let eliminations = against_both(position, first.into(), last.into());
    if !eliminations.is_empty() {
        // The scale counts the eliminated candidate as a node at either end.
        add(as_chain, chain_rating, length + 2, &|step| Step {
            eliminations: eliminations.clone(),
            ..step
        });
    }
}

fn links(nodes: &[Node], length: usize) -> Vec<Link> {
    let mut node = nodes[nodes.len() - 1];
    let mut links = Vec::with_capacity(length);
    for at in (0..length).rev() {
        let (before, is_true) = (nodes[node.before], at % 2 == 1);
        let because = match at {
            0 => Because::Assumed,
            _ if is_true => Because::LastIn(Need::at(node.need.into())),
            _ => Because::RuledOutBy(Candidate::at(before.candidate.into())),
        };
        links.push(Link { candidate: Candidate::at(node.candidate.into()), is_true, because });
        node = before;
    }
    links.reverse();
    links
}
