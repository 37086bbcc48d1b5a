//! What is on the user's board: the rules, the clues, the player's *marks* (digits, notes and struck
//! candidates), colours, and the solution if it is shown.

use std::ops::Index;

use super::aim::{Aim, Shape, Stage};
use super::contents::Contents;
use crate::engine::{
    Boards, Boxes, Candidate, Cell, CellSet, Digit, DigitSet, Doubt, Doubts, Game, Grid, Kind,
    Marks, Notes, Puzzle, Rule, Rules,
};

/// Why a board holds no puzzle yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lack {
    Clues,
    Cages,
    Regions,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    /// The cells of a jigsaw that are not drawn yet wait in its last region.
    pub(super) rules: Rules,
    /// Whether the puzzle is a killer, which it is even before its first cage is drawn.
    pub(super) is_killer: bool,
    pub(super) cells: [Contents; 81],
    /// Whether every digit that fits is shown, in place of the notes.
    pub fills_candidates: bool,
}

impl Default for Board {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            is_killer: false,
            cells: [Contents::default(); 81],
            fills_candidates: false,
        }
    }
}

impl Index<Cell> for Board {
    type Output = Contents;

    fn index(&self, cell: Cell) -> &Contents {
        &self.cells[cell.index()]
    }
}

impl Board {
    /// Makes the board of a classic puzzle.
    pub fn new(clues: &Grid, marks: &Marks) -> Self {
        Self::of_puzzle(&Puzzle::classic(*clues), marks)
    }

    pub fn of_puzzle(puzzle: &Puzzle, marks: &Marks) -> Self {
        let (clues, rules) = (puzzle.clues(), puzzle.rules());
        let Marks { digits, notes, struck } = marks.clone().beside(clues);
        let contents = |cell| Contents {
            clue: clues.get(cell),
            digit: digits.get(cell),
            notes: notes[cell],
            struck: struck.map_or(DigitSet::EMPTY, |struck| struck[cell]),
            ..Contents::default()
        };
        let mut board = Self {
            cells: std::array::from_fn(|index| contents(Cell::at(index))),
            fills_candidates: struck.is_some(),
            ..Self::default()
        };
        board.set_rules(rules.size(), rules.boxes().clone(), rules.extras().to_vec());
        board
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::fitted(self.clues(), self.rules.clone())
    }

    /// The variants that the puzzle combines. A classic puzzle has none, whatever its size.
    pub fn kinds(&self) -> Vec<Kind> {
        Kind::VARIANTS.into_iter().filter(|&kind| self.is(kind)).collect()
    }

    pub fn is(&self, kind: Kind) -> bool {
        match kind {
            Kind::Killer => self.is_killer,
            Kind::Classic => self.rules.is_classic() && !self.is_killer,
            _ => kind.is_in(&self.rules),
        }
    }

    /// A jigsaw's regions, as far as they are drawn.
    pub fn regions(&self) -> Vec<CellSet> {
        let Boxes::Regions(regions) = self.rules.boxes() else { return Vec::new() };
        let waiting = self.undrawn(Shape::Region);
        regions.iter().copied().filter(|&cells| !(cells - waiting).is_empty()).collect()
    }

    /// The cells that still need a region, or a cage with a sum.
    pub fn undrawn(&self, shape: Shape) -> CellSet {
        match (shape, self.rules.boxes()) {
            (Shape::Cage, _) if self.is_killer => self.rules.uncaged(),
            (Shape::Region, Boxes::Regions(regions)) => {
                let last = regions.last().copied().unwrap_or_default();
                if last.len() == self.rules.size() { CellSet::EMPTY } else { last }
            }
            _ => CellSet::EMPTY,
        }
    }

    /// The cages that are drawn, but have no sum yet.
    pub fn cages_without_sum(&self) -> Vec<CellSet> {
        let cages = self.rules.cages().filter(|(_, cage)| cage.sum.is_none());
        cages.map(|(_, cage)| cage.cells).collect()
    }

    /// Why there is nothing to solve yet, if that is so.
    pub fn lack(&self) -> Option<Lack> {
        if !self.undrawn(Shape::Region).is_empty() {
            Some(Lack::Regions)
        } else if self.clues().clue_count() > 0 || self.rules.uncaged() != self.rules.cells() {
            None
        } else if self.is_killer {
            Some(Lack::Cages)
        } else {
            Some(Lack::Clues)
        }
    }

