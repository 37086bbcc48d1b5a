//! What must hold after any sequence of actions.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::editor::saved::{read, tab::read_tab, write};
use crate::engine::solvers::{Solver, VariantSolver};
use crate::engine::testing::{any_cell, any_digit, mutated, seeded};
use crate::engine::{Candidate, Cell, Notes};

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
        Confirm,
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
    // The cells are few, so that edits meet. In the last one, typing runs off the board.
    let cells = prop_oneof![(0..12_usize).prop_map(Cell::at), Just(Cell::LAST)];
    let of_rules = vec![
        ToggleKind(Kind::Killer),
        ToggleKind(Kind::Killer),
        ToggleKind(Kind::Jigsaw),
        ToggleKind(Kind::Diagonal),
        ToggleKind(Kind::Windoku),
        ToggleKind(Kind::Classic),
        Resize(4),
        Resize(6),
        Draw(None),
        Draw(Some(Shape::Cage)),
        Draw(Some(Shape::Region)),
    ];
    let rectangle = (0..4_usize, 0..4_usize, 1..3_usize, 1..4_usize).prop_map(
        |(row, column, height, width)| CellSet::rectangle(Cell::new(row, column), height, width),
    );
    prop_oneof![
        2 => select(of_rules),
        4 => rectangle.prop_map(Enclose),
        3 => cells.clone().prop_map(Tap),
        8 => any_digit().prop_map(Digit),
        8 => select(keys),
        3 => cells.clone().prop_map(Go),
        2 => cells.clone().prop_map(Select),
        1 => cells.prop_map(Stamp),
        1 => prop::option::of(any_digit()).prop_map(Hold),
        1 => any_digit().prop_map(Note),
        2 => select(rarer),
        1 => (select(Colour::ALL.to_vec()), prop::option::of(any_digit())).prop_map(|(colour, note)| Paint(colour, note)),
        1 => (any_cell(), any_digit()).prop_map(|(cell, digit)| Place(vec![Candidate::new(cell, digit)])),
    ]
}

/// Gives any action but Undo and Redo.
fn any_key() -> impl Strategy<Value = Action> {
    let others = vec![
        Action::Clear,
        Action::Open(board(PUZZLE), Stage::Playing),
        Action::Open(board("71"), Stage::Entering),
        Action::Open(board("4").with_unsure(CellSet::from_bits(0b1101)).into(), Stage::Entering),
        Action::TryExample(board("8")),
        Action::Browse { collection: 1, board: board("5") },
        Action::Browse { collection: 2, board: board("6") },
    ];
    prop_oneof![12 => any_edit().prop_map(Action::Edit), 1 => select(others)]
}

fn any_actions() -> impl Strategy<Value = Vec<Action>> {
    let action = prop_oneof![10 => any_key(), 3 => Just(Action::Undo), 1 => Just(Action::Redo)];
    prop::collection::vec(action, 1..80)
}

fn after(actions: Vec<Action>) -> User {
    let mut user = User::new();
    for action in actions {
        user.act(action);
    }
    user
}

fn on_screen(user: &User) -> (Board, Aim) {
    (user.board().clone(), user.workspace.aim())
}

