use std::fmt::Debug;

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
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..40 {
        let puzzle = rules::thinned(HARD_SOLUTION, random.usize(30..60), &mut random);
        let puzzle =
            rules::with(&puzzle, random.usize(..81), random.u8(b'0'..=b'9')).parse().unwrap();
        let solver = random.choice([SolverKind::History, SolverKind::Backtracking]).unwrap();
        for request in [
            Request::Solve { puzzle, solver },
            Request::Count { puzzle, limit: random.u64(..20) },
            Request::Replay { puzzle, solver },
            Request::Diagnose { puzzle },
            Request::Explain { puzzle },
            Request::Rate { puzzle },
            Request::Generate { level: Level::Easy, seed: random.u64(..) },
        ] {
            assert_survives(&request);
            assert_survives(&ask(request));
        }
    }
}

#[test]
fn a_bad_grid_is_refused_with_its_cause() {
    assert_eq!("123".parse::<Grid>(), Err(ParseGridError::Length(3)));
    assert_eq!(padded("é").parse::<Grid>(), Err(ParseGridError::Character('é')));
    let refused = serde_json::from_str::<Request>(r#"{"count": {"puzzle": "12", "limit": 1}}"#);
    assert!(refused.unwrap_err().to_string().contains("2 cells, not 81"));
}
