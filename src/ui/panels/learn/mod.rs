//! Learn: the list of techniques, and for each a lesson with a worked example and practice.

mod board;
mod example;
mod lesson;
mod practice;

use leptos::prelude::*;

use crate::editor::is_practised;
use crate::engine::explain::Technique;
use crate::ui::browser::storage::Store;
use crate::ui::components::{Button, Fold, Sheet, Waiting};
use crate::ui::state::asking::{Query, Queue};
use crate::ui::state::{Panel, Panels};
use crate::words::lessons::Chapter;
use crate::worker::learning::Course;
pub use example::ExamplePanel;
pub use lesson::LessonPanel;
pub use practice::PracticePanel;

#[component]
pub fn LearnPanel() -> impl IntoView {
    let panels = expect_context::<Panels>();
    let course = Query::new(Queue::Quick, || Some(Course));
    let chapter = |Chapter { title, techniques, is_taught }| {
        let entries = move || {
            techniques.iter().map(|&technique| view! { <Entry technique /> }).collect_view()
        };
        if is_taught {
            view! {
                <h3>{title}</h3>
                <div class="lessons">{entries()}</div>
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
