//! Pages of new puzzles, or of the opened collection's.

use leptos::prelude::*;

use super::media::{Preview, WaysOut};
use super::paper::{PrintButton, Printout};
use crate::engine::explain::Level;
use crate::ui::browser;
use crate::ui::components::{Button, Choice, Sheet, Waiting};
use crate::ui::state::State;
use crate::ui::state::asking::{Lane, Query};
use crate::words;
use crate::worker::worksheets::{MakeWorksheets, Puzzles};

/// More would be a book, and too much for a phone's print preview.
const MOST_PUZZLES: usize = 200;

const SOURCES: &[(bool, &str)] = &[(false, "New puzzles"), (true, "The collection")];
const LEVELS: [(Level, &str, usize); 5] = [
    (Level::Easy, "Easy", 4),
    (Level::Medium, "Medium", 4),
    (Level::Hard, "Hard", 4),
    (Level::Expert, "Expert", 0),
    (Level::Extreme, "Extreme", 0),
];
const DENSITIES: &[(usize, &str)] = &[(1, "One"), (2, "Two"), (4, "Four"), (6, "Six")];

#[component]
pub fn WorksheetsPanel() -> impl IntoView {
    let State { opening, panels, .. } = expect_context();
    let length = untrack(|| opening.collection()).map_or(0, |opened| opened.collection.len());
    let is_collected = RwSignal::new(length > 0);
    let amounts = LEVELS.map(|(_, _, amount)| RwSignal::new(amount.to_string()));
    let [first, last] =
        [1, length.min(MOST_PUZZLES)].map(|number| RwSignal::new(number.to_string()));
    let per_page = RwSignal::new(4);
    let seed = RwSignal::new(browser::random_seed());

    let puzzles = move || {
        if is_collected.get() {
            let range =
                number(first)?.checked_sub(1)?..number(last).filter(|&last| last <= length)?;
            let collection = opening.collection().filter(|_| is_allowed(range.len()))?.collection;
            Some(Puzzles::Collected(collection.excerpt(range)))
        } else {
            let amounts =
                LEVELS.iter().zip(amounts).map(|(it, amount)| Some((it.0, number(amount)?)));
            let amounts: Vec<_> = amounts.collect::<Option<_>>()?;
            let total = amounts.iter().fold(0_usize, |total, it| total.saturating_add(it.1));
            is_allowed(total).then_some(Puzzles::New(amounts))
        }
    };
    let is_wrong = move || puzzles().is_none();
    let made = Query::new(Lane::Slow, move || {
        Some(MakeWorksheets { seed: seed.get(), puzzles: puzzles()?, per_page: per_page.get() })
    });

    let level_field = |((_, label, _), typed)| view! { <NumberField label typed /> };
    let rule = move || {
        if is_collected.get() {
            let length = words::number(length as u64);
            format!("Choose up to {MOST_PUZZLES} puzzles, from number 1 to {length}.")
        } else {
            format!("Choose from 1 to {MOST_PUZZLES} puzzles in all.")
        }
    };
    let first_page = move || {
        let svg = made.answer()?.pages.first()?.clone();
        Some(view! { <Preview svg alt="The first page".into() /> })
    };
    view! {
        <Sheet title="Worksheets" is_tall=true>
            <div class="sharing worksheets">
                {(length > 0)
                    .then(|| view! { <Choice label="Which puzzles" options=SOURCES chosen=is_collected /> })}
                <div class="fields" hidden=move || is_collected.get()>
                    {LEVELS.into_iter().zip(amounts).map(level_field).collect_view()}
                </div>
                <div class="fields" hidden=move || !is_collected.get()>
                    <NumberField label="From number" typed=first />
                    <NumberField label="To number" typed=last />
                </div>
                <p class=move || if is_wrong() { "aside problem" } else { "aside" }>{rule}</p>
                <div class="row">
                    <p>"To a page"</p>
                    <Choice label="Puzzles to a page" options=DENSITIES chosen=per_page />
                </div>
                <Waiting on=made.wait on_cancel=move || panels.close() />
                {first_page}
                <WaysOut>
                    <p class="aside">{move || made.answer().map(|made| made.summary.clone())}</p>
                    <PrintButton disabled=move || made.answer().is_none_or(|made| made.pages.is_empty()) />
                    <Show when=move || !is_collected.get()>
                        <Button disabled=is_wrong on_press=move || seed.set(browser::random_seed())>
                            "Other puzzles"
                        </Button>
                    </Show>
                </WaysOut>
            </div>
        </Sheet>
        <Printout pages=move || made.answer().map(|made| made.pages.concat()).unwrap_or_default() />
    }
}

fn is_allowed(amount: usize) -> bool {
    (1..=MOST_PUZZLES).contains(&amount)
}

/// `None` for anything but a whole number. An empty field is 0.
fn number(typed: RwSignal<String>) -> Option<usize> {
    format!("0{}", typed.get()).parse().ok()
}

#[component]
fn NumberField(label: &'static str, typed: RwSignal<String>) -> impl IntoView {
    view! {
        <label>
            {label}
            <input
                type="number"
                min="0"
                inputmode="numeric"
                value=typed.get_untracked()
                on:input=move |event| typed.set(event_target_value(&event))
            />
        </label>
    }
}
