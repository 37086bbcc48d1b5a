//! Tells the steps that compare a part of the grid with what nearly covers it: a killer's rule of 45,
//! and a jigsaw's law of leftovers. The part's cells that are left uncovered are the *innies*, and
//! the covering cells that stick out of it are the *outies*.

use super::teller::{Teller, agreeing, cells_of};
use super::{names, sentences};
use crate::engine::explain::Step;
use crate::engine::{Cage, Candidate, CellSet, DigitSet, Unit};
use crate::words::card::Highlight::{Area, Crossing, Involved, Supposed, Target};
use crate::words::card::Spot;
use crate::words::{count, list, with_article};

/// Tells that the innies less the outies add up to `difference`, and what follows from that.
pub fn rule_of_45(
    teller: &mut Teller,
    units: &[Unit],
    cage_rules: &[usize],
    [innies, outies]: [CellSet; 2],
    difference: i32,
    step: &Step,
) {
    let rules = teller.position.rules.clone();
    let cages: Vec<Cage> =
        rules.cages().filter(|(rule, _)| cage_rules.contains(rule)).map(|(_, cage)| cage).collect();
    let (each, size) = (i32::from(rules.unit_sum()), rules.size());
    let total = each * units.len() as i32;
    let area = teller.units(units, Area);
    teller.say(match units.len() {
        1 => format!("{area} holds the digits 1 to {size}, which add up to {each}."),
        several => format!("{area} each hold the digits 1 to {size}. Together they add up to {several} × {each} = {total}."),
    });

    if !cages.is_empty() {
        let (area, covering) = (teller.units(units, Area), teller.cages(&cages));
        let missed =
            (!innies.is_empty()).then(|| format!(" but for {}", teller.all(innies, Involved)));
        let beyond =
            (!outies.is_empty()).then(|| format!(", plus {}", teller.all(outies, Supposed)));
        let [cover, add] =
            if cages.len() == 1 { ["covers", "It adds"] } else { ["cover", "They add"] };
        let [missed, beyond] = [missed, beyond].map(Option::unwrap_or_default);
        teller.say(format!(
            "{covering} {cover} {area}{missed}{beyond}. {add} up to {}.",
            total - difference
        ));
    }

    let filled = teller.position.filled();
    let on_board = |cells| -> i32 {
        teller
            .position
            .grid()
            .only(cells)
            .digits()
            .map(|placed| i32::from(placed.digit.value()))
            .sum()
    };
    let left = difference - on_board(innies) + on_board(outies);
    let (open_innies, open_outies) = (innies - filled, outies - filled);
    let mut known = format!(
        "From {total} and {}, {}.",
        total - difference,
        equation(teller, [innies, outies], difference)
    );
    if !((innies | outies) & filled).is_empty() {
        teller.say(known);
        known = format!(
            "With the digits that are there already, {}.",
            equation(teller, [open_innies, open_outies], left)
        );
    }
    if !step.placements.is_empty() {
        return teller.conclude(known, step);
    }
    teller.say(known);

    if open_innies.is_empty() || open_outies.is_empty() {
        let sum = if open_innies.is_empty() { -left } else { left };
        wrong_remainders(teller, open_innies | open_outies, sum, &step.eliminations);
        return teller.state_result(step);
    }
    let choices = sentences::choices(teller, open_innies | open_outies);
    teller.say(choices);
    teller.conclude("Some of those digits are in no way to make that difference.".into(), step);
}

/// Writes "A and B add up to 12", or "A is 3 more than B and C together".
fn equation(teller: &mut Teller, [innies, outies]: [CellSet; 2], difference: i32) -> String {
    let (inner, outer) = (teller.all(innies, Involved), teller.all(outies, Supposed));
    let adds_up = |cells| agreeing(cells, "must make", "must add up to");
    if outies.is_empty() {
        return format!("{inner} {} {difference}", adds_up(innies));
    }
    if innies.is_empty() {
        return format!("{outer} {} {}", adds_up(outies), -difference);
    }
    let comparison = match difference {
        0 => "the same as".into(),
        1.. => format!("{difference} more than"),
        _ => format!("{} less than", -difference),
    };
    format!("{inner} {} {comparison} {outer}{}", adds_up(innies), agreeing(outies, "", " together"))
}

/// Tells, cell by cell, that some digits would leave the other cells a sum that they cannot make.
pub fn wrong_remainders(teller: &mut Teller, cells: CellSet, sum: i32, eliminations: &[Candidate]) {
    for cell in cells_of(eliminations) {
        let own = eliminations.iter().filter(|removed| removed.cell == cell);
        let digits: DigitSet = own.map(|removed| removed.digit).collect();
        let others = cells - CellSet::of(cell);
        if others.is_empty() {
            continue;
        }
        teller.spot_all(others, DigitSet::ALL, Spot::Named);
        teller.spot_all(CellSet::of(cell), digits, Spot::On);
        let (name, names) = (teller.cell(cell, Target), teller.all(others, Involved));
        let remainders = list(digits.iter().map(|digit| sum - i32::from(digit.value())), "or");
        let [need, cannot] =
            if others.len() == 1 { ["be", "It cannot."] } else { ["add up to", "They cannot."] };
        teller.say(format!(
            "If {name} is {}, then {names} would have to {need} {remainders}. {cannot}",
            list(digits, "or")
        ));
    }
}

/// Tells that the innies hold the same digits as the outies, and what follows from that.
pub fn leftovers(
    teller: &mut Teller,
    lines: &[Unit],
    regions: &[Unit],
    [innies, outies]: [CellSet; 2],
    step: &Step,
) {
    let (band, pieces) = (teller.units(lines, Area), teller.units(regions, Crossing));
    let (hold, times) = match lines.len() {
        1 => ("holds", "once".into()),
        2 => ("hold", "twice".into()),
        several => ("hold", format!("{} times", names::amount(several))),
    };
    teller.say(format!("{band} {hold} every digit {times}. The same goes for {pieces}."));

    let (band, pieces) = (teller.units(lines, Area), teller.units(regions, Crossing));
    let (inner, outer) = (teller.all(innies, Involved), teller.all(outies, Supposed));
    teller.say(format!(
        "They are the same cells, except for {inner} in {band}, and {outer} in {pieces}."
    ));

    let (inner, outer) = (teller.all(innies, Involved), teller.all(outies, Supposed));
    let digits = count(innies.len(), "digit");
    teller.say(format!("That means that {inner} must hold the same {digits} as {outer}."));

    let changed = cells_of(&step.placements) | cells_of(&step.eliminations);
    let (own, other) =
        if (changed & innies).is_empty() { (outies, innies) } else { (innies, outies) };
    if let [placed] = step.placements[..] {
        teller.spot(own, placed.digit, Spot::Named);
        let (holders, own) = (teller.all(other, Supposed), teller.all(own, Involved));
        let (digit, name) = (with_article(placed.digit), teller.cell(placed.cell, Involved));
        return teller.conclude(
            format!("There is {digit} in {holders}. In {own}, it fits only {name}."),
            step,
        );
    }
    teller.spot_all(other, DigitSet::ALL, Spot::Named);
    let lacking: DigitSet = step.eliminations.iter().map(|removed| removed.digit).collect();
    let holders = teller.any(other, Supposed);
    teller.conclude(format!("There can be no {} in {holders}.", list(lacking, "or")), step);
}
