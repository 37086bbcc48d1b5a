//! Everything beyond typing and solving: one tap away, and one panel at a time.

mod check;
mod collection;
mod comparison;
mod corners;
mod go_back;
mod guide;
mod help;
mod hint;
mod kinds;
mod learn;
mod more;
mod my_puzzles;
mod own_digits;
mod puzzles;
mod replay;
mod share;
mod steps;

use leptos::prelude::*;

use super::state::{Panel, Panels, Photos};
use check::CheckPanel;
use collection::CollectionPanel;
use comparison::ComparisonPanel;
use corners::CornersPanel;
use go_back::GoBackPanel;
pub use guide::Guide;
use help::HelpPanel;
use hint::HintPanel;
use kinds::KindsPanel;
use learn::{ExamplePanel, LearnPanel, LessonPanel, PracticePanel};
use more::MorePanel;
use own_digits::OwnDigitsPanel;
use puzzles::PuzzlesPanel;
use replay::ReplayPanel;
use share::{SharePanel, WorksheetsPanel};
use steps::StepsPanel;

#[component]
pub fn OpenPanel() -> impl IntoView {
    let panels = expect_context::<Panels>();
    let photos = expect_context::<Photos>();
    // With a memo, the view is rebuilt only for another panel. Rebuilding the same one would lose
    // what the user has chosen in it.
    let shown = Memo::new(move |_| {
        panels.current().filter(|&panel| panel != Panel::Comparison || photos.can_compare())
    });
    move || {
        shown.get().map(|panel| match panel {
            Panel::Kinds => view! { <KindsPanel /> }.into_any(),
            Panel::Puzzles => view! { <PuzzlesPanel /> }.into_any(),
            Panel::Collection => view! { <CollectionPanel /> }.into_any(),
            Panel::Hint => view! { <HintPanel /> }.into_any(),
            Panel::Steps => view! { <StepsPanel /> }.into_any(),
            Panel::Check => view! { <CheckPanel /> }.into_any(),
            Panel::Learn => view! { <LearnPanel /> }.into_any(),
            Panel::Replay => view! { <ReplayPanel /> }.into_any(),
            Panel::Lesson(technique) => view! { <LessonPanel technique /> }.into_any(),
            Panel::Example(technique) => view! { <ExamplePanel technique /> }.into_any(),
            Panel::Practice(technique) => view! { <PracticePanel technique /> }.into_any(),
            Panel::Share => view! { <SharePanel /> }.into_any(),
            Panel::Worksheets => view! { <WorksheetsPanel /> }.into_any(),
            Panel::Help => view! { <HelpPanel /> }.into_any(),
            Panel::More => view! { <MorePanel /> }.into_any(),
            Panel::Comparison => view! { <ComparisonPanel /> }.into_any(),
            Panel::Corners => view! { <CornersPanel /> }.into_any(),
            Panel::OwnDigits => view! { <OwnDigitsPanel /> }.into_any(),
            Panel::GoBack => view! { <GoBackPanel /> }.into_any(),
        })
    }
}
