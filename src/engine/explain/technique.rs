//! The named ways to make a deduction.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

/// Defines [`Technique`], its keywords and the names that it displays from one list, so that they
/// cannot drift apart.
macro_rules! techniques {
    ($($Variant:ident $keyword:literal $name:literal,)*) => {
        /// A named way to make a deduction. It displays as a player would call it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $name] #[serde(rename = $keyword)] $Variant,)*
        }

        impl Technique {
            /// Every technique.
            pub const ALL: &[Self] = &[$(Self::$Variant,)*];

            /// The name that scripts see, in JSON and on the command line, such as `x-wing`.
            pub fn keyword(self) -> &'static str {
                match self {
                    $(Self::$Variant => $keyword,)*
                }
            }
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

impl Technique {
    /// Whether the technique places a digit that is a cell's last choice, or has one place left.
    pub(crate) fn is_single(self) -> bool {
        matches!(self, Self::LastCell | Self::HiddenSingle | Self::NakedSingle)
    }
}

techniques! {
    LastCell "last-cell" "Last cell",
    HiddenSingle "hidden-single" "Hidden single",
    NakedSingle "naked-single" "Naked single",
    DirectPointing "direct-pointing" "Direct pointing",
    DirectClaiming "direct-claiming" "Direct claiming",
    Pointing "pointing" "Pointing",
    Claiming "claiming" "Claiming",
    DirectHiddenPair "direct-hidden-pair" "Direct hidden pair",
    DirectHiddenTriple "direct-hidden-triple" "Direct hidden triple",
    NakedPair "naked-pair" "Naked pair",
    NakedTriple "naked-triple" "Naked triple",
    NakedQuad "naked-quad" "Naked quad",
    HiddenPair "hidden-pair" "Hidden pair",
    HiddenTriple "hidden-triple" "Hidden triple",
    HiddenQuad "hidden-quad" "Hidden quad",
    XWing "x-wing" "X-Wing",
    Swordfish "swordfish" "Swordfish",
    Jellyfish "jellyfish" "Jellyfish",
    FinnedXWing "finned-x-wing" "Finned X-Wing",
    FinnedSwordfish "finned-swordfish" "Finned Swordfish",
    FinnedJellyfish "finned-jellyfish" "Finned Jellyfish",
    SashimiXWing "sashimi-x-wing" "Sashimi X-Wing",
    SashimiSwordfish "sashimi-swordfish" "Sashimi Swordfish",
    SashimiJellyfish "sashimi-jellyfish" "Sashimi Jellyfish",
    Skyscraper "skyscraper" "Skyscraper",
    Kite "kite" "Two-string kite",
    TurbotFish "turbot-fish" "Turbot fish",
    EmptyRectangle "empty-rectangle" "Empty rectangle",
    StrongLinks "strong-links" "Strong links",
    XyWing "xy-wing" "XY-Wing",
    XyzWing "xyz-wing" "XYZ-Wing",
    WWing "w-wing" "W-Wing",
    WxyzWing "wxyz-wing" "WXYZ-Wing",
    LargeWing "large-wing" "Large wing",
    AlsXz "als-xz" "ALS-XZ",
    AlignedPair "aligned-pair" "Aligned pair exclusion",
    UniqueRectangle "unique-rectangle" "Unique rectangle",
    UniqueLoop "unique-loop" "Unique loop",
    Bug "bug" "BUG",
    XChain "x-chain" "X-chain",
    XyChain "xy-chain" "XY-chain",
    AlternatingChain "alternating-chain" "Alternating inference chain",
    XCycle "x-cycle" "X-cycle",
    XyCycle "xy-cycle" "XY-cycle",
    AlternatingLoop "alternating-loop" "Alternating inference loop",
    Nishio "nishio" "Nishio",
    CellForcingChains "cell-forcing-chains" "Cell forcing chains",
    UnitForcingChains "unit-forcing-chains" "Unit forcing chains",
    DynamicNet "dynamic-net" "Dynamic net",
    NestedNet "nested-net" "Nested net",
    AlignedTriple "aligned-triple" "Aligned triple exclusion",
    HiddenRectangle "hidden-rectangle" "Hidden rectangle",
    RemotePair "remote-pair" "Remote pair",
    SimpleColouring "simple-colouring" "Simple colouring",
    MultiColouring "multi-colouring" "Multi-colouring",
    SueDeCoq "sue-de-coq" "Sue de Coq",
    DiscontinuousLoop "discontinuous-loop" "Discontinuous loop",
    GroupedChain "grouped-chain" "Grouped chain",
    GroupedLoop "grouped-loop" "Grouped loop",
    AlsXyWing "als-xy-wing" "ALS-XY-Wing",
    AlsChain "als-chain" "ALS chain",
    DeathBlossom "death-blossom" "Death blossom",
    FrankenFish "franken-fish" "Franken fish",
    MutantFish "mutant-fish" "Mutant fish",
    SharedPeers "shared-peers" "Shared peers",
    CageLastCell "cage-last-cell" "Last cell of a cage",
    CageCombinations "cage-combinations" "Cage combinations",
    CageDigit "cage-digit" "Digit that a cage needs",
    CageOverlap "cage-overlap" "Cage overlap",
    Innies "innies" "Innies",
    Outies "outies" "Outies",
    InniesAndOuties "innies-and-outies" "Innies and outies",
    SplitCage "split-cage" "Split cage",
    Leftovers "leftovers" "Law of leftovers",
    Fillings "fillings" "Ways to fill",
}
