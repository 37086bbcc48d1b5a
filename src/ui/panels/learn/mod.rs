//! Learn: the list of techniques, and for each a lesson with a worked example and practice.

mod board;
mod example;
mod lesson;
mod practice;

use leptos::prelude::*;

use crate::editor::is_practised;
use crate::engine::Kind;
use crate::engine::explain::{Level, Technique};
use crate::ui::browser::storage::Store;
use crate::ui::components::{Button, Fold, Sheet, Waiting};
use crate::ui::state::asking::{Query, Queue};
use crate::ui::state::{Opening, Panel, Panels};
use crate::words::lessons::Chapter;
use crate::worker::learning::Course;
pub use example::ExamplePanel;
pub use lesson::LessonPanel;
pub use practice::PracticePanel;

#[component]
pub fn LearnPanel() -> impl IntoView {
    let panels = expect_context::<Panels>();
    let course = Query::new(Queue::Quick, || Some(Course));
    let opening = expect_context::<Opening>();
    let sample = move |(kind, size, name): (Kind, usize, String)| {
        view! {
            <Button class="chip" on_press=move || opening.generate_new(kind, size, Level::Easy)>
                {name}
            </Button>
        }
    };
    let chapter = move |Chapter { title, rule, samples, techniques, is_taught }| {
        let entries = move || {
            techniques.iter().map(|&technique| view! { <Entry technique /> }).collect_view()
        };
        if is_taught {
            view! {
                <h3>{title}</h3>
                {rule.map(|rule| view! { <p class="aside">{rule}</p> })}
                <div class="lessons">{entries()}</div>
                <div class="row">{samples.into_iter().map(sample).collect_view()}</div>
            }
            .into_any()
        } else {
            view! { <Fold heading=title>{entries()}</Fold> }.into_any()
        }
    };
    view! {
        <Sheet title="Learn" is_tall=true>
            <Button class="entry" on_press=move || panels.open_over(Panel::Replay)>
                "How it solves"
            </Button>
            <p class="aside">"Or solve it yourself. These are the ways to do it, the easiest first."</p>
            <Waiting on=course.wait on_cancel=move || panels.close() />
            {move || course.answer().map(|course| course.iter().cloned().map(chapter).collect_view())}
        </Sheet>
    }
}

#[component]
fn Entry(technique: Technique) -> impl IntoView {
    let panels = expect_context::<Panels>();
    let tick = is_practised(&Store::Shared, technique)
        .then(|| view! { <span class="practised" role="img" aria-label="practised">"✓"</span> });
    view! {
        <Button class="entry" on_press=move || panels.open_over(Panel::Lesson(technique))>
            {technique.to_string()}
            {tick}
        </Button>
    }
}
