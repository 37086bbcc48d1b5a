//! The command's subcommands and flags.

use std::path::PathBuf;

use clap::{Parser, Subcommand, value_parser};

use super::input::Input;
use crate::engine::Kind;
use crate::engine::explain::{Level, Technique};
use crate::engine::generator::has_positions;
use crate::formats::Format;
use crate::service::{ServiceError, SolverKind};

/// Answers Sudoku puzzles from files or standard input, in the order they come.
#[derive(Parser)]
#[command(name = "sudoku", version, after_help = EXIT_STATUS)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Print each answer as one line of JSON
    #[arg(long, global = true)]
    pub json: bool,
    /// How many threads to use [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

const EXIT_STATUS: &str = "Exit status: 0 when every puzzle was read and answered, 1 when some \
    input could not be read, 2 for a wrong call.";

#[derive(Subcommand)]
pub enum Command {
    /// Print each puzzle's verdict, and its solution if it has one
    Solve {
        /// Which solver to use
        #[arg(long, value_enum, ignore_case = true, default_value_t)]
        solver: SolverKind,
        /// Print a CSV table, with a row for each puzzle and for each unreadable one
        #[arg(long, conflicts_with = "json")]
        table: bool,
        #[command(flatten)]
        input: Input,
    },
    /// Print each puzzle's number of solutions
    Count {
        /// Stop at this many, and print it with a +
        #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..))]
        limit: u64,
        #[command(flatten)]
        input: Input,
    },
    /// Say what is wrong with each puzzle, and which small edits would mend it
    Diagnose(Input),
    /// Solve each puzzle step by step, as a person would
    Explain {
        /// Take a short and plain path, not the one that is rated
        #[arg(long)]
        short: bool,
        #[command(flatten)]
        input: Input,
    },
    /// Point out each position's mistakes, or the steps to its next digit
    Hint(Input),
    /// Print an estimate of each puzzle's Sudoku Explainer rating
    Rate(Input),
    /// Make new puzzles, each with one solution and a symmetric pattern
    Generate {
        /// Which rules they have
        #[arg(long, value_enum, ignore_case = true, default_value = "classic")]
        kind: Kind,
        /// How many rows they have: 4, 6 or 9
        #[arg(long, value_name = "N", default_value_t = 9)]
        size: usize,
        /// How hard they are, on the rating scale [default: medium, or easy where there is no harder]
        #[arg(long, value_enum, ignore_case = true)]
        level: Option<Level>,
        /// Make positions whose easiest step is this technique, such as x-wing
        #[arg(long, value_name = "NAME", conflicts_with_all = ["level", "kind", "size"], value_parser = technique)]
        technique: Option<Technique>,
        /// The first puzzle's seed; each further one takes the next [default: random]
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
        /// How many to make
        #[arg(long, value_name = "N", default_value_t = 1)]
        count: u64,
    },
    /// Print the puzzle in each photo or screenshot
    Scan {
        /// The grid to read where a picture has several, counted from 1 in reading order
        #[arg(long, value_name = "N")]
        grid: Option<std::num::NonZeroUsize>,
        /// JPEG, PNG or WebP pictures of up to 70 megapixels; - is standard input
        #[arg(value_name = "FILE", default_value = "-")]
        files: Vec<PathBuf>,
    },
    /// Print each puzzle in another format
    Convert {
        /// The format to write
        #[arg(long, value_enum, ignore_case = true, value_name = "FORMAT", default_value = "line")]
        to: Format,
        #[command(flatten)]
        input: Input,
    },
}

/// Reads the name of a technique that positions can be made for.
fn technique(name: &str) -> Result<Technique, String> {
    let all = Technique::ALL.iter().copied();
    let cause = match all.clone().find(|technique| technique.keyword().eq_ignore_ascii_case(name)) {
        Some(technique) if has_positions(technique) => return Ok(technique),
        Some(technique) => ServiceError::NoPosition(technique).to_string(),
        None => "No technique has that name.".into(),
    };
    let offered: Vec<&str> =
        all.filter(|&technique| has_positions(technique)).map(Technique::keyword).collect();
    Err(format!("{cause} Choose one of: {}", offered.join(", ")))
}
