//! Tells fish, such as the X-Wing. A digit's places in some units, the *base*, all lie in as many
//! other units, the *cover*. Any places outside the cover are *fins*.

use super::teller::{Teller, cells_of};
use super::{names, sentences};
use crate::engine::explain::{Node, Step};
use crate::engine::{CellSet, Digit, Unit};
use crate::words::card::Highlight::{Area, Crossing, Involved, Supposed, Target};
use crate::words::card::{LineKind, Spot};
use crate::words::with_article;

pub fn tell(
    teller: &mut Teller,
    digit: Digit,
    [base, cover]: [&[Unit]; 2],
    fins: CellSet,
    step: &Step,
) {
    for &unit in base {
        let places = sentences::places(teller, digit, unit);
        teller.say(places);
    }
    let in_base: CellSet =
        base.iter().flat_map(|&unit| teller.position.rules.cells_of(unit)).collect();
    let body = (in_base & teller.position.places(digit)) - fins;
    if !fins.is_empty() {
        return finned(teller, Node { digit, cells: body }, [base, cover], fins, step);
    }
    if base.len() == 2 && body.len() == 4 {
        return x_wing(teller, Node { digit, cells: body }, [base[0], base[1]], cover, step);
    }
    let amount = names::amount(base.len());
    teller.spot(body, digit, Spot::Named);
    let (names, crossing) = (teller.all(body, Involved), teller.units(cover, Crossing));
    teller
        .say(format!("{names} all lie in {crossing}, which have room for just {amount} {digit}s."));

    teller.spot(body, digit, Spot::Named);
    let (crossing, area) = (teller.units(cover, Crossing), teller.units(base, Area));
    let names = teller.all(body, Involved);
    teller.say(format!(
        "{area} each need {}, so {amount} of {names} have it: one in each of {crossing}.",
        with_article(digit)
    ));
    rest_of_cover(teller, "Whichever they are", Node { digit, cells: body }, cover, step);
}

fn x_wing(
    teller: &mut Teller,
    Node { digit, cells: corners }: Node,
    [first, second]: [Unit; 2],
    cover: &[Unit],
    step: &Step,
) {
    teller.spot(corners, digit, Spot::Named);
    sentences::draw_sides(teller, corners);
    let (names, crossing) = (teller.all(corners, Involved), teller.units(cover, Crossing));
    teller.say(format!("{names} form a rectangle: they all lie in {crossing}."));

    for &unit in cover {
        let line = teller.position.rules.cells_of(unit);
        let (own, others) = (
            corners & teller.position.rules.cells_of(first),
            corners - teller.position.rules.cells_of(first),
        );
        let [corner, in_line, opposite] =
            [own & line, others & line, others - line].map(|cells| Node { digit, cells });
        let blocked = sentences::rules_out(teller, corner, in_line);
        teller.lines(LineKind::Then, in_line.cells, opposite.cells);
        let forced = sentences::is_true(teller, opposite, Involved);
        let unit = teller.unit(second, Area);
        teller.say(format!("{blocked} In that case {forced}, the only place left in {unit}."));
    }
    sentences::draw_sides(teller, corners);
    rest_of_cover(teller, "Either way", Node { digit, cells: corners }, cover, step);
}

fn rest_of_cover(
    teller: &mut Teller,
    opening: &str,
    Node { digit, cells: body }: Node,
    cover: &[Unit],
    step: &Step,
) {
    teller.spot(body, digit, Spot::Named);
    let (crossing, names) = (teller.units(cover, Crossing), teller.all(body, Involved));
    teller.conclude(format!("{opening}, {names} use up the {digit}s of {crossing}."), step);
}

fn finned(
    teller: &mut Teller,
    body: Node,
    [base, cover]: [&[Unit]; 2],
    fins: CellSet,
    step: &Step,
) {
    let (digit, targets) = (body.digit, cells_of(&step.eliminations));
    let (fins, lost) = (Node { digit, cells: fins }, Node { digit, cells: targets });

    let condition = sentences::is_false(teller, fins, Supposed);
    teller.spot(body.cells, digit, Spot::Named);
    let (names, crossing) = (teller.all(body.cells, Involved), teller.units(cover, Crossing));
    teller.say(format!(
        "Suppose that {condition}. The other places, {names}, all lie in {crossing}."
    ));

    let (crossing, area) = (teller.units(cover, Crossing), teller.units(base, Area));
    let effect = sentences::is_false(teller, lost, Target);
    teller.say(format!("In that case {area} take all the {digit}s of {crossing}, and {effect}."));

    let sharing = sentences::sharing(teller, targets, fins.cells);
    let condition = sentences::is_true(teller, fins, Supposed);
    let effect = sentences::is_false(teller, lost, Target);
    teller.say(format!("{sharing} If {condition} instead, then again {effect}."));

    teller.conclude("Both cases end the same way.".into(), step);
}
