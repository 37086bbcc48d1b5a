//! The course that Learn offers: the techniques in the order in which a player should meet them.

use serde::{Deserialize, Serialize};

use super::definitions::{TERMS, definition};
use crate::engine::explain::Technique::{self, *};

/// Each chapter has its title, and its techniques with when to look for them.
const COURSE: [(&str, &[(Technique, &str)]); 5] = [
    (
        "Finding a digit",
        &[
            (
                LastCell,
                "Look for it after each digit that you place, in the fullest rows, columns and boxes.",
            ),
            (
                HiddenSingle,
                "Look for it first, in every puzzle. Pick a digit that is on the board often, and follow its rows and columns into the boxes that lack it.",
            ),
            (
                NakedSingle,
                "Look for it when hidden singles run out. Try the cells where a full row crosses a full column.",
            ),
        ],
    ),
    (
        "Ruling digits out",
        &[
            (
                Pointing,
                "Look for it when you find two or three places for a digit in a box, and they are in line.",
            ),
            (
                Claiming,
                "Look for it when a digit’s few places in a row or column are close together.",
            ),
            (
                NakedPair,
                "Look for it when your notes show the same two digits, and no others, in two cells.",
            ),
            (
                HiddenPair,
                "Look for it when you have noted the only two places of a digit, and a second digit has the same two.",
            ),
            (
                NakedTriple,
                "Look for it among cells with two or three notes. No cell needs to have all three digits.",
            ),
            (
                HiddenTriple,
                "Look for it in a row, column or box with many empty cells, among the digits that have few places there.",
            ),
        ],
    ),
    (
        "Following one digit",
        &[
            (
                XWing,
                "Look for it when pairs and triples run out. Take one digit, and find the rows where it has just two places.",
            ),
            (
                Skyscraper,
                "Look for it when two rows or columns nearly make an X-Wing, but one corner is out of line.",
            ),
            (Kite, "Look for it when a digit has two places in a row and two in a column."),
            (
                TurbotFish,
                "Look for it when a digit has two places in a box that are not in line with each other.",
            ),
            (
                EmptyRectangle,
                "Look for it when a digit’s places in a box form an L, a T or a cross.",
            ),
            (
                Swordfish,
                "Look for it when a digit has two or three places in each of several rows, or of several columns.",
            ),
        ],
    ),
    (
        "Cells with few digits left",
        &[
            (
                XyWing,
                "Look for it when many cells have just two notes. Three of them need three digits between them, such as 1 2, 1 3 and 2 3.",
            ),
            (
                XyzWing,
                "Look for it around a cell with three notes, with one partner in its box and the other in its row or column.",
            ),
            (
                WWing,
                "Look for it when two cells have the same two notes, but share no row, column or box.",
            ),
            (
                UniqueRectangle,
                "Look for it when the same two notes stand in two cells that are in line within one box. It needs a puzzle with one solution.",
            ),
            (
                HiddenRectangle,
                "Look for it when the same two digits are among the notes of all four corners of a rectangle, and one corner has no others.",
            ),
            (
                NakedQuad,
                "Look for it in a row, column or box with eight or nine empty cells. With fewer, a hidden pair or triple shows the same.",
            ),
            (Bug, "Look for it near the end, when nearly every empty cell has just two notes."),
        ],
    ),
    (
        "Chains",
        &[
            (
                SimpleColouring,
                "Look for it when a digit has just two places in many rows, columns and boxes.",
            ),
            (
                XChain,
                "Look for it when a skyscraper or a kite rules nothing out, but can be carried on from one end.",
            ),
            (XyChain, "Look for it when many cells have just two notes, and there is no XY-Wing."),
            (
                AlternatingChain,
                "Look for it when all else fails. Start from a cell with two notes, or a digit with two places.",
            ),
        ],
    ),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chapter {
    pub title: String,
    pub techniques: Vec<Technique>,
    /// Whether the chapter is a part of the course. The last one only defines the other techniques.
    pub is_taught: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    pub technique: Technique,
    pub paragraphs: Vec<String>,
    /// Whether the technique is in the course, and so has an example and practice.
    pub is_taught: bool,
}

/// Lists the course, and then a last chapter with all the other techniques.
pub fn chapters() -> Vec<Chapter> {
    let taught = COURSE.iter().map(|&(title, techniques)| Chapter {
        title: title.into(),
        techniques: techniques.iter().map(|&(technique, _)| technique).collect(),
        is_taught: true,
    });
    let rarer = Technique::ALL.iter().copied().filter(|&technique| !lesson(technique).is_taught);
    let last =
        Chapter { title: "Rarer techniques".into(), techniques: rarer.collect(), is_taught: false };
    taught.chain([last]).collect()
}

/// Gives the lesson that teaches a technique. A direct step is a simpler technique followed by a
/// single, so it shares that technique's lesson.
pub fn lesson(technique: Technique) -> Lesson {
    let technique = match technique {
        DirectPointing => Pointing,
        DirectClaiming => Claiming,
        DirectHiddenPair => HiddenPair,
        DirectHiddenTriple => HiddenTriple,
        other => other,
    };
    let mut course = COURSE.iter().flat_map(|(_, techniques)| *techniques);
    let when = course.find(|&&(taught, _)| taught == technique).map(|&(_, when)| when);
    Lesson {
        technique,
        paragraphs: vec![definition(technique).into(), when.unwrap_or(TERMS).into()],
        is_taught: when.is_some(),
    }
}
