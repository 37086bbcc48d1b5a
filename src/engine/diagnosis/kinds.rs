//! Notices that a puzzle may be of another kind than it was entered as. Printed diagonals, windows
//! and regions are easily overlooked by someone who copies only the digits.

use super::oracle::Oracle;
use crate::engine::{Duplicate, Grid, Kind, Rule, UnitKind};

/// A smaller grid has so few solutions that diagonals often leave just one by chance.
const SMALLEST_SIZE: usize = 6;

/// Lists the kinds whose further rule leaves exactly one of a puzzle's several solutions.
pub fn unique_as(oracle: &Oracle, clues: &Grid) -> Vec<Kind> {
    let is_unique_with = |rule: &Rule| {
        let extras = oracle.rules.extras().iter().chain([rule]).cloned().collect();
        oracle.rules.size() >= SMALLEST_SIZE
            && !oracle.rules.extras().contains(rule)
            && oracle
                .rules
                .with_extras(extras)
                .is_ok_and(|rules| oracle.under(&rules).is_unique(clues))
    };
    let kinds = [(Kind::Diagonal, Rule::Diagonals), (Kind::Windoku, Rule::Windows)];
    kinds.into_iter().filter(|(_, rule)| is_unique_with(rule)).map(|(kind, _)| kind).collect()
}

/// Whether digits are repeated in boxes, but nowhere else.
pub fn clashes_only_in_boxes(duplicates: &[Duplicate]) -> bool {
    !duplicates.is_empty() && duplicates.iter().all(|found| found.unit.kind() == UnitKind::Box)
}
