//! Gives an answer the shape that `--json` prints.

use serde::Serialize;
use serde_json::{Value, json};

use super::explaining::{Explanation, Rated};
use super::helping::Hint;
use super::practising::GeneratedPosition;
use super::solving::{Counted, Solved};
use crate::engine::diagnosis::Diagnosis;
use crate::engine::{Grid, Rules};

/// The answer's fields, beside a `kind` that names it.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Json<'a> {
    Solved(&'a Solved),
    Counted(&'a Counted),
    Diagnosis(&'a Diagnosis),
    Explanation(&'a Explanation),
    Rated(&'a Rated),
    Hint(&'a Hint),
    Generated {
        puzzle: Grid,
    },
    #[serde(rename = "generated")]
    GeneratedPosition {
        puzzle: Grid,
        #[serde(flatten)]
        generated: &'a GeneratedPosition,
        /// The game as text, in the `position` format.
        position: String,
    },
}

/// Adds `size`, `box`, `regions` and `rules` to an answer, unless the rules are the classic ones.
pub fn with_rules(mut answer: Value, rules: &Rules) -> Value {
    if !rules.is_classic()
        && let (Some(fields), Value::Object(record)) = (answer.as_object_mut(), json!(rules))
    {
        fields.extend(record);
    }
    answer
}
