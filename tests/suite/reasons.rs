//! Reasons for a person, held to exhaustive search.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::common::{Oracle, random_grid, random_string, strings};
use pegproof::{
    Cell, Game, Limits, Method, Options, Puzzle, Reason, ReasonKind, Setup, census, check, reduce,
    shapes,
};
use regex::Regex;

/// Every stretch of the solvable boards of up to `cells` cells, with `^` and `$` for their ends.
/// They are found by playing backward from one peg.
fn solvable_stretches(cells: usize, bounded: bool) -> HashSet<String> {
    let mut stretches = HashSet::new();
    for length in 1..=cells {
        let width = if bounded { length } else { length + 2 };
        let mut open: Vec<String> =
            (0..width).map(|cell| format!("{:0width$b}", 1 << cell)).collect();
        let mut seen = HashSet::new();
        while let Some(line) = open.pop() {
            for (before, after) in [("100", "011"), ("001", "110")] {
                for (at, _) in line.match_indices(before) {
                    let earlier = format!("{}{after}{}", &line[..at], &line[at + 3..]);
                    open.extend(seen.insert(earlier.clone()).then_some(earlier));
                }
            }
            let typed = if bounded {
                Some(&*line)
            } else {
                line.strip_prefix('0').and_then(|l| l.strip_suffix('0'))
            };
            let Some(marked) = typed.map(|typed| format!("^{typed}$")) else { continue };
            for first in 0..marked.len() {
                stretches.extend((first..marked.len()).map(|last| marked[first..=last].to_owned()));
            }
        }
    }
    stretches
}

/// The positions that exhaustive search reaches, from cell -1 on the unbounded line.
fn reached(oracle: &Oracle, cells: usize, bounded: bool) -> BTreeSet<String> {
    let is_shown = |x: i32| bounded || (-1..=cells as i32).contains(&x);
    let text = |position: &Vec<u8>| {
        let shown = oracle.sites.iter().zip(position).filter(|(site, _)| is_shown(site.1));
        shown.map(|(_, &symbol)| char::from(symbol)).collect()
    };
    oracle.reachable.iter().map(text).collect()
}

/// Checks the reason for a line, and says what kind it is.
fn assert_honest(
    board: &str,
    puzzle: &Puzzle,
    reason: &Reason<'_>,
    held: &HashSet<String>,
) -> ReasonKind {
    let (text, bounded) = (reason.to_string(), puzzle.is_bounded());
    assert!(text.lines().count() <= 20, "{board}: {text}");
    let stretch = |first: usize, last: usize| {
        let (open, close) =
            (if first == 0 { "^" } else { "" }, if last + 1 == board.len() { "$" } else { "" });
        format!("{open}{}{close}", &board[first..=last])
    };
    match (reason.kind(), reason.positions(), reason.culprit()) {
        (ReasonKind::Labeling | ReasonKind::Weights, None, None) => {}
        (ReasonKind::Playout, Some(positions), None) => {
            let expected = reached(&Oracle::line(board, bounded), board.len(), bounded);
            assert!(positions.len() <= 30 && positions.len() == expected.len(), "{board}");
            assert_eq!(BTreeSet::from_iter(positions), expected, "{board}");
        }
        (ReasonKind::Shapes, None, Some([Cell::Line(first), Cell::Line(last)])) => {
            let (first, last) = (first as usize, last as usize);
            assert!(!held.contains(&stretch(first, last)), "{board}: {text}");
            let shorter = last - first;
            assert!(
                (0..=board.len() - shorter).all(|at| held.contains(&stretch(at, at + shorter - 1))),
                "{board}"
            );
        }
        (ReasonKind::Shapes, None, None) => {
            let named = Regex::new(r"That is cell (-?\d+)(?: or (-?\d+))?,").unwrap();
            let named = named.captures(&text).unwrap();
            let cells =
                named.iter().skip(1).flatten().map(|cell| (0, cell.as_str().parse().unwrap()));
            let on_board =
                cells.filter(|site| !bounded || (0..board.len() as i32).contains(&site.1));
            assert_eq!(
                on_board.collect::<Vec<_>>(),
                Oracle::line(board, bounded).finishes(),
                "{text}"
            );
        }
        other => panic!("{board}: {other:?}"),
    }
    reason.kind()
}

