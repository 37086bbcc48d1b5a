//! Aligned triple exclusion: three cells cannot hold all the candidates of a cell that sees them.

use super::*;

pub fn find(position: &Position, finds: &mut Finds) {
    let (blanks, small) = (position.blanks(), position.cells_with(2) | position.cells_with(3));
    for (one, other) in two_of(blanks) {
        let shared = small & position.rules.peers(one) & position.rules.peers(other);
        if shared.len() < 2 {
            continue;
        }
        for third in blanks.iter().filter(|&third| third > other) {
            let (cells, watchers) = ([one, other, third], shared & position.rules.peers(third));
            // Sudoku Explainer tries a triple only if one of its cells has two or three candidates
            // and sees another of them.
            let own: CellSet = cells.into_iter().collect();
            if watchers.len() >= 2 && !(position.rules.seeing_any(own) & own & small).is_empty() {
                exclude(position, cells, watchers, finds);
            }
        }
    }
}

/// Tries every way to fill the three cells, and rules out the candidates that are in no allowed
/// way. A way is not allowed if it takes all the candidates of one of the `watchers`.
fn exclude(position: &Position, cells: [Cell; 3], watchers: CellSet, finds: &mut Finds) {
    let options = |at: usize| position.alternatives(Need::Cell(cells[at]));
    let (mut allowed, mut used) = ([DigitSet::EMPTY; 3], CellSet::EMPTY);
    for a in options(0) {
        for b in options(1).filter(|&b| !position.rules.rules_out(a, b)) {
            for c in options(2)
                .filter(|&c| !position.rules.rules_out(a, c) && !position.rules.rules_out(b, c))
            {
                let taken: DigitSet = [a.digit, b.digit, c.digit].into_iter().collect();
                match watchers
                    .iter()
                    .find(|&watcher| (position.candidates(watcher) - taken).is_empty())
                {
                    Some(emptied) => used.insert(emptied),
                    None => {
                        for (digits, option) in allowed.iter_mut().zip([a, b, c]) {
                            digits.insert(option.digit);
                        }
                    }
                }
            }
        }
    }
    let lost = |at: usize| options(at).filter(move |option| !allowed[at].contains(option.digit));
    let pattern = Pattern::AlignedTriple { cells: cells.into_iter().collect(), watchers: used };
    let eliminations = (0..3).flat_map(lost).collect();
    finds.add(used.len(), Step::new(Technique::AlignedTriple, 75, pattern, eliminations));
}
