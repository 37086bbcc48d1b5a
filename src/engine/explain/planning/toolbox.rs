//! The techniques in the order in which a person would rather use them.

use crate::engine::explain::finds::Finder;
use crate::engine::explain::techniques::grouped::{self, Links};
use crate::engine::explain::techniques::{
    aligned_triple, als, blossom, colouring, fish, intersections, mixed_fish, rectangles,
    strong_links, subsets, sue_de_coq, uniqueness, wings,
};

/// Techniques that are about as much trouble as each other, easiest first.
pub type Shelf = &'static [Finder];

const INTERSECTIONS: Shelf = &[
    intersections::direct,
    |position, finds| subsets::direct_hidden(position, 2, finds),
    |position, finds| subsets::direct_hidden(position, 3, finds),
    intersections::locked,
];

const SUBSETS: Shelf = &[
    |position, finds| subsets::naked(position, 2, finds),
    |position, finds| fish::plain(position, 2, finds),
    |position, finds| subsets::hidden(position, 2, finds),
    |position, finds| subsets::naked(position, 3, finds),
    |position, finds| fish::plain(position, 3, finds),
    |position, finds| subsets::hidden(position, 3, finds),
];

const SMALL_PATTERNS: Shelf = &[
    |position, finds| strong_links::find(position, 2, finds),
    wings::xy,
    wings::xyz,
    wings::w,
    colouring::remote_pairs,
    |position, finds| fish::finned(position, 2, finds),
    uniqueness::loops,
    rectangles::find,
];

const LARGE_PATTERNS: Shelf = &[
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
];

const CHAINS: Shelf = &[
    |position, finds| grouped::find(position, Links::Plain, finds),
    |position, finds| grouped::find(position, Links::Grouped, finds),
    |position, finds| grouped::find(position, Links::All, finds),
];

/// Patterns too, but harder to see than a chain.
const LAST_RESORTS: Shelf = &[mixed_fish::find, blossom::find, aligned_triple::find];

pub const PATTERNS: [Shelf; 4] = [INTERSECTIONS, SUBSETS, SMALL_PATTERNS, LARGE_PATTERNS];

/// Beyond them there are only nets.
pub fn shelves() -> impl Iterator<Item = Shelf> {
    PATTERNS.into_iter().chain([CHAINS, LAST_RESORTS])
}

/// What these find, a chain finds too. An expert may still want to see them by name.
pub const SPECIALITIES: Shelf =
    &[als::xz, |position, finds| grouped::find(position, Links::Sets, finds)];
