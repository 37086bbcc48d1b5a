//! Explains each technique in general, for someone who has never met it.

use crate::engine::explain::Technique::{self, *};

/// Maps techniques that share an explanation to the first of them, so that it is printed only once.
pub fn family(technique: Technique) -> Technique {
    match technique {
        DirectClaiming => DirectPointing,
        NakedTriple | NakedQuad => NakedPair,
        HiddenTriple | HiddenQuad => HiddenPair,
        DirectHiddenTriple => DirectHiddenPair,
        Swordfish | Jellyfish => XWing,
        FinnedSwordfish | FinnedJellyfish => FinnedXWing,
        SashimiSwordfish | SashimiJellyfish => SashimiXWing,
        LargeWing => WxyzWing,
        MutantFish => FrankenFish,
        XyCycle | AlternatingLoop => XCycle,
        alone => alone,
    }
}

/// Explains a technique in two sentences.
pub fn explanation(technique: Technique) -> &'static str {
    match technique {
        LastCell => {
            "A row, column or box has just one empty cell. The one digit that it lacks goes there."
        }
        HiddenSingle => {
            "Every row, column and box needs each digit once. If a digit has only one place left in one of them, it goes there."
        }
        NakedSingle => {
            "A cell cannot repeat a digit from its row, column or box. If that leaves it just one digit, that is the one."
        }
        Pointing => {
            "Sometimes all of a digit’s places in a box lie in one row or column. One of them must be right, so the rest of that line cannot have the digit."
        }
        Claiming => {
            "Sometimes all of a digit’s places in a row or column lie in one box. One of them must be right, so the rest of that box cannot have the digit."
        }
        DirectPointing | DirectClaiming => {
            "A digit is confined to where a box and a line cross, which keeps it out of the rest of both. That leaves it only one place in a neighbouring box or line."
        }
        NakedPair | NakedTriple | NakedQuad => {
            "A few cells in one row, column or box have only as many different candidates as there are cells. They will use all those digits, so no other cell there can."
        }
        HiddenPair | HiddenTriple | HiddenQuad => {
            "In one row, column or box, a few digits fit in only as many cells as there are digits. They will fill those cells, so nothing else can go in them."
        }
        DirectHiddenPair | DirectHiddenTriple => {
            "In one row, column or box, a few digits fit in only as many cells as there are digits, and so fill them. That leaves another digit just one place there."
        }
        XWing | Swordfish | Jellyfish => {
            "In a few rows, a digit’s places all lie in just as many columns (or the other way round). Those rows use up the digit in those columns, so no other cell in them can have it."
        }
        FinnedXWing | FinnedSwordfish | FinnedJellyfish => {
            "A digit’s places in a few lines would lie in just as many crossing lines, but for some extras in one box: the fin. A cell in those crossing lines that also sees the fin loses the digit whether the fin is right or not."
        }
        SashimiXWing | SashimiSwordfish | SashimiJellyfish => {
            "A digit’s places in a few lines lie in just as many crossing lines, but for a fin in one box that stands in for a missing corner. A cell in those crossing lines that also sees the fin loses the digit whether the fin is right or not."
        }
        Skyscraper => {
            "A digit has two places in each of two parallel lines, and one place of each sees the other. They cannot both be right, so one of the two far ends is, and a cell that sees both ends loses the digit."
        }
        Kite => {
            "A digit has two places in a row and two in a column, and one of each share a box. They cannot both be right, so one of the two far ends is, and a cell that sees both ends loses the digit."
        }
        TurbotFish => {
            "A digit has two places in a box and two somewhere else, and one of each see each other. They cannot both be right, so one of the two far ends is, and a cell that sees both ends loses the digit."
        }
        EmptyRectangle => {
            "A digit’s places in a box all lie in two lines, so it must be in one line or the other. Joined to another either-or for that digit, this leaves two ends of which one is right, and a cell that sees both loses the digit."
        }
        StrongLinks => {
            "Where a digit must be in one of two cells or groups of cells, that is a strong link. Joined end to end, such links show that one of the two far ends has the digit, so a cell that sees both does not."
        }
        XyWing => {
            "A cell with two candidates sees two others that have two each, and whichever it takes forces one of them to the same third digit. A cell that sees both of those cannot have that digit."
        }
        XyzWing => {
            "A cell with three candidates sees two cells that each have two of them, with one digit common to all three. One of the three must take that digit, so a cell that sees them all cannot."
        }
        WWing => {
            "Two cells have the same two candidates, and if both took the first, some row, column or box would have no place for it. So one of them takes the second, and a cell that sees both cannot."
        }
        WxyzWing | LargeWing => {
            "A cell with two candidates sits beside a group of cells that has just one digit to spare. Whichever candidate it takes, the other ends up in the cell or in the group, so a cell that sees all its places there loses it."
        }
        AlsXz => {
            "An almost locked set is a group of cells with just one digit to spare. When two of them compete for a digit, the loser needs all its others, so any other digit that they share must be in one of them."
        }
        AlignedPair => {
            "Two cells cannot take both candidates of a two-candidate cell that sees them both. If a digit in one of them leaves no allowed digit for the other, it is wrong."
        }
        UniqueRectangle => {
            "Four cells in two rows, two columns and two boxes that held only the same two digits could swap them, giving two solutions. This puzzle has one, so one of their other candidates must be right."
        }
        UniqueLoop => {
            "A loop of cells that held only the same two digits could swap them all the way round, giving two solutions. This puzzle has one, so one of their other candidates must be right."
        }
        Bug => {
            "If every empty cell had two candidates and every digit two places, the grid could not have exactly one solution: a “bivalue universal grave”. So one of the few candidates that prevent this must be right."
        }
        XChain => {
            "An X-chain follows one digit: if it is not here it must be there, and then it cannot be in the next place, and so on. One end or the other has the digit, so a cell that sees both does not."
        }
        XyChain => {
            "An XY-chain runs through cells with two candidates, where each digit forces the next cell to its other one. One end or the other is right, so whatever clashes with both is wrong."
        }
        AlternatingChain => {
            "A chain alternates strong links (if not this, then that; solid arrows) with weak links (if this, then not that; dashed). One end or the other is right, so whatever clashes with both is wrong."
        }
        XCycle | XyCycle | AlternatingLoop => {
            "A chain of strong links (solid arrows) and weak links (dashed) closes into a loop, which can only be settled in two ways. Either way each weak link has one right end, so whatever clashes with both its ends is wrong."
        }
        AlignedTriple => {
            "Three cells cannot take all the candidates of a cell that sees them all. List the ways left to fill the three: a candidate that is in none of them is wrong."
        }
        HiddenRectangle => {
            "Four cells in two rows, two columns and two boxes cannot hold just two digits, or they could swap them. If one digit has no other place in a corner’s row and column, the other digit in that corner would force exactly that."
        }
        RemotePair => {
            "Cells with the same two candidates, each seeing the next, must take those digits by turns. A cell that sees one from each turn can have neither digit."
        }
        SimpleColouring => {
            "Where a digit has just two places in a row, column or box, give them opposite colours, and carry on from there. One whole colour is right, so a cell that sees both loses the digit, and so does a colour that sees itself."
        }
        MultiColouring => {
            "Colour a digit’s either-or places by turns, in two separate clusters. Two colours that see each other cannot both be right, so the opposite of at least one of them is."
        }
        SueDeCoq => {
            "Where a line crosses a box, a few cells have several digits to spare, and other cells of the line and of the box take up just that many. Every digit among them is then needed, so the rest of the line or box loses it."
        }
        DiscontinuousLoop => {
            "Suppose that a candidate is wrong, and follow a chain of strong links (solid arrows) and weak links (dashed). If it comes back to say that the candidate is right, then it is."
        }
        GroupedChain => {
            "A chain may treat a digit’s places where a line crosses a box as one: the digit is somewhere in that group, or nowhere in it. One end or the other is right, so whatever clashes with both is wrong."
        }
        GroupedLoop => {
            "A chain in which some cells act as a group closes into a loop, which can only be settled in two ways. Either way each weak link has one right end, so whatever clashes with both its ends is wrong."
        }
        AlsXyWing => {
            "An almost locked set is a group of cells with just one digit to spare, so losing one makes it need all the others. Three in a row pass the loss along, so the first or the last has the digit that they share."
        }
        AlsChain => {
            "An almost locked set is a group of cells with just one digit to spare, so it is a strong link: if it loses one digit, it needs all the others. In a chain of such links, one end or the other is right."
        }
        DeathBlossom => {
            "Whichever way one cell is filled, or one digit placed, some group of cells loses its only spare digit and needs all the others. If each of those groups has the same digit, a cell that sees all its places in them cannot."
        }
        FrankenFish | MutantFish => {
            "A few rows, columns or boxes each need a digit, and its places in them lie in just as many others, but for some extras: the fins. A cell in those others that sees every fin loses the digit whether a fin is right or not."
        }
        Nishio => {
            "Suppose something about one digit, and follow only where that digit can then go. If that ends in a contradiction, the opposite is true."
        }
        CellForcingChains => {
            "Take each candidate of one cell in turn, and follow a chain from it. Whatever all the chains agree on is true."
        }
        UnitForcingChains => {
            "Take each place for a digit in one row, column or box in turn, and follow a chain from it. Whatever all the chains agree on is true."
        }
        DynamicNet => {
            "Suppose something and follow it, using everything learnt on the way. A contradiction proves the opposite, and whatever follows in every possible case is true."
        }
        NestedNet => {
            "Suppose a digit and follow it, and where that stalls, rule out further candidates with smaller nets inside the first. If it ends in a contradiction, the digit is wrong."
        }
    }
}
