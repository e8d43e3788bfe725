use pegproof::{Game, Lattice, Setup};

use super::assert_refused;

const ENGLISH: &str = "__111__/__111__/1111111/1110111/1111111/__111__/__111__";

#[track_caller]
fn read(setup: &Setup, text: &str) -> String {
    setup
        .read_drawing(text.as_bytes())
        .unwrap_or_else(|error| panic!("{text}\n{error}"))
        .to_string()
}

#[test]
fn a_lookalike_is_refused_until_a_setting_chooses() {
    let (new, padded) = (Setup::new, ENGLISH.replace('_', "0"));
    let (square, triangular) = (new().lattice(Lattice::Square), new().lattice(Lattice::Triangular));
    let (swap, domino) = (new().game(Game::Swap), new().game(Game::Domino));
    for (setup, text, advice, settled, board) in [
        (new(), "0/11/111", "lattice to square", square.clone(), "0__/11_/111"),
        (new(), "xxx\nxx\no", "lattice to triangular", square.clone(), "111/11_/0__"),
        (new(), "xx_/xxx", "hole symbol to _", new().hole('_'), "110/111"),
        (new(), "xx_/xxx", "void symbol to _", new().void('_'), "11_/111"),
        (new(), "[[1,1],[1,-1]]", "those are the holes", new().hole('∅'), "11/10"),
        (new(), "|x|x| |\n|x|x| |", "those are the holes", new().hole(' '), "110/110"),
        (
            new(),
            &ENGLISH.replace('0', "_"),
            "those are the holes",
            new().void('_'),
            &ENGLISH.replace('0', "_"),
        ),
        (
            triangular.clone(),
            "  x\n x _\nx x x",
            "hole symbol to _",
            triangular.clone().hole('_'),
            "1__/10_/111",
        ),
        (new(), &padded, "void symbol", new().hole('0'), &padded),
        (new().void('0'), &padded, "padding", new().hole('0'), &padded),
        (
            new(),
            "00000/11000/11100/11110/11111",
            "to triangular",
            square.clone(),
            "00000/11000/11100/11110/11111",
        ),
        (
            triangular.clone(),
            "0000/1100/1110/1111",
            "padding",
            triangular.clone().hole('0'),
            "0000/1100/1110/1111",
        ),
        (triangular.clone(), "__0/_11/111", "mirror", triangular.clone().void('_'), "__0/_11/111"),
        (
            new(),
            ".x.x./x.o.x/.x.x.",
            "set",
            new().peg('x').hole('o').void('.'),
            "_1_1_/1_0_1/_1_1_",
        ),
        (swap.clone(), "FFF.TTT", "red symbol to F", swap.clone().red('F').blue('T'), "RRRHBBB"),
        (swap.clone(), "bb_rr", "red symbol to r", swap.clone().red('r').blue('b'), "BBHRR"),
        (domino.clone(), "110\n011", "to cover", domino.clone().hole('1').void('0'), "00_/_00"),
    ] {
        assert_refused(setup.read(text), advice);
        assert_eq!(read(&settled, text), board);
    }
}

#[test]
fn every_classical_board_is_known_under_its_padding() {
    for name in ["english", "european", "wiegleb", "diamond"] {
        let board = Setup::new().vacate_named("centre").read(name).unwrap().to_string();
        for padding in ["0", "."] {
            let text = board.replace(['_', '0'], padding);
            let bordered = text.replace('/', &format!("{padding}/{padding}"));
            let wall = padding.repeat(board.matches('/').count() + 3);
            for text in [
                &text,
                &text.replace('/', "\n"),
                &format!("{wall}/{padding}{bordered}{padding}/{wall}"),
            ] {
                assert_refused(Setup::new().read(text), "padding");
            }
        }
    }
}

#[test]
fn our_own_notation_is_not_doubted() {
    let mut random = fastrand::Rng::with_seed(1);
    let boards =
        ["0110/1111/1111/0110", "111/1_1/111", "11_/111", "010/000/000/000", "1_1/_1_/1_1"];
    let drawn = (0..500).map(|_| crate::common::random_grid(&mut random, "0011_", 5, 6));
    for board in boards.map(String::from).into_iter().chain(drawn) {
        let read = Setup::new().read(&board).unwrap().to_string();
        assert_eq!(read.replace(['_', '/'], ""), board.replace(['_', '/'], ""));
    }
    assert_eq!(read(&Setup::new().game(Game::Swap), "BBHRR"), "BBHRR");
    assert_eq!(read(&Setup::new().game(Game::Swap), "<<_>>"), "BBHRR");
    assert_eq!(read(&Setup::new().game(Game::Domino), "110/011"), "110/011");
}

