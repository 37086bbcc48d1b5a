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

/// Puzzles that are quick to answer go to the threads in batches of up to this many.
const QUICK_BATCH: usize = 256;

/// A test of whether a player's marks would change the answer that the clues alone get.
type MarksMatter = fn(&Grid, &Marks) -> bool;

/// Runs the command that the process's arguments name.
pub fn run() -> ExitCode {
    let Arguments { command, json, threads } = Arguments::parse();
    let pipeline =
        |batch| Pipeline { threads: threads.map_or_else(pipeline::cores, usize::from), batch };
    let marks_matter = service::marks_rule_out_a_solution;
    match command {
        Command::Solve { solver, table: true, input } => {
            solve_as_table(pipeline(QUICK_BATCH), input, solver)
        }
        Command::Solve { solver, table: false, input } => {
            answer_all(pipeline(QUICK_BATCH), input, json, marks_matter, move |puzzles| {
                solve_all_with(puzzles, solver)
            })
        }
        Command::Count { limit, input } => {
            answer_all(pipeline(QUICK_BATCH / 2), input, json, marks_matter, move |puzzles| {
                service::count_all(puzzles, limit).expect("the flag is at least 1")
            })
        }
        Command::Diagnose(input) => {
            answer_each(pipeline(1), input, json, marks_matter, service::diagnose)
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
        Command::Rate(input) => answer_each(pipeline(1), input, json, marks_matter, service::rate),
        Command::Convert { to, input } => pipeline(QUICK_BATCH).run(
            move |feed| input.read_into(feed),
            move |entry, answers| {
                let marks_are_lost: MarksMatter =
                    if to.holds_marks() { |_, _| false } else { marks_matter };
                remark_on(&entry, marks_are_lost, answers);
                if let Ok(puzzle) = &entry.result {
                    output::write_puzzle(puzzle, to, json, &mut answers.text);
                }
            },
        ),
        Command::Scan { files } => scanning::scan(pipeline(1), files, json),
        Command::Generate { level, technique, seed, count } => {
            let first = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
            pipeline(1).run(
                move |feed| {
                    for index in 0..count {
                        feed.push(first.wrapping_add(index));
                    }
                },
                move |seed, answers| match technique {
                    Some(technique) => service::generate_position(technique, seed)
                        .expect("the flag takes only techniques that have positions")
                        .write(json, &mut answers.text),
                    None => {
                        Generated(service::generate(level, seed)).write(json, &mut answers.text)
                    }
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
    answer_all(pipeline, input, as_json, marks_matter, move |puzzles| {
        puzzles.iter().map(answer).collect()
    })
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
            for entry in entries.iter() {
                remark_on(entry, marks_matter, answers);
            }
            for answer in answer(&clues_of(&entries)).iter() {
                answer.write(as_json, &mut answers.text);
            }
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
                    Ok(puzzle) => {
                        let solved = solved.next().expect("each puzzle has an answer");
                        table::write_solved(number, &solved, &puzzle.title, &mut answers.text)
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

/// Returns the clues of the entries that could be read.
fn clues_of(entries: &[Entry]) -> Vec<Grid> {
    let mut clues = Vec::with_capacity(entries.len());
    clues.extend(entries.iter().flat_map(|entry| &entry.result).map(|puzzle| puzzle.clues));
    clues
}

/// Says on standard error what an answer leaves out: an unreadable entry, or a player's marks.
fn remark_on(entry: &Entry, marks_matter: MarksMatter, answers: &mut Answers) {
    match &entry.result {
        Err(problem) => answers.fail(problem.clone()),
        Ok(puzzle)
            if puzzle.marks.as_ref().is_some_and(|marks| marks_matter(&puzzle.clues, marks)) =>
        {
            answers.warn(words::reading::marks_ignored(entry.number))
        }
        Ok(_) => {}
    }
}
