//! The file that Download all writes, and opening it again.

use super::*;

#[test]
fn a_backup_opens_whole_elsewhere_and_only_once() {
    let (user, mut other) = (with_puzzles(4), User::new());
    let resaved = format!("\u{FEFF}{}", user.workspace.backup().replace('\n', "\r\n"));
    assert!(is_backup(&resaved) && !is_backup("sudoku-solver is a page"));
    assert_eq!(other.import(&resaved), Imported { added: 4, ..Imported::default() });
    assert_eq!(other.workspace.backup(), user.workspace.backup());
    let again = other.import(&resaved.replace("end of", "sudoku-solver 9 later\nend of"));
    assert_eq!(again, Imported { known: 4, unreadable: 1, ..Imported::default() });
}

#[test]
fn a_backup_that_is_cut_anywhere_says_so_and_adds_no_half_board() {
    let mut user = User::new();
    user.keys("12345!6789").open(PUZZLE);
    let (backup, boards) = (user.workspace.backup(), user.listed());
    for length in "sudoku-solver 3".len()..backup.trim_end().len() {
        let mut other = User::new();
        assert!(other.import(&backup[..length]).is_cut_short, "{length}");
        assert!(other.listed().iter().all(|clues| boards.contains(clues)), "{length}");
    }
}

#[test]
fn a_version_2_backup_is_whole_without_a_closing_line() {
    let backup = "sudoku-solver 2 7\n2et 0c1 1c2\nundo 1et 2et 1\n\nsudoku-solver 2 5\n1et 0c3\n\n";
    assert_eq!(User::new().import(backup), Imported { added: 2, ..Imported::default() });
    let mut user = User::new();
    assert!(user.import(&backup[..25]).is_cut_short);
    assert_eq!(user.listed(), [""; 0]);
}

#[test]
fn a_backup_too_large_for_the_storage_gives_boards_before_histories_and_never_doubles() {
    let backup = with_puzzles(20).workspace.backup();
    let mut user = User::new();
    user.shared.limit.set(Some(backup.len() / 2));
    let first = user.import(&backup);
    assert_eq!((first.added, first.without_room), (20, 0));
    assert!((1..20).contains(&first.without_history));
    assert_eq!(user.import(&backup), Imported { known: 20, ..Imported::default() });

    let mut cramped = User::new();
    cramped.shared.limit.set(Some(200));
    let imported = cramped.import(&backup);
    assert_eq!(
        (imported.added, imported.added + imported.without_room),
        (cramped.listed().len(), 20)
    );
    assert!(imported.added > 0 && imported.without_room > 0);
}

#[test]
fn one_backup_chosen_twice_at_once_adds_each_puzzle_once() {
    let backup = with_puzzles(3).workspace.backup();
    let imported = User::new().workspace.import(&[backup.clone(), backup]);
    assert_eq!(imported, Imported { added: 3, known: 3, ..Imported::default() });
}

#[test]
fn puzzles_that_were_deleted_and_restored_are_listed_once_and_not_as_deleted() {
    let mut user = with_puzzles(3);
    let (backup, listed) = (user.workspace.backup(), user.listed());
    user.delete(0).delete(1).delete(2).import(&backup);
    assert_eq!((user.listed(), user.workspace.listing().entries.len()), (listed.clone(), 3));
    assert_ne!(user.keys("u").remark, Some(Remark::Undeleted));
    assert_eq!(user.listed(), listed);
}

#[test]
fn undoing_a_deletion_spares_a_puzzle_that_another_tab_has_put_under_its_key() {
    let mut user = User::new();
    user.keys("1!").delete(0);
    user.new_tab().import(&User::new().keys("2").workspace.backup());
    assert_eq!(user.listed(), ["2"]);
    assert_eq!(user.keys("u").listed(), ["1", "2"]);
}
