//! The course that Learn offers: the techniques in the order in which a player should meet them.

use serde::{Deserialize, Serialize};

use super::definitions::{TERMS, definition};
use super::kinds;
use crate::engine::Kind;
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

/// Each kind of puzzle has a chapter of its own, with the techniques that only it needs.
const KINDS: [(Kind, &[(Technique, &str)]); 4] = [
    (
        Kind::Killer,
        &[
            (CageLastCell, "Look for it after each digit that you place in a cage."),
            (
                CageCombinations,
                "Look for it first, in the cages with a very low or a very high sum. Two cells with 3 can only be 1 and 2, and two with 17 only 8 and 9.",
            ),
            (Innies, "Look for it where whole cages nearly fill a row, a column or a box."),
            (
                Outies,
                "Look for it where the cages of a row, a column or a box stick out by just a cell or two.",
            ),
            (
                CageDigit,
                "Look for it in a cage with only a few ways to make its sum, when they all share a digit.",
            ),
            (
                CageOverlap,
                "Look for it when a digit’s places in a row, a column or a box all lie in one cage, or a cell beside a cage has just two notes.",
            ),
        ],
    ),
    (
        Kind::Jigsaw,
        &[(
            Leftovers,
            "Look for it along the grid’s edges, where a few regions nearly fill as many rows or columns.",
        )],
    ),
    (
        Kind::Diagonal,
        &[(
            SharedPeers,
            "Look for it when a digit has two or three places left on a diagonal. It works in a window or a region too.",
        )],
    ),
    (Kind::Windoku, &[]),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chapter {
    pub title: String,
    /// The rule of the kind of puzzle that the chapter is about.
    pub rule: Option<String>,
    /// The kinds and sizes of the puzzles to try, each with the name of its button.
    pub samples: Vec<(Kind, usize, String)>,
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

impl Chapter {
    fn teaching(techniques: &[(Technique, &str)]) -> Self {
        Self {
            title: String::new(),
            rule: None,
            samples: Vec::new(),
            techniques: techniques.iter().map(|&(technique, _)| technique).collect(),
            is_taught: true,
        }
    }
}

/// Lists the course, the kinds of puzzle, and then a last chapter with all the other techniques.
pub fn chapters() -> Vec<Chapter> {
    let taught = COURSE.iter().map(|&(title, techniques)| Chapter {
        title: title.into(),
        ..Chapter::teaching(techniques)
    });
    let of_kinds = KINDS.iter().map(|&(kind, techniques)| Chapter {
        title: kinds::heading(&[kind], 9),
        rule: Some(kinds::rule(kind).into()),
        samples: vec![(kind, 9, format!("Try an easy {}", kinds::name(kind)))],
        ..Chapter::teaching(techniques)
    });
    let small = Chapter {
        title: "Small grids".into(),
        rule: Some("The classic rule holds, with fewer digits and smaller boxes.".into()),
        samples: [6, 4].map(|size| (Kind::Classic, size, format!("Try a {size}×{size}"))).into(),
        ..Chapter::teaching(&[])
    };
    let rarer = Technique::ALL.iter().copied().filter(|&technique| !lesson(technique).is_taught);
    let last = Chapter {
        title: "Rarer techniques".into(),
        techniques: rarer.collect(),
        is_taught: false,
        ..Chapter::teaching(&[])
    };
    taught.chain(of_kinds).chain([small, last]).collect()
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
    let classic = COURSE.iter().flat_map(|(_, techniques)| *techniques);
    let mut course = classic.chain(KINDS.iter().flat_map(|(_, techniques)| *techniques));
    let when = course.find(|&&(taught, _)| taught == technique).map(|&(_, when)| when);
    Lesson {
        technique,
        paragraphs: vec![definition(technique).into(), when.unwrap_or(TERMS).into()],
        is_taught: when.is_some(),
    }
}
