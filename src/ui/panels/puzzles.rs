//! The Puzzles panel, with every way to another puzzle: a new one, a text or file, or a kept one.

use leptos::html::{H3, Textarea};
use leptos::prelude::*;

use super::my_puzzles::MyPuzzles;
use crate::engine::Kind;
use crate::engine::explain::Level;
use crate::formats::SIZE_LIMIT;
use crate::service;
use crate::ui::components::{Button, KindChoice, PhotoButton, Sheet};
use crate::ui::state::{BROKEN_EXAMPLES, Editing, Opening, Panel, Panels, Source, inputs};
use crate::words::capitalised;
use crate::worker::questions::Generate;

#[derive(Clone, Copy)]
enum Section {
    Mine,
    New,
    Open,
}

impl Section {
    fn name(self) -> &'static str {
        match self {
            Self::Mine => "My puzzles",
            Self::New => "New",
            Self::Open => "Open",
        }
    }
}

#[component]
pub fn PuzzlesPanel() -> impl IntoView {
    let editing = expect_context::<Editing>();
    // The order is settled when the panel opens, so that nothing moves while the user is in it.
    let has_own = untrack(|| editing.with(|workspace| !workspace.listing().entries.is_empty()));
    let order = if has_own {
        [Section::Mine, Section::New, Section::Open]
    } else {
        [Section::New, Section::Open, Section::Mine]
    };
    let sections = order.map(|section| (section, NodeRef::<H3>::new()));

    let jump_button = |(section, heading): (Section, NodeRef<H3>)| {
        let jump = move || {
            if let Some(heading) = heading.get() {
                heading.scroll_into_view();
            }
        };
        view! {
            <Button class="quiet" on_press=jump>
                {section.name()}
            </Button>
        }
    };
    let bar =
        move || view! { <div class="row jumps">{sections.map(jump_button).collect_view()}</div> };
    let section_view = |(section, heading): (Section, NodeRef<H3>)| {
        let content = match section {
            Section::Mine => view! { <MyPuzzles /> }.into_any(),
            Section::New => view! { <NewPuzzles /> }.into_any(),
            Section::Open => view! { <OpenForm /> }.into_any(),
        };
        view! {
            <h3 node_ref=heading>{section.name()}</h3>
            {content}
        }
    };
    view! {
        <Sheet title="Puzzles" is_tall=true bar>
            <BackToCollection />
            {sections.map(section_view).collect_view()}
        </Sheet>
    }
}

#[component]
fn BackToCollection() -> impl IntoView {
    let opening = expect_context::<Opening>();
    let panels = expect_context::<Panels>();
    move || {
        let heading = opening.collection()?.heading;
        Some(view! {
            <div class="row">
                <Button on_press=move || panels.open(Panel::Collection)>"Back to the collection"</Button>
                <p class="aside">{heading}</p>
            </div>
        })
    }
}

#[component]
fn NewPuzzles() -> impl IntoView {
    let opening = expect_context::<Opening>();
    let panels = expect_context::<Panels>();
    let board = expect_context::<Editing>().board.get_untracked();
    let like_board =
        (board.kinds().first().copied().unwrap_or(Kind::Classic), board.rules().size());
    let can_be_made = !service::levels(like_board.0, like_board.1).is_empty();
    let (kind, size) = if can_be_made { like_board } else { (Kind::Classic, 9) };
    let (kind, size) = (RwSignal::new(kind), RwSignal::new(size));
    let level = move |&level: &Level| {
        view! {
            <Button on_press=move || {
                opening.generate_new(kind.get(), size.get(), level)
            }>{capitalised(&level.to_string())}</Button>
        }
    };
    let examples = BROKEN_EXAMPLES.iter().map(move |example| {
        view! {
            <Button class="chip" on_press=move || opening.try_example(example)>
                {example.name}
            </Button>
        }
    });
    let seed = move || {
        let Generate { kind, size, level, seed } = opening.last_generated.get()?;
        let variant = if (kind, size) == (Kind::Classic, 9) {
            String::new()
        } else {
            format!(" --kind {kind} --size {size}")
        };
        Some(view! {
            <details class="aside">
                <summary>"The seed of the last new puzzle"</summary>
                <code>{format!("sudoku generate{variant} --level {level} --seed {seed}")}</code>
            </details>
        })
    };
    view! {
        <KindChoice kind size />
        <div class="levels" role="group" aria-label="New puzzle">
            {move || service::levels(kind.get(), size.get()).iter().map(level).collect_view()}
        </div>
        <div class="row">
            <Button on_press=move || panels.open(Panel::Worksheets)>"Worksheets…"</Button>
            <p class="aside">"Pages of puzzles to print."</p>
        </div>
        <div class="row" role="group" aria-label="Examples">
            <p class="aside">"Examples"</p>
            {examples.collect_view()}
        </div>
        {seed}
    }
}

#[component]
fn OpenForm() -> impl IntoView {
    let opening = expect_context::<Opening>();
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
        </div>
        <p class="aside">
            {format!(
                "Or paste or drop anywhere: a picture, a line, a grid, a spreadsheet, a link or a collection of up to {} MB.",
                SIZE_LIMIT / 1_000_000,
            )}
        </p>
    }
}
