//! What a wide screen shows beside the board while no panel is open: a few tips on an empty board,
//! and then the nine *candidate boards*. Each shows where one digit can still go, and is redrawn as
//! the user types. While a puzzle that was read from a picture is still to be checked, the picture
//! is shown instead.

use leptos::ev;
use leptos::prelude::*;

use super::replay::{CandidateBoards, Snapshot};
use crate::ui::components::Button;
use crate::ui::state::{Editing, Panel, Panels, Photos};

/// This must match the media query that the style sheets use for a wide screen.
const WIDE: &str = "(orientation: landscape) and (min-width: 800px) and (min-height: 560px)";

#[component]
pub fn Guide() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let photos = expect_context::<Photos>();
    let panels = expect_context::<Panels>();
    let resized = Trigger::new();
    window_event_listener(ev::resize, move |_| resized.notify());
    // A phone does not even build the nine boards, since each key would have to redraw them.
    let is_wide = Memo::new(move |_| {
        resized.track();
        window().match_media(WIDE).ok().flatten().is_some_and(|query| query.matches())
    });
    let shows_boards =
        Memo::new(move |_| is_wide.get() && !editing.is_blank.get() && panels.current().is_none());
    let picture = Memo::new(move |_| {
        let is_being_checked = photos.is_as_read() || !editing.unsure.get().is_empty();
        Some(photos.current.get().filter(|_| is_being_checked)?.straightened.to_string())
    });
    let content = move || {
        if let Some(address) = picture.get() {
            view! { <img src=address alt="Your picture, straightened" /> }.into_any()
        } else if shows_boards.get() {
            view! { <LiveBoards /> }.into_any()
        } else {
            view! { <Tips /> }.into_any()
        }
    };
    view! { <div class="guide">{content}</div> }
}

#[component]
fn Tips() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let tips = move || match editing.aim.get().drawing {
        None => [
            "Type the puzzle’s digits, or paste or drop a puzzle or its picture.",
            "Space skips a cell, and Enter goes to the next row.",
        ],
        Some(_) => [
            "Drag over the cells of a cage or a region, or select them with Shift and the arrows.",
            "Enter goes to the next cell that is still to be drawn.",
        ],
    };
    view! {
        <ul>
            <li>{move || tips()[0]}</li>
            <li>{move || tips()[1]}</li>
            <li>"Press Solve for the answer."</li>
        </ul>
    }
}

#[component]
fn LiveBoards() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let panels = expect_context::<Panels>();
    let snapshot = Memo::new(move |_| Snapshot::of_board(&editing.board.read()));
    view! {
        <div class="guide-heading">
            <p>"Where each digit can still go"</p>
            <Button class="quiet" on_press=move || panels.open(Panel::Replay)>
                "How it solves"
            </Button>
        </div>
        <CandidateBoards snapshot />
    }
}
