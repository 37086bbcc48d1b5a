//! Everything beyond typing and solving: one tap away, and one panel at a time.

mod check;
mod collection;
mod comparison;
mod corners;
mod go_back;
mod help;
mod hint;
mod lesson;
mod more;
mod my_puzzles;
mod own_digits;
mod puzzles;
mod share;
mod steps;

use leptos::prelude::*;

use super::state::{Panel, State};
use check::CheckPanel;
use collection::CollectionPanel;
use comparison::ComparisonPanel;
use corners::CornersPanel;
use go_back::GoBackPanel;
use help::HelpPanel;
use hint::HintPanel;
use lesson::LessonPanel;
use more::MorePanel;
use own_digits::OwnDigitsPanel;
use puzzles::PuzzlesPanel;
use share::{SharePanel, WorksheetsPanel};
use steps::StepsPanel;

#[component]
pub fn OpenPanel() -> impl IntoView {
    let State { photos, .. } = expect_context();
    view! {
        <When open=Panel::Puzzles>
            <PuzzlesPanel />
        </When>
        <When open=Panel::Collection>
            <CollectionPanel />
        </When>
        <When open=Panel::Steps>
            <StepsPanel />
        </When>
        <When open=Panel::Check>
            <CheckPanel />
        </When>
        <When open=Panel::Lesson>
            <LessonPanel />
        </When>
        <When open=Panel::Share>
            <SharePanel />
        </When>
        <When open=Panel::Worksheets>
            <WorksheetsPanel />
        </When>
        <When open=Panel::Help>
            <HelpPanel />
        </When>
        <When open=Panel::More>
            <MorePanel />
        </When>
        <When open=Panel::Hint>
            <HintPanel />
        </When>
        <Show when=move || photos.is_comparing()>
            <ComparisonPanel />
        </Show>
        <When open=Panel::OwnDigits>
            <OwnDigitsPanel />
        </When>
        <When open=Panel::GoBack>
            <GoBackPanel />
        </When>
        <When open=Panel::Corners>
            <CornersPanel />
        </When>
    }
}

#[component]
fn When(open: Panel, children: ChildrenFn) -> impl IntoView {
    let State { panels, .. } = expect_context();
    view! { <Show when=move || panels.current() == Some(open)>{children()}</Show> }
}
