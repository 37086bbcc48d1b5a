//! Where a pattern is on the board, and how it is drawn there.

use crate::engine::explain::{Consequence, Pattern, Position, Step, StrongLink, Technique};
use crate::engine::{Candidate, Cell, CellSet, Digit, Need, Unit};
use crate::words::card::{Arrow, Highlight, Overlay, Spot};

pub fn backdrop(position: &Position) -> Overlay {
    Overlay { digits: Some(*position.grid()), notes: Some(position.notes()), ..Overlay::default() }
}

/// The units in which the pattern's digits need a place.
fn bases(pattern: &Pattern) -> Vec<Unit> {
    let unit = |need| match need {
        Need::Place { unit, .. } => Some(unit),
        Need::Cell(_) => None,
    };
    let mut units: Vec<Unit> = pattern.needs().into_iter().filter_map(unit).collect();
    units.dedup();
    units
}

/// Empty for a pattern that is a matter of cells.
pub fn units_to_search(pattern: &Pattern) -> Vec<Unit> {
    match pattern {
        Pattern::Single { need: Need::Cell(cell) } => {
            let [_, _, its_box] = cell.units();
            vec![its_box]
        }
        Pattern::NakedSubset { units, .. } => units.clone(),
        Pattern::Uniqueness { .. } => Vec::new(),
        _ => bases(pattern),
    }
}

fn options(position: &Position, pattern: &Pattern) -> impl Iterator<Item = Candidate> {
    pattern.needs().into_iter().flat_map(|need| position.alternatives(need))
}

pub fn cells(position: &Position, step: &Step) -> CellSet {
    let beyond_needs = match &step.pattern {
        Pattern::AlignedPair { candidate, .. } => CellSet::of(candidate.cell),
        Pattern::Uniqueness { cells, guards, consequence, .. } => {
            // A BUG's cells are the whole board.
            let own = match step.technique {
                Technique::Bug => guards.iter().map(|guard| guard.cell).collect(),
                _ => *cells,
            };
            match consequence {
                Consequence::Subset { partners, .. } => own | *partners,
                _ => own,
            }
        }
        _ => CellSet::EMPTY,
    };
    options(position, &step.pattern).map(|it| it.cell).chain(beyond_needs).collect()
}

pub fn draw_pattern(position: &Position, step: &Step, overlay: &mut Overlay) {
    let area = bases(&step.pattern).iter().flat_map(|unit| unit.cells()).collect();
    overlay.highlights.push((Highlight::Area, area));
    if let Pattern::Single { need } = step.pattern {
        // A single is seen from the digits around it, and candidates would only be clutter.
        overlay.highlights.push((Highlight::Involved, blockers(position, need)));
        overlay.digits = Some(position.grid().with_all(step.placements.iter().copied()));
        overlay.notes = None;
        return;
    }
    overlay.highlights.push((Highlight::Involved, cells(position, step)));
    overlay.spots.extend(options(position, &step.pattern).map(|it| (Spot::Pattern, it)));
    match &step.pattern {
        Pattern::Uniqueness { cells, digits, guards, .. } => {
            overlay
                .spots
                .extend(position.within(*cells, *digits).into_iter().map(|it| (Spot::Pattern, it)));
            overlay.spots.extend(guards.iter().map(|&it| (Spot::On, it)));
        }
        Pattern::StrongLinks { digit, links } => overlay.arrows.extend(arrows(*digit, links)),
        _ => {}
    }
}

/// The digits that keep a need's other options out of its blank cells.
fn blockers(position: &Position, need: Need) -> CellSet {
    let grid = position.grid();
    let blanks = need.options().filter(|option| grid.get(option.cell).is_none());
    blanks.filter_map(|option| Some(grid.digits().find(|it| it.rules_out(option))?.cell)).collect()
}

/// Strong and weak by turns, from end to end.
fn arrows(digit: Digit, links: &[StrongLink]) -> Vec<Arrow> {
    let spot = |end: CellSet| Candidate::new(end.first().unwrap_or(Cell::FIRST), digit);
    let ends: Vec<Candidate> =
        links.iter().flat_map(|link| [link.from, link.to]).map(spot).collect();
    let kinds = [true, false].into_iter().cycle();
    ends.array_windows()
        .zip(kinds)
        .map(|(&[from, to], is_strong)| Arrow { from, to, is_strong })
        .collect()
}
