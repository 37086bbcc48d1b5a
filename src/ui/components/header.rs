//! The top of the page: its name, and the buttons that open the panels.

use leptos::prelude::*;

use super::Button;
use crate::ui::state::{Panel, Panels};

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
                <Destination panel=Panel::Steps>"Steps"</Destination>
                <Destination panel=Panel::Lesson>"How it solves"</Destination>
                <Destination panel=Panel::Share>"Share"</Destination>
                <Destination panel=Panel::Help attr:aria-label="Help and shortcuts">
                    "?"
                </Destination>
            </nav>
        </header>
    }
}

#[component]
fn Destination(panel: Panel, children: Children) -> impl IntoView {
    let panels = expect_context::<Panels>();
    let is_here = move || panels.current().map(Panel::destination) == Some(panel);
    let toggle =
        move || if panels.current() == Some(panel) { panels.close() } else { panels.open(panel) };
    view! {
        <Button class="destination" expanded=is_here on_press=toggle>
            {children()}
        </Button>
    }
}
