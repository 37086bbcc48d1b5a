//! The one button beside the status text above the board, which suggests the most useful next thing
//! to do. That may be an *offer*: an action that comes with a hint or a diagnosis.

use leptos::prelude::*;

use crate::editor::{Edit, last_sum};
use crate::engine::Cage;
use crate::service::Verdict;
use crate::ui::components::Button;
use crate::ui::state::{
    Counter, Editing, FIRST_EXAMPLE, Hints, Notices, Offers, Opening, Panel, Panels, Photos,
    Preferences, Verdicts,
};
use crate::words;
use crate::words::card::Offer;
use crate::words::status::NoticeKind;

#[derive(Clone, PartialEq)]
enum Suggestion {
    CancelOpening,
    CancelHint,
    CancelCount,
    Example,
    Diagnosis,
    Offer(Box<Offer>),
    /// The offer comes with a question, which can also be answered with No.
    Answer(Box<Offer>),
    /// Takes a picture's small digits as notes in place of candidates, or the other way round.
    SmallDigits(&'static str, Edit),
    NewPuzzle,
    Corners,
    LastSum(Cage),
    /// Starts or stops listing the combinations of the cursor's cage.
    Combinations(bool),
}

impl Suggestion {
    fn name(&self) -> String {
        let name = match self {
            Self::CancelOpening | Self::CancelHint | Self::CancelCount => "Cancel",
            Self::Example => FIRST_EXAMPLE.name,
            Self::Diagnosis => "Why?",
            Self::Offer(offer) | Self::Answer(offer) => offer.name(),
            Self::SmallDigits(name, _) => name,
            Self::NewPuzzle => "New puzzle",
            Self::Corners => "Mark corners",
            Self::LastSum(cage) => return format!("Use {}", cage.sum.unwrap_or(0)),
            Self::Combinations(true) => "Combinations",
            Self::Combinations(false) => "Hide",
        };
        name.into()
    }
}

#[component]
pub fn SuggestionButton() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let counter = expect_context::<Counter>();
    let verdicts = expect_context::<Verdicts>();
    let panels = expect_context::<Panels>();
    let offers = expect_context::<Offers>();
    let opening = expect_context::<Opening>();
    let preferences = expect_context::<Preferences>();
    let notices = expect_context::<Notices>();
    let suggestion = current_suggestion();
    let button = move |suggestion: Suggestion| {
        let name = suggestion.name();
        let refusal = matches!(suggestion, Suggestion::Answer(_)).then(|| {
            view! { <Button on_press=move || verdicts.refuse_question()>"No"</Button> }
        });
        let follow = move || match &suggestion {
            Suggestion::CancelOpening => editing.cancel_pending_work(),
            Suggestion::CancelHint => panels.close(),
            Suggestion::CancelCount => counter.cancel(),
            Suggestion::Example => opening.try_example(&FIRST_EXAMPLE),
            Suggestion::Diagnosis => panels.open(Panel::Check),
            Suggestion::Offer(offer) | Suggestion::Answer(offer) => {
                offers.accept((**offer).clone())
            }
            Suggestion::SmallDigits(_, edit) => {
                editing.edit(edit.clone());
                notices.tell(words::editing::transcribed(&editing.board.read(), false));
            }
            Suggestion::NewPuzzle => panels.open(Panel::Puzzles),
            Suggestion::Corners => panels.open(Panel::Corners),
            Suggestion::LastSum(cage) => editing.edit(Edit::SetSums(vec![*cage])),
            Suggestion::Combinations(is_on) => {
                preferences.change(|settings| settings.lists_combinations = *is_on)
            }
        };
        view! {
            <span class="suggestion">
                <Button on_press=follow>{name}</Button>
                {refusal}
            </span>
        }
    };
    move || suggestion.get().map(button)
}

fn current_suggestion() -> Memo<Option<Suggestion>> {
    let editing = expect_context::<Editing>();
    let counter = expect_context::<Counter>();
    let verdicts = expect_context::<Verdicts>();
    let notices = expect_context::<Notices>();
    let panels = expect_context::<Panels>();
    let hints = expect_context::<Hints>();
    let opening = expect_context::<Opening>();
    let photos = expect_context::<Photos>();
    let preferences = expect_context::<Preferences>();
    Memo::new(move |_| {
        let (board, aim, panel) = (editing.board.get(), editing.aim.get(), panels.current());
        let can_mark_corners = notices.is_picture_refused()
            && photos.to_mark.read().is_some()
            && panel != Some(Panel::Corners);
        let has_panel_taken_over =
            matches!(panel, Some(Panel::Hint | Panel::Check | Panel::Puzzles | Panel::OwnDigits));
        let has_doubts = !editing.unsure.get().is_empty() && !photos.is_comparing();
        // Yes and No make sense only while nothing has taken their question's place.
        let is_question_shown =
            notices.current().is_none_or(|notice| notice.kind == NoticeKind::Aside)
                && editing.faults.read().is_empty()
                && aim.drawing.is_none()
                && !board.is_finished();
        let is_in_cage = editing.is_playing.get()
            && !photos.is_comparing()
            && board.rules().cage_at(aim.cursor).is_some_and(|cage| cage.sum.is_some())
            && board.solution().is_none()
            && editing.faults.read().is_empty()
            && counter.settled() == Some(Verdict::Unique);

        if hints.is_slow.get() {
            Some(Suggestion::CancelHint)
        } else if opening.is_slow.get() {
            Some(Suggestion::CancelOpening)
        } else if counter.can_cancel() {
            Some(Suggestion::CancelCount)
        } else if can_mark_corners {
            Some(Suggestion::Corners)
        } else if board.is_blank() {
            (aim.drawing.is_none() && panel != Some(Panel::Corners)).then_some(Suggestion::Example)
        } else if has_panel_taken_over {
            None
        } else if panels.is_hint_up() {
            Some(Suggestion::Offer(hints.nudge.get()?.offer?.into()))
        } else if !has_doubts
            && is_question_shown
            && let Some(question) = verdicts.other_kind()
        {
            Some(Suggestion::Answer(question.offer?.into()))
        } else if !has_doubts
            && panel.is_none()
            && notices.current().is_some()
            && photos.is_as_read()
            && let Some((name, edit)) = photos.small_digit_switch()
        {
            Some(Suggestion::SmallDigits(name, edit))
        } else if has_doubts || (photos.is_as_read() && panel.is_none() && !is_in_cage) {
            Some(Suggestion::Offer(Offer::Compare.into()))
        } else if board.is_finished() {
            Some(Suggestion::NewPuzzle)
        } else if verdicts.is_help_due.get() {
            Some(Suggestion::Diagnosis)
        } else if is_in_cage {
            Some(Suggestion::Combinations(!preferences.settings().lists_combinations))
        } else {
            last_sum(&board).filter(|_| aim.drawing.is_some()).map(Suggestion::LastSum)
        }
    })
}
