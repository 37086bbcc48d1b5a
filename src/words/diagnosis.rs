//! Turns a diagnosis into *cards* (some words, and what to draw on the board) that say what is
//! wrong with a puzzle and what might mend it.

use serde::{Deserialize, Serialize};

use super::card::{Card, Highlight, Offer, Overlay};
use super::{capitalised, count, fixes, list, number, short_list, single, unmet, verdict};
use crate::engine::diagnosis::{Ambiguity, Contradiction, Diagnosis, Reason};
use crate::engine::{Candidate, Cell, CellSet, Grid, Notes, Rules};

const PAIRS_LISTED: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// The sentence to show before the user asks for details, and the cells that it is about. If
    /// there is none, the page shows the next question instead.
    pub headline: Option<(String, Overlay)>,
    /// Questions for the user, which help to find what was copied wrong.
    pub questions: Vec<Card>,
    /// Cards that explain what is wrong.
    pub causes: Vec<Card>,
    /// Cards that come last, such as a way to make the puzzle unique.
    pub afterword: Vec<Card>,
}

pub fn findings(diagnosis: &Diagnosis, has_own_digits: bool) -> Findings {
    let Diagnosis { puzzle, .. } = diagnosis;
    let questions = fixes::questions(diagnosis, has_own_digits);
    let mut findings = Findings { questions, ..Findings::default() };
    let highlights = |card: &Card| Overlay::highlighting(card.overlay.highlights.clone());
    if let Some(contradiction) = &diagnosis.contradiction {
        let cause = cause(diagnosis, contradiction);
        // A list of clashing clues is less help than a question about one clue, so it is the
        // headline only if there is no question to ask.
        let is_plain = contradiction.reason.is_some() || !diagnosis.duplicates.is_empty();
        if is_plain || findings.questions.is_empty() {
            findings.headline = Some((format!("{}.", cause.title), highlights(&cause)));
        }
        findings.causes = vec![cause, suspects(puzzle, contradiction)];
    }
    if let Some(ambiguity) = &diagnosis.ambiguity {
        let gap = gap(ambiguity.gaps);
        findings.headline = gap.as_ref().map(|card| (card.title.clone(), highlights(card)));
        findings.causes.extend(gap.into_iter().chain([differences(puzzle, ambiguity)]));
        findings.afterword.extend(completion(puzzle, &ambiguity.completion));
    }
    findings.causes.extend(diagnosis.redundant.map(|redundant| minimality(puzzle, redundant)));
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
            .map(|duplicate| format!("{}: {}.", name(duplicate), short_list(duplicate.cells)));
        return Card { paragraphs: places.collect(), ..Card::titled(name(first)) };
    }
    let Some(Reason { forced, unmet: need, clues }) = reason else {
        let text = "The highlighted clues have no solution together, so at least one is wrong.";
        let title = format!("{} cannot all be right", count(clash.len(), "clue"));
        return Card::new(title, text, Overlay::highlighting([(Highlight::Involved, *clash)]))
            .noting(clue_list(puzzle, *clash));
    };
    let steps: String = forced.iter().map(|step| single(step.need, step.candidate) + " ").collect();
    let ending = if forced.is_empty() { String::new() } else { format!("Then {}. ", unmet(*need)) };
    let text = format!("{steps}{ending}The highlighted clues are responsible.");
    let digits = Grid::EMPTY.with_all(forced.iter().map(|step| step.candidate));
    let highlights = [
        (Highlight::Fault, Rules::classic().cells_for(*need) - *clues),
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
    for option in &ambiguity.possible {
        notes[option.cell].insert(option.digit);
    }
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

fn completion(puzzle: &Grid, clues: &[Candidate]) -> Option<Card> {
    if clues.is_empty() {
        return None;
    }
    let title = format!("Make it unique by adding {}", count(clues.len(), "clue"));
    let text = format!(
        "Adding {} picks one of the solutions, not necessarily the one that was meant.",
        short_list(clues)
    );
    let completed = puzzle.with_all(clues.iter().copied());
    let overlay = Overlay {
        clues: Some(completed),
        digits: Some(Grid::EMPTY),
        ..Overlay::highlighting([(Highlight::Focus, completed.differences(puzzle))])
    };
    Some(Card { offer: Some(Offer::Mend(completed)), ..Card::new(title, text, overlay) })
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
