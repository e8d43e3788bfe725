//! Changes the claim or the evidence of valid certificates at random. Whatever the
//! verifier still accepts must be true by exhaustive search.

use std::collections::BTreeSet;

use crate::common::{
    BoardKind, RandomGame, Variant, assert_theorem_holds, is_true, matcher, random_grid,
    random_string, says_length, strings, to_value, verify_text,
};
use base64::prelude::*;
use fastrand::Rng;
use pegproof::{
    Cell, ClassifyOptions, Game, Lattice, Limits, Method, Options, Setup, check, classify, reduce,
};
use rayon::prelude::*;
use serde_json::{Value, json};

fn valid_certificate(random: &mut Rng) -> Option<Value> {
    let cells = random.usize(2..=9);
    let (setup, board) = match random.u8(..8) {
        0 => (Setup::new().game(Game::Swap), random_string(random, "RBH", cells.min(7))),
        1 => (Setup::new().game(Game::Domino), random_grid(random, "00001_", 3, 3)),
        2 => (Setup::new(), random_grid(random, "11110_", 3, 4)),
        3 => (Setup::new().lattice(Lattice::Triangular), random_grid(random, "1110_", 3, 3)),
        _ => (Setup::new().bounded(random.bool()), random_string(random, "110", cells)),
    };
    let goal: String = board
        .chars()
        .map(|c| if c.is_ascii_digit() { random_string(random, "0001?", 1) } else { c.into() })
        .collect();
    let puzzle = match random.u8(..6) {
        0 => {
            return Some(to_value(
                reduce(&setup.read(&board).ok()?, &Limits::new()).ok()?.certificate(),
            ));
        }
        1 => setup.goal(goal).read(&board),
        2 => setup.finish(Cell::Line(random.i32(-2..10))).read(&board),
        _ => setup.read(&board),
    };
    let methods =
        [Method::Auto, Method::Weights, Method::Integer, Method::Automaton, Method::Search];
    let answer = check(&puzzle.ok()?, &Options::new().method(random.choice(methods)?)).ok()?;
    answer.certificate().map(to_value)
}

/// What a prover says of a random game on a random board, perhaps put to another goal.
fn certificate_of_a_variant(random: &mut Rng) -> Option<Value> {
    let variant = Variant::random(random);
    let puzzle = variant.puzzle();
    if random.u8(..5) == 0 {
        return Some(to_value(reduce(&puzzle, &Limits::new()).ok()?.certificate()));
    }
    let methods = [Method::Auto, Method::Weights, Method::Integer, Method::Search];
    let answer = check(&puzzle, &Options::new().method(random.choice(methods)?)).ok()?;
    let mut certificate = to_value(answer.certificate()?);
    assert!(is_true(&certificate["claim"]), "{certificate}");
    if random.bool() {
        certificate["claim"] = variant.claim(certificate["claim"]["verdict"].as_str()?);
    }
    Some(certificate)
}

/// Changes one thing, somewhere inside the value.
fn mutate(value: &mut Value, random: &mut Rng) {
    match value {
        Value::Bool(flag) => *flag = !*flag,
        Value::Number(number) => {
            let old = number.as_i64().unwrap_or(0);
            let near = [
                old.saturating_add(1),
                old.saturating_sub(1),
                old.saturating_neg(),
                0,
                random.i64(0..16),
                i32::MAX.into(),
                i64::MIN,
            ];
            *value = json!(random.choice(near).unwrap());
        }
        Value::String(text) => *text = mutate_text(text, random),
        Value::Array(items) if !items.is_empty() => {
            let (one, other) = (random.usize(..items.len()), random.usize(..items.len()));
            match random.u8(..8) {
                0 => drop(items.remove(one)),
                1 => items.insert(other, items[one].clone()),
                2 => items.swap(one, other),
                _ => mutate(&mut items[one], random),
            }
        }
        Value::Object(fields) if !fields.is_empty() => {
            let key = random.choice(fields.keys()).unwrap().clone();
            match random.u8(..12) {
                0 => drop(fields.remove(&key)),
                1 => drop(fields.insert("finish".into(), json!(random.i32(-2..9)))),
                _ => mutate(&mut fields[&key], random),
            }
        }
        _ => *value = json!([0]),
    }
}

