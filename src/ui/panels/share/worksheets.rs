//! The Worksheets panel, which makes pages of puzzles to print. The puzzles are new ones, or come
//! from the open *collection* (a file or paste of several). The panel opens with the pages that
//! were made last, unless another collection has been opened.

use std::ops::Range;

use leptos::prelude::*;

use super::last_worksheets::LastWorksheets;
use super::media::{Preview, WaysOut};
use super::paper::{PrintButton, Printout};
use crate::engine::Kind;
use crate::engine::explain::Level;
use crate::service;
use crate::ui::browser;
use crate::ui::components::{Button, Choice, KindChoice, Sheet, Waiting};
use crate::ui::state::asking::{Query, Queue};
use crate::ui::state::{Opening, Panels};
use crate::words;
use crate::worker::worksheets::{MakeWorksheets, Puzzles, Worksheets};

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

const NOT_KEPT: &str =
    "The browser could not keep these puzzles. Print their answers before you close this.";

/// What the user has chosen. Numbers are held as they were typed.
#[derive(Clone, Copy)]
struct Form {
    seed: RwSignal<u64>,
    kind: RwSignal<Kind>,
    size: RwSignal<usize>,
    amounts: [RwSignal<String>; 5],
    per_page: RwSignal<usize>,
    title: RwSignal<String>,
    has_ratings: RwSignal<bool>,
    is_collected: RwSignal<bool>,
    range: [RwSignal<String>; 2],
    /// This is 0 if no collection is open.
    collection_length: usize,
}

impl Form {
    /// Starts with the choices for the last worksheets. If a collection of another length is open,
    /// its first puzzles are chosen instead.
    fn new(last: &LastWorksheets, collection_length: usize) -> Self {
        let (is_collected, range) = if ![0, last.collection_length].contains(&collection_length) {
            (true, [1, collection_length.min(MOST_PUZZLES)])
        } else {
            (last.is_collected, last.range)
        };
        let field = |number: usize| RwSignal::new(number.to_string());
        Self {
            seed: RwSignal::new(last.seed),
            kind: RwSignal::new(last.kind),
            size: RwSignal::new(last.size),
            amounts: last.amounts.map(field),
            per_page: RwSignal::new(last.per_page),
            title: RwSignal::new(last.title.clone()),
            has_ratings: RwSignal::new(last.has_ratings),
            is_collected: RwSignal::new(is_collected),
            range: range.map(field),
            collection_length,
        }
    }

