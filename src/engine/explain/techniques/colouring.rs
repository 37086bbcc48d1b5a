//! Colouring and remote pairs: cells that take turns, so that one half of them or the other is right.

use super::*;
use crate::engine::explain::{Cluster, StrongLink};

/// One cluster of a digit's places.
pub fn simple(position: &Position, finds: &mut Finds) {
    for digit in Digit::all() {
        for cluster in clusters(position, digit) {
            let [one, other] = cluster.colours;
            let targets = match cluster.colours.into_iter().find(|&colour| sees(colour, colour)) {
                Some(impossible) => impossible,
                None => (seeing_any(one) & seeing_any(other)) - one - other,
            };
            add(position, Technique::SimpleColouring, 50, digit, &[&cluster], targets, finds);
        }
    }
}

/// Two clusters that see each other.
pub fn multiple(position: &Position, finds: &mut Finds) {
    for digit in Digit::all() {
        let clusters = clusters(position, digit);
        let either_way = clusters.iter().flat_map(|it| [it.clone(), it.swapped()]);
        let sides: Vec<Cluster> = either_way.collect();
        for (own, other) in sides.iter().flat_map(|own| sides.iter().map(move |it| (own, it))) {
            let ([a, not_a], [b, not_b]) = (own.colours, other.colours);
            if a | not_a == b | not_b || !sees(a, b) {
                continue;
            }
            let targets = match sees(a, not_b) {
                true => a,
                false => (seeing_any(not_a) & seeing_any(not_b)) - a - not_a - b - not_b,
            };
            add(position, Technique::MultiColouring, 58, digit, &[own, other], targets, finds);
        }
    }
}

fn add(
    position: &Position,
    technique: Technique,
    rating: u8,
    digit: Digit,
    clusters: &[&Cluster],
    targets: CellSet,
    finds: &mut Finds,
) {
    let eliminations = position.within(targets, DigitSet::of(digit));
    let size = clusters.iter().map(|it| it.links.len()).sum();
    if size > 1 && !eliminations.is_empty() {
        let clusters = clusters.iter().copied().cloned().collect();
        let pattern = Pattern::Colouring { digit, clusters };
        finds.add(size, Step::new(technique, rating, pattern, eliminations));
    }
}

fn clusters(position: &Position, digit: Digit) -> Vec<Cluster> {
    let places = position.places(digit);
    let (mut clusters, mut coloured) = (Vec::new(), CellSet::EMPTY);
    while let Some(start) = (places - coloured).first() {
        let mut cluster = Cluster { colours: [CellSet::EMPTY; 2], links: Vec::new() };
        let mut waiting = vec![(start, 0)];
        coloured.insert(start);
        while let Some((cell, colour)) = waiting.pop() {
            cluster.colours[colour].insert(cell);
            for unit in cell.units() {
                let (from, to) = (CellSet::of(cell), (places & unit.cells()) - CellSet::of(cell));
                if let Some(next) = to.only().filter(|&next| !coloured.contains(next)) {
                    coloured.insert(next);
                    cluster.links.push(StrongLink { unit, from, to });
                    waiting.push((next, 1 - colour));
                }
            }
        }
        clusters.extend((!cluster.links.is_empty()).then_some(cluster));
    }
    clusters
}

pub fn remote_pairs(position: &Position, finds: &mut Finds) {
    let pairs = position.cells_with(2);
    for start in pairs {
        let digits = position.candidates(start);
        let alike = digits.iter().fold(pairs, |cells, digit| cells & position.places(digit));
        extend_pairs(position, alike - CellSet::of(start), &mut vec![start], finds);
    }
}

/// Each cell sees the one before it.
fn extend_pairs(position: &Position, unused: CellSet, cells: &mut Vec<Cell>, finds: &mut Finds) {
    /// The number of paths grows fast, and longer ones rule out nothing new.
    const LONGEST: usize = 8;
    let (first, last) = (cells[0], cells[cells.len() - 1]);
    if cells.len() >= 4 && cells.len().is_multiple_of(2) && first < last {
        let [odd, even]: [CellSet; 2] =
            [0, 1].map(|skipped| cells.iter().copied().skip(skipped).step_by(2).collect());
        let (digits, own) = (position.candidates(first), odd | even);
        let eliminations = position.within((seeing_any(odd) & seeing_any(even)) - own, digits);
        if eliminations.iter().any(|it| (first.peers() & last.peers()).contains(it.cell)) {
            let pattern = Pattern::RemotePair { cells: cells.clone(), digits };
            finds.add(cells.len(), Step::new(Technique::RemotePair, 44, pattern, eliminations));
        }
    }
    for next in unused & last.peers() {
        if cells.len() < LONGEST {
            cells.push(next);
            extend_pairs(position, unused - CellSet::of(next), cells, finds);
            cells.pop();
        }
    }
}

fn sees(one: CellSet, other: CellSet) -> bool {
    !(seeing_any(one) & other).is_empty()
}
