//! A diagnosis as cards.

use serde::{Deserialize, Serialize};

use super::card::{Card, Highlight, Offer, Overlay};
use super::{capitalised, count, list, number, short_list, single, unmet, verdict};
use crate::engine::diagnosis::{Ambiguity, Contradiction, Diagnosis, Fix, Reason, Slip};
use crate::engine::{Candidate, Cell, CellSet, Grid, Notes};

const FIXES_LISTED: usize = 5;
const PAIRS_LISTED: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// The one thing worth saying unasked, and the cells that it is about.
    pub headline: Option<(String, Overlay)>,
    pub causes: Vec<Card>,
    /// Likeliest first.
    pub fixes: Vec<Card>,
    pub afterword: Vec<Card>,
}

pub fn findings(diagnosis: &Diagnosis) -> Findings {
    let Diagnosis { puzzle, .. } = diagnosis;
    let mut findings = Findings::default();
    let highlights = |card: &Card| Overlay::highlighting(card.overlay.highlights.clone());
    if let Some(contradiction) = &diagnosis.contradiction {
        let cause = cause(diagnosis, contradiction);
        // A list of clues that clash is no help to someone who can be told which one to change.
        let likeliest = diagnosis
            .fixes
            .first()
            .filter(|_| contradiction.reason.is_none() && diagnosis.duplicates.is_empty());
        findings.headline = Some(match likeliest {
            Some(fix) => (
                format!("Likeliest fix: {}.", remedy(puzzle, fix)),
                Overlay::highlighting([(Highlight::Suspect, fix.grid.differences(puzzle))]),
            ),
            None => (format!("{}.", cause.title), highlights(&cause)),
        });
        findings.causes = vec![cause, suspects(puzzle, contradiction)];
    }
    if let Some(ambiguity) = &diagnosis.ambiguity {
        let gap = gap(ambiguity.gaps);
        findings.headline = gap.as_ref().map(|card| (card.title.clone(), highlights(card)));
        findings.causes.extend(gap.into_iter().chain([differences(puzzle, ambiguity)]));
        findings.afterword.extend(completion(puzzle, &ambiguity.completion));
    }
    findings.causes.extend(diagnosis.redundant.map(|redundant| minimality(puzzle, redundant)));

    let mut fixes =
        diagnosis.fixes.iter().enumerate().map(|(index, it)| fix(puzzle, index + 1, it));
    findings.fixes.extend(fixes.by_ref().take(FIXES_LISTED));
    if fixes.len() > 0 {
        let title = format!("Less likely fixes ({})", fixes.len());
        findings.fixes.push(Card { parts: fixes.collect(), ..Card::titled(title) });
    }
    if diagnosis.cut_short {
        let text = "It reached its limit, so there may be other suspects and fixes than these.";
        findings.afterword.push(Card::new("The search was cut short", text, Overlay::default()));
    }
    findings
}

fn clue_list(puzzle: &Grid, cells: CellSet) -> String {
    short_list(puzzle.only(cells).digits())
}

fn cause(diagnosis: &Diagnosis, contradiction: &Contradiction) -> Card {
    let Contradiction { reason, clash, .. } = contradiction;
    let puzzle = &diagnosis.puzzle;
    if let [first, ..] = &diagnosis.duplicates[..] {
        let name = |duplicate| capitalised(&verdict::duplicate(duplicate));
        let places = diagnosis
            .duplicates
            .iter()
            .map(|it| format!("{}: {}.", name(it), short_list(it.cells)));
        return Card { paragraphs: places.collect(), ..Card::titled(name(first)) };
    }
    let Some(Reason { forced, unmet: need, clues }) = reason else {
        let text = "The highlighted clues have no solution together, so at least one is wrong.";
        let title = format!("{} cannot all be right", count(clash.len(), "clue"));
        return Card::new(title, text, Overlay::highlighting([(Highlight::Involved, *clash)]))
            .noting(clue_list(puzzle, *clash));
    };
    let steps: String = forced.iter().map(|it| single(it.need, it.candidate) + " ").collect();
    let ending = if forced.is_empty() { String::new() } else { format!("Then {}. ", unmet(*need)) };
    let text = format!("{steps}{ending}The highlighted clues are responsible.");
    let digits = Grid::EMPTY.with_all(forced.iter().map(|it| it.candidate));
    let highlights = [
        (Highlight::Fault, need.cells() - *clues),
        (Highlight::Involved, *clues | digits.filled_cells()),
    ];
    let title = capitalised(&unmet(*need))
        + if forced.is_empty() { "" } else { " once the forced digits are in" };
    Card::new(
        title,
        text,
        Overlay {
            digits: (!forced.is_empty()).then_some(digits),
            ..Overlay::highlighting(highlights)
        },
    )
    .noting(clue_list(puzzle, *clues))
}

fn suspects(puzzle: &Grid, Contradiction { suspects, suspect_pairs, .. }: &Contradiction) -> Card {
    let suspecting = |cells| Overlay::highlighting([(Highlight::Suspect, cells)]);
    if !suspects.is_empty() {
        let title = format!("Compare {} with your source", count(suspects.len(), "clue"));
        let text = "If just one clue is wrong, it is among those with a question mark.";
        return Card::new(title, text, suspecting(*suspects)).noting(clue_list(puzzle, *suspects));
    }
    let pair = |cells: &[Cell; 2]| {
        let cells = cells.iter().copied().collect();
        Card::new(
            clue_list(puzzle, cells),
            "Without these two there is a solution.",
            suspecting(cells),
        )
    };
    let text = match suspect_pairs.len() {
        0 => "No pair of clues was found to explain it either. Check the whole grid against your source.".into(),
        pairs => format!("At least two clues are wrong. Step through the {} that could explain it.", count(pairs, "pair")),
    };
    let card = Card::new(
        "No single clue explains it",
        text,
        suspecting(suspect_pairs.iter().flatten().copied().collect()),
    );
    Card { parts: suspect_pairs.iter().take(PAIRS_LISTED).map(pair).collect(), ..card }
}

