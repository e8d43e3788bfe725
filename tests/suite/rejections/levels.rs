//! Levels: each way to fail, and a prover that cheats.

use std::collections::BTreeSet;

use base64::prelude::*;
use fastrand::Rng;
use pegproof::Error;
use serde_json::{Value, json};

use super::{claim, packed, strip, with};
use crate::common::{is_true, verify_text};

fn verified(claim: &Value, evidence: &Value) -> Result<(), Error> {
    let whole = json!({"format": "pegproof-certificate", "version": 2, "claim": claim, "evidence": evidence});
    verify_text(&whole.to_string()).map(drop)
}

#[track_caller]
fn rejected(claim: &Value, evidence: Value, reason: &str) {
    match verified(claim, &evidence) {
        Err(Error::Rejected(found)) => assert!(found.to_string().contains(reason), "{found}"),
        other => panic!("expected \"{reason}\", got {other:?}"),
    }
}

fn level(direction: &str, positions: &[&str], resources: Value) -> Value {
    json!({"direction": direction, "resources": resources, "positions": packed(positions)})
}

fn forward(positions: &[&str]) -> Value {
    level("forward", positions, json!([]))
}

fn backward(positions: &[&str]) -> Value {
    level("backward", positions, json!([]))
}

fn levels(levels: &[Value], changes: Value) -> Value {
    let parts = [[0, 1], [2, 3]];
    with(
        json!({"kind": "levels", "symmetries": [], "labelings": [], "parts": parts, "levels": levels}),
        changes,
    )
}

#[test]
fn frontiers() {
    // 1101 goes to 0011 and then to 0100.
    let [wins, loses] = [1, 3].map(|finish| claim("1101", json!({"finish": finish})));
    let plain = |list: &[Value]| levels(list, json!({}));
    verified(&loses, &plain(&[forward(&["0011"]), backward(&["0110"])])).unwrap();
    verified(&strip("1111"), &plain(&[forward(&[])])).unwrap();
    rejected(&wins, plain(&[forward(&["0011"]), backward(&["0011"])]), "share a position");
    rejected(&wins, plain(&[forward(&["0011"])]), "differ in their number of pieces");
    rejected(&wins, plain(&[forward(&[])]), "level 1: forward position 1: the move");
    rejected(&wins, plain(&[forward(&["0011"]), backward(&[])]), "level 2: backward position 1");
    // Past the goal, every play dies out.
    let beyond = [forward(&["0011"]), forward(&["0100"]), forward(&[])];
    rejected(&wins, plain(&beyond), "more than 2 levels");
    rejected(&strip("1000"), plain(&[]), "share a position");

    let mut miscounted = forward(&["0011"]);
    miscounted["positions"]["count"] = 0.into();
    rejected(&wins, plain(&[miscounted]), "do not unpack");
    rejected(&wins, plain(&[forward(&["0011", "00001"])]), "do not unpack");
    rejected(&wins, levels(&[], json!({"symmetries": [[3, 2, 1, 0]]})), "symmetry 1");
}

#[test]
fn claims_that_have_no_levels() {
    let none = || levels(&[], json!({}));
    rejected(&claim("1101", json!({"goal": "?100"})), none(), "goals that can be listed");
    rejected(&claim("RHBH", json!({"game": "swap"})), none(), "each remove one piece");
    let beyond = claim("1111", json!({"bounded": false, "finish": 9}));
    rejected(&beyond, none(), "does not fit this claim");
    let few = claim("10101", json!({"verdict": "fewest", "fewest": 3}));
    rejected(&few, json!({"kind": "fewest", "moves": [], "lower": none()}), "can be listed");
    let ring = claim("1111", json!({"ring": true}));
    rejected(&ring, json!({"kind": "cases", "cases": [none()]}), "does not fit this claim");
    rejected(&strip(&"1".repeat(257)), none(), "more than 256 places");
    let names: Vec<String> = (0..20).map(|vertex| vertex.to_string()).collect();
    let edges: Vec<_> = (0..20).flat_map(|one| (0..one).map(move |other| [other, one])).collect();
    let complete = claim(&"1".repeat(20), json!({"graph": {"vertices": names, "edges": edges}}));
    rejected(&complete, none(), "more than 4096 moves");

    let old = super::certificate(&strip("1111"), &levels(&[forward(&[])], json!({})));
    let error = verify_text(&with(old, json!({"version": 1})).to_string()).unwrap_err();
    assert!(error.to_string().contains("content is of version 2"), "{error}");
}

