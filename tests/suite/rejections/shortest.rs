//! Evidence about the length of a solution.

use base64::prelude::*;
use pegproof::Error;
use serde_json::{Value, json};

use super::{accepted, certificate, claim, packed, rejected, with};
use crate::common::verify_text;

/// Two pairs, each of which jumps outward.
const START: &str = "0110110";

fn length(least: usize, most: usize, changes: Value) -> Value {
    let keys =
        json!({"verdict": "shortest", "length": [least, most], "single": false, "goal": "1000001"});
    with(claim(START, keys), changes)
}

fn evidence(changes: Value) -> Value {
    with(json!({"kind": "shortest", "moves": [[2, 0], [4, 6]]}), changes)
}

fn layers(forward: &[&[&str]], backward: &[&[&str]], changes: Value) -> Value {
    let packed = |layers: &[&[&str]]| Vec::from_iter(layers.iter().map(|layer| packed(layer)));
    let layers = json!({"symmetries": [], "pagodas": [], "forward": packed(forward), "backward": packed(backward)});
    json!({"layers": with(layers, changes)})
}

#[test]
fn the_solution_has_the_length_that_is_claimed() {
    accepted(&length(1, 2, json!({})), evidence(json!({})));
    rejected(&length(1, 3, json!({})), evidence(json!({})), "is 2, not 3");
    rejected(
        &length(1, 1, json!({})),
        evidence(json!({"moves": [[2, 0]]})),
        "do not end at the goal",
    );
    rejected(&length(1, 1, json!({})), evidence(json!({"moves": [[0, 2]]})), "is not legal");
    rejected(&length(3, 2, json!({})), evidence(json!({})), "above the upper one");
    rejected(&length(2, 2, json!({})), evidence(json!({})), "does not fit the lower bound 2");
    rejected(
        &length(1, 2, json!({"fewest": 2})),
        evidence(json!({})),
        "do not go with its verdict",
    );
    rejected(&length(1, 2, json!({"verdict": "solvable"})), evidence(json!({})), "do not go with");

    let chain = json!({"start": "11010", "goal": "00001"});
    let moves = json!({"moves": [[0, 2], [2, 4]]});
    accepted(&length(1, 1, chain.clone()), evidence(moves.clone()));
    rejected(&length(1, 2, chain.clone()), evidence(moves.clone()), "is 1, not 2");
    rejected(&length(1, 1, with(chain, json!({"single": true}))), evidence(moves), "is 2, not 1");
    let swap = json!({"game": "swap", "start": "RH", "goal": "HR"});
    rejected(
        &length(1, 1, swap),
        evidence(json!({"moves": [[0, 1]]})),
        "only peg solitaire has chains",
    );
}

#[test]
fn regions_are_disjoint_and_cannot_be_jumped() {
    let claim = length(2, 2, json!({}));
    let regions = |regions: Value| evidence(json!({"regions": regions}));
    accepted(&claim, regions(json!([[1, 2], [4, 5]])));
    rejected(&claim, regions(json!([[1, 2], [1, 2]])), "region 2: it must have cells");
    rejected(&claim, regions(json!([[1, 2], []])), "region 2: it must have cells");
    rejected(&claim, regions(json!([[1, 2], [4, 5, 7]])), "region 2: it must have cells");
    rejected(&claim, regions(json!([[1], [4, 5]])), "region 1: the move 0>2 takes a peg");
    // The ends are full at the goal, which makes up for two that are full at the start.
    rejected(&claim, regions(json!([[1, 2], [4, 5], [0]])), "lower bound 2");
    let single = length(2, 2, json!({"single": true}));
    rejected(&single, regions(json!([[1, 2], [4, 5]])), "regions go with chains");
}

#[test]
fn a_potential_counts_single_moves() {
    let claim = length(2, 2, json!({"single": true}));
    let potential = |weights: Value| evidence(json!({"potential": weights}));
    accepted(&claim, potential(json!([-1, -1, -1, -1, -1, -1, -1])));
    rejected(&claim, potential(json!([5, 0, 0, 0, 0, 0, 0])), "lower bound 2");
    rejected(&claim, potential(json!([-1])), "1 weights where 7");
    rejected(
        &length(2, 2, json!({})),
        potential(json!([-1, -1, -1, -1, -1, -1, -1])),
        "regions go with",
    );
}

#[test]
fn layers_are_closed_and_keep_the_goal_away() {
    let claim = length(2, 2, json!({}));
    let plain =
        |forward: &[&[&str]], backward: &[&[&str]]| evidence(layers(forward, backward, json!({})));
    accepted(&claim, plain(&[&[START]], &[&["1000001"]]));
    rejected(&claim, plain(&[&[START]], &[]), "lower bound 2");
    rejected(&claim, plain(&[&[]], &[&["1000001"]]), "lacks the start");
    rejected(&claim, plain(&[], &[&["1000001"], &[]]), "lacks the start");
    rejected(&claim, plain(&[&[START]], &[&[]]), "lacks a goal");
    rejected(&claim, plain(&[&[START], &[]], &[]), "forward layer 1: the move 1>3 leads out");
    rejected(&claim, plain(&[&[START, "1000001"]], &[&["1000001"]]), "room for a shorter");
    rejected(&claim, plain(&[&[START]], &[&["1000001", "1000110"]]), "room for a shorter");
    let partial = length(2, 2, json!({"goal": "100?001"}));
    rejected(&partial, plain(&[&[START]], &[&["1000001"]]), "goals that can be listed");

    let mirror = json!({"symmetries": [[6, 5, 4, 3, 2, 1, 0]]});
    let lopsided = with(layers(&[&[START]], &[], mirror), json!({"regions": [[1, 2]]}));
    rejected(&claim, evidence(lopsided), "symmetry 1: it does not keep the regions");
}

