//! The Lean source that the library writes. Lean itself checks it in `.ci/lean`.

use pegproof::{Certificate, Error, derive, lean_project, lean_table, lean_theorem};
use serde_json::{Value, json};

const STORED_TABLE: &str = include_str!("../proofs/Pegproof/Table.lean");
const STORED_AUTOMATON: &str = include_str!("../proofs/line-automaton.json");

fn certificate(claim: Value, evidence: Value) -> Certificate {
    let document = json!({
        "format": "pegproof-certificate", "version": 1, "claim": claim, "evidence": evidence
    });
    Certificate::from_json(&document.to_string()).unwrap()
}

/// A claim about pegs on the unbounded line, unless `fields` say otherwise.
fn claim(start: &str, verdict: &str, fields: Value) -> Value {
    let mut claim = json!({"game": "peg", "start": start, "bounded": false, "verdict": verdict});
    claim.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    claim
}

fn solved(start: &str, fields: Value, moves: Value) -> Certificate {
    certificate(claim(start, "solvable", fields), json!({"kind": "moves", "moves": moves}))
}

fn automaton() -> Value {
    serde_json::from_str::<Value>(STORED_AUTOMATON).unwrap()["evidence"].take()
}

fn refuted(start: &str, fields: Value) -> Certificate {
    certificate(claim(start, "unsolvable", fields), automaton())
}

/// Asserts that the exported file holds each part, however its lines are broken.
#[track_caller]
fn assert_exports(certificate: &Certificate, parts: &[&str]) {
    let source = lean_theorem(certificate).unwrap();
    let flat = source.split_whitespace().collect::<Vec<_>>().join(" ");
    for part in parts {
        assert!(flat.contains(part), "no `{part}` in:\n{source}");
    }
}

#[test]
fn the_stored_table_is_not_stale() {
    let table = lean_table(&derive().unwrap()).unwrap();
    assert_eq!(table, STORED_TABLE, "run `pegproof derive --lean proofs/Pegproof/Table.lean`");
}

#[test]
fn a_solution_is_replayed_over_the_jumped_cells() {
    assert_exports(
        &solved("1101", json!({}), json!([[0, 2], [2, 4]])),
        &[
            "The claim: on the unbounded line, 1101 can be reduced to one peg.",
            "lake env lean",
            "start : List Bool := [●, ●, ○, ●]",
            "jumps : List Nat := [1, 3]",
            "claim : Solvable .line (position start) := ⟨4, solve_finish",
        ],
    );
}

#[test]
fn a_finish_may_be_negative_or_far_away() {
    assert_exports(
        &solved("11", json!({"finish": -1}), json!([[1, -1]])),
        &["jumps : List Nat := [0]", "claim : Reaches .line (position start) (pegAt (-1))"],
    );
    let far = claim("11", "unsolvable", json!({"finish": i32::MAX}));
    assert_exports(
        &certificate(far, json!({"kind": "margin"})),
        &["claim : ¬ Reaches .line (position start) (pegAt 2147483647) := refute_finish"],
    );
}

#[test]
fn a_strip_is_stated_with_its_length() {
    assert_exports(
        &refuted("10011", json!({"bounded": true})),
        &["claim : ¬ Solvable (.strip 5) (position start) := refute_solvable"],
    );
}

#[test]
fn a_pattern_covers_the_typed_cells_alone() {
    assert_exports(
        &solved("110", json!({"goal": "0?1"}), json!([[0, 2]])),
        &[":= [some ○, none, some ●]", "last : List Bool := [○, ○, ●]", "claim : CanMatch .line"],
    );
    assert_exports(&refuted("11", json!({"goal": "0?"})), &["claim : ¬ CanMatch .line"]);
}

#[test]
fn the_last_position_of_a_reduction_starts_at_cell_minus_one() {
    let evidence = json!({"kind": "fewest", "moves": [[1, -1]]});
    assert_exports(
        &certificate(claim("11", "fewest", json!({"fewest": 1})), evidence),
        &["last : List Bool := [●, ○, ○, ○]", "claim : Fewest .line (position start) 1"],
    );
    let evidence = json!({"kind": "fewest", "moves": []});
    assert_exports(
        &certificate(claim("110", "bounds", json!({"bounded": true, "bounds": [1, 2]})), evidence),
        &[
            "last : List Bool := [○, ●, ●, ○]",
            "claim : CanLeave (.strip 3) (position start) 2 ∧ ∀ j < 1, ¬ CanLeave (.strip 3)",
        ],
    );
}