fn listed_boards(user: &User) -> Vec<Board> {
    user.workspace.listing().entries.iter().map(|entry| (*entry.board).clone()).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn undo_and_then_the_same_key_gives_the_same_state(actions in any_actions(), keys in prop::collection::vec(any_key(), 10)) {
        let mut user = after(actions);
        for key in keys {
            let (before, home) = (on_screen(&user), user.workspace.document.home.clone());
            user.act(key.clone());
            let reached = on_screen(&user);
            // Leafing through a collection is one undo step in all.
            let is_leafing = matches!(key, Action::Browse { .. }) && user.workspace.document.home == home;
            if reached.0 != before.0 && !is_leafing {
                assert_eq!(on_screen(user.keys("u")), before);
                assert_eq!(on_screen(user.keys("r")), reached);
                assert_eq!(on_screen(user.keys("u").act(key)), reached);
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
            assert_eq!(steady.workspace.document, reloaded.workspace.document);
            assert_eq!(steady.workspace.trail, reloaded.workspace.trail);
        }
        assert_eq!(steady.shared.texts, reloaded.shared.texts);
    }

    #[test]
    fn no_puzzle_that_leaves_the_board_is_lost_however_little_room_there_is(
        keys in prop::collection::vec(any_key(), 1..60),
        limit in 0..600_usize,
    ) {
        let mut user = User::new();
        user.shared.limit.set(Some(limit));
        let mut left = Vec::new();
        for key in keys {
            if !matches!(key, Action::Edit(_)) && user.workspace.is_kept() && !user.board().is_blank() {
                let board = user.board().clone();
                if *user.act(key).board() != board && user.workspace.document.past.is_empty() {
                    left.push(board);
                }
            } else {
                user.act(key);
            }
            // A link that is opened again is the same puzzle, so playing it changes the kept one.
            left.retain(|board| board != user.board());
            let is_all_stored = listed_boards(&user) == listed_boards(&user.new_tab());
            assert!(is_all_stored || user.workspace.saving() == Saving::Failed);
        }
        user.shared.limit.set(None);
        let stored = listed_boards(&user.reload().new_tab());
        assert!(left.iter().all(|board| stored.contains(board)));
    }

    #[test]
    fn whatever_is_drawn_the_board_keeps_to_its_rules(actions in any_actions()) {
        let mut user = User::new();
        for action in actions {
            let (board, aim) = on_screen(user.act(action));
            let rules = board.rules();
            assert!((aim.selection() - rules.cells()).is_empty());
            assert!(aim.drawing.is_none() || aim.stage == Stage::Entering);
            assert!(aim.drawing != Some(Shape::Cage) || board.is(Kind::Killer));
            assert!(aim.drawing != Some(Shape::Region) || board.is(Kind::Jigsaw));
            let caged: Vec<Cell> = rules.cages().flat_map(|(_, cage)| cage.cells).collect();
            assert_eq!(caged.iter().copied().collect::<CellSet>().len(), caged.len(), "cages overlap");
            for note in board.small_digits().candidates() {
                assert!(rules.cells().contains(note.cell) && rules.digits().contains(note.digit));
            }
            // A fault is shown as a fact, so a board that has one must have no solution.
            if !user.faults().is_empty() {
                assert_eq!(VariantSolver::new(rules).search(&board.grid(), 1, &mut []).solutions, 0);
            }
        }
    }

    #[test]
    fn only_an_edit_of_its_cell_settles_a_doubt(edits in prop::collection::vec(any_edit(), 1..40)) {
        let mut user = User::new();
        user.act(Action::Open(board(PUZZLE).with_unsure(CellSet::ALL).into(), Stage::Entering));
        for edit in edits {
            let (before, aim) = on_screen(&user);
            user.edit(edit);
            for cell in (before.unsure() & user.board().rules().cells()) - user.board().unsure() {
                assert!(aim.selection().contains(cell) || cell == user.workspace.aim().cursor || before.grid().get(cell) != user.board().grid().get(cell));
            }
        }
    }

    #[test]
    fn a_backup_cut_anywhere_adds_only_whole_boards_and_none_twice(actions in any_actions(), end in any::<Index>()) {
        let user = after(actions);
        let (backup, mut other) = (user.workspace.backup(), User::new());
        let cut = &backup[..end.index(backup.len() + 1)];
        other.import(cut);
        assert_eq!(other.import(cut).added, 0);
        let boards = listed_boards(&user);
        assert!(listed_boards(&other).iter().all(|board| boards.contains(board)));
    }

    #[test]
    fn any_text_gives_an_error_or_a_state_that_saves_again(
        bytes in any_actions().prop_flat_map(|actions| mutated(after(actions).own.get("tab").unwrap())),
    ) {
        if let Some(mut tab) = read_tab(&String::from_utf8_lossy(&bytes)) {
            tab.document.undo();
            let saved_again = read(&write(&tab.document)).unwrap();
            assert_eq!((saved_again.board, saved_again.past), (tab.document.board, tab.document.past));
        }
    }
}
