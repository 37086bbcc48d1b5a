//! Which steps of the solution the Steps panel shows, and the user's place in them. Both outlive
//! the panel, and a reload.

use leptos::prelude::*;

use super::{Editing, Panel, Panels};
use crate::editor::{Storage, puzzle_word};
use crate::ui::browser::storage::Store;
use crate::words::steps::Place;
use crate::worker::helping::{Situation, Steps};

const KEY: &str = "steps";
/// The stored text is this line, a line of numbers, and the position that the place is for.
const HEADER: &str = "sudoku-solver steps 1\n";

#[derive(Clone, Copy, PartialEq)]
pub enum Listed {
    FromMyPosition,
    FromTheClues,
    AvailableNow,
}

#[derive(Clone, Copy)]
pub struct Stepping {
    pub listed: RwSignal<Listed>,
    pub question: Memo<Steps>,
    /// The place that the user has reached, and the [`name`] of the steps that it is in.
    bookmark: RwSignal<(Place, String)>,
}

impl Stepping {
    pub(super) fn new(editing: Editing, panels: Panels) -> Self {
        let stored = load();
        let (listed, was_open, bookmark) =
            stored.clone().unwrap_or((Listed::FromMyPosition, false, Default::default()));
        let (listed, bookmark) = (RwSignal::new(listed), RwSignal::new(bookmark));
        let question = Memo::new(move |_| match listed.get() {
            Listed::FromMyPosition => Steps::Path(editing.situation()),
            Listed::FromTheClues => Steps::Path(Situation::at_start(editing.puzzle.get())),
            Listed::AvailableNow => Steps::Available(editing.situation()),
        });
        if was_open {
            panels.open(Panel::Steps);
        }
        let is_open = Memo::new(move |_| panels.current() == Some(Panel::Steps));
        Effect::new(move |is_stored: Option<bool>| {
            let is_worth_storing = is_open.get() || is_stored.unwrap_or(stored.is_some());
            if is_worth_storing {
                save(listed.get(), is_open.get(), &bookmark.read());
            }
            is_worth_storing
        });
        Self { listed, question, bookmark }
    }

    /// The place reached in the steps that are listed now. In new steps it is the first card.
    pub fn place(self) -> Place {
        let (place, steps) = self.bookmark.get();
        if steps == name(&self.question.read()) { place } else { Place::default() }
    }

    pub fn go_to(self, place: Place) {
        self.bookmark.set((place, name(&self.question.read_untracked())));
    }
}

/// Writes a text that differs for any two lists of steps.
fn name(steps: &Steps) -> String {
    let (kind, situation) = match steps {
        Steps::Path(situation) => ("path", situation),
        Steps::Available(situation) => ("available", situation),
    };
    let game = situation.with_hints();
    format!(
        "{kind} {} {} {}",
        puzzle_word(&game.to_puzzle()),
        game.digits,
        String::from(game.candidates())
    )
}

fn save(listed: Listed, is_open: bool, (Place { step, card }, steps): &(Place, String)) {
    let numbers = format!("{} {} {step} {card}", listed as u8, u8::from(is_open));
    // If the tab has no room for it, a reload just starts from the first step.
    let _ = Store::Session.set(KEY, &format!("{HEADER}{numbers}\n{steps}"));
}

fn load() -> Option<(Listed, bool, (Place, String))> {
    let text = Store::Session.get(KEY)?;
    let (numbers, steps) = text.strip_prefix(HEADER)?.split_once('\n')?;
    let mut numbers = numbers.split(' ');
    let mut next = || numbers.next()?.parse::<usize>().ok();
    let listed =
        *[Listed::FromMyPosition, Listed::FromTheClues, Listed::AvailableNow].get(next()?)?;
    Some((listed, next()? == 1, (Place { step: next()?, card: next()? }, steps.into())))
}
