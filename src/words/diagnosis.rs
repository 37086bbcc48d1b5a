//! Turns a diagnosis into *cards* (some words, and what to draw on the board) that say what is
//! wrong with a puzzle and what might mend it.

use serde::{Deserialize, Serialize};

use super::card::{Card, Highlight, Offer, Overlay};
use super::{capitalised, count, fixes, flaws, list, number, short_list, single, unmet, verdict};
use crate::engine::diagnosis::{Ambiguity, Contradiction, Diagnosis, Reason};
use crate::engine::{Boxes, Candidate, Cell, CellSet, Duplicate, Grid, Kind, Notes, Rules};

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

/// The findings for the page, which can act on them.
pub fn findings(diagnosis: &Diagnosis, has_own_digits: bool) -> Findings {
    let mut findings = explained(diagnosis, fixes::questions(diagnosis, has_own_digits));
    // An overlooked rule is far likelier than a slip, and then any change would spoil a right clue.
    let cards = findings.causes.drain(..diagnosis.unique_as.len()).zip(&diagnosis.unique_as);
    let offering = |(card, &kind)| Card { offer: Some(Offer::AddKind(kind)), ..card };
    findings.questions.splice(..0, cards.map(offering));
    for card in findings.causes.iter_mut().chain(&mut findings.afterword) {
        if *card == flaws::jigsaw() {
            card.offer = Some(Offer::AddKind(Kind::Jigsaw));
        }
    }
    findings.headline.take_if(|_| !diagnosis.unique_as.is_empty());
    findings
}

/// The whole diagnosis as the command prints it: the causes, the fixes and the afterword.
#[cfg(feature = "cli")]
pub fn in_full(diagnosis: &Diagnosis) -> Vec<Card> {
    let Findings { mut causes, afterword, .. } = explained(diagnosis, Vec::new());
    for (card, &kind) in causes.iter_mut().zip(&diagnosis.unique_as) {
        let option = if kind == Kind::Windoku { "windows" } else { "diagonals" };
        card.paragraphs.push(format!(
            "If it is, change no clue, and add the rule: --rules {option} does that for a plain grid. What follows holds only if it is not."
        ));
    }
    let cards = [causes, fixes::listed(diagnosis), afterword];
    cards.into_iter().flatten().map(|card| fixes::with_record(card, diagnosis.rules())).collect()
}

fn explained(diagnosis: &Diagnosis, questions: Vec<Card>) -> Findings {
    let Diagnosis { puzzle, .. } = diagnosis;
    let rules = diagnosis.rules();
    let mut findings = Findings { questions, ..Findings::default() };
    let highlights = |card: &Card| Overlay::highlighting(card.overlay.highlights.clone());
    let asking = |card: &Card| (card.title.clone(), highlights(card));
    if let Some(contradiction) = &diagnosis.contradiction {
        findings.causes = causes(diagnosis, contradiction);
        // A list of clashing clues is less help than a question about one clue, so it is the
        // headline only if there is no question to ask.
        let is_plain = contradiction.reason.is_some() && diagnosis.sum_fixes.is_empty()
            || !diagnosis.duplicates.is_empty();
        if is_plain || findings.questions.is_empty() {
            let cause = findings.causes.first();
            findings.headline = cause.map(|card| (format!("{}.", card.title), highlights(card)));
        }
        // One slip often repeats a digit in a box alone, so a jigsaw is asked about last if a fix
        // would do.
        if diagnosis.may_be_jigsaw && diagnosis.fixes.is_empty() {
            findings.causes.insert(1, flaws::jigsaw());
        } else if diagnosis.may_be_jigsaw {
            findings.afterword.push(flaws::jigsaw());
        }
    }
    if let Some(ambiguity) = &diagnosis.ambiguity {
        let kinds = diagnosis.unique_as.iter();
        findings.causes.extend(kinds.filter_map(|&kind| flaws::overlooked_rule(rules, kind)));
        findings.causes.extend(flaws::uncaged(ambiguity.uncaged));
        findings.causes.extend(gap(ambiguity.gaps).filter(|_| diagnosis.unique_as.is_empty()));
        findings.headline = findings.causes.first().map(asking);
        findings.causes.push(differences(puzzle, ambiguity));
        findings.afterword.extend(completion(puzzle, &ambiguity.completion));
    }
    findings.causes.extend(diagnosis.redundant.map(|redundant| minimality(diagnosis, redundant)));
    if diagnosis.cut_short {
        let text = if findings.causes.is_empty() {
            "It reached its limit before it could tell how many solutions there are."
        } else {
            "It reached its limit, so there may be other suspects and fixes than these."
        };
        findings.afterword.push(Card::new("The search was cut short", text, Overlay::default()));
    }
    findings
}

fn clue_list(puzzle: &Grid, cells: CellSet) -> String {
    short_list(puzzle.only(cells).digits())
}

