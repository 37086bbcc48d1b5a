//! The reasoning of a pattern, about its very cells. The conclusion is added elsewhere.

use crate::engine::explain::Technique::*;
use crate::engine::explain::{Pattern, Position, Step};
use crate::engine::{CellSet, DigitSet, Need, Unit};
use crate::words::{capitalised, list, short_list, single};

fn either(cells: CellSet) -> String {
    list(cells.iter().map(|cell| format!("{cell:#}")), "or")
}

fn digits_in(position: &Position, cells: CellSet) -> DigitSet {
    cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | position.candidates(cell))
}

/// The units in which the pattern's digits need a place.
pub fn bases(pattern: &Pattern) -> Vec<Unit> {
    let unit = |need: &Need| match *need {
        Need::Place { unit, .. } => Some(unit),
        Need::Cell(_) => None,
    };
    let mut units: Vec<Unit> = pattern.needs.iter().filter_map(unit).collect();
    units.dedup();
    units
}

pub fn reasoning(position: &Position, step: &Step) -> String {
    let Pattern { needs, groups, units, .. } = &step.pattern;
    let bases = bases(&step.pattern);
    let (digits, covers) = (list(step.pattern.digits, "and"), list(units, "and"));
    let group = |at: usize| short_list(groups[at]);
    let reason = match step.technique {
        LastCell => format!(
            "{} is the last empty cell in {}.",
            capitalised(&step.placements[0].cell.to_string()),
            bases[0]
        ),
        HiddenSingle | NakedSingle => single(needs[0], step.placements[0]),
        Pointing | Claiming | DirectPointing | DirectClaiming => {
            format!(
                "In {}, {digits} can only be in {covers}, which keeps it out of the rest of {covers}.",
                bases[0]
            )
        }
        NakedPair | NakedTriple | NakedQuad => {
            format!("Between them, {} use up {digits} in {covers}.", group(0))
        }
        HiddenPair | HiddenTriple | HiddenQuad | DirectHiddenPair | DirectHiddenTriple => {
            format!("In {covers}, {digits} fit only in {}, and so fill them.", group(0))
        }
        XWing | Swordfish | Jellyfish => {
            format!(
                "In {}, {digits} can only be in {covers}, and so is used up there.",
                list(&bases, "and")
            )
        }
        FinnedXWing | FinnedSwordfish | FinnedJellyfish | SashimiXWing | SashimiSwordfish
        | SashimiJellyfish => format!(
            "In {}, either {digits} is in the fin, {}, or it can only be in {covers} and is used up there.",
            list(&bases, "and"),
            either(groups[0])
        ),
        Skyscraper | Kite | TurbotFish | EmptyRectangle | StrongLinks => {
            strong_links(groups, &bases, &digits)
        }
        XyWing | XyzWing => {
            let pivot = digits_in(position, groups[0]);
            let outcome = |tip: usize| {
                format!(
                    "if it is {}, {} is {digits}",
                    list(digits_in(position, groups[tip]) - step.pattern.digits, "or"),
                    group(tip)
                )
            };
            format!(
                "Cell {} is {}: {}, and {}.",
                group(0),
                list(pivot, "or"),
                outcome(1),
                outcome(2)
            )
        }
        WWing => {
            let link = list(digits_in(position, groups[1]) - step.pattern.digits, "or");
            format!(
                "If {} and {} were both {link}, {} would have no place for it. One of them is {digits}.",
                group(1),
                group(2),
                bases[0]
            )
        }
        WxyzWing | LargeWing | AlsXz => almost_locked(position, step),
        AlignedPair => format!(
            "With {digits} in {}, no digit would be left for {}, given {}.",
            group(0),
            group(1),
            group(2)
        ),
        UniqueRectangle | UniqueLoop | Bug => uniqueness(step),
        XChain | XyChain | AlternatingChain | XCycle | XyCycle | AlternatingLoop | Nishio
        | CellForcingChains | UnitForcingChains | DynamicNet | NestedNet => String::new(),
    };
    match (&step.placements[..], needs.last()) {
        (&[placement], Some(&need)) if needs.len() > 1 => {
            format!("{reason} {}", single(need, placement))
        }
        _ => reason,
    }
}

fn strong_links(ends: &[CellSet], units: &[Unit], digit: &str) -> String {
    let mut text = format!("Suppose {digit} is not in {}.", either(ends[0]));
    for (at, unit) in units.iter().enumerate() {
        text += &format!(" Then in {unit} it is in {}", either(ends[2 * at + 1]));
        text += &ends
            .get(2 * at + 2)
            .map_or(".".into(), |&next| format!(", so not in {}.", either(next)));
    }
    text + " One of the two ends has it."
}

fn almost_locked(position: &Position, step: &Step) -> String {
    let Pattern { groups, digits: links, .. } = &step.pattern;
    let set = |at: usize| {
        format!("{} ({})", short_list(groups[at]), list(digits_in(position, groups[at]), "and"))
    };
    let outcome = if links.len() > 1 {
        "so each takes one of those and needs all its other digits".into()
    } else {
        let shared: DigitSet = step.eliminations.iter().map(|it| it.digit).collect();
        format!(
            "so one goes without and needs all its other digits, {} included",
            list(shared, "and")
        )
    };
    format!(
        "Two sets each have one digit to spare: {}, and {}. Only one of them can have {}, {outcome}.",
        set(0),
        set(1),
        list(*links, "or")
    )
}

fn uniqueness(step: &Step) -> String {
    let Pattern { needs, groups, digits, units, guards } = &step.pattern;
    let guards = list(guards.iter().map(|guard| format!("{guard:#}")), "or");
    let danger = match step.technique {
        Bug => "every empty cell would have two candidates and every digit two places".into(),
        _ => format!("{} could swap {}", short_list(groups[0]), list(*digits, "and")),
    };
    let further = match (needs.first(), groups.get(1)) {
        (Some(Need::Place { digit, unit }), _) => format!(
            " One of those two cells supplies that, and the other must take {digit}, which has no other place in {unit}."
        ),
        (_, Some(&partners)) => {
            format!(" With {}, that makes a naked subset in {}.", short_list(partners), units[0])
        }
        _ => String::new(),
    };
    format!("The puzzle has one solution, so it needs {guards}: otherwise {danger}.{further}")
}
