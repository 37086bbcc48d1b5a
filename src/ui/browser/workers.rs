//! The page's three Web Workers, each with a queue of jobs.
//!
//! A job is an encoded question, and ends with an encoded answer or a [`Failure`]. These things
//! hold:
//!
//! - A worker does one job at a time, and that job is the first in its queue.
//! - Dropping a job's future cancels it. A worker cannot be interrupted, so a busy one is replaced.
//! - Whenever a message from a worker is due, a timer runs. If it runs out, the worker counts as
//!   dead.
//! - A job whose worker dies is tried once more, with a new worker. So every job ends.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use futures::channel::oneshot;
use leptos::prelude::{
    ArcTrigger, Notify, TimeoutHandle, Track, set_timeout, set_timeout_with_handle,
};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions};

use crate::worker::wire::{self, Encoded, FromWorker, Garbled, Progress};

/// A cancelled job gets this long to end before its worker is replaced. Most jobs end sooner than a
/// new worker could start.
const CANCEL_GRACE: Duration = Duration::from_millis(50);
/// A worker that takes longer to acknowledge a question has died without a word.
const SILENCE_LIMIT: Duration = Duration::from_secs(2);
/// A download from which nothing arrives for this long has stalled.
const STALL_LIMIT: Duration = Duration::from_secs(10);
/// A browser tells nobody when it ends a worker in mid-job. Long work reports its progress far more
/// often than this, so a worker that stays silent for so long is taken for dead.
const PROGRESS_LIMIT: Duration = Duration::from_secs(20);

/// Long work has a worker of its own, so that counting the solutions after a key never waits for
/// it.
#[derive(Clone, Copy)]
pub enum Queue {
    Quick,
    Slow,
    /// The picture reader starts only when it is first needed.
    Pictures,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Failure {
    #[error("The solver could not be loaded. Check your connection.")]
    NotLoaded,
    #[error("The solver could not run. Reload the page to try again.")]
    Died,
    #[error("The page and its solver did not understand each other. Reload the page.")]
    Garbled(#[from] Garbled),
}

/// Starts the solver before there is a question. `on_restart` hears when a worker has died and a
/// new one takes its question.
pub fn start(on_restart: impl Fn() + 'static) {
    ON_RESTART.with(|listener| _ = listener.set(Box::new(on_restart)));
    prepare(Queue::Quick);
}

/// Whether the solver has loaded in any worker yet.
pub fn has_solver_loaded() -> bool {
    HAS_SOLVER_LOADED.get()
}

/// Runs the calling effect again whenever a worker has loaded.
pub fn track_loads() {
    LOADS.with(Track::track);
}

/// Starts a queue's worker before there is a job for it.
pub fn prepare(queue: Queue) {
    queue.with(|state| queue.ensure_worker(state));
}

/// Sends an encoded question, and returns its encoded answer. Dropping the future cancels the work.
pub async fn exchange(
    queue: Queue,
    question: Encoded,
    on_progress: impl Fn(Progress) + 'static,
) -> Result<Encoded, Failure> {
    let (reply, answer) = oneshot::channel();
    let _cancel_on_drop = queue.with(|state| {
        state.last_number += 1;
        let (number, on_progress) = (state.last_number, Rc::new(on_progress));
        state.jobs.push_back(Job { number, question, reply, on_progress, is_retry: false });
        CancelOnDrop(queue, number)
    });
    queue.send_next_job();
    answer.await.unwrap_or(Err(Failure::Died))
}

struct Job {
    number: u32,
    question: Encoded,
    reply: oneshot::Sender<Result<Encoded, Failure>>,
    on_progress: Rc<dyn Fn(Progress)>,
    is_retry: bool,
}

/// Dropping it cancels the job, if that has not ended.
struct CancelOnDrop(Queue, u32);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        let Self(queue, number) = *self;
        if !queue.with(|state| state.is_running(number)) {
            return queue.with(|state| state.jobs.retain(|job| job.number != number));
        }
        let end_work = move || {
            if queue.with(|state| state.is_running(number)) {
                queue.with(|state| state.jobs.pop_front());
                queue.replace_worker();
                queue.send_next_job();
            }
        };
        set_timeout(end_work, CANCEL_GRACE);
    }
}

#[derive(Default)]
struct QueueState {
    worker: Option<Worker>,
    phase: Phase,
    jobs: VecDeque<Job>,
    last_number: u32,
    /// How many workers in a row have failed to load.
    failed_loads: u32,
    /// This timer runs while a message from the worker is due.
    watchdog: Option<TimeoutHandle>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    Starting,
    Idle,
    /// The worker is busy with the first job in the queue.
    Working,
}

thread_local! {
    static QUEUES: RefCell<[QueueState; 3]> = RefCell::default();
    static HAS_SOLVER_LOADED: Cell<bool> = const { Cell::new(false) };
    static LOADS: ArcTrigger = ArcTrigger::new();
    static ON_RESTART: OnceCell<Box<dyn Fn()>> = const { OnceCell::new() };
}

impl QueueState {
    fn is_running(&self, number: u32) -> bool {
        self.phase == Phase::Working && self.jobs.front().is_some_and(|job| job.number == number)
    }

    fn stop_watching(&mut self) {
        if let Some(watchdog) = self.watchdog.take() {
            watchdog.clear();
        }
    }