#[test]
fn labelings_leave_goals_out() {
    let labelled = |labels: [i32; 4]| json!({"labelings": [{"modulus": 2, "labels": labels}]});
    verified(&claim("1101", json!({"finish": 3})), &levels(&[], labelled([1, 0, 1, 1]))).unwrap();
    rejected(&strip("1101"), levels(&[], labelled([1, 0, 1, 1])), "differ in their number");
    rejected(&strip("1101"), levels(&[], labelled([0, 1, 0, 0])), "labeling 1: the move");
}

#[test]
fn resources() {
    let pruned = |direction, resources| levels(&[level(direction, &[], resources)], json!({}));
    let [wins, loses] = [1, 3].map(|finish| claim("1101", json!({"finish": finish})));
    // Under the weights 1, 0, 1, -1, the position 0011 has as much as cell 1, and less than cell 0.
    let weights = json!([[0, 1, 0, 1], [0, 1, -1, 0]]);
    let counted = json!([[0, 1, 1, 2], [0, 1, 1, 2]]);
    verified(&claim("1101", json!({"finish": 0})), &pruned("forward", json!([weights]))).unwrap();
    rejected(&wins, pruned("forward", json!([weights])), "leads out of the set");
    rejected(&wins, pruned("backward", json!([counted])), "resource 1: the move");
    // One table for the whole strip, which marks some positions as lost.
    let whole = |entries: Value| {
        levels(&[level("forward", &[], json!([[entries]]))], json!({"parts": [[0, 1, 2, 3]]}))
    };
    let stuck =
        |states: &[usize]| whole((0..16).map(|s| -i32::from(states.contains(&s))).collect());
    verified(&loses, &stuck(&[0b1100, 0b0010])).unwrap();
    rejected(&loses, stuck(&[0b1100]), "may raise it");
    rejected(&wins, stuck(&[0b1100, 0b0010]), "leads out of the set");

    rejected(&wins, pruned("forward", json!([[[0, 0, 0, 0]]])), "1 tables where 2");
    rejected(&wins, pruned("forward", json!([[[0, 0, 0, 0], [0]]])), "1 entries where 4");
    rejected(&wins, pruned("forward", json!(vec![counted; 2049])), "more than 2048 resources");
    let mut mirrored = pruned("forward", json!(vec![[[0; 4]; 2]; 1025]));
    mirrored["symmetries"] = json!([[3, 2, 1, 0]]);
    rejected(&strip("1111"), mirrored, "more than 1024 resources");
    let long = strip(&"1".repeat(17));
    let too_large: Vec<usize> = (0..17).collect();
    for parts in
        [json!([]), json!(vec![[0]; 33]), json!([[17]]), json!([[1, 1]]), json!([too_large])]
    {
        rejected(&long, levels(&[], json!({"parts": parts})), "1 to 32 parts");
    }
}

const ROWS: usize = 3;
const COLUMNS: usize = 4;
const CELLS: usize = ROWS * COLUMNS;

/// A prover for a small rectangle that works from the specification, and cheats now and then.
struct Forger {
    rng: Rng,
    /// One chance to cheat in so many is taken.
    odds: u32,
    has_cheated: bool,
    is_mirrored: bool,
    parts: [Vec<usize>; 2],
}

struct Resource {
    tables: Vec<Vec<i32>>,
    least: i32,
}

fn mirrored(cell: usize) -> usize {
    cell / COLUMNS * COLUMNS + COLUMNS - 1 - cell % COLUMNS
}

