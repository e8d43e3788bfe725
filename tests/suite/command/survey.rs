//! `pegproof survey` and `check --finishes`, as scripts rely on them.

use serde_json::json;

use super::{Ran, objects, run};

/// A path of three, a star of four and the complete graph on four vertices.
const GRAPHS: &str = "BW\nCF\nC~\n";

#[test]
fn the_exit_code_says_whether_everything_is_settled() {
    for (line, code, said) in [
        ("survey triangle", 0, "17 up to symmetry: 12 solvable, 5 unsolvable"),
        ("survey path5", 0, "graph    2-solvable"),
        ("survey diamond --time-limit 0", 3, "the time limit was reached"),
        ("survey english --vacate d4", 2, "check --finishes"),
        ("survey 110/111", 0, "board    111/111"),
        ("survey 110/110", 2, "would lose this start"),
        ("survey triangle --table csv --json", 2, "cannot be used with"),
        ("survey triangle --table csv --proof -", 2, "--table would show nothing"),
        ("check triangle --vacate b3 --finishes", 0, "can finish on cell c5."),
        ("check triangle --vacate b3 --finish b3 --finishes --numbering 1", 1, "on cell 13."),
        ("check european --vacate d4 --finishes", 1, "no cell on which a last peg can finish"),
        ("check english --vacate d4 --finish d3 --finishes --time-limit 0", 3, "is unknown"),
    ] {
        let Ran { code: status, out, err } = run(line, "");
        assert!(status == code && (out + &err).contains(said), "{line}: {status} {err}");
    }
}

#[test]
fn a_full_board_needs_no_hint() {
    assert_eq!(run("survey 3x4", "").err, "");
}

#[test]
fn json_has_the_problems_and_the_solvable_vacancies() {
    let found = &objects(&run("survey path4 --json", "").out)[0];
    assert_eq!(found["solvable_from"], json!([1, 2]));
    let problems = found["problems"].as_array().unwrap();
    let solvable = problems.iter().find(|problem| problem["verdict"] == "solvable").unwrap();
    assert_eq!((&solvable["vacate"], &solvable["finish"]), (&json!(1), &json!(2)));
    assert_eq!((&found["solvable"], &found["freely_solvable"]), (&json!(true), &json!(false)));
    assert_eq!((&found["fewest"], &found["fools_number"]), (&json!(1), &json!(2)));
}

#[test]
fn a_batch_has_a_line_for_each_graph_and_a_total() {
    let Ran { code, out, .. } = run("survey --graph -", GRAPHS);
    let lines = "solvable\t2\t111\tBW\n2-solvable\t3\t1111\tCF\nfreely solvable\t1\t1111\tC~\n";
    let total = "3 boards: 2 solvable, 1 freely solvable; k-solvable: 1 with k = 2\n";
    assert_eq!((code, out), (0, format!("{lines}total\t{total}")));
    assert_eq!(run("survey --graph - --summary", GRAPHS).out, total);

    let Ran { out, err, .. } = run("survey --graph - --table csv", GRAPHS);
    assert_eq!((out.lines().count(), out.lines().nth(2), &*err), (4, Some("CF,no,no,2,3"), total));

    let Ran { code, out, .. } = run("survey --graph - --json", &format!("{GRAPHS}C\n"));
    let found = objects(&out);
    assert_eq!((code, &found[1]["graph6"], &found[3]["line"]), (2, &json!("CF"), &json!(4)));
    assert_eq!(
        (&found[4]["total"]["boards"], &found[4]["total"]["errors"]),
        (&json!(3), &json!(1))
    );
    assert_eq!(run("survey --graph - --time-limit 0", GRAPHS).code, 3);
}

#[test]
fn verify_accepts_the_proofs_as_they_are_written() {
    for (line, input, certificates) in [
        ("survey triangle --proof -", "", 15 * 15),
        ("survey --graph - --proof -", GRAPHS, (9 + 1) + (16 + 4 + 1) + (16 + 1)),
        ("check triangle --vacate a1 --finishes --proof -", "", 1 + 15),
    ] {
        let Ran { code, out, .. } = run("verify -", &run(line, input).out);
        assert_eq!((code, out.matches("valid: ").count()), (0, certificates), "{line}");
    }
}

#[test]
fn a_batch_of_checks_gets_a_column_of_finishes() {
    let Ran { code, out, .. } = run("check --file - --finishes", "110/000\n1101\n");
    assert_eq!((code, &*out), (0, "solvable\t110/000\tc1\nsolvable\t1101\t1 4\n"));
}
