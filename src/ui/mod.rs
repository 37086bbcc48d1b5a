//! The page: Leptos components over the editor, with every search sent to a worker.

mod app;
mod arrows;
mod board;
mod browser;
mod cell_view;
mod controls;
mod diagnosing;
mod importing;
mod keyboard;
mod overlay;
mod panels;
mod persistence;
mod query;
mod reactive;
mod solving;
mod status;
mod widgets;

use leptos::prelude::*;

use app::App;

/// Mounts the page.
pub fn run() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(page);
}

fn page() -> impl IntoView {
    browser::workers::warm_up();
    let app = App::new();
    let solving = solving::Solving::start(app);
    let diagnosing = diagnosing::Diagnosing::start(app, solving);
    keyboard::listen(app, solving);
    persistence::start(app);
    importing::start(app);
    view! {
        <main class="page" class:with-panel=move || app.panel.get().is_some()>
            {controls::header(app)}
            {status::status(app, solving, diagnosing)}
            <div class="board-area">{board::board(app, diagnosing)}</div>
            <div class="side">
                {controls::keypad(app)}
                {controls::actions(app, solving)}
                {panels::panels(app, diagnosing)}
            </div>
        </main>
    }
}
