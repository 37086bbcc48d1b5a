use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::super::saved::Saved;
use super::super::tab::{Document, Tab};
use super::*;
use crate::engine::testing::{any_cell, any_digit, mutated, seeded};
use crate::engine::{Candidate, Cell, CellSet, Notes};

fn any_edit() -> impl Strategy<Value = Edit> {
    use Edit::*;
    let keys = vec![Blank, Skip, NextRow, Erase, Delete, Unlock, Play, ToggleNoting];
    let rarer = vec![
        FillCandidates(true),
        FillCandidates(false),
        ClearColours,
        Restart,
        HideSolution,
        ShowSolution(grid(SOLUTION)),
        SetClues(grid(PUZZLE)),
        Adopt(CellSet::from_bits(0b1110)),
        DeclareCandidates,
        Correct { digit: Some(digit(3)), lacks_clues: true },
        Correct { digit: None, lacks_clues: false },
        SwitchRole,
        Retract(CellSet::from_bits(0b1011)),
        Continue(
            grid("7"),
            Box::new(Notes::from_fn(|cell| [digit(cell.row() as u8 + 1)].into_iter().collect())),
        ),
    ];
    // Few cells, so that edits meet, and the last, where typing runs off the board.
    let cells = prop_oneof![(0..12_usize).prop_map(Cell::at), Just(Cell::LAST)];
    prop_oneof![
        8 => any_digit().prop_map(Digit),
        8 => select(keys),
        3 => cells.prop_map(Go),
        2 => select(rarer),
        1 => (select(Colour::ALL.to_vec()), prop::option::of(any_digit())).prop_map(|(colour, note)| Paint(colour, note)),
        1 => (any_cell(), any_digit()).prop_map(|(cell, digit)| Place(vec![Candidate::new(cell, digit)])),
    ]
}

/// Anything but Undo and Redo.
fn any_key() -> impl Strategy<Value = Action> {
    let others = vec![
        Action::Clear,
        Action::Open(board(PUZZLE), Stage::Playing),
        Action::Open(board("71"), Stage::Entering),
        Action::Transcribe(board("4")),
        Action::Browse { collection: 1, board: board("5") },
        Action::Browse { collection: 2, board: board("6") },
    ];
    prop_oneof![12 => any_edit().prop_map(Action::Edit), 1 => select(others)]
}

fn any_actions() -> impl Strategy<Value = Vec<Action>> {
    let action = prop_oneof![10 => any_key(), 3 => Just(Action::Undo), 1 => Just(Action::Redo)];
    prop::collection::vec(action, 1..80)
}

fn after(actions: Vec<Action>) -> Tab {
    let mut tab = Tab::new(Document::untouched(Board::default(), Stage::Entering));
    actions.into_iter().for_each(|action| _ = tab.apply(action));
    tab
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn undo_and_then_the_same_key_gives_the_same_state(actions in any_actions(), keys in prop::collection::vec(any_key(), 10)) {
        let mut tab = after(actions);
        for key in keys {
            let before = tab.editor().clone();
            tab.apply(key.clone());
            if tab.editor().board != before.board {
                let (mut retyped, mut redone) = (tab.clone(), tab.clone());
                retyped.apply(Action::Undo);
                assert_eq!((&retyped.editor().board, retyped.editor().aim), (&before.board, before.aim));
                retyped.apply(key);
                assert_eq!(retyped.editor(), tab.editor());
                redone.apply(Action::Undo);
                redone.apply(Action::Redo);
                assert_eq!(redone.editor(), tab.editor());
            }
        }
    }

    #[test]
    fn a_save_and_load_at_any_point_changes_nothing_that_follows(actions in any_actions(), point in any::<Index>()) {
        let (mut steady, mut reloaded) = (User::new(), User::new());
        let point = point.index(actions.len());
        for (index, action) in actions.into_iter().enumerate() {
            if index == point {
                reloaded.reload();
            }
            assert_eq!(steady.act(action.clone()).remark, reloaded.act(action).remark);
            assert_eq!(steady.workspace.tab, reloaded.workspace.tab);
        }
        assert_eq!(steady.shared.texts, reloaded.shared.texts);
    }

    #[test]
    fn any_text_gives_an_error_or_a_state_that_saves_again(
        bytes in any_actions().prop_flat_map(|actions| mutated(after(actions).write())),
    ) {
        let text = String::from_utf8_lossy(&bytes);
        if let Some(mut tab) = Tab::read(&text) {
            tab.apply(Action::Undo);
            assert_eq!(Saved::read(&tab.document.saved.write()).as_ref(), Ok(&tab.document.saved));
        }
    }
}
