//! Two Web Workers, each with a queue. A busy worker is cancelled by replacing it.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use js_sys::Uint8Array;
use leptos::prelude::set_timeout;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use crate::service::wire::{self, FromWorker};
use crate::service::{Request, Response};

pub const RESTARTED: &str = "The solver stopped unexpectedly and was restarted.";
pub const FAILED: &str = "The solver could not run. Reload the page to try again.";

/// Most cancelled work ends by itself sooner than a new worker could start.
const CANCEL_GRACE: Duration = Duration::from_millis(50);
/// A worker that takes longer to acknowledge a request has died without a word.
const SILENCE_LIMIT: Duration = Duration::from_secs(2);

/// Long work has a worker of its own, so that the verdict never waits for it.
#[derive(Clone, Copy)]
pub enum Lane {
    Quick,
    Slow,
}

pub enum Outcome {
    /// So many parts done, of so many. Another outcome follows.
    Progress(usize, usize),
    Response(Box<Response>),
    /// The worker died. A new one takes the request, and another outcome follows.
    Restarted,
    /// The new one died too.
    Failed,
}

/// Dropping it cancels the request.
pub struct Ticket(Lane, u32);

struct Job {
    number: u32,
    request: Vec<u8>,
    /// Gone once the job is cancelled.
    listener: Option<Rc<dyn Fn(Outcome)>>,
    retried: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    Starting,
    Idle,
    /// The first job in the queue is sent, and not yet acknowledged.
    Sent,
    Working,
}

#[derive(Default)]
struct Queue {
    worker: Option<Worker>,
    phase: Phase,
    jobs: VecDeque<Job>,
    last_number: u32,
}

thread_local! {
    static QUEUES: RefCell<[Queue; 2]> = RefCell::default();
}

pub fn warm_up() {
    for lane in [Lane::Quick, Lane::Slow] {
        lane.with(|queue| queue.worker = lane.spawn());
    }
}

pub fn ask(lane: Lane, request: &Request, listener: impl Fn(Outcome) + 'static) -> Ticket {
    let number = lane.with(|queue| {
        queue.last_number += 1;
        let number = queue.last_number;
        let request = wire::encode(&(number, request));
        queue.jobs.push_back(Job {
            number,
            request,
            listener: Some(Rc::new(listener)),
            retried: false,
        });
        number
    });
    lane.pump();
    Ticket(lane, number)
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let Self(lane, number) = *self;
        if !lane.with(|queue| queue.is_running(number)) {
            return lane.with(|queue| queue.jobs.retain(|job| job.number != number));
        }
        lane.with(|queue| queue.jobs[0].listener = None);
        let end_worker = move || {
            if lane.with(|queue| queue.is_running(number)) {
                lane.with(|queue| {
                    queue.end_worker();
                    queue.jobs.pop_front();
                    queue.worker = lane.spawn();
                });
            }
        };
        set_timeout(end_worker, CANCEL_GRACE);
    }
}

impl Queue {
    fn is_running(&self, number: u32) -> bool {
        matches!(self.phase, Phase::Sent | Phase::Working)
            && self.jobs.front().is_some_and(|job| job.number == number)
    }

    fn end_worker(&mut self) {
        if let Some(worker) = self.worker.take() {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
        self.phase = Phase::Starting;
    }
}

impl Lane {
    /// Listeners may ask again, so they are never called from inside this.
    fn with<T>(self, action: impl FnOnce(&mut Queue) -> T) -> T {
        QUEUES.with_borrow_mut(|queues| action(&mut queues[self as usize]))
    }

    fn spawn(self) -> Option<Worker> {
        let worker = Worker::new(&super::build_file("start-worker.js")).ok()?;
        let on_event = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            event.prevent_default();
            let data = event.dyn_ref::<MessageEvent>().map(MessageEvent::data);
            match data.and_then(|data| wire::decode(&Uint8Array::new(&data).to_vec())) {
                Some(message) => self.receive(message),
                None => self.died(),
            }
        });
        let on_event = on_event.into_js_value();
        worker.set_onmessage(Some(on_event.unchecked_ref()));
        worker.set_onerror(Some(on_event.unchecked_ref()));
        Some(worker)
    }

    /// Sends the next job, if there is one and the worker is free.
    fn pump(self) {
        let is_alive = self.with(|queue| {
            let Some(job) = queue.jobs.front() else { return true };
            queue.worker = queue.worker.take().or_else(|| self.spawn());
            let Some(worker) = &queue.worker else { return false };
            if queue.phase != Phase::Idle {
                return true;
            }
            queue.phase = Phase::Sent;
            let number = job.number;
            let is_silent =
                move |queue: &mut Queue| queue.is_running(number) && queue.phase == Phase::Sent;
            set_timeout(
                move || {
                    if self.with(is_silent) {
                        self.died()
                    }
                },
                SILENCE_LIMIT,
            );
            worker.post_message(&Uint8Array::from(&job.request[..])).is_ok()
        });
        if !is_alive {
            self.died();
        }
    }

    fn receive(self, message: FromWorker) {
        match message {
            FromWorker::Ready => self.with(|queue| queue.phase = Phase::Idle),
            FromWorker::Started => self.with(|queue| queue.phase = Phase::Working),
            FromWorker::Progress(done, total) => {
                if let Some(listener) = self.with(|queue| queue.jobs.front()?.listener.clone()) {
                    listener(Outcome::Progress(done, total));
                }
            }
            FromWorker::Reply(number, response) => {
                let job = self.with(|queue| {
                    queue.phase = Phase::Idle;
                    queue.jobs.pop_front_if(|job| job.number == number)
                });
                if let Some(listener) = job.and_then(|job| job.listener) {
                    listener(Outcome::Response(response));
                }
            }
        }
        self.pump();
    }

    /// The job in hand gets one more try, so that a request that kills workers cannot loop.
    fn died(self) {
        let report = self.with(|queue| {
            queue.end_worker();
            let job = queue.jobs.pop_front()?;
            let listener = job.listener.clone()?;
            if job.retried {
                return Some((listener, Outcome::Failed));
            }
            queue.jobs.push_front(Job { retried: true, ..job });
            Some((listener, Outcome::Restarted))
        });
        if let Some((listener, outcome)) = report {
            listener(outcome);
        }
        self.pump();
    }
}
