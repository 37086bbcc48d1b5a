//! The panel in which the user chooses the kind of puzzle. Each kind has a picture and its rule.

use leptos::prelude::*;

use crate::editor::Edit;
use crate::engine::{Boxes, Cage, CellSet, Kind, Rule, Rules};
use crate::ui::components::{Button, MiniBoard, Sheet};
use crate::ui::state::{Editing, Panels};
use crate::words::kinds;

const FULL_SIZE: usize = 9;
const SMALL_SIZES: [usize; 2] = [6, 4];

// Each letter of these maps stands for one cage or region of a picture.
const CAGES: (&str, [u16; 6]) = ("aabbcddbcdeecffe", [3, 9, 7, 8, 7, 6]);
const REGIONS: &str = "aaabbbacabbbacccddeeccddeeffddeeffff";

#[component]
pub fn KindsPanel() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let kind_entry = move |kind: Kind| {
        let is_on = Signal::derive(move || editing.board.read().is(kind));
        view! {
            <Entry name=kinds::name(kind).into() rule=kinds::description(kind) picture=picture(kind) is_on edit=Edit::ToggleKind(kind) undoing=Edit::ToggleKind(kind) />
        }
    };
    let size_entry = move |size: usize| {
        let is_on = Signal::derive(move || editing.rules.read().size() == size);
        view! {
            <Entry
                name=format!("{size}×{size}")
                rule=format!("A small grid, with the digits from 1 to {size}.")
                picture=Rules::plain(size).unwrap_or_default()
                is_on
                edit=Edit::Resize(size)
                undoing=Edit::Resize(FULL_SIZE)
            />
        }
    };
    view! {
        <Sheet title="Kind of puzzle" is_tall=true>
            <p class="aside">"Kinds combine. Choose one again to take it away."</p>
            <div class="kinds">
                {kind_entry(Kind::Classic)}
                {Kind::VARIANTS.map(kind_entry).collect_view()}
                {SMALL_SIZES.map(size_entry).collect_view()}
            </div>
        </Sheet>
    }
}

#[component]
fn Entry(
    name: String,
    rule: String,
    picture: Rules,
    is_on: Signal<bool>,
    /// The edit that gives the puzzle this kind or size.
    edit: Edit,
    /// The edit that takes it away.
    undoing: Edit,
) -> impl IntoView {
    let editing = expect_context::<Editing>();
    let panels = expect_context::<Panels>();
    let choose = move || {
        panels.close();
        editing.edit(if is_on.get() { undoing.clone() } else { edit.clone() });
    };
    let (label, description) = (name.clone(), rule.clone());
    view! {
        <Button class="kind-entry" pressed=move || is_on.get() on_press=choose attr:aria-label=label attr:aria-description=description>
            <MiniBoard rules=picture />
            <b>{name}</b>
            <span class="aside">{rule}</span>
        </Button>
    }
}

/// Cages and regions are shown on a small grid, in which they can be made out.
fn picture(kind: Kind) -> Rules {
    let rules = match kind {
        Kind::Killer => {
            let (map, sums) = CAGES;
            let cage = |(cells, sum)| Rule::Cage(Cage { cells, sum: Some(sum) });
            Rules::plain(4).and_then(|rules| {
                rules.with_extras(shapes(map).into_iter().zip(sums).map(cage).collect())
            })
        }
        Kind::Jigsaw => Rules::new(6, Boxes::Regions(shapes(REGIONS)), Vec::new()),
        Kind::Diagonal => Rules::classic().with_extras(vec![Rule::Diagonals]),
        Kind::Windoku => Rules::classic().with_extras(vec![Rule::Windows]),
        Kind::Classic => Ok(Rules::default()),
    };
    rules.unwrap_or_default()
}

/// The cells of each of a map's six letters.
fn shapes(map: &str) -> Vec<CellSet> {
    let mut shapes = vec![CellSet::EMPTY; 6];
    let cells = Rules::plain(map.len().isqrt()).unwrap_or_default().cells();
    for (cell, letter) in cells.iter().zip(map.bytes()) {
        shapes[usize::from(letter - b'a')].insert(cell);
    }
    shapes
}
