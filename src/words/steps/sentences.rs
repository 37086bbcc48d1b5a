//! The sentences that several techniques have in common.

use super::teller::{Teller, agreeing, cells_of};
use crate::engine::explain::{Node, Step};
use crate::engine::{Candidate, Cell, CellSet, Digit, DigitSet, Need, Unit};
use crate::words::card::Highlight::{self, Area, Involved, Supposed, Target};
use crate::words::card::{LineKind, Spot};
use crate::words::{list, with_article};

/// More lines than this would hide the cells that they join.
const MOST_LINES: usize = 6;

/// Writes "In row 2, a 5 fits only A or B." The row's other cells show what fits them instead.
pub fn places(teller: &mut Teller, digit: Digit, unit: Unit) -> String {
    let cells = teller.position.places(digit) & teller.position.rules.cells_of(unit);
    let gone = cells_of(&teller.ruled_out_earlier(Need::Place { digit, unit }));
    teller.spot_all(
        teller.position.rules.cells_of(unit) - cells - gone,
        DigitSet::ALL,
        Spot::Plain,
    );
    teller.spot(cells, digit, Spot::Named);
    let (unit, cells) = (teller.unit(unit, Area), teller.any(cells, Involved));
    let reminder = if gone.is_empty() {
        String::new()
    } else {
        format!(" (it was ruled out of {} earlier)", teller.blocked(gone))
    };
    format!("In {unit}, {} fits only {cells}{reminder}.", with_article(digit))
}

/// Writes "A and B can each only be 1 or 2." or "A can only be 1 or 2; B only 2 or 3."
pub fn choices(teller: &mut Teller, cells: CellSet) -> String {
    let digits = teller.position.digits_in(cells);
    let names = teller.all(cells, Involved);
    let reminder = reminder(teller, cells);
    if cells.iter().all(|cell| teller.position.candidates(cell) == digits) {
        teller.spot_all(cells, digits, Spot::Named);
        let each = agreeing(cells, "", " each");
        return format!("{names} can{each} only be {}{reminder}.", list(digits, "or"));
    }
    let in_order = teller.in_letter_order(cells);
    let clause = |(index, cell): (usize, Cell)| {
        let verb = if index == 0 { "can only be" } else { "only" };
        format!("{} {verb} {}", teller.cell(cell, Involved), teller.choices(cell))
    };
    let clauses: Vec<String> = in_order.into_iter().enumerate().map(clause).collect();
    format!("{}{reminder}.", clauses.join("; "))
}

/// Writes " (8 was ruled out earlier)", if some digit that seems to fit these cells no longer does.
pub fn reminder(teller: &mut Teller, cells: CellSet) -> String {
    let gone: Vec<Candidate> =
        cells.iter().flat_map(|cell| teller.ruled_out_earlier(Need::Cell(cell))).collect();
    teller.show_gone(&gone);
    match (&gone[..], cells.len()) {
        ([], _) => String::new(),
        ([only], 1) => format!(" ({} was ruled out earlier)", only.digit),
        ([_], _) => " (the crossed-out digit was ruled out earlier)".into(),
        _ => " (the crossed-out digits were ruled out earlier)".into(),
    }
}

/// Writes "A is 5", or for a group of cells "A or B is 5".
pub fn is_true(teller: &mut Teller, Node { digit, cells }: Node, role: Highlight) -> String {
    // Only one cell of a group would have the digit, so none is drawn as if it did.
    teller.spot(cells, digit, if cells.len() == 1 { Spot::On } else { Spot::Named });
    format!("{} is {digit}", teller.any(cells, role))
}

/// Writes "A is not 5", or for a group of cells "neither A nor B is 5".
pub fn is_false(teller: &mut Teller, node: Node, role: Highlight) -> String {
    let (subject, rest) = denial(teller, node, role);
    format!("{subject} {rest}")
}

/// Writes that a node is false, as the subject and the rest of the clause.
fn denial(teller: &mut Teller, Node { digit, cells }: Node, role: Highlight) -> (String, String) {
    teller.spot(cells, digit, Spot::Off);
    match cells.len() {
        1 => (teller.all(cells, role), format!("is not {digit}")),
        2 => (format!("neither {}", teller.joined(cells, role, "nor")), format!("is {digit}")),
        _ => (format!("none of {}", teller.all(cells, role)), format!("is {digit}")),
    }
}

/// Writes what one claim being true does to another: "B, in the same row, is not 5".
pub fn undone(teller: &mut Teller, cause: Node, effect: Node) -> String {
    if cause.cells == effect.cells {
        teller.spot(effect.cells, effect.digit, Spot::Off);
        return format!("it is not {}", effect.digit);
    }
    teller.lines(LineKind::Then, cause.cells, effect.cells);
    let (subject, rest) = denial(teller, effect, Involved);
    format!("{subject}, in the same {}, {rest}", teller.shared(cause.cells | effect.cells))
}

