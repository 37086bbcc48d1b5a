//! A puzzle of any kind: its clues and its rules.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Grid, Record, Rules, RulesError};

/// Clues and the rules that they stand under. It has a method for each job, and its JSON is a record.
///
/// ```
/// use sudoku_solver::Puzzle;
///
/// let record = r#"{"clues": "12.....2.1......", "rules": [{"kind": "cage", "sum": 7, "cells": [2, 3]}]}"#;
/// let puzzle: Puzzle = serde_json::from_str(record)?;
/// assert_eq!(puzzle.rules().size(), 4);
/// assert_eq!(puzzle.solve().solution.unwrap().to_string().len(), 16);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    clues: Grid,
    rules: Rules,
}

impl Puzzle {
    /// Pairs clues with rules of the same size.
    pub fn new(clues: Grid, rules: Rules) -> Result<Self, RulesError> {
        let size = rules.size();
        if clues.size() != size {
            return Err(RulesError::ClueCount { found: clues.cells().len(), size });
        }
        Ok(Self { clues, rules })
    }

    /// Makes a classic puzzle. A smaller grid stands in the top left corner of a 9×9 one.
    pub fn classic(clues: Grid) -> Self {
        Self::fitted(clues, Rules::default())
    }

    /// Pairs clues with rules, and keeps those of the clues that fit the rules' size.
    pub(crate) fn fitted(clues: Grid, rules: Rules) -> Self {
        Self { clues: clues.resized(rules.blank_grid()), rules }
    }

    pub(crate) fn from_record(record: &Record) -> Result<Self, RulesError> {
        let rules = record.to_rules()?;
        Self::new(record.to_clues()?, rules)
    }

    /// The digits that the puzzle gives.
    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    /// The puzzle's size, its boxes or regions, and any further rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            Record::new(&self.rules, Some(&self.clues)).serialize(serializer)
        } else {
            (&self.clues, &self.rules).serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let puzzle = if deserializer.is_human_readable() {
            Self::from_record(&Record::deserialize(deserializer)?)
        } else {
            let (clues, rules) = Deserialize::deserialize(deserializer)?;
            Self::new(clues, rules)
        };
        puzzle.map_err(D::Error::custom)
    }
}
