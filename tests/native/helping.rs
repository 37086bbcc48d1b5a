//! Tests hints and the finding of mistakes, from any position.

use fastrand::Rng;
use serde_json::{Value, json};
use sudoku_solver::{
    Candidate, Cell, CellSet, Digit, Game, Grid, Level, Technique, Verdict, generate, hint,
    internal, solve,
};

use crate::support::checker::Checker;
use crate::support::command::sudoku;
use crate::support::*;

const FOUR_SOLUTIONS: &str =
    "....45.....1.9..2..7...14.67..1..28.1...5...7.3...4..15.24...3..6..7.5.....52....";

fn at(row: usize, column: usize, digit: u8) -> Candidate {
    Candidate::new(
        Cell::in_row_and_column(row - 1, column - 1).unwrap(),
        Digit::new(digit).unwrap(),
    )
}

fn game(puzzle: &str, digits: &[Candidate]) -> Game {
    let mut game = Game::new(puzzle.parse().unwrap());
    game.digits = Grid::EMPTY.with_all(digits.iter().copied());
    game
}

fn all_candidates() -> impl Iterator<Item = Candidate> {
    Cell::all().flat_map(|cell| Digit::all().map(move |digit| Candidate::new(cell, digit)))
}

/// Returns a game with some right digits entered, and some wrong candidates struck out.
fn sound_game(puzzle: Grid, rng: &mut Rng) -> Game {
    let (solution, mut game) = (solve(&puzzle).solution.unwrap(), Game::new(puzzle));
    let (filling, striking) = (rng.f32().powi(4), rng.f32() / 20.0);
    game.digits = Grid::EMPTY.with_all(solution.digits().filter(|_| rng.f32() < filling));
    let is_wrong = |candidate: &Candidate| solution.get(candidate.cell) != Some(candidate.digit);
    game.struck = all_candidates().filter(is_wrong).filter(|_| rng.f32() < striking).collect();
    game
}

fn checker(game: &Game) -> Checker {
    let struck =
        game.struck.iter().map(|candidate| (candidate.cell.index(), candidate.digit.value()));
    Checker::new(&game.grid().to_string()).without(struck)
}

fn passes(game: &Game, steps: &[Value], solution: &Grid) -> Result<(), String> {
    let (mut checker, solution) = (checker(game), [solution.to_string()]);
    steps.iter().try_for_each(|step| checker.take(step, &solution))
}

#[test]
fn hints_alone_finish_a_game_and_each_has_just_the_steps_that_its_digit_needs() {
    let (mut rng, mut longer_hints) = (Rng::with_seed(12), 0);
    let levels = [Level::Medium, Level::Hard, Level::Expert, Level::Extreme];
    for puzzle in (0..15).flat_map(|seed| levels.map(|level| generate(level, seed))) {
        let solution = solve(&puzzle).solution.unwrap();
        let last = hints::follow(sound_game(puzzle, &mut rng), |game| {
            let answer = hint(game);
            let steps: Vec<Value> = answer.steps.iter().map(|step| json!(step)).collect();
            passes(game, &steps, &solution).unwrap_or_else(|fault| panic!("{game:?}: {fault}"));
            let is_single = matches!(
                &answer.steps[..],
                [step] if step.eliminations.is_empty() && step.pattern.needs().len() == 1
            );
            assert_eq!(is_single, checker(game).has_single(), "{game:?}");
            for spare in 0..steps.len().saturating_sub(1) {
                assert!(answer.steps[spare].placements.is_empty());
                let fewer = [&steps[..spare], &steps[spare + 1..]].concat();
                assert!(passes(game, &fewer, &solution).is_err(), "{game:?}: {spare} is spare");
            }
            longer_hints += usize::from(steps.len() > 2);
            answer
        });
        assert!(last.finished && last.game.grid() == solution, "{last:?}");
    }
    assert!(longer_hints > 10, "{longer_hints}");
}

#[test]
fn a_mistake_is_found_exactly_when_no_solution_fits() {
    let (mut rng, mut seen) = (Rng::with_seed(13), [0; 3]);
    for puzzle in [FOUR_SOLUTIONS, SEVERAL, HARD].map(|text| text.parse().unwrap()) {
        let solutions = sudoku_solver::diagnose(&puzzle)
            .ambiguity
            .map_or(vec![solve(&puzzle).solution.unwrap()], |ambiguity| ambiguity.solutions);
        let fits = |game: &Game| {
            let is_kept = |candidate: Candidate| {
                game.grid().get(candidate.cell).is_some() || !game.struck.contains(&candidate)
            };
            solutions
                .iter()
                .any(|solution| solution.extends(&game.grid()) && solution.digits().all(is_kept))
        };
        for _ in 0..400 {
            let mut game = sound_game(puzzle, &mut rng);
            // The marks come from any of the solutions, and now and then from none.
            for _ in 0..rng.usize(..12) {
                let mut mark =
                    solutions[rng.usize(..solutions.len())].digits().nth(rng.usize(..81)).unwrap();
                if rng.usize(..20) == 0 {
                    mark.digit = Digit::new(rng.u8(1..=9)).unwrap();
                }
                match rng.usize(..8) {
                    0 => game.struck.push(mark),
                    _ => game.digits.set(mark.cell, Some(mark.digit)),
                }
            }
            let answer = hint(&game);
            assert_eq!(answer.mistakes.is_empty(), fits(&game), "{game:?}");
            assert!(answer.mistakes.is_empty() || answer.steps.is_empty());
            let review = internal::review(&game).unwrap();
            for (count, cells) in
                seen.iter_mut().zip([review.wrong_digits, review.wrong_candidates, review.clash])
            {
                *count += usize::from(!cells.is_empty());
            }
            let kept = CellSet::ALL - internal::all_mistakes(&game);
            game = answer.game;
            game.digits = game.digits.only(kept);
            game.struck.retain(|struck| kept.contains(struck.cell));
            assert!(fits(&game), "{game:?}");
        }
    }
    assert!(seen.iter().all(|&count| count > 20), "{seen:?}");
}

