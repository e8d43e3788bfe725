//! The evidence `language`: theorems about every length, and the boards that they refute.

use pegproof::{ClassifyOptions, classify};

use super::variants::typed;
use super::*;

/// A claim about all the strips under some rules.
fn theorem(rules: &[&str], verdict: &str, changes: Value) -> Value {
    with(json!({"rules": rules, "one_way": false, "family": ".*", "verdict": verdict}), changes)
}

fn language(next: Value, accept: Value) -> Value {
    json!({"kind": "language", "next": next, "accept": accept})
}

fn everything() -> Value {
    language(json!([[0, 0]]), json!([0]))
}

fn one_piece() -> Value {
    language(json!([[0, 1], [1, 2], [2, 2]]), json!([1]))
}

fn ending(evidence: Value, ends: Value) -> Value {
    with(evidence, json!({"ends": ends}))
}

fn ordered(weight: i32, symbols: &str, from_right: bool) -> Value {
    json!({"weights": [weight], "order": {"symbols": symbols, "from_right": from_right}})
}

/// The claim and the evidence of the theorem about paths.
fn paths() -> (Value, Value) {
    let mut whole: Value =
        serde_json::from_str(include_str!("../../frozen/v2/language-strip.json")).unwrap();
    (whole["claim"].take(), whole["evidence"].take())
}

fn without_ends(mut evidence: Value) -> Value {
    evidence.as_object_mut().unwrap().remove("ends");
    evidence
}

#[test]
fn malformed_theorems_are_rejected() {
    let changed = |changes: Value| theorem(&["110->001"], "bounds", changes);
    accepted(&changed(json!({})), everything());
    for changes in [
        // With an automaton that accepts everything, either would be false of some member.
        json!({"verdict": "unsolvable"}),
        json!({"verdict": "solvable"}),
        json!({"bounds": [1, 1]}),
        json!({"start": "110"}),
        json!({"bounded": false}),
        json!({"ring": false}),
        json!({"goal": "001"}),
        json!({"finish": 0}),
        json!({"lattice": "square"}),
        json!({"family": "1 1"}),
    ] {
        rejected(&changed(changes), everything(), "a claim about a family has");
    }
    let only_goals = json!({"game": "peg", "goals": "1", "verdict": "bounds"});
    rejected(&only_goals, everything(), "a claim about a family has");
    let swap = json!({"game": "swap", "family": ".*", "verdict": "bounds"});
    rejected(&swap, everything(), "a family needs peg solitaire");
    rejected(&changed(json!({})), automaton(), "\"automaton\" does not fit");
    let old = certificate(&strip("1111"), &without_ends(paths().1));
    assert!(matches!(verify_text(&old.to_string()), Err(Error::Unreadable(_))));
}

#[test]
fn a_pattern_has_one_reading() {
    for (pattern, reason) in [
        ("", "a pattern has from 1 to 1000"),
        (&"1".repeat(1001), "a pattern has from 1 to 1000"),
        ("1\u{1b}", "unknown symbol"),
        ("1(0", "at character 2: unclosed group"),
        ("12", "at character 2: unknown symbol '2'"),
        ("1[^2]", "at character 4: unknown symbol '2'"),
        ("[^A-Z]", "at character 3: unknown symbol 'A'"),
        ("[H-H]", "at character 2: unknown symbol 'H'"),
        ("1(or_any_other){0}", "at character 3: unknown symbol 'o'"),
        ("(?P<or_any_other>1)", "at character 1: a pattern has only"),
        ("(?x)1#|0", "at character 1: a pattern has only"),
        ("(?i:1)", "at character 1: a pattern has only"),
        ("1\\D", "at character 2: a pattern has only"),
        ("[01--1]", "at character 1: a pattern has only"),
        ("[[:digit:]]", "at character 2: a pattern has only"),
        ("1\\b", "at character 2: only ^ and $"),
        ("1{2}?", "at character 2: to repeat a repetition"),
        ("1*+", "at character 3: to repeat a repetition"),
        ("(){4000000000}", "its automaton would have over 1024 states"),
        (".*1.{10}", "its automaton would have over 1024 states"),
    ] {
        for key in ["family", "goals"] {
            let claim = theorem(&["110->001"], "bounds", json!({key: pattern}));
            rejected(&claim, everything(), &format!("{key}: {reason}"));
        }
    }
}

