//! The `sudoku` command: reads puzzles, asks the service about each, and prints the answers.

mod arguments;
mod decoding;
mod input;
mod output;
mod pipeline;
mod scanning;

use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;

use clap::Parser;

use crate::engine::{Game, Grid, Marks};
use crate::service::{self, Solved, SolverKind};
use crate::words::{self, table};
use arguments::{Arguments, Command};
use input::{Entry, Input};
use output::{Answer, Generated};
use pipeline::{Answers, Pipeline};

/// Quick answers travel between threads in batches of this many.
const QUICK_BATCH: usize = 256;

/// Whether a player's marks would change the answer to the clues.
type MarksMatter = fn(&Grid, &Marks) -> bool;

/// Runs the command that the process's arguments name.
pub fn run() -> ExitCode {
    let Arguments { command, json, threads } = Arguments::parse();
    let pipeline =
        |batch| Pipeline { threads: threads.map_or_else(pipeline::cores, usize::from), batch };
    let narrow = service::marks_rule_out_a_solution;
    match command {
        Command::Solve { solver, table: true, input } => {
            solve_as_table(pipeline(QUICK_BATCH), input, solver)
        }
        Command::Solve { solver, table: false, input } => {
            answer_all(pipeline(QUICK_BATCH), input, json, narrow, move |it| {
                solve_all_with(it, solver)
            })
        }
        Command::Count { limit, input } => {
            answer_all(pipeline(QUICK_BATCH / 2), input, json, narrow, move |it| {
                service::count_all(it, limit).expect("the flag is at least 1")
            })
        }
        Command::Diagnose(input) => {
            answer_each(pipeline(1), input, json, narrow, service::diagnose)
        }
        Command::Explain { short, input } => {
            let explain = if short { service::explain_short } else { service::explain };
            answer_each(pipeline(1), input, json, service::marks_make_progress, explain)
        }
        Command::Hint(input) => pipeline(1).run(
            move |feed| input.read_into(feed),
            move |entry, answers| match entry.result {
                Ok(puzzle) => service::hint(&Game::marked(puzzle.clues, puzzle.marks()))
                    .write(json, &mut answers.text),
                Err(problem) => answers.fail(problem),
            },
        ),
        Command::Rate(input) => answer_each(pipeline(1), input, json, narrow, service::rate),
        Command::Convert { to, input } => pipeline(QUICK_BATCH).run(
            move |feed| input.read_into(feed),
            move |entry, answers| {
                remark_on(&entry, if to.holds_marks() { |_, _| false } else { narrow }, answers);
                if let Ok(puzzle) = &entry.result {
                    output::write_puzzle(puzzle, to, json, &mut answers.text);
                }
            },
        ),
        Command::Scan { files } => scanning::scan(pipeline(1), files, json),
        Command::Generate { level, seed, count } => {
            let first = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
            pipeline(1).run(
                move |feed| (0..count).for_each(|index| feed.push(first.wrapping_add(index))),
                move |seed, answers| {
                    Generated(service::generate(level, seed)).write(json, &mut answers.text)
                },
            )
        }
    }
}

fn answer_each<A: Answer>(
    pipeline: Pipeline,
    input: Input,
    as_json: bool,
    marks_matter: MarksMatter,
    answer: impl Fn(&Grid) -> A + Copy + Send + 'static,
) -> ExitCode {
    answer_all(pipeline, input, as_json, marks_matter, move |it| it.iter().map(answer).collect())
}

fn answer_all<A: Answer>(
    pipeline: Pipeline,
    input: Input,
    as_json: bool,
    marks_matter: MarksMatter,
    answer: impl Fn(&[Grid]) -> Vec<A> + Copy + Send + 'static,
) -> ExitCode {
    pipeline.run_batches(
        move |feed| input.read_into(feed),
        move |entries, answers| {
            entries.iter().for_each(|entry| remark_on(entry, marks_matter, answers));
            answer(&clues_of(&entries)).iter().for_each(|it| it.write(as_json, &mut answers.text));
        },
    )
}

fn solve_as_table(pipeline: Pipeline, input: Input, solver: SolverKind) -> ExitCode {
    pipeline.run_batches(
        move |feed| input.read_into(feed),
        move |entries, answers| {
            let mut solved = solve_all_with(&clues_of(&entries), solver).into_iter();
            for entry in entries {
                remark_on(&entry, service::marks_rule_out_a_solution, answers);
                let Entry { number, result } = entry;
                if number == 1 {
                    answers.text.extend(table::HEADER.bytes());
                }
                match result {
                    Ok(it) => {
                        let solved = solved.next().expect("each puzzle has an answer");
                        table::write_solved(number, &solved, &it.title, &mut answers.text)
                    }
                    Err(problem) => table::write_unreadable(number, &problem, &mut answers.text),
                }
            }
        },
    )
}

fn solve_all_with(puzzles: &[Grid], solver: SolverKind) -> Vec<Solved> {
    match solver {
        SolverKind::Fast => service::solve_all(puzzles),
        _ => puzzles.iter().map(|puzzle| service::solve_with(puzzle, solver)).collect(),
    }
}

/// Of the entries that could be read.
fn clues_of(entries: &[Entry]) -> Vec<Grid> {
    let mut clues = Vec::with_capacity(entries.len());
    clues.extend(entries.iter().flat_map(|entry| &entry.result).map(|puzzle| puzzle.clues));
    clues
}

/// Says on standard error what the answer leaves out: the whole entry, or its marks.
fn remark_on(entry: &Entry, marks_matter: MarksMatter, answers: &mut Answers) {
    match &entry.result {
        Err(problem) => answers.fail(problem.clone()),
        Ok(puzzle) if puzzle.marks.as_ref().is_some_and(|it| marks_matter(&puzzle.clues, it)) => {
            answers.warn(words::reading::marks_ignored(entry.number))
        }
        Ok(_) => {}
    }
}