#[test]
fn labels_and_box_lines_are_no_cells() {
    for text in [
        "   a b c d\n1    1 1\n2  1 0 1 1\n3    1 0",
        "  A B C D\n\n1   x x\n2 x . x x\n3   x .\n  A B C D\n",
        "   0 1 2 3\n0:   x x\n1: x o x x\n2:   x o\n",
        "  0123\n0  xx\n1 x.xx\n2  x.\n",
        "3   x x   3\n2 x . x x 2\n1   x .   1\n  a b c d",
        "A   x x\nB x . x x\nC   x .",
        "a b c d\n  x x\nx . x x\n  x .",
        "    a b c d\n    -------\n1 |   x x\n2 | x . x x\n3 |   x .",
        ",a,b,c,d\n1,,1,1,\n2,1,0,1,1\n3,,1,0,",
        "|   | a | b | c | d |\n|---|---|---|---|---|\n| 1 |   | x | x |   |\n| 2 | x | . | x | x |\n| 3 |   | x | . |   |",
        "    +---+---+\n    | X | X |\n+---+---+---+---+\n| X | . | X | X |\n+---+---+---+---+\n    | X | . |\n    +---+---+",
        "┌─┬─┬─┬─┐\n│ │●│●│ │\n├─┼─┼─┼─┤\n│●│○│●│●│\n├─┼─┼─┼─┤\n│ │●│○│ │\n└─┴─┴─┴─┘",
        "+----+\n| xx |\n|x.xx|\n| x. |\n+----+",
        "      a   b   c   d\n        +---+---+\n1       | x | x |\n2   | x | . | x | x |\n3       | x | . |",
        "   1, 1\n1, 0, 1, 1\n   1, 0",
    ] {
        assert_eq!(read(&Setup::new(), text), "_11_/1011/_10_", "{text}");
    }
    assert_eq!(read(&Setup::new(), "0 1 2 3\nx x . x"), "1101");
    assert_eq!(read(&Setup::new(), "-----\no o -\n-----\n- o o"), "110/011");
    assert_refused(Setup::new().read("110\n011\n---\n101\n111"), "two boards");
    assert_refused(Setup::new().read("Board:\n110\n011"), "title");
    assert_eq!(read(&Setup::new(), "|oo--|\n|----|"), "1100/0000");
    assert_eq!(read(&Setup::new().void('2'), "0 1 2\n1 1 0"), "01_/110");
    assert_refused(Setup::new().read("  a b c\n1 x x . x\n2 x x x x"), "under no label");
    assert_refused(Setup::new().read("1 1 0\n2 1 1"), "unknown symbol '2'");
}

#[test]
fn labels_that_name_cells_otherwise_are_not_mixed_with_ours() {
    let (ours, chess) = ("  a b c\n1 x x x\n2 x . x", "2 x x x\n1 x . x\n  a b c");
    assert_eq!(read(&Setup::new().vacate_named("a1"), ours), "011/101");
    assert_eq!(read(&Setup::new(), chess), "111/101");
    assert_refused(Setup::new().vacate_named("a1").read(chess), "labels of the drawing");
    assert_refused(Setup::new().finish_named("1").read("1 2 3\nx x ."), "labels of the drawing");
}

#[test]
fn a_full_board_is_read_by_its_neighbours() {
    let file = ".x.\nxxx\n.x.\n\n.x.\nxxx\n.x.\n\n.0.\n0x0\n.x.\n\n.x.\nx0x\n.x.\n";
    let batch = Setup::new().read_drawings(file.as_bytes()).unwrap();
    let boards: Vec<String> = batch.map(|(_, puzzle)| puzzle.unwrap().to_string()).collect();
    assert_eq!(boards, ["_1_/111/_1_", "_1_/111/_1_", "_0_/010/_1_", "_1_/101/_1_"]);
    assert_eq!(read(&Setup::new().may_be_full(true), "_x_\nxxx"), "_1_/111");
    assert_eq!(read(&Setup::new().vacate_named("a2"), "_x_\nxxx"), "_1_/011");
}

#[test]
fn a_square_is_a_hole_in_every_game() {
    assert_eq!(read(&Setup::new(), "■■□■"), "1101");
    assert_eq!(read(&Setup::new().game(Game::Swap), "TT□FF"), "RRHBB");
    assert_eq!(read(&Setup::new().rule("BW□:□□B"), "BW□B"), "BW0B");
}
