//! The Rust side of the npm package. Its only caller is `npm/src/`, which has already checked the
//! arguments. Requests and answers cross the boundary as JSON text.

mod reading;
mod requests;