/// The bits that each step finds, and those that it leaves.
fn steps(is_forward: bool) -> Vec<(usize, usize)> {
    let across = (0..CELLS).filter(|cell| cell % COLUMNS < COLUMNS - 2).map(|cell| (cell, 1));
    let lines = across.chain((0..CELLS - 2 * COLUMNS).map(|cell| (cell, COLUMNS)));
    let ends = lines.flat_map(|(at, by)| [(at, at + 2 * by), (at + 2 * by, at)]);
    let jumps = ends.map(|(from, to)| (1 << from | 1 << ((from + to) / 2), 1 << to));
    jumps
        .map(|(before, after)| if is_forward { (before, after) } else { (after, before) })
        .collect()
}

fn state(part: &[usize], position: usize) -> usize {
    part.iter().rfold(0, |state, cell| state << 1 | position >> cell & 1)
}

fn pack(positions: &BTreeSet<usize>) -> Value {
    let differences = positions.iter().zip([&0].into_iter().chain(positions)).map(|(a, b)| a - b);
    let bytes: Vec<u8> = differences.flat_map(|gap| [gap as u8 | 0x80, (gap >> 7) as u8]).collect();
    json!({"count": positions.len(), "data": BASE64_STANDARD.encode(bytes)})
}

impl Forger {
    fn cheats(&mut self) -> bool {
        let cheats = self.rng.u32(..self.odds) == 0;
        self.has_cheated |= cheats;
        cheats
    }

    fn images(&self, position: usize) -> Vec<usize> {
        let image = (0..CELLS).map(|cell| (position >> cell & 1) << mirrored(cell)).sum();
        if self.is_mirrored { vec![position, image] } else { vec![position] }
    }

    fn least(&self, position: usize) -> usize {
        self.images(position).into_iter().min().unwrap()
    }

    fn value(&self, tables: &[Vec<i32>], position: usize) -> i32 {
        self.parts.iter().zip(tables).map(|(part, table)| table[state(part, position)]).sum()
    }

    /// Each part's table is 0 where it can be played to a state of the far frontier, and else -1.
    fn resource(&mut self, is_forward: bool, far: &BTreeSet<usize>) -> Resource {
        let mut tables = Vec::new();
        for part in self.parts.clone() {
            let within = |(found, left)| (state(&part, found), state(&part, left));
            let steps: Vec<_> = steps(is_forward).into_iter().map(within).collect();
            let mut table = vec![-1; 1 << part.len()];
            let mut open: Vec<usize> = far.iter().map(|&end| state(&part, end)).collect();
            while let Some(last) = open.pop() {
                if std::mem::replace(&mut table[last], 0) < 0 {
                    let into = steps.iter().filter(|(found, left)| last & (found | left) == *left);
                    open.extend(into.map(|(found, left)| last ^ found ^ left));
                }
            }
            if self.cheats() {
                table.iter_mut().for_each(|entry| *entry -= i32::from(self.rng.u8(..8) == 0));
            }
            tables.push(table);
        }
        let ends = if self.cheats() { far.iter().take(1) } else { far.iter().take(usize::MAX) };
        let count = if self.cheats() { 1 } else { 2 };
        let images = ends.flat_map(|&end| self.images(end).into_iter().take(count));
        Resource { least: images.map(|end| self.value(&tables, end)).min().unwrap(), tables }
    }

