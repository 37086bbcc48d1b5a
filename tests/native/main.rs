//! Behaviour at the service boundary. One test program, because each one takes a while to link.

mod command;
mod diagnosis;
mod explaining;
mod formats;
mod helping;
mod layers;
mod misreadings;
mod pictures;
mod replay;
mod serialisation;
mod solvers;
mod support;
