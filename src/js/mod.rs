//! The engine's side of the npm package. Its only caller is `npm/src/`, which has already checked
//! the types and ranges of the arguments.

mod answers;
mod reading;
mod values;

// Only other shells write puzzles, and without them this re-export would be reported as unused.
#[expect(unused_imports)]
use crate::formats::Format;
