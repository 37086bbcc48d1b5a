//! What each key does. Keys work from anywhere on the page, except in a field of its own.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::app::App;
use super::browser;
use super::panels::hint;
use super::solving::Solving;
use crate::editor::{Action, Mode};
use crate::engine::{Cell, Digit};

enum Command {
    Enter(Digit),
    Blank,
    Skip,
    Backspace,
    Delete,
    Go(Cell),
    History(Action),
    Switch(Mode),
    Solve,
    Hint,
    ClosePanel,
}

pub fn listen(app: App, solving: Solving) {
    browser::on_window("keydown", move |event| {
        // Autofill sends a keydown that is no keyboard event.
        let Ok(event) = event.dyn_into::<KeyboardEvent>() else { return };
        if let Some(command) = command(&event, app.cursor.get_untracked()) {
            event.prevent_default();
            run(app, solving, command);
        }
    });
}

fn run(app: App, solving: Solving, command: Command) {
    match command {
        Command::Enter(digit) => app.enter(digit),
        Command::Blank => app.leave_blank(),
        Command::Skip => app.advance(1),
        Command::Backspace => app.backspace(),
        Command::Delete => app.erase(),
        Command::Go(cell) => app.cursor.set(cell),
        Command::History(action) => return app.act(action),
        Command::Switch(mode) => {
            app.mode.set(mode);
            app.tell(format!("Entering: {}", super::controls::mode_name(mode)));
        }
        Command::ClosePanel => app.close_panel(),
        Command::Hint => return hint::ask(app),
        Command::Solve => return solving.solve(),
    }
    app.focus(app.cursor.get_untracked());
}

fn command(event: &KeyboardEvent, cursor: Cell) -> Option<Command> {
    if event.alt_key() || browser::is_within(event, "textarea") {
        return None;
    }
    let key = event.key();
    // Space, letters and the arrows belong to whichever control has the focus.
    let on_board = browser::is_within(event, "[role=grid]") || browser::is_on_body(event);
    if event.ctrl_key() || event.meta_key() {
        return match key.to_ascii_lowercase().as_str() {
            "z" if event.shift_key() => Some(Command::History(Action::Redo)),
            "z" => Some(Command::History(Action::Undo)),
            "y" => Some(Command::History(Action::Redo)),
            "enter" => Some(Command::Solve),
            "home" if on_board => Some(Command::Go(Cell::FIRST)),
            "end" if on_board => Some(Command::Go(Cell::LAST)),
            _ => None,
        };
    }
    if let Some(typed) = typed_digit(&key, &event.code()) {
        return Some(Digit::from_char(typed).map_or(Command::Blank, Command::Enter));
    }
    let step = |rows, columns| Command::Go(cursor.offset(rows, columns).unwrap_or(cursor));
    match key.as_str() {
        "." => Some(Command::Blank),
        "," if event.code() == "NumpadDecimal" => Some(Command::Blank),
        "Escape" => Some(Command::ClosePanel),
        "Backspace" => Some(Command::Backspace),
        "Delete" => Some(Command::Delete),
        _ if !on_board => None,
        "c" | "C" => Some(Command::Switch(Mode::Clue)),
        "h" | "H" => Some(Command::Hint),
        "m" | "M" => Some(Command::Switch(Mode::Digit)),
        "n" | "N" => Some(Command::Switch(Mode::Note)),
        " " => Some(Command::Skip),
        "ArrowUp" => Some(step(-1, 0)),
        "ArrowDown" => Some(step(1, 0)),
        "ArrowLeft" => Some(step(0, -1)),
        "ArrowRight" => Some(step(0, 1)),
        "Home" => Some(Command::Go(Cell::new(cursor.row(), 0))),
        "End" => Some(Command::Go(Cell::new(cursor.row(), 8))),
        _ => None,
    }
}

/// The digit that a key types or, failing that, bears. AZERTY's top row types symbols without
/// Shift, and the numpad reports arrows with it.
fn typed_digit(key: &str, code: &str) -> Option<char> {
    let position = code.strip_prefix("Digit").or(code.strip_prefix("Numpad")).unwrap_or_default();
    [key, position].into_iter().find_map(|name| name.parse().ok().filter(char::is_ascii_digit))
}
