//! Skyscraper, kite, turbot fish, empty rectangle, and their longer kin: a few strong links on one
//! digit, end to end. An end may be a group of cells.

use super::*;
use crate::engine::explain::StrongLink;

/// A strong link, with what its ends see.
#[derive(Clone, Copy)]
struct Sighted {
    unit: Unit,
    from: CellSet,
    to: CellSet,
    /// The digit's places that see all of `from`, and all of `to`.
    seeing_from: CellSet,
    seeing_to: CellSet,
}

pub fn find(position: &Position, length: usize, finds: &mut Finds) {
    for digit in Digit::all() {
        let links = links(position, digit);
        let mut chain = Vec::new();
        for link in links.iter().filter(|link| !link.seeing_from.is_empty()) {
            chain.push(*link);
            extend(&links, &mut chain, length, &mut |chain| add(position, digit, chain, finds));
            chain.pop();
        }
    }
}

fn extend(
    links: &[Sighted],
    chain: &mut Vec<Sighted>,
    length: usize,
    visit: &mut dyn FnMut(&[Sighted]),
) {
    let last = chain[chain.len() - 1];
    if chain.len() == length {
        // Each chain is found from both ends.
        if chain[0].unit < last.unit && !(chain[0].seeing_from & last.seeing_to).is_empty() {
            visit(chain);
        }
        return;
    }
    let used = chain.iter().fold(CellSet::EMPTY, |used, link| used | link.from | link.to);
    for next in links {
        if (next.from - last.seeing_to).is_empty() && ((next.from | next.to) & used).is_empty() {
            chain.push(*next);
            extend(links, chain, length, visit);
            chain.pop();
        }
    }
}

/// Each link, either way round.
fn links(position: &Position, digit: Digit) -> Vec<Sighted> {
    let mut links = Vec::new();
    for unit in Unit::all() {
        for ends in halves(position, digit, unit) {
            let seeing = ends.map(|end| seeing_all(end) & position.places(digit));
            links.extend([(0, 1), (1, 0)].map(|(a, b)| Sighted {
                unit,
                from: ends[a],
                to: ends[b],
                seeing_from: seeing[a],
                seeing_to: seeing[b],
            }));
        }
    }
    links
}

/// Every way to split a unit's places in two, where each half lies in one crossing unit.
pub fn halves(position: &Position, digit: Digit, unit: Unit) -> Vec<[CellSet; 2]> {
    const TRIADS: [Options; 6] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444];
    let options = position.options(Need::Place { digit, unit });
    let cells = |halves: [Options; 2]| halves.map(|half| cells_at(unit, options & half));
    if options.count_ones() == 2 {
        let higher = options & (options - 1);
        return vec![cells([!higher, higher])];
    }
    let triads = &TRIADS[..if unit.kind() == UnitKind::Box { 6 } else { 3 }];
    let mut halves = Vec::new();
    for (at, &one) in triads.iter().enumerate() {
        for &other in &triads[..at] {
            if options & !(one | other) == 0 && options & !one != 0 && options & !other != 0 {
                halves.push(cells([one, other]));
            }
        }
    }
    halves
}

fn add(position: &Position, digit: Digit, chain: &[Sighted], finds: &mut Finds) {
    let is_grouped = |link: &Sighted| link.from.len() + link.to.len() > 2;
    let has = |kind| chain.iter().any(|link| link.unit.kind() == kind);
    let has_both_lines = has(UnitKind::Row) && has(UnitKind::Column);
    let (technique, tenths) = match () {
        () if chain.iter().any(|link| is_grouped(link) && link.unit.kind() == UnitKind::Box) => {
            (Technique::EmptyRectangle, 3)
        }
        () if chain.iter().any(is_grouped) => (Technique::StrongLinks, 3),
        () if has(UnitKind::Box) => (Technique::TurbotFish, 1 + u8::from(has_both_lines)),
        () if has_both_lines => (Technique::Kite, 1),
        () => (Technique::Skyscraper, 0),
    };
    let technique = if chain.len() == 2 { technique } else { Technique::StrongLinks };
    let rating = [40, 54, 58][chain.len() - 2] + tenths;
    let ends = chain.iter().flat_map(|link| [link.from, link.to]);
    let size = ends.clone().map(CellSet::len).sum();
    if finds.wants(rating, size) {
        let digits = DigitSet::of(digit);
        let own = ends.fold(CellSet::EMPTY, |own, end| own | end);
        let targets = (chain[0].seeing_from & chain[chain.len() - 1].seeing_to) - own;
        let links =
            chain.iter().map(|&Sighted { unit, from, to, .. }| StrongLink { unit, from, to });
        let pattern = Pattern::StrongLinks { digit, links: links.collect() };
        finds.add(size, Step::new(technique, rating, pattern, position.within(targets, digits)));
    }
}