#[test]
fn a_certificate_that_does_not_verify_is_not_written() {
    assert!(matches!(lean_theorem(&refuted("11", json!({}))), Err(Error::Rejected(_))));
    let mut evidence = automaton();
    evidence["transitions"][15][0] = json!(3);
    let corrupted = certificate(json!({"game": "peg", "verdict": "exact"}), evidence);
    assert!(matches!(lean_table(&corrupted), Err(Error::Rejected(_))));
}

#[test]
fn what_lean_does_not_cover_is_named() {
    let drawn = json!({"bounded": true, "lattice": "square"});
    let domino = json!({"game": "domino", "bounded": true});
    let ring = pegproof::Setup::new().ring(true).read("1100").unwrap();
    let ring = pegproof::check(&ring, &pegproof::Options::new()).unwrap();
    let refusals = [
        (lean_theorem(&solved("110/000", drawn, json!([["a1", "c1"]]))), "a drawn board"),
        (lean_theorem(ring.certificate().unwrap()), "about a ring"),
        (lean_theorem(&solved("00", domino, json!([[0, 1]]))), "another game"),
        (lean_theorem(&Certificate::from_json(STORED_AUTOMATON).unwrap()), "derive --lean"),
        (lean_table(&refuted("1111", json!({}))), "about one board"),
    ];
    for (result, cause) in refusals {
        assert!(
            matches!(&result, Err(Error::Unsupported(why)) if why.contains(cause)),
            "{result:?}"
        );
    }
}

#[test]
fn the_length_limit_is_exact() {
    assert_exports(&refuted(&"1".repeat(5000), json!({})), &["refute_solvable"]);
    let result = lean_theorem(&refuted(&"1".repeat(5001), json!({})));
    assert!(matches!(result, Err(Error::TooLarge(why)) if why.contains("5001 cells")));
}

#[test]
fn a_project_holds_all_that_it_imports() {
    let certificate = refuted("1111", json!({}));
    let files = lean_project(&certificate).unwrap();
    let text = |path: &str| files.iter().find(|file| file.0 == path).map(|file| &file.1);
    assert_eq!(text("Claim.lean"), Some(&lean_theorem(&certificate).unwrap()));
    assert!(text("lakefile.toml").unwrap().contains("defaultTargets = [\"Claim\"]"));
    assert!(text("lean-toolchain").is_some() && text("Pegproof/Rules.lean").is_some());
    for (path, source) in &files {
        for module in source.lines().filter_map(|line| line.strip_prefix("import Pegproof")) {
            let imported = format!("Pegproof{}.lean", module.replace('.', "/"));
            assert!(text(&imported).is_some(), "{path} imports {imported}");
        }
    }
}

#[cfg(feature = "cli")]
mod command {
    use std::fs;
    use std::path::Path;
    use std::process::{Command, Output};

    use super::*;

