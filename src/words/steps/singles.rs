//! Tells singles as people see them: by the digits on the board that block the other choices.

use super::teller::{Teller, agreeing, cells_of};
use crate::engine::explain::{Position, Step, Technique};
use crate::engine::{Candidate, Cell, CellSet, Digit, Need, Unit};
use crate::words::card::Highlight::{Area, Involved, Target};
use crate::words::card::{LineKind, Spot};
use crate::words::{list, with_article};

pub fn tell(teller: &mut Teller, need: Need, step: &Step) {
    match need {
        Need::Cell(cell) => only_digit(teller, cell, step),
        Need::Place { digit, unit } if step.technique == Technique::LastCell => {
            let unit = teller.unit(unit, Area);
            let cell = teller.cell(step.placements[0].cell, Involved);
            let lacking = with_article(digit);
            teller.conclude(
                format!("{unit} lacks only {lacking}, and {cell} is its last empty cell."),
                step,
            );
        }
        Need::Place { unit, .. } => only_place(teller, unit, step, CellSet::EMPTY),
    }
}

fn only_digit(teller: &mut Teller, cell: Cell, step: &Step) {
    let grid = *teller.position.grid();
    let nearest = |digit: Digit| {
        let holders =
            teller.position.rules.peers(cell).iter().filter(|&peer| grid.get(peer) == Some(digit));
        holders.min_by_key(|peer| {
            peer.row().abs_diff(cell.row()) + peer.column().abs_diff(cell.column())
        })
    };
    let blockers: CellSet = Digit::all().filter_map(nearest).collect();
    if !blockers.is_empty() {
        teller.lines(LineKind::Block, blockers, CellSet::of(cell));
        let (name, blockers) = (teller.cell(cell, Involved), teller.blockers(blockers));
        teller.say(format!(
            "Cell {name} cannot repeat a digit of its {}. Those already have {blockers}.",
            teller.groups()
        ));
    }
    let gone = teller.ruled_out_earlier(Need::Cell(cell));
    if !gone.is_empty() {
        teller.show_gone(&gone);
        let (name, digits) =
            (teller.cell(cell, Involved), list(gone.iter().map(|lost| lost.digit), "and"));
        teller.say(format!("Earlier, {name} also lost the {digits}."));
    }
    let name = teller.cell(cell, Involved);
    teller.conclude(format!("That leaves just one digit for {name}."), step);
}

/// Tells that the step's digit has one place left in a unit. The card before has ruled the digit
/// out of the cells in `just_ruled_out`.
pub fn only_place(teller: &mut Teller, unit: Unit, step: &Step, just_ruled_out: CellSet) {
    let Candidate { cell, digit } = step.placements[0];
    let others = block_others(teller, digit, unit, just_ruled_out) - just_ruled_out;
    let mut out = Vec::new();
    if !just_ruled_out.is_empty() {
        teller.show_gone(
            &just_ruled_out.iter().map(|cell| Candidate::new(cell, digit)).collect::<Vec<_>>(),
        );
        out.push(teller.all(just_ruled_out, Target));
    }
    if !others.is_empty() {
        out.push(teller.blocked(others));
    }
    let (unit, name) = (teller.unit(unit, Area), teller.cell(cell, Involved));
    let (out, digit) = (list(out, "and"), with_article(digit));
    teller.conclude(format!("With {out} out, only {name} is left for {digit} in {unit}."), step);
}

/// Tells, from the digits on the board, which few places a digit has left in a unit.
pub fn few_places(teller: &mut Teller, digit: Digit, unit: Unit) {
    let others = block_others(teller, digit, unit, CellSet::EMPTY);
    let places = teller.position.places(digit) & teller.position.rules.cells_of(unit);
    teller.spot(places, digit, Spot::Named);
    let (unit, names) = (teller.unit(unit, Area), teller.any(places, Involved));
    if others.is_empty() {
        let digit = with_article(digit);
        teller.say(format!("{unit} needs {digit}. It must go in an empty cell: {names}."));
    } else {
        let others = teller.blocked(others);
        teller.say(format!("With {others} out, the {digit} of {unit} must go in {names}."));
    }
}

/// Tells why a digit cannot go in a unit's other empty cells, and returns those cells.
fn block_others(teller: &mut Teller, digit: Digit, unit: Unit, just_ruled_out: CellSet) -> CellSet {
    let earlier = cells_of(&teller.ruled_out_earlier(Need::Place { digit, unit }));
    let others = teller.position.rules.cells_of(unit)
        - teller.position.filled()
        - teller.position.places(digit);
    let blocked = others - earlier;
    if !blocked.is_empty() {
        let mut blockers = CellSet::EMPTY;
        for (blocker, reached) in fewest_blockers(&teller.position, digit, blocked) {
            teller.lines(LineKind::Block, CellSet::of(blocker), reached);
            blockers.insert(blocker);
        }
        let (unit, verb) = (teller.unit(unit, Area), agreeing(blockers, "blocks", "block"));
        let (blockers, blocked) = (teller.blockers(blockers), teller.blocked(blocked));
        let wanted = with_article(digit);
        teller.say(format!(
            "{unit} needs {wanted}. No {} can have two, so {blockers} {verb} {blocked}.",
            teller.groups()
        ));
    }
    if !(earlier - just_ruled_out).is_empty() {
        let (unit, blocked) = (teller.unit(unit, Area), teller.blocked(earlier - just_ruled_out));
        teller
            .say(format!("In {unit}, {} was ruled out of {blocked} earlier.", with_article(digit)));
    }
    others
}

/// Picks few of a digit's cells that between them block all of `blocked`, each with its share.
fn fewest_blockers(
    position: &Position,
    digit: Digit,
    mut blocked: CellSet,
) -> Vec<(Cell, CellSet)> {
    let holders: CellSet = position
        .grid()
        .digits()
        .filter(|placed| placed.digit == digit)
        .map(|placed| placed.cell)
        .collect();
    let mut chosen = Vec::new();
    while let Some(blocker) =
        holders.iter().max_by_key(|&holder| (position.rules.peers(holder) & blocked).len())
        && !(position.rules.peers(blocker) & blocked).is_empty()
    {
        chosen.push((blocker, position.rules.peers(blocker) & blocked));
        blocked -= position.rules.peers(blocker);
    }
    chosen
}
