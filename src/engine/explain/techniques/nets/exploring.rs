//! Follows an assumption as far as the rules allow. The proof that results is a *net*, and it may
//! use patterns and smaller, inner nets on the way.

use super::rules::NetRules;
use super::trail::{Claim, Lemma, Proof, Refuted, Trail};
use crate::engine::Candidate;
use crate::engine::explain::finds::{Finder, Finds};
use crate::engine::explain::rating::with_length;
use crate::engine::explain::techniques::{cages, fish, intersections, subsets, sums};
use crate::engine::explain::{Pattern, Position, Step, Technique};

const PATTERNS: [Finder; 4] = [
    intersections::locked,
    |position, finds| subsets::hidden(position, 2, finds),
    |position, finds| subsets::naked(position, 2, finds),
    |position, finds| fish::plain(position, 2, finds),
];

/// In a puzzle with constraints, these are tried before the other patterns.
const CONSTRAINT_PATTERNS: [Finder; 3] = [
    |position, finds| cages::fillings(position, u8::MAX, finds),
    cages::needed_digits,
    |position, finds| sums::find(position, 68, finds),
];

/// With sums, the search for one net seeks patterns at most this many times. That takes a few seconds.
const ROUNDS_WITH_SUMS: usize = 30_000;

/// Lists the undecided candidates, starting with those from which the most would follow.
pub fn by_consequences(trail: &mut Trail) -> Vec<u16> {
    let checkpoint = trail.checkpoint();
    let mut ranked: Vec<u32> = Vec::new();
    for &candidate in &trail.graph.candidates {
        if trail.is_open(candidate) {
            let _ =
                trail.assume(Claim::new(candidate, true), NetRules::Dynamic, &checkpoint.counts);
            // The count goes in the high bits and the candidate in the low ones, so sorting the
            // numbers orders the candidates by count.
            ranked.push((trail.claims().len() as u32) << 16 | u32::from(candidate));
            trail.go_back(&checkpoint);
        }
    }
    ranked.sort_unstable();
    ranked.into_iter().rev().map(|rank| rank as u16).collect()
}

/// Lists the undecided candidates, starting with those of the cells that have the fewest. Ruling out
/// one of those comes nearest to placing a digit.
pub fn narrowest_first(trail: &mut Trail) -> Vec<u16> {
    let mut candidates = by_consequences(trail);
    candidates.sort_by_key(|&candidate| trail.counts[usize::from(trail.graph.needs(candidate)[0])]);
    candidates
}

/// Supposes that the candidate is true, and runs `on_contradiction` if that leads to one. The trail
/// is left as it was.
fn attempt<T>(
    position: &Position,
    trail: &mut Trail,
    candidate: u16,
    rules: NetRules,
    on_contradiction: impl Fn(&Trail, Proof) -> T,
) -> Option<T> {
    if !trail.is_open(candidate) {
        return None;
    }
    let checkpoint = trail.checkpoint();
    let explored = explore(position, trail, Claim::new(candidate, true), rules);
    let result = explored
        .is_err()
        .then(|| on_contradiction(trail, trail.proof(checkpoint.nodes, &trail.opposed_claims())));
    trail.go_back(&checkpoint);
    result
}

/// Tries to show that a candidate is false, given the claims that are on the trail.
pub fn refute(
    position: &Position,
    trail: &mut Trail,
    candidate: u16,
    rules: NetRules,
) -> Option<Lemma> {
    attempt(position, trail, candidate, rules, |trail, proof| {
        let technique =
            if rules.inner().is_some() { Technique::NestedNet } else { Technique::DynamicNet };
        let rating = with_length(rules.base_rating(), proof.size);
        let step =
            Step::new(technique, rating, Pattern::Branches, vec![Candidate::at(candidate.into())]);
        Lemma {
            step: Step { branches: vec![trail.branch(&proof)], ..step },
            size: proof.size,
            rests_on: proof.rests_on,
        }
    })
}

