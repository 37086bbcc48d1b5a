//! What each key does. Keys work from anywhere on the page, unless the focused control uses them.
//! Plain letters and the keys that move the cursor do not work from inside a panel.

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::{BoardFocus, Editing, Hints, Panel, Panels, Photos, Solving};
use crate::editor::{Action, Aim, Edit, Stage};
use crate::engine::{Cell, Digit};
use crate::ui::browser::target_within;

enum Command {
    Digit(Digit),
    Edit(Edit),
    History(Action),
    Solve,
    Hint,
    Help,
    Close,
}

/// What a key does on a 9×9 board that is not the user's own.
pub enum BoardKey {
    Digit(Digit),
    Go(Cell),
}

pub fn board_key(event: &KeyboardEvent, cursor: Cell) -> Option<BoardKey> {
    match command(event, cursor, 9, Stage::Entering)? {
        Command::Digit(digit) => Some(BoardKey::Digit(digit)),
        Command::Edit(Edit::Go(cell)) => Some(BoardKey::Go(cell)),
        _ => None,
    }
}

pub(super) fn listen(
    editing: Editing,
    focus: BoardFocus,
    panels: Panels,
    solving: Solving,
    hints: Hints,
    photos: Photos,
) {
    window_event_listener(ev::keydown, move |event| {
        let Aim { cursor, stage, .. } = editing.aim.get_untracked();
        let size = editing.rules.read_untracked().size();
        let Some(command) = command(&event, cursor, size, stage) else { return };
        let is_game_away = untrack(|| panels.current()).is_some_and(Panel::has_own_board);
        if is_game_away && !matches!(command, Command::Close) {
            return;
        }
        if matches!(command, Command::Digit(_) | Command::Edit(_)) && focus.is_covered() {
            return;
        }
        event.prevent_default();
        let is_correcting = untrack(|| photos.corrects_digits());
        let is_picking = untrack(|| panels.current()) == Some(Panel::OwnDigits);
        match command {
            Command::Digit(digit) if is_correcting => photos.correct_to(Some(digit)),
            Command::Edit(Edit::Blank | Edit::Erase | Edit::Delete) if is_correcting => {
                photos.correct_to(None)
            }
            Command::Edit(Edit::Skip | Edit::NextRow) if is_picking => {
                editing.edit(Edit::SwitchRole)
            }
            Command::Digit(digit) => editing.press(digit),
            Command::Edit(edit) => editing.edit(edit),
            Command::History(action) if target_within(&event, ".panel").is_some() => {
                return editing.act(action);
            }
            Command::History(action) => editing.act(action),
            Command::Solve => return solving.solve(),
            Command::Hint => return hints.press(),
            Command::Help => return panels.open(Panel::Help),
            Command::Close => {
                if untrack(|| panels.current()).is_none() {
                    editing.edit(Edit::Deselect);
                }
                return panels.close();
            }
        }
        focus.take();
    });
}

fn command(event: &KeyboardEvent, cursor: Cell, size: usize, stage: Stage) -> Option<Command> {
    // Autofill sends a keydown that is no keyboard event.
    if !event.is_instance_of::<KeyboardEvent>() {
        return None;
    }
    let is_in = |kind| target_within(event, kind).is_some();
    let key = key_name(event);
    if key == "Escape" {
        return Some(Command::Close);
    }
    if event.alt_key() || is_in("textarea, [type=number], [type=text]") {
        return None;
    }
    let has_control = event.ctrl_key() || event.meta_key();
    if let Some(digit) = shifted_digit(event).filter(|_| stage == Stage::Playing && !has_control) {
        return Some(Command::Edit(Edit::Note(digit)));
    }
    let go = |cell: Option<Cell>| {
        let cell = cell.unwrap_or(cursor);
        if event.shift_key() { Edit::Select(cell) } else { Edit::Go(cell) }
    };
    let edit = match (has_control, key.as_str()) {
        (true, "z") if !event.shift_key() => return Some(Command::History(Action::Undo)),
        (true, "z" | "y") => return Some(Command::History(Action::Redo)),
        (true, "Enter") => return Some(Command::Solve),
        (false, "0" | ".") => Edit::Blank,
        (false, "Backspace") => Edit::Erase,
        (false, "Delete") => Edit::Delete,
        (false, key) if let Some(digit) = key.parse().ok().and_then(Digit::new) => {
            return Some(Command::Digit(digit));
        }
        (false, " " | "Enter") if is_in("button, a, summary, [type=file]") => return None,
        (false, " ") => Edit::Skip,
        (false, "Enter") => Edit::NextRow,
        (false, "h") if is_in("[aria-label=Hint]") => return Some(Command::Hint),
        // The keys below do not work in a panel, where the arrows must scroll or move a slider.
        _ if is_in(".panel") => return None,
        (false, "h") => return Some(Command::Hint),
        (false, "?") => return Some(Command::Help),
        (false, "c") => Edit::Unlock,
        (false, "m") => Edit::Play,
        (false, "n") => Edit::ToggleNoting,
        (false, "ArrowUp") => go(cursor.offset(-1, 0)),
        (false, "ArrowDown") => go(cursor.offset(1, 0)),
        (false, "ArrowLeft") => go(cursor.offset(0, -1)),
        (false, "ArrowRight") => go(cursor.offset(0, 1)),
        (false, "Home") => go(Cell::in_row_and_column(cursor.row(), 0)),
        (false, "End") => go(Cell::in_row_and_column(cursor.row(), size - 1)),
        (true, "Home") => Edit::Go(Cell::FIRST),
        (true, "End") => Edit::Go(Cell::in_row_and_column(size - 1, size - 1)?),
        _ => return None,
    };
    Some(Command::Edit(edit))
}

/// The digit on a key that was pressed with Shift. Where Shift is how the layout types digits, as
/// on AZERTY, the key is an ordinary digit and gives `None`.
fn shifted_digit(event: &KeyboardEvent) -> Option<Digit> {
    let types_a_digit = event.key().parse::<u8>().is_ok();
    let number = event.code().strip_prefix("Digit")?.parse().ok()?;
    Digit::new(number).filter(|_| event.shift_key() && !types_a_digit)
}

/// Names a key by what it types, with letters in lower case.
///
/// Some layouts cannot type a shortcut directly: AZERTY's top row gives symbols without Shift, and
/// Cyrillic has no Z. There the key is named by its place on the keyboard.
fn key_name(event: &KeyboardEvent) -> String {
    let (key, code) = (event.key(), event.code());
    match (key.parse::<char>(), code.strip_prefix("Digit"), code.strip_prefix("Key")) {
        (Ok(typed), ..) if typed.is_ascii_alphanumeric() => typed.to_ascii_lowercase().into(),
        (_, Some(digit), _) if !event.shift_key() => digit.into(),
        (Ok(typed), _, Some(letter)) if !typed.is_ascii() => letter.to_ascii_lowercase(),
        (Ok(','), ..) if code == "NumpadDecimal" => ".".into(),
        _ => key,
    }
}
