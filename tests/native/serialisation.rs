//! Tests that requests and responses survive serialisation, and that a bad grid is refused.

use std::fmt::Debug;

use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sudoku_solver::{Grid, Level, ParseGridError, Request, SolverKind};

use crate::support::*;

fn assert_survives<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    assert_eq!(&serde_json::from_str::<T>(&serde_json::to_string(value).unwrap()).unwrap(), value);
    assert_eq!(&postcard::from_bytes::<T>(&postcard::to_allocvec(value).unwrap()).unwrap(), value);
}

#[test]
fn requests_and_responses_survive_serialisation() {
    let solvers = prop_oneof![Just(SolverKind::History), Just(SolverKind::Backtracking)];
    let cases = (grids::mistyped(grids::solvable(30..60)), solvers, 0..20_u64, any::<u64>());
    grids::for_all(40, cases, |(puzzle, solver, limit, seed)| {
        let puzzle = puzzle.parse().unwrap();
        for request in [
            Request::Solve { puzzle, solver },
            Request::Count { puzzle, limit },
            Request::Replay { puzzle, solver },
            Request::Diagnose { puzzle },
            Request::Explain { puzzle },
            Request::Rate { puzzle },
            Request::Generate { level: Level::Easy, seed },
        ] {
            assert_survives(&request);
            assert_survives(&ask(request));
        }
    });
}

#[test]
fn a_bad_grid_is_refused_with_its_cause() {
    assert_eq!("123".parse::<Grid>(), Err(ParseGridError::Length(3)));
    assert_eq!(padded("é").parse::<Grid>(), Err(ParseGridError::Character('é')));
    let mut rows = [[0; 9]; 9];
    rows[1][2] = 10;
    let refused = Grid::try_from(rows).unwrap_err();
    assert_eq!(refused.to_string(), "row 2, column 3 holds 10, not a digit or 0");
    let refused = serde_json::from_str::<Request>(r#"{"count": {"puzzle": "12", "limit": 1}}"#);
    assert!(refused.unwrap_err().to_string().contains("2 cells, not 81"));
}
