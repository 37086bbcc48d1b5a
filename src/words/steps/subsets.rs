//! Tells the steps that stay within one row, column or box, or where two of them cross: pointing,
//! claiming, pairs, triples and quads.

use super::teller::{Teller, agreeing, cells_of};
use super::{names, sentences, singles};
use crate::engine::explain::Step;
use crate::engine::{CellSet, Digit, DigitSet, Need, Unit};
use crate::words::card::Highlight::{Area, Crossing, Involved, Target};
use crate::words::card::Spot;
use crate::words::list;

/// Tells that a digit's places in `base` all lie in `cover`.
pub fn intersection(
    teller: &mut Teller,
    digit: Digit,
    [base, cover]: [Unit; 2],
    leaves: Option<Need>,
    step: &Step,
) {
    let places = teller.position.places(digit) & teller.position.rules.cells_of(base);
    singles::few_places(teller, digit, base);

    teller.spot(places, digit, Spot::Named);
    let (names, unit) = (teller.all(places, Involved), teller.unit(cover, Crossing));
    let every = if places.len() == 2 { "both" } else { "all" };
    teller.say(format!(
        "{names} are {every} in {unit}. Whichever is the {digit}, {unit} can have no other {digit}."
    ));

    teller.spot(places, digit, Spot::Named);
    let (names, unit) = (teller.all(places, Involved), teller.unit(cover, Crossing));
    let targets = cells_of(&step.eliminations);
    let verb = agreeing(targets, "is", "are");
    let targets = teller.all(targets, Target);
    finish(teller, format!("{targets} {verb} in {unit} with {names}."), leaves, step);
}

/// Tells that some cells are in the way of all of a digit's places in a unit.
pub fn shared_peers(teller: &mut Teller, digit: Digit, unit: Unit, step: &Step) {
    singles::few_places(teller, digit, unit);
    let places = teller.position.places_in(digit, unit);
    sentences::either_way(teller, places, digit, step);
}

/// Tells that some cells have only as many digits as there are cells.
pub fn naked(teller: &mut Teller, cells: CellSet, digits: DigitSet, units: &[Unit], step: &Step) {
    let targets = cells_of(&step.eliminations);
    let holds_all = |&&unit: &&Unit| (targets - teller.position.rules.cells_of(unit)).is_empty();
    let units = units.iter().find(holds_all).map_or(units, std::slice::from_ref);
    let (amount, all_digits) = (names::amount(cells.len()), list(digits, "and"));

    let choices = sentences::choices(teller, cells);
    teller.say(choices);

    teller.spot_all(cells, digits, Spot::Named);
    let (names, area) = (teller.all(cells, Involved), teller.units(units, Area));
    teller.say(format!(
        "{names} share {area}, so they need {amount} different digits. In some order, they must be {all_digits}."
    ));

    teller.spot_all(cells, digits, Spot::Named);
    let (names, area) = (teller.all(cells, Involved), teller.units(units, Area));
    teller.conclude(format!("{names} use up the {all_digits} of {area}."), step);
}

/// Tells that some digits have only as many places in a unit as there are digits.
pub fn hidden(
    teller: &mut Teller,
    cells: CellSet,
    digits: DigitSet,
    unit: Unit,
    leaves: Option<Need>,
    step: &Step,
) {
    for digit in digits {
        // A direct step can be seen without any notes, so it is told from the digits on the board.
        if leaves.is_some() {
            singles::few_places(teller, digit, unit);
        } else {
            let places = sentences::places(teller, digit, unit);
            teller.say(places);
        }
    }
    teller.spot_all(cells, digits, Spot::Named);
    let (names, amount) = (teller.all(cells, Involved), names::amount(cells.len()));
    let (area, all_digits) = (teller.unit(unit, Area), list(digits, "and"));
    teller.say(format!(
        "The {all_digits} of {area} need {amount} cells, and only {names} are open to them."
    ));

    teller.spot_all(cells, digits, Spot::Named);
    let names = teller.all(cells, Involved);
    finish(teller, format!("In some order, {names} must be {all_digits}."), leaves, step);
}

/// Ends with the step's result. A direct step first rules out candidates, and that `leaves` a digit
/// one place.
fn finish(teller: &mut Teller, reason: String, leaves: Option<Need>, step: &Step) {
    let Some(Need::Place { unit, .. }) = leaves else { return teller.conclude(reason, step) };
    let first_half = Step { placements: Vec::new(), ..step.clone() };
    teller.conclude(reason, &first_half);
    teller.position.apply(&first_half);
    let placed = step.placements[0].digit;
    let of_that_digit = step.eliminations.iter().filter(|removed| removed.digit == placed);
    singles::only_place(teller, unit, step, of_that_digit.map(|removed| removed.cell).collect());
}
