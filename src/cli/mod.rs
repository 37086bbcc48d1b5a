//! The `sudoku` command: reads puzzles, asks the service about each, and prints the answers.

mod arguments;
mod input;
mod output;
mod pipeline;

use std::process::ExitCode;

use clap::Parser;

use crate::service::{Request, Service, service};
use arguments::{Arguments, Command};
use pipeline::Pipeline;

/// Quick answers travel between threads in batches of this many.
const QUICK_BATCH: usize = 512;

pub fn run() -> ExitCode {
    let Arguments { command, json, threads } = Arguments::parse();
    let pipeline =
        |batch| Pipeline { threads: threads.map_or_else(pipeline::cores, usize::from), batch };
    let print =
        move |request, out: &mut Vec<u8>| output::write(&service().handle(request), json, out);
    match command {
        Command::Solve { solver, input } => pipeline(QUICK_BATCH).run(
            move |feed| input.read_into(feed),
            move |it, out| print(Request::Solve { puzzle: it.clues, solver: solver.into() }, out),
        ),
        Command::Count { limit, input } => pipeline(64).run(
            move |feed| input.read_into(feed),
            move |it, out| print(Request::Count { puzzle: it.clues, limit }, out),
        ),
        Command::Diagnose(input) => pipeline(1).run(
            move |feed| input.read_into(feed),
            move |it, out| print(Request::Diagnose { puzzle: it.clues }, out),
        ),
        Command::Convert { to, input } => pipeline(QUICK_BATCH).run(
            move |feed| input.read_into(feed),
            move |puzzle, out| output::write_puzzle(&puzzle, to, json, out),
        ),
    }
}
