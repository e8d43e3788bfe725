//! Every verdict, hint and losing move of random games is that of exhaustive search.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use fastrand::Rng;
use pegproof::{Cell, Game, Limits, Options, Play, Report, Setup, Verdict, check};
use serde_json::{Value, json};

use super::{begin, english};
use crate::common::{self, BOARD_KINDS, FLAVOURS, Oracle, Variant, random_string, reverify};

fn verdict_of(is_solvable: bool) -> Verdict {
    if is_solvable { Verdict::Solvable } else { Verdict::Unsolvable }
}

/// Plays at random, with a move taken back now and then. `claim_of` puts the position to the oracle.
fn play_against_the_oracle(mut play: Play, random: &mut Rng, claim_of: impl Fn(&Play) -> Value) {
    let mut was_won: Vec<bool> = Vec::new();
    for _ in 0..8 {
        let claim = claim_of(&play);
        was_won.truncate(play.moves().len());
        was_won.push(common::is_solvable(&claim));
        let (verdict, review) = (verdict_of(was_won[was_won.len() - 1]), play.review().unwrap());
        assert_eq!(review.verdict(), verdict, "{claim}");
        assert_eq!(review.lost_at(), was_won.iter().position(|won| !won), "{claim}");

        // The listed moves lead to all that can be reached, and to nothing else.
        let mut reached = HashSet::from([common::cells_of(claim["start"].as_str().unwrap())
            .into_values()
            .collect::<Vec<u8>>()]);
        for next in review.next() {
            play.make(next.name).unwrap();
            let after = claim_of(&play);
            assert_eq!(next.verdict, verdict_of(common::is_solvable(&after)), "{claim} {next:?}");
            reached.extend(Oracle::of(&after).reachable);
            assert_eq!(play.undo(), Some(next.name));
        }
        assert_eq!(reached, Oracle::of(&claim).reachable, "{claim}");

        if random.u8(..4) == 0 {
            let proved = reverify(play.prove().unwrap().certificate().unwrap());
            assert_eq!(proved.is_solvable().map(verdict_of), Some(verdict), "{claim}");
            let review = play.review_with_reason().unwrap();
            assert_eq!(review.reason().is_some(), verdict == Verdict::Unsolvable, "{claim}");
            assert!(review.to_string().contains(&format!("verdict  {verdict}")));
            roxmltree::Document::parse(&review.to_svg().unwrap()).unwrap();
        }
        let winning = review.next().iter().filter(|next| next.verdict == Verdict::Solvable);
        let wise = random.choice(winning.collect::<Vec<_>>()).filter(|_| random.bool());
        match wise.or(random.choice(review.next())) {
            Some(next) if random.u8(..6) > 0 => play.make(next.name).unwrap(),
            _ if play.undo().is_some() => {}
            _ => break,
        }
    }
}

fn with_start(claim: &Value, play: &Play) -> Value {
    let mut claim = claim.clone();
    claim["start"] = json!(play.position().to_string());
    claim
}

#[test]
fn any_game_on_any_board() {
    let mut random = Rng::with_seed(15);
    for (flavour, kind) in FLAVOURS.iter().flat_map(|&f| BOARD_KINDS.map(|kind| (f, kind))) {
        for _ in 0..4 {
            let variant = Variant::new(&mut random, flavour, kind).with_random_goal(&mut random);
            if variant.oracle().reachable.len() <= 100 {
                let (play, claim) = (begin(variant.puzzle()), variant.claim("solvable"));
                play_against_the_oracle(play, &mut random, |play| with_start(&claim, play));
            }
        }
    }
}

#[test]
fn peg_solitaire_with_one_vacancy() {
    let mut random = Rng::with_seed(16);
    let boards = [("1111/1111/1111", "square"), ("1___/11__/111_/1111", "triangular")];
    for (board, lattice) in boards.repeat(8) {
        let cells = Vec::from_iter(common::cells_of(board).into_keys());
        let mut pick = || {
            let (row, column) = cells[random.usize(..cells.len())];
            Cell::Grid { column: column as u16, row: row as u16 }
        };
        let (vacancy, finish) = (pick(), pick());
        let mut claim = json!({"game": "peg", "bounded": true, "lattice": lattice});
        let mut setup = Setup::new().lattice(serde_json::from_value(json!(lattice)).unwrap());
        if random.u8(..3) == 0 {
            (setup, claim["finish"]) = (setup.finish(finish), json!(finish));
        }
        let play = begin(setup.vacate(vacancy).read(board).unwrap());
        play_against_the_oracle(play, &mut random, |play| with_start(&claim, play));
    }
}

