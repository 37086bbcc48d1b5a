//! A request to a worker, as a signal.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;

use super::app::App;
use super::browser::workers::{self, Lane, Outcome, Ticket};
use super::reactive::{effect, memo};
use crate::service::{Request, Response};
use crate::words::card::Deck;

#[derive(Clone)]
pub enum Reply {
    /// Nothing is asked.
    Idle,
    Waiting,
    Done(Arc<Response>),
    Failed(String),
}

#[derive(Clone, Copy)]
pub struct Query {
    /// A request can hold megabytes, so an equal one keeps its address, and addresses are compared.
    request: Memo<Option<Arc<Request>>>,
    answered: RwSignal<Option<(Arc<Request>, Reply)>>,
    /// So many parts done, of so many.
    pub progress: RwSignal<(usize, usize)>,
}

impl Query {
    /// Asks whenever `request` changes, and cancels what was asked before.
    pub fn new(
        app: App,
        lane: Lane,
        request: impl Fn() -> Option<Request> + Send + Sync + 'static,
    ) -> Self {
        Self::start(app, lane, Box::new(request))
    }

    fn start(
        app: App,
        lane: Lane,
        request: Box<dyn Fn() -> Option<Request> + Send + Sync>,
    ) -> Self {
        let query = Self {
            request: Memo::new_owning(move |previous| {
                let request = request().map(Arc::new);
                match previous {
                    Some(previous) if previous == request => (previous, false),
                    _ => (request, true),
                }
            }),
            answered: RwSignal::new(None),
            progress: RwSignal::default(),
        };
        let ticket = StoredValue::new(None::<Ticket>);
        effect(move || {
            ticket.set_value(None);
            query.answered.set(None);
            query.progress.set((0, 0));
            let Some(request) = query.request.get() else { return };
            let asked = request.clone();
            ticket.set_value(Some(workers::ask(lane, &request, move |outcome| {
                let reply = match outcome {
                    Outcome::Restarted => return app.warn(workers::RESTARTED),
                    Outcome::Failed => {
                        app.notice.set(None);
                        Reply::Failed(workers::FAILED.into())
                    }
                    Outcome::Progress(done, total) => {
                        query.progress.try_set((done, total));
                        return;
                    }
                    Outcome::Response(response) => match *response {
                        Response::Error(error) => Reply::Failed(error.to_string()),
                        response => Reply::Done(Arc::new(response)),
                    },
                };
                query.answered.try_set(Some((asked.clone(), reply)));
            })));
        });
        query
    }

    /// Never the answer to an earlier request.
    pub fn reply(self) -> Reply {
        match (&*self.request.read(), &*self.answered.read()) {
            (None, _) => Reply::Idle,
            (Some(request), Some((asked, reply))) if Arc::ptr_eq(request, asked) => reply.clone(),
            _ => Reply::Waiting,
        }
    }

    pub fn response(self) -> Option<Arc<Response>> {
        match self.reply() {
            Reply::Done(response) => Some(response),
            _ => None,
        }
    }

    pub fn with_deck<T>(self, read: impl FnOnce(&Deck) -> T) -> Option<T> {
        match &*self.response()? {
            Response::Deck(deck) => Some(read(deck)),
            _ => None,
        }
    }

    /// True once the wait is long enough to be worth showing.
    pub fn is_slow(self) -> Memo<bool> {
        let is_overdue = RwSignal::new(false);
        effect(move || {
            self.request.track();
            is_overdue.set(false);
            let timer =
                set_timeout_with_handle(move || is_overdue.set(true), Duration::from_millis(300))
                    .ok();
            on_cleanup(move || timer.iter().for_each(TimeoutHandle::clear));
        });
        memo(move || is_overdue.get() && matches!(self.reply(), Reply::Waiting))
    }
}
