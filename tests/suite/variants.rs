//! Games of the user's own, rings, diagonals and graphs, held to exhaustive search.

use std::collections::{BTreeSet, HashMap};

use crate::common::{BOARD_KINDS, FLAVOURS, Variant, is_true, reverify, to_value};
use pegproof::{
    Cell, Certificate, Game, Limits, Method, Options, Setup, Verdict, check, invariants, reduce,
    verdict,
};

const METHODS: [Method; 7] = {
    use Method::*;
    [Auto, Parity, Labeling, Weights, Invariants, Integer, Search]
};

fn assert_sound(certificate: &Certificate, variant: &Variant) {
    reverify(certificate);
    assert!(is_true(&to_value(certificate)["claim"]), "{variant:?}");
}

#[test]
fn random_games_agree_with_the_oracle_on_every_board_and_by_every_method() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut refuted: HashMap<Method, usize> = HashMap::new();
    for (flavour, kind) in FLAVOURS.into_iter().flat_map(|f| BOARD_KINDS.map(|kind| (f, kind))) {
        for _ in 0..12 {
            let variant = Variant::new(&mut random, flavour, kind).with_random_goal(&mut random);
            let (puzzle, is_solvable) = (variant.puzzle(), variant.is_solvable());
            for method in METHODS {
                let answer = check(&puzzle, &Options::new().method(method)).unwrap();
                let Some(certificate) = answer.certificate() else {
                    assert!(![Method::Auto, Method::Search].contains(&method), "{variant:?}");
                    continue;
                };
                assert_eq!(answer.verdict() == Verdict::Solvable, is_solvable, "{variant:?}");
                assert_sound(certificate, &variant);
                *refuted.entry(method).or_default() += usize::from(!is_solvable);
            }
        }
    }
    assert!(METHODS.iter().all(|method| refuted[method] > 30), "{refuted:?}");
}

#[test]
fn the_fewest_pieces_agree_with_the_oracle() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut emptied = 0;
    for (flavour, kind) in FLAVOURS.into_iter().flat_map(|f| BOARD_KINDS.map(|kind| (f, kind))) {
        for _ in 0..8 {
            let variant = Variant::new(&mut random, flavour, kind);
            let found = reduce(&variant.puzzle(), &Limits::new()).unwrap();
            assert_eq!(found.fewest(), Some(variant.oracle().fewest()), "{variant:?}");
            assert_sound(found.certificate(), &variant);
            emptied += usize::from(found.fewest() == Some(0) && !found.moves().is_empty());
        }
    }
    assert!(emptied > 10);
}

#[test]
fn no_reachable_position_changes_a_labeling() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..150 {
        let mut variant = Variant::random(&mut random);
        let class = invariants(&variant.puzzle()).unwrap().class().to_vec();
        let mut later = variant.oracle().reachable.into_iter().max().unwrap().into_iter();
        let next =
            |mark: char| if "/_".contains(mark) { mark } else { later.next().unwrap().into() };
        variant.start = variant.start.chars().map(next).collect();
        assert_eq!(invariants(&variant.puzzle()).unwrap().class(), class, "{variant:?}");
    }
}

#[test]
fn typing_a_built_in_game_gives_its_answers() {
    let swap = ["RH:HR", "R?H:H?R", "HB:BH", "H?B:B?H"];
    let typed_swap = swap.into_iter().fold(Setup::new().one_way(true), Setup::rule);
    let mut random = fastrand::Rng::with_seed(4);
    for round in 0..120 {
        let (built_in, typed, board) = match round % 4 {
            0 => {
                let row = crate::common::random_string(&mut random, "RRHBB", 6);
                let goal: String = row.chars().rev().collect();
                (Setup::new().game(Game::Swap), typed_swap.clone().goal(goal), row)
            }
            1 => (
                Setup::new(),
                Setup::new().rule("110:001"),
                crate::common::random_grid(&mut random, "0111", 3, 4),
            ),
            _ => {
                let rule = if round % 4 == 2 { "110:001" } else { "011->100" };
                (
                    Setup::new().bounded(true),
                    Setup::new().rule(rule),
                    crate::common::random_string(&mut random, "0111", 8),
                )
            }
        };
        let [one, other] = [built_in, typed]
            .map(|setup| check(&setup.read(&board).unwrap(), &Options::new()).unwrap());
        assert_eq!((one.verdict(), one.finishes()), (other.verdict(), other.finishes()), "{board}");
    }
}

/// Under one-way jumps the labels are the Fibonacci numbers, which soon outgrow a word.
#[test]
fn labels_that_overflow_are_no_fault() {
    let setup = Setup::new().rule("110:001").one_way(true);
    let short = invariants(&setup.read(&"1".repeat(20)).unwrap()).unwrap();
    assert_eq!(short.group(), "Z x Z");
    let long = setup.read(&"1".repeat(200)).unwrap();
    assert!(invariants(&long).unwrap_err().to_string().contains("outgrow"));
    assert_eq!(
        verdict(&long, &Options::new().method(Method::Labeling)).unwrap(),
        Verdict::Unsolvable
    );
}