#[test]
fn backward_layers_are_closed() {
    let three = json!({"start": "01100110110", "goal": "10001000001"});
    let moves = json!({"moves": [[2, 0], [6, 4], [8, 10]]});
    let open = layers(&[&["01100110110"]], &[&["10001000001"], &[]], json!({}));
    rejected(&length(3, 3, three), evidence(with(open, moves)), "backward layer 1: the move");
}

#[test]
fn layers_have_the_checks_of_a_closed_set() {
    let claim = length(2, 2, json!({}));
    let changed = |changes: Value| evidence(layers(&[&[START]], &[&["1000001"]], changes));
    rejected(&claim, changed(json!({"symmetries": [[1, 0, 2, 3, 4, 5, 6]]})), "symmetry 1: it is");
    rejected(&claim, changed(json!({"pagodas": [[1, 0, 0, 0, 0, 0, 0]]})), "weight function 1");
    rejected(&claim, changed(json!({"backward": [{"count": 2, "data": "QQ=="}]})), "not unpack");
    rejected(&claim, changed(json!({"forward": [packed(&[START, "00000001"])]})), "not unpack");

    let single = length(2, 2, json!({"single": true}));
    let mirror = layers(&[&[START]], &[], json!({"symmetries": [[6, 5, 4, 3, 2, 1, 0]]}));
    let lopsided = with(mirror, json!({"potential": [1, 0, 0, 0, 0, 0, 0]}));
    rejected(&single, evidence(lopsided), "symmetry 1: it does not keep");
}

#[test]
fn a_position_that_is_listed_too_late_is_not_covered() {
    let claim = length(2, 2, json!({"single": true}));
    rejected(&claim, evidence(layers(&[&[], &[START]], &[], json!({}))), "lacks the start");
    let late = layers(&[&[START]], &[&[], &["1000001"]], json!({}));
    let lowered = with(late, json!({"potential": [0, 1, 0, 0, 0, 0, 0]}));
    rejected(&claim, evidence(lowered), "lacks a goal");
}

#[test]
fn only_a_start_that_is_no_goal_takes_a_move() {
    let slide = |goal: &str| {
        json!({"rules": ["10->01"], "one_way": false, "start": "10", "bounded": true, "goal": goal,
            "verdict": "shortest", "length": [1, 1], "single": true})
    };
    let moves = || evidence(json!({"moves": [{"rule": 0, "cells": [0, 1]}]}));
    accepted(&slide("01"), moves());
    rejected(&slide("??"), moves(), "lower bound 1");
}

#[test]
fn version_1_has_no_such_verdict() {
    let old =
        certificate(&claim("110", json!({"verdict": "shortest"})), &json!({"kind": "margin"}));
    assert_eq!(old["version"], 1);
    assert!(matches!(verify_text(&old.to_string()), Err(Error::Unreadable(_))));
}

#[test]
fn limits() {
    let holes = "0".repeat(4090);
    let long = json!({"start": format!("{START}{holes}"), "goal": format!("1000001{holes}")});
    rejected(&length(1, 2, long), evidence(json!({})), "more than 4096 cells");

    let names = Vec::from_iter((0..52).map(|vertex| vertex.to_string()));
    let edges = Vec::from_iter((0..52).flat_map(|one| (0..one).map(move |other| [other, one])));
    let holes = "0".repeat(45);
    let complete = json!({"start": format!("{START}{holes}"), "goal": format!("1000001{holes}"),
        "graph": {"vertices": names, "edges": edges}});
    let two = with(layers(&[&[]], &[&[]], json!({})), json!({"moves": [[2, 1, 0], [4, 5, 6]]}));
    rejected(&length(2, 2, complete), evidence(two), "more than 131072 moves for layers");

    let holes = "H".repeat(257);
    let far = json!({"game": "swap", "start": format!("R{holes}"), "goal": format!("{holes}R"), "single": true});
    let steps = json!({"moves": Vec::from_iter((0..257).map(|cell| [cell, cell + 1]))});
    let many = layers(&vec![&[][..]; 257], &[], json!({}));
    rejected(&length(257, 257, far), evidence(with(many, steps)), "more than 256 layers");
}

#[test]
fn a_jump_is_charged_for_the_size_of_the_board() {
    // One peg can tour a corner of this board in countless ways. Each leaves 4,096 cells to check.
    let drawn = |holes: &[(usize, usize)]| {
        let cell = |row, column| if holes.contains(&(row, column)) { '0' } else { '1' };
        let row = |row| String::from_iter((0..64).map(|column| cell(row, column)));
        Vec::from_iter((0..64).map(row))
    };
    let corner = Vec::from_iter((1..49).map(|index| (index / 7 * 2, index % 7 * 2)));
    let start = drawn(&[&corner[..], &[(63, 2)]].concat());
    let goal = drawn(&[&corner[..], &[(63, 0), (63, 1)]].concat());
    let keys = json!({"start": start.join("/"), "goal": goal.join("/"), "lattice": "square"});

    let mut bytes = Vec::new();
    for row in &start {
        let word = row.bytes().rfold(0, |bits, cell| 2 * bits + u64::from(cell - b'0'));
        bytes.extend((0..9).map(|index| (word >> (7 * index)) as u8 | 0x80));
        bytes.push((word >> 63) as u8);
    }
    let layer = json!({"forward": [{"count": 1, "data": BASE64_STANDARD.encode(bytes)}]});
    let tours = with(layers(&[], &[], layer), json!({"moves": [["a64", "c64"]]}));
    rejected(&length(1, 1, keys), evidence(tours), "takes too long");
}
