use pegproof::{Coordinates, Game, Limits, Play, Setup};

use super::assert_refused;

#[test]
fn the_centre_is_the_middle_cell_if_there_is_one() {
    for (board, cell) in [
        ("english", "d4"),
        ("3x5", "c2"),
        ("triangle4", "b3"),
        ("hexagon3", "c3"),
        ("11111", "2"),
        ("star6", "0"),
        ("path7", "3"),
    ] {
        let named = Setup::new().vacate_named(cell).finish_named(cell).read(board).unwrap();
        assert_eq!(
            Setup::new().vacate_named("centre").finish_named("Center").read(board).unwrap(),
            named
        );
    }
    for board in ["4x4", "triangle", "1111", "111/1_1/111", "cycle5", "path4"] {
        assert_refused(Setup::new().vacate_named("centre").read(board), "no middle cell");
    }
}

#[test]
fn a_removed_cell_is_gone() {
    let domino = Setup::new().game(Game::Domino);
    assert_eq!(
        domino.clone().remove("a1").remove("c2").read("2x3").ok(),
        domino.read("_00/00_").ok()
    );
    assert_eq!(domino.clone().remove("2").read("00000").ok(), domino.read("00_00").ok());
    let cut = Setup::new().remove("a1,centre").vacate_named("c1");
    assert_eq!(cut.read("3x3").unwrap().to_string(), "_10/1_1/111");
    for goal in ["_01/0_0/000", "101/010/000", "0100000"] {
        assert_eq!(
            cut.clone().goal(goal).read("3x3").unwrap(),
            Setup::new().goal("0100000").read("_10/1_1/111").unwrap()
        );
    }
    let rim = Setup::new().remove("0").vacate_named("2").read("wheel5").unwrap();
    assert_eq!(
        (rim.to_string(), rim.graph6()),
        ("1011".into(), "cycle4".parse::<pegproof::Puzzle>().unwrap().graph6())
    );

    assert_refused(cut.finish_named("b2").read("3x3"), "is removed");
    assert_refused(Setup::new().remove("1").read("1101"), "bounded strip");
    assert_refused(
        Setup::new().numbering(1).remove("1").vacate_named("5").read("triangle"),
        "before the removal",
    );
}

#[test]
fn cells_may_be_pairs_of_numbers() {
    let named = Setup::new().vacate_named("d2,e3").finish_named("c1").read("english").unwrap();
    let (rows, columns) = (Coordinates::RowColumn, Coordinates::ColumnRow);
    for (setup, vacate, finish) in [
        (Setup::new().coordinates(rows), "(2,4),(3, 5)", "1,3"),
        (Setup::new().coordinates(columns), "42,53", "31"),
        (Setup::new().coordinates(rows).numbering(0), "1,3,e3", "02"),
    ] {
        assert_eq!(setup.vacate_named(vacate).finish_named(finish).read("english").unwrap(), named);
    }
    let wide = Setup::new().coordinates(rows).vacate_named("2,11").read("2x11").unwrap();
    assert_eq!(wide, Setup::new().vacate_named("k2").read("2x11").unwrap());
    assert_refused(
        Setup::new().coordinates(rows).vacate_named("(0,3)").read("english"),
        "numbering to 0",
    );
    assert_refused(Setup::new().numbering(1).vacate_named("(2,4)").read("english"), "coordinates");

    let puzzle = Setup::new().coordinates(rows).vacate_named("44").read("english").unwrap();
    for text in [
        "(2,4) to (4,4), (3,6) to (3,4)",
        "1: 24*44\n2: 36*34",
        "2,4 -> 4,4; 3 6 -> 3 4",
        "[[[2,4],[4,4]],[[3,6],[3,4]]]",
        "[((2, 4), (4, 4)), ((3, 6), (3, 4))]",
        "from,to\n24,44\n\"(3,6)\",34",
        "d2-d4 f3-d3",
    ] {
        let mut play = Play::new(puzzle.clone(), &Limits::new());
        play.make_moves(text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(
            play.moves().iter().map(ToString::to_string).collect::<Vec<_>>(),
            ["d2-d4", "f3-d3"]
        );
    }
}

#[test]
fn a_vacancy_that_is_one_of_several_holes_shows_a_misreading() {
    assert_refused(Setup::new().vacate_named("b2").read("000/000/000"), "one of the holes");
    assert_refused(Setup::new().vacate_named("2").read("11010"), "one of the holes");
    assert!(Setup::new().vacate_named("b2").read("111/101/111").is_ok());
}
