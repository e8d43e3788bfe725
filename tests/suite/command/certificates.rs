//! `verify` and `export` on files, and the proofs that a survey writes.

use std::fs;
use std::path::Path;

use serde_json::json;
use tempfile::tempdir;

use super::{objects, run, run_in};

#[test]
fn every_json_file_in_proofs_is_a_valid_certificate() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("proofs");
    let entries = fs::read_dir(&folder).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let files: Vec<String> = names.filter(|name| name.ends_with(".json")).collect();
    let ran = run_in(&folder, &format!("verify {}", files.join(" ")), "");
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));
    assert_eq!(ran.out.lines().filter(|line| line.starts_with("valid")).count(), files.len());
    assert!(!folder.join("lakefile.toml").exists(), "Lake writes a JSON file beside it");
}

/// It is short, and takes a pass over 400,000 cells.
fn long_labeling() -> String {
    let line = "1".repeat(399_999);
    run("check --file - --proof -", &line).out
}

#[test]
fn a_limit_leaves_a_certificate_undecided_and_the_next_is_still_checked() {
    let both = long_labeling() + &run("check 1111 --proof -", "").out;
    assert_eq!(run("verify -", &both).code, 0);
    let late = run("verify - --time-limit 0 --json", &both);
    let reports = objects(&late.out);
    assert_eq!((late.code, &reports[0]["limit"]), (3, &json!("time")));
    assert_eq!((&reports[0]["valid"], &reports[1]["valid"]), (&json!(false), &json!(true)));
    assert!(late.err.contains("--time-limit"), "{}", late.err);
}

#[test]
fn export_keeps_to_the_limits() {
    assert_eq!(run("export - --lean - --time-limit 0", &long_labeling()).code, 3);
}

#[test]
fn a_string_that_goes_on_and_on_reaches_the_memory_limit() {
    let text = format!(r#"{{"format": "{}"#, "x".repeat(8 << 20));
    for command in ["verify -", "export - --lean -"] {
        let ran = run(&format!("{command} --memory-limit 1M"), &text);
        assert_eq!(ran.code, 3, "{}", ran.err);
        assert!(ran.err.contains("--memory-limit"), "{}", ran.err);
    }
}

#[test]
fn the_proofs_of_a_survey_stop_at_the_time_limit_and_are_kept() {
    let folder = tempdir().unwrap();
    let ran = run_in(folder.path(), "survey 12x12 --time-limit 0 --proof p.jsonl", "");
    let written = fs::read_to_string(folder.path().join("p.jsonl")).unwrap().lines().count();
    assert!(ran.err.contains(&format!("The certificates stop after {written},")), "{}", ran.err);
    assert_eq!((ran.code, run_in(folder.path(), "verify p.jsonl", "").code), (3, 0));
}
