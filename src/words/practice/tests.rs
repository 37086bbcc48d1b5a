use super::*;
use crate::service::exercise;
use crate::words::lessons::chapters;

fn exercises() -> impl Iterator<Item = Exercise> {
    let taught = chapters().into_iter().filter(|chapter| chapter.is_taught);
    taught.flat_map(|chapter| chapter.techniques).map(|technique| {
        Exercise::new(&exercise(technique, 3, &|_, _| ()).unwrap(), technique).unwrap()
    })
}

fn marks(candidates: &[Candidate]) -> Vec<Attempt> {
    candidates.iter().copied().map(Attempt::Mark).collect()
}

#[test]
fn every_instance_of_every_lesson_s_technique_counts() {
    for exercise in exercises() {
        assert!(!exercise.feedback(&[]).is_done);
        for step in &exercise.steps {
            let attempts = marks(result(step));
            assert!(!exercise.feedback(&attempts[..1]).is_wrong);
            assert!(exercise.feedback(&attempts).is_done, "{step:?}");
        }
    }
}

#[test]
fn every_other_mark_is_wrong_and_is_not_kept() {
    for exercise in exercises() {
        for mark in (0..729).map(Candidate::at) {
            let is_right = exercise.steps.iter().any(|step| result(step).contains(&mark));
            let feedback = exercise.feedback(&marks(&[mark]));
            assert_eq!(feedback.is_wrong, !is_right);
            // A right mark agrees with the solution, so practice never confirms a falsehood.
            let is_in_solution = exercise.solution.get(mark.cell) == Some(mark.digit);
            assert!(!is_right || is_in_solution == exercise.places_a_digit());
            assert!(is_right || (!feedback.is_done && feedback.overlay.drawing.spots.is_empty()));
        }
    }
}

#[test]
fn a_digit_that_is_blocked_or_not_forced_is_told_why() {
    let exercise =
        exercises().find(|exercise| exercise.technique == Technique::NakedSingle).unwrap();
    let cell = exercise.position.cells_with(3).first().unwrap();
    let fitting = exercise.position.candidates(cell);
    let answer = |digits: DigitSet| {
        exercise.feedback(&marks(&[Candidate::new(cell, digits.first().unwrap())])).text
    };
    let others = list(fitting.iter().skip(1), "or");
    assert!(answer(fitting).contains(&format!("but so does {others}")));
    assert!(answer(DigitSet::ALL - fitting).starts_with("Not there: the circled"));
}

#[test]
fn help_goes_from_where_to_look_to_the_result() {
    for exercise in exercises() {
        let after = |helps| exercise.feedback(&vec![Attempt::AskForHelp; helps]);
        assert!(
            after(1).text.starts_with("Look at") && after(1).overlay.drawing.letters.is_empty()
        );
        assert!(after(50).text.contains("So ") && !after(50).is_done);
    }
}
