//! Answers a stream of items on every core, and prints the answers in order, in bounded memory.
//!
//! Each batch goes to whichever thread is free. Its *receipt*, the channel on which its answers
//! will come, joins a short queue. The writer takes the receipts in order, and the reader waits
//! while that queue is full.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, bounded, unbounded};
use indicatif::{ProgressBar, ProgressStyle};

/// Progress is shown once the work has taken this long, and is then updated at this interval.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

/// What a batch prints.
#[derive(Default)]
pub struct Answers {
    pub text: Vec<u8>,
    count: u64,
    /// The warnings and problems to print on standard error.
    remarks: Vec<String>,
    has_failed: bool,
}

/// The number of threads to use, and of items to give a thread at once.
pub struct Pipeline {
    pub threads: usize,
    pub batch: usize,
}

/// The input end of a pipeline, which gathers items into batches.
pub struct Feed<T> {
    items: Vec<T>,
    /// The total weight of the items.
    weight: usize,
    batch: usize,
    work: Sender<(Vec<T>, Sender<Answers>)>,
    receipts: Sender<Receiver<Answers>>,
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

impl<T> Feed<T> {
    pub fn push(&mut self, item: T) {
        self.push_weighing(item, 1);
    }

    /// Adds an item that may take as long as `weight` ordinary ones, and so fills more of a batch.
    pub fn push_weighing(&mut self, item: T, weight: usize) {
        self.items.push(item);
        self.weight += weight;
        if self.weight >= self.batch {
            self.flush();
        }
    }

    /// Prints a remark on standard error, in its place among the answers.
    pub fn warn(&mut self, remark: String) {
        self.flush();
        let (reply, receipt) = bounded(1);
        let _ = reply.send(Answers { remarks: vec![remark], ..Answers::default() });
        let _ = self.receipts.send(receipt);
    }

    pub fn flush(&mut self) {
        if !self.items.is_empty() {
            let (reply, receipt) = bounded(1);
            self.weight = 0;
            let items = std::mem::replace(&mut self.items, Vec::with_capacity(self.batch));
            // Sending fails only once the writer has stopped, and the process is about to end.
            let _ = self.work.send((items, reply));
            let _ = self.receipts.send(receipt);
        }
    }
}

impl Pipeline {
    pub fn run<T: Send + 'static>(
        self,
        produce: impl FnOnce(&mut Feed<T>) + Send + 'static,
        answer: impl Fn(T, &mut Answers) + Copy + Send + 'static,
    ) -> ExitCode {
        self.run_batches(produce, move |items, answers| {
            for item in items {
                answer(item, answers);
            }
        })
    }

    /// Runs `produce` on a thread of its own, and `answer` on each batch that it feeds in. Returns
    /// once all the answers are printed.
    pub fn run_batches<T: Send + 'static>(
        self,
        produce: impl FnOnce(&mut Feed<T>) + Send + 'static,
        answer: impl Fn(Vec<T>, &mut Answers) + Copy + Send + 'static,
    ) -> ExitCode {
        let (work, jobs) = unbounded();
        let (receipts, in_order) = bounded((self.threads * 4).min(128).max(self.threads));
        let mut feed = Feed { items: Vec::new(), weight: 0, batch: self.batch, work, receipts };
        // This thread is not joined if writing fails, as when the output pipe is closed, since it
        // may be waiting for input that never comes.
        let reader = thread::spawn(move || {
            produce(&mut feed);
            feed.flush();
        });
        for _ in 0..self.threads {
            let jobs = jobs.clone();
            thread::spawn(move || {
                // A batch prints about as much as the one before it, so that much room is reserved.
                let mut length = 0;
                for (items, reply) in jobs {
                    let mut answers = Answers { count: items.len() as u64, ..Answers::default() };
                    answers.text.reserve(length);
                    answer(items, &mut answers);
                    length = answers.text.len();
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
    let progress = progress_line();
    let mut out = io::stdout().lock();
    let shares_terminal = out.is_terminal();
    let mut done = 0;
    for receipt in receipts {
        let answers = loop {
            if done > 0 && progress.elapsed() > PROGRESS_INTERVAL {
                progress.set_position(done);
            }
            match receipt.recv_timeout(PROGRESS_INTERVAL) {
                Ok(answers) => break answers,
                Err(RecvTimeoutError::Timeout) => {}
                Err(error) => return Err(io::Error::other(error)),
            }
        };
        *all_read &= !answers.has_failed;
        done += answers.count;
        if progress.position() > 0 && (shares_terminal || !answers.remarks.is_empty()) {
            progress.suspend(|| answers.write(&mut out))?;
        } else {
            answers.write(&mut out)?;
        }
    }
    out.flush()
}

impl Answers {
    pub fn warn(&mut self, remark: String) {
        self.remarks.push(remark);
    }

    pub fn fail(&mut self, problem: String) {
        self.warn(problem);
        self.has_failed = true;
    }

    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        out.write_all(&self.text)?;
        for remark in &self.remarks {
            // A remark quotes file names and contents, whose control characters could take over a
            // terminal.
            let _ = writeln!(io::stderr(), "sudoku: {}", remark.replace(char::is_control, "�"));
        }
        Ok(())
    }
}

/// Returns a progress line that shows on standard error, if that is a terminal. It clears itself
/// when dropped.
fn progress_line() -> ProgressBar {
    let style = ProgressStyle::with_template("{human_pos} done, {per_sec:0}");
    ProgressBar::no_length().with_style(style.expect("the template is valid"))
}
