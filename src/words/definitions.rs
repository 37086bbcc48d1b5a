//! Defines each technique in general, for someone who has never met it.
//!
//! The techniques that have a lesson are defined in everyday words. The rarer ones use the two
//! terms of [`TERMS`].

use crate::engine::explain::Technique::{self, *};

pub const TERMS: &str = "A cell’s candidates are the digits that still fit it. A cell sees the \
    other cells of its row, its column and its box.";

/// Names a technique as it stands in a sentence, such as "an X-Wing" or "pointing".
pub fn noun(technique: Technique) -> String {
    // A word such as "X-Wing" or "BUG" keeps its capitals.
    let in_a_sentence = |word: &str| match word.chars().nth(1) {
        Some(second) if second.is_lowercase() => word.to_lowercase(),
        _ => word.to_owned(),
    };
    let name = technique.to_string().split(' ').map(in_a_sentence).collect::<Vec<_>>().join(" ");
    match technique {
        Nishio | SueDeCoq => technique.to_string(),
        LastCell | CageLastCell | Leftovers => format!("the {name}"),
        SharedPeers | CageCombinations | Innies | Outies | InniesAndOuties | Fillings => name,
        Pointing | Claiming | DirectPointing | DirectClaiming | StrongLinks | AlignedPair
        | AlignedTriple | CellForcingChains | UnitForcingChains | SimpleColouring
        | MultiColouring => name,
        _ if name.starts_with(['a', 'e', 'A', 'X']) => format!("an {name}"),
        _ => format!("a {name}"),
    }
}

