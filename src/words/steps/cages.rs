//! Tells the steps that rest on one constraint, such as a killer's cage.

use super::teller::Teller;
use super::{sentences, sums};
use crate::engine::explain::Step;
use crate::engine::{Cage, CellSet, Constraint, Digit, DigitSet, Need, Rule};
use crate::words::card::Highlight::Involved;
use crate::words::card::Spot;
use crate::words::{list, with_article};

/// A longer list of sums is more than a reader can check.
const MOST_LISTED: usize = 5;

/// Tells what the rule with this index does to its cells or, if they need a digit, to their peers.
pub fn tell(
    teller: &mut Teller,
    rule: usize,
    cells: CellSet,
    needed: Option<Digit>,
    beside: Option<Need>,
    step: &Step,
) {
    let open = cells - teller.position.filled();
    let Rule::Cage(cage @ Cage { sum: Some(sum), .. }) = teller.position.rules.extras()[rule]
    else {
        return any_rule(teller, open, needed, beside, step);
    };
    let placed = teller.digits_on_board(cells);
    let (name, names) = (teller.cage(cage), teller.all(open, Involved));
    let rest = Cage { cells: open, sum: Some(sum.saturating_sub(placed.sum())) };
    let left = i32::from(sum) - i32::from(placed.sum());
    let opening = match (placed.is_empty(), open.len()) {
        (true, 1) => format!("{name} is just {names}."),
        (true, _) => {
            format!("{names} make up {name}, so they add up to {sum} with no digit twice.")
        }
        (false, _) => {
            format!("{name} has {} so far, which leaves {left} for {names}.", addition(placed))
        }
    };
    if !step.placements.is_empty() {
        return teller.conclude(opening, step);
    }
    teller.say(opening);

    if let Some(need) = beside {
        leave_room(teller, need, open);
    }
    let sets = combinations(teller, rest, placed, beside);
    if let Some(digit) = needed {
        let every_way = if sets.len() == 1 { "That sum" } else { "Each of those ways" };
        return must_hold(teller, open, digit, every_way, step);
    }
    let usable: DigitSet = sets.into_iter().flatten().collect();
    let mut misplaced = step.eliminations.clone();
    misplaced.retain(|removed| usable.contains(removed.digit));
    if misplaced.len() < step.eliminations.len() {
        teller.spot_all(open, usable, Spot::Named);
        let names = teller.all(open, Involved);
        let digits = if usable.is_empty() {
            "nothing".into()
        } else {
            format!("only {}", list(usable, "and"))
        };
        let text = format!("That leaves {digits} for {names}.");
        if misplaced.is_empty() {
            return teller.conclude(text, step);
        }
        teller.say(text);
    }
    sums::wrong_remainders(teller, open, left, &misplaced);
    teller.state_result(step);
}

/// Tells of a need that the cage's empty cells have to leave room for.
fn leave_room(teller: &mut Teller, need: Need, open: CellSet) {
    let text = match need {
        Need::Place { digit, unit } => {
            format!("{} The cage has to use that {digit}.", sentences::places(teller, digit, unit))
        }
        Need::Cell(cell) => {
            let choices = sentences::choices(teller, CellSet::of(cell));
            let peers = teller.all(open & teller.position.rules.peers(cell), Involved);
            format!("{choices} Whichever it is, {peers} cannot have that digit too.")
        }
    };
    teller.say(text);
}

/// Tells which sets of digits could fill the rest of a cage, and returns them.
fn combinations(
    teller: &mut Teller,
    rest: Cage,
    placed: DigitSet,
    beside: Option<Need>,
) -> Vec<DigitSet> {
    let position = &teller.position;
    let all: Vec<DigitSet> = rest.combinations(position.rules.digits() - placed).collect();
    let cases: Vec<Vec<DigitSet>> = match beside {
        Some(need) => position
            .alternatives(need)
            .map(|option| position.digits_given(option, rest.cells))
            .collect(),
        None => vec![rest.cells.iter().map(|cell| position.candidates(cell)).collect()],
    };
    let fits = |&set: &DigitSet| {
        cases.iter().any(|case| {
            let mut digits: Vec<DigitSet> = case.iter().map(|&digits| digits & set).collect();
            rest.narrow(&mut digits);
            !digits.contains(&DigitSet::EMPTY)
        })
    };
    let fitting: Vec<DigitSet> = all.iter().copied().filter(fits).collect();
    let (sum, written) =
        (rest.sum.unwrap_or(0), |sets: &[DigitSet]| list(sets.iter().copied().map(addition), "or"));

    teller.spot_all(rest.cells, DigitSet::ALL, Spot::Named);
    let names = teller.all(rest.cells, Involved);
    let reason = match beside {
        _ if fitting.len() == all.len() => "",
        Some(_) => "With that in mind, ",
        None => "With the digits that still fit them, ",
    };
    let unrepeated = if placed.is_empty() { "" } else { " without a repeat" };
    let ways = match fitting.len() {
        0 => format!("cannot make {sum}{unrepeated}"),
        1..=MOST_LISTED => format!("can make {sum}{unrepeated} only as {}", written(&fitting)),
        many => format!("can make {sum}{unrepeated} in {many} ways"),
    };
    teller.say(format!("{reason}{names} {ways}."));
    fitting
}

fn must_hold(teller: &mut Teller, open: CellSet, digit: Digit, every_way: &str, step: &Step) {
    let places = open & teller.position.places(digit);
    teller.spot(places, digit, Spot::Named);
    let names = teller.any(places, Involved);
    teller.say(format!("{every_way} has {}, and it can only go in {names}.", with_article(digit)));
    sentences::either_way(teller, places, digit, step);
}

/// Tells a step about a constraint that has no words of its own.
fn any_rule(
    teller: &mut Teller,
    open: CellSet,
    needed: Option<Digit>,
    beside: Option<Need>,
    step: &Step,
) {
    if let Some(need) = beside {
        leave_room(teller, need, open);
    }
    let choices = sentences::choices(teller, open);
    teller.say(choices);
    if let Some(digit) = needed {
        return must_hold(teller, open, digit, "Every way to fill them by their rule", step);
    }
    teller.spot_all(open, DigitSet::ALL, Spot::Named);
    let names = teller.all(open, Involved);
    teller.conclude(
        format!("Some of those digits are in no way to fill {names} by their rule."),
        step,
    );
}

/// Writes "1+2+4".
fn addition(digits: DigitSet) -> String {
    digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("+")
}
