//! Every count and list, compared with the plain search on random problems.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use pegproof::{
    Error, Exploration, ExploreOptions, Game, Limits, ListOf, Report, StateGraph, explore,
};

use super::dice::Dice;
use super::plain::{Board, Problem, Shape, image};
use super::{number, only_reachable};

/// Compares every count, with and without symmetry. Returns the number of solutions.
fn agrees(problem: &Problem, limits: &Limits) -> Option<u128> {
    let (puzzle, (known, solutions)) = (problem.puzzle(), problem.search());
    let goals = known.iter().filter(|(board, _)| problem.is_goal(board));
    let shortest = goals.map(|(_, facts)| facts.depth).min();
    let knows_group =
        problem.game != Game::Custom && matches!(problem.shape, Shape::Square | Shape::Triangular);
    // The engines use the group either way, so plain counts test it too.
    for symmetry in [false, true].into_iter().filter(|&symmetry| !symmetry || knows_group) {
        let group = if symmetry { problem.symmetries() } else { BTreeSet::new() };
        let mut levels = vec![(0, 0); known.values().map(|facts| facts.depth + 1).max().unwrap()];
        for (board, facts) in &known {
            if group.iter().all(|by| image(board, by) >= *board) {
                levels[facts.depth].0 += 1;
                levels[facts.depth].1 += u128::from(facts.wins);
            }
        }
        let run = |options: ExploreOptions| {
            explore(&puzzle, &options.symmetry(symmetry).limits(limits.clone())).unwrap()
        };
        let found = run(ExploreOptions::new());
        let counts = found.levels().iter();
        let counts = counts.map(|l| (number(l.reachable.as_ref()), number(l.winning.as_ref())));
        assert_eq!(counts.collect::<Vec<_>>(), levels, "{problem:?} {symmetry}");
        assert_eq!(number(found.reachable()), levels.iter().map(|level| level.0).sum());
        assert_eq!(number(found.winning()), levels.iter().map(|level| level.1).sum());
        assert_eq!(found.solutions().map(|count| number(Some(count))), solutions, "{problem:?}");
        assert_eq!(found.has_infinitely_many_solutions(), solutions.is_none());
        for level in found.levels() {
            let boards = known.iter().filter(|(_, facts)| facts.depth == level.depth);
            let pegs =
                |board: &Board| board.iter().filter(|symbol| !b"0H".contains(symbol)).count();
            assert_eq!(Some(level.pegs), boards.map(|(board, _)| pegs(board)).min());
        }
        assert_eq!(found.shortest().map(<[_]>::len), shortest, "{problem:?}");
        assert!(found.shortest().is_none_or(|moves| problem.is_solution(moves)), "{problem:?}");
        let moves: u64 = known.values().map(|facts| facts.moves).sum();
        assert!(found.moves().is_none_or(|found| found == moves), "{problem:?}");
        if problem.game != Game::Custom {
            assert_eq!(found.moves().is_none(), problem.game == Game::Peg);
        }

        // A count that is asked for alone takes short cuts.
        let alone = run(only_reachable());
        let by_level =
            |of: &Exploration| Vec::from_iter(of.levels().iter().map(|l| l.reachable.clone()));
        assert_eq!(by_level(&alone), by_level(&found), "{problem:?}");
        let alone = run(ExploreOptions::new().reachable(false));
        assert_eq!((alone.winning(), alone.solutions()), (found.winning(), found.solutions()));
    }
    solutions
}

/// Runs `agrees` on each, and makes sure that both verdicts and the expected engine occur.
fn all_agree(problems: impl Iterator<Item = Problem>, expect_bitsets: bool) {
    let bitsets = Arc::new(AtomicBool::new(false));
    let seen = bitsets.clone();
    let limits = Limits::new().on_progress(move |progress| {
        seen.fetch_or(progress.stage == "laying out the positions", Ordering::Relaxed);
    });
    let verdicts: BTreeSet<bool> =
        problems.map(|problem| agrees(&problem, &limits) != Some(0)).collect();
    assert_eq!(verdicts.len(), 2);
    assert_eq!(bitsets.load(Ordering::Relaxed), expect_bitsets);
}

