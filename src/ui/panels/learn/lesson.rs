//! One technique's lesson: what it is and when to look for it, with the way to its example and to
//! practice.

use leptos::prelude::*;

use crate::engine::explain::Technique;
use crate::ui::components::{Button, Icon, Sheet, Waiting};
use crate::ui::state::asking::{Query, Queue};
use crate::ui::state::{Panel, Panels};
use crate::words::lessons::Lesson;
use crate::worker::learning::Define;

#[component]
pub fn LessonPanel(technique: Technique) -> impl IntoView {
    let panels = expect_context::<Panels>();
    let lesson = Query::new(Queue::Quick, move || Some(Define(technique)));
    let way_back = match untrack(|| panels.underneath()) {
        Some(Panel::Hint) => Some("Back to the hint"),
        Some(Panel::Steps) => Some("Back to the steps"),
        _ => None,
    };
    let bar = move || {
        view! {
            <Button icon=Icon::Back label="Back" on_press=move || panels.go_back() />
            <h3>{move || lesson.answer().map(|lesson| lesson.technique.to_string())}</h3>
        }
    };
    let contents = move || {
        let Lesson { technique, paragraphs, is_taught } = (*lesson.answer()?).clone();
        Some(view! {
            {paragraphs.into_iter().map(|text| view! { <p>{text}</p> }).collect_view()}
            <Show when=move || is_taught>
                <div class="row">
                    <Button class="primary" on_press=move || panels.open_over(Panel::Example(technique))>
                        "See an example"
                    </Button>
                    <Button on_press=move || panels.open_over(Panel::Practice(technique))>"Practise"</Button>
                </div>
            </Show>
        })
    };
    view! {
        <Sheet title="Lesson" is_tall=true bar>
            <Waiting on=lesson.wait on_cancel=move || panels.close() />
            <div class="lesson" aria-live="polite">
                {contents}
            </div>
            {way_back.map(|name| view! { <Button on_press=move || panels.go_back()>{name}</Button> })}
        </Sheet>
    }
}
