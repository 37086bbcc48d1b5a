//! X-chains, XY-chains, alternating inference chains and their loops, shortest first.
//!
//! A chain shows that if its first candidate is false, its last is true. So whatever would rule out
//! both is false. If the two ends rule each other out, it is a loop, and whatever would rule out
//! both ends of any of its weak links is false too.

use super::*;
use crate::engine::explain::chain::against_both;
use crate::engine::explain::graph::Graph;
use crate::engine::explain::rating::with_length;
use crate::engine::explain::{Because, Link};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Every link is about the same digit.
    X,
    /// The strong links are within cells, and the weak links are between cells.
    Xy,
    Mixed,
}

/// A candidate that the search has reached, and how it got there.
#[derive(Clone, Copy)]
struct Visit {
    candidate: u16,
    /// The index of the visit before this one, and the need that links the two.
    before: usize,
    need: u16,
}

pub fn find(position: &Position, finds: &mut Finds) {
    let graph = Graph::new(position);
    for kind in [Kind::X, Kind::Xy, Kind::Mixed] {
        of_kind(position, &graph, kind, finds);
    }
}

/// Finds the chains of one kind, by a breadth-first search from each candidate. Along a chain, the
/// candidates are false and true by turns.
pub fn of_kind(position: &Position, graph: &Graph, kind: Kind, finds: &mut Finds) {
    // These ranges say which of a candidate's needs a link may use: 0 is its cell, and the rest are
    // its units.
    let (strong, weak) = match kind {
        Kind::X => (1..usize::MAX, 1..usize::MAX),
        Kind::Xy => (0..1, 1..usize::MAX),
        Kind::Mixed => (0..usize::MAX, 0..usize::MAX),
    };
    let mut seen_from = [[u16::MAX; 729]; 2];
    let mut visits: Vec<Visit> = Vec::new();
    for &start in &graph.candidates {
        visits.clear();
        visits.push(Visit { candidate: start, before: 0, need: 0 });
        seen_from[0][usize::from(start)] = start;
        let (mut layer, mut length) = (0..1, 1_usize);
        while !layer.is_empty()
            && finds.wants(with_length(kind.name(true).1, length + 1), length + 1)
        {
            length += 1;
            let is_true = length.is_multiple_of(2);
            for before in layer.clone() {
                let from = visits[before].candidate;
                let allowed = if is_true { &strong } else { &weak };
                for &need in graph.needs(from).iter().take(allowed.end).skip(allowed.start) {
                    let options = graph.options(need);
                    if is_true && options.len() != 2 {
                        continue;
                    }
                    for &candidate in options.iter().filter(|&&option| option != from) {
                        let seen = &mut seen_from[usize::from(is_true)][usize::from(candidate)];
                        if std::mem::replace(seen, start) != start {
                            visits.push(Visit { candidate, before, need });
                            if is_true && length >= 4 && candidate >= start {
                                conclude(position, kind, &visits, length, finds);
                            }
                        }
                    }
                }
            }
            layer = layer.end..visits.len();
        }
    }
}

impl Kind {
    /// Returns the technique, and its rating before the surcharge for length.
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

/// Adds what follows from the chain that ends in the last visit.
fn conclude(position: &Position, kind: Kind, visits: &[Visit], length: usize, finds: &mut Finds) {
    let [first, last] = [0, visits.len() - 1].map(|at| Candidate::at(visits[at].candidate.into()));
    let [(as_loop, loop_rating), (as_chain, chain_rating)] =
        [true, false].map(|is_loop| kind.name(is_loop));
    let mut add = |technique, base, size, conclusion: &dyn Fn(Step) -> Step| {
        let rating = with_length(base, size);
        if finds.wants(rating, size) {
            let step = Step::new(technique, rating, Pattern::Branches, Vec::new());
            finds.add(
                size,
                conclusion(Step { branches: vec![links(&position.rules, visits, length)], ..step }),
            );
        }
    };
    if first == last {
        return add(as_chain, chain_rating, length, &|step| step.placing(first));
    }
    if position.rules.rules_out(first, last) && (kind != Kind::Xy || first.digit == last.digit) {
        add(as_loop, loop_rating, length, &|mut step| {
            let chain = &step.branches[0];
            let cells: CellSet = chain.iter().map(|link| link.candidate.cell).collect();
            for at in (1..length).step_by(2) {
                let (a, b) = (chain[at].candidate, chain[(at + 1) % length].candidate);
                // By the usual definition, a weak link between cells removes nothing from the
                // loop's own cells.
                let is_target =
                    |target: &Candidate| a.cell == b.cell || !cells.contains(target.cell);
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
        // Sudoku Explainer counts the eliminated candidate as one more node at each end.
        add(as_chain, chain_rating, length + 2, &|step| Step {
            eliminations: eliminations.clone(),
            ..step
        });
    }
}

/// Traces the chain back from the last visit, and returns its links from first to last.
fn links(rules: &Rules, visits: &[Visit], length: usize) -> Vec<Link> {
    let mut visit = visits[visits.len() - 1];
    let mut links = Vec::with_capacity(length);
    for at in (0..length).rev() {
        let (before, is_true) = (visits[visit.before], at % 2 == 1);
        let because = if at == 0 {
            Because::Assumed
        } else if is_true {
            Because::LastIn(rules.need_at(visit.need.into()))
        } else {
            Because::RuledOutBy(Candidate::at(before.candidate.into()))
        };
        links.push(Link { candidate: Candidate::at(visit.candidate.into()), is_true, because });
        visit = before;
    }
    links.reverse();
    links
}