    /// The levels, and how many positions the resources have killed.
    fn search(&mut self, start: usize, goals: &[usize]) -> (Vec<Value>, usize) {
        let mut frontiers =
            [goals, &[start]].map(|ends| ends.iter().map(|&e| self.least(e)).collect());
        let (mut known, mut levels, mut killed) = ([vec![], vec![]], Vec::new(), 0);
        let gap = start.count_ones() as usize - 1;
        let length = if self.cheats() { self.rng.usize(..gap + 3) } else { gap };
        while levels.len() < length && !frontiers.iter().any(BTreeSet::is_empty) {
            let is_forward = self.rng.bool();
            let near = usize::from(is_forward);
            let resource = self.resource(is_forward, &frontiers[1 - near]);
            let written = json!([resource.tables]);
            known[near].push(resource);
            let mut next = BTreeSet::new();
            for (found, left) in steps(is_forward) {
                let legal = frontiers[near].iter().filter(|&&from| from & (found | left) == found);
                next.extend(legal.map(|from| self.least(from ^ found ^ left)));
            }
            let kills = |resource: &Resource, position| {
                let mut images = self.images(position).into_iter();
                images.any(|image| self.value(&resource.tables, image) < resource.least)
            };
            let listed = next.len();
            next.retain(|&position| !known[near].iter().any(|resource| kills(resource, position)));
            killed += listed - next.len();
            if self.cheats() {
                next.retain(|_| self.rng.bool());
            }
            let direction = ["backward", "forward"][near];
            levels.push(
                json!({"direction": direction, "resources": written, "positions": pack(&next)}),
            );
            frontiers[near] = next;
        }
        (levels, killed)
    }
}

#[test]
fn honest_levels_are_accepted_exactly_if_true_and_forged_ones_never_if_false() {
    let mut rng = Rng::with_seed(1);
    let (mut proofs, mut foiled, mut killed) = (0, 0, 0);
    for case in 0..600 {
        // Most random boards are unsolvable, so half are made by taking jumps back.
        let finish = rng.usize(..CELLS);
        let mut start: usize = 1 << finish;
        for _ in 0..rng.usize(3..9) {
            let legal = steps(false).into_iter().filter(|step| start & (step.0 | step.1) == step.0);
            start ^= rng.choice(legal.collect::<Vec<_>>()).map_or(0, |step| step.0 ^ step.1);
        }
        if case % 2 == 0 {
            start |= 1 << rng.usize(..CELLS);
        }
        let mut cells: Vec<usize> = (0..CELLS).collect();
        let parts = [8, 5].map(|size| {
            rng.shuffle(&mut cells);
            BTreeSet::from_iter(&cells[..size]).into_iter().copied().collect()
        });
        let is_mirrored = case % 3 == 0;
        let mut forger =
            Forger { rng: rng.fork(), odds: 20, has_cheated: false, is_mirrored, parts };
        start = forger.images(start).into_iter().fold(0, |all, image| all | image);

        let row = |row: usize| {
            (0..COLUMNS).map(move |at| (start >> (row * COLUMNS + at) & 1).to_string())
        };
        let text: Vec<String> = (0..ROWS).map(|index| row(index).collect()).collect();
        let mut claim = claim(&text.join("/"), json!({"lattice": "square"}));
        let mut goals: Vec<usize> = (0..CELLS).map(|cell| 1 << cell).collect();
        if case % 3 == 1 {
            let column = char::from(b'a' + (finish % COLUMNS) as u8);
            claim["finish"] = format!("{column}{}", finish / COLUMNS + 1).into();
            goals = vec![1 << finish];
        }
        let (list, pruned) = forger.search(start, &goals);
        let mirror: Vec<usize> = (0..CELLS).map(mirrored).collect();
        let symmetries = Vec::from_iter(is_mirrored.then_some(mirror));
        let evidence = levels(&list, json!({"parts": forger.parts, "symmetries": symmetries}));
        let (outcome, truth) = (verified(&claim, &evidence), is_true(&claim));
        assert!(matches!(outcome, Ok(()) | Err(Error::Rejected(_))), "{outcome:?}");
        assert!(truth || outcome.is_err(), "{claim} {evidence}");
        assert!(forger.has_cheated || outcome.is_ok() == truth, "{claim} {outcome:?}");
        proofs += usize::from(outcome.is_ok());
        foiled += usize::from(forger.has_cheated && !truth);
        killed += usize::from(outcome.is_ok() && pruned > 0);
    }
    assert!([proofs, foiled, killed].iter().all(|&n| n >= 50), "{proofs} {foiled} {killed}");
}
