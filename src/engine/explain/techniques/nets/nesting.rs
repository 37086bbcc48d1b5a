//! Nets that use patterns and other nets on their way.

use super::super::{fish, intersections, subsets};
use super::trail::{Claim, Contradiction, Lemma, Trail};
use super::{Graph, Rules};
use crate::engine::explain::ladder::Finder;
use crate::engine::explain::rating::with_length;
use crate::engine::explain::step::Finds;
use crate::engine::explain::{Pattern, Position, Step, Technique};

const PATTERNS: [Finder; 4] = [
    intersections::locked,
    |position, finds| subsets::hidden(position, 2, finds),
    |position, finds| subsets::naked(position, 2, finds),
    |position, finds| fish::plain(position, 2, finds),
];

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

/// The open candidates, those with the most consequences first.
fn by_reach(trail: &mut Trail) -> Vec<u16> {
    let (mark, counts) = (trail.mark(), trail.counts);
    let mut ranked: Vec<u32> = Vec::new();
    for &candidate in &trail.graph.candidates {
        if trail.is_open(candidate) {
            let _ = trail.assume(Claim::new(candidate, true), Rules::Dynamic, &counts);
            ranked.push((trail.claims().len() as u32) << 16 | u32::from(candidate));
            trail.go_back(mark, &counts);
        }
    }
    ranked.sort_unstable();
    ranked.into_iter().rev().map(|rank| rank as u16).collect()
}

/// Shows that a candidate is false, given what is on the trail. Leaves the trail as it was.
fn refute(position: &Position, trail: &mut Trail, candidate: u16, rules: Rules) -> Option<Lemma> {
    let (mark, counts, claim) = (trail.mark(), trail.counts, Claim::new(candidate, true));
    let lemma = explore(position, trail, claim, rules).err().map(|Contradiction| {
        let proof = trail.proof(mark.nodes, &trail.clash());
        let technique =
            if rules.inner().is_some() { Technique::NestedNet } else { Technique::DynamicNet };
        let rating = with_length(rules.base_rating(), proof.size);
        let step = Step::new(technique, rating, Pattern::default(), vec![claim.candidate()]);
        Lemma {
            step: Step { branches: vec![trail.branch(&proof)], ..step },
            size: proof.size,
            rests_on: proof.rests_on,
        }
    });
    trail.go_back(mark, &counts);
    lemma
}

/// Assumes a claim, and goes as far as the rules allow, always by the simplest means.
pub fn explore(
    position: &Position,
    trail: &mut Trail,
    claim: Claim,
    rules: Rules,
) -> Result<(), Contradiction> {
    let counts = trail.counts;
    trail.assume(claim, rules, &counts)?;
    if !matches!(rules, Rules::Patterns | Rules::Nested(_)) {
        return Ok(());
    }
    loop {
        let mut lemmas = patterns(position, trail);
        if let Some(inner) = rules.inner().filter(|_| lemmas.is_empty()) {
            lemmas = inner_nets(position, trail, inner);
        }
        if lemmas.is_empty() {
            return Ok(());
        }
        for lemma in lemmas {
            trail.apply(lemma)?;
            // Following each inner net at once may make the longer ones after it needless.
            if rules != Rules::Patterns {
                trail.follow(rules, &counts)?;
            }
        }
        trail.follow(rules, &counts)?;
    }
}

/// Shortest first.
fn inner_nets(position: &Position, trail: &mut Trail, rules: Rules) -> Vec<Lemma> {
    if rules.inner().is_some() {
        // These are dear, so the cheap kind goes first, and one is enough to go on with.
        let cheap = inner_nets(position, trail, Rules::Dynamic);
        if !cheap.is_empty() {
            return cheap;
        }
        return by_reach(trail)
            .into_iter()
            .find_map(|it| refute(position, trail, it, rules))
            .into_iter()
            .collect();
    }
    let mut lemmas: Vec<Lemma> = Vec::new();
    for &candidate in &trail.graph.candidates {
        if let Some(lemma) =
            trail.is_open(candidate).then(|| refute(position, trail, candidate, rules)).flatten()
        {
            lemmas.insert(lemmas.partition_point(|other| other.size <= lemma.size), lemma);
        }
    }
    lemmas
}

/// All finds of the first pattern that has any.
fn patterns(position: &Position, trail: &Trail) -> Vec<Lemma> {
    let mut now = position.clone();
    trail.claims().for_each(|claim| now.remove(claim.candidate()));
    let lemma = |step: Step| {
        let options = step.pattern.needs.iter().flat_map(|&need| position.alternatives(need));
        let rests_on = options
            .filter(|&it| !now.has(it))
            .map(|it| Claim::new(it.index() as u16, false))
            .collect();
        Lemma { step, rests_on, size: 0 }
    };
    let finds_of = |find: Finder| {
        let mut finds = Finds::all();
        find(&now, &mut finds);
        Some(finds.into_steps()).filter(|steps| !steps.is_empty())
    };
    PATTERNS.into_iter().find_map(finds_of).unwrap_or_default().into_iter().map(lemma).collect()
}
