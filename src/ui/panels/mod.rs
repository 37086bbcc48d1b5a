//! Everything beyond typing and solving: one tap away, and one panel at a time.

mod candidate_boards;
mod examples;
mod replay;

use leptos::prelude::*;

use super::app::App;
use super::browser;
use super::query::{Query, Reply};
use super::reactive::memo;
use super::widgets::{block, button, live, nothing, paragraph};
use crate::service::Response;

#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Examples,
    HowItSolves,
}

impl Panel {
    const TABS: [Self; 2] = [Self::Examples, Self::HowItSolves];

    fn title(self) -> &'static str {
        match self {
            Self::Examples => "Examples",
            Self::HowItSolves => "How it solves",
        }
    }

    fn view(self, app: App) -> AnyView {
        match self {
            Self::Examples => examples::examples(app),
            Self::HowItSolves => replay::replay(app),
        }
    }
}

pub fn panels(app: App) -> AnyView {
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
        request_animation_frame(|| browser::reveal("panel-top"));
        let content = untrack(|| panel.view(app));
        view! {
            <section class="panel" aria-label=panel.title()>
                <div id="panel-top"></div>
                {content}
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

/// Shows a query's answer; before it, a way to cancel a long wait by closing the panel.
fn answer(
    app: App,
    query: Query,
    view: impl Fn(&Response) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    show_answer(app, query, Box::new(view))
}

fn show_answer(
    app: App,
    query: Query,
    view: Box<dyn Fn(&Response) -> AnyView + Send + Sync>,
) -> AnyView {
    let is_slow = query.is_slow();
    live(move || match query.reply() {
        Reply::Done(response) => untrack(|| view(&response)),
        Reply::Failed(message) => paragraph("problem", &message),
        Reply::Waiting if is_slow.get() => {
            let cancel = button("Cancel", move || app.panel.set(None));
            block("row", [paragraph("working", "Working…"), cancel.view()])
        }
        Reply::Waiting | Reply::Idle => nothing(),
    })
}
