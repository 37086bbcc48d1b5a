//! A few puzzles to try.

pub struct Example {
    pub name: &'static str,
    pub clues: &'static str,
}

/// The example that the empty board offers. It is an easy one.
pub const FIRST_EXAMPLE: Example = Example {
    name: "Try an example",
    clues: "...7.6.93.2....6477361.....5......14248...57616......8.....1439874....6.31.2.4...",
};

/// These show what the page says of a broken puzzle, since the generator never makes one.
pub const BROKEN_EXAMPLES: [Example; 2] = [
    Example {
        name: "Several solutions",
        clues: "....45.....1.9..2......14.67..1..28.1...5...7.36..4..15.24...3..6..7.5.....52....",
    },
    Example {
        name: "No solution",
        clues: "....45.....1.9..2..7...14.67..3..28.1...5...7.36..4..15.24...3..6..7.5.....52....",
    },
];
