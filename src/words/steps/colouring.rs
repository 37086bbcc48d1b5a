//! Tells the steps that sort cells into two groups, of which one is right: remote pairs and
//! colouring. The groups are lit differently, and those are their *colours*.

use super::sentences;
use super::teller::{Teller, cells_of};
use crate::engine::explain::{Cluster, Node, Step};
use crate::engine::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::words::card::Highlight::{Involved, Supposed};
use crate::words::card::{LineKind, Spot};
use crate::words::{list, with_article};

pub fn remote_pair(teller: &mut Teller, cells: &[Cell], digits: DigitSet, step: &Step) {
    let colours: [CellSet; 2] =
        [0, 1].map(|skipped| cells.iter().copied().skip(skipped).step_by(2).collect());
    let path = |teller: &mut Teller| {
        teller.spot_all(colours[0] | colours[1], digits, Spot::Named);
        let roles = [Supposed, Involved].into_iter().cycle();
        list(cells.iter().zip(roles).map(|(&cell, role)| teller.cell(cell, role)), "and")
    };
    let names = path(teller);
    teller.say(format!("{names} can each only be {}.", list(digits, "or")));

    for &[from, to] in cells.array_windows() {
        teller.line(LineKind::Then, from, to);
    }
    let names = path(teller);
    let both = list(digits, "and");
    teller.say(format!(
        "Each of {names} shares a {} with the next, so they take {both} by turns.",
        teller.groups()
    ));

    teller.spot_all(colours[0] | colours[1], digits, Spot::Named);
    let (one, other) = (teller.all(colours[0], Supposed), teller.all(colours[1], Involved));
    teller.say(format!("One of those digits is in {one}, and the other is in {other}."));
    for target in cells_of(&step.eliminations) {
        let seen = one_of_each_colour(teller, target, colours, digits);
        let sharing = sentences::sharing(teller, CellSet::of(target), seen);
        let names = teller.all(seen, Involved);
        teller.say(format!("{names} are {both}, in some order. {sharing}"));
    }
    teller.state_result(step);
}

pub fn clusters(teller: &mut Teller, digit: Digit, clusters: &[Cluster], step: &Step) {
    for Cluster { colours, links } in clusters {
        for link in links {
            teller.lines(LineKind::Side, link.from, link.to);
            let places = sentences::places(teller, digit, link.unit);
            teller.say(format!("{places} Exactly one of them has it."));
        }
        for link in links {
            teller.lines(LineKind::Side, link.from, link.to);
        }
        let choice = one_or_other(teller, digit, *colours);
        teller.say(format!("Put together: {choice}."));
    }
    let [own, opposite] = clusters[0].colours;
    let targets = cells_of(&step.eliminations);
    let Some(Cluster { colours: [rival, other], .. }) = clusters.get(1) else {
        if clash(teller, digit, targets & (own | opposite), targets) {
            return teller.conclude(format!("That group cannot hold the {digit}s."), step);
        }
        return one_of_each(teller, digit, [own, opposite], step);
    };
    clash(teller, digit, own, *rival);
    if clash(teller, digit, own, *other) {
        return teller
            .conclude(format!("One of those two has to be {}.", with_article(digit)), step);
    }
    let choice = one_or_other(teller, digit, [opposite, *other]);
    teller.say(format!("Those two groups cannot both be right. So {choice}."));
    one_of_each(teller, digit, [opposite, *other], step);
}

fn one_or_other(teller: &mut Teller, digit: Digit, [one, other]: [CellSet; 2]) -> String {
    teller.spot(one | other, digit, Spot::Named);
    let (one, other) = (teller.all(one, Supposed), teller.all(other, Involved));
    format!("either there is {} in {one}, or there is one in {other}", with_article(digit))
}

/// Tells how a cell of one group would rule out a cell of the other. Returns whether any would.
fn clash(teller: &mut Teller, digit: Digit, one: CellSet, other: CellSet) -> bool {
    let pair = one
        .iter()
        .find_map(|cell| Some([cell, (teller.position.rules.peers(cell) & other).first()?]));
    let Some(pair) = pair else { return false };
    let [cause, effect] = pair.map(|cell| Node::from(Candidate::new(cell, digit)));
    let undone = sentences::rules_out(teller, cause, effect);
    teller.say(undone);
    true
}

fn one_of_each(teller: &mut Teller, digit: Digit, colours: [CellSet; 2], step: &Step) {
    for target in cells_of(&step.eliminations) {
        let seen = one_of_each_colour(teller, target, colours, DigitSet::of(digit));
        let sharing = sentences::sharing(teller, CellSet::of(target), seen);
        let names = teller.any(seen, Involved);
        teller.say(format!("Either way, {names} is {}. {sharing}", with_article(digit)));
    }
    teller.state_result(step);
}

/// Picks a peer of the target in each colour, and shows their digits.
fn one_of_each_colour(
    teller: &mut Teller,
    target: Cell,
    colours: [CellSet; 2],
    digits: DigitSet,
) -> CellSet {
    let peers = teller.position.rules.peers(target);
    let seen = colours.iter().filter_map(|&colour| (colour & peers).first()).collect();
    teller.spot_all(seen, digits, Spot::Named);
    seen
}
