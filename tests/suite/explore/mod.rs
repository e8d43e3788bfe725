//! `explore` against a plain exhaustive search, and against published counts.

mod agreement;
mod dice;
mod plain;

use std::time::{Duration, Instant};

use pegproof::{
    Cell, Count, Error, ExploreOptions, Game, Lattice, Limit, Limits, ListOf, Puzzle, Report,
    Setup, StateGraph, explore,
};

fn number(count: Option<&Count>) -> u128 {
    count.unwrap().to_u128().unwrap()
}

fn only_reachable() -> ExploreOptions {
    ExploreOptions::new().winning(false).solutions(false)
}

fn swap(game: Game, start: &str) -> Puzzle {
    Setup::new().game(game).read(start).unwrap()
}

fn central_game() -> Puzzle {
    let centre = "d4".parse().unwrap();
    Setup::new().vacate(centre).finish(centre).read("english").unwrap()
}

#[test]
fn the_red_and_blue_table() {
    let row = |game, start| {
        let found = explore(&swap(game, start), &ExploreOptions::new()).unwrap();
        let [states, reachable, solutions] =
            [Some(found.states()), found.reachable(), found.solutions()].map(number);
        (states, reachable, found.moves().unwrap(), solutions, found.shortest().unwrap().len())
    };
    assert_eq!(row(Game::Swap, "RHB"), (6, 6, 6, 2, 3));
    assert_eq!(row(Game::Swap, "RRHBB"), (30, 23, 28, 2, 8));
    assert_eq!(row(Game::Swap, "RRRHBB"), (60, 40, 50, 2, 11));
    assert_eq!(row(Game::Swap, "RRRHBBB"), (140, 72, 88, 2, 15));
    assert_eq!(row(Game::Swap, "RRHHBB"), (90, 81, 170, 2984, 10));
    assert_eq!(row(Game::Toads, "RRHBB").2, 26);
    assert!(matches!(row(Game::Toads, "RRHHBB"), (.., 2100, 12)));

    let options = ExploreOptions::new().list(ListOf::Unreachable);
    let found = explore(&swap(Game::Swap, "RRHBB"), &options).unwrap();
    let expected = ["BBRRH", "BRHBR", "BRRBH", "BRRHB", "HBBRR", "HRBBR", "RHBBR"];
    assert_eq!(found.listed_positions().unwrap(), expected);
}

#[test]
fn typed_rules_give_the_figures_of_the_built_in_games() {
    let figures = |puzzle: &Puzzle, symmetry| {
        let options = ExploreOptions::new().symmetry(symmetry).list(ListOf::Unreachable);
        let mut json = serde_json::to_value(explore(puzzle, &options).unwrap()).unwrap();
        json.as_object_mut().unwrap().retain(|key, _| key != "solution" && key != "rules");
        json
    };
    let rules = ["RH:HR", "R?H:H?R", "HB:BH", "H?B:B?H"];
    let typed = rules.into_iter().fold(Setup::new(), Setup::rule).one_way(true);
    let typed_swap = typed.goal("BBHRR").read("RRHBB").unwrap();
    let found = explore(&typed_swap, &ExploreOptions::new()).unwrap();
    assert_eq!([found.reachable(), found.solutions()].map(number), [23, 2]);
    let triangle = |setup: Setup| setup.lattice(Lattice::Triangular).read("0/11/111/1111").unwrap();
    for symmetry in [false, true] {
        assert_eq!(figures(&typed_swap, symmetry), figures(&swap(Game::Swap, "RRHBB"), symmetry));
        let [typed, built_in] = [Setup::new().rule("110:001"), Setup::new()].map(triangle);
        assert_eq!(figures(&typed, symmetry), figures(&built_in, symmetry));
    }
}

