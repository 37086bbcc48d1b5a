//! Finds simple colouring, multi-colouring and remote pairs.
//!
//! Where a digit has two places in a unit, the two get opposite colours. Places that are joined in
//! this way form a *cluster*, and the digit is in every place of exactly one of its colours.

use super::*;
use crate::engine::explain::{Cluster, StrongLink};

/// Finds what follows from a single cluster.
pub fn simple(position: &Position, finds: &mut Finds) {
    for digit in Digit::all() {
        for cluster in clusters(position, digit) {
            let [one, other] = cluster.colours;
            let targets =
                match cluster.colours.into_iter().find(|&colour| sees(position, colour, colour)) {
                    Some(impossible) => impossible,
                    None => {
                        (position.rules.seeing_any(one) & position.rules.seeing_any(other))
                            - one
                            - other
                    }
                };
            add(position, Technique::SimpleColouring, 50, digit, &[&cluster], targets, finds);
        }
    }
}

/// Finds what follows from two clusters that see each other.
pub fn multiple(position: &Position, finds: &mut Finds) {
    for digit in Digit::all() {
        let clusters = clusters(position, digit);
        let either_way = clusters.iter().flat_map(|cluster| [cluster.clone(), cluster.swapped()]);
        let sides: Vec<Cluster> = either_way.collect();
        for (own, other) in sides.iter().flat_map(|own| sides.iter().map(move |other| (own, other)))
        {
            let ([a, not_a], [b, not_b]) = (own.colours, other.colours);
            if a | not_a == b | not_b || !sees(position, a, b) {
                continue;
            }
            let targets = if sees(position, a, not_b) {
                a
            } else {
                (position.rules.seeing_any(not_a) & position.rules.seeing_any(not_b))
                    - a
                    - not_a
                    - b
                    - not_b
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
    let size = clusters.iter().map(|cluster| cluster.links.len()).sum();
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
            for unit in position.rules.units_of(cell) {
                let (from, to) = (
                    CellSet::of(cell),
                    (places & position.rules.cells_of(unit)) - CellSet::of(cell),
                );
                if let Some(next) = to.only().filter(|&next| !coloured.contains(next)) {
                    coloured.insert(next);
                    cluster.links.push(StrongLink { unit, from, to });
                    waiting.push((next, 1 - colour));
                }
            }
        }
        if !cluster.links.is_empty() {
            clusters.push(cluster);
        }
    }
    clusters
}

/// Finds paths of cells with the same two candidates, which must take those digits by turns.
pub fn remote_pairs(position: &Position, finds: &mut Finds) {
    let pairs = position.cells_with(2);
    for start in pairs {
        let digits = position.candidates(start);
        let alike = digits.iter().fold(pairs, |cells, digit| cells & position.places(digit));
        extend_pairs(position, alike - CellSet::of(start), &mut vec![start], finds);
    }
}

/// Reports what the path in `cells` rules out, and then extends it by each unused cell that sees
/// its last.
fn extend_pairs(position: &Position, unused: CellSet, cells: &mut Vec<Cell>, finds: &mut Finds) {
    /// The number of paths grows fast with their length. A longer one is also an XY-chain, so it is
    /// left to the search for chains.
    const LONGEST: usize = 8;
    let (first, last) = (cells[0], cells[cells.len() - 1]);
    if cells.len() >= 4 && cells.len().is_multiple_of(2) && first < last {
        let [odd, even]: [CellSet; 2] =
            [0, 1].map(|skipped| cells.iter().copied().skip(skipped).step_by(2).collect());
        let (digits, own) = (position.candidates(first), odd | even);
        let eliminations = position.within(
            (position.rules.seeing_any(odd) & position.rules.seeing_any(even)) - own,
            digits,
        );
        if eliminations.iter().any(|target| {
            (position.rules.peers(first) & position.rules.peers(last)).contains(target.cell)
        }) {
            let pattern = Pattern::RemotePair { cells: cells.clone(), digits };
            finds.add(cells.len(), Step::new(Technique::RemotePair, 44, pattern, eliminations));
        }
    }
    for next in unused & position.rules.peers(last) {
        if cells.len() < LONGEST {
            cells.push(next);
            extend_pairs(position, unused - CellSet::of(next), cells, finds);
            cells.pop();
        }
    }
}

fn sees(position: &Position, one: CellSet, other: CellSet) -> bool {
    !(position.rules.seeing_any(one) & other).is_empty()
}
