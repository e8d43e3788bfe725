//! The search, against a plain exhaustive search that shares no code with it.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use fastrand::Rng;
use pegproof::{
    Answer, Certificate, Error, Game, Lattice, Limit, Limits, Method, Options, Puzzle, Setup,
    Verdict, check, reduce, verify, verify_within,
};

/// A game as rewritings of the board's text, along each of these strides through it.
struct Rules {
    rewritings: &'static [(&'static str, &'static str)],
    strides: Vec<usize>,
}

const JUMPS: [(&str, &str); 2] = [("110", "001"), ("011", "100")];
const SWAPS: [(&str, &str); 6] =
    [("RH", "HR"), ("HB", "BH"), ("RBH", "HBR"), ("HRB", "BRH"), ("RRH", "HRR"), ("HBB", "BBH")];

impl Rules {
    /// The `/` after each row keeps a jump from wrapping round.
    fn peg(columns: usize, lattice: Lattice) -> Self {
        let diagonal = (lattice == Lattice::Triangular).then_some(columns + 2);
        Self { rewritings: &JUMPS, strides: [1, columns + 1].into_iter().chain(diagonal).collect() }
    }

    /// Every position that can be reached, with the fewest moves to it.
    fn distances(&self, start: &str) -> HashMap<Vec<u8>, usize> {
        let mut distances = HashMap::from([(start.into(), 0)]);
        let mut open: VecDeque<Vec<u8>> = VecDeque::from([start.into()]);
        while let Some(text) = open.pop_front() {
            let distance = distances[&text] + 1;
            for (before, after) in self.rewritings {
                for (&stride, first) in
                    self.strides.iter().flat_map(|s| (0..text.len()).map(move |f| (s, f)))
                {
                    let cells = (first..).step_by(stride);
                    if cells.clone().zip(before.bytes()).all(|(at, b)| text.get(at) == Some(&b)) {
                        let mut next = text.clone();
                        cells.zip(after.bytes()).for_each(|(at, symbol)| next[at] = symbol);
                        if !distances.contains_key(&next) {
                            distances.insert(next.clone(), distance);
                            open.push_back(next);
                        }
                    }
                }
            }
        }
        distances
    }
}

fn scatter(rng: &mut Rng, rows: usize, columns: usize, symbols: &str) -> String {
    let mut symbol = || char::from(*rng.choice(symbols.as_bytes()).unwrap());
    let rows: Vec<String> = (0..rows).map(|_| (0..columns).map(|_| symbol()).collect()).collect();
    rows.join("/")
}

fn pegs(text: &[u8]) -> usize {
    text.iter().filter(|&&symbol| symbol == b'1').count()
}

fn matches(goal: &str, text: &[u8]) -> bool {
    goal.bytes().zip(text).all(|(wanted, &held)| wanted == b'?' || wanted == held)
}

/// A goal near a reachable position: perhaps with two cells exchanged, perhaps with some free.
fn goal_near(rng: &mut Rng, reachable: &HashMap<Vec<u8>, usize>) -> String {
    let mut far: Vec<_> = reachable.iter().map(|(text, distance)| (distance, text)).collect();
    far.sort_unstable();
    let mut goal = far[rng.usize(far.len() * 3 / 4..far.len())].1.clone();
    let cells: Vec<usize> = (0..goal.len()).filter(|&at| !b"/_".contains(&goal[at])).collect();
    let mut cell = || *rng.choice(&cells).unwrap();
    goal.swap(cell(), cell());
    let free = [cell(), cell(), cell()];
    free[..rng.usize(..4) * rng.usize(..2)].iter().for_each(|&at| goal[at] = b'?');
    String::from_utf8(goal).unwrap()
}

fn search_within(puzzle: &Puzzle, limits: Limits) -> Answer {
    check(puzzle, &Options::new().method(Method::Search).limits(limits)).unwrap()
}

/// Searches, and checks the verdict and a copy of the certificate that has been through JSON.
fn require(puzzle: &Puzzle, is_solvable: bool) -> Answer {
    let answer = search_within(puzzle, Limits::new());
    let expected = if is_solvable { Verdict::Solvable } else { Verdict::Unsolvable };
    assert_eq!(answer.verdict(), expected, "{puzzle:?}");
    verify(&Certificate::from_json(&answer.certificate().unwrap().to_json()).unwrap()).unwrap();
    answer
}