#[test]
fn notes_never_change_a_hint() {
    let mut rng = Rng::with_seed(14);
    let puzzles: Vec<Grid> = (0..30).map(|seed| generate(Level::Hard, seed)).collect();
    let mut noted = |puzzle: &Grid| {
        let notes = all_candidates().filter(|_| rng.usize(..8) == 0);
        let notes = notes.map(|note| {
            format!("{}{}{} ", note.digit, note.cell.row() + 1, note.cell.column() + 1)
        });
        format!("{puzzle} notes:{}\n", notes.collect::<String>())
    };
    let noted: String = puzzles.iter().map(&mut noted).collect();
    assert!(sudoku(&["convert", "--to", "position"], &noted).out.contains("notes:"));
    let bare: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    let [noted, bare] = [noted, bare].map(|input| sudoku(&["hint", "--json"], input).out);
    assert_eq!((noted.lines().count(), &noted), (30, &bare));
}

#[test]
fn a_cell_with_no_candidate_left_is_a_mistake() {
    let mut game = game(HARD, &[]);
    game.struck = (1..=9).map(|digit| at(1, 1, digit)).collect();
    assert_eq!(hint(&game).mistakes, CellSet::of(Cell::FIRST));
}

#[test]
fn digits_that_no_one_solution_has_together_are_a_mistake_and_any_solution_is_a_finish() {
    let digits = [at(6, 3, 6), at(6, 7, 9), at(9, 8, 4)];
    let mistakes = hint(&game(FOUR_SOLUTIONS, &digits)).mistakes;
    assert!(
        mistakes.len() > 1
            && (mistakes - digits.iter().map(|digit| digit.cell).collect()).is_empty()
    );
    let solution: Vec<_> =
        solve(&FOUR_SOLUTIONS.parse().unwrap()).solution.unwrap().digits().collect();
    let finish = hint(&game(FOUR_SOLUTIONS, &solution));
    assert!(finish.finished && finish.verdict == Verdict::Multiple);
}

#[test]
fn a_naked_single_comes_before_a_direct_hidden_pair() {
    let puzzle =
        "39.6.2.....1.7......4...3..1.9.678..6.......1..894.7.6..2...1......2.4.....7.5.29";
    let steps = hint(&game(puzzle, &[at(6, 6, 1)])).steps;
    assert_eq!(
        steps.iter().map(|step| step.technique).collect::<Vec<_>>(),
        [Technique::NakedSingle]
    );
}

#[test]
fn the_command_takes_a_position_and_prints_its_mistakes_or_its_steps() {
    let ask = |position: String| -> Value {
        serde_json::from_str(&sudoku(&["hint", "--json"], position).out).unwrap()
    };
    let first_cell = json!([{"row": 1, "column": 1}]);
    for wrong in [format!("+5{}", &HARD[1..]), format!("{HARD}:711")] {
        assert_eq!(
            (&ask(wrong.clone())["mistakes"], &ask(wrong)["steps"]),
            (&first_cell, &json!([]))
        );
    }
    let answer = ask(format!("{HARD}:511 811 911"));
    assert_eq!((&answer["kind"], &answer["mistakes"]), (&json!("hint"), &json!([])));
    assert_eq!(
        items(&answer["steps"]).last().map(|step| items(&step["placements"]).count()),
        Some(1)
    );
    assert_eq!(ask(padded("11"))["mistakes"].as_array().map(Vec::len), Some(2));
    assert_eq!(ask(UNSOLVABLE.into())["verdict"], "none");
    let text = sudoku(&["hint"], format!("+5{}", &HARD[1..])).out;
    assert!(text.contains("Look again at row 1, column 1.") && !text.contains(" 7"), "{text}");
}

#[test]
fn every_available_step_is_sound_and_the_singles_are_right() {
    let mut rng = Rng::with_seed(15);
    let mut techniques = std::collections::HashSet::new();
    for puzzle in (0..40).map(|seed| generate(Level::Extreme, seed)) {
        let (mut game, solution) = (sound_game(puzzle, &mut rng), solve(&puzzle).solution.unwrap());
        game.digits = game.digits.with_all(internal::singles(&game));
        assert!(solution.extends(&game.grid()) && !checker(&game).has_single());
        for step in internal::available_steps(&game) {
            passes(&game, &[json!(step)], &solution)
                .unwrap_or_else(|fault| panic!("{game:?}: {fault} in {step:?}"));
            techniques.insert(step.technique);
        }
    }
    use Technique::*;
    let rare = [
        SueDeCoq,
        HiddenRectangle,
        MultiColouring,
        GroupedLoop,
        AlsXyWing,
        DeathBlossom,
        MutantFish,
        AlignedTriple,
    ];
    for technique in rare.iter() {
        assert!(techniques.contains(technique), "no {technique}");
    }
}
