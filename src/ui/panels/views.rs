//! The view of each panel.
//!
//! A first answer needs no panel. So the build moves all the code that only [`load`] leads to into a
//! WebAssembly module of its own, which is fetched after the page has started.

use leptos::prelude::*;
use leptos::wasm_split::{SplitLoaderError, wasm_split};

use super::check::CheckPanel;
use super::collection::CollectionPanel;
use super::comparison::ComparisonPanel;
use super::corners::CornersPanel;
use super::go_back::GoBackPanel;
use super::help::HelpPanel;
use super::hint::HintPanel;
use super::kinds::KindsPanel;
use super::learn::{ExamplePanel, LearnPanel, LessonPanel, PracticePanel};
use super::more::MorePanel;
use super::own_digits::OwnDigitsPanel;
use super::puzzles::PuzzlesPanel;
use super::replay::ReplayPanel;
use super::share::{SharePanel, WorksheetsPanel};
use super::steps::StepsPanel;
use crate::ui::state::Panel;

pub type PanelViews = fn(Panel) -> AnyView;

/// Fetches the panels' module. Leptos's own `lazy` would panic if the download failed.
#[wasm_split(panels, fallible, wasm_split_path = leptos::wasm_split)]
pub fn load() -> Result<PanelViews, SplitLoaderError> {
    Ok(view_of)
}

fn view_of(panel: Panel) -> AnyView {
    match panel {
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
    }
}