#[test]
fn random_boards_agree_with_plain_search() {
    let mut dice = Dice::new();
    let problem = |round: usize| {
        let (rows, columns) = (2 + dice.below(3), 3 + dice.below(2));
        let drawing = dice.drawing(rows, columns);
        dice.pegs(&drawing, round.is_multiple_of(2))
    };
    all_agree((0..80).map(problem), true);
}

#[test]
fn symmetric_boards_agree_with_plain_search() {
    let boards = [
        ("1111/1111/1111/1111", false),
        ("_111/11111/11_11/11111/_111", false),
        ("__1/_111/11111/_111/__1", false),
        ("111111/111111/111111", false),
        ("1111_1111/_________/1111_1111", false),
        ("1/11/111/1111/11111", true),
        ("111/1111/11_11/_1111/__111", true),
    ];
    let mut dice = Dice::new();
    let rounds = boards.iter().cycle().take(6 * boards.len());
    all_agree(rounds.map(|&(drawing, triangular)| dice.pegs(drawing, triangular)), true);
}

#[test]
fn lines_agree_with_plain_search() {
    let mut dice = Dice::new();
    all_agree((0..90).map(|round| dice.pegs(&"1".repeat(3 + round / 4), false)), true);
}

#[test]
fn boards_of_several_words_agree_with_plain_search() {
    let mut dice = Dice::new();
    let problem = |round: usize| {
        let side = [7, 9, 13, 19][round % 4];
        let mut problem =
            dice.pegs(&vec!["1".repeat(side); side].join("/"), round.is_multiple_of(3));
        let near = |site: &(i32, i32)| {
            (site.0 - side as i32 / 2).abs() + (site.1 - side as i32 / 2).abs() < 2
        };
        problem.start = problem.sites.iter().map(|site| b'0' + u8::from(near(site))).collect();
        problem.goal = (!round.is_multiple_of(5)).then(|| dice.play(&problem));
        problem
    };
    all_agree((0..12).map(problem), false);
}

#[test]
fn swap_puzzles_agree_with_plain_search() {
    let mut dice = Dice::new();
    all_agree((0..300).map(|round| dice.swap([Game::Swap, Game::Toads][round % 2])), false);
}

#[test]
fn random_games_agree_with_plain_search() {
    let mut dice = Dice::new();
    let outcome = |round| agrees(&dice.game(round), &Limits::new()).map(|count| count.min(2));
    let outcomes: BTreeSet<_> = (0..360).map(outcome).collect();
    assert_eq!(outcomes, [None, Some(0), Some(1), Some(2)].into());
}

#[test]
fn peg_solitaire_gets_the_bitsets_on_every_board_however_it_is_typed() {
    for shape in 0..6 {
        let mut dice = Dice::new();
        let problem = |round: usize| {
            let cells = [14, 17, 11, 14, 12, 12][shape];
            let (shape, sites) = dice.board(shape, cells);
            let rules = [None, Some("110:001"), Some("011:100")][round % 3];
            let game = if rules.is_some() { Game::Custom } else { Game::Peg };
            let rules = Vec::from_iter(rules.map(String::from));
            let mut start = vec![b'1'; sites.len()];
            (0..1 + round % 3).for_each(|_| start[dice.below(sites.len())] = b'0');
            let mut problem =
                Problem { game, rules, one_way: false, shape, sites, start, goal: None };
            problem.goal = [None, Some(dice.play(&problem)), Some(vec![b'1'; cells as usize])]
                [round / 2]
                .clone();
            problem
        };
        all_agree((0..5).map(problem), true);
    }
}