fn mutate_text(text: &str, random: &mut Rng) -> String {
    let families: [&[&str]; 4] = [
        &["solvable", "unsolvable"],
        &["exact", "bounds"],
        &["peg", "swap", "toads", "domino"],
        &["square", "triangular"],
    ];
    if let Some(family) = families.iter().find(|family| family.contains(&text)) {
        return random.choice(*family).unwrap().to_string();
    }
    let mut symbols: Vec<char> = text.chars().collect();
    let symbol = random.choice(text.chars().chain("01?-".chars()).collect::<Vec<_>>()).unwrap();
    let at = random.usize(..=symbols.len());
    match random.u8(..6) {
        0 if at < symbols.len() => drop(symbols.remove(at)),
        2.. if at < symbols.len() => symbols[at] = symbol,
        _ => symbols.insert(at, symbol),
    }
    symbols.into_iter().collect()
}

/// The kinds of evidence that were forged, and how many forgeries were accepted and rejected.
fn forge(seeds: u64, source: fn(&mut Rng) -> Option<Value>) -> (BTreeSet<String>, u32, u32) {
    let forge_one = |seed: u64| {
        let mut random = Rng::with_seed(seed);
        let original = source(&mut random)?;
        let (mut accepted, mut rejected) = (0, 0);
        for _ in 0..60 {
            let mut forged = original.clone();
            for _ in 0..random.u8(1..=3) {
                mutate(&mut forged[if random.bool() { "claim" } else { "evidence" }], &mut random);
            }
            if verify_text(&forged.to_string()).is_err() {
                rejected += 1;
            } else if forged["claim"] != original["claim"] {
                assert!(is_true(&forged["claim"]), "accepted a false claim: {forged}");
                accepted += 1;
            }
        }
        Some((original["evidence"]["kind"].to_string(), accepted, rejected))
    };
    let results: Vec<(String, u32, u32)> =
        (0..seeds).into_par_iter().filter_map(forge_one).collect();
    let kinds = results.iter().map(|result| result.0.clone()).collect();
    (kinds, results.iter().map(|r| r.1).sum(), results.iter().map(|r| r.2).sum())
}

#[test]
fn whatever_is_accepted_is_true() {
    let (kinds, accepted, rejected) = forge(6000, valid_certificate);
    assert_eq!(kinds.len(), 9, "{kinds:?}");
    assert!(accepted > 2000 && rejected > 100_000, "{accepted} and {rejected}");
}

#[test]
fn whatever_is_accepted_of_a_variant_is_true() {
    let (kinds, accepted, rejected) = forge(1000, certificate_of_a_variant);
    assert!(kinds.len() >= 6, "{kinds:?}");
    assert!(accepted > 500 && rejected > 20_000, "{accepted} and {rejected}");
}

/// The oracle's positions, each as one word. Kinds are numbered as the rules first name them.
fn reachable_words(variant: &Variant) -> Vec<u64> {
    let mut kinds: Vec<u8> = variant.game.pieces.bytes().collect();
    kinds.sort_by_key(|&kind| variant.game.rules.concat().find(char::from(kind)));
    let word = |position: Vec<u8>| {
        let places = position.into_iter().enumerate().filter_map(|(cell, symbol)| {
            Some(cell * kinds.len() + kinds.iter().position(|&kind| kind == symbol)?)
        });
        places.map(|place| 1 << place).sum()
    };
    let mut words: Vec<u64> = variant.oracle().reachable.into_iter().map(word).collect();
    words.sort_unstable();
    words
}