fn every_line_gets_a_reason(most: usize, most_with_finish: usize, options: &Options) {
    for bounded in [true, false] {
        // A stretch of a solvable line lies in one that is at most eight cells longer.
        let held = solvable_stretches(most + 8, bounded);
        let mut kinds: HashMap<ReasonKind, usize> = HashMap::new();
        for board in (1..=most).flat_map(|cells| strings("01", cells)).filter(|b| b.contains('1')) {
            let (setup, beyond) = (Setup::new().bounded(bounded), if bounded { 0 } else { 2 });
            let finishes =
                (-beyond..board.len() as i32 + beyond).filter(|_| board.len() <= most_with_finish);
            for setup in
                finishes.map(|cell| setup.clone().finish(Cell::Line(cell))).chain([setup.clone()])
            {
                let puzzle = setup.read(&board).unwrap();
                let answer = check(&puzzle, options).unwrap();
                assert_eq!(answer.reason().is_none(), answer.moves().is_some());
                if let Some(reason) = answer.reason() {
                    *kinds.entry(assert_honest(&board, &puzzle, &reason, &held)).or_default() += 1;
                }
            }
        }
        assert!(kinds[&ReasonKind::Playout] > 100 && kinds[&ReasonKind::Shapes] > 10, "{kinds:?}");
    }
}

#[test]
fn short_lines_get_an_honest_reason() {
    every_line_gets_a_reason(9, 6, &Options::new());
}

#[test]
#[ignore = "slow"]
fn lines_of_fourteen_cells_get_an_honest_reason() {
    every_line_gets_a_reason(14, 12, &Options::new());
}

#[test]
fn a_long_solvable_line_names_its_finishes() {
    let options = Options::new().method(Method::Automaton);
    let held = HashSet::new();
    for board in pegproof::Listing::exactly(11).boards().unwrap() {
        let puzzle = Setup::new().finish(Cell::Line(0)).read(&board).unwrap();
        let answer = check(&puzzle, &options).unwrap();
        assert_honest(&board, &puzzle, &answer.reason().unwrap(), &held);
    }
}

#[test]
fn a_long_line_has_its_family_named_and_its_runs_shortened() {
    let (ones, tens) = ("01".repeat(400), "10".repeat(400));
    let options = Options::new().method(Method::Automaton);
    for (board, words) in [
        (format!("11{ones}000{tens}11"), "three holes in a row between pegs"),
        (format!("11{ones}00110011"), "two gaps"),
        ("1".repeat(1000), "solid block of 1000 pegs"),
        (format!("11{ones}1"), "span 803 cells"),
        (format!("00011{}0001", "11".repeat(400)), "three holes"),
        (format!("11001{ones}0011"), "(10)^401"),
        (format!("10011{ones}"), "lone pegs"),
    ] {
        let answer = check(&board.parse().unwrap(), &options).unwrap();
        let text = answer.reason().unwrap().to_string();
        assert!(text.contains(words) && text.len() < 1200, "{text}");
    }
}

/// The table is checked for all exponents by the program. Here it is read back and played.
#[test]
fn the_printed_table_is_true() {
    let page = shapes().unwrap().to_string();
    let power = Regex::new(r"\((\d\d)\)\^\(?([abc])([+-]\d)?\)?").unwrap();
    let columns: Vec<Vec<&str>> = page
        .lines()
        .filter(|line| line.starts_with("  "))
        .map(|line| line.split("  ").map(str::trim).filter(|text| !text.is_empty()).collect())
        .collect();
    let is_row = |row: &&Vec<&str>| row[1].contains("ward");
    let list: HashMap<&str, &str> = columns
        .iter()
        .filter(|row| row[0].len() == 1 && !is_row(row))
        .map(|row| (row[0], row[1]))
        .collect();
    assert_eq!(list.len(), 5);
    for values in strings("012", 3) {
        let value = |letter: &str| {
            i32::from(values.as_bytes()[usize::from(letter.as_bytes()[0] - b'a')] - b'0')
        };
        let spell = |word: &str| {
            let expanded = power.replace_all(word, |found: &regex::Captures<'_>| {
                let count =
                    value(&found[2]) + found.get(3).map_or(0, |n| n.as_str().parse().unwrap());
                found[1].repeat(count as usize)
            });
            expanded.replace(' ', "")
        };
        for (name, word) in &list {
            let line = format!("00{}00", spell(word));
            let mut played = BTreeSet::new();
            for (before, after) in [("100", "011"), ("001", "110")] {
                for (at, _) in line.match_indices(before) {
                    played.insert(
                        format!("{}{after}{}", &line[..at], &line[at + 3..])
                            .trim_matches('0')
                            .to_owned(),
                    );
                }
            }
            let applies = |row: &&Vec<&str>| {
                row[0] == *name
                    && (row.len() == 4
                        || row[2]
                            .split(", ")
                            .all(|bound| (value(bound) == 0) == bound.contains('=')))
            };
            let listed =
                columns.iter().filter(is_row).filter(applies).map(|row| spell(row[row.len() - 2]));
            assert_eq!(listed.collect::<BTreeSet<String>>(), played, "{name} with {values}");
        }
    }
}

