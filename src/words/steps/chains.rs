//! Describes a chain in words, link by link, and in the Eureka notation that Sudoku forums use.

use super::patterns::either;
use super::results::conclusion;
use super::{drawing, mark_results};
use crate::engine::explain::{Bond, Chain, EitherOr, Node, Position, Step};
use crate::engine::{Cell, CellSet, Need};
use crate::words::card::{Card, Highlight, Spot};
use crate::words::{list, short_list};

/// Writes "r1c2 is 5" for a single cell, or "5 is in r1c2 or r1c3" for a group.
fn claim(Node { digit, cells }: Node, is_true: bool) -> String {
    let not = if is_true { "" } else { "not " };
    match cells.only() {
        Some(cell) => format!("{cell:#} is {not}{digit}"),
        None => format!("{digit} is {not}in {}", either(cells)),
    }
}

/// Describes the strong link at index `at`: if its first end is false, its second is true.
fn sentence(position: &Position, chain: &Chain, at: usize) -> String {
    let EitherOr { from, to, bond } = chain.links[at];
    let start = if at == 0 { "Suppose" } else { "So" };
    let reason = match bond {
        Bond::Need(Need::Cell(_)) => "its last candidate".into(),
        Bond::Need(Need::Place { unit, .. }) => format!("it has no other place in {unit}"),
        Bond::AlmostLockedSet(cells) => format!(
            "{} have only {} left, and need them all",
            short_list(cells),
            list(position.digits_in(cells).iter().filter(|&digit| digit != from.digit), "and")
        ),
    };
    format!("{start} {}. Then {} ({reason}).", claim(from, false), claim(to, true))
}

fn outcome(chain: &Chain) -> String {
    let [first, last] = chain.ends();
    if first == last {
        return "That contradicts the start.".into();
    }
    if !chain.is_loop {
        return format!("Either {}, or {}.", claim(first, true), claim(last, true));
    }
    let sets = chain.sets().next().map_or("", |_| ", and each set needs its other digits");
    format!(
        "That leads back to the start, so the links form a loop. Each weak link has one right end{sets}."
    )
}

pub fn reasoning(position: &Position, chain: &Chain) -> String {
    let sentences = (0..chain.links.len()).map(|at| sentence(position, chain, at));
    sentences.chain([outcome(chain)]).collect::<Vec<_>>().join(" ")
}

/// Makes a card for each strong link, which highlights that link, and a last card for what the
/// chain proves.
pub fn link_by_link(position: &Position, step: &Step, chain: &Chain) -> Vec<Card> {
    let count = chain.links.len();
    let link = |at: usize| {
        let mut overlay = drawing::backdrop(position);
        let so_far = Chain { links: chain.links[..=at].into(), is_loop: false };
        drawing::draw_chain(&so_far, &mut overlay);
        // Earlier links keep their marked candidates. Only this link and the one into it keep their
        // arrows.
        overlay.arrows.drain(..overlay.arrows.len().saturating_sub(2));
        let lit = Chain { links: vec![chain.links[at]], is_loop: false };
        overlay.highlights = vec![(Highlight::Involved, drawing::chain_cells(&lit))];
        if let Bond::Need(need) = lit.links[0].bond {
            overlay.highlights.insert(0, (Highlight::Area, need.cells()));
        }
        let cause = at.checked_sub(1).map(|before| claim(chain.links[before].to, true));
        let cause = cause.map(|cause| format!("Now {cause}. ")).unwrap_or_default();
        Card::new(
            format!("Link {} of {count}", at + 1),
            cause + &sentence(position, chain, at),
            overlay,
        )
    };
    let mut overlay = drawing::backdrop(position);
    if chain.is_loop {
        drawing::draw_chain(chain, &mut overlay);
    } else {
        let ends = chain.ends();
        overlay.highlights.push((Highlight::Involved, ends[0].cells | ends[1].cells));
        overlay
            .spots
            .extend(ends.into_iter().flat_map(Node::candidates).map(|end| (Spot::Pattern, end)));
    }
    mark_results(step, &mut overlay);
    let text = format!("{} {}", outcome(chain), conclusion(step));
    (0..count).map(link).chain([Card::new("What it shows", text, overlay)]).collect()
}

/// Writes a chain in Eureka notation, such as `(1=2)r1c1 - (2)r1c5 = (2)r4c5 => r4c1<>1`.
pub fn eureka(step: &Step, chain: &Chain) -> String {
    let link = |&EitherOr { from, to, bond }: &EitherOr| match bond {
        Bond::Need(Need::Place { digit, .. }) => {
            format!("({digit}){} = ({digit}){}", compact(from.cells), compact(to.cells))
        }
        Bond::Need(Need::Cell(cell)) => format!("({}={}){cell:#}", from.digit, to.digit),
        Bond::AlmostLockedSet(cells) => format!("({}={}){}", from.digit, to.digit, compact(cells)),
    };
    let links = chain.links.iter().map(link).chain(chain.is_loop.then(|| "loop".into()));
    let results =
        (step.placements.iter().map(|placed| format!("{:#}={}", placed.cell, placed.digit))).chain(
            step.eliminations
                .iter()
                .map(|removed| format!("{:#}<>{}", removed.cell, removed.digit)),
        );
    format!(
        "{} => {}",
        links.collect::<Vec<_>>().join(" - "),
        results.collect::<Vec<_>>().join(", ")
    )
}

/// Writes cells of one row as "r1c23", and cells of one column as "r45c6". Other cells of a box are
/// written by their places in it, as "b1p159".
fn compact(cells: CellSet) -> String {
    let numbers = |index: fn(Cell) -> usize| {
        let has = |&at: &usize| cells.iter().any(|cell| index(cell) == at);
        (0..9).filter(has).map(|at| (at + 1).to_string()).collect::<String>()
    };
    let (rows, columns) = (numbers(Cell::row), numbers(Cell::column));
    if rows.len() == 1 || columns.len() == 1 {
        return format!("r{rows}c{columns}");
    }
    let places = numbers(|cell| cell.row() % 3 * 3 + cell.column() % 3);
    format!("b{}p{places}", numbers(|cell| cell.units()[2].position()))
}