#[test]
fn small_peg_boards_agree_with_plain_search() {
    let mut rng = Rng::with_seed(1);
    let mut verdicts = [0; 2];
    for case in 0..300 {
        let lattice = [Lattice::Square, Lattice::Triangular][case % 2];
        let columns = rng.usize(3..=5);
        let start = scatter(&mut rng, 18 / columns, columns, "111111110000_");
        let reachable = Rules::peg(columns, lattice).distances(&start);
        let setup = Setup::new().lattice(lattice);
        let puzzle = setup.read(&start).unwrap();

        let fewest = reachable.keys().map(|text| pegs(text)).min();
        require(&puzzle, fewest == Some(1));
        assert_eq!(reduce(&puzzle, &Limits::new()).unwrap().fewest(), fewest, "{start}");

        let goal = goal_near(&mut rng, &reachable);
        let is_solvable = reachable.keys().any(|text| matches(&goal, text));
        require(&setup.goal(goal).read(&start).unwrap(), is_solvable);
        verdicts[usize::from(is_solvable)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 50), "{verdicts:?}");
}

#[test]
fn swap_solutions_are_shortest() {
    let mut rng = Rng::with_seed(2);
    let mut verdicts = [0; 2];
    for case in 0..300 {
        let (game, rewritings) = [(Game::Swap, &SWAPS[..]), (Game::Toads, &SWAPS[..4])][case % 2];
        let half = rng.usize(1..5);
        let start =
            scatter(&mut rng, 1, half, "RRRHB") + "H" + &scatter(&mut rng, 1, half, "BBBHR");
        let reachable = Rules { rewritings, strides: vec![1] }.distances(&start);
        for goal in [start.chars().rev().collect(), goal_near(&mut rng, &reachable)] {
            let wins = reachable.iter().filter(|(text, _)| matches(&goal, text));
            let shortest = wins.map(|(_, &distance)| distance).min();
            let puzzle = Setup::new().game(game).goal(goal).read(&start).unwrap();
            assert_eq!(require(&puzzle, shortest.is_some()).moves().map(<[_]>::len), shortest);
            verdicts[usize::from(shortest.is_some())] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 50), "{verdicts:?}");
}

#[test]
fn dominoes_can_be_searched() {
    let region = |text| Setup::new().game(Game::Domino).read(text).unwrap();
    require(&region("0000/0000/0000/0000"), true);
    require(&region("_000/0000/0000/000_"), false);
}

#[test]
fn large_boards_are_solved() {
    let full = |rows, columns| vec!["1".repeat(columns); rows].join("/");
    let triangle: Vec<String> = (1..=11).map(|row| "1".repeat(row)).collect();
    let vacated = |text: &str, lattice| {
        Setup::new().lattice(lattice).read(&text.replacen('1', "0", 1)).unwrap()
    };
    require(&vacated(&full(9, 9), Lattice::Square), true);
    require(&vacated(&full(12, 12), Lattice::Square), true);
    require(&vacated(&triangle.join("/"), Lattice::Triangular), true);
}

#[test]
fn conways_soldiers_reach_the_fourth_row() {
    let start = "0000000000000/".repeat(4) + &["1111111111111"; 7].join("/");
    let mut goal = start.replace(['0', '1'], "?");
    goal.replace_range(6..7, "1");
    require(&Setup::new().goal(goal).read(&start).unwrap(), true);
}

#[test]
fn a_wide_board_is_refuted() {
    // Two groups that never meet, on a board of more than two words.
    let start = ["1101", "0110", "1011"].map(|row| format!("{row}{}{row}", "0".repeat(40)));
    require(
        &Setup::new().goal(start.join("/").replace('1', "0")).read(&start.join("/")).unwrap(),
        false,
    );
}

#[test]
fn the_certificate_does_not_depend_on_the_threads() {
    let puzzle = Setup::new().read("11011/11111/01110/11101/00000").unwrap();
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        // Little memory makes for short runs, so that there are several to share out.
        let limits = Limits::new().memory(1 << 22);
        pool.install(|| search_within(&puzzle, limits).certificate().unwrap().clone())
    });
    assert_eq!(one.kind(), "levels");
    assert_eq!(one, three);
}

