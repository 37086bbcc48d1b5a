//! The two ways to put a *question*, which is a job such as solving a puzzle, to a Web Worker.
//!
//! [`ask`] is a future, for a question that an action needs answered once. A [`Query`] is for a
//! question that derives from signals, such as the count of the clues' solutions:
//!
//! ```ignore
//! let level = Query::new(Queue::Quick, move || Some(Grade(editing.puzzle.get())));
//! let name = move || level.answer();
//! ```
//!
//! A query asks again whenever its question changes, and cancels the work on the old one. It never
//! gives the answer to an earlier question: until the new answer is in, it has none.

use std::sync::Arc;
use std::time::Duration;

use futures::future::abortable;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::engine::{Grid, Puzzle};
pub use crate::ui::browser::workers::Queue;
use crate::ui::browser::workers::{self, Failure};
use crate::worker::questions::{self, Question};
use crate::worker::wire::{self, Encoded, Garbled, Progress};

/// A shorter wait is not worth showing.
const PATIENCE: Duration = Duration::from_millis(300);

/// Asks once. Dropping the future cancels the work.
pub async fn ask<Q: Question>(queue: Queue, question: Q) -> Result<Q::Answer, Failure> {
    ask_reporting(queue, question, drop).await
}

pub async fn ask_reporting<Q: Question>(
    queue: Queue,
    question: Q,
    on_progress: impl Fn(Progress) + 'static,
) -> Result<Q::Answer, Failure> {
    Ok(wire::decode(&workers::exchange(queue, questions::encode(&question)?, on_progress).await?)?)
}

/// Answers on the page's own thread while the workers are still downloading, and otherwise gives
/// `None`. It is only for counting and solving a classic puzzle, which take a few milliseconds at
/// worst. Each job that is done here adds its code to the page's own download.
pub fn answer_early<T>(puzzle: &Puzzle, job: impl FnOnce(&Grid) -> T) -> Option<T> {
    (puzzle.rules().is_classic() && !workers::has_solver_loaded()).then(|| job(puzzle.clues()))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    /// Nothing is asked, or the answer is in.
    Settled,
    Waiting,
    Failed(Failure),
}

/// A question that follows some signals, and its current answer.
pub struct Query<A: Send + Sync + 'static> {
    answer: Memo<Option<Result<Arc<A>, Failure>>>,
    /// How often the question has been asked again after a failure.
    retries: RwSignal<u32>,
    pub wait: Wait,
}

/// How a query is getting on.
#[derive(Clone, Copy)]
pub struct Wait {
    pub phase: Signal<Phase>,
    pub progress: ReadSignal<Progress>,
}

impl Wait {
    pub fn is_slow(self) -> Signal<bool> {
        is_slow(Signal::derive(move || self.phase.get() == Phase::Waiting))
    }
}

impl<A: Send + Sync> Clone for Query<A> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<A: Send + Sync> Copy for Query<A> {}

impl<A: serde::de::DeserializeOwned + Send + Sync> Query<A> {
    pub fn new<Q: Question<Answer = A>>(
        queue: Queue,
        question: impl Fn() -> Option<Q> + Send + Sync + 'static,
    ) -> Self {
        let question = Memo::new(move |_| Some(questions::encode(&question()?).map(Arc::new)));
        let retries = RwSignal::new(0);
        let (encoded, progress) = follow(queue, question, retries);
        let decoded = move |_: Option<&_>| {
            Some(encoded.get()?.and_then(|encoded| Ok(Arc::new(wire::decode(&encoded)?))))
        };
        // Not every answer can be compared, so each new one counts as a change.
        let answer = Memo::new_with_compare(decoded, |_, _| true);
        let phase = Signal::derive(move || match *answer.read() {
            Some(Err(failure)) => Phase::Failed(failure),
            None if question.read().is_some() => Phase::Waiting,
            _ => Phase::Settled,
        });
        Self { answer, retries, wait: Wait { phase, progress } }
    }

    pub fn answer(self) -> Option<Arc<A>> {
        self.answer.get()?.ok()
    }

    /// Asks the same question again, if it has failed.
    pub fn retry(self) {
        if matches!(self.wait.phase.get_untracked(), Phase::Failed(_)) {
            *self.retries.write() += 1;
        }
    }
}

/// An encoded question or answer, if there is one. Working on bytes lets queries of every type
/// share the code below, and lets any two questions be compared.
type Message<Error> = Option<Result<Arc<Encoded>, Error>>;

/// Keeps asking the current question. Returns its answer and its progress.
fn follow(
    queue: Queue,
    question: Memo<Message<Garbled>>,
    retries: RwSignal<u32>,
) -> (Memo<Message<Failure>>, ReadSignal<Progress>) {
    let (progress, set_progress) = signal(Progress::default());
    // A `LocalResource` would wait for one answer before it asks again, but a new question must
    // cancel the old one.
    let latest = RwSignal::new(None);
    Effect::new(move || {
        let (asked, retry) = (question.get(), retries.get());
        let (exchange, handle) = abortable(exchange(queue, asked.clone(), set_progress));
        on_cleanup(move || handle.abort());
        spawn_local(async move {
            if let Ok(answer) = exchange.await {
                latest.try_set(Some(((asked, retry), answer)));
            }
        });
    });
    let answer = Memo::new(move |_| {
        let current = (question.get(), retries.get());
        latest.get().filter(|(asked, _)| *asked == current)?.1
    });
    // A question that failed for lack of a solver is asked again once any worker has loaded.
    Effect::new(move || {
        workers::track_loads();
        if answer.get_untracked() == Some(Err(Failure::NotLoaded)) {
            *retries.write() += 1;
        }
    });
    (answer, progress)
}

async fn exchange(
    queue: Queue,
    question: Message<Garbled>,
    progress: WriteSignal<Progress>,
) -> Message<Failure> {
    let report = move |news| {
        // The component that asked may be gone by now.
        progress.try_set(news);
    };
    report(Progress::default());
    Some(match question? {
        Ok(question) => {
            workers::exchange(queue, Arc::unwrap_or_clone(question), report).await.map(Arc::new)
        }
        Err(error) => Err(error.into()),
    })
}

/// Gives a signal that turns true once a wait has gone on for long enough to be worth showing.
pub fn is_slow(is_waiting: Signal<bool>) -> Signal<bool> {
    let is_waiting = Memo::new(move |_| is_waiting.get());
    let is_overdue = RwSignal::new(false);
    Effect::new(move || {
        is_overdue.set(false);
        if is_waiting.get()
            && let Ok(timer) = set_timeout_with_handle(move || is_overdue.set(true), PATIENCE)
        {
            on_cleanup(move || timer.clear());
        }
    });
    Memo::new(move |_| is_overdue.get() && is_waiting.get()).into()
}
