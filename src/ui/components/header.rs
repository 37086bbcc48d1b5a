//! The top of the page: its name, and the buttons that open the panels.

use leptos::prelude::*;

use super::Button;
use crate::ui::state::{Editing, Panel, Panels};

#[component]
pub fn Header() -> impl IntoView {
    view! {
        <header class="header">
            <h1>
                <img src="icon.svg" alt="" />
                <span>"Sudoku solver"</span>
            </h1>
            <nav aria-label="Destinations">
                <Destination panel=Panel::Puzzles>"Puzzles"</Destination>
                <Destination panel=Panel::Steps needs_a_puzzle=true>"Steps"</Destination>
                <Destination panel=Panel::Learn>"Learn"</Destination>
                <Destination panel=Panel::Share needs_a_puzzle=true>"Share"</Destination>
                <Destination panel=Panel::Help attr:aria-label="Help and shortcuts">
                    "?"
                </Destination>
            </nav>
        </header>
    }
}

#[component]
fn Destination(
    panel: Panel,
    #[prop(optional)] needs_a_puzzle: bool,
    children: Children,
) -> impl IntoView {
    let editing = expect_context::<Editing>();
    let panels = expect_context::<Panels>();
    let is_here = move || panels.current().map(Panel::destination) == Some(panel);
    let toggle =
        move || if panels.current() == Some(panel) { panels.close() } else { panels.open(panel) };
    let has_nothing_to_show = move || needs_a_puzzle && editing.is_blank.get() && !is_here();
    view! {
        <Button class="destination" undrawn=has_nothing_to_show expanded=is_here on_press=toggle>
            {children()}
        </Button>
    }
}
