//! Writes the reasoning of each kind of pattern, naming the step's own cells and digits.
//! `results.rs` writes the conclusion that follows it.

use crate::engine::explain::{
    Cluster, Consequence, Pattern, Petal, Position, Step, StrongLink, Technique,
};
use crate::engine::{Candidate, Cell, CellSet, Digit, DigitSet, Need, Unit};
use crate::words::{capitalised, list, short_list, single};

/// Writes cells as alternatives, such as "r1c2 or r1c3".
pub fn either(cells: CellSet) -> String {
    list(cells.iter().map(|cell| format!("{cell:#}")), "or")
}

pub fn reasoning(position: &Position, step: &Step) -> String {
    let and_so = |reason: String, leaves: Option<Need>| match leaves {
        Some(need) => format!("{reason} {}", single(need, step.placements[0])),
        None => reason,
    };
    match step.pattern {
        Pattern::Single { need: Need::Place { unit, .. } }
            if step.technique == Technique::LastCell =>
        {
            let cell = capitalised(&step.placements[0].cell.to_string());
            format!("{cell} is the last empty cell in {unit}.")
        }
        Pattern::Single { need } => single(need, step.placements[0]),
        Pattern::Intersection { digit, base, cover, leaves } => and_so(
            format!(
                "In {base}, {digit} can only be in {cover}, which keeps it out of the rest of {cover}."
            ),
            leaves,
        ),
        Pattern::NakedSubset { cells, digits, ref units } => {
            let (cells, digits, units) =
                (short_list(cells), list(digits, "and"), list(units, "and"));
            format!("Between them, {cells} use up {digits} in {units}.")
        }
        Pattern::HiddenSubset { cells, digits, unit, leaves } => {
            let (cells, digits) = (short_list(cells), list(digits, "and"));
            and_so(format!("In {unit}, {digits} fit only in {cells}, and so fill them."), leaves)
        }
        Pattern::Fish { digit, ref base, ref cover, fins } => {
            fish(digit, &list(base, "and"), &list(cover, "and"), fins)
        }
        Pattern::StrongLinks { digit, ref links } => strong_links(digit, links),
        Pattern::Wing { digit, pivot, pincers } => wing(position, digit, pivot, pincers),
        Pattern::WWing { digit, pincers: [one, other], bridge_digit, bridge } => format!(
            "If {one:#} and {other:#} were both {bridge_digit}, {} would have no place for it. \
             One of them is {digit}.",
            bridge.unit
        ),
        Pattern::AlmostLockedSets { sets, restricted } => {
            almost_locked(position, step, sets, restricted)
        }
        Pattern::AlignedPair { candidate: Candidate { cell, digit }, partner, watchers } => {
            format!(
                "With {digit} in {cell:#}, no digit would be left for {partner:#}, given {}.",
                short_list(watchers)
            )
        }
        Pattern::Uniqueness { cells, digits, ref guards, consequence } => {
            let danger = match step.technique {
                Technique::Bug => {
                    "every empty cell would have two candidates and every digit two places".into()
                }
                _ => format!("{} could swap {}", short_list(cells), list(digits, "and")),
            };
            uniqueness(guards, &danger, consequence)
        }
        Pattern::AlignedTriple { cells, watchers } => format!(
            "Of all the ways to fill {}, some would repeat a digit or leave none for {}. The struck candidates are in no other way.",
            short_list(cells),
            either(watchers)
        ),
        Pattern::RemotePair { ref cells, digits } => {
            let digits = list(digits, "and");
            format!(
                "Each of {} sees the next, so they take {digits} by turns. A cell that sees two with different turns sees both digits.",
                short_list(cells)
            )
        }
        Pattern::Colouring { digit, ref clusters } => colouring(digit, clusters),
        Pattern::SueDeCoq { core, arms, units } => sue_de_coq(position, core, arms, units),
        Pattern::DeathBlossom { digit, stem, ref petals } => blossom(position, digit, stem, petals),
        Pattern::Cases { .. } | Pattern::Branches | Pattern::Chain { .. } => String::new(),
    }
}

fn fish(digit: Digit, base: &str, cover: &str, fins: CellSet) -> String {
    if fins.is_empty() {
        return format!("In {base}, {digit} can only be in {cover}, and so is used up there.");
    }
    format!(
        "In {base}, either {digit} is in the fin, {}, or it can only be in {cover} and is used up there.",
        either(fins)
    )
}

fn sue_de_coq(position: &Position, core: CellSet, arms: [CellSet; 2], units: [Unit; 2]) -> String {
    let with_digits =
        |cells| format!("{} ({})", short_list(cells), list(position.digits_in(cells), "and"));
    let used = |at: usize| {
        let from_core = position.digits_in(core) - position.digits_in(arms[1 - at]);
        format!("{} in {}", list(position.digits_in(arms[at]) | from_core, "and"), units[at])
    };
    format!(
        "Take {}, with {} in {} and {} in {}. To fill them all without a repeat uses up {}, and {}.",
        with_digits(core),
        with_digits(arms[0]),
        units[0],
        with_digits(arms[1]),
        units[1],
        used(0),
        used(1)
    )
}