#[test]
fn a_table_must_be_whole() {
    let claim = theorem(&["110->001"], "bounds", json!({}));
    for (next, accept, reason) in [
        (json!([]), json!([]), "no state 0"),
        (json!([[0, 1]]), json!([0]), "no state 1"),
        (json!([[0, 0]]), json!([0, 7]), "no state 7"),
        (json!([[0, 0], [0]]), json!([0]), "1 transitions from a state where 2"),
        (json!([[0, 0, 0], [0]]), json!([0]), "3 transitions from a state where 2"),
        (json!(vec![[0, 0]; 8193]), json!([0]), "more than 8192 states"),
    ] {
        rejected(&claim, language(next, accept), reason);
    }
}

#[test]
fn both_sides_of_the_equation_are_checked() {
    let (claim, evidence) = paths();
    let falling = json!({"weights": [1]});
    rejected(&claim, ending(one_piece(), falling.clone()), "must accept \"011\"");
    rejected(&claim, ending(everything(), falling), "accepts \"\", which is no goal");
    let with_goals = |goals: &str| with(claim.clone(), json!({"goals": goals}));
    accepted(&with_goals("0*10*"), evidence.clone());
    rejected(&with_goals("0*10*|11"), evidence.clone(), "must accept \"11\"");
    rejected(&with_goals("0*10*|()"), evidence.clone(), "must accept \"\"");
    rejected(&with_goals("0+10*"), evidence, "accepts \"1\"");
}

/// Both automata are minimal, so each change gives another language.
#[test]
fn no_changed_transition_is_still_exact() {
    let strips = include_str!("../../frozen/v2/language-strip.json");
    for text in [strips, include_str!("../../frozen/v2/language-ring.json")] {
        let Value::Object(whole) = serde_json::from_str(text).unwrap() else { panic!() };
        let (claim, evidence) = (&whole["claim"], &whole["evidence"]);
        let states = evidence["next"].as_array().unwrap().len();
        for (state, letter) in (0..states).flat_map(|state| [(state, 0), (state, 1)]) {
            for target in (0..states).filter(|&other| evidence["next"][state][letter] != other) {
                let mut changed = evidence.clone();
                changed["next"][state][letter] = json!(target);
                rejected(claim, changed, "to a board that it accepts");
            }
        }
    }
}

/// Under 10->01, every word with a piece and a hole has a move to another. None is solvable
/// but those with one piece.
#[test]
fn a_solution_of_the_equation_is_not_exact_if_play_need_not_end() {
    let mixed = || language(json!([[1, 2], [1, 4], [4, 3], [4, 3], [4, 4]]), json!([2, 4]));
    let claim = |verdict: &str| theorem(&["10->01"], verdict, json!({"family": "1+0"}));
    let bound = verify_text(&certificate(&claim("bounds"), &mixed()).to_string()).unwrap();
    assert!(bound.to_string().contains("only if n is at least 2") && bound.lengths().is_none());
    rejected(&claim("exact"), mixed(), "\"ends\" goes with the verdict exact");
    for weight in [-1, 0, 1, i32::MAX, i32::MIN] {
        let mut reasons = vec![json!({"weights": [weight]})];
        for symbols in ["01", "10"] {
            reasons.extend([false, true].map(|from_right| ordered(weight, symbols, from_right)));
        }
        for ends in reasons {
            rejected(&claim("exact"), ending(mixed(), ends), "the rule 10->01 lowers neither");
        }
    }
}

#[test]
fn the_reason_why_play_ends_is_checked() {
    let rightward = theorem(&["10->01"], "exact", json!({"one_way": true}));
    let because = |ends: Value| ending(one_piece(), ends);
    accepted(&rightward, because(ordered(0, "01", false)));
    accepted(&rightward, because(ordered(0, "10", true)));
    for (ends, reason) in [
        (ordered(0, "10", false), "lowers neither"),
        (ordered(0, "01", true), "lowers neither"),
        (json!({"weights": [1]}), "lowers neither"),
        (json!({"weights": [1, 1]}), "2 weights where 1"),
        (ordered(0, "0", false), "lists each symbol once"),
        (ordered(0, "00", false), "lists each symbol once"),
        (ordered(0, "010", false), "lists each symbol once"),
    ] {
        rejected(&rightward, because(ends), reason);
    }
    // On a ring the pieces go round for ever.
    let round = with(rightward.clone(), json!({"ring": true}));
    rejected(&round, because(ordered(0, "01", false)), "cannot serve on a ring");
    // One rule lowers the weight and raises the word, and the other undoes it.
    let undone = theorem(&["10->00", "00->10"], "exact", json!({"one_way": true}));
    rejected(&undone, because(ordered(1, "10", false)), "the rule 00->10 lowers neither");
    let bound = with(rightward, json!({"verdict": "bounds"}));
    rejected(&bound, because(ordered(0, "01", false)), "and only with that");
}

