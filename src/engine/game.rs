//! A puzzle, and what a player has made of it so far.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Boards, Candidate, CellSet, Grid, Notes, Puzzle, Rules};

/// A puzzle in progress. It has no notes: they may be partial, so they prove nothing.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Game {
    /// The clues.
    pub puzzle: Grid,
    /// The player's digits. A digit in a clue's cell is ignored.
    pub digits: Grid,
    /// The candidates that the player has ruled out. Those in a filled cell are ignored.
    pub struck: Vec<Candidate>,
    /// The puzzle's rules. The JSON of a classic game leaves them out.
    pub rules: Rules,
}

impl Game {
    /// Starts a classic game with no digits entered and no candidates struck out.
    pub fn new(puzzle: Grid) -> Self {
        Puzzle::classic(puzzle).into()
    }

    /// The clues and the rules.
    pub(crate) fn to_puzzle(&self) -> Puzzle {
        Puzzle::fitted(self.puzzle, self.rules.clone())
    }

    /// The clues and the player's digits.
    pub fn grid(&self) -> Grid {
        self.puzzle.resized(self.rules.blank_grid()).overlaid(&self.digits)
    }

    /// Whether the player has a digit, or has struck out a candidate.
    pub fn has_progress(&self) -> bool {
        self.grid() != self.puzzle || self.candidates() != Self::from(self.to_puzzle()).candidates()
    }

    /// The digits that fit each blank cell, less those that the player has struck out.
    pub(crate) fn candidates(&self) -> Notes {
        let mut candidates = Boards::new(&self.rules, &self.grid()).notes();
        for struck in &self.struck {
            candidates[struck.cell].remove(struck.digit);
        }
        candidates
    }

    /// Returns a copy without the digits and struck candidates that are ignored.
    pub(crate) fn tidied(&self) -> Self {
        self.marked_only_in(CellSet::ALL)
    }

    /// Returns a copy that keeps the player's digits and struck candidates only in these cells.
    pub(crate) fn marked_only_in(&self, cells: CellSet) -> Self {
        let blanks = cells & self.grid().blank_cells();
        Self {
            puzzle: self.puzzle,
            digits: self.digits.only(cells - self.puzzle.filled_cells()).resized(self.puzzle),
            rules: self.rules.clone(),
            struck: self
                .struck
                .iter()
                .copied()
                .filter(|struck| blanks.contains(struck.cell))
                .collect(),
        }
    }
}

impl From<Grid> for Game {
    fn from(puzzle: Grid) -> Self {
        Self::new(puzzle)
    }
}

impl From<Puzzle> for Game {
    fn from(puzzle: Puzzle) -> Self {
        let rules = puzzle.rules().clone();
        Self { puzzle: *puzzle.clues(), digits: rules.blank_grid(), struck: Vec::new(), rules }
    }
}

#[derive(Serialize, Deserialize)]
struct GameJson {
    puzzle: Grid,
    digits: Grid,
    struck: Vec<Candidate>,
    #[serde(default, skip_serializing_if = "Rules::is_classic")]
    rules: Rules,
}

/// A binary encoding cannot leave a field out, so there a game is a plain tuple.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { puzzle, digits, struck, rules } = self.clone();
        if serializer.is_human_readable() {
            GameJson { puzzle, digits, struck, rules }.serialize(serializer)
        } else {
            (puzzle, digits, struck, rules).serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (puzzle, digits, struck, rules) = if deserializer.is_human_readable() {
            let GameJson { puzzle, digits, struck, rules } = GameJson::deserialize(deserializer)?;
            (puzzle, digits, struck, rules)
        } else {
            Deserialize::deserialize(deserializer)?
        };
        Ok(Self { puzzle, digits, struck, rules })
    }
}
