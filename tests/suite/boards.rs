//! Drawn boards, the swap puzzle and dominoes, end to end against exhaustive search.

use crate::common::{Oracle, is_true, random_grid, random_string, reverify, strings, to_value};
use pegproof::{Answer, Game, Lattice, Limits, Method, Options, Setup, Verdict, check, reduce};
use rayon::prelude::*;

/// Decides the board, and holds the certificate's claim to exhaustive search.
fn decided(setup: &Setup, board: &str, method: Method) -> Answer {
    let puzzle = setup.read(board).unwrap();
    let answer = check(&puzzle, &Options::new().method(method)).unwrap();
    if let Some(certificate) = answer.certificate() {
        assert!(is_true(&to_value(certificate)["claim"]), "{answer}");
        assert_eq!(reverify(certificate).puzzle(), Some(&puzzle));
    }
    assert!(answer.to_string().contains(&format!("verdict  {}", answer.verdict())));
    answer
}

#[test]
fn random_peg_boards_agree_with_search() {
    let verdicts: Vec<Verdict> = (0..600u64)
        .into_par_iter()
        .map(|seed| {
            let mut random = fastrand::Rng::with_seed(seed);
            let (rows, columns, triangular) =
                (random.usize(2..=4), random.usize(3..=4), random.bool());
            let board = random_grid(&mut random, "1111100_", rows, columns);
            let setup = Setup::new().lattice(if triangular {
                Lattice::Triangular
            } else {
                Lattice::Square
            });

            let fewest = Oracle::new("peg", &board, true, triangular).fewest();
            let reduction = reduce(&setup.read(&board).unwrap(), &Limits::new()).unwrap();
            assert_eq!(
                reverify(reduction.certificate()).fewest(),
                Some(fewest..=fewest),
                "{reduction}"
            );

            let mut goal = |symbols: &str| -> String {
                board
                    .chars()
                    .map(|c| {
                        if c.is_ascii_digit() {
                            random_string(&mut random, symbols, 1)
                        } else {
                            c.into()
                        }
                    })
                    .collect()
            };
            let setup = match seed % 4 {
                0 => setup,
                1 => setup.finish("a1".parse().unwrap()),
                2 => setup.goal(goal("00001")),
                _ => setup.goal(goal("001???")),
            };
            for method in [Method::Parity, Method::Weights, Method::Integer, Method::Search] {
                decided(&setup, &board, method);
            }
            decided(&setup, &board, Method::Auto).verdict()
        })
        .collect();
    let count = |verdict| verdicts.iter().filter(|&&found| found == verdict).count();
    assert!(count(Verdict::Solvable) > 50 && count(Verdict::Unsolvable) > 50);
    assert_eq!(count(Verdict::Unknown), 0);
}

#[test]
fn the_named_boards_have_their_known_sizes_and_verdicts() {
    for (name, cells, vacate, verdict) in [
        ("english", 33, "d4", Verdict::Solvable),
        ("european", 37, "d4", Verdict::Unsolvable),
        ("french", 37, "d3", Verdict::Solvable),
        ("triangle", 15, "a1", Verdict::Solvable),
        ("wiegleb", 45, "e5", Verdict::Solvable),
        ("diamond", 41, "e5", Verdict::Unsolvable),
    ] {
        let puzzle = Setup::new().vacate(vacate.parse().unwrap()).read(name).unwrap();
        assert_eq!(
            (puzzle.cells(), check(&puzzle, &Options::new()).unwrap().verdict()),
            (cells, verdict),
            "{name}"
        );
    }
}

#[test]
fn a_limit_leaves_the_verdict_unknown_and_the_fewest_pegs_bounded() {
    let none = Limits::new().time(std::time::Duration::ZERO);
    let puzzle = Setup::new().vacate("e5".parse().unwrap()).read("wiegleb").unwrap();
    let answer = check(&puzzle, &Options::new().limits(none.clone())).unwrap();
    assert_eq!((answer.verdict(), answer.limit()), (Verdict::Unknown, Some(pegproof::Limit::Time)));
    assert!(answer.to_string().contains("Tried labeling"));

    let bounds = reduce(&puzzle, &none).unwrap();
    assert_eq!(bounds.fewest(), None);
    assert_eq!(reverify(bounds.certificate()).fewest(), Some(1..=bounds.at_most()));
    assert!(bounds.to_string().contains("bounds only"));
}

