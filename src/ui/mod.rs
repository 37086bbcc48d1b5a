//! The page: Leptos components over the editor, with every search sent to a worker.

mod browser;
mod components;
mod panels;
mod state;

use leptos::prelude::*;

use components::{Announcer, Controls, Header, MainBoard, StatusArea};
use panels::{Guide, OpenPanel};

/// Mounts the page.
pub fn run() {
    console_error_panic_hook::set_once();
    mount_to_body(App);
}

#[component]
fn App() -> impl IntoView {
    state::provide_all();
    browser::pointer::tame_buttons();
    view! {
        <div class="page">
            <Header />
            <main>
                <StatusArea />
                <MainBoard />
                <Controls />
                <OpenPanel />
                <Guide />
                <Announcer />
            </main>
        </div>
    }
}
