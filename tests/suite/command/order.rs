//! A board gets the same answer wherever it stands, and the head of its text fits the rest.

use std::collections::BTreeMap;
use std::fs;

use serde_json::json;
use tempfile::tempdir;

use super::{run, run_in};

/// Lines that each kind of reason refutes, several hundred of them, among other boards and games.
fn boards() -> Vec<String> {
    let strip = |pegs: u32| json!({"board": format!("{pegs:09b}"), "bounded": true});
    let mut boards: Vec<_> = (1..300).map(strip).collect();
    boards.extend((1..100).map(|pegs| json!({"board": format!("{pegs:09b}"), "finish": 0})));
    boards.extend([
        json!({"board": "1111"}),
        json!({"board": "11100", "bounded": true, "finish": 4}),
        json!({"board": "111/101/110"}),
        json!({"board": "1".repeat(29) + "0", "ring": true}),
        json!({"board": "110".repeat(10), "ring": true}),
        json!({"board": "110".repeat(10), "rule": "101:010"}),
        json!({"board": "110".repeat(1400), "rule": "101:010"}),
    ]);
    boards.iter().map(ToString::to_string).collect()
}

/// Each board's JSON, with its reason, and its certificate.
fn answers(boards: &[String]) -> BTreeMap<String, [String; 2]> {
    let folder = tempdir().unwrap();
    let line = "check --file - --json --explain --proof p.jsonl";
    let ran = run_in(folder.path(), line, &boards.join("\n"));
    assert_eq!(ran.code, 0, "{}", ran.err);
    let proofs = fs::read_to_string(folder.path().join("p.jsonl")).unwrap();
    let both = ran.out.lines().zip(proofs.lines()).map(|(out, proof)| [out.into(), proof.into()]);
    boards.iter().cloned().zip(both).collect()
}

#[test]
fn the_order_of_a_batch_changes_no_answer() {
    let (mut boards, mut random) = (boards(), fastrand::Rng::with_seed(3));
    let expected = answers(&boards);
    assert_eq!(expected.len(), boards.len());
    assert!(expected.values().any(|[out, _]| out.contains(r#""kind":"weights""#)));
    for alone in boards.chunks(1).rev().take(40) {
        assert_eq!(answers(alone)[&alone[0]], expected[&alone[0]]);
    }
    boards.reverse();
    assert!(answers(&boards) == expected);
    random.shuffle(&mut boards);
    assert!(answers(&boards) == expected);
}

#[test]
fn the_head_names_the_argument_that_follows() {
    for (line, head, opening) in [
        ("check 1111", "reason   playout", "Play it out"),
        ("check 1111 --method search", "method   search", "Play it out"),
        ("check 111", "method   labeling", "Part 1 of 2. Labels"),
        ("check 1010101", "reason   playout", "No jump"),
        ("check 1100010011111111", "reason   shapes", "A solvable line"),
        ("check 11100 --bounded --finish 4 --method weights", "method   weights", "Weights"),
    ] {
        let out = run(line, "").out;
        assert!(out.contains(&format!("unsolvable\n{head}\n\n{opening}")), "{line}: {out}");
    }
}
