//! Tells the steps that count the digits of a few cells: larger wings, ALS-XZ, Sue de Coq, death
//! blossoms and aligned exclusion. Most use an *almost locked set*, which is some cells of a unit
//! that have one more digit than cells.

use super::sentences;
use super::teller::{Teller, cells_of};
use crate::engine::explain::{Node, Petal, Step};
use crate::engine::{Candidate, Cell, CellSet, Digit, DigitSet, Need, Unit};
use crate::words::card::Highlight::{self, Area, Crossing, Involved, Supposed};
use crate::words::card::{LineKind, Spot};
use crate::words::{list, with_article};

/// Describes an almost locked set.
pub fn one_to_spare(teller: &mut Teller, cells: CellSet, role: Highlight) -> String {
    let digits = teller.position.digits_in(cells);
    teller.spot_all(cells, digits, Spot::Named);
    let names = teller.all(cells, role);
    if cells.len() == 1 {
        return format!("{names} can only be {}.", list(digits, "or"));
    }
    format!(
        "{names} share a {}, and have only {} between them. That is just one digit to spare.",
        teller.shared(cells),
        list(digits, "and")
    )
}

/// Tells of two almost locked sets that cannot both have a `restricted` digit.
pub fn two_sets(teller: &mut Teller, sets: [CellSet; 2], restricted: DigitSet, step: &Step) {
    for (cells, role) in sets.into_iter().zip([Supposed, Involved]) {
        let spare = one_to_spare(teller, cells, role);
        teller.say(spare);
    }
    for digit in restricted {
        let [cause, effect] = sets.map(|cells| places_in(teller, cells, digit));
        let undone = sentences::rules_out(teller, cause, effect);
        teller
            .say(format!("{undone} Only one of the two groups can have {}.", with_article(digit)));
    }
    let lost: DigitSet = step.eliminations.iter().map(|removed| removed.digit).collect();
    teller.spot_all(sets[0] | sets[1], DigitSet::ALL, Spot::Named);
    let (one, other) = (teller.all(sets[0], Supposed), teller.all(sets[1], Involved));
    if restricted.len() > 1 {
        let shared = list(restricted, "and");
        teller.say(format!(
            "The group of {one} takes one of {shared}, and that of {other} takes the other. Each needs all its other digits too."
        ));
        return teller.conclude("No other cell in their way can have those digits.".into(), step);
    }
    teller.say(format!(
        "Either {one} must do without, or {other} must. That group then needs all its other digits, {} included.",
        list(lost, "and")
    ));
    match lost.only() {
        Some(digit) => {
            let holders = places_in(teller, sets[0] | sets[1], digit).cells;
            sentences::either_way(teller, holders, digit, step);
        }
        None => {
            teller.conclude("No cell in the way of all their places can have them.".into(), step)
        }
    }
}

fn places_in(teller: &Teller, cells: CellSet, digit: Digit) -> Node {
    Node { digit, cells: cells & teller.position.places(digit) }
}

/// Tells a Sue de Coq, whose `core` is where two units cross, with an arm in each of them.
pub fn sue_de_coq(
    teller: &mut Teller,
    core: CellSet,
    arms: [CellSet; 2],
    units: [Unit; 2],
    step: &Step,
) {
    let describe = |teller: &mut Teller, cells: CellSet, role, area: String| {
        teller.spot_all(cells, DigitSet::ALL, Spot::Named);
        let (names, digits) = (teller.all(cells, role), teller.position.digits_in(cells));
        teller.say(format!("In {area}, only {} fit {names}.", list(digits, "and")));
    };
    let area = teller.units(&units, Area);
    describe(teller, core, Supposed, area);
    for (arm, unit) in arms.into_iter().zip(units) {
        let area = teller.unit(unit, Crossing);
        describe(teller, arm, Involved, area);
    }
    for (own, other, unit) in [(arms[0], arms[1], units[0]), (arms[1], arms[0], units[1])] {
        let position = &teller.position;
        let used = position.digits_in(own) | (position.digits_in(core) - position.digits_in(other));
        teller.spot_all(core | own, used, Spot::Named);
        let area = teller.unit(unit, Crossing);
        let (names, used) = (teller.all(core | own, Involved), list(used, "and"));
        teller.say(format!(
            "These cells have no digit to spare. In {area}, {names} must use up {used}."
        ));
    }
    teller.state_result(step);
}

/// Tells a death blossom: each way to meet the `stem` forces the digit into one of the petals.
pub fn blossom(teller: &mut Teller, digit: Digit, stem: Need, petals: &[Petal], step: &Step) {
    let cases = match stem {
        Need::Cell(_) => sentences::choices(teller, teller.position.rules.cells_for(stem)),
        Need::Place { digit, unit } => sentences::places(teller, digit, unit),
    };
    teller.say(cases);
    let mut holders = CellSet::EMPTY;
    for option in teller.position.alternatives(stem) {
        let Some(&Petal { cells, .. }) = petals.iter().find(|petal| petal.option == option) else {
            let claim = sentences::is_true(teller, option.into(), Supposed);
            teller.say(format!("One case is that {claim}."));
            holders.insert(option.cell);
            continue;
        };
        let spare = one_to_spare(teller, cells, Involved);
        teller.say(spare);
        let (lost, needed) =
            (places_in(teller, cells, option.digit), places_in(teller, cells, digit));
        let undone = sentences::rules_out(teller, option.into(), lost);
        let forced = sentences::is_true(teller, needed, Involved);
        teller.say(format!("{undone} In that case {forced}."));
        holders |= needed.cells;
    }
    sentences::either_way(teller, holders, digit, step);
}

/// Tells how a candidate would force some `watchers`, which then leave `partner` no digit.
pub fn aligned_pair(
    teller: &mut Teller,
    candidate: Candidate,
    partner: Cell,
    watchers: CellSet,
    step: &Step,
) {
    let choices = sentences::choices(teller, CellSet::of(partner));
    teller.say(choices);
    for watcher in watchers {
        let forced = sentences::forces(teller, candidate.into(), watcher);
        teller.say(forced);
    }
    let is_in_the_way =
        teller.position.rules.rules_out(candidate, Candidate::new(partner, candidate.digit))
            && teller.position.candidates(partner).contains(candidate.digit);
    let own = if is_in_the_way { CellSet::of(candidate.cell) } else { CellSet::EMPTY };
    teller.spot_all(CellSet::of(partner), DigitSet::ALL, Spot::Off);
    let sharing = sentences::sharing(teller, CellSet::of(partner), watchers | own);
    let condition = sentences::is_true(teller, candidate.into(), Supposed);
    teller.say(format!("{sharing} If {condition}, they take every digit that fits it."));
    teller.conclude("No cell can be left without a digit.".into(), step);
}

pub fn aligned_triple(teller: &mut Teller, cells: CellSet, watchers: CellSet, step: &Step) {
    for group in [cells, watchers] {
        if !group.is_empty() {
            let choices = sentences::choices(teller, group);
            teller.say(choices);
        }
    }
    teller.lines(LineKind::Shared, cells_of(&step.eliminations), watchers);
    let names = teller.all(cells, Supposed);
    let emptied = match teller.any(watchers, Involved) {
        none if none.is_empty() => none,
        watchers => format!(", or leave no digit for {watchers}"),
    };
    teller.say(format!("Of all the ways to fill {names}, some would repeat a digit{emptied}."));
    teller.conclude("The other ways never use these digits.".into(), step);
}
