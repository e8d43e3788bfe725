//! Random rules on every kind of board, against a search that uses the model alone.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use fastrand::Rng;

use super::bidirectional::Bidirectional;
use super::tests::require_same_moves;
use super::{QUICK, attempt, improve, settle, try_beams};
use crate::certificate::Evidence;
use crate::engine::bitboard::with_width;
use crate::engine::model::Model;
use crate::limits::Limits;
use crate::puzzle::{Board, Goal, Graph, Grid, Lattice, Move, Pattern, Position, Puzzle, Rules};
use crate::verify::refute;

const LATTICES: [Lattice; 3] = [Lattice::Square, Lattice::Triangular, Lattice::Diagonal];

fn grid(lattice: Lattice, rows: u16, columns: u16) -> Board {
    let sites = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))).collect();
    Board::Grid(Grid { lattice, sites })
}

/// A path through all the vertices, and so many more edges.
fn graph(rng: &mut Rng, vertices: usize, more: usize) -> Board {
    let mut edges: Vec<_> = (1..vertices).map(|vertex| (vertex - 1, vertex)).collect();
    edges.extend((0..more).map(|_| (rng.usize(..vertices), rng.usize(..vertices))));
    edges.retain(|edge| edge.0 != edge.1);
    let names = (0..vertices).map(|vertex| vertex.to_string()).collect();
    Board::Graph(Arc::new(Graph::new(names, &edges).unwrap()))
}

fn small_board(rng: &mut Rng) -> Board {
    let cells = rng.usize(3..=6);
    match rng.usize(..6) {
        0 => Board::Line { typed: cells, bounded: true },
        1 => Board::Ring(cells),
        2 => graph(rng, cells, 3),
        other => grid(LATTICES[other - 3], 2, 3),
    }
}

fn random_rules(rng: &mut Rng, may_be_one_way: bool) -> Rules {
    let known: [&[&str]; 4] = [
        &["110->001"],
        &["011->100"],
        &["AB->0A", "AA0->00B", "B->0"],
        &["AB->BA", "A0->0A", "B0->0B"],
    ];
    let symbols = ["01", "0AB"][rng.usize(..2)];
    loop {
        let rule = |rng: &mut Rng| {
            let length = rng.usize(1..=3);
            let mut symbol = || char::from(*rng.choice(symbols.as_bytes()).unwrap());
            let [before, after]: [String; 2] =
                [(); 2].map(|()| (0..length).map(|_| symbol()).collect());
            format!("{before}->{after}")
        };
        let texts: Vec<String> = match known.get(rng.usize(..8)) {
            Some(texts) => texts.iter().map(|&text| text.into()).collect(),
            None => (0..rng.usize(1..=3)).map(|_| rule(rng)).collect(),
        };
        if let Ok(rules) = Rules::typed(&texts, may_be_one_way && rng.usize(..4) == 0) {
            return rules;
        }
    }
}

fn random_position(rng: &mut Rng, cells: usize, kinds: usize) -> Position {
    let mut position = Position::empty(cells, kinds);
    for cell in 0..cells {
        position.set(cell, (rng.usize(..3) > 0).then(|| rng.usize(..kinds)));
    }
    position
}

fn distances(puzzle: &Puzzle) -> HashMap<Position, usize> {
    let placements: Vec<_> = puzzle.placements().collect();
    let mut found = HashMap::from([(puzzle.start.clone(), 0)]);
    let mut open = VecDeque::from([puzzle.start.clone()]);
    while let Some(position) = open.pop_front() {
        for placement in placements.iter().filter(|placement| placement.is_legal(&position)) {
            let mut next = position.clone();
            placement.apply(&mut next);
            if !found.contains_key(&next) {
                found.insert(next.clone(), found[&position] + 1);
                open.push_back(next);
            }
        }
    }
    found
}

fn end_of(puzzle: &Puzzle, moves: &[Move]) -> Position {
    let mut position = puzzle.start.clone();
    moves.iter().for_each(|&name| assert!(puzzle.play(&mut position, name).is_some()));
    position
}