/// The vertices of a graph from whose vacancy one peg can be left.
fn solvable_from(read: impl Fn(Setup) -> pegproof::Puzzle, vertices: usize) -> usize {
    let wins = |&vertex: &usize| {
        let puzzle = read(Setup::new().vacate(Cell::Line(vertex as i32)));
        verdict(&puzzle, &Options::new().method(Method::Search)).unwrap() == Verdict::Solvable
    };
    (0..vertices).filter(wins).count()
}

/// The theorems are Beeler and Hoilman's, "Peg solitaire on graphs" (2011).
#[test]
fn named_graphs_fare_as_published() {
    let count = |name: &str, vertices| solvable_from(|setup| setup.read(name).unwrap(), vertices);
    for vertices in 3..=11 {
        for family in ["path", "cycle"] {
            let is_solvable = count(&format!("{family}{vertices}"), vertices) > 0;
            assert_eq!(is_solvable, vertices == 3 || vertices % 2 == 0, "{family}{vertices}");
        }
    }
    for (name, vertices) in [("petersen", 10), ("cube3", 8), ("complete5", 5)] {
        assert_eq!(count(name, vertices), vertices, "{name}");
    }
}

#[test]
fn small_connected_graphs_are_counted_as_by_exhaustive_search() {
    for (vertices, expected) in [(2, [1, 1, 1]), (3, [2, 2, 1]), (4, [6, 5, 3]), (5, [21, 18, 13])]
    {
        let mut found = [0; 3];
        for edges in connected_graphs(vertices) {
            let list: String =
                edges.iter().map(|(one, other)| format!("v{one} v{other}\n")).collect();
            let read = |setup: Setup| {
                setup.read_graphs(list.as_bytes()).unwrap().next().unwrap().1.unwrap()
            };
            let wins = solvable_from(read, vertices);
            found = [
                found[0] + 1,
                found[1] + usize::from(wins > 0),
                found[2] + usize::from(wins == vertices),
            ];
        }
        assert_eq!(found, expected);
    }
}

/// One of each class, by trying every renumbering.
fn connected_graphs(vertices: usize) -> BTreeSet<BTreeSet<(usize, usize)>> {
    let pairs: Vec<(usize, usize)> =
        (0..vertices).flat_map(|b| (0..b).map(move |a| (a, b))).collect();
    let orders: Vec<Vec<usize>> = crate::common::strings(&"01234"[..vertices], vertices)
        .iter()
        .map(|text| text.bytes().map(|digit| usize::from(digit - b'0')).collect::<Vec<usize>>())
        .filter(|order| BTreeSet::from_iter(order).len() == vertices)
        .collect();
    let mut classes = BTreeSet::new();
    for chosen in 0..1u32 << pairs.len() {
        let edges = || {
            pairs.iter().enumerate().filter(|pair| chosen >> pair.0 & 1 == 1).map(|pair| *pair.1)
        };
        let mut reached = BTreeSet::from([0]);
        for (a, b) in (0..vertices).flat_map(|_| edges()) {
            if reached.contains(&a) || reached.contains(&b) {
                reached.extend([a, b]);
            }
        }
        let renumbered = |order: &Vec<usize>| {
            edges().map(|(a, b)| (order[a].min(order[b]), order[a].max(order[b]))).collect()
        };
        classes.extend(
            (reached.len() == vertices).then(|| orders.iter().map(renumbered).min().unwrap()),
        );
    }
    classes
}

#[test]
fn a_tree_keeps_the_cases_that_it_rests_on() {
    let setup = ["BW:0B", "WBW:W0B", "0WB0:000W"].into_iter().fold(Setup::new(), Setup::rule);
    let answer = check(&setup.read("BWW0W0").unwrap(), &Options::new().method(Method::Integer));
    assert_eq!(answer.unwrap().verdict(), Verdict::Unsolvable);
}

#[test]
fn a_move_is_named_in_the_direction_of_travel() {
    for (rule, start, cells) in
        [("011:100", "110", [0, 2]), ("HB:BH", "HB", [1, 0]), ("WB:B0", "WB", [1, 0])]
    {
        let puzzle =
            Setup::new().rule(rule).finish_named(cells[1].to_string()).read(start).unwrap();
        let name = check(&puzzle, &Options::new()).unwrap().moves().unwrap()[0];
        assert_eq!([name.from(), name.to()], cells.map(pegproof::Cell::Line), "{rule}");
    }
}

#[test]
fn the_moves_of_a_dense_graph_count_against_the_memory_limit() {
    let options = Options::new().limits(pegproof::Limits::new().memory(20 << 20));
    let answer = check(&Setup::new().vacate_named("0").read("complete100").unwrap(), &options);
    assert_eq!(answer.unwrap().limit(), Some(pegproof::Limit::Memory));
}