/// Writes "If A is 5, then B, in the same row, is not 5."
pub fn rules_out(teller: &mut Teller, cause: Node, effect: Node) -> String {
    let condition = is_true(teller, cause, Supposed);
    format!("If {condition}, then {}.", undone(teller, cause, effect))
}

/// Writes how a digit forces a cell that has two digits left to take its other one.
pub fn forces(teller: &mut Teller, cause: Node, cell: Cell) -> String {
    let condition = is_true(teller, cause, Supposed);
    let (name, choices) = (teller.cell(cell, Involved), teller.choices(cell));
    let (own, other) =
        (CellSet::of(cell), teller.position.candidates(cell) - DigitSet::of(cause.digit));
    let reminder = reminder(teller, own);
    teller.spot(own, cause.digit, Spot::Off);
    teller.spot_all(own, other, Spot::On);
    teller.lines(LineKind::Then, cause.cells, own);
    format!(
        "{name} can only be {choices}{reminder}. If {condition}, then {name}, in the same {}, has to be {}.",
        teller.shared(cause.cells | own),
        list(other, "or")
    )
}

/// For each of the cells, the kind of unit that it shares with the target.
fn shared_kinds(teller: &Teller, target: Cell, cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|&cell| teller.shared(CellSet::of(target) | CellSet::of(cell))).collect()
}

/// Sorts the targets into groups that share the same kinds of unit with the cells.
fn alike_targets(teller: &Teller, targets: CellSet, cells: CellSet) -> Vec<CellSet> {
    let cells: Vec<Cell> = cells.iter().collect();
    let (mut groups, mut left) = (Vec::new(), targets);
    while let Some(first) = left.first() {
        let is_alike = |&other: &Cell| {
            shared_kinds(teller, other, &cells) == shared_kinds(teller, first, &cells)
        };
        groups.push(left.iter().filter(is_alike).collect());
        left -= groups[groups.len() - 1];
    }
    groups
}

/// Writes "D shares a row with B and a box with C."
pub fn sharing(teller: &mut Teller, targets: CellSet, cells: CellSet) -> String {
    let in_order = teller.in_letter_order(cells);
    if targets.len() * cells.len() <= MOST_LINES {
        teller.lines(LineKind::Shared, targets, cells);
    }
    let subject = teller.all(targets, Target) + agreeing(targets, " shares", " each share");
    if alike_targets(teller, targets, cells).len() > 1 {
        return format!(
            "{subject} a {} with each of {}.",
            teller.groups(),
            teller.all(cells, Involved)
        );
    }
    let kinds =
        targets.first().map(|target| shared_kinds(teller, target, &in_order)).unwrap_or_default();
    let mut clauses = Vec::new();
    for (index, kind) in kinds.iter().enumerate() {
        if !kinds[..index].contains(kind) {
            let alike = in_order.iter().zip(&kinds).filter(|&(_, other)| other == kind);
            let alike = alike.map(|(&cell, _)| cell).collect();
            clauses.push(format!("a {kind} with {}", teller.all(alike, Involved)));
        }
    }
    let conjunction = if clauses.len() == cells.len() { "and" } else { "as well as" };
    format!("{subject} {}.", list(clauses, conjunction))
}

/// Ends a step that has shown a digit to be in one of some cells.
pub fn either_way(teller: &mut Teller, cells: CellSet, digit: Digit, step: &Step) {
    let known = |teller: &mut Teller| {
        teller.spot(cells, digit, Spot::Named);
        format!("{} is {}", teller.any(cells, Involved), with_article(digit))
    };
    let opening = if cells.len() > 2 { "In every case" } else { "Either way" };
    let groups = alike_targets(teller, cells_of(&step.eliminations), cells);
    for &targets in &groups {
        let (known, sharing) = (known(teller), sharing(teller, targets, cells));
        let reason = format!("{opening}, {known}. {sharing}");
        if groups.len() == 1 {
            return teller.conclude(reason, step);
        }
        teller.say(reason);
    }
    let known = known(teller);
    teller
        .conclude(format!("No {} can have a second {digit}, and {known}.", teller.groups()), step);
}

/// Draws the sides of a rectangle, or of a longer loop of cells.
pub fn draw_sides(teller: &mut Teller, corners: CellSet) {
    for corner in corners {
        let is_in_line =
            |other: &Cell| other.row() == corner.row() || other.column() == corner.column();
        let later = corners.iter().filter(|&other| other > corner);
        teller.lines(LineKind::Side, CellSet::of(corner), later.filter(is_in_line).collect());
    }
}
