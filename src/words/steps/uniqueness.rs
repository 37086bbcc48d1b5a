//! Tells the steps that rest on the puzzle having one solution. Some cells could be filled in two
//! ways, were it not for a few other candidates, the *guards*. So one of the guards is right.

use super::sentences;
use super::teller::{Teller, cells_of};
use crate::engine::explain::{Consequence, Step, Technique};
use crate::engine::{Candidate, Cell, CellSet, Digit, DigitSet, Unit};
use crate::words::card::Highlight::{Area, Involved, Supposed};
use crate::words::card::Spot;
use crate::words::list;

pub fn tell(
    teller: &mut Teller,
    cells: CellSet,
    digits: DigitSet,
    guards: &[Candidate],
    consequence: Consequence,
    step: &Step,
) {
    if step.technique == Technique::Bug {
        grave(teller, guards)
    } else {
        swap(teller, cells, digits)
    }
    if let Consequence::ConfinedInLines { digit, units } = consequence {
        return confined_in_lines(teller, cells, digits, digit, units, step);
    }
    let guarded = cells_of(guards);
    let extras: DigitSet = guards.iter().map(|guard| guard.digit).collect();
    for guard in guards {
        teller.spot(CellSet::of(guard.cell), guard.digit, Spot::Named);
    }
    let (names, choices) = (teller.any(guarded, Supposed), list(extras, "or"));
    let needed =
        format!("This puzzle has just one solution, and for that {names} must be {choices}.");
    match (consequence, extras.only()) {
        (Consequence::Direct, Some(digit)) if guarded.len() > 1 => {
            teller.say(needed);
            sentences::either_way(teller, guarded, digit, step);
        }
        (Consequence::ConfinedDigit { digit, unit }, _) => {
            teller.say(needed);
            let places = sentences::places(teller, digit, unit);
            teller.conclude(format!("{places} One is {digit}, and the other is {choices}."), step);
        }
        (Consequence::Subset { partners, unit }, _) => {
            teller.say(needed);
            let used = teller.position.digits_in(partners) | extras;
            let partners_choices = sentences::choices(teller, partners);
            teller.say(partners_choices);
            teller.spot_all(partners | guarded, used, Spot::Named);
            let (names, others) = (teller.any(guarded, Supposed), teller.all(partners, Involved));
            let (area, used) = (teller.unit(unit, Area), list(used, "and"));
            teller.conclude(
                format!("Together with {others}, {names} uses up the {used} of {area}."),
                step,
            );
        }
        _ => teller.conclude(needed, step),
    }
}

fn swap(teller: &mut Teller, cells: CellSet, digits: DigitSet) {
    let shape = if cells.len() == 4 { "a rectangle in two boxes" } else { "a loop" };
    teller.spot_all(cells, DigitSet::ALL, Spot::Plain);
    teller.spot_all(cells, digits, Spot::Named);
    sentences::draw_sides(teller, cells);
    let names = teller.all(cells, Involved);
    teller.say(format!(
        "{names} form {shape}. Each of its rows, columns and boxes holds two of them."
    ));

    teller.spot_all(cells, digits, Spot::On);
    sentences::draw_sides(teller, cells);
    let (names, both) = (teller.all(cells, Involved), list(digits, "and"));
    teller.say(format!(
        "If {names} held only {both}, those two digits could swap places. The puzzle would have two solutions."
    ));
}

fn grave(teller: &mut Teller, guards: &[Candidate]) {
    teller.spot_all(CellSet::ALL, DigitSet::ALL, Spot::Plain);
    let name_guard = |guard: &Candidate| {
        teller.spot(CellSet::of(guard.cell), guard.digit, Spot::Named);
        format!("the {} of {}", guard.digit, teller.cell(guard.cell, Supposed))
    };
    let names = list(guards.iter().map(name_guard), "and");
    teller.say(format!(
        "Without {names}, every empty cell would have two digits left, and each would fit twice in its row, column and box."
    ));
    teller.spot_all(CellSet::ALL, DigitSet::ALL, Spot::Plain);
    teller.say(
        "In such a grid, giving every cell its other digit turns one solution into a second."
            .into(),
    );
}

fn confined_in_lines(
    teller: &mut Teller,
    cells: CellSet,
    digits: DigitSet,
    digit: Digit,
    units: [Unit; 2],
    step: &Step,
) {
    for unit in units {
        let places = sentences::places(teller, digit, unit);
        teller.say(places);
    }
    let choices = sentences::choices(teller, cells & teller.position.cells_with(2));
    teller.say(choices);
    for &removed in &step.eliminations {
        let is_diagonal = |cell: &Cell| {
            (cell.row() == removed.cell.row()) == (cell.column() == removed.cell.column())
        };
        let diagonal: CellSet = cells.iter().filter(is_diagonal).collect();
        let other = digits - DigitSet::of(removed.digit);
        teller.spot_all(cells - diagonal, other, Spot::On);
        teller.spot(diagonal, removed.digit, Spot::On);
        sentences::draw_sides(teller, cells);
        let start = teller.cell(removed.cell, Supposed);
        let sides = teller.all(cells - diagonal, Involved);
        let opposite = teller.all(diagonal - CellSet::of(removed.cell), Involved);
        teller.say(format!(
            "If {start} is {}, then {sides} have to be {}, and {opposite} has to be {}. Those could swap.",
            removed.digit,
            list(other, "or"),
            removed.digit
        ));
    }
    teller.conclude("This puzzle has just one solution.".into(), step);
}