fn strong_links(digit: Digit, links: &[StrongLink]) -> String {
    let mut text = String::new();
    for (index, &StrongLink { unit, from, to }) in links.iter().enumerate() {
        text += &match index {
            0 => format!("Suppose {digit} is not in {}.", either(from)),
            _ => format!(", so not in {}.", either(from)),
        };
        text += &format!(" Then in {unit} it is in {}", either(to));
    }
    text + ". One of the two ends has it."
}

fn colouring(digit: Digit, clusters: &[Cluster]) -> String {
    let choice = |Cluster { colours: [one, other], .. }: &Cluster| {
        format!("{digit} is either in {}, or else in {}", short_list(*one), short_list(*other))
    };
    let clash = |one: CellSet, other: CellSet| {
        let seen = |cell: Cell| Some((cell, (cell.peers() & other).first()?));
        one.iter().find_map(seen).map(|(one, other)| format!("{one:#} sees {other:#}"))
    };
    let choices: Vec<String> = clusters.iter().map(choice).collect();
    let [a, not_a] = clusters[0].colours;
    let result = match clusters.get(1).map(|second| second.colours) {
        None => clash(a, a).or(clash(not_a, not_a)).map(|clash| format!("But {clash}.")),
        Some([b, not_b]) => clash(a, b).map(|first| match clash(a, not_b) {
            Some(second) => format!("But {first}, and {second}."),
            None => format!(
                "As {first}, {digit} is in {}, or in {}.",
                short_list(not_a),
                short_list(not_b)
            ),
        }),
    };
    let result = result.unwrap_or("A cell that sees both colours cannot have it.".into());
    format!("Following its strong links, {}. {result}", choices.join("; and "))
}

fn blossom(position: &Position, digit: Digit, stem: Need, petals: &[Petal]) -> String {
    let cells = position.alternatives(stem).map(|option| option.cell).collect();
    let choice = match stem {
        Need::Cell(cell) => format!("Cell {cell:#} is {}.", list(position.candidates(cell), "or")),
        Need::Place { digit, unit } => format!("In {unit}, {digit} is in {}.", either(cells)),
    };
    let case = |&Petal { option, cells }: &Petal| {
        let result = match cells.only() {
            Some(cell) => format!("{cell:#} is {digit}"),
            None => format!("{} need all their other digits, {digit} included", short_list(cells)),
        };
        format!(" If {:#} is {}, then {result}.", option.cell, option.digit)
    };
    let direct = position
        .alternatives(stem)
        .filter(|&option| petals.iter().all(|petal| petal.option != option));
    let direct = direct.map(|option| {
        format!(" If {:#} is {}, that settles it at once.", option.cell, option.digit)
    });
    choice + &petals.iter().map(case).chain(direct).collect::<String>()
}

fn wing(position: &Position, digit: Digit, pivot: Cell, pincers: [Cell; 2]) -> String {
    let [one, other] = pincers.map(|pincer| {
        let shared = position.candidates(pincer) - DigitSet::of(digit);
        format!("if it is {}, {pincer:#} is {digit}", list(shared, "or"))
    });
    format!("Cell {pivot:#} is {}: {one}, and {other}.", list(position.candidates(pivot), "or"))
}

fn almost_locked(
    position: &Position,
    step: &Step,
    sets: [CellSet; 2],
    restricted: DigitSet,
) -> String {
    let [one, other] = sets
        .map(|cells| format!("{} ({})", short_list(cells), list(position.digits_in(cells), "and")));
    let result = if restricted.len() > 1 {
        "so each takes one of those and needs all its other digits".into()
    } else {
        let shared: DigitSet = step.eliminations.iter().map(|removed| removed.digit).collect();
        format!(
            "so one goes without and needs all its other digits, {} included",
            list(shared, "and")
        )
    };
    format!(
        "Two sets each have one digit to spare: {one}, and {other}. Only one of them can have {}, {result}.",
        list(restricted, "or")
    )
}

fn uniqueness(guards: &[Candidate], danger: &str, consequence: Consequence) -> String {
    let guards = list(guards.iter().map(|guard| format!("{guard:#}")), "or");
    let further = match consequence {
        Consequence::Direct => String::new(),
        Consequence::ConfinedDigit { digit, unit } => format!(
            " One of those two cells supplies that, and the other must take {digit}, which has no other place in {unit}."
        ),
        Consequence::ConfinedInLines { digit, units } => format!(
            " In {}, {digit} has no place outside the rectangle, so a struck candidate would force that swap.",
            list(units, "and")
        ),
        Consequence::Subset { partners, unit } => {
            format!(" With {}, that makes a naked subset in {unit}.", short_list(partners))
        }
    };
    format!("The puzzle has one solution, so it needs {guards}: otherwise {danger}.{further}")
}
