//! The work that the page hands to its Web Workers, and the messages that carry it.
//!
//! The page sends a *question*, and gets progress reports and then one answer. Both ends come from
//! one build, so these messages can change freely.

pub mod attachment;
#[cfg(any(feature = "page", feature = "scanner"))]
pub mod canvas_probe;
pub mod collections;
mod dispatch;
pub mod drawing;
pub mod helping;
pub mod learning;
pub mod questions;
#[cfg(any(feature = "page", feature = "scanner"))]
pub mod scanning;
#[cfg(any(feature = "worker", feature = "scanner"))]
mod scope;
pub mod sharing;
pub mod wire;
pub mod worksheets;

/// Answers questions for as long as the worker lives.
#[cfg(feature = "worker")]
pub fn run() {
    scope::serve(|question| scope::reply(dispatch::answer(&question, &scope::report)));
}