    fn end_worker(&mut self) {
        if let Some(worker) = self.worker.take() {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
        self.stop_watching();
        self.phase = Phase::Starting;
    }
}

impl Queue {
    /// Borrows the queue's state. No listener may be called during the borrow, because it might add
    /// a job and so borrow the state again.
    fn with<T>(self, action: impl FnOnce(&mut QueueState) -> T) -> T {
        QUEUES.with_borrow_mut(|queues| action(&mut queues[self as usize]))
    }

    fn ensure_worker(self, state: &mut QueueState) {
        if state.worker.is_none() {
            state.worker = self.spawn(state.failed_loads);
        }
    }

    fn spawn(self, failed_loads: u32) -> Option<Worker> {
        let mut script = super::address::of_build_file("start-worker.js");
        // A retry needs a new address. A browser makes a request wait on an unfinished one for the
        // same address, even if that one hangs.
        if failed_loads > 0 {
            script += &format!("?retry={failed_loads}");
        }
        let options = WorkerOptions::new();
        options.set_name(if matches!(self, Self::Pictures) { "scanner" } else { "worker" });
        let worker = Worker::new_with_options(&script, &options).ok()?;
        let on_event = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            event.prevent_default();
            let Some(data) = event.dyn_ref().map(MessageEvent::data) else {
                return self.on_death();
            };
            self.with(QueueState::stop_watching);
            // Data that is not an encoded message shows that the worker's download is still going
            // on. If it is a number, it is the percentage done.
            if let Some(message) = Encoded::from_posted(&data) {
                self.receive(wire::decode(&message).unwrap_or_else(FromWorker::Garbled));
            } else if let Some(percent) = data.as_f64() {
                self.report(Progress { done: percent as usize, total: 100 });
            }
            self.send_next_job();
        });
        let on_event = on_event.into_js_value();
        worker.set_onmessage(Some(on_event.unchecked_ref()));
        worker.set_onerror(Some(on_event.unchecked_ref()));
        Some(worker)
    }

    fn replace_worker(self) {
        self.with(|state| {
            state.end_worker();
            self.ensure_worker(state);
        });
    }

    /// Sends the next job, if there is one and the worker is free.
    fn send_next_job(self) {
        let watch = |limit| set_timeout_with_handle(move || self.on_death(), limit).ok();
        let is_alive = self.with(|state| {
            if state.jobs.is_empty() {
                return true;
            }
            self.ensure_worker(state);
            let (Some(worker), Some(job)) = (&state.worker, state.jobs.front()) else {
                return false;
            };
            match state.phase {
                Phase::Starting => state.watchdog = state.watchdog.or_else(|| watch(STALL_LIMIT)),
                Phase::Idle => {
                    (state.phase, state.watchdog) = (Phase::Working, watch(SILENCE_LIMIT));
                    return worker.post_message(&job.question.to_posted()).is_ok();
                }
                Phase::Working => state.watchdog = state.watchdog.or_else(|| watch(PROGRESS_LIMIT)),
            }
            true
        });
        if !is_alive {
            self.on_death();
        }
    }

    fn receive(self, message: FromWorker) {
        let (answer, is_bloated) = match message {
            FromWorker::Ready => {
                // The slow worker waits until another has loaded. If it started together with the
                // quick one, a browser might download the solver twice.
                prepare(Queue::Slow);
                if !matches!(self, Self::Pictures) {
                    HAS_SOLVER_LOADED.set(true);
                }
                LOADS.with(Notify::notify);
                return self.with(|state| (state.phase, state.failed_loads) = (Phase::Idle, 0));
            }
            FromWorker::Started => return,
            FromWorker::Progress(progress) => return self.report(progress),
            FromWorker::Answer { answer, is_bloated } => (Ok(answer), is_bloated),
            FromWorker::Garbled(error) => (Err(error.into()), false),
        };
        self.with(|state| state.phase = Phase::Idle);
        if is_bloated {
            self.replace_worker();
        }
        self.finish(answer);
    }

    fn report(self, progress: Progress) {
        let job = |state: &mut QueueState| {
            let job = state.jobs.front().filter(|job| !job.reply.is_canceled())?;
            Some(job.on_progress.clone())
        };
        if let Some(on_progress) = self.with(job) {
            on_progress(progress);
        }
    }

    fn finish(self, answer: Result<Encoded, Failure>) {
        if let Some(job) = self.with(|state| state.jobs.pop_front()) {
            // Sending fails if the job was cancelled, and then nobody wants the answer.
            let _ = job.reply.send(answer);
        }
    }

    /// Tries the first job again with a new worker. It does so only once, so that a question that
    /// kills workers cannot loop.
    fn on_death(self) {
        let had_started = self.with(|state| state.phase != Phase::Starting);
        let gets_retry = self.with(|state| {
            state.end_worker();
            state.failed_loads += u32::from(!had_started);
            let job = state.jobs.front_mut().filter(|job| !job.reply.is_canceled());
            job.is_some_and(|job| !std::mem::replace(&mut job.is_retry, true))
        });
        match (gets_retry, had_started) {
            (true, true) => ON_RESTART.with(|listener| {
                if let Some(on_restart) = listener.get() {
                    on_restart();
                }
            }),
            (true, false) => {}
            (false, true) => self.finish(Err(Failure::Died)),
            (false, false) => self.finish(Err(Failure::NotLoaded)),
        }
        self.send_next_job();
    }
}
