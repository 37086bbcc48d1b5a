//! The engine's side of the npm package. Its only caller is `npm/src/`, which has already checked
//! the types and ranges of the arguments.

mod answers;
mod reading;
mod slate;
mod values;