    /// The levels that the chosen kind and size reach, each with its typed amount.
    fn levels(self) -> impl Iterator<Item = ((Level, &'static str, usize), RwSignal<String>)> {
        let reached = service::levels(self.kind.get(), self.size.get()).len();
        LEVELS.into_iter().zip(self.amounts).take(reached)
    }

    fn new_puzzles(self) -> Option<Puzzles> {
        let of_level = |((level, _, _), typed)| Some((level, number(typed)?));
        let amounts: Vec<_> = self.levels().map(of_level).collect::<Option<_>>()?;
        let total =
            amounts.iter().fold(0_usize, |total, &(_, amount)| total.saturating_add(amount));
        is_allowed(total).then_some(Puzzles::New {
            kind: self.kind.get(),
            size: self.size.get(),
            amounts,
        })
    }

    /// The chosen part of the open collection, counted from 0.
    fn chosen_range(self) -> Option<Range<usize>> {
        let [first, last] = self.range.map(number);
        let range = first?.checked_sub(1)?..last?;
        (range.end <= self.collection_length && is_allowed(range.len())).then_some(range)
    }

    /// Records the choices that led to these worksheets. The choices for the source that was not
    /// used (new puzzles or a collection) stay as they were.
    fn record(self, made: &Worksheets, last: &mut LastWorksheets) {
        last.per_page = self.per_page.get();
        last.title = self.title.get();
        last.has_ratings = self.has_ratings.get();
        last.is_collected = self.is_collected.get();
        if !last.is_collected {
            (last.seed, last.kind, last.size) = (self.seed.get(), self.kind.get(), self.size.get());
            last.amounts = self.amounts.map(|typed| number(typed).unwrap_or(0));
        } else if let Some(listing) = &made.listing {
            last.range = self.range.map(|typed| number(typed).unwrap_or(0));
            last.collection_length = self.collection_length;
            last.listing.clone_from(listing);
        }
    }
}

fn last_or_first_worksheets() -> LastWorksheets {
    let is_offered =
        |last: &LastWorksheets| DENSITIES.iter().any(|&(per_page, _)| per_page == last.per_page);
    LastWorksheets::load().filter(is_offered).unwrap_or_else(|| LastWorksheets {
        seed: browser::random_seed(),
        kind: Kind::Classic,
        size: 9,
        amounts: LEVELS.map(|(_, _, amount)| amount),
        per_page: 4,
        title: String::new(),
        has_ratings: false,
        is_collected: false,
        range: [0, 0],
        collection_length: 0,
        listing: String::new(),
    })
}

#[component]
pub fn WorksheetsPanel() -> impl IntoView {
    let opening = expect_context::<Opening>();
    let panels = expect_context::<Panels>();
    let length = untrack(|| opening.collection()).map_or(0, |opened| opened.collection.len());
    let kept = StoredValue::new(last_or_first_worksheets());
    let form = Form::new(&kept.read_value(), length);
    let Form {
        seed,
        kind,
        size,
        per_page,
        title,
        has_ratings,
        is_collected,
        range: [first, last],
        ..
    } = form;
    let has_collection = length > 0 || kept.read_value().collection_length > 0;

    let puzzles = move || {
        if !is_collected.get() {
            form.new_puzzles()
        } else if length == 0 {
            Some(Puzzles::Listed(kept.read_value().listing.clone()))
        } else {
            Some(Puzzles::Collected(opening.collection()?.collection.excerpt(form.chosen_range()?)))
        }
    };
    let is_wrong = move || puzzles().is_none();
    let made = Query::new(Queue::Slow, move || {
        Some(MakeWorksheets {
            seed: seed.get(),
            puzzles: puzzles()?,
            per_page: per_page.get(),
            title: title.get(),
            has_ratings: has_ratings.get(),
        })
    });
    // Only finished worksheets are stored. If the user cancels long work, the panel next opens with
    // the ones before.
    let is_kept = RwSignal::new(true);
    Effect::new(move || {
        if let Some(made) = made.answer() {
            untrack(|| form.record(&made, &mut kept.write_value()));
            is_kept.set(kept.read_value().save().is_ok());
        }
    });

    let level_field = |((_, label, _), typed)| view! { <NumberField label typed /> };
    let rule = move || {
        if !is_collected.get() {
            format!("Choose from 1 to {MOST_PUZZLES} puzzles in all.")
        } else if length == 0 {
            "These are the puzzles that you last took from a collection.".into()
        } else {
            let length = words::number(length as u64);
            format!("Choose up to {MOST_PUZZLES} puzzles, from number 1 to {length}.")
        }
    };
    let first_page = move || {
        let svg = made.answer()?.pages.first()?.clone();
        Some(view! { <Preview svg alt="The first page".into() /> })
    };
    view! {
        <Sheet title="Worksheets" is_tall=true>
            <div class="sharing worksheets">
                {has_collection
                    .then(|| view! { <Choice label="Which puzzles" options=SOURCES chosen=is_collected /> })}
                <Show when=move || !is_collected.get()>
                    <KindChoice kind size />
                </Show>
                <div class="fields" hidden=move || is_collected.get()>
                    {move || form.levels().map(level_field).collect_view()}
                </div>
                <div class="fields" hidden=move || !is_collected.get() || length == 0>
                    <NumberField label="From number" typed=first />
                    <NumberField label="To number" typed=last />
                </div>
                <p class=move || if is_wrong() { "aside problem" } else { "aside" }>{rule}</p>
                <div class="row">
                    <p>"To a page"</p>
                    <Choice label="Puzzles to a page" options=DENSITIES chosen=per_page />
                </div>
                <div class="fields title">
                    <input
                        type="text"
                        aria-label="Title"
                        placeholder="Title"
                        maxlength="36"
                        bind:value=title
                    />
                    <Button
                        class="toggle"
                        pressed=move || has_ratings.get()
                        on_press=move || has_ratings.set(!has_ratings.get())
                    >
                        "Ratings"
                    </Button>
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
                    <Show when=move || !is_kept.get()>
                        <p class="problem">{NOT_KEPT}</p>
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

/// Returns `None` for anything but a whole number. An empty field is 0.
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