fn packed(words: &[u64]) -> Value {
    let (mut bytes, mut previous) = (Vec::new(), 0);
    for &word in words {
        let mut rest = word.wrapping_sub(std::mem::replace(&mut previous, word));
        while rest >= 0x80 {
            bytes.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        bytes.push(rest as u8);
    }
    json!({"count": words.len(), "data": BASE64_STANDARD.encode(bytes)})
}

fn closed_set(words: &[u64]) -> Value {
    json!({"kind": "closed-set", "symmetries": [], "pagodas": [], "forward": packed(words)})
}

fn accepts(variant: &Variant, verdict: &str, evidence: &Value) -> bool {
    let certificate = variant.certificate(variant.claim(verdict), evidence.clone());
    verify_text(&certificate.to_string()).is_ok()
}

/// So the verifier has every move of the oracle, and no other.
#[test]
fn of_a_variant_it_takes_all_the_reachable_positions_to_close_a_set() {
    (0..3000).into_par_iter().for_each(|seed| {
        let mut random = Rng::with_seed(seed);
        let variant = Variant::random(&mut random);
        let mut words = reachable_words(&variant);
        let is_refuted = accepts(&variant, "unsolvable", &closed_set(&words));
        assert_eq!(is_refuted, !variant.is_solvable(), "{variant:?}");
        words.remove(random.usize(..words.len()));
        assert!(!accepts(&variant, "unsolvable", &closed_set(&words)), "{variant:?}");
    });
}

/// Evidence that no prover would write: small numbers, and any names of moves.
fn guess(variant: &Variant, reachable: &[u64], random: &mut Rng) -> Value {
    let cells = variant.start.len();
    let kinds = variant.game.pieces.len();
    let numbers = |random: &mut Rng| Vec::from_iter((0..cells * kinds).map(|_| random.i32(-1..=1)));
    let weights = |random: &mut Rng| Vec::from_iter(numbers(random).iter().map(i32::to_string));
    let name = |random: &mut Rng| {
        let mut track: Vec<usize> = (0..cells).collect();
        random.shuffle(&mut track);
        if variant.game.rules.is_empty() {
            return json!(track[..cells.min(3)]);
        }
        let rule = random.usize(..variant.game.rules.len());
        track.truncate(variant.game.rules[rule].len() / 2 - 1);
        json!({"rule": rule, "cells": track})
    };
    let some =
        |random: &mut Rng| Vec::from_iter(reachable.iter().copied().filter(|_| random.u8(..4) > 0));
    match random.u8(..6) {
        0 => json!({"kind": "labeling", "modulus": random.u8(2..=3), "labels": numbers(random)}),
        1 => json!({"kind": "weights", "weights": weights(random)}),
        2 => json!({"kind": "integer", "tree": [
            {"branch": {"move": name(random), "at_most": random.u8(..2)}},
            {"leaf": weights(random)},
            {"leaf": weights(random)},
        ]}),
        3 => {
            json!({"kind": "moves", "moves": Vec::from_iter((0..random.u8(1..3)).map(|_| name(random)))})
        }
        4 => {
            let mut evidence = closed_set(&some(random));
            let mirror = (0..cells).rev().flat_map(|cell| cell * kinds..(cell + 1) * kinds);
            match random.bool() {
                true => evidence["symmetries"] = json!([Vec::from_iter(mirror)]),
                false => evidence["pagodas"] = json!([numbers(random)]),
            }
            evidence
        }
        _ => {
            let mut evidence = closed_set(&some(random));
            let singles = Vec::from_iter((0..cells * kinds).map(|place| 1 << place));
            evidence["meeting"] = json!({"pegs": random.u8(..3), "backward": packed(&singles)});
            evidence
        }
    }
}

#[test]
fn no_guess_proves_a_false_claim_about_a_variant() {
    let guess_at = |seed: u64| {
        let mut random = Rng::with_seed(seed);
        let flavour = random.choice(crate::common::FLAVOURS).unwrap();
        let kind = random.choice([BoardKind::Ring, BoardKind::Graph, BoardKind::Strip]).unwrap();
        // Few cells make a lucky guess likely, and on a ring of 3 or 4 the tracks overlap most.
        let mut variants = std::iter::repeat_with(|| Variant::new(&mut random, flavour, kind));
        let variant = variants.find(|variant| (2..=4).contains(&variant.start.len())).unwrap();
        let variant = variant.with_random_goal(&mut random);
        let (reachable, is_solvable) = (reachable_words(&variant), variant.is_solvable());
        let mut accepted = BTreeSet::new();
        for _ in 0..40 {
            let evidence = guess(&variant, &reachable, &mut random);
            let says_solvable = evidence["kind"] == "moves";
            if accepts(&variant, if says_solvable { "solvable" } else { "unsolvable" }, &evidence) {
                assert_eq!(says_solvable, is_solvable, "{variant:?}: {evidence}");
                accepted.insert(evidence["kind"].to_string());
            }
        }
        accepted
    };
    let kinds: BTreeSet<String> = (0..1500).into_par_iter().flat_map(guess_at).collect();
    assert_eq!(kinds.len(), 5, "{kinds:?}");
}

/// A pattern over these symbols, with every form of the syntax.
fn random_pattern(random: &mut Rng, symbols: &str, depth: u8) -> String {
    let part = |random: &mut Rng| random_pattern(random, symbols, depth - 1);
    match random.u8(..if depth == 0 { 8 } else { 20 }) {
        0..3 => random_string(random, symbols, 1),
        3 => random.choice([".", ".", ".", "(^)", "($)", "()"]).unwrap().into(),
        4 | 5 => format!("[{}]", random_string(random, symbols, 2)),
        6 | 7 => format!("[^{}]", random_string(random, symbols, 1)),
        8..12 => part(random) + &part(random),
        12..15 => format!("({}|{})", part(random), part(random)),
        _ => {
            let times = ["*", "*", "*", "+", "+", "?", "{2}", "{0,2}", "{2,}", "{0}"];
            format!("({}){}", part(random), random.choice(times).unwrap())
        }
    }
}

/// Where every board is a goal, a theorem says only which boards its family holds.
#[test]
fn a_pattern_means_what_it_says_and_so_do_the_lengths() {
    let mut random = Rng::with_seed(1);
    let mut patterns = vec!["1([^H]|[01])1".to_owned(), "[^0]|[1H]".into(), "[^0]|[^H]".into()];
    patterns.extend((0..400).map(|_| random_pattern(&mut random, "01H", 4)));
    let words = Vec::from_iter((1..=7).map(|length| strings("01", length)));
    for pattern in patterns {
        let setup = Setup::new().rule(random.choice(["1:0", "1:H"]).unwrap()).goal(".*");
        let found =
            classify(&setup, &ClassifyOptions::new().family(pattern.replace('+', "^+"))).unwrap();
        let (family, counts) = (matcher(&pattern), found.counts().unwrap());
        for (words, count) in words.iter().zip(counts) {
            let members = words.iter().filter(|word| family.is_match(word)).count();
            assert_eq!(*count, members.to_string(), "{pattern}");
        }
        let lengths = found.lengths().unwrap();
        for (length, count) in (1..).zip(counts) {
            let is_said = !lengths.is_empty() && says_length(&lengths.to_string(), length);
            assert_eq!([is_said, lengths.contains(length)], [count != "0"; 2], "{pattern}");
        }
    }
}

/// A small automaton at random, which no learner would find, for a random game and goal.
fn guessed_theorem(random: &mut Rng) -> Value {
    let flavour = random.choice(crate::common::FLAVOURS).unwrap();
    let game = RandomGame::new(random, flavour);
    let (symbols, is_exact) = (format!("0{}", game.pieces), random.u8(..4) > 0);
    let mut claim = game.claim_about_all(random.bool(), if is_exact { "exact" } else { "bounds" });
    for key in ["family", "goals"] {
        if random.bool() {
            claim[key] = json!(format!("({})*", random_pattern(random, &symbols, 2)));
        }
    }
    let states = random.usize(1..=3);
    let row = |random: &mut Rng| Vec::from_iter(symbols.chars().map(|_| random.usize(..states)));
    let next = Vec::from_iter((0..states).map(|_| row(random)));
    let accept = Vec::from_iter((0..states).filter(|_| random.bool()));
    let mut evidence = json!({"kind": "language", "next": next, "accept": accept});
    if is_exact {
        let weights = Vec::from_iter(game.pieces.chars().map(|_| random.i32(-1..=1)));
        evidence["ends"] = json!({"weights": weights});
        if random.bool() {
            let mut order = Vec::from_iter(symbols.chars());
            random.shuffle(&mut order);
            let order = String::from_iter(order);
            evidence["ends"]["order"] = json!({"symbols": order, "from_right": random.bool()});
        }
    }
    json!({"format": "pegproof-certificate", "version": 2, "claim": claim, "evidence": evidence})
}

/// Whether the verifier accepts a certificate with a `language`. If so, it must be true.
fn is_accepted_and_true(certificate: &Value) -> bool {
    let Ok(proved) = verify_text(&certificate.to_string()) else { return false };
    match proved.puzzle() {
        Some(_) => assert!(is_true(&certificate["claim"]), "{certificate}"),
        None => assert_theorem_holds(certificate, &proved, 32),
    }
    true
}

#[test]
fn no_guess_proves_a_false_theorem() {
    let guesses =
        (0..10_000).into_par_iter().map(|seed| guessed_theorem(&mut Rng::with_seed(seed)));
    let accepted: Vec<Value> = guesses.filter(is_accepted_and_true).collect();
    let exact = accepted.iter().filter(|theorem| theorem["claim"]["verdict"] == "exact").count();
    assert!(exact > 20 && accepted.len() > 500, "{exact} of {}", accepted.len());
}

/// What the learner proves of a game whose automaton is small.
fn learned_theorem(random: &mut Rng) -> Value {
    let games: [&[&str]; 9] = [
        &["101:010"],
        &["11:00"],
        &["11:01"],
        &["10:01"],
        &["1:0", "00:11"],
        &["111:010", "10:01"],
        &["1111:0110"],
        &["BW:0B", "WB:0W"],
        &["a?:0?", "b:a"],
    ];
    let rules = random.choice(games).unwrap();
    let setup = rules.iter().fold(Setup::new(), |setup, rule| setup.rule(*rule));
    let setup = setup.one_way(random.bool()).ring(random.bool());
    let family = random.choice([".*", "[^0]*0[^0]*", "(0.)+"]).unwrap();
    to_value(
        classify(&setup, &ClassifyOptions::new().family(family)).unwrap().certificate().unwrap(),
    )
}

#[test]
fn whatever_is_accepted_of_a_theorem_is_true() {
    let forge_one = |seed: u64| {
        let mut random = Rng::with_seed(seed);
        let mut original = learned_theorem(&mut random);
        assert!(is_accepted_and_true(&original), "{original}");
        let is_of_one_board = random.u8(..3) == 0;
        if is_of_one_board {
            original["evidence"].as_object_mut().unwrap().remove("ends");
            original["claim"].as_object_mut().unwrap().remove("family");
            original["claim"]["bounded"] = json!(true);
            original["claim"]["verdict"] = json!("unsolvable");
        }
        let mut symbols = original["claim"]["rules"].to_string();
        symbols.retain(|symbol| symbol.is_ascii_alphanumeric());
        let mut accepted = 0;
        for _ in 0..60 {
            let mut forged = original.clone();
            if is_of_one_board {
                let cells = random.usize(1..=6);
                forged["claim"]["start"] = json!(random_string(&mut random, &symbols, cells));
            }
            if random.u8(..4) == 0
                && forged["claim"].as_object_mut().unwrap().remove("ring").is_none()
            {
                forged["claim"]["ring"] = json!(true);
            }
            for _ in 0..random.u8(..=2) {
                mutate(&mut forged[if random.bool() { "claim" } else { "evidence" }], &mut random);
            }
            accepted += u32::from(forged != original && is_accepted_and_true(&forged));
        }
        accepted
    };
    let accepted: u32 = (0..80).into_par_iter().map(forge_one).sum();
    assert!((200..3000).contains(&accepted), "{accepted}");
}
