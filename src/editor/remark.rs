//! What the user should be told about an action, since the board alone does not show it.

use super::board::Lack;
use crate::engine::Digit;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    PastLastCell,
    NoPuzzle(Lack),
    /// The grid is too small to have this digit.
    NoSuchDigit(Digit),
    /// A 0 was typed first, or where it would make the sum too high.
    NoSuchSum,
    /// A drag has changed the cage that had this sum.
    CageChanged(u16),
    /// The new kind or size has no room for some of the puzzle.
    DroppedByKind,
    NotesNeedPlay,
    ClueIsLocked,
    DigitIsSolved,
    DigitCoversNotes,
    DoesNotFit(Digit),
    Undone,
    Redone,
    /// Undo or Redo brought another puzzle.
    OtherPuzzle,
    Undeleted,
}