#[test]
fn the_swap_puzzle_and_dominoes() {
    let mut random = Rng::with_seed(17);
    for (game, start, goal) in [
        (Game::Swap, "RRHBB", "BBHRR"),
        (Game::Swap, "RRHHB", "BHHRR"),
        (Game::Toads, "RRRHBB", "BBHRRR"),
        (Game::Domino, "0000/0000", "1111/1111"),
        (Game::Domino, "_000/0000/0_00", "_111/1111/1_11"),
        (Game::Domino, "000000", "111111"),
    ] {
        let claim = json!({"game": game, "bounded": true, "goal": goal});
        let play = begin(Setup::new().game(game).read(start).unwrap());
        play_against_the_oracle(play, &mut random, |play| with_start(&claim, play));
    }
}

#[test]
fn the_unbounded_line_keeps_its_margin() {
    const ROOM: i32 = 3;
    let mut random = Rng::with_seed(18);
    for round in 0..150 {
        let cells = random.usize(2..=8);
        let start = random_string(&mut random, "011", cells);
        let (mut setup, mut claim) = (Setup::new(), json!({"game": "peg", "bounded": true}));
        if round % 3 == 1 {
            let finish = random.i32(-2..cells as i32 + 2);
            (setup, claim["finish"]) = (setup.finish(Cell::Line(finish)), json!(finish + ROOM));
        } else if round % 3 == 2 {
            let goal = random_string(&mut random, "001???", cells);
            (claim["goal"], setup) = (json!(format!("000{goal}000")), setup.goal(goal));
        }
        play_against_the_oracle(begin(setup.read(&start).unwrap()), &mut random, |play| {
            let symbol = |cell| play.symbol(Cell::Line(cell)).unwrap();
            let wide: String = (-ROOM..cells as i32 + ROOM).map(symbol).collect();
            assert_eq!(play.position().to_string().trim_matches('0'), wide.trim_matches('0'));
            assert_eq!(play.position().pegs() + play.moves().len(), play.puzzle().pegs());
            let mut claim = claim.clone();
            claim["start"] = json!(wide);
            claim
        });
    }
}

/// The positions of the central game that can still be won, up to symmetry: OEIS A112738.
#[test]
#[ignore = "takes minutes without optimisation"]
fn the_winning_openings_are_as_published() {
    let least_image = |play: &Play| {
        let image = |turn: u16| -> Vec<Option<char>> {
            let flip = |at: u16, bit: u16| if turn & bit == 0 { at } else { 6 - at };
            let sites =
                (0..49).map(|at| if turn < 4 { (at / 7, at % 7) } else { (at % 7, at / 7) });
            sites
                .map(|(y, x)| play.symbol(Cell::Grid { row: flip(y, 1), column: flip(x, 2) }))
                .collect()
        };
        (0..8).map(image).min().unwrap()
    };
    let (mut play, mut level) = (begin(english()), vec![Vec::new()]);
    for published in [1, 2, 8, 38, 164, 635, 2089] {
        let mut next_level = BTreeMap::new();
        for moves in level {
            moves.into_iter().for_each(|name| play.make(name).unwrap());
            for next in
                play.hints().unwrap().iter().filter(|next| next.verdict == Verdict::Solvable)
            {
                play.make(next.name).unwrap();
                next_level.insert(least_image(&play), play.moves());
                play.undo();
            }
            while play.undo().is_some() {}
        }
        level = next_level.into_values().collect();
        assert_eq!(level.len(), published);
    }
}

/// The oracle cannot search the English board, but `check` has each of its verdicts verified.
#[test]
fn english_hints_agree_with_certificates() {
    let (mut random, mut play) = (Rng::with_seed(19), begin(english()));
    let solution = check(&english(), &Options::new()).unwrap();
    solution.moves().unwrap()[..14].iter().for_each(|&name| play.make(name).unwrap());
    let mut losing = 0;
    while !play.is_won() {
        let (hints, mut winning) = (play.hints().unwrap(), Vec::new());
        for next in hints {
            play.make(next.name).unwrap();
            assert_eq!(next.verdict, check(&play.position(), &Options::new()).unwrap().verdict());
            play.undo();
            match next.verdict {
                Verdict::Solvable => winning.push(next.name),
                _ => losing += 1,
            }
        }
        play.make(random.choice(winning).unwrap()).unwrap();
    }
    assert!(losing > 10);
}

#[test]
fn what_a_limit_hides_is_unknown() {
    for limits in [Limits::new().time(Duration::ZERO), Limits::new().memory(1000)] {
        let mut play = Play::new(english(), &limits);
        play.make_moves("d2-d4").unwrap();
        let review = play.review().unwrap();
        assert_eq!((review.verdict(), review.lost_at()), (Verdict::Unknown, None));
        let verdicts: Vec<Verdict> = review.next().iter().map(|next| next.verdict).collect();
        assert_eq!(verdicts, [Verdict::Unknown; 3]);
        assert!(serde_json::to_value(&review).unwrap()["limit"].is_string());
    }
}
