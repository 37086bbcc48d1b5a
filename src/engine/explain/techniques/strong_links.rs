//! Finds skyscrapers, kites, turbot fish, empty rectangles and their longer forms.
//!
//! Each is a few strong links on one digit, joined end to end. A *strong link* says that in some
//! unit the digit is at one end or the other, where an end is a cell or a group of cells.

use arrayvec::ArrayVec;

use super::*;
use crate::engine::explain::StrongLink;

/// A strong link, with the places that see each of its ends.
#[derive(Clone, Copy)]
struct LinkWithPeers {
    unit: Unit,
    from: CellSet,
    to: CellSet,
    /// The digit's places that see every cell of `from`. The next field is the same for `to`.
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
    links: &[LinkWithPeers],
    chain: &mut Vec<LinkWithPeers>,
    length: usize,
    visit: &mut dyn FnMut(&[LinkWithPeers]),
) {
    let last = chain[chain.len() - 1];
    if chain.len() == length {
        // Each chain is found from both ends, so only one direction is reported.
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

/// Lists the digit's strong links, each in both directions.
fn links(position: &Position, digit: Digit) -> Vec<LinkWithPeers> {
    let mut links = Vec::new();
    for &unit in position.rules.units() {
        for ends in halves(position, digit, unit) {
            let seeing = ends.map(|end| position.rules.seeing_all(end) & position.places(digit));
            links.extend([(0, 1), (1, 0)].map(|(a, b)| LinkWithPeers {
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

/// Lists every way to split the digit's places in a unit into two halves, each of which lies in one
/// crossing unit. In a box, a half in a row and a half in a column may share a cell.
pub fn halves(position: &Position, digit: Digit, unit: Unit) -> Vec<[CellSet; 2]> {
    let (rules, places) = (&position.rules, position.places_in(digit, unit));
    if let (Some(first), 2) = (places.first(), places.len()) {
        return vec![[CellSet::of(first), places - CellSet::of(first)]];
    }
    let crosses =
        |&other: &Unit| other != unit && (rules.cells_of(other) & rules.cells_of(unit)).len() > 1;
    let mut crossing: ArrayVec<Unit, { Unit::COUNT }> = ArrayVec::new();
    for other in places.iter().flat_map(|cell| rules.units_of(cell)) {
        if !crossing.contains(&other) && crosses(&other) {
            crossing.push(other);
        }
    }
    crossing.sort_unstable();
    let mut halves = Vec::new();
    for (at, &one) in crossing.iter().enumerate() {
        for &other in &crossing[..at] {
            let ends = [one, other].map(|half| places & rules.cells_of(half));
            if ends[0] | ends[1] == places && !ends.contains(&places) {
                halves.push(ends);
            }
        }
    }
    halves
}

fn add(position: &Position, digit: Digit, chain: &[LinkWithPeers], finds: &mut Finds) {
    let is_grouped = |link: &LinkWithPeers| link.from.len() + link.to.len() > 2;
    let has = |kind| chain.iter().any(|link| link.unit.kind() == kind);
    let has_both_lines = has(UnitKind::Row) && has(UnitKind::Column);
    let has_grouped_box = chain.iter().any(|link| is_grouped(link) && is_patch(link.unit));
    let (technique, tenths) = if has_grouped_box {
        (Technique::EmptyRectangle, 3)
    } else if chain.iter().any(is_grouped) {
        (Technique::StrongLinks, 3)
    } else if chain.iter().any(|link| is_patch(link.unit)) {
        (Technique::TurbotFish, 1 + u8::from(has_both_lines))
    } else if has_both_lines {
        (Technique::Kite, 1)
    } else {
        (Technique::Skyscraper, 0)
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
            chain.iter().map(|&LinkWithPeers { unit, from, to, .. }| StrongLink { unit, from, to });
        let pattern = Pattern::StrongLinks { digit, links: links.collect() };
        finds.add(size, Step::new(technique, rating, pattern, position.within(targets, digits)));
    }
}
