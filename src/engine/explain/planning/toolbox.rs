//! The techniques in the order in which a person would rather use them.

use crate::engine::explain::finds::Finder;
use crate::engine::explain::techniques::grouped::{self, Links};
use crate::engine::explain::techniques::{
    aligned_triple, als, blossom, cages, colouring, fish, intersections, leftovers, mixed_fish,
    rectangles, singles, strong_links, subsets, sue_de_coq, sums, uniqueness, wings,
};

/// A group of techniques that are about equally hard for a person. The easiest comes first.
pub type Tier = &'static [Finder];

pub const SINGLES: Tier = &[singles::hidden, singles::naked];

const INTERSECTIONS: Tier = &[
    cages::last_cell,
    |position, finds| sums::find(position, 24, finds),
    intersections::direct,
    |position, finds| subsets::direct_hidden(position, 2, finds),
    |position, finds| subsets::direct_hidden(position, 3, finds),
    |position, finds| cages::fillings(position, 14, finds),
    |position, finds| cages::fillings(position, 24, finds),
    intersections::locked,
    leftovers::of_one_cell,
    cages::needed_digits,
];

const SUBSETS: Tier = &[
    intersections::shared_peers,
    |position, finds| subsets::naked(position, 2, finds),
    |position, finds| cages::fillings(position, u8::MAX, finds),
    |position, finds| sums::find(position, 37, finds),
    leftovers::find,
    cages::overlaps,
    |position, finds| fish::plain(position, 2, finds),
    |position, finds| subsets::hidden(position, 2, finds),
    |position, finds| subsets::naked(position, 3, finds),
    |position, finds| fish::plain(position, 3, finds),
    |position, finds| subsets::hidden(position, 3, finds),
];

const SMALL_PATTERNS: Tier = &[
    |position, finds| strong_links::find(position, 2, finds),
    wings::xy,
    wings::xyz,
    wings::w,
    colouring::remote_pairs,
    |position, finds| fish::finned(position, 2, finds),
    uniqueness::loops,
    rectangles::find,
    |position, finds| sums::find(position, 65, finds),
];

const LARGE_PATTERNS: Tier = &[
    |position, finds| subsets::naked(position, 4, finds),
    colouring::simple,
    |position, finds| fish::plain(position, 4, finds),
    |position, finds| subsets::hidden(position, 4, finds),
    |position, finds| fish::finned(position, 3, finds),
    |position, finds| als::wing(position, 4, finds),
    uniqueness::bug,
    colouring::multiple,
    |position, finds| fish::finned(position, 4, finds),
    sue_de_coq::find,
    |position, finds| sums::find(position, 68, finds),
];

const CHAINS: Tier = &[
    |position, finds| grouped::find(position, Links::Plain, finds),
    |position, finds| grouped::find(position, Links::Grouped, finds),
    |position, finds| grouped::find(position, Links::All, finds),
    |position, finds| sums::find(position, u8::MAX, finds),
];

/// These patterns are harder to see than a chain, so they come after the chains.
const LAST_RESORTS: Tier = &[mixed_fish::find, blossom::find, aligned_triple::find];

pub const PATTERNS: [Tier; 4] = [INTERSECTIONS, SUBSETS, SMALL_PATTERNS, LARGE_PATTERNS];

/// Lists every tier, from the easiest to the hardest. Only nets are harder than the last.
pub fn tiers() -> impl Iterator<Item = Tier> {
    PATTERNS.into_iter().chain([CHAINS, LAST_RESORTS])
}

/// These techniques find nothing that a chain would not, but an expert may want to see them by
/// name.
pub const SPECIALITIES: Tier =
    &[als::xz, |position, finds| grouped::find(position, Links::Sets, finds)];
