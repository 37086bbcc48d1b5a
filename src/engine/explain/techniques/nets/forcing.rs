//! Finds the smallest net under some rules, by following every assumption and comparing them. A
//! *net* is a proof that assumes a candidate true or false, and follows the consequences.

use super::exploring::explore;
use super::rules::NetRules;
use super::trail::{Claim, Trail};
use crate::engine::Need;
use crate::engine::explain::finds::Finds;
use crate::engine::explain::graph::Graph;
use crate::engine::explain::rating::with_length;
use crate::engine::explain::{Pattern, Position, Step, Technique};

/// What follows from one assumption: each claim, and how many claims (*nodes*) its proof has.
type Implications = Vec<(Claim, u16)>;

/// Some assumptions of which one must hold, and the conclusion that they all lead to.
struct Net {
    size: usize,
    cases: Vec<Claim>,
    /// The need whose options are the cases, if the cases come from a need.
    need: Option<Need>,
    /// The claim that every case leads to. It is `None` if a single case leads to a contradiction.
    conclusion: Option<Claim>,
}

pub fn forcing(position: &Position, rules: NetRules, finds: &mut Finds) {
    let graph = Graph::new(position);
    let mut trail = Trail::new(&graph);
    let start = trail.checkpoint();
    let mut smallest: Option<Net> = None;
    let mut offer = |size: usize, cases: &[Claim], need, conclusion| {
        if smallest.as_ref().is_none_or(|net| size < net.size) {
            smallest = Some(Net { size, cases: cases.to_vec(), need, conclusion });
        }
    };

    let mut implications: Vec<Implications> = vec![Vec::new(); Claim::COUNT];
    let truths: &[bool] = if rules == NetRules::Static { &[true] } else { &[true, false] };
    for claim in graph
        .candidates
        .iter()
        .flat_map(|&candidate| truths.iter().map(move |&truth| Claim::new(candidate, truth)))
    {
        if explore(position, &mut trail, claim, rules).is_err() {
            // Sudoku Explainer sizes the two sides of a contradiction separately, so shared nodes
            // count twice.
            let size =
                trail.opposed_claims().iter().map(|&half| trail.proof(0, &[half]).size).sum();
            offer(size, &[claim], None, None);
        }
        if rules != NetRules::Nishio {
            implications[claim.index()] = measured(&trail);
        }
        trail.go_back(&start);
    }

    // For each claim, the tally holds how many cases lead to it and the total size of their proofs.
    let mut tally = vec![(0, 0); Claim::COUNT];
    let mut compare = |cases: &[Claim], need| {
        for (round, case) in cases.iter().enumerate() {
            for &(claim, size) in &implications[case.index()] {
                let (count, total) = &mut tally[claim.index()];
                (*count, *total) = (*count + 1, *total + usize::from(size));
                if round + 1 == cases.len() && *count == cases.len() {
                    offer(*total, cases, need, Some(claim));
                }
            }
        }
        for (claim, _) in cases.iter().flat_map(|case| &implications[case.index()]) {
            tally[claim.index()] = (0, 0);
        }
    };
    for need in position.rules.needs() {
        let cases: Vec<Claim> = graph
            .options(need.index() as u16)
            .iter()
            .map(|&option| Claim::new(option, true))
            .collect();
        compare(&cases, Some(need));
    }
    for &candidate in &graph.candidates {
        compare(&[true, false].map(|truth| Claim::new(candidate, truth)), None);
    }
    if let Some(net) = smallest {
        finds.add(net.size, net.into_step(position, &mut trail, rules));
    }
}

/// Measures the proof of every claim on the trail. The nodes of a proof are kept as a set of bits,
/// which is the union of its parents' sets and the node itself.
fn measured(trail: &Trail) -> Implications {
    let words = trail.claims().len().div_ceil(64);
    let mut ancestors = vec![0_u64; trail.claims().len() * words];
    let measure = |(index, claim): (usize, Claim)| {
        let (earlier, own) = ancestors[..(index + 1) * words].split_at_mut(index * words);
        own[index / 64] = 1 << (index % 64);
        trail.for_each_parent(index, |parent| {
            for (own, theirs) in own.iter_mut().zip(&earlier[parent * words..]) {
                *own |= theirs;
            }
        });
        (claim, own.iter().map(|word| word.count_ones() as u16).sum())
    };
    trail.claims().enumerate().map(measure).collect()
}

impl Net {
    fn into_step(self, position: &Position, trail: &mut Trail, rules: NetRules) -> Step {
        let technique = match (rules, self.need) {
            (NetRules::Nishio, _) => Technique::Nishio,
            (NetRules::Static, Some(Need::Cell(_))) => Technique::CellForcingChains,
            (NetRules::Static, Some(_)) => Technique::UnitForcingChains,
            _ => Technique::DynamicNet,
        };
        let pattern = self.need.map_or(Pattern::Branches, |need| Pattern::Cases { need });
        let mut step =
            Step::new(technique, with_length(rules.base_rating(), self.size), pattern, Vec::new());
        let start = trail.checkpoint();
        for &case in &self.cases {
            let _ = explore(position, trail, case, rules);
            let goals = self
                .conclusion
                .map_or_else(|| trail.opposed_claims().to_vec(), |claim| vec![claim]);
            step.branches.push(trail.branch(&trail.proof(0, &goals)));
            trail.go_back(&start);
        }
        let conclusion = self.conclusion.unwrap_or(self.cases[0].opposite());
        let results =
            if conclusion.is_true() { &mut step.placements } else { &mut step.eliminations };
        results.push(conclusion.candidate());
        step
    }
}
