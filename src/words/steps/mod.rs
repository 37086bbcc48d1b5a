//! Tells each step of a solution as a few short *cards*: the reasons first, one to a card, and then
//! the result.
//!
//! [`reason`] hands a step to the file for its kind of pattern, which writes the cards with a
//! `Teller`. Up to rating 4.4 the words need no knowledge of Sudoku beyond its rule.

mod cages;
mod chains;
mod colouring;
mod fish;
pub mod lists;
pub mod names;
mod nets;
mod notation;
mod nudge;
mod sentences;
mod sets;
mod singles;
mod subsets;
mod sums;
mod teller;
#[cfg(test)]
mod tests;
mod told;
mod uniqueness;
mod wings;

use super::card::Spot;
use super::{count, definitions};
use crate::engine::explain::{Chain, Pattern, Position, Step};
use crate::engine::{Candidate, CellSet, Notes};
pub use nudge::nudge;
pub use teller::Medium;
use teller::{Teller, cells_of};
pub use told::{OpenCard, Place, StepCard, ToldStep};

/// Tells a step that is taken in this position.
pub fn tell(position: &Position, step: &Step, medium: Medium) -> ToldStep {
    let mut teller = Teller::new(position, medium);
    reason(&mut teller, step);
    with_cards(position, step, teller.into_cards())
}

/// Mentions a step on a single card, for a player whose notes show its result already.
pub fn mention(position: &Position, step: &Step, notes: &Notes) -> ToldStep {
    let mut teller = Teller::new(position, Medium::Page);
    for cell in cells_of(&step.eliminations) {
        teller.spot_all(CellSet::of(cell), notes[cell], Spot::Named);
    }
    let result = teller.result(step);
    teller.say(format!("As your notes already show, {result}."));
    with_cards(position, step, teller.into_cards())
}

/// Tells steps that are taken one after another.
fn tell_in_turn(mut position: Position, steps: &[Step], medium: Medium) -> Vec<ToldStep> {
    let mut told = Vec::new();
    for step in steps {
        told.push(tell(&position, step, medium));
        position.apply(step);
    }
    told
}

fn with_cards(position: &Position, step: &Step, cards: Vec<StepCard>) -> ToldStep {
    ToldStep {
        technique: step.technique,
        title: format!("{}: {}", step.technique, headline(step)),
        digits: *position.grid(),
        candidates: position.notes(),
        cards,
        naming: format!("This is called {}.", definitions::noun(step.technique)),
        placement: step.placements.first().copied(),
        eliminations: step.eliminations.clone(),
        notation: Chain::of(step).map(|chain| notation::eureka(&position.rules, step, &chain)),
    }
}

fn headline(step: &Step) -> String {
    match (&step.placements[..], &step.eliminations[..]) {
        ([Candidate { cell, digit }], _) => format!("{cell:#} is {digit}"),
        (_, [Candidate { cell, digit }]) => format!("{cell:#} is not {digit}"),
        (_, several) => format!("{} ruled out", count(several.len(), "candidate")),
    }
}

/// Writes all the cards of a step.
fn reason(teller: &mut Teller, step: &Step) {
    if let Some(chain) = Chain::of(step) {
        return chains::tell(teller, &chain, step);
    }
    match step.pattern {
        Pattern::Single { need } => singles::tell(teller, need, step),
        Pattern::Intersection { digit, base, cover, leaves } => {
            subsets::intersection(teller, digit, [base, cover], leaves, step);
        }
        Pattern::NakedSubset { cells, digits, ref units } => {
            subsets::naked(teller, cells, digits, units, step);
        }
        Pattern::HiddenSubset { cells, digits, unit, leaves } => {
            subsets::hidden(teller, cells, digits, unit, leaves, step);
        }
        Pattern::Fish { digit, ref base, ref cover, fins } => {
            fish::tell(teller, digit, [base, cover], fins, step);
        }
        Pattern::StrongLinks { digit, ref links } => {
            chains::tell(teller, &chains::of_one_digit(digit, links), step);
        }
        Pattern::Wing { digit, pivot, pincers } => {
            wings::pivoted(teller, digit, pivot, pincers, step)
        }
        Pattern::WWing { digit, pincers, bridge_digit, bridge } => {
            wings::bridged(teller, [digit, bridge_digit], pincers, bridge, step);
        }
        Pattern::RemotePair { ref cells, digits } => {
            colouring::remote_pair(teller, cells, digits, step)
        }
        Pattern::Colouring { digit, ref clusters } => {
            colouring::clusters(teller, digit, clusters, step)
        }
        Pattern::Uniqueness { cells, digits, ref guards, consequence } => {
            uniqueness::tell(teller, cells, digits, guards, consequence, step);
        }
        Pattern::AlmostLockedSets { sets, restricted } => {
            sets::two_sets(teller, sets, restricted, step)
        }
        Pattern::SueDeCoq { core, arms, units } => {
            sets::sue_de_coq(teller, core, arms, units, step)
        }
        Pattern::DeathBlossom { digit, stem, ref petals } => {
            sets::blossom(teller, digit, stem, petals, step)
        }
        Pattern::AlignedPair { candidate, partner, watchers } => {
            sets::aligned_pair(teller, candidate, partner, watchers, step);
        }
        Pattern::AlignedTriple { cells, watchers } => {
            sets::aligned_triple(teller, cells, watchers, step)
        }
        Pattern::SharedPeers { digit, unit } => subsets::shared_peers(teller, digit, unit, step),
        Pattern::Constraint { rule, cells, needed, beside, .. } => {
            cages::tell(teller, rule, cells, needed, beside, step)
        }
        Pattern::Sum { ref units, ref cages, innies, outies, difference, .. } => {
            sums::rule_of_45(teller, units, cages, [innies, outies], difference, step);
        }
        Pattern::Leftovers { ref lines, ref regions, innies, outies, .. } => {
            sums::leftovers(teller, lines, regions, [innies, outies], step);
        }
        Pattern::Cases { .. } | Pattern::Branches | Pattern::Chain { .. } => {
            nets::tell(teller, step)
        }
    }
}
