//! The one button beside the status text above the board, which suggests the most useful next thing
//! to do. That may be an *offer*: an action that comes with a hint or a diagnosis.

use leptos::prelude::*;

use crate::ui::components::Button;
use crate::ui::state::{
    Editing, FIRST_EXAMPLE, Hints, Notices, Offers, Opening, Panel, Panels, Photos, Verdicts,
};
use crate::words::card::Offer;

#[derive(Clone, PartialEq)]
enum Suggestion {
    CancelOpening,
    CancelHint,
    Example,
    Diagnosis,
    Offer(Box<Offer>),
    NewPuzzle,
    Corners,
}

impl Suggestion {
    fn name(&self) -> &'static str {
        match self {
            Self::CancelOpening | Self::CancelHint => "Cancel",
            Self::Example => FIRST_EXAMPLE.name,
            Self::Diagnosis => "Why?",
            Self::Offer(offer) => offer.name(),
            Self::NewPuzzle => "New puzzle",
            Self::Corners => "Mark corners",
        }
    }
}

#[component]
pub fn SuggestionButton() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let panels = expect_context::<Panels>();
    let offers = expect_context::<Offers>();
    let opening = expect_context::<Opening>();
    let suggestion = current_suggestion();
    let button = move |suggestion: Suggestion| {
        let name = suggestion.name();
        let follow = move || match &suggestion {
            Suggestion::CancelOpening => editing.cancel_pending_work(),
            Suggestion::CancelHint => panels.close(),
            Suggestion::Example => opening.try_example(&FIRST_EXAMPLE),
            Suggestion::Diagnosis => panels.open(Panel::Check),
            Suggestion::Offer(offer) => offers.accept((**offer).clone()),
            Suggestion::NewPuzzle => panels.open(Panel::Puzzles),
            Suggestion::Corners => panels.open(Panel::Corners),
        };
        view! { <Button on_press=follow>{name}</Button> }
    };
    move || suggestion.get().map(button)
}

fn current_suggestion() -> Memo<Option<Suggestion>> {
    let editing = expect_context::<Editing>();
    let verdicts = expect_context::<Verdicts>();
    let notices = expect_context::<Notices>();
    let panels = expect_context::<Panels>();
    let hints = expect_context::<Hints>();
    let opening = expect_context::<Opening>();
    let photos = expect_context::<Photos>();
    Memo::new(move |_| {
        let (board, panel) = (editing.board.get(), panels.current());
        let can_mark_corners = notices.is_picture_refused()
            && photos.to_mark.read().is_some()
            && panel != Some(Panel::Corners);
        let has_panel_taken_over =
            matches!(panel, Some(Panel::Hint | Panel::Check | Panel::Puzzles | Panel::OwnDigits));
        let has_doubts = !editing.unsure.get().is_empty() && !photos.is_comparing();

        if hints.is_slow.get() {
            Some(Suggestion::CancelHint)
        } else if opening.is_slow.get() {
            Some(Suggestion::CancelOpening)
        } else if can_mark_corners {
            Some(Suggestion::Corners)
        } else if board.is_blank() {
            Some(Suggestion::Example)
        } else if has_panel_taken_over {
            None
        } else if panels.is_hint_up() {
            Some(Suggestion::Offer(hints.nudge.get()?.offer?.into()))
        } else if has_doubts || (photos.is_as_read() && panel.is_none()) {
            Some(Suggestion::Offer(Offer::Compare.into()))
        } else if board.is_finished() {
            Some(Suggestion::NewPuzzle)
        } else {
            verdicts.is_help_due.get().then_some(Suggestion::Diagnosis)
        }
    })
}
