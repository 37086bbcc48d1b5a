//! Checks that what the user docs promised at release e53c095 still holds.
//!
//! The snapshots hold released output, to which later versions may add fields. A failure here
//! breaks users' programs, so a snapshot changes only with an upgrade step in CHANGELOG.md.

mod caller;
mod snapshots;