    fn run(folder: &Path, arguments: &[&str]) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pegproof"));
        command.current_dir(folder).args(arguments).output().unwrap()
    }

    /// Exports a file with this text. Gives the exit code, the errors, and the Lean file if any.
    fn export(text: &str) -> (Option<i32>, String, Option<String>) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("in.json"), text).unwrap();
        let output = run(folder.path(), &["export", "in.json", "--lean", "out.lean"]);
        let written = fs::read_to_string(folder.path().join("out.lean")).ok();
        (output.status.code(), String::from_utf8(output.stderr).unwrap(), written)
    }

    #[test]
    fn derive_writes_the_table_alone_to_standard_output() {
        let output = run(Path::new("."), &["derive", "--lean", "-"]);
        assert!(output.status.success());
        assert_eq!(String::from_utf8(output.stdout).unwrap(), STORED_TABLE);
    }

    #[test]
    fn exporting_a_refutation_is_a_success() {
        let certificate = refuted("1111", json!({}));
        let expected = (Some(0), String::new(), Some(lean_theorem(&certificate).unwrap()));
        assert_eq!(export(&certificate.to_json()), expected);
    }

    #[test]
    fn a_failed_export_says_why_and_writes_nothing() {
        let valid = refuted("1111", json!({})).to_json();
        let failures = [
            (refuted("11", json!({})).to_json(), 1, "rejected"),
            (format!("{valid}\n{valid}"), 2, "one at a time"),
            (STORED_AUTOMATON.into(), 2, "derive --lean"),
            ("1111".into(), 2, "not a certificate"),
            (String::new(), 2, "empty"),
        ];
        for (text, code, cause) in failures {
            let (status, errors, written) = export(&text);
            assert_eq!((status, written), (Some(code), None), "{errors}");
            assert!(errors.contains("in.json") && errors.contains(cause), "{errors}");
        }
    }

    /// Runs `classify`, and asserts that both it and `export` write a file with these parts.
    #[track_caller]
    fn assert_classifies(arguments: &str, parts: &[&str]) {
        let folder = tempfile::tempdir().unwrap();
        let arguments = format!("classify --proof p.json --lean p.lean {arguments}");
        run(folder.path(), &arguments.split_whitespace().collect::<Vec<_>>());
        let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!(export(&read("p.json")).2, Some(read("p.lean")));
        assert_exports(&Certificate::from_json(&read("p.json")).unwrap(), parts);
    }

    #[test]
    fn a_classification_states_its_game_and_its_lengths() {
        assert_classifies(
            "1*01*",
            &[
                "rules := [([1, 1, 0], [0, 0, 1]), ([0, 1, 1], [1, 0, 0])] isRing := false",
                "goal := .star (.oneOf [0]) ⬝ .oneOf [1] ⬝ .star (.oneOf [0]) def",
                "Pattern := .star (.oneOf [1]) ⬝ .oneOf [0] ⬝ .star (.oneOf [1]) def",
                "(game.Solvable u ↔ table.Accepts u)",
                "family n ↔ n ∈ [2, 3] ∨ n ≥ 4 ∧ n % 2 ∈ [0] :=",
            ],
        );
        assert_classifies("--rule 101:010 --ring", &["isRing := true"]);
    }

    #[test]
    fn where_play_need_not_end_only_one_direction_is_stated() {
        assert_classifies("--rule 10:01", &["Solvable u → table", "SolvableAt family n →"]);
    }

    #[test]
    fn a_pattern_keeps_its_meaning() {
        let clobber = "--rule BW:0B --rule WB:0W";
        let terms = [
            (".[^0][^B]H", ".oneOf [0, 1, 2] ⬝ .oneOf [1, 2] ⬝ .oneOf [0, 2] ⬝ .oneOf [0]"),
            ("^(BW|0)$", ".oneOf [1] ⬝ .oneOf [2] ∥ .oneOf [0]"),
            (
                "(BW|0)+",
                "(.oneOf [1] ⬝ .oneOf [2] ∥ .oneOf [0]) ⬝ .star (.oneOf [1] ⬝ .oneOf [2] ∥ .oneOf [0])",
            ),
            ("[^H]|[0B]", ".oneOf [1, 2] ∥ .oneOf [0, 1]"),
            ("W{1,3}", ".oneOf [2] ⬝ (.empty ∥ .oneOf [2] ⬝ (.empty ∥ .oneOf [2]))"),
        ];
        for (pattern, term) in terms {
            let definition = format!("family : Pattern := {term} def");
            assert_classifies(&format!("{pattern} {clobber}"), &["symbols 0 B W.", &definition]);
        }
    }

    #[test]
    fn an_anchor_inside_a_pattern_is_refused() {
        for pattern in ["1*^0", "(^1)*", "1$0?"] {
            let output = run(Path::new("."), &["classify", pattern, "--lean", "-"]);
            assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
            assert!(String::from_utf8(output.stderr).unwrap().contains("may only begin"));
        }
    }

    #[test]
    fn a_project_is_written_whole_and_over_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let certificate = refuted("1111", json!({}));
        fs::write(folder.path().join("in.json"), certificate.to_json()).unwrap();
        fs::write(folder.path().join("false.json"), refuted("11", json!({})).to_json()).unwrap();
        fs::create_dir(folder.path().join("empty")).unwrap();
        let export = |input: &str, project: &str| {
            run(folder.path(), &["export", input, "--lean-project", project]).status.code()
        };
        for project in ["empty", "new/deep"] {
            assert_eq!(export("in.json", project), Some(0));
            for (path, text) in lean_project(&certificate).unwrap() {
                let path = folder.path().join(project).join(path);
                assert_eq!(fs::read_to_string(path).unwrap(), text);
            }
        }
        for taken in [".", "new", "in.json", "-"] {
            assert_eq!(export("in.json", taken), Some(2), "{taken}");
        }
        assert_eq!(export("false.json", "unmade"), Some(1));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4);
        let output = run(folder.path(), &["classify", "--lean-project", "all"]);
        assert!(output.status.success() && folder.path().join("all/Claim.lean").exists());
    }
}
