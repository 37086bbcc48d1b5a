//! Aligned pair exclusion: two cells cannot hold the two candidates of a cell that sees both.

use super::*;

pub fn find(position: &Position, finds: &mut Finds) {
    let pairs = position.cells_with(2);
    for (one, other) in two_of(position.blanks()) {
        let watchers = pairs & position.rules.peers(one) & position.rules.peers(other);
        if watchers.len() >= 2 {
            exclude(position, one, other, watchers, finds);
            exclude(position, other, one, watchers, finds);
        }
    }
}

/// Rules out each digit of `cell` that would leave `partner` with no digit. The `watchers` are the
/// cells with two candidates that see both.
fn exclude(position: &Position, cell: Cell, partner: Cell, watchers: CellSet, finds: &mut Finds) {
    for digit in position.candidates(cell) {
        let own = DigitSet::of(digit);
        let mut left = position.candidates(partner)
            - if position.rules.peers(cell).contains(partner) { own } else { DigitSet::EMPTY };
        let mut used = CellSet::EMPTY;
        for watcher in watchers & position.places(digit) {
            let excluded = (position.candidates(watcher) - own) & left;
            left -= excluded;
            if !excluded.is_empty() {
                used.insert(watcher);
            }
        }
        if left.is_empty() {
            let candidate = Candidate::new(cell, digit);
            let pattern = Pattern::AlignedPair { candidate, partner, watchers: used };
            finds.add(used.len(), Step::new(Technique::AlignedPair, 62, pattern, vec![candidate]));
        }
    }
}