    /// The aim with which the board is opened. While entering, that draws a jigsaw's regions until
    /// they are right, and a killer's cages unless they are whole and it has clues too.
    pub fn first_aim(&self, stage: Stage) -> Aim {
        let drawing = if stage == Stage::Playing {
            None
        } else if self.rules.misshapen_regions().next().is_some() {
            Some(Shape::Region)
        } else {
            let is_about_cages = !self.rules.uncaged().is_empty() || self.clues().clue_count() == 0;
            (self.is_killer && is_about_cages).then_some(Shape::Cage)
        };
        Aim { drawing, ..Aim::start(stage) }
    }

    /// Replaces the rules, unless the new ones are malformed, and drops what a smaller grid has no
    /// room for. The further rules are sorted, so that boards which look the same are equal.
    pub(super) fn set_rules(
        &mut self,
        size: usize,
        boxes: Boxes,
        mut extras: Vec<Rule>,
    ) -> Option<()> {
        extras.sort_by_cached_key(rank);
        extras.dedup();
        // Rules that have not changed stay shared with the boards of the undo history.
        if (size, &boxes, &extras[..])
            != (self.rules.size(), self.rules.boxes(), self.rules.extras())
        {
            self.rules = Rules::new(size, boxes, extras).ok()?;
        }
        self.is_killer |= Kind::Killer.is_in(&self.rules);
        let (cells, digits) = (self.rules.cells(), self.rules.digits());
        for cell in Cell::all() {
            let contents = self.at(cell);
            if cells.contains(cell) {
                contents.keep_only(digits)
            } else {
                *contents = Contents::default()
            }
        }
        Some(())
    }

    /// Gives the cells exactly these doubts.
    pub fn with_doubts(mut self, doubts: &Doubts) -> Self {
        for cell in self.rules.cells() {
            self.at(cell).doubts = Doubt::ALL.map(|doubt| doubts[doubt].contains(cell));
        }
        self
    }

    #[cfg(test)]
    pub fn with_unsure(self, cells: CellSet) -> Self {
        self.with_doubts(&Doubts::of(Doubt::Digit, cells))
    }

    pub(super) fn doubts(&self) -> Doubts {
        let mut doubts = Doubts::default();
        for doubt in Doubt::ALL {
            doubts[doubt] = Cell::all().filter(|&cell| self[cell].doubts[doubt as usize]).collect();
        }
        doubts
    }

    #[cfg(test)]
    pub fn with_solution(mut self, solution: &Grid) -> Self {
        self.set_solution(solution);
        self
    }

    pub fn unsure(&self) -> CellSet {
        Cell::all().filter(|&cell| self[cell].doubt().is_some()).collect()
    }

    pub fn clues(&self) -> Grid {
        self.layer(|contents| contents.clue)
    }

    pub fn own_digits(&self) -> Grid {
        self.layer(Contents::own_digit)
    }

    /// The clues and the player's digits.
    pub fn grid(&self) -> Grid {
        self.layer(|contents| contents.clue.or(contents.digit))
    }

    pub fn solution(&self) -> Option<Grid> {
        let is_solved = self.cells.iter().any(|contents| contents.solved.is_some());
        is_solved.then(|| self.layer(|contents| contents.clue.or(contents.solved)))
    }

    pub fn marks(&self) -> Marks {
        Marks {
            digits: self.own_digits().resized(Grid::EMPTY),
            notes: Notes::from_fn(|cell| self[cell].notes),
            struck: self.struck_with(|contents| contents.ruled_out),
        }
        .beside(&self.clues())
    }

    /// The part of the board that can hold a mistake: the player's own digits and strikes.
    pub fn game(&self) -> Game {
        let struck = self.struck_with(|_| DigitSet::EMPTY);
        Marks { digits: self.own_digits(), struck, ..Marks::NONE }.game(self.puzzle())
    }

    fn struck_with(&self, more: fn(&Contents) -> DigitSet) -> Option<Notes> {
        self.fills_candidates.then(|| Notes::from_fn(|cell| self[cell].struck | more(&self[cell])))
    }

    /// The candidates that hints have ruled out.
    pub fn ruled_out(&self) -> Notes {
        Notes::from_fn(|cell| self[cell].ruled_out)
    }

    /// The cells in which the player has another digit than `right` has.
    pub fn own_digits_against(&self, right: &Grid) -> CellSet {
        let own = self.own_digits();
        own.differences(right) & own.filled_cells() & right.filled_cells()
    }

    /// The notes or candidates that the player sees.
    pub fn small_digits(&self) -> Notes {
        self.marks().shown(&self.puzzle())
    }

