//! The parts that the public tests seldom reach: the beams win most races against exhaustive
//! search, and small boards fit in one word.

use fastrand::Rng;

use super::bidirectional::Bidirectional;
use crate::certificate::{Certificate, Claim, Direction, Evidence};
use crate::engine::bitboard::{Bitboard, Steps, with_width};
use crate::engine::model::Model;
use crate::puzzle::{Game, Goal, Lattice, Pattern, Place, Position, Puzzle, Rules, read_position};
use crate::verify::verify;

fn puzzle(text: &str, game: Game, lattice: Lattice) -> Puzzle {
    let (board, start) = read_position(text, &Rules::of(game).unwrap(), true, lattice).unwrap();
    Puzzle::new(Rules::of(game).unwrap(), board, start).unwrap()
}

/// Draws one of `symbols` for each cell of a rectangle.
fn scatter(rng: &mut Rng, rows: usize, columns: usize, symbols: &str) -> String {
    let mut symbol = || char::from(*rng.choice(symbols.as_bytes()).unwrap());
    let rows: Vec<String> = (0..rows).map(|_| (0..columns).map(|_| symbol()).collect()).collect();
    rows.join("/")
}

fn play_out(rng: &mut Rng, puzzle: &Puzzle) -> Position {
    let mut position = puzzle.start.clone();
    loop {
        let legal: Vec<_> = puzzle.placements().filter(|jump| jump.is_legal(&position)).collect();
        let Some(jump) = rng.choice(legal) else { return position };
        jump.apply(&mut position);
    }
}

/// A goal of several pegs can be claimed only as a bound on the fewest.
fn certificate(puzzle: &Puzzle, evidence: Evidence) -> Certificate {
    let bounds = |at_least, at_most, moves, lower| {
        Certificate::new(
            Claim::fewest(puzzle, at_least, at_most),
            Evidence::Fewest { empty: None, moves, lower },
        )
    };
    match (&puzzle.goal, evidence.moves()) {
        (&Goal::AtMost(most @ 2..), Some(moves)) => bounds(1, most, moves.to_vec(), None),
        (&Goal::AtMost(most @ 2..), None) => {
            bounds(most + 1, puzzle.pegs(), Vec::new(), Some(Box::new(evidence)))
        }
        (_, Some(_)) => Certificate::new(Claim::solvable(puzzle), evidence),
        (_, None) => Certificate::new(Claim::unsolvable(puzzle), evidence),
    }
}

pub(super) fn require_same_moves<const N: usize>(puzzle: &Puzzle) {
    let [forward, backward] =
        [Direction::Forward, Direction::Backward].map(|s| Steps::new(puzzle, s));
    let legal = |steps: &Steps, board: &Bitboard<N>| {
        let mut found = Vec::new();
        steps.for_each_legal(board, |step| found.push(step));
        found.sort_unstable();
        found
    };
    let start = Bitboard::of(puzzle.start.bits());
    let mut expected = Vec::new();
    for (step, placement) in puzzle.placements().enumerate() {
        if placement.is_legal(&puzzle.start) {
            expected.push(step);
            let mut position = puzzle.start.clone();
            placement.apply(&mut position);
            let next = forward.apply(&start, step);
            assert_eq!(next, Bitboard::of(position.bits()));
            assert!(legal(&backward, &next).contains(&step));
        }
    }
    assert!(!expected.is_empty());
    assert_eq!(legal(&forward, &start), expected);
}

#[test]
fn compiled_moves_are_those_of_the_model_at_every_width() {
    let mut rng = Rng::with_seed(1);
    for (rows, columns) in [(6, 8), (9, 12), (3, 100), (30, 30), (12, 110)] {
        let pegs = scatter(&mut rng, rows, columns, "1111000_");
        let row = scatter(&mut rng, 1, rows * columns / 2, "RBH");
        for puzzle in [
            puzzle(&pegs, Game::Peg, Lattice::Square),
            puzzle(&pegs, Game::Peg, Lattice::Triangular),
            puzzle(&pegs, Game::Domino, Lattice::Square),
            puzzle(&row, Game::Swap, Lattice::Square),
        ] {
            with_width!(puzzle.places(), N => require_same_moves::<N>(&puzzle)).unwrap();
        }
    }
}

#[test]
fn the_bidirectional_search_alone_gives_evidence_that_verifies() {
    let mut rng = Rng::with_seed(3);
    let (mut solved, mut met, mut pruned, mut symmetric, mut learned) = (0, 0, 0, 0, 0);
    for case in 0..60 {
        let lattice = [Lattice::Square, Lattice::Triangular][case % 2];
        let mut text = scatter(&mut rng, 5, 5 - case % 2, "110");
        if case % 3 == 0 {
            // Reading the second half backward makes the start symmetric under a half turn.
            let half: String = text[..text.len() / 2].chars().rev().collect();
            text.replace_range(text.len() - half.len().., &half);
        }
        let puzzle = puzzle(&text, Game::Peg, lattice);
        let mut pattern = Pattern::exactly(play_out(&mut rng, &puzzle));
        let puzzle = puzzle.with_goal(match case % 5 {
            0 => Goal::AtMost(1),
            1 => Goal::AtMost(2),
            2 => Goal::Finish(puzzle.board.cell(puzzle.places() / 2)),
            3 => Goal::Pattern(pattern),
            _ => {
                pattern.pieces = Pattern::single(&puzzle, Place(0)).pieces;
                pattern.free[1..3].fill(true);
                Goal::Pattern(pattern)
            }
        });
        let model = Model::<1>::new(&puzzle, &crate::limits::Budget::unlimited());
        let evidence = Bidirectional::new(&model).run_learning_from(600);
        match &evidence {
            Evidence::ClosedSet(set) => {
                met += usize::from(set.meeting.is_some());
                pruned += usize::from(!set.pagodas.is_empty());
                symmetric += usize::from(!set.symmetries.is_empty());
            }
            Evidence::Levels(found) => {
                learned += usize::from(found.levels.iter().any(|l| !l.resources.is_empty()));
                symmetric += usize::from(!found.symmetries.is_empty());
            }
            _ => solved += 1,
        }
        let checked = verify(&certificate(&puzzle, evidence));
        assert!(checked.is_ok(), "{puzzle} to {:?}: {checked:?}", puzzle.goal);
    }
    let counts = [solved, met, pruned, symmetric, learned];
    assert!(counts.iter().all(|&count| count >= 3), "too few of some kind: {counts:?}");
}
