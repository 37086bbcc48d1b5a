//! Tells a chain link by link. Its links take turns: if one claim is false the next is true, and if
//! that is true the next is false. Each claim is a *node*: a digit in one cell, or in one of a few.

use super::teller::{Teller, cells_of};
use super::{sentences, sets};
use crate::engine::explain::{Bond, Chain, EitherOr, Node, Step, StrongLink};
use crate::engine::{Candidate, CellSet, Digit, Need};
use crate::words::card::Highlight::{Involved, Supposed, Target};
use crate::words::card::{LineKind, Spot};

/// Makes a chain of the links of a skyscraper, a kite or the like, which are all about one digit.
pub fn of_one_digit(digit: Digit, links: &[StrongLink]) -> Chain {
    let link = |&StrongLink { unit, from, to }: &StrongLink| EitherOr {
        from: Node { digit, cells: from },
        // A cell can be in both ends. It is supposed not to have the digit, so it is left out here.
        to: Node { digit, cells: to - from },
        bond: Bond::Need(Need::Place { digit, unit }),
    };
    Chain { links: links.iter().map(link).collect(), is_loop: false }
}

pub fn tell(teller: &mut Teller, chain: &Chain, step: &Step) {
    for node in chain.nodes() {
        teller.reserve_letters(node.cells);
    }
    either_or(teller, chain.links[0]);
    for &[before, link] in chain.links.array_windows() {
        // A cell with two digits left is easier to follow on one card than on two.
        if let Bond::Need(Need::Cell(cell)) = link.bond
            && before.to.digit == link.from.digit
        {
            let forced = sentences::forces(teller, before.to, cell);
            teller.say(forced);
        } else {
            let undone = sentences::rules_out(teller, before.to, link.from);
            teller.say(undone);
            either_or(teller, link);
        }
    }
    if chain.is_loop { close_loop(teller, chain, step) } else { join_ends(teller, chain, step) }
}

/// Tells that if a link's first node is false, its second is true.
fn either_or(teller: &mut Teller, EitherOr { from, to, bond }: EitherOr) {
    let reason = match bond {
        Bond::Need(Need::Place { digit, unit }) => sentences::places(teller, digit, unit),
        Bond::Need(Need::Cell(cell)) => sentences::choices(teller, CellSet::of(cell)),
        Bond::AlmostLockedSet(cells) => {
            let spare = sets::one_to_spare(teller, cells, Involved);
            teller.say(spare);
            format!("Without the {}, those cells need all their other digits.", from.digit)
        }
    };
    let condition = sentences::is_false(teller, from, Supposed);
    let role = if from.cells == to.cells { Supposed } else { Involved };
    let effect = sentences::is_true(teller, to, role);
    teller.lines(LineKind::Then, from.cells, to.cells - from.cells);
    teller.say(format!("{reason} If {condition}, then {effect}."));
}

fn join_ends(teller: &mut Teller, chain: &Chain, step: &Step) {
    let [first, last] = chain.ends();
    if !step.placements.is_empty() {
        let denial = sentences::is_false(teller, first, Supposed);
        return teller.conclude(format!("Supposing that {denial} has led to its opposite."), step);
    }
    let [start, end] = [(first, Supposed), (last, Involved)].map(|(node, role)| {
        teller.spot(node.cells, node.digit, Spot::Named);
        format!("{} is {}", teller.any(node.cells, role), node.digit)
    });
    teller.say(format!("That leaves two cases: {start}, or it is not so and then {end}."));

    let is_about = |digit| step.eliminations.iter().all(|removed| removed.digit == digit);
    if is_about(first.digit) && is_about(last.digit) {
        return sentences::either_way(teller, first.cells | last.cells, first.digit, step);
    }
    for &removed in &step.eliminations {
        against_both(teller, removed, [first, last]);
    }
    let [start, end] = [first, last].map(|node| sentences::is_true(teller, node, Involved));
    teller.conclude(format!("But we know that {start} or {end}."), step);
}

fn against_both(teller: &mut Teller, target: Candidate, ends: [Node; 2]) {
    let [one, other] = ends.map(|end| sentences::undone(teller, target.into(), end));
    let condition = sentences::is_true(teller, target.into(), Target);
    // A clause that says "it" has to come straight after the cell that it means.
    let [one, other] =
        if ends[1].cells.only() == Some(target.cell) { [other, one] } else { [one, other] };
    teller.say(format!("If {condition}, then {one}, and {other}."));
}

fn close_loop(teller: &mut Teller, chain: &Chain, step: &Step) {
    let [first, last] = chain.ends();
    let undone = sentences::rules_out(teller, last, first);
    teller.say(format!("{undone} That is where we began, so the links form a loop."));

    let mut left = step.eliminations.clone();
    for (link, next) in chain.links.iter().zip(chain.links.iter().cycle().skip(1)) {
        let ends = [link.to, next.from];
        let undoes_both = |removed: &mut Candidate| {
            ends.iter().all(|&end| Node::from(*removed).rules_out(&teller.position.rules, end))
        };
        let lost: Vec<Candidate> = left.extract_if(.., undoes_both).collect();
        if !lost.is_empty() {
            let [one, other] = ends.map(|end| sentences::is_true(teller, end, Involved));
            teller.lines(LineKind::Shared, cells_of(&lost), ends[0].cells | ends[1].cells);
            let lost = teller.ruled_out(&lost);
            teller.say(format!("The loop can run two ways. In one {one}, and in the other {other}. In both, {lost}."));
        }
    }
    for cells in chain.sets() {
        let is_needed_there = |removed: &mut Candidate| {
            let places =
                Node { digit: removed.digit, cells: cells & teller.position.places(removed.digit) };
            !places.cells.is_empty()
                && Node::from(*removed).rules_out(&teller.position.rules, places)
        };
        let lost: Vec<Candidate> = left.extract_if(.., is_needed_there).collect();
        if !lost.is_empty() {
            teller.spot_all(cells, lost.iter().map(|removed| removed.digit).collect(), Spot::Named);
            let (names, lost) = (teller.all(cells, Involved), teller.ruled_out(&lost));
            teller.say(format!(
                "Both ways, {names} lose one digit and need all their others. Then {lost}."
            ));
        }
    }
    teller.conclude("The loop has to run one way or the other.".into(), step);
}