fn classical(board: &str, vacate: &str, finish: &str) -> Puzzle {
    Setup::new()
        .vacate(vacate.parse().unwrap())
        .finish(finish.parse().unwrap())
        .read(board)
        .unwrap()
}

#[test]
fn forced_moves_and_secluded_regions_refute_nearly_full_boards() {
    let problems = [
        ("wiegleb", "e1", "e1"),
        ("diamond", "e1", "e9"),
        ("diamond", "e1", "b6"),
        ("diamond", "d2", "i5"),
    ];
    for (board, vacate, finish) in problems {
        let answer = require(&classical(board, vacate, finish), false);
        assert!(answer.certificate().unwrap().to_json().len() < 100_000);
    }
}

#[test]
#[ignore = "lists millions of positions"]
fn the_last_diamond_problem_is_refuted() {
    require(&classical("diamond", "d2", "f8"), false);
}

#[test]
fn the_time_limit_covers_the_check() {
    // Pegs keep their colour, but search alone must list every position to see that.
    let row = "RRRRRHHHHBBBBB";
    let puzzle = Setup::new().game(Game::Swap).goal(row.replace('B', "R")).read(row).unwrap();
    let certificate = require(&puzzle, false).certificate().unwrap().clone();
    let late = verify_within(&certificate, &Limits::new().time(Duration::ZERO));
    assert!(matches!(late, Err(Error::Limit(Limit::Time))), "{late:?}");

    let time = Duration::from_secs(1);
    let stalled = std::sync::Once::new();
    let stall = Limits::new().time(time).on_progress(move |progress| {
        if progress.stage == "checking the certificate" {
            stalled.call_once(|| std::thread::sleep(time * 3 / 2));
        }
    });
    let answer = search_within(&puzzle, stall);
    assert_eq!((answer.verdict(), answer.limit()), (Verdict::Unknown, Some(Limit::Time)));
}

/// Labelings refute both at once, but their positions are far too many to search.
fn hopeless() -> [Puzzle; 2] {
    let board = ["11111111"; 8].join("/").replacen('1', "0", 1);
    let row = "R".repeat(20) + "HHHH" + &"B".repeat(20);
    let no_blue = Setup::new().game(Game::Swap).goal(row.replace('B', "R"));
    [
        Setup::new().goal(board.replace('1', "0").replacen('0', "1", 1)).read(&board),
        no_blue.read(&row),
    ]
    .map(Result::unwrap)
}

#[test]
fn the_time_limit_stops_the_search_which_reports_progress() {
    for puzzle in hopeless() {
        let reports = Arc::new(AtomicUsize::new(0));
        let counter = Arc::clone(&reports);
        let limits = Limits::new().time(Duration::from_millis(200)).on_progress(move |_| {
            counter.fetch_add(1, Ordering::Relaxed);
        });
        let began = Instant::now();
        let answer = search_within(&puzzle, limits);
        assert_eq!((answer.verdict(), answer.limit()), (Verdict::Unknown, Some(Limit::Time)));
        assert!(began.elapsed() < Duration::from_secs(5));
        assert!(reports.load(Ordering::Relaxed) > 0);
    }
}

#[test]
fn the_memory_limit_stops_the_search() {
    for puzzle in hopeless() {
        let answer = search_within(&puzzle, Limits::new().memory(1 << 20));
        assert_eq!((answer.verdict(), answer.limit()), (Verdict::Unknown, Some(Limit::Memory)));
    }
}

#[test]
fn nothing_that_is_learned_before_the_search_begins_again_prunes_its_openings() {
    for start in [
        "__111__/__001__/1010111/0010111/0111111/__111__/__111__",
        "__111__/__101__/1110111/1001111/1100011/__111__/__101__",
    ] {
        let puzzle = Setup::new().finish_named("d4").read(start).unwrap();
        let answer = check(&puzzle, &Options::new().method(Method::Search)).unwrap();
        assert_eq!(answer.verdict(), Verdict::Unsolvable);
    }
}