#[test]
fn an_automaton_for_rings_must_heed_the_seam() {
    let (claim, evidence) = paths();
    let rings = with(claim, json!({"ring": true}));
    rejected(&rings, evidence.clone(), "must accept \"101\"");
    let bound = with(rings, json!({"verdict": "bounds"}));
    rejected(&bound, without_ends(evidence), "must accept \"101\"");

    // Only a move across the seam applies to 01, and no rule of three cells applies to 11.
    let on_rings = |rule| theorem(&[rule], "bounds", json!({"ring": true, "one_way": true}));
    let only = |goals: &str, claim: Value| with(claim, json!({"goals": goals}));
    let ten_or_two_holes = language(json!([[1, 1], [2, 3], [3, 3], [3, 3]]), json!([2]));
    rejected(&only("00", on_rings("10->00")), ten_or_two_holes.clone(), "must accept \"01\"");
    accepted(&only("00", on_rings("111->000")), ten_or_two_holes);
}

/// The last automaton that passed is remembered, and that must not carry over to another game.
#[test]
fn a_board_is_refuted_only_by_an_automaton_for_its_own_game() {
    let evidence = || without_ends(paths().1);
    let jumps = |start: &str, changes: Value| typed(&["110->001"], start, changes);
    let good = jumps("101", json!({}));
    for (claim, reason) in [
        (jumps("101", json!({"ring": true})), "must accept \"101\""),
        (typed(&["101->010"], "101", json!({})), "must accept \"101\""),
        (jumps("1101", json!({})), "the goal is not ruled out"),
        (jumps("101", json!({"goal": "101"})), "\"language\" does not fit"),
        (jumps("1_1/101", json!({"lattice": "square"})), "\"language\" does not fit"),
    ] {
        accepted(&good, evidence());
        rejected(&claim, evidence(), reason);
        rejected(&claim, evidence(), reason);
    }
    rejected(&jumps("110", json!({})), one_piece(), "must accept \"011\"");
    rejected(&good, paths().1, "and only with that");
    rejected(&good, json!({"kind": "cases", "cases": [evidence()]}), "\"language\" does not fit");

    let fewest = |pegs: usize| jumps("10101", json!({"verdict": "bounds", "bounds": [pegs, 3]}));
    let bounded = json!({"kind": "fewest", "moves": [], "lower": evidence()});
    accepted(&fewest(2), bounded.clone());
    rejected(&fewest(3), bounded, "\"language\" does not fit");
}

#[test]
fn a_short_theorem_cannot_ask_for_endless_work() {
    let all = |next: Vec<[usize; 2]>| language(json!(next), Vec::from_iter(0..next.len()).into());
    let claim = |family: &str| theorem(&["111111->011111"], "bounds", json!({"family": family}));

    let mut random = fastrand::Rng::with_seed(1);
    let tangle = (0..200).map(|_| [random.usize(..200), random.usize(..200)]).collect();
    rejected(&claim(".*"), all(tangle), "steps in the check of the equation");

    let cycle = |length: usize, first: usize| (1..=length).map(move |at| [first + at % length; 2]);
    let coprime = "(.{101})*";
    rejected(&claim(coprime), all(cycle(4001, 0).collect()), "states for the solvable members");

    // A chain leads into cycles of prime lengths, so the sets of states repeat very late.
    let primes = [2, 3, 5, 7, 11, 13, 17, 19, 23];
    let (mut next, mut first) = (Vec::new(), primes.len());
    for (index, prime) in primes.iter().enumerate() {
        next.push([(index + 1).min(primes.len() - 1), first]);
        first += prime;
    }
    next[primes.len() - 1][0] = next[primes.len() - 1][1];
    for prime in primes {
        next.extend(cycle(prime, next.len()));
    }
    rejected(&claim(".*"), all(next), "steps before the lengths repeat");
}

#[test]
fn the_limits_admit_the_rings_of_peg_solitaire_and_of_konane() {
    let konane = Setup::new().rule("BW0:00B").rule("WB0:00W");
    for (setup, states) in [(Setup::new(), 1092), (konane, 1267)] {
        let found = classify(&setup.ring(true), &ClassifyOptions::new()).unwrap();
        assert_eq!(found.states(), Some(states));
        crate::common::reverify(found.certificate().unwrap());
    }
}
