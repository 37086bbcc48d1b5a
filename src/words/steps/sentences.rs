//! The sentences that several techniques have in common.

use super::names;
use super::teller::{Teller, agreeing, cells_of};
use crate::engine::explain::{Node, Step};
use crate::engine::{Cell, CellSet, Digit, DigitSet, Unit};
use crate::words::card::Highlight::{self, Area, Involved, Supposed, Target};
use crate::words::card::{LineKind, Spot};
use crate::words::{list, with_article};

/// More lines than this would hide the cells that they join.
const MOST_LINES: usize = 6;

/// Writes "In row 2, a 5 fits only A or B." The row's other cells show what fits them instead.
pub fn places(teller: &mut Teller, digit: Digit, unit: Unit) -> String {
    let cells = teller.position.places(digit) & unit.cells();
    teller.spot_all(unit.cells() - cells, DigitSet::ALL, Spot::Plain);
    teller.spot(cells, digit, Spot::Named);
    let (unit, cells) = (teller.unit(unit, Area), teller.any(cells, Involved));
    format!("In {unit}, {} fits only {cells}.", with_article(digit))
}

/// Writes "A and B can each only be 1 or 2." or "A can only be 1 or 2, and B only 2 or 3."
pub fn choices(teller: &mut Teller, cells: CellSet) -> String {
    let digits = teller.position.digits_in(cells);
    let names = teller.all(cells, Involved);
    if cells.iter().all(|cell| teller.position.candidates(cell) == digits) {
        teller.spot_all(cells, digits, Spot::Named);
        let each = agreeing(cells, "", " each");
        return format!("{names} can{each} only be {}.", list(digits, "or"));
    }
    let clause = |(index, cell): (usize, Cell)| {
        let verb = if index == 0 { "can only be" } else { "only" };
        format!("{} {verb} {}", teller.cell(cell, Involved), teller.choices(cell))
    };
    cells.iter().enumerate().map(clause).collect::<Vec<_>>().join("; ") + "."
}

/// Writes "A is 5", or for a group of cells "A or B is 5".
pub fn is_true(teller: &mut Teller, Node { digit, cells }: Node, role: Highlight) -> String {
    teller.spot(cells, digit, Spot::On);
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
    format!("{subject}, in the same {}, {rest}", names::shared(cause.cells | effect.cells))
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
    teller.spot(own, cause.digit, Spot::Off);
    teller.spot_all(own, other, Spot::On);
    teller.lines(LineKind::Then, cause.cells, own);
    format!(
        "{name} can only be {choices}. If {condition}, then {name}, in the same {}, has to be {}.",
        names::shared(cause.cells | own),
        list(other, "or")
    )
}

/// Writes "D shares a row with B and a box with C."
pub fn sharing(teller: &mut Teller, targets: CellSet, cells: CellSet) -> String {
    let in_order = teller.in_letter_order(cells);
    let kinds_for = |target: Cell| {
        let kind = |&cell| names::shared(CellSet::of(target) | CellSet::of(cell));
        in_order.iter().map(kind).collect::<Vec<_>>()
    };
    if targets.len() * cells.len() <= MOST_LINES {
        teller.lines(LineKind::Shared, targets, cells);
    }
    let subject = teller.all(targets, Target) + agreeing(targets, " shares", " each share");
    let kinds = targets.first().map(kinds_for).unwrap_or_default();
    if targets.iter().any(|target| kinds_for(target) != kinds) {
        let every = if cells.len() == 2 { "both" } else { "every one of" };
        return format!(
            "{subject} a row, column or box with {every} {}.",
            teller.all(cells, Involved)
        );
    }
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
    teller.spot(cells, digit, Spot::Named);
    let holders = teller.any(cells, Involved);
    let sharing = sharing(teller, cells_of(&step.eliminations), cells);
    teller.conclude(format!("Either way, {holders} is {}. {sharing}", with_article(digit)), step);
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
