use leptos::prelude::*;

use super::Button;
use crate::service::Verdict;
use crate::ui::state::message::{Detail, Tone, message};
use crate::ui::state::{EXAMPLES, LiveVerdict, Panel, State};
use crate::words::card::Offer;
use crate::words::hint::Nudge;
use crate::words::{self, capitalised, verdict};

/// The verdict or the state of the game, a line under it, and at most one thing to do about it.
#[component]
pub fn Status() -> impl IntoView {
    let state @ State { verdicts, .. } = expect_context();
    let message = message(state);
    // Apart, so that a screen reader hears only the line that has changed.
    let headline = Memo::new(move |_| message.read().headline.clone());
    let detail = Memo::new(move |_| message.read().detail.clone());
    let keyword = move || match verdicts.verdict.get() {
        LiveVerdict::Empty => "empty",
        live => live.settled().map_or("checking", Verdict::keyword),
    };
    let tone = move || match message.read().tone {
        Tone::Plain => "plain",
        Tone::Good => "good",
        Tone::Caution => "caution",
        Tone::Bad => "bad",
        Tone::Hint => "hint",
    };
    let detail_text = move || match detail.get() {
        Detail::Plain(text) | Detail::Problem(text) => text,
        Detail::HowToBegin => String::new(),
    };
    view! {
        <div class="status">
            <div role="status" data-verdict=keyword>
                <p class="headline" data-tone=tone>
                    {headline}
                </p>
                <p
                    class="detail"
                    class:problem=move || matches!(*detail.read(), Detail::Problem(_))
                >
                    {detail_text}
                    <Show when=move || *detail.read() == Detail::HowToBegin>
                        <span class="for-touch">"Tap a cell, then its digit."</span>
                        <span class="for-keyboard">"Row by row. Space skips a cell."</span>
                    </Show>
                </p>
            </div>
            <Badge />
            <Suggestion />
        </div>
    }
}

/// The clue count while entering, and the level while playing.
#[component]
fn Badge() -> impl IntoView {
    let State { editing, verdicts, panels, .. } = expect_context();
    let has_too_few = move || !editing.is_playing.get() && editing.clues.get().has_too_few_clues();
    // A hint or a duplicate takes the headline, and must not hide that there are several solutions.
    let is_displaced = move || panels.hint_presses() > 0 || !editing.duplicates.read().is_empty();
    let text = move || match (editing.clues.get().clue_count(), verdicts.verdict.get().settled()) {
        (0, _) => String::new(),
        (clues, _) if !editing.is_playing.get() => words::count(clues, "clue"),
        (_, Some(broken @ (Verdict::Multiple | Verdict::None))) if is_displaced() => {
            capitalised(verdict::name(broken))
        }
        _ => verdicts.level().map(|level| capitalised(&level.to_string())).unwrap_or_default(),
    };
    view! {
        <p
            class="badge"
            class:too-few=has_too_few
            title=move || has_too_few().then(verdict::too_few_clues)
        >
            {text}
        </p>
    }
}

#[derive(Clone, PartialEq)]
enum Suggested {
    Cancel,
    Example,
    Why,
    Reasoning,
    Offer(Box<Offer>),
    NewPuzzle,
    Corners,
    Compare,
}

#[component]
fn Suggestion() -> impl IntoView {
    let State { editing, verdicts, panels, hints, offers, opening, photos, .. } = expect_context();
    let suggested = Memo::new(move |_| {
        let board = editing.board.read();
        let is_in_panel = matches!(
            panels.current(),
            Some(Panel::Hint | Panel::Check | Panel::Puzzles | Panel::OwnDigits)
        );
        match () {
            () if opening.is_slow.get() || hints.is_slow.get() => Some(Suggested::Cancel),
            () if photos.is_refused()
                && photos.to_mark.read().is_some()
                && panels.current() != Some(Panel::Corners) =>
            {
                Some(Suggested::Corners)
            }
            () if board.is_blank() => Some(Suggested::Example),
            () if is_in_panel => None,
            () if panels.hint_presses() > 0 => match hints.nudge.get()?.0 {
                Nudge { why: Some(_), .. } => Some(Suggested::Reasoning),
                Nudge { brief, .. } => Some(Suggested::Offer(brief.offer?.into())),
            },
            () if !editing.unsure.get().is_empty() && !photos.is_comparing() => {
                Some(Suggested::Compare)
            }
            () if photos.is_fresh() && panels.current().is_none() => Some(Suggested::Compare),
            () if board.is_finished() => Some(Suggested::NewPuzzle),
            () => verdicts.is_help_due.get().then_some(Suggested::Why),
        }
    });
    let button = move |suggested| {
        let name = match &suggested {
            Suggested::Cancel => "Cancel",
            Suggested::Example => "Try an example",
            Suggested::Why | Suggested::Reasoning => "Why?",
            Suggested::Offer(offer) => offer.name(),
            Suggested::NewPuzzle => "New puzzle",
            Suggested::Corners => "Mark corners",
            Suggested::Compare => "Compare",
        };
        let follow = move || match &suggested {
            Suggested::Cancel if hints.is_slow.get() => panels.close(),
            Suggested::Cancel => editing.cancel_errands(),
            Suggested::Example => opening.try_example(&EXAMPLES[0]),
            Suggested::Why => panels.open(Panel::Check),
            Suggested::Reasoning => panels.explain_hint(),
            Suggested::Offer(offer) => offers.accept((**offer).clone()),
            Suggested::NewPuzzle => panels.open(Panel::Puzzles),
            Suggested::Corners => panels.open(Panel::Corners),
            Suggested::Compare => photos.compare(),
        };
        view! { <Button on_press=follow>{name}</Button> }
    };
    move || suggested.get().map(button)
}
