//! Everything beyond typing and solving: one tap away, and one panel at a time.

mod candidate_boards;
mod cards;
mod check;
mod collection;
mod examples;
pub mod hint;
mod open;
mod replay;
mod share;
mod shortcuts;
mod steps;

use std::sync::Arc;

use leptos::prelude::*;

use super::app::App;
use super::browser;
use super::diagnosing::Diagnosing;
use super::query::{Query, Reply};
use super::reactive::memo;
use super::widgets::{block, button, live, nothing, paragraph};
use crate::worker::questions::Question;
use crate::worker::wire::Progress;

#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Examples,
    Open,
    Collection,
    Share,
    Check,
    Hint,
    Steps,
    HowItSolves,
    Keys,
}

impl Panel {
    const TABS: [Self; 7] = [
        Self::Examples,
        Self::Open,
        Self::Share,
        Self::Check,
        Self::Steps,
        Self::HowItSolves,
        Self::Keys,
    ];

    fn title(self) -> &'static str {
        match self {
            Self::Examples => "Examples",
            Self::HowItSolves => "How it solves",
            Self::Open => "Open",
            Self::Collection => "Collection",
            Self::Share => "Share",
            Self::Hint => "Hint",
            Self::Steps => "Steps",
            Self::Check => "Check",
            Self::Keys => "Keys",
        }
    }

    fn needs_puzzle(self) -> bool {
        matches!(self, Self::Check | Self::Hint | Self::Steps)
    }

    fn view(self, app: App, diagnosing: Diagnosing) -> AnyView {
        match self {
            Self::Examples => examples::examples(app),
            Self::HowItSolves => replay::replay(app),
            Self::Open => open::open(app),
            Self::Collection => collection::collection(app),
            Self::Share => share::share(app),
            Self::Hint => hint::hint(app),
            Self::Steps => steps::steps(app),
            Self::Check => check::check(app, diagnosing),
            Self::Keys => shortcuts::shortcuts(),
        }
    }
}

pub fn panels(app: App, diagnosing: Diagnosing) -> AnyView {
    let open = memo(move || app.panel.get());
    let tab = move |panel: Panel| {
        let is_open = move || open.get() == Some(panel);
        view! {
            <button
                type="button"
                aria-expanded=move || is_open().to_string()
                on:click=move |_| app.panel.set((!is_open()).then_some(panel))
            >
                {panel.title()}
            </button>
        }
    };
    let content = live(move || {
        let Some(panel) = open.get() else { return nothing() };
        request_animation_frame(|| browser::reveal("#panel-top"));
        let lacks_puzzle = memo(move || panel.needs_puzzle() && app.clues.read().clue_count() == 0);
        let content = live(move || {
            if lacks_puzzle.get() {
                paragraph("", "Type in a puzzle first.")
            } else {
                untrack(|| panel.view(app, diagnosing))
            }
        });
        let close = button("Close", move || app.close_panel()).class("close").view();
        view! {
            <section class="panel" aria-label=panel.title()>
                <div id="panel-top"></div>
                {content}
                {close}
            </section>
        }
        .into_any()
    });
    view! {
        <nav class="tabs" aria-label="More">{Panel::TABS.map(tab).collect_view()}</nav>
        {content}
    }
    .into_any()
}

/// Shows a query's answer. A long wait shows its progress, and Cancel closes the panel.
fn answer<Q: Question>(
    app: App,
    query: Query<Q>,
    view: impl Fn(&Q::Answer) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    wait_for(query, move || app.close_panel(), view)
}

fn wait_for<Q: Question>(
    query: Query<Q>,
    cancel: impl Fn() + Send + Sync + 'static,
    view: impl Fn(&Q::Answer) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let cancel: Arc<dyn Fn() + Send + Sync> = Arc::new(cancel);
    let is_slow = query.is_slow();
    live(move || match query.reply() {
        Reply::Done(response) => untrack(|| view(&response)),
        Reply::Failed(failure) => paragraph("problem", &failure.to_string()),
        Reply::Waiting if is_slow.get() => {
            let percent = move || {
                let Progress { done, total } = query.progress.get();
                (done * 100).checked_div(total).map(|percent| percent.to_string())
            };
            let bar = view! { <progress aria-label="Working" max="100" value=percent></progress> };
            let cancel = Arc::clone(&cancel);
            block(
                "row",
                [
                    paragraph("", "Working…"),
                    bar.into_any(),
                    button("Cancel", move || cancel()).view(),
                ],
            )
        }
        Reply::Waiting | Reply::Idle => nothing(),
    })
}
