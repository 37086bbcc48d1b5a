//! Forcing chains and nets: follow an assumption to a contradiction, or follow every case to the
//! same conclusion.

mod exploring;
mod forcing;
mod nesting;
mod rules;
mod trail;

pub use forcing::forcing;
pub use nesting::nested;
pub use rules::Rules;
