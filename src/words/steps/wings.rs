//! Tells XY-, XYZ- and W-Wings. Each goes through the ways to fill a cell or place a digit, and
//! finds that one of two cells, the *pincers*, ends up with the same digit.

use super::sentences;
use super::teller::Teller;
use crate::engine::explain::{Step, StrongLink};
use crate::engine::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::words::card::Highlight::Supposed;

pub fn pivoted(teller: &mut Teller, digit: Digit, pivot: Cell, pincers: [Cell; 2], step: &Step) {
    let (name, choices) = (teller.cell(pivot, Supposed), teller.choices(pivot));
    let reminder = sentences::reminder(teller, CellSet::of(pivot));
    teller.say(format!("Cell {name} can only be {choices}{reminder}."));

    let mut holders: CellSet = pincers.into_iter().collect();
    for case in teller.position.candidates(pivot) - DigitSet::of(digit) {
        for pincer in holders & teller.position.places(case) {
            let forced = sentences::forces(teller, Candidate::new(pivot, case).into(), pincer);
            teller.say(forced);
        }
    }
    if teller.position.candidates(pivot).contains(digit) {
        let claim = sentences::is_true(teller, Candidate::new(pivot, digit).into(), Supposed);
        teller.say(format!("The only other case is that {claim} itself."));
        holders.insert(pivot);
    }
    sentences::either_way(teller, holders, digit, step);
}

/// Tells a W-Wing, whose pincers are joined by the `bridge`: the two places of their other digit.
pub fn bridged(
    teller: &mut Teller,
    [digit, bridge_digit]: [Digit; 2],
    pincers: [Cell; 2],
    bridge: StrongLink,
    step: &Step,
) {
    let places = sentences::places(teller, bridge_digit, bridge.unit);
    teller.say(places);

    let (pincers, mut holders): (CellSet, _) = (pincers.into_iter().collect(), CellSet::EMPTY);
    for place in bridge.from | bridge.to {
        // A place that is in line with both pincers takes the one that has not had its turn.
        let in_line = pincers & teller.position.rules.peers(place);
        if let Some(pincer) = (in_line - holders).first().or(in_line.first()) {
            let forced =
                sentences::forces(teller, Candidate::new(place, bridge_digit).into(), pincer);
            teller.say(forced);
            holders.insert(pincer);
        }
    }
    sentences::either_way(teller, holders, digit, step);
}
