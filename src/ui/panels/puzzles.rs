//! The Puzzles panel, with every way to another puzzle: a new one, a text or file, or a kept one.

use leptos::html::{H3, Textarea};
use leptos::prelude::*;

use super::my_puzzles::MyPuzzles;
use crate::editor::Edit;
use crate::engine::explain::Level;
use crate::formats::SIZE_LIMIT;
use crate::ui::components::{Button, PhotoButton, Sheet};
use crate::ui::state::{EXAMPLES, Editing, Opening, Panel, Panels, Source, inputs};
use crate::words::capitalised;

const LEVELS: [Level; 5] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme];

#[component]
pub fn PuzzlesPanel() -> impl IntoView {
    let (new, open, mine) = (NodeRef::new(), NodeRef::new(), NodeRef::new());
    let bar = move || {
        let jump = |heading: NodeRef<H3>| {
            move || {
                if let Some(heading) = heading.get() {
                    heading.scroll_into_view();
                }
            }
        };
        view! {
            <div class="row jumps">
                <Button class="quiet" on_press=jump(new)>
                    "New"
                </Button>
                <Button class="quiet" on_press=jump(open)>
                    "Open"
                </Button>
                <Button class="quiet" on_press=jump(mine)>
                    "My puzzles"
                </Button>
            </div>
        }
    };
    view! {
        <Sheet title="Puzzles" is_tall=true bar>
            <h3 node_ref=new>"New puzzle"</h3>
            <NewPuzzles />
            <h3 node_ref=open>"Open"</h3>
            <OpenForm />
            <h3 node_ref=mine>"My puzzles"</h3>
            <MyPuzzles />
        </Sheet>
    }
}

#[component]
fn NewPuzzles() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let opening = expect_context::<Opening>();
    let panels = expect_context::<Panels>();
    let level = move |level: Level| {
        view! {
            <Button on_press=move || {
                opening.open(Source::New(level))
            }>{capitalised(&level.to_string())}</Button>
        }
    };
    let examples = EXAMPLES.iter().map(move |example| {
        view! {
            <Button class="chip" on_press=move || opening.try_example(example)>
                {example.name}
            </Button>
        }
    });
    let restart = move || {
        editing.edit(Edit::Restart);
        panels.close();
    };
    let is_started =
        move || editing.board.with(|board| board.is_played() || board.solution().is_some());
    view! {
        <div class="levels" role="group" aria-label="New puzzle">
            {LEVELS.map(level).collect_view()}
        </div>
        <div class="row" role="group" aria-label="Examples">
            <p class="aside">"Examples"</p>
            {examples.collect_view()}
        </div>
        <Show when=is_started>
            <div class="row">
                <Button on_press=restart>"Restart"</Button>
                <p class="aside">"This puzzle again, from its clues."</p>
            </div>
        </Show>
    }
}

#[component]
fn OpenForm() -> impl IntoView {
    let opening = expect_context::<Opening>();
    let panels = expect_context::<Panels>();
    let text = NodeRef::<Textarea>::new();
    let read = move || {
        let typed = text.get().map(|text_box| text_box.value()).unwrap_or_default();
        opening.open(Source::Inputs(inputs::typed(&typed)));
    };
    let pick = move |event| {
        let picked = inputs::picked(&event);
        if !picked.is_empty() {
            opening.open(Source::Inputs(picked));
        }
    };
    view! {
        <textarea
            node_ref=text
            aria-label="Paste or type a puzzle"
            placeholder="Paste or type a puzzle"
            rows="2"
            spellcheck="false"
            autocapitalize="off"
        ></textarea>
        <div class="row">
            <Button on_press=read>"Read text"</Button>
            <label class="file-picker">
                "Open a file" <input type="file" multiple on:change=pick />
            </label>
            <PhotoButton name="Take a photo" />
            <Show when=move || opening.collection().is_some()>
                <Button on_press=move || {
                    panels.open(Panel::Collection)
                }>"Back to the collection"</Button>
            </Show>
        </div>
        <p class="aside">
            {format!(
                "Or paste or drop anywhere: a picture, a line, a grid, a spreadsheet, a link or a collection of up to {} MB.",
                SIZE_LIMIT / 1_000_000,
            )}
        </p>
    }
}
