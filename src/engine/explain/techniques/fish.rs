//! X-Wing, Swordfish and Jellyfish: a digit's places in some lines lie in as many crossing lines.

use super::*;

const PLAIN: [Technique; 3] = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish];
const FINNED: [Technique; 3] =
    [Technique::FinnedXWing, Technique::FinnedSwordfish, Technique::FinnedJellyfish];
const SASHIMI: [Technique; 3] =
    [Technique::SashimiXWing, Technique::SashimiSwordfish, Technique::SashimiJellyfish];

/// One digit's places, listed by row or by column. The `base` lines are those that need the digit,
/// and the `cover` lines cross them.
struct Lines {
    digit: Digit,
    base: UnitKind,
    cover: UnitKind,
    places: [Options; 9],
}

pub fn plain(position: &Position, size: usize, finds: &mut Finds) {
    for lines in all_lines(position) {
        combinations(&lines.places, size, size, &mut |bases, covers| {
            lines.add(position, PLAIN[size - 2], [32, 38, 52][size - 2], bases, covers, finds);
        });
    }
}

/// Finds the fish that have *fins*: places outside the crossing lines. To rule anything out, the
/// fins must lie in one box that a crossing line passes through. So the places spread over at most
/// two extra lines.
pub fn finned(position: &Position, size: usize, finds: &mut Finds) {
    for lines in all_lines(position) {
        combinations(&lines.places, size, size + 2, &mut |bases, spread| {
            let singly = std::array::from_fn(|line| spread & 1 << line);
            combinations(&singly, size, size, &mut |covers, _| {
                let thinnest =
                    ones(bases).map(|base| (lines.places[base] & covers).count_ones()).min();
                let techniques = if thinnest > Some(1) { FINNED } else { SASHIMI };
                if covers != spread && thinnest > Some(0) {
                    lines.add(
                        position,
                        techniques[size - 2],
                        [44, 54, 58][size - 2],
                        bases,
                        covers,
                        finds,
                    );
                }
            });
        });
    }
}

fn all_lines(position: &Position) -> impl Iterator<Item = Lines> {
    let ways = [(UnitKind::Row, UnitKind::Column), (UnitKind::Column, UnitKind::Row)];
    Digit::all().flat_map(move |digit| {
        ways.map(|(base, cover)| {
            let places = std::array::from_fn(|at| {
                position.options(Need::Place { digit, unit: Unit::new(base, at) })
            });
            Lines { digit, base, cover, places }
        })
    })
}

impl Lines {
    fn add(
        &self,
        position: &Position,
        technique: Technique,
        rating: u8,
        bases: Options,
        covers: Options,
        finds: &mut Finds,
    ) {
        let units = |kind, lines| ones(lines).map(move |at| Unit::new(kind, at));
        let places_in = |kind, lines| {
            units(kind, lines)
                .fold(CellSet::EMPTY, |cells, unit| cells | position.rules.cells_of(unit))
                & position.places(self.digit)
        };
        let (base, cover) = (places_in(self.base, bases), places_in(self.cover, covers));
        let fins = base - cover;
        let targets = (cover - base) & position.rules.seeing_all(fins);
        if !targets.is_empty() {
            let digits = DigitSet::of(self.digit);
            let pattern = Pattern::Fish {
                digit: self.digit,
                base: units(self.base, bases).collect(),
                cover: units(self.cover, covers).collect(),
                fins,
            };
            finds.add(
                base.len(),
                Step::new(technique, rating, pattern, position.within(targets, digits)),
            );
        }
    }
}