#[test]
fn every_search_agrees_with_the_model() {
    let mut rng = Rng::with_seed(4);
    let (mut solved, mut met, mut symmetric, mut emptied, mut levels) = (0, 0, 0, 0, 0);
    for case in 0..400 {
        let board = small_board(&mut rng);
        let rules = random_rules(&mut rng, !matches!(board, Board::Graph(_)));
        let (cells, kinds) = (board.cells(), rules.kinds());
        let start = random_position(&mut rng, cells, kinds);
        let puzzle = Puzzle::new(rules, board, start).unwrap();
        let mut pattern = Pattern::exactly(random_position(&mut rng, cells, kinds));
        let puzzle = puzzle.with_goal(match case % 5 {
            0 => Goal::AtMost(1),
            1 => Goal::AtMost(2),
            2 => Goal::Finish(puzzle.board.cell(rng.usize(..cells))),
            3 => Goal::Pattern(pattern),
            _ => {
                (0..2).for_each(|cell| pattern.pieces.set(cell, None));
                pattern.free[..2 * kinds].fill(true);
                Goal::Pattern(pattern)
            }
        });
        let (reachable, budget) = (distances(&puzzle), Limits::new().start());
        let goals = reachable.iter().filter(|(position, _)| puzzle.is_goal(position));
        let shortest = goals.map(|(_, &distance)| distance).min();

        let evidence = settle(&puzzle, &budget).unwrap();
        let plays = [
            evidence.moves().map(<[Move]>::to_vec),
            attempt(&puzzle, &budget),
            try_beams(&puzzle, QUICK, &budget).ok(),
        ];
        for (search, moves) in plays.iter().enumerate() {
            assert_eq!(moves.is_some(), shortest.is_some(), "search {search} of {puzzle:?}");
            let Some(moves) = moves else { continue };
            let end = end_of(&puzzle, moves);
            assert!(puzzle.is_goal(&end), "search {search} of {puzzle:?}");
            assert!(search == 2 || moves.len() == reachable[&end], "search {search} of {puzzle:?}");
            solved += 1;
        }
        if let Evidence::ClosedSet(set) = &evidence {
            assert!(refute(&puzzle, &evidence).is_ok(), "{puzzle:?}");
            met += usize::from(set.meeting.is_some());
            symmetric += usize::from(!set.symmetries.is_empty());
        }
        if puzzle.facts().removes_one_piece {
            let learned =
                Bidirectional::new(&Model::<1>::new(&puzzle, &crate::limits::Budget::unlimited()))
                    .run_learning_from(1);
            assert_eq!(learned.moves().map(<[Move]>::len), shortest, "{puzzle:?}");
            assert!(shortest.is_some() || refute(&puzzle, &learned).is_ok(), "{puzzle:?}");
            levels += usize::from(matches!(learned, Evidence::Levels(_)));
        }
        let fewest = reachable.keys().map(Position::pegs).min().unwrap();
        assert_eq!(
            end_of(&puzzle, &improve(&puzzle, fewest, &budget)).pegs(),
            fewest,
            "{puzzle:?}"
        );
        emptied += usize::from(fewest == 0);
    }
    let counts = [solved, met, symmetric, emptied, levels];
    assert!(counts.iter().all(|&count| count >= 10), "too few of some kind: {counts:?}");
}

#[test]
fn long_rules_that_read_alike_are_compiled_on_wide_boards() {
    let mut rng = Rng::with_seed(5);
    let rules =
        Rules::typed(&["ABCABC->BCABCA", "ABCABC->000000", "A0->0A", "A0->BB"], false).unwrap();
    for board in [grid(Lattice::Diagonal, 6, 24), Board::Ring(150), graph(&mut rng, 150, 30)] {
        let mut puzzle =
            Puzzle::new(rules.clone(), board.clone(), random_position(&mut rng, board.cells(), 3))
                .unwrap();
        let long = puzzle.placements().filter(|placement| placement.cells().len() == 6);
        let words =
            |cells: &[usize]| cells.windows(2).filter(|c| c[0] * 3 / 64 != c[1] * 3 / 64).count();
        let widest = long.max_by_key(|placement| words(placement.cells())).unwrap();
        for (&cell, piece) in widest.cells().iter().zip(widest.rewrite.before.pieces()) {
            puzzle.start.set(cell, piece);
        }
        with_width!(puzzle.places(), N => require_same_moves::<N>(&puzzle)).unwrap();
    }
}

#[test]
fn symmetries_form_a_group_that_a_certificate_may_list() {
    let order = |texts: &[&str], is_one_way, board: Board| {
        let rules = Rules::typed(texts, is_one_way).unwrap();
        let start = Position::empty(board.cells(), rules.kinds());
        let puzzle = Puzzle::new(rules, board, start).unwrap();
        let evidence = settle(&puzzle, &Limits::new().start()).unwrap();
        assert!(refute(&puzzle, &evidence).is_ok());
        puzzle.symmetries().len()
    };
    let peg = ["110->001"];
    assert_eq!(order(&peg, false, grid(Lattice::Diagonal, 4, 4)), 8);
    assert_eq!(order(&peg, false, Board::Ring(5)), 10);
    assert_eq!(order(&peg, true, Board::Ring(5)), 5);
    assert_eq!(order(&peg, false, Board::Ring(13)), 2);
    assert_eq!(order(&peg, false, Board::Ring(24)), 12);
    let three = ["A0->0A", "B0->0B", "C0->0C"];
    assert_eq!(order(&three, false, Board::Line { typed: 4, bounded: true }), 12);
}

#[test]
fn boards_too_large_to_list_are_solved() {
    let mut rng = Rng::with_seed(6);
    let cases: [(&[&str], Board); 6] = [
        (&["011->100"], grid(Lattice::Diagonal, 7, 7)),
        (&["110->001"], graph(&mut rng, 60, 60)),
        (&["110->001"], Board::Ring(40)),
        (&["AA0->00B", "BB0->00A", "AB0->00A", "BA0->00B"], grid(Lattice::Diagonal, 6, 6)),
        (&["110->001", "001->110"], grid(Lattice::Diagonal, 6, 6)),
        (&["110->001", "1110->0001"], grid(Lattice::Square, 6, 6)),
    ];
    for (texts, board) in cases {
        let rules = Rules::typed(texts, false).unwrap();
        let mut start = Position::empty(board.cells(), rules.kinds());
        (1..board.cells()).for_each(|cell| start.set(cell, Some(0)));
        let puzzle = Puzzle::new(rules, board, start).unwrap();
        let moves = attempt(&puzzle, &Limits::new().start());
        assert_eq!(moves.map(|moves| end_of(&puzzle, &moves).pegs()), Some(1), "{texts:?}");
    }
}

#[test]
fn more_places_than_a_bitboard_holds_is_a_lack_of_memory() {
    let rules = Rules::typed(&["AB->C0"], false).unwrap();
    let puzzle = Puzzle::strip(rules, Position::empty(3000, 3));
    let budget = Limits::new().start();
    assert_eq!(settle(&puzzle, &budget).err(), Some(crate::limits::Limit::Memory));
    assert_eq!((attempt(&puzzle, &budget), improve(&puzzle, 1, &budget)), (None, Vec::new()));
}
