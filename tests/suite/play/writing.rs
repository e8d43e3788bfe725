//! The ways to write moves, and what is refused.

use pegproof::{Error, Game, Method, Options, Puzzle, Setup, check};
use serde_json::json;

use super::{begin, english};
use crate::common::{Variant, verify_text};

fn read(puzzle: &Puzzle, text: &str) -> Result<String, String> {
    let mut play = begin(puzzle.clone());
    let outcome = play.make_moves(text).map_err(|error| error.to_string());
    assert!(outcome.is_ok() || (play.moves().is_empty() && play.position() == *puzzle), "{text}");
    outcome.map(|()| play.moves().iter().map(|name| name.to_string()).collect::<Vec<_>>().join(" "))
}

fn assert_read(puzzle: &Puzzle, moves: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(read(puzzle, text).as_deref(), Ok(moves), "{text:?}");
    }
}

fn assert_refused(puzzle: &Puzzle, cases: &[(&str, &str)]) {
    for (text, cause) in cases {
        let message = read(puzzle, text).expect_err(text);
        assert!(message.contains(cause), "{text:?}: {message}");
    }
}

fn graph(edges: &str, vacancy: &str) -> Puzzle {
    let mut graphs = Setup::new().vacate_named(vacancy).read_graphs(edges.as_bytes()).unwrap();
    graphs.next().unwrap().1.unwrap()
}

#[test]
fn named_cells() {
    let texts = [
        "d2-d4 f3-d3 e1-e3 e4-e2 c1-e1 e1-e3",
        "d2-d4, f3-d3, e1-e3, e4-e2, c1-e1-e3.",
        "D2 → D4; F3 -> D3; E1 – E3; E4=>E2; C1 > E1 > E3",
        "1. d2-d4 2. f3-d3 3. e1-e3 4. e4-e2 5. c1-e1-e3",
        "1) d2d4\r\n2) f3xd3\r\n\r\n3: e1 e3\r\nMove 4: e4 to e2\r\n5.c1-d1-e1-e2-e3 # a chain\r\n",
        "1 d2-d4\n2 f3-d3\n3 e1-e3\n4 e4-e2\n5 c1-e1-e3",
        "d2 d4 f3 d3 e1 e3 e4 e2 c1 e1 e1 e3",
        "d2 d3 d4, f3 e3 d3, e1 e2 e3, e4 e3 e2, c1 e1 e3",
        "from d2 over d3 to d4, then f3 jumps over e3 into d3\n- e1-e3\n* e4:e2\n```\nc1-e1-e3\n```",
        "[('d2', 'd4'), ('f3', 'd3'),\n ('e1', 'e3'), ('e4', 'e2'), ('c1', 'e1', 'e3')]",
        "d2-d4 >> f3-d3 >> e1-e3 >> e4-e2 >> c1-e1-e3",
        "d2*d4$f3*d3 $ e1*e3$e4*e2$c1*e1*e3$",
        r#"["d2-d4", "f3-d3", "e1-e3", "e4-e2", "c1-e1-e3"]"#,
        r#"{"moves": [["d2","d4"], {"from":"f3","to":"d3"}, ["e1","e3"], ["e4","e2"], ["c1","e1","e3"]]}"#,
        "n;To;From;note\n1;d4;d2;\n2;d3;f3;\"a; b\"\n;;;\n3;e3;e1\n4;e2;e4\n5;e1;c1\n6;e3;e1\n",
        "| from | to |\n|---|---|\n|d2|d4|\n|f3|d3|\n|e1|e3|\n|e4|e2|\n|c1|e1|\n|e1|e3|",
    ];
    assert_read(&english(), "d2-d4 f3-d3 e1-e3 e4-e2 c1-e1 e1-e3", &texts);
    assert_read(&english(), "", &["", " \n", "[]", "# none yet"]);
}

#[test]
fn numbered_cells() {
    let texts = [
        "4-1 6-4",
        "4-2-1, 6-5-4",
        "4,2,1 6,5,4",
        "1.4-1 2.6-4",
        "1: 4-1\n2: 6 4",
        "a3-a1 6>4",
        "Jump '4' over '2' into hole #1.\nJump peg 6 over peg 5 into hole 4.",
        "from,to\n4.0,1.0\n6.0,4.0",
    ];
    let triangle = |first: u8| Setup::new().numbering(first).vacate_named("a1").read("triangle");
    assert_read(&triangle(1).unwrap(), "a3-a1 c3-a3", &texts);
    assert_read(&triangle(0).unwrap(), "a3-a1 c3-a3", &["3-0 5-3", "[[3,1,0],[5,4,3]]"]);
    assert_refused(&triangle(1).unwrap(), &[("0-3", "its cells are 1 to 15")]);
    assert_refused(&english(), &[("5-17", "set the numbering")]);
}

