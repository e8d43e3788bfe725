//! Labels and weights drawn in rows mean the same as their list, or are refused by row.

use pegproof::{Answer, Error, Invariant, Options, Puzzle, Setup, check};

const CROSS: &str = "_1_/110/_1_";

fn try_on(puzzle: &Puzzle, invariant: Result<Invariant, Error>) -> Result<Answer, Error> {
    check(puzzle, &Options::new().invariant(invariant?))
}

fn weigh(board: &str, text: &str) -> Result<String, Error> {
    Ok(try_on(&board.parse()?, Invariant::read_weights(text))?.to_string())
}

#[test]
fn every_way_to_draw_gives_the_list() {
    let cross = CROSS.parse().unwrap();
    let listed = |list: [&str; 5]| try_on(&cross, Invariant::weights(list)).unwrap().to_string();
    for text in [
        "1/2; 1 2 3; -4",
        "_ 1/2 _ / 1 2 3 / _ -4 _",
        "_,1/2,_/1,2,3/_,-4,_",
        "  1/2\r\n1 2 3\r\n  -4\r\n",
        ". 1/2\n1 2 3\n# -4 #",
        ",1/2,\n1,2,3\n,-4,",
        "[[0, 1/2, 0],\n [1, 2, 3],\n [0, -4, 0]]",
        "[[0 1/2 0]\n [1 2 3]\n [0 -4 0]]",
        "{{1/2},{1,2,3},{-4}}",
        "1/2 1\n2 3 -4",
    ] {
        assert_eq!(weigh(CROSS, text).unwrap(), listed(["1/2", "1", "2", "3", "-4"]), "{text}");
    }
    for text in ["7/1,2,3/4", "0,7,0/1,2,3/0,4,0"] {
        assert_eq!(weigh(CROSS, text).unwrap(), listed(["7", "1", "2", "3", "4"]), "{text}");
        let labels = try_on(&cross, Invariant::read_labels(text, Some(9))).unwrap();
        let expected = try_on(&cross, Invariant::labels([7, 1, 2, 3, 4], Some(9))).unwrap();
        assert_eq!(labels.to_string(), expected.to_string());
    }
}

#[test]
fn a_printed_table_pastes_back() {
    for (board, cells) in [("english", 33), ("triangle", 15)] {
        let puzzle = Setup::new().read(board).unwrap();
        let weights = (0..cells).map(|cell| (cell % 7).to_string());
        let printed = try_on(&puzzle, Invariant::weights(weights)).unwrap().to_string();
        let table = printed.lines().filter(|line| line.starts_with("  "));
        let table = table.collect::<Vec<_>>().join("\n");
        assert_eq!(try_on(&puzzle, Invariant::read_weights(&table)).unwrap().to_string(), printed);
    }
}

#[test]
fn a_drawing_that_does_not_fit_is_refused_by_row() {
    for (board, text, cause) in [
        (CROSS, "1; 1 2; 4 5", "row 2 of the weights has 2, but that row of the board takes 3"),
        (CROSS, "1; 1 2 3", "row 3 of the weights is missing"),
        (CROSS, "1; 1 2 3; 4; 5", "row 4 of the weights is one too many"),
        (CROSS, "0 1 0; 1 2 3; 0 4 5", "row 3 of the weights has a number in column 3"),
        (CROSS, "1 _ _; 1 2 3; _ 4 _", "row 1 of the weights has no number for cell b1"),
        (CROSS, "0 1 0; 1 2 3; 4", "row 1 of the weights has 3"),
        (CROSS, "1; 1 x 3; 4", "in row 2 of the weights, \"x\" is not a number"),
        (CROSS, "1,1/0,2,3,4", "zero denominator"),
        ("1101", "1 2; 3 4", "a line takes a list"),
    ] {
        let error = weigh(board, text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}
