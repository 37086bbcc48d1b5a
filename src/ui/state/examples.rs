//! A few puzzles to try, each named for its level or its fault.

pub struct Example {
    pub name: &'static str,
    pub clues: &'static str,
}

pub const EXAMPLES: [Example; 5] = [
    Example {
        name: "An easy one",
        clues: "...7.6.93.2....6477361.....5......14248...57616......8.....1439874....6.31.2.4...",
    },
    Example {
        name: "A medium one",
        clues: ".162...3.34......2....91.....7.8.96.6.......3.38.7.2.....62....1......76.6...832.",
    },
    Example {
        name: "A hard one",
        clues: "....45.....1.9..2..7...14.67..1..28.1...5...7.36..4..15.24...3..6..7.5.....52....",
    },
    Example {
        name: "Several solutions",
        clues: "....45.....1.9..2......14.67..1..28.1...5...7.36..4..15.24...3..6..7.5.....52....",
    },
    Example {
        name: "No solution",
        clues: "....45.....1.9..2..7...14.67..3..28.1...5...7.36..4..15.24...3..6..7.5.....52....",
    },
];