#[test]
fn only_a_cycle_on_a_solution_makes_them_infinitely_many() {
    let json = |setup: Setup, start| {
        let found = explore(&setup.hole('0').read(start).unwrap(), &ExploreOptions::new()).unwrap();
        (serde_json::to_value(&found).unwrap(), found.to_string())
    };
    let (sliding, text) = json(Setup::new().rule("10:01").goal("001"), "100");
    assert_eq!(sliding.get("solutions"), Some(&serde_json::Value::Null));
    assert_eq!(sliding["infinitely_many_solutions"], true);
    assert_eq!(sliding["solution"], serde_json::json!([[0, 1], [1, 2]]));
    assert_eq!(sliding["rules"], serde_json::json!([0, 0]));
    assert!(text.contains("solutions  infinitely many"), "{text}");
    let blinking = ["A:B", "A:C", "C:D", "D:C"].into_iter().fold(Setup::new(), Setup::rule);
    let (blinking, _) = json(blinking.goal("B"), "A");
    assert_eq!([&blinking["reachable"], &blinking["solutions"]], ["4", "1"]);
    assert_eq!(blinking.get("infinitely_many_solutions"), None);
}

#[test]
fn vertices_go_by_their_names() {
    let puzzle = plain::graph(Setup::new().start("110"), "a b\\\nb\\ c&\n");
    let found = explore(&puzzle, &ExploreOptions::new().list(ListOf::Solutions)).unwrap();
    let expected = serde_json::json!([[["a", "b\\", "c&"]]]);
    assert_eq!(serde_json::to_value(found).unwrap()["list"], expected);
    let dot = StateGraph::new(&puzzle, &ExploreOptions::new()).unwrap().to_dot();
    assert!([r"b\\", "c&amp;"].iter().all(|name| dot.contains(name)), "{dot}");
}

/// The figures are Durango Bill's.
#[test]
fn solutions_of_the_triangle() {
    for (cell, solutions) in [("a1", 29_760), ("a2", 14_880), ("a3", 85_258), ("b3", 1_550)] {
        let puzzle = Setup::new().vacate(cell.parse().unwrap()).read("triangle").unwrap();
        assert_eq!(
            number(explore(&puzzle, &ExploreOptions::new()).unwrap().solutions()),
            solutions
        );
    }
}

/// The figures are the totals of OEIS A112737 and A112738.
#[test]
fn positions_of_the_central_game() {
    let options = ExploreOptions::new().solutions(false).symmetry(true);
    let found = explore(&central_game(), &options).unwrap();
    assert_eq!((number(found.reachable()), number(found.winning())), (23_475_688, 1_679_072));
}

/// The figure is Durango Bill's.
#[test]
#[ignore = "slow without optimisation"]
fn solutions_of_the_central_game() {
    let found = explore(&central_game(), &ExploreOptions::new()).unwrap();
    assert_eq!(number(found.solutions()), 40_861_647_040_079_968);
}

/// Two pegs that walk apart take 80 steps each, in any order.
#[test]
fn solutions_beyond_128_bits_are_exact() {
    let holes = "H".repeat(80);
    let setup = Setup::new().game(Game::Swap).goal(format!("B{holes}{holes}R"));
    let found = explore(&setup.read(&format!("{holes}BR{holes}")).unwrap(), &ExploreOptions::new());
    let interleavings = "92045125813734238026462263037378063990076729140";
    assert_eq!(found.unwrap().solutions().unwrap().to_string(), interleavings, "160 choose 80");
}

#[test]
fn the_unbounded_line_is_the_strip_with_room_to_spare() {
    for pegs in 1..128u8 {
        let text = format!("{pegs:b}");
        let wide = Setup::new().bounded(true).read(&format!("000{text}000")).unwrap();
        let [line, strip] = [text.parse().unwrap(), wide]
            .map(|puzzle| explore(&puzzle, &ExploreOptions::new()).unwrap());
        assert_eq!((line.levels(), line.solutions()), (strip.levels(), strip.solutions()));
    }
}

#[test]
fn a_finish_out_of_reach_leaves_nothing_winning() {
    let puzzle = Setup::new().finish(Cell::Line(9)).read("11").unwrap();
    let found = explore(&puzzle, &ExploreOptions::new().symmetry(true)).unwrap();
    assert_eq!([found.reachable(), found.winning(), found.solutions()].map(number), [3, 0, 0]);
}

