//! Streams files or standard input through the reader.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::{Path, PathBuf};

use super::pipeline::Feed;
use crate::formats::{self, Puzzle, Reader, Reading};

#[derive(clap::Args)]
pub struct Input {
    /// Files of puzzles in any common format, or puzzles and links themselves [default: standard input, also written -]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Input {
    pub fn read_into(mut self, feed: &mut Feed<Puzzle>) {
        if self.files.is_empty() {
            self.files.push("-".into());
        }
        for path in &self.files {
            let is_stdin = path == Path::new("-");
            let name = if is_stdin { "standard input".into() } else { path.display().to_string() };
            if is_stdin && io::stdin().is_terminal() {
                eprintln!("Type or paste puzzles, then press Ctrl+D.");
            }
            let result = if is_stdin {
                stream(io::stdin().lock(), &name, feed)
            } else if !path.exists() && formats::means_a_puzzle(&name) {
                stream(name.as_bytes(), &name, feed)
            } else {
                File::open(path).and_then(|file| stream(file, &name, feed))
            };
            if let Err(error) = result {
                feed.push(Err(format!("{name}: {error}")));
            }
        }
    }
}

fn stream(mut source: impl Read, name: &str, feed: &mut Feed<Puzzle>) -> io::Result<()> {
    let feed = RefCell::new(feed);
    let mut sink = |reading: Reading| {
        feed.borrow_mut().push(reading.map_err(|error| format!("{name}: {error}")))
    };
    let mut reader = Reader::new(&mut sink);
    let mut buffer = vec![0; 1 << 18];
    loop {
        match source.read(&mut buffer) {
            Ok(0) => break,
            Ok(length) => reader.push(&buffer[..length]),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        // The next read may wait for a person, who should see their answers first.
        feed.borrow_mut().flush();
    }
    reader.finish();
    Ok(())
}
