//! Answers a stream on every core, in order, in bounded memory.
//!
//! Each batch goes to whichever thread is free, and its receipt joins a short queue. The writer
//! takes the receipts in order, and the reader waits while that queue is full.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use crate::words;

/// Something to answer, or why it could not be read.
type Item<T> = Result<T, String>;

#[derive(Default)]
struct Answers {
    text: Vec<u8>,
    count: u64,
    errors: Vec<String>,
}

pub struct Pipeline {
    pub threads: usize,
    pub batch: usize,
}

pub struct Feed<T> {
    items: Vec<Item<T>>,
    batch: usize,
    work: Sender<(Vec<Item<T>>, SyncSender<Answers>)>,
    receipts: SyncSender<Receiver<Answers>>,
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

impl<T> Feed<T> {
    pub fn push(&mut self, item: Item<T>) {
        self.items.push(item);
        if self.items.len() >= self.batch {
            self.flush();
        }
    }

    pub fn flush(&mut self) {
        if !self.items.is_empty() {
            let (reply, receipt) = mpsc::sync_channel(1);
            let items = std::mem::replace(&mut self.items, Vec::with_capacity(self.batch));
            // These fail only once the writer has stopped, and the process is about to end.
            let _ = self.work.send((items, reply));
            let _ = self.receipts.send(receipt);
        }
    }
}

impl Pipeline {
    pub fn run<T: Send + 'static>(
        self,
        produce: impl FnOnce(&mut Feed<T>) + Send + 'static,
        answer: impl Fn(T, &mut Vec<u8>) + Copy + Send + 'static,
    ) -> ExitCode {
        let (work, jobs) = mpsc::channel();
        let (receipts, in_order) =
            mpsc::sync_channel((self.threads * 4).min(128).max(self.threads));
        let mut feed = Feed { items: Vec::new(), batch: self.batch, work, receipts };
        // Not joined: after a closed pipe, the reader may be waiting for input that never comes.
        let reader = thread::spawn(move || {
            produce(&mut feed);
            feed.flush();
        });
        let jobs = Arc::new(Mutex::new(jobs));
        for _ in 0..self.threads {
            let jobs = Arc::clone(&jobs);
            thread::spawn(move || {
                while let Some((items, reply)) = jobs.lock().ok().and_then(|jobs| jobs.recv().ok())
                {
                    let mut answers = Answers::default();
                    for item in items {
                        answers.count += 1;
                        match item {
                            Ok(item) => answer(item, &mut answers.text),
                            Err(error) => answers.errors.push(error),
                        }
                    }
                    let _ = reply.send(answers);
                }
            });
        }
        let mut all_read = true;
        match write_in_order(in_order, &mut all_read) {
            Ok(()) => all_read &= reader.join().is_ok(),
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
            Err(error) => {
                let _ = writeln!(io::stderr(), "sudoku: cannot write the answers: {error}");
                all_read = false;
            }
        }
        ExitCode::from(u8::from(!all_read))
    }
}

fn write_in_order(receipts: Receiver<Receiver<Answers>>, all_read: &mut bool) -> io::Result<()> {
    let mut progress = Progress::new();
    let mut out = io::stdout().lock();
    let shares_terminal = out.is_terminal();
    for receipt in receipts {
        let answers = loop {
            progress.show();
            match receipt.recv_timeout(Progress::INTERVAL) {
                Ok(answers) => break answers,
                Err(RecvTimeoutError::Timeout) => {}
                Err(error) => return Err(io::Error::other(error)),
            }
        };
        if shares_terminal || !answers.errors.is_empty() {
            progress.hide();
        }
        out.write_all(&answers.text)?;
        for error in &answers.errors {
            *all_read = false;
            let _ = writeln!(io::stderr(), "sudoku: {error}");
        }
        progress.done += answers.count;
    }
    out.flush()
}

/// A line on standard error, if that is a terminal and the work takes a while.
struct Progress {
    done: u64,
    start: Instant,
    due: Option<Instant>,
    is_shown: bool,
}

impl Progress {
    const INTERVAL: Duration = Duration::from_millis(250);

    fn new() -> Self {
        let start = Instant::now();
        let due = io::stderr().is_terminal().then_some(start + Self::INTERVAL);
        Self { done: 0, start, due, is_shown: false }
    }

    fn show(&mut self) {
        if self.due.is_some_and(|due| Instant::now() >= due) {
            let rate =
                words::number((self.done as f64 / self.start.elapsed().as_secs_f64()) as u64);
            let _ =
                write!(io::stderr(), "\r\x1B[K{} done, {rate} a second", words::number(self.done));
            (self.due, self.is_shown) = (Some(Instant::now() + Self::INTERVAL), true);
        }
    }

    fn hide(&mut self) {
        if std::mem::take(&mut self.is_shown) {
            let _ = write!(io::stderr(), "\r\x1B[K");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.hide();
    }
}