#[test]
fn a_line_has_negative_cells() {
    let texts =
        ["1>-1 2>4", "1--1 2-4", "1->-1,2->4", "1 -1, 2 4", "(1,0,-1) (2,3,4)", "1 → −1\n2: 4"];
    assert_read(&"1111".parse().unwrap(), "1>-1 2>4", &texts);
    assert_read(&"1101".parse().unwrap(), "0>2 2>4", &["0>2>4", "0>1>2>3>4", "0 2 4", "[0,2,4]"]);
}

#[test]
fn an_illegal_move_is_told_with_its_number_and_cause() {
    let cases = [
        (
            "d2-d4 d2-d4",
            "jump 2, d2-d4, is illegal: cell d2 is empty, cell d3 is empty and cell d4 is taken",
        ),
        ("d2-d4\nf3-d3-d5\n", "line 2: jump 3, d3-d5, is illegal: cell d5 is taken"),
        ("d2-e3", "no jump leads from d2 to e3"),
        ("d2-c3-d4", "neither one jump nor a chain"),
        ("d2-d4-e5", "jump 2, d4-e5"),
        ("d2", "no jump covers cell d2 alone"),
        ("a1-c1", "the board has no cell a1"),
        ("d2-", "is not a move"),
        ("d4<-d2", "is not a move"),
        ("My game\nd2-d4", "line 1: \"My\" is not a cell"),
        ("from,to\n#N/A,d4", "line 2: #N/A is a spreadsheet's error"),
        ("from,to\nd2,", "line 2: column 2 is empty"),
        ("#1 d2-d4", "may begin a comment or number a move"),
        ("{\"verdict\": \"unsolvable\"}", "no list under the key"),
        ("[[\"d2\",\"d4\"],[[2,5],[2,3]]]", "move 2: "),
        ("d2-d4\u{1b}[0m", "\\u{1b}"),
    ];
    assert_refused(&english(), &cases);
    assert_refused(&"11".parse().unwrap(), &[("-3>-1", "cell -3 is empty")]);
    let mut play = begin("1111".parse().unwrap());
    play.make_moves("1>-1").unwrap();
    let Err(Error::IllegalMove(illegal)) = play.make_moves("3>1 0>2") else { panic!() };
    assert_eq!(illegal.number(), 3);
    assert!(illegal.to_string().ends_with("position   1  0  1  0  0"), "{illegal}");
    assert_eq!(play.position().to_string(), "10011");
}

#[test]
fn two_readings_are_refused() {
    let square = graph("a b\nb c\nc d\nd a\n", "c");
    assert_refused(&square, &[("a>c", "is ambiguous: write a>b>c or a>d>c")]);
    assert_read(&square, "0>1>2 3>2>1", &["a>b>c d>c>b", "a over b to c, d-b"]);
    // Three vertices in a row are from, over and to, even where a chain would be legal.
    let complete = Setup::new().start("10011").read("complete5").unwrap();
    assert_refused(&complete, &[("0>1>2", "cell 1 is empty")]);

    let hop = Setup::new().rule("10:01").rule("100:011").read("100").unwrap();
    assert_refused(&hop, &[("0>1>2", "ambiguous"), ("0>1[3]", "there is no rule 3")]);
    assert_read(&hop, "0>1>2", &["0>1>2[2]", "0>2"]);
    assert_read(&hop, "0>1 1>2", &["0>1>2[1]", "0>1 1>2"]);
    assert_read(&"110101".parse().unwrap(), "0>2 2>4 4>6", &["0 2 4 6"]);
    let either = Setup::new().rule("1:0").rule("10:01").read("110").unwrap();
    assert_refused(&either, &[("1 2", "one cell or several")]);
}

#[test]
fn other_games() {
    let swap = Setup::new().game(Game::Swap);
    assert_read(&swap.read("RHHB").unwrap(), "0>1 1>2", &["0>1>2"]);
    assert_read(&swap.read("RBHB").unwrap(), "0>2", &["0>1>2"]);
    assert_refused(
        &swap.read("RHB").unwrap(),
        &[("2>1 0>1", "move 2, 0>1, is illegal: cell 1 is taken")],
    );
    let domino = Setup::new().game(Game::Domino).read("00/00").unwrap();
    assert_read(&domino, "a1-b1 a2-b2", &["b1-a1 a2-b2"]);
    let leftward = Setup::new().one_way(true).rule("HB:BH").read("HB").unwrap();
    assert_read(&leftward, "1>0", &["1>0"]);
    assert_refused(&leftward, &[("0>1", "no move leads from 0 to 1")]);
}