/// Says why there is no solution, and which clues to suspect. There is always at least one card.
fn causes(diagnosis: &Diagnosis, contradiction: &Contradiction) -> Vec<Card> {
    let (puzzle, rules) = (&diagnosis.puzzle, diagnosis.rules());
    let mut cards: Vec<Card> = duplicates(&diagnosis.duplicates).into_iter().collect();
    cards.extend(diagnosis.flaws.iter().map(|&flaw| flaws::flaw(rules, flaw)));
    let Contradiction { reason, clash, cages, .. } = contradiction;
    if cards.is_empty() {
        cards.push(match reason {
            Some(reason) => dead_end(puzzle, rules, reason),
            None if clash.is_empty() => flaws::unsolvable_rules(rules, cages),
            None => clashing_clues(puzzle, rules, *clash),
        });
    }
    // If a sum would mend it, or the search gave up, it is not known that two clues are wrong.
    let is_known = !contradiction.suspects.is_empty()
        || !contradiction.suspect_pairs.is_empty() && diagnosis.sum_fixes.is_empty()
        || rules.is_classic();
    cards.extend(is_known.then(|| suspects(diagnosis, contradiction)));
    cards
}

fn duplicates(duplicates: &[Duplicate]) -> Option<Card> {
    let name = |duplicate| capitalised(&verdict::duplicate(duplicate));
    let places = duplicates
        .iter()
        .map(|duplicate| format!("{}: {}.", name(duplicate), short_list(duplicate.cells)));
    Some(Card { paragraphs: places.collect(), ..Card::titled(name(duplicates.first()?)) })
}

/// Whether the rules have cages or regions, which can be miscopied as clues can.
fn has_outlines(rules: &Rules) -> bool {
    matches!(rules.boxes(), Boxes::Regions(_)) || rules.cages().next().is_some()
}

fn clashing_clues(puzzle: &Grid, rules: &Rules, clash: CellSet) -> Card {
    let title = match clash.only() {
        Some(cell) => format!("The clue at {cell} is in no solution"),
        None => format!("{} cannot all be right", count(clash.len(), "clue")),
    };
    let text = if has_outlines(rules) {
        "No solution has all the highlighted clues, so a clue, a sum or an outline is wrong."
    } else {
        "The highlighted clues have no solution together, so at least one is wrong."
    };
    Card::new(title, text, Overlay::highlighting([(Highlight::Involved, clash)]))
        .noting(clue_list(puzzle, clash))
}

fn dead_end(puzzle: &Grid, rules: &Rules, Reason { forced, unmet: need, clues }: &Reason) -> Card {
    let steps: String = forced.iter().map(|step| single(step.need, step.candidate) + " ").collect();
    let ending = if forced.is_empty() { String::new() } else { format!("Then {}. ", unmet(*need)) };
    let text = format!("{steps}{ending}The highlighted clues are responsible.");
    let digits = rules.blank_grid().with_all(forced.iter().map(|step| step.candidate));
    let highlights = [
        (Highlight::Fault, rules.cells_for(*need) - *clues),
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

fn suspects(diagnosis: &Diagnosis, contradiction: &Contradiction) -> Card {
    let (puzzle, Contradiction { suspects, suspect_pairs, .. }) =
        (&diagnosis.puzzle, contradiction);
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
        pairs if has_outlines(diagnosis.rules()) => format!("Unless a sum or an outline is wrong, at least two clues are. Step through the {} that could explain it.", count(pairs, "pair")),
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
    let open = certain.blank_cells();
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
            let differing =
                if ambiguity.gave_up { solution.differences(&solutions[1]) } else { open };
            ("The shaded cells differ in other solutions.".into(), (Highlight::Area, differing))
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
    let parts = solutions.iter().enumerate().map(solution).collect();
    if ambiguity.gave_up {
        let title = format!("At least {} solutions", number(ambiguity.count));
        let text =
            "The search reached its limit before it could tell which cells all of them agree on.";
        return Card { parts, ..Card::new(title, text, Overlay::default()) };
    }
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
    Card { parts, ..card }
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
        digits: Some(puzzle.only(CellSet::EMPTY)),
        ..Overlay::highlighting([(Highlight::Focus, completed.differences(puzzle))])
    };
    Some(Card { offer: Some(Offer::Mend(completed)), ..Card::new(title, text, overlay) })
}

fn minimality(diagnosis: &Diagnosis, redundant: CellSet) -> Card {
    let puzzle = &diagnosis.puzzle;
    if puzzle.clue_count() == 0 || redundant.is_empty() && diagnosis.cut_short {
        return Card::new("Nothing is wrong", "It has exactly one solution.", Overlay::default());
    }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::explain::Level;
    use crate::service::{diagnose, generate_kind};

    #[test]
    fn diagonals_are_asked_about_before_any_clue() {
        let made = |seed| generate_kind(Kind::Diagonal, 9, Level::Easy, seed).unwrap();
        let mut diagnoses = (0..50).map(|seed| diagnose(made(seed).clues()));
        let diagnosis = diagnoses.find(|found| !found.fixes.is_empty()).unwrap();
        let Findings { headline, questions, .. } = findings(&diagnosis, false);
        assert_eq!(headline, None);
        assert!(questions[0].title.starts_with("Is this an X Sudoku"));
        assert_eq!(questions[0].overlay.highlights[0].1.len(), 17);
        assert_eq!(questions[0].offer, Some(Offer::AddKind(Kind::Diagonal)));
        assert!(matches!(questions.last().unwrap().offer, Some(Offer::Mend(_))));
    }
}