/// Each pair of pegs plays alone, and has three positions.
#[test]
fn long_lines_are_counted_without_enumeration() {
    let puzzle = "0011000".repeat(70).parse().unwrap();
    assert_eq!(number(explore(&puzzle, &only_reachable()).unwrap().reachable()), 3u128.pow(70));
}

#[test]
fn json_has_what_was_computed_and_no_more() {
    let json = |puzzle: &Puzzle, options| {
        serde_json::to_value(explore(puzzle, &options).unwrap()).unwrap()
    };
    let expected = serde_json::json!({
        "board": "11", "states": "16", "reachable": "3",
        "levels": [{"depth": 0, "pegs": 2, "reachable": "1"}, {"depth": 1, "pegs": 1, "reachable": "2"}],
    });
    assert_eq!(json(&"11".parse().unwrap(), only_reachable()), expected);
    let only_solutions = ExploreOptions::new().reachable(false).winning(false);
    let expected =
        serde_json::json!({"board": "111", "states": "32", "solutions": "0", "shortest": null});
    assert_eq!(json(&"111".parse().unwrap(), only_solutions), expected);
}

#[test]
fn limits_stop_the_work_promptly() {
    let wiegleb = Setup::new().vacate("e5".parse().unwrap()).read("wiegleb").unwrap();
    for puzzle in [central_game(), wiegleb] {
        let stopped_by = |limits| match explore(&puzzle, &ExploreOptions::new().limits(limits)) {
            Err(Error::Limit(limit)) => limit,
            other => panic!("{other:?}"),
        };
        assert_eq!(stopped_by(Limits::new().memory(1 << 20)), Limit::Memory);
        let began = Instant::now();
        assert_eq!(stopped_by(Limits::new().time(Duration::from_millis(30))), Limit::Time);
        assert!(began.elapsed() < Duration::from_secs(5));
    }
}

#[test]
fn what_cannot_be_done_is_refused() {
    let options = ExploreOptions::new();
    let domino = Setup::new().game(Game::Domino).read("00/00").unwrap();
    assert!(matches!(explore(&domino, &options), Err(Error::Unsupported(_))));
    assert!(matches!(StateGraph::new(&domino, &options), Err(Error::Unsupported(_))));
    assert!(matches!(StateGraph::new(&central_game(), &options), Err(Error::TooLarge(_))));
    let long = "10".repeat(5000).parse().unwrap();
    assert!(matches!(explore(&long, &options), Err(Error::TooLarge(_))));
    assert!(matches!(StateGraph::new(&long, &options), Err(Error::TooLarge(_))));
    let sparse = "1000000000000000000000000011".parse().unwrap();
    assert!(matches!(
        explore(&sparse, &options.list(ListOf::Unreachable)),
        Err(Error::TooLarge(_))
    ));
}

#[test]
fn the_graph_marks_jumps_and_solutions() {
    let graph = StateGraph::new(&swap(Game::Swap, "RRHBB"), &ExploreOptions::new()).unwrap();
    let dot = graph.to_dot();
    let edges = Vec::from_iter(dot.lines().filter(|line| line.contains("->")));
    let with =
        |words: &[&str]| edges.iter().filter(|e| words.iter().all(|w| e.contains(w))).count();
    assert_eq!((edges.len(), dot.matches("[label=\"").count() - 1), (28, 23));
    // Two solutions with no move in common, each of four steps and four jumps.
    assert_eq!((with(&["penwidth", "solid"]), with(&["penwidth", "dashed"])), (8, 8));
    assert_eq!(with(&["\"RRHBB\" -> \"HRRBB\"", "dashed"]), 1);
    assert_eq!(dot.matches("peripheries=2").count(), 1);
    // The key has one arrow of its own for a jump.
    assert_eq!(graph.to_svg().unwrap().matches("stroke-dasharray").count(), with(&["dashed"]) + 1);
}
