//! The page's private protocol with its workers. Both ends come from one build, so it can change
//! freely.

pub mod collections;
mod drawing;
pub mod helping;
pub mod parcel;
pub mod questions;
#[cfg(feature = "worker")]
mod scope;
pub mod sharing;
pub mod wire;
pub mod worksheets;

#[cfg(feature = "worker")]
pub use scope::run;
