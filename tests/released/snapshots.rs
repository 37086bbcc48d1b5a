use std::process::Command;

use serde_json::{Value, json};
use sudoku_solver::{Request, Response, Service, service};

fn json_lines(text: &str) -> Vec<Value> {
    let lines: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!lines.is_empty());
    lines
}

/// Equal, except that an object may have gained fields.
fn assert_keeps(found: &Value, pinned: &Value, path: &str) {
    match (found, pinned) {
        (Value::Object(found), Value::Object(pinned)) => {
            for (key, pinned) in pinned {
                let found = found.get(key).unwrap_or_else(|| panic!("{path}.{key} is gone"));
                assert_keeps(found, pinned, &format!("{path}.{key}"));
            }
        }
        (Value::Array(found), Value::Array(pinned)) => {
            assert_eq!(found.len(), pinned.len(), "the length of {path}");
            for (index, (found, pinned)) in found.iter().zip(pinned).enumerate() {
                assert_keeps(found, pinned, &format!("{path}[{index}]"));
            }
        }
        _ => assert_eq!(found, pinned, "{path}"),
    }
}

fn output(call: &str) -> String {
    let run = Command::new(env!("CARGO_BIN_EXE_sudoku")).args(call.split(' ')).output().unwrap();
    assert!(run.status.success(), "{call}");
    String::from_utf8(run.stdout).unwrap()
}

#[test]
fn each_subcommand_prints_the_same_json() {
    for case in json_lines(include_str!("command-json.jsonl")) {
        let call = case["call"].as_str().unwrap();
        assert_keeps(&json_lines(&output(call)).into(), &case["prints"], call);
    }
}

#[test]
fn lines_for_scripts_and_every_level_s_seeds_are_the_same() {
    for case in json_lines(include_str!("command-text.jsonl")) {
        let call = case["call"].as_str().unwrap();
        assert_eq!(output(call), case["prints"], "{call}");
    }
}

#[test]
fn requests_and_responses_keep_their_json() {
    for case in json_lines(include_str!("messages.jsonl")) {
        let request: Request = serde_json::from_value(case["request"].clone()).unwrap();
        assert_eq!(json!(request), case["request"]);
        assert_keeps(&json!(service().handle(request)), &case["response"], "the response");
        let stored: Response = serde_json::from_value(case["response"].clone()).unwrap();
        assert_keeps(&json!(stored), &case["response"], "the stored response");
    }
}

#[test]
#[should_panic(expected = "answer.steps[0].rating is gone")]
fn a_lost_field_is_noticed() {
    assert_keeps(&json!({"steps": [{"new": 1}]}), &json!({"steps": [{"rating": 1}]}), "answer");
}
