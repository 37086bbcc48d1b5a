//! The page's private protocol with its workers. Both ends come from one build, so it can change
//! freely.

pub mod collections;
pub mod parcel;
pub mod questions;
#[cfg(feature = "worker")]
mod scope;
pub mod wire;

#[cfg(feature = "worker")]
pub use scope::run;