#[test]
fn a_search_is_printed_as_a_playout_in_any_game() {
    let (mut random, search) = (fastrand::Rng::with_seed(1), Options::new().method(Method::Search));
    let mut playouts = 0;
    for round in 0..150 {
        let (name, game, board) = match round % 3 {
            0 => ("peg", Game::Peg, random_grid(&mut random, "0111", 3, 4)),
            1 => ("swap", Game::Swap, random_string(&mut random, "RRBBH", 7)),
            _ => ("domino", Game::Domino, random_grid(&mut random, "00001", 3, 3)),
        };
        let answer = check(&Setup::new().game(game).read(&board).unwrap(), &search).unwrap();
        let Some(reason) = answer.reason() else { continue };
        let whole = format!("{reason:#}");
        assert!(whole.contains("#1") || whole.starts_with("No "), "{board}: {whole}");
        let Some(positions) = reason.positions() else {
            assert!(reason.to_string().contains("too long to check by hand"));
            continue;
        };
        playouts += 1;
        let reachable = Oracle::new(name, &board, true, false).reachable;
        let positions: HashSet<Vec<u8>> =
            positions.iter().map(|text| text.replace('/', "").into()).collect();
        assert!(positions.is_subset(&reachable), "{board}");
        assert!(positions == reachable || whole.contains("both lists"), "{board}: {whole}");
    }
    assert!(playouts > 50);
}

#[test]
fn the_weights_that_prune_a_playout_are_shown() {
    let cell = |name: &str| name.parse().unwrap();
    let puzzle = Setup::new().vacate(cell("e1")).finish(cell("e3")).read("diamond").unwrap();
    let answer = check(&puzzle, &Options::new().method(Method::Search)).unwrap();
    let text = answer.reason().unwrap().to_string();
    assert!(
        text.contains("Under w1 the start sums to") && text.contains("e3-e1 makes w"),
        "{text}"
    );
}

#[test]
fn a_lower_bound_gets_a_reason_too() {
    for (board, kind) in [
        ("111", ReasonKind::Labeling),
        ("1010101", ReasonKind::Playout),
        ("11111111", ReasonKind::Playout),
        ("110101010101010101010111", ReasonKind::Shapes),
    ] {
        let found = reduce(&board.parse().unwrap(), &Limits::new()).unwrap();
        let reason = found.reason().unwrap();
        assert!(reason.kind() == kind || reason.kind() == ReasonKind::Weights, "{found}");
        assert!(found.to_string().contains(&reason.to_string()));
    }
    assert!(reduce(&"1101".parse().unwrap(), &Limits::new()).unwrap().reason().is_none());
}

#[test]
fn the_census_counts_the_reasons_that_check_gives() {
    let table = census(7, true, &Limits::new()).unwrap();
    let mut kinds: HashMap<ReasonKind, u64> = HashMap::new();
    for board in strings("01", 7).iter().filter(|board| board.contains('1')) {
        let answer =
            check(&Setup::new().bounded(true).read(board).unwrap(), &Options::new()).unwrap();
        answer
            .reason()
            .into_iter()
            .for_each(|reason| *kinds.entry(reason.kind()).or_default() += 1);
    }
    for kind in table.reasons() {
        assert_eq!(table.rows()[6].explained(kind), kinds.remove(&kind).unwrap_or(0), "{kind}");
    }
    assert!(kinds.is_empty());
}
