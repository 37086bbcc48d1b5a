//! Tests of behaviour at the service boundary and through the command. They are one program,
//! because each test program takes a while to link.

mod command;
mod diagnosis;
mod explaining;
mod formats;
mod helping;
mod layers;
mod links;
mod misreadings;
mod new_variants;
mod pictured_rules;
mod pictures;
mod positions;
mod records;
mod replay;
mod serialisation;
mod solvers;
mod support;
mod variant_diagnosis;
mod variant_solving;
mod variant_steps;