fn gap(gaps: CellSet) -> Option<Card> {
    let text =
        "Most printed puzzles have a symmetric pattern of clues, and a clue there fits this one’s.";
    let title = format!("Is a clue missing at {}?", list(gaps, "or"));
    (!gaps.is_empty())
        .then(|| Card::new(title, text, Overlay::highlighting([(Highlight::Suspect, gaps)])))
}

fn differences(puzzle: &Grid, ambiguity: &Ambiguity) -> Card {
    let Ambiguity { solutions, certain, .. } = ambiguity;
    let open = CellSet::ALL - certain.filled_cells();
    let amount = match ambiguity.count {
        count @ ..=Ambiguity::COUNT_LIMIT => format!("{} solutions", number(count)),
        _ => format!("More than {} solutions", number(Ambiguity::COUNT_LIMIT)),
    };
    let same = certain.clue_count() - puzzle.clue_count();
    let text = format!(
        "Besides the clues, all of them agree on {}. Each shaded cell shows the digits that it can still take.",
        count(same, "cell")
    );
    let mut notes = Notes::EMPTY;
    ambiguity.possible.iter().for_each(|it| notes[it.cell].insert(it.digit));
    let solution = |(index, solution): (usize, &Grid)| {
        let (text, highlight) = if index == 0 {
            ("The shaded cells differ in other solutions.".into(), (Highlight::Area, open))
        } else {
            let changed = solution.differences(&solutions[index - 1]);
            (
                format!("It differs from the one before in {}.", short_list(changed)),
                (Highlight::Focus, changed),
            )
        };
        Card::new(
            format!("Solution {}", index + 1),
            text,
            Overlay { digits: Some(*solution), ..Overlay::highlighting([highlight]) },
        )
    };
    let overlay = Overlay {
        digits: Some(*certain),
        notes: Some(notes),
        ..Overlay::highlighting([(Highlight::Area, open)])
    };
    let card = Card::new(
        format!("{amount}, which differ in {}", count(open.len(), "cell")),
        text,
        overlay,
    );
    Card { parts: solutions.iter().enumerate().map(solution).collect(), ..card }
}

fn mending(puzzle: &Grid, mended: Grid, title: String, text: &str) -> Card {
    let overlay = Overlay {
        clues: Some(mended),
        digits: Some(Grid::EMPTY),
        ..Overlay::highlighting([(Highlight::Focus, mended.differences(puzzle))])
    };
    Card { offer: Some(Offer::Mend(mended)), ..Card::new(title, text, overlay) }
}

fn remedy(puzzle: &Grid, fix: &Fix) -> String {
    match fix.slip {
        Slip::WrongDigit { typed, meant } => format!("change the {typed} to {meant}"),
        Slip::Misplaced { typed, meant } => format!("move the {typed} to {meant}"),
        Slip::Swapped { first, second } => {
            format!("swap the {first} and the {} beside it", second.digit)
        }
        Slip::Stray { clue } => format!("remove the {clue}"),
        Slip::Missing { clue } => format!("add {clue}"),
        Slip::Shifted { extra, lacking, lost } => {
            let changed = fix.grid.differences(puzzle);
            let (first, last) =
                (changed.first().unwrap_or(extra), changed.iter().last().unwrap_or(extra));
            let way = if extra < lacking { "back" } else { "on" };
            let added = lost.map(|digit| format!(", and add {}", Candidate::new(lacking, digit)));
            format!(
                "shift everything from {first} to {last} one cell {way}{}",
                added.unwrap_or_default()
            )
        }
    }
}

fn fix(puzzle: &Grid, rank: usize, fix: &Fix) -> Card {
    let pattern = if fix.symmetric { " and a symmetric pattern" } else { "" };
    let text = format!(
        "This gives exactly one solution{pattern}. Only your source can tell if it is the puzzle that was meant."
    );
    mending(puzzle, fix.grid, format!("Fix {rank}: {}", remedy(puzzle, fix)), &text)
}

fn completion(puzzle: &Grid, clues: &[Candidate]) -> Option<Card> {
    let title = format!("Make it unique by adding {}", count(clues.len(), "clue"));
    let text = format!(
        "Adding {} picks one of the solutions, not necessarily the one that was meant.",
        short_list(clues)
    );
    (!clues.is_empty())
        .then(|| mending(puzzle, puzzle.with_all(clues.iter().copied()), title, &text))
}

fn minimality(puzzle: &Grid, redundant: CellSet) -> Card {
    if redundant.is_empty() {
        return Card::new(
            "Nothing is wrong, and it is minimal",
            "Every clue is needed: without any one, there are several solutions.",
            Overlay::default(),
        );
    }
    let text = "For setters: the puzzle is not minimal. Any one of the highlighted clues can go, though not necessarily two together.";
    let title = format!("Nothing is wrong; it has {}", count(redundant.len(), "redundant clue"));
    Card::new(title, text, Overlay::highlighting([(Highlight::Involved, redundant)]))
        .noting(clue_list(puzzle, redundant))
}
