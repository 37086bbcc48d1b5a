//! The page: Leptos components over the editor, with every search sent to a worker.

mod browser;
mod components;
mod panels;
mod state;

use leptos::prelude::*;

use components::{Board, Controls, Guide, Header, Status};
use panels::OpenPanel;
use state::State;

/// Mounts the page.
pub fn run() {
    console_error_panic_hook::set_once();
    mount_to_body(App);
}

#[component]
fn App() -> impl IntoView {
    provide_context(State::start());
    browser::pointer::tame_buttons();
    view! {
        <div class="page">
            <Header />
            <main>
                <Status />
                <Board />
                <Controls />
                <OpenPanel />
                <Guide />
            </main>
        </div>
    }
}
