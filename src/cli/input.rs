//! Streams files or standard input through the reader.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError, bounded};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::pipeline::Feed;
use crate::engine::{Boxes, Rule, RulesError};
use crate::formats::{self, Headings, ReadPuzzle};
use crate::service::SOLVER_FOR_READERS;
use crate::words;

/// After this long without input, the sender is taken to be waiting for its answers.
const PAUSE: Duration = Duration::from_millis(100);
const PIECE: usize = 1 << 17;
/// A variant counts as this many classic puzzles in a batch, so that a few hard ones use every core.
const VARIANT_WEIGHT: usize = 32;

#[derive(clap::Args)]
pub struct Input {
    /// Files of puzzles in any common format, or puzzles and links themselves [default: standard input, also written -]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Add these rules to each plain grid
    #[arg(long, value_enum, ignore_case = true, value_delimiter = ',', value_name = "RULE,...")]
    rules: Vec<AddedRule>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum AddedRule {
    /// Both long diagonals hold every digit once
    Diagonals,
    /// The diagonal from the top left does
    DiagonalDown,
    /// The diagonal from the bottom left does
    DiagonalUp,
    /// The four windows of a Windoku do
    Windows,
}

impl From<AddedRule> for Rule {
    fn from(added: AddedRule) -> Self {
        match added {
            AddedRule::Diagonals => Self::Diagonals,
            AddedRule::DiagonalDown => Self::DiagonalDown,
            AddedRule::DiagonalUp => Self::DiagonalUp,
            AddedRule::Windows => Self::Windows,
        }
    }
}

/// A puzzle, or why something that looks like one could not be read.
pub struct Entry {
    /// The entry's number, counted from 1 through all the files.
    pub number: u64,
    pub result: Result<ReadPuzzle, String>,
}

impl Input {
    pub fn read_into(mut self, feed: &mut Feed<Entry>) {
        if self.files.is_empty() {
            self.files.push("-".into());
        }
        let added = self.rules.into_iter().map(Rule::from).collect();
        let mut entries = Entries { feed, count: 0, added };
        for path in &self.files {
            let is_stdin = path == Path::new("-");
            let name = if is_stdin { "standard input".into() } else { path.display().to_string() };
            if is_stdin && io::stdin().is_terminal() {
                eprintln!("Type or paste puzzles, then press Ctrl+D.");
            }
            let result = if is_stdin {
                entries.stream(io::stdin(), &name)
            } else if !path.exists() && formats::means_a_puzzle(&name, SOLVER_FOR_READERS) {
                entries.stream(io::Cursor::new(name.clone()), &name)
            } else {
                File::open(path).and_then(|file| entries.stream(file, &name))
            };
            if let Err(error) = result {
                entries.push(Err(format!("{name}: {error}")));
            }
        }
    }
}

struct Entries<'a> {
    feed: &'a mut Feed<Entry>,
    count: u64,
    /// The rules that `--rules` adds to plain grids.
    added: Vec<Rule>,
}

impl Entries<'_> {
    fn push(&mut self, result: Result<ReadPuzzle, String>) {
        self.count += 1;
        let is_variant = result.as_ref().is_ok_and(|puzzle| !puzzle.rules.is_classic());
        let weight = if is_variant { VARIANT_WEIGHT } else { 1 };
        self.feed.push_weighing(Entry { number: self.count, result }, weight);
    }

    fn push_puzzle(&mut self, mut puzzle: ReadPuzzle, name: &str) {
        match self.add_rules(&mut puzzle) {
            Ok(()) => self.push(Ok(puzzle)),
            Err(error) => {
                self.push(Err(format!("{name}: puzzle {}: in --rules, {error}", self.count + 1)))
            }
        }
    }

    fn add_rules(&mut self, puzzle: &mut ReadPuzzle) -> Result<(), RulesError> {
        let own = puzzle.rules.extras();
        if self.added.iter().all(|rule| own.contains(rule)) {
            return Ok(());
        }
        if own.is_empty() && matches!(puzzle.rules.boxes(), Boxes::Rectangles { .. }) {
            puzzle.rules = puzzle.rules.with_extras(self.added.clone())?;
        } else {
            self.feed.warn(words::reading::own_rules_kept(self.count + 1));
        }
        Ok(())
    }

    fn stream(&mut self, source: impl Read + Send + 'static, name: &str) -> io::Result<()> {
        let pieces = pieces(source);
        let headings = if self.added.is_empty() { Headings::Heeded } else { Headings::Ignored };
        let entries = RefCell::new(self);
        let (mut has_paused, mut failure) = (false, None);
        let inputs = std::iter::from_fn(|| {
            if pieces.is_empty() {
                entries.borrow_mut().feed.flush();
            }
            let patience = if std::mem::take(&mut has_paused) { Duration::MAX } else { PAUSE };
            match pieces.recv_timeout(patience) {
                Ok(Ok(text)) => return Some(formats::Input::Text(text)),
                Ok(Err(error)) => failure = Some(error),
                Err(RecvTimeoutError::Timeout) => has_paused = true,
                Err(RecvTimeoutError::Disconnected) => {}
            }
            has_paused.then_some(formats::Input::Pause)
        });
        // "No puzzle found" is held back, because a failure to read the file explains more.
        let mut no_puzzle = None;
        for result in formats::read(inputs, SOLVER_FOR_READERS, headings) {
            match result {
                Err(error) if error.line.is_none() => no_puzzle = Some(error.to_string()),
                Err(warning) if warning.is_warning() => {
                    entries.borrow_mut().feed.warn(format!("{name}: {warning}"))
                }
                Err(error) => entries.borrow_mut().push(Err(format!("{name}: {error}"))),
                Ok(puzzle) => entries.borrow_mut().push_puzzle(puzzle, name),
            }
        }
        match failure.or(no_puzzle.map(io::Error::other)) {
            Some(error) => Err(error),
            None => Ok(()),
        }
    }
}

/// Returns the source's text in pieces. It is read on a thread of its own, so that a pause in it
/// can be noticed.
fn pieces(source: impl Read + Send + 'static) -> Receiver<io::Result<String>> {
    let (sender, pieces) = bounded(2);
    thread::spawn(move || {
        let mut text = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            .build_with_buffer(source, vec![0; PIECE])
            .expect("the buffer is large enough");
        loop {
            let mut piece = vec![0; PIECE];
            let piece = match text.read(&mut piece) {
                Ok(0) => return,
                Ok(length) => {
                    piece.truncate(length);
                    String::from_utf8(piece).map_err(io::Error::other)
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => Err(error),
            };
            let is_last = piece.is_err();
            if sender.send(piece).is_err() || is_last {
                return;
            }
        }
    });
    pieces
}
