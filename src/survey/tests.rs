//! Evidence of each kind still verifies once it is carried over.

use super::{Orbits, Pair, mapped, reversed};
use crate::certificate::Evidence;
use crate::puzzle::Puzzle;
use crate::verify::refute;
use crate::{Method, Options, Setup, check};

fn holds(puzzle: &Puzzle, evidence: &Evidence) -> bool {
    let Some(moves) = evidence.moves() else { return refute(puzzle, evidence).is_ok() };
    let mut end = puzzle.start.clone();
    moves.iter().all(|&name| puzzle.play(&mut end, name).is_some()) && puzzle.is_goal(&end)
}

#[test]
fn evidence_carries_over_to_images_and_reverses() {
    let (peg, ring) = (Setup::new(), Setup::new().ring(true));
    let mirrored = Setup::new().rule("110:001").rule("011:100").one_way(true);
    let konane = Setup::new().rule("BW0:00B").rule("WB0:00W");
    for (setup, board, vacate, finish, method, kind) in [
        (&peg, "triangle", 1, 1, Method::Search, "moves"),
        (&mirrored, "3x4", 0, 0, Method::Search, "moves"),
        (&konane, "BWBW/WBWB/BWBW", 0, 0, Method::Search, "moves"),
        (&peg, "triangle", 0, 1, Method::Labeling, "labeling"),
        (&peg, "path7", 1, 5, Method::Weights, "weights"),
        (&peg, "cycle7", 0, 0, Method::Integer, "integer"),
        (&peg, "triangle", 0, 4, Method::Search, "closed-set"),
        (&peg, "triangle", 4, 6, Method::Search, "closed-set"),
        (&peg, "3x4", 4, 4, Method::Search, "closed-set"),
        (&ring, &"1".repeat(66), 0, 0, Method::Search, "closed-set"),
    ] {
        let (board, from) = (setup.read(board).unwrap(), Pair { vacate: Some(vacate), finish });
        let orbits = Orbits::new(
            &board,
            (0..board.cells()).map(Some).collect(),
            &crate::limits::Budget::unlimited(),
        )
        .unwrap();
        let puzzle = from.puzzle(&board);
        let answer = check(&puzzle, &Options::new().method(method)).unwrap();
        let mut evidence = answer.certificate().unwrap().evidence.clone();
        assert_eq!(evidence.kind(), kind, "{board}");
        if method != Method::Search {
            evidence = Evidence::Cases { cases: vec![evidence] };
        }
        let is_image = |&to: &Pair| to != from && orbits.orbit(to) == orbits.orbit(from);
        let images: Vec<Pair> = orbits.pairs().filter(is_image).take(3).collect();
        assert!(!images.is_empty(), "{board}");
        for to in images {
            let image = mapped(&puzzle, &evidence, &orbits.symmetry(from, to, board.places()));
            assert!(holds(&to.puzzle(&board), &image.unwrap()), "{board} {to:?}");
        }
        if board.facts().is_peg_solitaire {
            let back = from.reversed().unwrap().puzzle(&board);
            assert!(holds(&back, &reversed(&puzzle, &evidence).unwrap()), "{board}");
        }
    }
}
