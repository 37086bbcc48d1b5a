//! The named ways to make a deduction.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

/// Defines [`Technique`] and the names that it displays from one list, so that they cannot drift
/// apart.
macro_rules! techniques {
    ($($Variant:ident $name:literal,)*) => {
        /// A named way to make a deduction. It displays as a player would call it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $name] $Variant,)*
        }

        impl Display for Technique {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.pad(match self {
                    $(Self::$Variant => $name,)*
                })
            }
        }
    };
}

techniques! {
    LastCell "Last cell",
    HiddenSingle "Hidden single",
    NakedSingle "Naked single",
    DirectPointing "Direct pointing",
    DirectClaiming "Direct claiming",
    Pointing "Pointing",
    Claiming "Claiming",
    DirectHiddenPair "Direct hidden pair",
    DirectHiddenTriple "Direct hidden triple",
    NakedPair "Naked pair",
    NakedTriple "Naked triple",
    NakedQuad "Naked quad",
    HiddenPair "Hidden pair",
    HiddenTriple "Hidden triple",
    HiddenQuad "Hidden quad",
    XWing "X-Wing",
    Swordfish "Swordfish",
    Jellyfish "Jellyfish",
    FinnedXWing "Finned X-Wing",
    FinnedSwordfish "Finned Swordfish",
    FinnedJellyfish "Finned Jellyfish",
    SashimiXWing "Sashimi X-Wing",
    SashimiSwordfish "Sashimi Swordfish",
    SashimiJellyfish "Sashimi Jellyfish",
    Skyscraper "Skyscraper",
    Kite "Two-string kite",
    TurbotFish "Turbot fish",
    EmptyRectangle "Empty rectangle",
    StrongLinks "Strong links",
    XyWing "XY-Wing",
    XyzWing "XYZ-Wing",
    WWing "W-Wing",
    WxyzWing "WXYZ-Wing",
    LargeWing "Large wing",
    AlsXz "ALS-XZ",
    AlignedPair "Aligned pair exclusion",
    UniqueRectangle "Unique rectangle",
    UniqueLoop "Unique loop",
    Bug "BUG",
    XChain "X-chain",
    XyChain "XY-chain",
    AlternatingChain "Alternating inference chain",
    XCycle "X-cycle",
    XyCycle "XY-cycle",
    AlternatingLoop "Alternating inference loop",
    Nishio "Nishio",
    CellForcingChains "Cell forcing chains",
    UnitForcingChains "Unit forcing chains",
    DynamicNet "Dynamic net",
    NestedNet "Nested net",
    AlignedTriple "Aligned triple exclusion",
    HiddenRectangle "Hidden rectangle",
    RemotePair "Remote pair",
    SimpleColouring "Simple colouring",
    MultiColouring "Multi-colouring",
    SueDeCoq "Sue de Coq",
    DiscontinuousLoop "Discontinuous loop",
    GroupedChain "Grouped chain",
    GroupedLoop "Grouped loop",
    AlsXyWing "ALS-XY-Wing",
    AlsChain "ALS chain",
    DeathBlossom "Death blossom",
    FrankenFish "Franken fish",
    MutantFish "Mutant fish",
}
