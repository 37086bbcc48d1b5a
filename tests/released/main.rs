//! What release 225c934 promised. These tests and their snapshots do not change: a failure here
//! is a break. The snapshots hold that release's own output, to which later ones may add fields.

mod caller;
mod snapshots;
