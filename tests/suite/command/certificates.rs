//! `verify` and `export` on files, and the proofs that a survey writes.

use std::fs;
use std::path::Path;

use super::run_in;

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