pub fn definition(technique: Technique) -> &'static str {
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
            "All of a digit’s places in a box lie in one row or column. One of them must be right, so the rest of that row or column cannot have the digit."
        }
        Claiming => {
            "All of a digit’s places in a row or column lie in one box. One of them must be right, so the rest of that box cannot have the digit."
        }
        DirectPointing | DirectClaiming => {
            "A digit must go where a box crosses a row or column, which keeps it out of the rest of both. That leaves it only one place nearby."
        }
        NakedPair => {
            "Two cells of a row, column or box can each only be the same two digits. They will use up both, so no other cell there can have either."
        }
        NakedTriple => {
            "Three cells of a row, column or box have only three digits between them. They will use up all three, so no other cell there can have any of them."
        }
        NakedQuad => {
            "Four cells of a row, column or box have only four digits between them. They will use up all four, so no other cell there can have any of them."
        }
        HiddenPair => {
            "In a row, column or box, two digits fit only the same two cells. Those cells are needed for them, so no other digit can go there."
        }
        HiddenTriple => {
            "In a row, column or box, three digits have only three places between them. Those cells are needed for them, so no other digit can go there."
        }
        HiddenQuad => {
            "In a row, column or box, four digits have only four places between them. Those cells are needed for them, so no other digit can go there."
        }
        DirectHiddenPair | DirectHiddenTriple => {
            "In a row, column or box, two or three digits have only as many places between them, and need them all. That leaves another digit just one place there."
        }
        XWing => {
            "In two rows, a digit fits only the same two columns, so its four places form a rectangle. Two opposite corners will have it, so the rest of those columns cannot. It works with rows and columns swapped too."
        }
        Swordfish => {
            "In three rows, all of a digit’s places lie in the same three columns. Those rows use up the digit in those columns, so the rest of them cannot have it. It works with rows and columns swapped too."
        }
        Jellyfish => {
            "In four rows, all of a digit’s places lie in the same four columns. Those rows use up the digit in those columns, so the rest of them cannot have it. It works with rows and columns swapped too."
        }
        FinnedXWing | FinnedSwordfish | FinnedJellyfish => {
            "A digit’s places in a few lines would lie in just as many crossing lines, but for some extras in one box: the fin. A cell in those crossing lines that also sees the fin loses the digit whether the fin is right or not."
        }
        SashimiXWing | SashimiSwordfish | SashimiJellyfish => {
            "A digit’s places in a few lines lie in just as many crossing lines, but for a fin in one box that stands in for a missing corner. A cell in those crossing lines that also sees the fin loses the digit whether the fin is right or not."
        }
        Skyscraper => {
            "A digit has two places in each of two rows, or of two columns, and one place of each is in line with the other. Those two cannot both be right, so one of the other two has the digit. A cell that shares a row, column or box with each of them cannot have it."
        }
        Kite => {
            "A digit has two places in a row and two in a column, and one place of each is in the same box. Those two cannot both be right, so one of the other two has the digit. A cell that shares a row, column or box with each of them cannot have it."
        }
        TurbotFish => {
            "A digit has two places in a box and two in another row, column or box, and one place of each is in line with the other. Those two cannot both be right, so one of the other two has the digit. A cell that shares a row, column or box with each of them cannot have it."
        }
        EmptyRectangle => {
            "In a box, all of a digit’s places lie in one row and one column, or in two lines side by side. Elsewhere the digit has just two places, and one of them would block one of those lines. So the digit is in the box’s other line or in the far place, and a cell in line with both cannot have it."
        }
        StrongLinks => {
            "Where a digit must be in one of two cells or groups of cells, that is a strong link. Joined end to end, such links show that one of the two far ends has the digit, so a cell that sees both does not."
        }
        XyWing => {
            "A cell has two digits left. Each of them would force a different nearby cell to the same third digit, so one of those two cells has it. A cell that shares a row, column or box with each of them cannot have it."
        }
        XyzWing => {
            "A cell has three digits left, and two of them would each force a nearby cell to the third. So one of the three cells has that digit. A cell that shares a row, column or box with each of them cannot have it."
        }
        WWing => {
            "Two cells have the same two digits left. If both took the first, some row, column or box would have no place for it, so one of them takes the second. A cell that shares a row, column or box with each of them cannot have it."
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
            "If four cells at the corners of a rectangle, in two boxes, held only the same two digits, those could be swapped to give a second solution. A proper puzzle has just one, so one corner must take another digit."
        }
        UniqueLoop => {
            "A loop of cells that held only the same two digits could swap them all the way round, giving two solutions. This puzzle has one, so one of their other candidates must be right."
        }
        Bug => {
            "If every empty cell had two digits left, and every digit two places in each row, column and box, the puzzle could not have exactly one solution. So a digit that breaks this pattern must be right. The name stands for “bivalue universal grave”."
        }
        XChain => {
            "A chain follows one digit: if it is not here it must be there, so it is not in the next place, and so on. The first cell or the last has the digit. A cell that shares a row, column or box with each of them cannot have it."
        }
        XyChain => {
            "A chain runs through cells with two digits left, and each cell’s digit forces the next cell to its other one. The first cell or the last has a certain digit. A cell that shares a row, column or box with each of them cannot have it."
        }
        AlternatingChain => {
            "A chain takes turns between “if not this, then that” and “if this, then not that”, with any digits. It shows that its start or its end is right, so whatever would undo both is wrong."
        }
        XCycle | XyCycle | AlternatingLoop => {
            "A chain of “if … then” closes into a loop, which can only be settled in two ways. Whatever is wrong in both ways is ruled out."
        }
        AlignedTriple => {
            "Three cells cannot take all the candidates of a cell that sees them all. List the ways left to fill the three: a candidate that is in none of them is wrong."
        }
        HiddenRectangle => {
            "The corners of a rectangle in two boxes cannot hold just two digits, since swapping them would give a second solution. If one of the digits has no other place in a corner’s row and column, that corner cannot take the other."
        }
        RemotePair => {
            "Cells with the same two digits left, each in a row, column or box with the next, take those digits by turns. A cell in line with one from each turn can have neither digit."
        }
        SimpleColouring => {
            "Where a digit has just two places in a row, column or box, give them opposite colours, and carry on from each. One whole colour is right. So a cell in line with both colours loses the digit, and so does a colour that would repeat it."
        }
        MultiColouring => {
            "Colour a digit’s either-or places by turns, in two separate clusters. Two colours that see each other cannot both be right, so the opposite of at least one of them is."
        }
        SueDeCoq => {
            "Where a line crosses a box, a few cells have several digits to spare, and other cells of the line and of the box take up just that many. Every digit among them is then needed, so the rest of the line or box loses it."
        }
        DiscontinuousLoop => {
            "Suppose that a candidate is wrong, and follow a chain of “if … then”. If it comes back to say that the candidate is right, then it is."
        }
        GroupedChain => {
            "A chain may treat a digit’s places where a line crosses a box as one: the digit is somewhere in that group, or nowhere in it. One end or the other is right, so whatever clashes with both is wrong."
        }
        GroupedLoop => {
            "A chain in which some cells act as a group closes into a loop, which can only be settled in two ways. Whatever is wrong in both ways is ruled out."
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
        SharedPeers => {
            "A digit has a few places left in a row or another group of cells. A cell that could not share a digit with any of them, through a diagonal, a region, a window or a cage, cannot have it."
        }
        CageLastCell => {
            "In a killer, a cage has one empty cell. It takes what is left of the cage’s sum."
        }
        CageCombinations => {
            "In a killer, only a few sets of different digits make a cage’s sum. A digit that is in none of those that fit cannot go there."
        }
        CageDigit => {
            "In a killer, every way to fill a cage uses a certain digit. A cell in line with all its places in the cage cannot have it."
        }
        CageOverlap => {
            "In a killer, a cage has to leave room for what is around it. It must use a digit that has no other place in some row, column or box, and it cannot use both digits of a cell that is in line with it."
        }
        Innies => {
            "In a killer, every row, column and box adds up to 45. Take away the cages that lie wholly in a few of them, and you know what the other cells there, the innies, add up to."
        }
        Outies => {
            "In a killer, every row, column and box adds up to 45. If some cages cover a few of them and stick out, you know what the cells outside, the outies, add up to."
        }
        InniesAndOuties => {
            "In a killer, some cages nearly cover a few rows, columns or boxes, which add up to 45 each. That gives the difference between the cells that they miss and those that stick out."
        }
        SplitCage => {
            "In a killer, a cage crosses the edge of a few rows, columns or boxes, which add up to 45 each. That gives each part of the cage a sum of its own."
        }
        Leftovers => {
            "In a jigsaw, a few rows or columns hold the same digits as equally many regions. So the cells that are only in the one hold the same digits as those that are only in the other."
        }
        Fillings => {
            "A rule over a few cells allows only some ways to fill them. A digit that is in none of those ways cannot go there."
        }
        NestedNet => {
            "Suppose a digit and follow it, and where that stalls, rule out further candidates with smaller nets inside the first. If it ends in a contradiction, the digit is wrong."
        }
    }
}
