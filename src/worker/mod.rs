//! The page's private protocol with its workers. Both ends come from one build, so it can change
//! freely.

pub mod attachment;
#[cfg(any(feature = "page", feature = "scanner"))]
pub mod canvas_probe;
pub mod collections;
mod dispatch;
mod drawing;
pub mod helping;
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
