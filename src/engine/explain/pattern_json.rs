//! Writes a step's pattern as JSON, and reads it back.
//!
//! The pattern itself goes under `parts`. Beside it stand `needs` and `guards`, with which a
//! program can check a step without knowing each kind of pattern.
//!
//! A *need* is a cell that must get a digit, or a digit that must get a place in a unit. A *guard*
//! is a candidate that keeps a pattern from having two solutions.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::pattern::Pattern;
use crate::engine::{Candidate, Need};

#[derive(Serialize, Deserialize)]
struct Json<P> {
    needs: Vec<Need>,
    guards: Vec<Candidate>,
    parts: P,
}

pub fn serialize<S: Serializer>(pattern: &Pattern, serializer: S) -> Result<S::Ok, S::Error> {
    let guards = match pattern {
        Pattern::Uniqueness { guards, .. } => guards.clone(),
        _ => Vec::new(),
    };
    Json { needs: pattern.needs(), guards, parts: pattern }.serialize(serializer)
}

/// Keeps only `parts`, because the other fields follow from it.
pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Pattern, D::Error> {
    Ok(Json::deserialize(deserializer)?.parts)
}
