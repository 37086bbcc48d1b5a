//! The Share panel. The user chooses the clues, their position or the solution, and shares that as
//! a link, a text, an image or a printed page.

mod last_worksheets;
mod media;
mod paper;
mod worksheets;

use leptos::prelude::*;

use crate::formats::Format;
use crate::ui::browser::address;
use crate::ui::components::{Choice, Sheet, UnlessUnsure, Waiting};
use crate::ui::state::asking::{Query, Queue};
use crate::ui::state::{Editing, Panels};
use crate::worker::sharing::{Share, Subject};
use media::{AsImage, AsLink, AsText, OnPaper};
use paper::Printout;
pub use worksheets::WorksheetsPanel;

#[derive(Clone, Copy, PartialEq)]
enum Medium {
    Link,
    Text,
    Image,
    Paper,
}

const SUBJECTS: &[(Subject, &str)] = &[
    (Subject::Clues, "Clues"),
    (Subject::Position, "My position"),
    (Subject::Solution, "Solution"),
];
const MEDIA: &[(Medium, &str)] = &[
    (Medium::Link, "Link"),
    (Medium::Text, "Text"),
    (Medium::Image, "Image"),
    (Medium::Paper, "Paper"),
];
const GRID_FORMATS: &[(Format, &str)] = &[
    (Format::Line, "Line"),
    (Format::Grid, "Grid"),
    (Format::Csv, "CSV"),
    (Format::Json, "JSON"),
    (Format::Sdk, ".sdk"),
];
const POSITION_FORMATS: &[(Format, &str)] =
    &[(Format::Position, "Line"), (Format::PencilMarks, "Pencil marks")];

#[component]
pub fn SharePanel() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let panels = expect_context::<Panels>();
    let (subject, medium) = (RwSignal::new(Subject::Clues), RwSignal::new(Medium::Link));
    let [grid_format, position_format] = [Format::Line, Format::Position].map(RwSignal::new);
    let formats = move || match subject.get() {
        Subject::Position => (POSITION_FORMATS, position_format),
        Subject::Clues | Subject::Solution => (GRID_FORMATS, grid_format),
    };
    let shared = Query::new(Queue::Quick, move || {
        editing.unsure.get().is_empty().then(|| Share {
            puzzle: editing.puzzle.get(),
            marks: editing.board.read().marks(),
            subject: subject.get(),
            format: formats().1.get(),
            address: address::of_page(),
        })
    });
    let format_choice = move || {
        let (options, chosen) = formats();
        // A variant has only one form of text, which is its record.
        let has_formats = medium.get() == Medium::Text && editing.rules.read().is_classic();
        has_formats.then(|| view! { <Choice label="Format" options chosen /> })
    };
    let forms = move || shared.answer()?.forms.clone();
    let offer = move || {
        let forms = forms()?;
        Some(match medium.get() {
            Medium::Link => view! { <AsLink forms /> }.into_any(),
            Medium::Text => view! { <AsText forms /> }.into_any(),
            Medium::Image => view! { <AsImage forms /> }.into_any(),
            Medium::Paper => view! { <OnPaper forms /> }.into_any(),
        })
    };
    view! {
        <Sheet title="Share" is_tall=true>
            <UnlessUnsure reason="What you share cannot show which cells may be misread.">
                <div class="sharing">
                    <Choice label="What to share" options=SUBJECTS chosen=subject />
                    <Choice label="How to share it" options=MEDIA chosen=medium />
                    {format_choice}
                    <p class="caveat" aria-live="polite">
                        {move || shared.answer().map(|shared| shared.caveat.clone())}
                    </p>
                    <Waiting on=shared.wait on_cancel=move || panels.close() />
                    {offer}
                </div>
            </UnlessUnsure>
        </Sheet>
        <Printout pages=move || forms().map(|forms| forms.page).unwrap_or_default() />
    }
}