/// On a triangle the first two rules make the same moves, so A and B cannot be exchanged.
#[test]
fn moves_that_differ_only_in_name_are_counted_apart() {
    let rules = ["AA0:000", "A0A:000", "BB0:000"].map(String::from).into();
    let shape = Shape::Graph(vec![(0, 1), (0, 2), (1, 2)]);
    let (sites, start) = (vec![(0, 0), (0, 1), (0, 2)], b"000".into());
    let mut problem =
        Problem { game: Game::Custom, rules, one_way: false, shape, sites, start, goal: None };
    problem.rules.extend(["000:AA0", "000:BB0"].map(String::from));
    agrees(&problem, &Limits::new());
}

#[test]
fn state_graphs_agree_with_plain_search() {
    let mut dice = Dice::new();
    for round in 0..60 {
        let problem = dice.game(round);
        let known = problem.search().0;
        if known.len() > 40 {
            continue;
        }
        let graph = |symmetry| {
            StateGraph::new(&problem.puzzle(), &ExploreOptions::new().symmetry(symmetry)).unwrap()
        };
        let dot = graph(false).to_dot();
        let moves: u64 = known.values().map(|facts| facts.moves).sum();
        assert_eq!(dot.matches("\" -> \"").count() as u64, moves, "{problem:?}");
        let winning = known.values().filter(|facts| facts.wins).count();
        assert_eq!(dot.matches("filled").count(), winning, "{problem:?}");
        for graph in [graph(false), graph(true)] {
            // The key has one dashed arrow of its own.
            let dashed = graph.to_dot().matches("dashed").count() + 1;
            let svg = graph.to_svg().unwrap();
            assert_eq!(svg.matches("stroke-dasharray").count(), dashed, "{problem:?}");
            assert!(!svg.contains("NaN"));
        }
    }
}

#[test]
fn lists_agree_with_plain_search() {
    let mut dice = Dice::new();
    for round in 0..150 {
        let problem = match round % 8 {
            0 => dice.swap(Game::Swap),
            1 => dice.pegs("111/111/111/111", false),
            2 => dice.pegs("1/11/111/1111", true),
            _ => dice.game(round / 8),
        };
        let (puzzle, (known, count)) = (problem.puzzle(), problem.search());
        let list =
            |what, symmetry| explore(&puzzle, &ExploreOptions::new().symmetry(symmetry).list(what));
        let positions =
            |what, symmetry| list(what, symmetry).unwrap().listed_positions().unwrap().to_vec();
        let boards = |what| -> BTreeSet<Board> {
            let cells =
                |text: &String| text.bytes().filter(|symbol| !b"_/".contains(symbol)).collect();
            positions(what, false).iter().map(cells).collect()
        };
        let winning = known.iter().filter(|(_, facts)| facts.wins);
        assert!(boards(ListOf::Winning).iter().eq(winning.map(|(board, _)| board)));
        assert!(boards(ListOf::Reachable).iter().eq(known.keys()));
        let unreachable = boards(ListOf::Unreachable);
        assert!(unreachable.iter().all(|board| !known.contains_key(board)));
        let found = explore(&puzzle, &ExploreOptions::new()).unwrap();
        assert_eq!((unreachable.len() + known.len()) as u128, number(Some(found.states())));

        let group = problem.symmetries();
        for what in [ListOf::Reachable, ListOf::Unreachable, ListOf::Winning] {
            let is_least = |board: &&Board| group.iter().all(|by| image(board, by) >= **board);
            if problem.game != Game::Custom {
                assert_eq!(
                    positions(what, true).len(),
                    boards(what).iter().filter(is_least).count()
                );
            }
        }
        let Some(count) = count else {
            assert!(matches!(list(ListOf::Solutions, false), Err(Error::TooLarge(_))));
            continue;
        };
        if count < 2000 {
            let listed = list(ListOf::Solutions, round % 2 == 0).unwrap();
            let solutions = listed.listed_solutions().unwrap();
            assert!(solutions.iter().all(|moves| problem.is_solution(moves)));
            assert!(solutions.is_sorted_by_key(Vec::len));
            assert_eq!(BTreeSet::from_iter(solutions).len(), solutions.len());
            assert_eq!(solutions.len() as u128, count);
        }
    }
}