    pub fn has_small_digits(&self) -> bool {
        self.fills_candidates || self.marks().notes != Notes::EMPTY
    }

    /// Whether nothing is typed or drawn, whatever the kind of puzzle.
    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(|contents| *contents == Contents::default())
            && !self.fills_candidates
            && self.rules.cages().next().is_none()
            && self.regions().is_empty()
    }

    /// Whether the player has any digits or notes, or has turned the automatic candidates on.
    pub fn is_played(&self) -> bool {
        self.marks() != Marks::NONE
    }

    /// Whether the player has filled it, and broken no rule.
    pub fn is_finished(&self) -> bool {
        self.is_played() && self.grid().is_full() && !self.rules.is_plainly_unsolvable(&self.grid())
    }

    /// Whether to open the board for entering clues or for playing, when its source does not say.
    pub fn likely_stage(&self) -> Stage {
        if self.is_played() { Stage::Playing } else { Stage::Entering }
    }

    pub fn differences(&self, other: &Self) -> CellSet {
        Cell::all().filter(|&cell| self[cell] != other[cell]).collect()
    }

    fn layer(&self, digit_of: impl Fn(&Contents) -> Option<Digit>) -> Grid {
        let value = |contents| digit_of(contents).map_or(0, Digit::value);
        Grid::from_values(self.cells.each_ref().map(value)).resized(self.rules.blank_grid())
    }

    pub(super) fn at(&mut self, cell: Cell) -> &mut Contents {
        &mut self.cells[cell.index()]
    }

    pub(super) fn set_clue(&mut self, cell: Cell, clue: Option<Digit>) {
        self.at(cell).clue = clue;
        if clue.is_some() {
            self.hide_notes(cell, DigitSet::ALL);
        }
    }

    pub(super) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        let is_on_grid = self.rules.cells().contains(cell) && self.rules.digits().contains(digit);
        if is_on_grid && self[cell].clue.is_none() {
            self.at(cell).digit = Some(digit);
            self.hide_notes(cell, DigitSet::ALL);
            for peer in self.rules.peers(cell) {
                self.hide_notes(peer, DigitSet::of(digit));
            }
        }
    }

    /// Replaces both the cell's clue and the player's digit.
    pub(super) fn put(&mut self, cell: Cell, digit: Option<Digit>, is_clue: bool) {
        self.at(cell).digit = None;
        self.set_clue(cell, digit.filter(|_| is_clue));
        if let Some(digit) = digit {
            self.place(Candidate::new(cell, digit));
        }
    }

    fn hide_notes(&mut self, cell: Cell, digits: DigitSet) {
        let contents = self.at(cell);
        contents.hidden |= contents.notes & digits;
        contents.notes -= digits;
    }

    /// Shows a blank cell's hidden notes again, unless a peer has that digit as the player's.
    pub(super) fn uncover_notes(&mut self) {
        for cell in self.grid().blank_cells() {
            let ruled_out: DigitSet =
                self.rules.peers(cell).iter().filter_map(|peer| self[peer].own_digit()).collect();
            let contents = self.at(cell);
            contents.notes |= contents.hidden - ruled_out;
            contents.hidden &= ruled_out;
        }
    }

    pub(super) fn retract(&mut self, cells: CellSet) {
        for cell in cells {
            self.at(cell).digit = None;
            self.at(cell).struck = DigitSet::EMPTY;
        }
    }

    /// Strikes out each digit that fits a cell but is not in `kept`. If the board then has any
    /// struck digit, the automatic candidates are turned on.
    pub(super) fn strike_all_but(&mut self, kept: &Notes) {
        let fitting = Boards::new(&self.rules, &self.grid()).notes();
        for cell in Cell::all() {
            self.at(cell).struck |= fitting[cell] - kept[cell];
            self.fills_candidates |= !self[cell].struck.is_empty();
        }
    }

    pub(super) fn set_solution(&mut self, solution: &Grid) {
        for cell in Cell::all() {
            self.at(cell).solved = solution.get(cell).filter(|_| self[cell].clue.is_none());
        }
    }
}

/// Puts the rules without cells first, and then the cages in reading order.
fn rank(rule: &Rule) -> (u128, Option<u16>, &'static str) {
    match rule {
        // With its bits reversed and inverted, the set whose first cell is earliest is the lowest.
        Rule::Cage(cage) => (!cage.cells.bits().reverse_bits(), cage.sum, ""),
        _ => (0, None, rule.keyword()),
    }
}
