//! Stores what it takes to make the last *worksheets* (pages of puzzles to print) again, so that
//! their answers can be printed later. The puzzles are new ones, or come from a *collection*: a
//! file or paste of several.

use crate::editor::{Full, Storage};
use crate::engine::Kind;
use crate::ui::browser::storage::Store;

const KEY: &str = "worksheets";
/// The stored text starts with this line, which ends in the version of its format.
const HEADER: &str = "sudoku-solver worksheets 2\n";
/// Version 1 lacks the last two numbers, and its new puzzles are classic ones.
const VERSION_1_HEADER: &str = "sudoku-solver worksheets 1\n";
/// A kind is stored as its place in this list.
const KINDS: [Kind; 5] = [Kind::Classic, Kind::Killer, Kind::Jigsaw, Kind::Diagonal, Kind::Windoku];

/// The last worksheets are stored as the header, one line of numbers, the title, and the listing.
pub struct LastWorksheets {
    /// The same seed and amounts always give the same new puzzles.
    pub seed: u64,
    pub kind: Kind,
    pub size: usize,
    /// How many new puzzles there are of each level, the easiest first.
    pub amounts: [usize; 5],
    pub per_page: usize,
    pub title: String,
    pub has_ratings: bool,
    /// Whether the puzzles came from a collection, and are not new ones.
    pub is_collected: bool,
    /// The numbers of the first and the last puzzle that were taken from a collection.
    pub range: [usize; 2],
    /// The range applies only to a collection of this length.
    pub collection_length: usize,
    /// The puzzles in that range, one to a line. They are stored because their collection may no
    /// longer be open when the worksheets are made again.
    pub listing: String,
}

impl LastWorksheets {
    /// Returns `None` if nothing is stored, or if the text is damaged or of another version.
    pub fn load() -> Option<Self> {
        let text = Store::Shared.get(KEY)?;
        let (numbers, rest) =
            text.strip_prefix(HEADER).or(text.strip_prefix(VERSION_1_HEADER))?.split_once('\n')?;
        let (title, listing) = rest.split_once('\n')?;
        let mut numbers = numbers.split(' ');
        let seed = numbers.next()?.parse().ok()?;
        let mut next = || numbers.next()?.parse::<usize>().ok();
        Some(Self {
            seed,
            amounts: [next()?, next()?, next()?, next()?, next()?],
            per_page: next()?,
            is_collected: next()? == 1,
            range: [next()?, next()?],
            collection_length: next()?,
            has_ratings: next()? == 1,
            kind: *KINDS.get(next().unwrap_or(0))?,
            size: next().unwrap_or(9),
            title: title.into(),
            listing: listing.into(),
        })
    }

    pub fn save(&self) -> Result<(), Full> {
        let Self {
            seed, size, amounts, per_page, range, collection_length, title, listing, ..
        } = self;
        let [first, last] = range;
        let [is_collected, has_ratings] = [self.is_collected, self.has_ratings].map(u8::from);
        let amounts = amounts.map(|amount| amount.to_string()).join(" ");
        let kind = KINDS.iter().position(|&kind| kind == self.kind).unwrap_or(0);
        let numbers = format!(
            "{seed} {amounts} {per_page} {is_collected} {first} {last} {collection_length} {has_ratings} {kind} {size}"
        );
        Store::Shared.set(KEY, &format!("{HEADER}{numbers}\n{title}\n{listing}"))
    }
}