#[test]
fn the_json_of_check_is_read_back() {
    let mut random = fastrand::Rng::with_seed(20);
    let long = format!("11{}0011", "01".repeat(40));
    let known = [
        english(),
        long.parse().unwrap(),
        "1101010101010101010101".parse().unwrap(),
        Setup::new().finish_named("-1").read(&format!("{}11", "10".repeat(12))).unwrap(),
        Setup::new().numbering(1).vacate_named("1").read("triangle").unwrap(),
        Setup::new().numbering(1).vacate_named("1").read("petersen").unwrap(),
        Setup::new().game(Game::Swap).read("RRHBB").unwrap(),
        Setup::new().game(Game::Domino).read("0000/0000").unwrap(),
        graph("cell start\nstart x\nx to\nto cell\n", "x"),
        graph("a-1 b.2\nb.2 c\nc 4\n4 a-1\n", "c"),
    ];
    let variants = (0..300).map(|_| Variant::random(&mut random).puzzle());
    let mut solved = 0;
    for puzzle in known.into_iter().chain(variants) {
        let answer = check(&puzzle, &Options::new()).unwrap();
        assert_refused(&puzzle, &[(&answer.to_string(), "ask for the JSON")]);
        let Some(moves) = answer.moves() else { continue };
        let (json, proof) = (serde_json::to_string(&answer), answer.certificate().unwrap());
        for text in [json.unwrap(), proof.to_json()] {
            let mut play = begin(puzzle.clone());
            play.make_moves(&text).unwrap_or_else(|error| panic!("{text}\n{error}"));
            assert!(play.is_won() && play.moves().len() == moves.len(), "{text}");
        }
        solved += 1;
    }
    assert!(solved > 80);
}

#[test]
fn moves_are_read_back_whatever_the_vertices_are_called() {
    let mut random = fastrand::Rng::with_seed(22);
    let marks = ('!'..='~').filter(char::is_ascii_punctuation).map(String::from);
    let words = "a 0 1 2 01 1 > > - x to from over and cell start".split(' ').map(String::from);
    let parts: Vec<String> = marks.chain(words).collect();
    for round in 0..600 {
        let mut names: Vec<String> = Vec::new();
        while names.len() < 6 {
            let length = random.usize(1..4);
            let name = (0..length).map(|_| &*parts[random.usize(..parts.len())]).collect();
            names.extend(Some(name).filter(|name| !names.contains(name)));
        }
        // A certificate takes names that an edge list cannot hold.
        let edges = [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5]];
        let mut claim = json!({
            "graph": {"vertices": names, "edges": edges}, "start": "101111", "bounded": true,
            "verdict": "bounds", "bounds": [0, 5]
        });
        if round % 2 == 0 {
            claim["game"] = json!("peg");
        } else {
            (claim["rules"], claim["one_way"]) = (json!(["110->001", "101->010"]), json!(false));
        }
        let evidence = json!({"kind": "fewest", "moves": []});
        let file = json!({"format": "pegproof-certificate", "version": 2, "claim": claim, "evidence": evidence});
        let puzzle = verify_text(&file.to_string()).unwrap().puzzle().unwrap().clone();

        let answer = check(&puzzle, &Options::new().method(Method::Search)).unwrap();
        let (json, proof) = (serde_json::to_string(&answer), answer.certificate().unwrap());
        for text in [json.unwrap(), proof.to_json()] {
            let mut play = begin(puzzle.clone());
            play.make_moves(&text).unwrap_or_else(|error| panic!("{text}\n{error}"));
            assert_eq!(Some(&play.moves()[..]), answer.moves(), "{text}");
        }
    }
}

#[test]
fn no_text_panics() {
    let mut random = fastrand::Rng::with_seed(21);
    let parts = "0 1 2 4 -1 99999999999 d2 d4 x to from over - > → . , ; : ( ) [ ] { } \" # é \n \t jumps: cell";
    let parts: Vec<&str> = parts.split(' ').chain([" "]).collect();
    let puzzles = [english(), "11011".parse().unwrap(), graph("0 1\n1 x\nx d2\n", "x")];
    for _ in 0..3000 {
        let text: String =
            (0..random.usize(1..9)).map(|_| parts[random.usize(..parts.len())]).collect();
        puzzles.iter().for_each(|puzzle| _ = read(puzzle, &text));
    }
}
