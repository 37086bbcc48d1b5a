//! Reads a grid's boxes, or a jigsaw's regions, from its thick lines and its colours.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::edges::{self, Edge, Signal};
use super::guess::Guess;
use crate::engine::{Boxes, Cell, CellSet, Rules, UnitKind};
use crate::vision::statistics::share;

/// A shape that explains the whole of a signal scores this much more than one that explains none.
const PERFECT_FIT: f32 = 30.0;
/// A jigsaw scores this much less than boxes that fit as well, because it is rarer.
const RARITY: f32 = 2.0;
/// Parts of unequal sizes score at most this much more than the boxes. A highlight can make
/// such parts, so they must give way to boxes that have a solution.
const MISSHAPEN: f32 = 3.0;
/// Regions are considered only if they explain this share of a signal.
const LEAST_FIT: f32 = 0.4;
/// No regions are looked for in a signal of which the boxes explain this share.
const PLAIN_BOXES: f32 = 0.85;
/// How often, and by how much, a signal is shaken in search of equal regions.
const SHAKES: u32 = 60;
const SHAKE: f32 = 0.6;

/// Lists the likely boxes or regions.
pub fn guesses(edges: &[Edge], size: usize, is_killer: bool) -> Vec<Guess<Boxes>> {
    let (thickness, colour) = (edges::by_thickness(edges), edges::by_colour(edges));
    let both =
        thickness.iter().zip(&colour).map(|(&(edge, a), (_, b))| (edge, (a + b) / 2.0)).collect();
    let mut signals = vec![colour, both, edges::by_cage_lines(edges)];
    signals.extend(edges::BY_LINES.map(|measure| measure(edges)));
    let best_fit =
        |parts: &[CellSet]| signals.iter().map(|signal| fit(signal, parts)).fold(0.0, f32::max);

    let (mut guesses, mut known) = (Vec::new(), Vec::new());
    for height in (2..size).filter(|&height| size.is_multiple_of(height)) {
        let value = Boxes::Rectangles { height, width: size / height };
        let parts = cells_of(size, &value);
        let oddness = if Some(&value) == Boxes::usual(size).as_ref() { 0.0 } else { 1.5 * RARITY };
        guesses.push(Guess {
            value,
            score: PERFECT_FIT * best_fit(&parts) - oddness,
            unsure: CellSet::EMPTY,
        });
        known.push(parts);
    }
    let of_boxes = guesses.iter().map(|guess| guess.score).fold(0.0, f32::max);
    let shows_walls =
        |signal: &&Signal| (0.15..0.7).contains(&share(*signal, |(_, value)| *value > 0.4));
    let is_unexplained =
        |signal: &&Signal| known.iter().all(|boxes| fit(signal, boxes) < PLAIN_BOXES);
    for signal in signals.iter().filter(shows_walls).filter(is_unexplained).collect::<Vec<_>>() {
        let parts = regions(signal, size);
        let are_cages = is_killer && parts.iter().any(|part| part.len() != size);
        if !known.contains(&parts) && !are_cages && fit(signal, &parts) > LEAST_FIT {
            let misshapen =
                parts.iter().filter(|part| part.len() != size).filter_map(|part| part.first());
            let misshapen: CellSet = misshapen.collect();
            let mut score = PERFECT_FIT * best_fit(&parts) - RARITY;
            if !misshapen.is_empty() {
                score = (score - 2.0 * RARITY * misshapen.len() as f32).min(of_boxes + MISSHAPEN);
            }
            guesses.push(Guess {
                value: Boxes::Regions(parts.clone()),
                score,
                unsure: misshapen | contradicted(signal, &parts),
            });
            known.push(parts);
        }
    }
    guesses
}

pub fn cells_of(size: usize, boxes: &Boxes) -> Vec<CellSet> {
    let rules = Rules::new(size, boxes.clone(), Vec::new()).unwrap_or_default();
    let units = rules.units().iter().filter(|unit| unit.kind() == UnitKind::Box);
    units.map(|&unit| rules.cells_of(unit)).collect()
}

/// Cuts the grid into as many parts as it has rows, and of that size if it can.
fn regions(signal: &Signal, size: usize) -> Vec<CellSet> {
    let cells = CellSet::rectangle(Cell::FIRST, size, size);
    let equal = |signal: &Signal| {
        let parts = edges::parts(cells, signal, |[one, other], _| (one | other).len() <= size);
        (parts.len() == size).then_some(parts)
    };
    // One faint wall or one heavy line can spoil the order of the edges, so it is also shaken up.
    let shaken = || {
        let tries = (0..SHAKES).filter_map(|round| equal(&shaken(signal, round)));
        tries.max_by(|a, b| fit(signal, a).total_cmp(&fit(signal, b)))
    };
    equal(signal).or_else(shaken).unwrap_or_else(|| {
        let mut joins = 0;
        edges::parts(cells, signal, |_, _| {
            joins += 1;
            joins <= cells.len() - size
        })
    })
}

/// Adds noise that is the same at every run.
fn shaken(signal: &Signal, round: u32) -> Signal {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let noise = |edge: &Edge| f32::from(hasher.hash_one((round, edge.cells)) as u8) / 255.0;
    signal.iter().map(|(edge, value)| (*edge, value + SHAKE * noise(edge))).collect()
}

/// Returns the share of a signal's variance that comes from its being higher between the parts.
fn fit(signal: &Signal, parts: &[CellSet]) -> f32 {
    let count = signal.len() as f32;
    let mean = signal.iter().map(|(_, value)| value).sum::<f32>() / count;
    let variance = signal.iter().map(|(_, value)| (value - mean).powi(2)).sum::<f32>() / count;
    let walls = || signal.iter().filter(|(edge, _)| edge.separates(parts));
    let wall_share = walls().count() as f32 / count;
    let covariance = walls().map(|(_, value)| value - mean).sum::<f32>().max(0.0) / count;
    // The floor keeps the noise of a signal that shows nothing from fitting anything.
    covariance.powi(2) / (wall_share * (1.0 - wall_share) * (variance + 0.01))
}

/// Finds the cells that look as if they belong to another part: a wall of theirs is fainter than
/// every edge that joins them to their own.
fn contradicted(signal: &Signal, parts: &[CellSet]) -> CellSet {
    let is_contradicted = |&cell: &Cell| {
        let faintest = |is_wall: bool| {
            let own = signal
                .iter()
                .filter(|(edge, _)| edge.cells.contains(&cell) && edge.separates(parts) == is_wall);
            own.map(|&(_, value)| value).fold(f32::MAX, f32::min)
        };
        faintest(true) < faintest(false)
    };
    parts.iter().copied().flatten().filter(is_contradicted).collect()
}