#[test]
fn random_swap_puzzles_agree_with_search() {
    (0..600u64).into_par_iter().for_each(|seed| {
        let mut random = fastrand::Rng::with_seed(seed);
        let cells = random.usize(1..=8);
        let board = random_string(&mut random, "RBH", cells);
        let mut goal = board.clone().into_bytes();
        random.shuffle(&mut goal);
        goal[0] = if seed % 5 == 0 { b'?' } else { goal[0] };
        let setup = Setup::new().game(if random.bool() { Game::Swap } else { Game::Toads });
        for setup in [setup.clone(), setup.goal(String::from_utf8(goal).unwrap())] {
            assert_ne!(decided(&setup, &board, Method::Auto).verdict(), Verdict::Unknown);
            decided(&setup, &board, Method::Integer);
        }
    });
}

#[test]
fn the_unreachable_rows_of_two_a_side_are_refuted() {
    let rows = strings("BHR", 5)
        .into_iter()
        .filter(|row| row.matches('R').count() == 2 && row.matches('B').count() == 2);
    let is_refuted = |goal: &String| {
        decided(&Setup::new().game(Game::Swap).goal(goal), "RRHBB", Method::Auto).verdict()
            == Verdict::Unsolvable
    };
    assert_eq!(
        rows.filter(is_refuted).collect::<Vec<_>>(),
        ["BBRRH", "BRHBR", "BRRBH", "BRRHB", "HBBRR", "HRBBR", "RHBBR"]
    );
}

#[test]
fn the_construction_solves_every_classical_row() {
    let length = |red: usize, holes: usize, blue: usize, game: Game, method: Method| {
        let puzzle = Setup::new()
            .game(game)
            .read(&("R".repeat(red) + &"H".repeat(holes) + &"B".repeat(blue)))
            .unwrap();
        check(&puzzle, &Options::new().method(method)).unwrap().moves().unwrap().len()
    };
    for (red, blue) in (0..10).flat_map(|red| (0..10).map(move |blue| (red, blue))) {
        for holes in 1..4 {
            assert_eq!(
                length(red, holes, blue, Game::Toads, Method::Construction),
                red * blue + (red + blue) * holes
            );
        }
        if (1..6).contains(&red) && (1..6).contains(&blue) {
            assert_eq!(length(red, 1, blue, Game::Swap, Method::Search), red * blue + red + blue);
        }
    }
    assert_eq!(length(2, 2, 2, Game::Swap, Method::Auto), 10);
    assert_eq!(length(2, 2, 2, Game::Toads, Method::Auto), 12);
    assert_eq!(length(1000, 1, 1000, Game::Swap, Method::Auto), 1_002_000);
}

#[test]
fn random_regions_are_tiled_or_refuted() {
    let kinds: Vec<&str> = (0..1000u64)
        .into_par_iter()
        .map(|seed| {
            let mut random = fastrand::Rng::with_seed(seed);
            let (rows, columns) = (random.usize(1..=4), random.usize(2..=4));
            let board = random_grid(&mut random, "00000001_", rows, columns);
            decided(&Setup::new().game(Game::Domino), &board, Method::Matching);
            decided(&Setup::new().game(Game::Domino), &board, Method::Auto)
                .certificate()
                .unwrap()
                .kind()
        })
        .collect();
    assert!(["moves", "labeling", "weights"].iter().all(|kind| kinds.contains(kind)));
}

#[test]
fn the_mutilated_chessboard_falls_to_its_colours_and_a_balanced_region_to_weights() {
    let evidence = |board: &str| {
        let answer =
            check(&Setup::new().game(Game::Domino).read(board).unwrap(), &Options::new()).unwrap();
        to_value(answer.certificate().unwrap())["evidence"].clone()
    };
    let chessboard = format!("_0000000/{}0000000_", "00000000/".repeat(6));
    let colours: Vec<i32> =
        (1..63).map(|square| if (square / 8 + square % 8) % 2 == 1 { 1 } else { -1 }).collect();
    assert_eq!(evidence(&chessboard), serde_json::json!({"kind": "labeling", "labels": colours}));
    assert_eq!(evidence("000_0_/0_0_00/00__00/000000")["kind"], "weights");
    assert_eq!(
        evidence(&vec!["0".repeat(32); 32].join("/"))["moves"].as_array().unwrap().len(),
        512
    );
}
