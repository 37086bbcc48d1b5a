//! The two lines of text above the board, which give the *verdict* (how many solutions the clues
//! have) or more pressing news. This file only gathers the facts, and `words::status` chooses the
//! words.

use leptos::prelude::*;

use crate::service::Verdict;
use crate::ui::state::{
    Counter, Editing, Hints, LiveVerdict, Notices, Opening, Photos, Preferences, Solving, Verdicts,
};
use crate::words::status::{self, Counting, Detail, Facts, News, Original, Status, Tone};

#[component]
pub fn Message() -> impl IntoView {
    let counter = expect_context::<Counter>();
    let hints = expect_context::<Hints>();
    let status = with_news(about_board());
    // Each line has its own memo, so that a screen reader hears only the one that has changed.
    let headline = Memo::new(move |_| status.read().headline.clone());
    let detail = Memo::new(move |_| status.read().detail.clone());
    let keyword = move || match counter.verdict.get() {
        LiveVerdict::Empty => "empty",
        LiveVerdict::Unfinished | LiveVerdict::Cancelled => "unfinished",
        live => live.settled().map_or("checking", Verdict::keyword),
    };
    let tone = move || match status.read().tone {
        Tone::Plain => "plain",
        Tone::Good => "good",
        Tone::Caution => "caution",
        Tone::Bad => "bad",
        Tone::Hint => "hint",
    };
    let detail_text = move || match detail.get() {
        Detail::Plain(text) | Detail::Problem(text) => text.into_any(),
        Detail::HowTo { touch, keyboard } => view! {
            <span class="for-touch">{touch}</span>
            <span class="for-keyboard">{keyboard}</span>
        }
        .into_any(),
    };
    view! {
        <div role="status" data-verdict=keyword data-hint=move || hints.nudge.read().is_some()>
            <p class="headline" data-tone=tone>
                {headline}
            </p>
            <p class="detail" class:problem=move || matches!(*detail.read(), Detail::Problem(_))>
                {detail_text}
            </p>
        </div>
    }
}

fn about_board() -> Memo<Status> {
    let editing = expect_context::<Editing>();
    let verdicts = expect_context::<Verdicts>();
    let counter = expect_context::<Counter>();
    let preferences = expect_context::<Preferences>();
    Memo::new(move |previous: Option<&Status>| {
        let (verdict, aim) = (counter.verdict.get(), editing.aim.get());
        // While the solutions are being counted, the previous words stay up unless the count is
        // slow. That way they neither flicker nor are read out twice.
        let is_quick_count = verdict == LiveVerdict::Checking && !counter.is_slow.get();
        if is_quick_count && editing.faults.read().is_empty() && aim.drawing.is_none() {
            return previous.cloned().unwrap_or_default();
        }
        let counting = match verdict {
            LiveVerdict::Empty | LiveVerdict::Unfinished | LiveVerdict::Faulty(_) => {
                Counting::NotBegun
            }
            LiveVerdict::Checking => {
                Counting::UnderWay { guesses: counter.long_search().unwrap_or(0) }
            }
            LiveVerdict::Cancelled => Counting::Cancelled,
            LiveVerdict::Failed(failure) => Counting::Failed(failure.to_string()),
            LiveVerdict::Counted(counted) => Counting::Done(counted),
        };
        status::about_board(&Facts {
            board: &editing.board.get(),
            aim,
            clue_faults: &editing.clue_faults.read(),
            faults: &editing.faults.read(),
            counting,
            excuses: editing.excuses(),
            marked_wrong: preferences.wrong_digits.get().len(),
            looks_finished: verdicts.is_help_due.get(),
            cause: verdicts.unasked_help().map(|(cause, _)| cause),
            other_kind: verdicts.other_kind().map(|card| card.title),
            lists_combinations: preferences.settings().lists_combinations,
        })
    })
}

fn with_news(about_board: Memo<Status>) -> Memo<Status> {
    let editing = expect_context::<Editing>();
    let verdicts = expect_context::<Verdicts>();
    let counter = expect_context::<Counter>();
    let notices = expect_context::<Notices>();
    let opening = expect_context::<Opening>();
    let hints = expect_context::<Hints>();
    let photos = expect_context::<Photos>();
    let solving = expect_context::<Solving>();
    Memo::new(move |_| {
        let original = if photos.current.read().is_some() {
            Original::Picture(editing.aim.get())
        } else {
            Original::Paper
        };
        let news = News {
            activity: opening
                .activity()
                .or_else(|| hints.activity())
                .or_else(|| solving.activity()),
            notice: notices.current(),
            has_urgent_detail: verdicts.unasked_help().is_some() || counter.is_or_was_long(),
            saving: editing.with(|workspace| workspace.saving()),
            unsure: editing.unsure.get(),
            compared_with: photos.is_comparing().then_some(original),
        };
        status::with_news(about_board.get(), news)
    })
}