/// Assumes a claim, and goes as far as the rules allow, always by the simplest means.
pub fn explore(
    position: &Position,
    trail: &mut Trail,
    claim: Claim,
    rules: NetRules,
) -> Result<(), Refuted> {
    let counts = trail.counts;
    trail.assume(claim, rules, &counts)?;
    if !matches!(rules, NetRules::Patterns | NetRules::Nested(_) | NetRules::CellByCell) {
        return Ok(());
    }
    loop {
        trail.rounds += 1;
        if trail.rounds > ROUNDS_WITH_SUMS && !position.areas().is_empty() {
            return Ok(());
        }
        let length = trail.claims().len();
        patterns(position, trail).into_iter().try_for_each(|lemma| trail.apply(lemma))?;
        trail.follow(rules, &counts)?;
        if let Some(inner) = rules.inner().filter(|_| trail.claims().len() == length) {
            match inner {
                NetRules::CellByCell => refute_narrowest(position, trail)?,
                _ => apply_inner_nets(position, trail, inner)?,
            }
        }
        if trail.claims().len() == length {
            return Ok(());
        }
    }
}

/// Rules out one candidate of a cell that has few, by an inner net.
fn refute_narrowest(position: &Position, trail: &mut Trail) -> Result<(), Refuted> {
    let Some(&candidate) = narrowest_first(trail).first() else { return Ok(()) };
    if let Some(lemma) = refute(position, trail, candidate, NetRules::CellByCell) {
        let counts = trail.counts;
        trail.apply(lemma)?;
        trail.follow(NetRules::Dynamic, &counts)?;
    }
    Ok(())
}

/// Rules out candidates with inner nets. Cheap nets are taken shortest first. Each result is
/// followed up at once, which may shorten the later nets or make them needless.
fn apply_inner_nets(
    position: &Position,
    trail: &mut Trail,
    rules: NetRules,
) -> Result<(), Refuted> {
    let length = trail.claims().len();
    let is_costly =
        !matches!(rules, NetRules::Static | NetRules::StaticToDeadEnd | NetRules::Dynamic);
    let (graph, mut candidates) = (trail.graph, Vec::new());
    if is_costly {
        // Cheap nets are tried first. If they find nothing, one costly net is enough to go on with.
        apply_inner_nets(position, trail, NetRules::Dynamic)?;
        candidates = by_consequences(trail);
    } else {
        let size = |&candidate: &u16| {
            attempt(position, trail, candidate, rules, |_, proof| {
                (proof.size as u32) << 16 | u32::from(candidate)
            })
        };
        let mut ranked: Vec<u32> = graph.candidates.iter().filter_map(size).collect();
        ranked.sort_unstable();
        candidates.extend(ranked.into_iter().map(|rank| rank as u16));
    }
    for candidate in candidates {
        if is_costly && trail.claims().len() > length {
            break;
        }
        if let Some(lemma) = refute(position, trail, candidate, rules) {
            let counts = trail.counts;
            trail.apply(lemma)?;
            trail.follow(NetRules::Dynamic, &counts)?;
        }
    }
    Ok(())
}

/// Returns every step of the first pattern technique that finds any, given the claims on the trail.
fn patterns(position: &Position, trail: &Trail) -> Vec<Lemma> {
    let mut now = position.clone();
    for claim in trail.claims().filter(|claim| !claim.is_true()) {
        now.remove(claim.candidate());
    }
    if position.rules.constraints().next().is_some() {
        let lemmas = first_lemmas(position, &now, &CONSTRAINT_PATTERNS);
        if !lemmas.is_empty() {
            return lemmas;
        }
    }
    // A sum needs the cells that are decided, but the other patterns are only about the rest.
    for claim in trail.claims().filter(|claim| claim.is_true()) {
        now.remove(claim.candidate());
    }
    first_lemmas(position, &now, &PATTERNS)
}

/// Turns the steps of the first technique that finds any in `now` into lemmas. `position` is as it
/// was before the trail's claims.
fn first_lemmas(position: &Position, now: &Position, finders: &[Finder]) -> Vec<Lemma> {
    let lemma = |step: Step| {
        let options = step.pattern.needs().into_iter().flat_map(|need| position.alternatives(need));
        let rests_on = options
            .filter(|&option| !now.has(option))
            .map(|option| Claim::new(option.index() as u16, false))
            .collect();
        Lemma { step, rests_on, size: 0 }
    };
    let finds_of = |find: &Finder| {
        let mut finds = Finds::all();
        find(now, &mut finds);
        Some(finds.into_steps()).filter(|steps| !steps.is_empty())
    };
    finders.iter().find_map(finds_of).unwrap_or_default().into_iter().map(lemma).collect()
}
