//! A program that uses every visible Rust item. Compiling is half of the test.

use std::cell::Cell;
use std::collections::HashSet;
use std::error::Error;
use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use sudoku_solver::{
    Grid, Level, ParseGridError, Request, Response, Service, SolverKind, Verdict, service,
};

const PUZZLE: &str =
    ".162...3.34......2....91.....7.8.96.6.......3.38.7.2.....62....1......76.6...832.";

fn puzzle() -> Grid {
    PUZZLE.parse().unwrap()
}

/// Someone's own service, around ours.
struct Counting(Cell<usize>);

impl Service for Counting {
    fn handle_reporting(&self, request: Request, report: &dyn Fn(usize, usize)) -> Response {
        self.0.set(self.0.get() + 1);
        service().handle_reporting(request, report)
    }
}

fn data<T: Clone + Debug + PartialEq + Send + Sync + Serialize + DeserializeOwned>(it: &T) -> T {
    it.clone()
}

fn plain<T: Copy + Eq + Debug + Send + Sync>(it: T) -> T {
    it
}

#[test]
fn a_service_can_be_implemented_boxed_and_shared() {
    let own = Counting(Cell::new(0));
    let request = || Request::Count { puzzle: puzzle(), limit: 2 };
    let shared: Box<dyn Service + Send + Sync> = Box::new(service());
    assert_eq!((&own as &dyn Service).handle(request()), shared.handle(data(&request())));
    assert_eq!(own.0.get(), 1);
}

#[test]
fn every_request_is_built_and_every_response_read_as_before() {
    let puzzle = plain(data(&puzzle()));
    let requests = [
        Request::Solve { puzzle, solver: plain(data(&SolverKind::Fast)) },
        Request::Count { puzzle, limit: 5 },
        Request::Replay { puzzle, solver: SolverKind::History },
        Request::Diagnose { puzzle },
        Request::Explain { puzzle },
        Request::Rate { puzzle },
        Request::Generate { level: Level::Easy, seed: 1_u64 },
        Request::Count { puzzle, limit: 0 },
        Request::Replay { puzzle, solver: SolverKind::Backtracking },
    ];
    let kinds = requests.map(|request| match data(&service().handle(request)) {
        Response::Solved(solved) => {
            let (solution, effort): (Option<Grid>, _) = (solved.solution, plain(solved.effort));
            assert_eq!((solved.puzzle, solved.verdict), (puzzle, Verdict::Unique));
            assert!(solution.is_some() && solved.duplicates.as_slice().is_empty());
            let _: [u64; 3] = [effort.placements, effort.guesses, effort.backtracks];
            "solved"
        }
        Response::Counted(counted) => {
            assert_eq!((counted.puzzle, counted.count, counted.at_limit), (puzzle, 1_u64, false));
            "counted"
        }
        Response::Replay(replay) => {
            assert!(replay.solved && !replay.gave_up && replay.effort.placements >= 53);
            "replay"
        }
        Response::Diagnosis(diagnosis) => {
            data(Box::as_ref(&diagnosis));
            "diagnosis"
        }
        Response::Explanation(explanation) => {
            data(&explanation);
            "explanation"
        }
        Response::Rated(rated) => {
            let expected = (puzzle, Verdict::Unique, Some(Level::Medium));
            assert_eq!((rated.puzzle, rated.verdict, rated.level), expected);
            "rated"
        }
        Response::Generated { puzzle } => {
            assert_eq!(puzzle.to_string().len(), 81);
            "generated"
        }
        Response::Error(error) => {
            let error: Box<dyn Error + Send + Sync> = Box::new(data(&error));
            assert_eq!(error.to_string(), "The limit must be at least 1.");
            "error"
        }
        _ => "something new",
    });
    let expected = "solved counted replay diagnosis explanation rated generated error replay";
    assert_eq!(kinds.join(" "), expected);
}

#[test]
fn a_verdict_is_one_of_five() {
    let name = |verdict| match plain(data(&verdict)) {
        Verdict::Conflict => "conflict",
        Verdict::None => "none",
        Verdict::Unique => "unique",
        Verdict::Multiple => "multiple",
        Verdict::GaveUp => "gave-up",
    };
    use Verdict::*;
    for verdict in [Conflict, None, Unique, Multiple, GaveUp] {
        assert_eq!(serde_json::json!(verdict), name(verdict));
    }
}

#[test]
fn levels_keep_their_order() {
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme];
    assert!(levels.is_sorted());
    assert_eq!(levels.map(|level| plain(data(&level)) as u8), [0, 1, 2, 3, 4]);
}

#[test]
fn a_grid_comes_from_text_and_goes_to_text() {
    let grid = Grid::try_from(PUZZLE.replace('.', "0")).unwrap();
    assert_eq!([grid.to_string(), String::from(grid), format!("{grid:?}")], [PUZZLE; 3]);
    assert_eq!(HashSet::from([grid, puzzle()]).len(), 1);
    let error = plain("12".parse::<Grid>().unwrap_err());
    assert_eq!(error, ParseGridError::Length(2));
    assert_eq!((&error as &dyn Error).to_string(), "2 cells, not 81");
    assert_eq!("x".parse::<Grid>(), Err(ParseGridError::Character('x')));
}

#[test]
fn the_features_keep_their_names() {
    let manifest = include_str!("../../Cargo.toml");
    for feature in ["default = [\"cli\"]", "cli = [", "page = [", "worker = [", "web = ["] {
        assert!(manifest.lines().any(|line| line.starts_with(feature)), "{feature}");
    }
}
