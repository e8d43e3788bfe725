//! Saying a variant: typed rules and their symbols, rings, families of names, and graphs.

use pegproof::{Error, Lattice, Puzzle, Setup};

fn under(rules: &str) -> Setup {
    rules.split(' ').fold(Setup::new(), Setup::rule)
}

fn konane() -> Setup {
    under("BW0:00B WB0:00W")
}

fn lines(setup: &Setup, file: &str) -> Vec<String> {
    let shown =
        |read: Result<Puzzle, Error>| read.map_or_else(|e| e.to_string(), |p| p.to_string());
    setup.read_batch(file.as_bytes()).unwrap().map(|item| shown(item.1)).collect()
}

fn graph(setup: &Setup, file: &str) -> Result<Puzzle, Error> {
    setup.read_graphs(file.as_bytes())?.next().unwrap().1
}

#[track_caller]
fn assert_refused(read: Result<Puzzle, Error>, cause: &str) {
    let message = read.unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn boards_are_read_in_the_symbols_of_the_rules() {
    for (setup, text, board) in [
        (konane(), "B, W, H, B", "BW0B"),
        (konane(), "BW_B", "BW0B"),
        (konane(), "_BW/W.B", "_BW/W0B"),
        (konane().void('.'), ".BW/W0B", "_BW/W0B"),
        (konane().start("BW0 / WBW"), "2x3", "BW0/WBW"),
        (under("aA0:00a"), "Aa0", "Aa0"),
        (under("120:001"), "[[1, 2], [0, -1]]", "12/0_"),
        (under("101:010"), "oo-o", "1101"),
        (under("AAH:HHA"), "xx.x", "AAHA"),
        (under("AAH:HHA"), "AA0A", "AAHA"),
        (under("oo0:00o"), "ooo", "ooo"),
        (under("AAH:HHA").vacate_named("1"), "path3", "AHA"),
    ] {
        let puzzle = setup.read(text).unwrap();
        assert_eq!(puzzle.to_string(), board, "{text}");
        assert!(puzzle.is_bounded());
    }
    assert_eq!(
        konane().goal("..?B").read("BW0B").unwrap(),
        konane().goal("00?B").read("BW0B").unwrap()
    );
    assert_refused(konane().read("Bw0"), "case counts");
    assert_refused(konane().read(".BW/W0B"), "void symbol");
    assert_refused(konane().read("english"), "set the start");
    assert_refused(konane().read("petersen"), "set the start");
    assert_refused(konane().hole('W').read("BW"), "and here so does W");
    assert_refused(under("oo0:00o").read("xxox"), "unknown symbol 'x'");
    assert_refused(under("2x0:002").read("2x2"), "a name, or a line");
}

#[test]
fn pieces_are_not_taken_for_counts_or_comments() {
    assert_eq!(lines(&under("120:001"), "2\n120\n21\n"), ["2", "120", "21"]);
    assert_eq!(lines(&konane(), "# two boards\n#BW/W0B\nBW0 # short\n"), ["_BW/W0B", "BW0"]);
    assert_eq!(konane().read_drawing("#BW\nW0B\n".as_bytes()).unwrap().to_string(), "_BW/W0B");
}

#[test]
fn a_line_of_a_batch_is_read_as_it_is_alone() {
    for setup in [under("101:010"), under("110:001").ring(true), Setup::new().ring(true)] {
        let read = setup.read_batch("1101\n".as_bytes()).unwrap().next().unwrap().1;
        assert_eq!(read.unwrap(), setup.read("1 1 0 1").unwrap());
    }
}

#[test]
fn a_bad_rule_is_pointed_at() {
    let Err(Error::Notation(error)) = under("110:001 1*0:001").read("110") else { panic!() };
    assert!(error.to_string().starts_with("in rule 2, column 2: unknown symbol"));
    assert_eq!(error.excerpt(), "1*0:001\n ^");
    let file = "# jumps\n110 -> 001  # the usual\n\n 110 -> 00\n";
    let Err(Error::Notation(error)) = Setup::new().read_rules(file.as_bytes()) else { panic!() };
    assert_eq!((error.line(), error.column()), (Some(4), 4));
    assert_refused(Setup::new().one_way(true).read("110"), "one-way");
    assert_refused(konane().game(pegproof::Game::Swap).read("BW0"), "not both");
    assert_refused(Setup::new().ring(true).read("english"), "ring");
}

#[test]
fn families_have_their_sizes_and_their_ends() {
    let read = |name: &str| Setup::new().read(name);
    for (name, cells) in [
        ("triangle6", 21),
        ("10x10", 100),
        ("1x8", 8),
        ("rhombus6", 36),
        ("hexagon4", 37),
        ("cube3", 8),
    ] {
        assert_eq!(read(name).unwrap().pegs(), cells, "{name}");
    }
    assert_eq!(read("triangle5").unwrap(), read("triangle").unwrap());
    assert_eq!(read("2x3").unwrap(), read("111/111").unwrap());
    let triangular = Setup::new().lattice(Lattice::Triangular);
    assert_eq!(read("hexagon2").unwrap(), triangular.read(" 1 1\n1 1 1\n 1 1").unwrap());
    for name in
        ["triangle91", "hexagon38", "cycle2", "cube13", "complete99999999999999999999", "path"]
    {
        assert_refused(read(name), "this family runs from");
    }
    assert_refused(read("99999999999x99999999999"), "at most 4096");
    assert_refused(read("ladder5"), "cycleN");
    assert_refused(read("11x1"), "cannot tell peg from hole");
    assert_eq!(Setup::new().peg('1').read("11x11").unwrap().to_string(), "11011");
}

#[test]
fn graph6_agrees_with_its_specification() {
    let plain = Setup::new();
    // The example of nauty's formats.txt.
    assert_eq!(
        graph(&plain, ">>graph6<<DQc\n").unwrap(),
        graph(&plain, "0 2\n0 4\n1 3\n3 4\n").unwrap()
    );
    assert_eq!(plain.read("petersen").unwrap().graph6().unwrap(), "IheA@GUAo");
    for name in ["path62", "cycle63", "cube7", "complete1"] {
        let named = plain.read(name).unwrap();
        assert_eq!(graph(&plain, &named.graph6().unwrap()).unwrap(), named);
    }
    assert!(plain.read("path63").unwrap().graph6().unwrap().starts_with("~??~"));
    for (file, cause) in [
        ("&DI?AO?\n", "digraph6"),
        ("DQ\nDQc\n", "take 3 characters"),
        ("DQd\n", "cannot end"),
        ("~~~~~~~~\n", "from 1 to 4096"),
    ] {
        assert_refused(graph(&plain, file), cause);
    }
}

#[test]
fn graphs_and_rules_are_read_as_spreadsheets_and_notes_save_them() {
    let setup = Setup::new().vacate_named("c");
    let path = graph(&setup, "a b\nb c\n").unwrap();
    for file in ["a;b\nb;c\n", "sep=;\r\n\"a\";\"b\";\r\n;;\r\nb; c;\r\n"] {
        assert_eq!(graph(&setup, file).unwrap(), path, "{file}");
    }
    assert_refused(graph(&setup, "a b; b c\n"), "one edge");
    assert!(lines(&setup, r#"{"graph": [["a;b"], ["c"]]}"#)[0].contains("cannot name a vertex"));

    let board = konane().read("BW0").unwrap();
    for file in
        ["```text\nBW0:00B\nWB0:00W\n```\n", "BW0:00B,,\r,,\rWB0:00W,,", "BW0:00B\n\u{feff}WB0:00W"]
    {
        let read = Setup::new().read_rules(file.as_bytes()).unwrap().read("BW0");
        assert_eq!(read.unwrap(), board, "{file}");
    }
}

#[test]
fn json_that_is_not_one_object_a_line_is_told_so() {
    let said = |line: &str| lines(&Setup::new(), line).remove(0);
    for line in [r#"[{"board": "1101"}]"#, r#"  "board": "1101","#] {
        assert!(said(line).contains("each JSON object on one line"), "{line}");
    }
    assert!(said("{'board': '1101'}").contains("key must be a string"));
    assert_eq!(said(r#"{"110", "011"}"#), "110/011");
}

#[test]
#[ignore = "reads 32 MiB"]
fn a_json_line_cannot_fill_the_memory_with_a_list() {
    let file = format!("{{\"board\": [{}1]}}\n1101\n", "1,".repeat(16 << 20));
    let read = lines(&Setup::new(), &file);
    assert!(read[0].contains("at most 32 MiB") && read[1] == "1101");
}

#[test]
fn a_json_line_says_a_variant() {
    let read =
        |base: Setup, line: &str| base.read_batch(line.as_bytes()).unwrap().next().unwrap().1;
    let path = Setup::new().vacate_named("0").read("path3").unwrap();
    for (line, expected) in [
        (r#"{"board": "BW0", "rules": ["BW0:00B", "WB0:00W"]}"#, konane().read("BW0").unwrap()),
        (
            r#"{"board": "110", "rule": "10:01", "one-way": true, "ring": true}"#,
            under("10:01").one_way(true).ring(true).read("110").unwrap(),
        ),
        (r#"{"board": "110", "game": "peg"}"#, "110".parse().unwrap()),
        (r#"{"graph": "Bg", "game": "peg", "vacate": 0}"#, path.clone()),
        (r#"{"graph": [[2, 1], [1, 0]], "game": "peg", "vacate": [0]}"#, path),
    ] {
        assert_eq!(read(under("101:010"), line).unwrap(), expected, "{line}");
    }
    assert_refused(read(Setup::new(), r#"{"board": "110", "graph": "Bg"}"#), "not both");
}

#[test]
fn rules_without_a_hole_are_asked_for_one() {
    for (rule, board, hole, read) in [
        ("xxo:oox", "xxox", 'o', "xx0x"),
        ("PPE:EEP", "PPEP", 'E', "PP0P"),
        ("aa-->--a", "aa-", '-', "aa0"),
    ] {
        assert!(under(rule).read(board).is_err(), "{rule}");
        let puzzle = under(rule).hole(hole).read(board).unwrap();
        assert_eq!(puzzle, under(&rule.replace("->", ":").replace(hole, "0")).read(read).unwrap());
    }
    assert_refused(under("AB:BA").read("AB"), "set the hole symbol to none");
    assert_eq!(under("AB:BA").hole('∅').read("AB").unwrap().pegs(), 2);
}

#[test]
fn a_piece_is_never_taken_for_the_hole() {
    assert_refused(under("HT0:00H TH0:00T").read("HTH0"), "H always stands for the hole");
    assert_refused(under("HTE:EEH").hole('E').read("HTE"), "H always stands for the hole");
    assert_refused(under("HT:TH").hole('∅').read("HT"), "always stands for a hole");
    assert_refused(under("HHT:TTH").read("HHT"), "heads");
    assert_eq!(under("xxo:oox").hole('o').read("1101").unwrap().to_string(), "xx0x");
    assert_refused(under("HA:AH").read("HA0"), "would both be holes");
    assert_refused(konane().read("BWH0"), "would both be holes");
}
