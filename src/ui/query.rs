//! A question to a worker, as a signal.

use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use futures::future::abortable;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::app::App;
use super::browser::workers::{self, Failure, Lane, News};
use super::reactive::{effect, memo};
use crate::worker::questions::{self, Question};
use crate::worker::wire::{self, Progress};

pub enum Reply<A> {
    /// Nothing is asked.
    Idle,
    Waiting,
    Done(Arc<A>),
    Failed(Failure),
}

type Answered<Q> = (Arc<Q>, Result<Arc<<Q as Question>::Answer>, Failure>);

pub struct Query<Q: Question> {
    /// A question can hold megabytes, so an equal one keeps its address, and addresses are compared.
    question: Memo<Option<Arc<Q>>>,
    answered: RwSignal<Option<Answered<Q>>>,
    pub progress: RwSignal<Progress>,
}

impl<Q: Question> Clone for Query<Q> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Q: Question> Copy for Query<Q> {}

impl<Q: Question> Query<Q> {
    /// Asks whenever `question` changes, and cancels what was asked before.
    pub fn new(
        app: App,
        lane: Lane,
        question: impl Fn() -> Option<Q> + Send + Sync + 'static,
    ) -> Self {
        let query = Self {
            question: Memo::new_owning(move |previous| {
                let question = question().map(Arc::new);
                match previous {
                    Some(previous) if previous == question => (previous, false),
                    _ => (question, true),
                }
            }),
            answered: RwSignal::new(None),
            progress: RwSignal::default(),
        };
        let on_news = move |news| match news {
            News::Progress(progress) => _ = query.progress.try_set(progress),
            News::Restarted => app.warn("The solver stopped unexpectedly and was restarted."),
        };
        effect(move || {
            query.answered.set(None);
            query.progress.set(Progress::default());
            let Some(question) = query.question.get() else { return };
            let (asking, handle) = abortable(async move {
                let answer = async {
                    let bytes =
                        workers::exchange(lane, questions::encode(&*question)?, on_news).await?;
                    Ok(Arc::new(wire::decode(&bytes)?))
                };
                let answer = answer.await;
                query.answered.try_set(Some((question, answer)));
            });
            on_cleanup(move || handle.abort());
            spawn_local(asking.map(drop));
        });
        query
    }

    /// Never the answer to an earlier question.
    pub fn reply(self) -> Reply<Q::Answer> {
        match (&*self.question.read(), &*self.answered.read()) {
            (None, _) => Reply::Idle,
            (Some(question), Some((asked, answer))) if Arc::ptr_eq(question, asked) => {
                answer.clone().map_or_else(Reply::Failed, Reply::Done)
            }
            _ => Reply::Waiting,
        }
    }

    pub fn answer(self) -> Option<Arc<Q::Answer>> {
        match self.reply() {
            Reply::Done(answer) => Some(answer),
            _ => None,
        }
    }

    /// True once the wait is long enough to be worth showing.
    pub fn is_slow(self) -> Memo<bool> {
        let is_overdue = RwSignal::new(false);
        effect(move || {
            self.question.track();
            is_overdue.set(false);
            let timer =
                set_timeout_with_handle(move || is_overdue.set(true), Duration::from_millis(300))
                    .ok();
            on_cleanup(move || timer.iter().for_each(TimeoutHandle::clear));
        });
        memo(move || is_overdue.get() && matches!(self.reply(), Reply::Waiting))
    }
}
