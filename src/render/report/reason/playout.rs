//! A playout: each position, and where its moves lead.

use crate::puzzle::{Goal, Puzzle};
use crate::reason::{Branch, Outcome, Pagoda, Playout, Tree};
use crate::render::document::{Block, Document, Gallery, Overlay, Scene, Still};
use crate::render::words::{counted, may_be_empty, move_noun, pieces};

pub(super) fn add(document: &mut Document<'_>, puzzle: &Puzzle, playout: &Playout) {
    if let Some(sentence) = without_a_move(puzzle, playout) {
        document.sentence(sentence);
        return document.illustration(Scene::start_and_goal(puzzle));
    }
    if document.is_figure() && matches!(puzzle.goal, Goal::Pattern(_)) {
        document.illustration(Scene::start_and_goal(puzzle));
    }
    if !playout.pagodas.is_empty() {
        add_pagodas(document, puzzle, &playout.pagodas);
    }
    for tree in playout.trees() {
        document.sentence(opening(puzzle, playout, tree));
        document.add(Block::Gallery(Gallery {
            puzzle,
            count: tree.positions.len(),
            still: &|number| still(puzzle, playout, tree, number),
            is_backward: tree.is_backward,
        }));
    }
    document.sentence(closing(puzzle, playout));
}

/// The whole argument, if the start has no move.
fn without_a_move(puzzle: &Puzzle, playout: &Playout) -> Option<String> {
    let is_stuck = playout.rows() == 1 && playout.branches(puzzle, &playout.forward, 0).is_empty();
    is_stuck.then(|| match &puzzle.goal {
        _ if puzzle.terms().is_tiling => "No domino fits anywhere, and some cell is free.".into(),
        Goal::AtMost(_) | Goal::Finish(_) if puzzle.pegs() > 1 => {
            let all = pieces(puzzle, puzzle.pegs());
            let all =
                all.strip_prefix("2 ").map_or(format!("all {all}"), |two| format!("both {two}"));
            format!("No {} is possible, so {all} stay.", move_noun(puzzle))
        }
        _ => format!("No {} is possible, and the start is not the goal.", move_noun(puzzle)),
    })
}

/// Whether the only symmetry that the board may have is its mirror image. Typed rules may
/// have others, which exchange kinds of piece.
fn has_only_a_mirror(puzzle: &Puzzle) -> bool {
    puzzle.is_line() && (puzzle.rules().is_empty() || puzzle.facts().is_peg_solitaire)
}

fn opening(puzzle: &Puzzle, playout: &Playout, tree: &Tree) -> String {
    let noun = move_noun(puzzle);
    let task = match (playout.meeting, tree.is_backward) {
        (_, true) => format!("Take {noun}s back from the goal"),
        (Some(pegs), false) => format!("Play it out as far as {}", pieces(puzzle, pegs)),
        (None, false) => "Play it out".into(),
    };
    let folded = match has_only_a_mirror(puzzle) {
        _ if !playout.is_folded(tree) => "",
        true => ", up to mirror image",
        false => ", up to symmetry",
    };
    let hopeless = if playout.pagodas.is_empty() { "" } else { ", apart from hopeless ones" };
    format!("{task}. That gives {}{folded}{hopeless}:", counted(tree.positions.len(), "position"))
}

fn closing(puzzle: &Puzzle, playout: &Playout) -> String {
    if let Some(pegs) = playout.meeting {
        let pegs = pieces(puzzle, pegs);
        return format!(
            "A solution would pass through both lists at {pegs}, but they share no position."
        );
    }
    let piece = puzzle.terms().piece;
    let goal = match puzzle.goal {
        Goal::AtMost(1) => format!("has just one {piece}"),
        Goal::Pattern(_) => "is the goal".into(),
        Goal::Finish(cell) => format!("has its only {piece} on cell {}", puzzle.cell_name(cell)),
        Goal::AtMost(most) if may_be_empty(puzzle) => format!("has from 1 to {most} {piece}s"),
        Goal::AtMost(most) => format!("has fewer than {} {piece}s", most + 1),
    };
    match playout.rows() {
        1 => "So the goal is never reached.".into(),
        _ => format!("None of them {goal}."),
    }
}

/// Such as `#3`. The backward tree goes on counting after the forward one.
fn title(playout: &Playout, tree: &Tree, number: usize) -> String {
    format!("#{}", 1 + number + if tree.is_backward { playout.forward.positions.len() } else { 0 })
}

/// A position, and where each move from it leads.
fn still(puzzle: &Puzzle, playout: &Playout, tree: &Tree, number: usize) -> Still {
    let describe = |step: &Branch| {
        let name = puzzle.move_text(step.name);
        let name = if tree.is_backward { format!("undoing {name}") } else { name };
        match step.outcome {
            Outcome::Listed { number, is_image } => {
                let image = match has_only_a_mirror(puzzle) {
                    _ if !is_image => "",
                    true => " mirrored",
                    false => " up to symmetry",
                };
                format!("{name} gives {}{image}", title(playout, tree, number))
            }
            Outcome::Pruned { pagoda, sum } => {
                format!("{name} makes {} sum to {sum}", pagoda_name(pagoda))
            }
        }
    };
    let steps = playout.branches(puzzle, tree, number);
    let note = match &steps[..] {
        _ if playout.stops_at(tree, number) => "far enough".into(),
        [] if tree.is_backward => format!("no {} leads here", move_noun(puzzle)),
        [] => format!("no {}", move_noun(puzzle)),
        steps => steps.iter().map(describe).collect::<Vec<String>>().join(", "),
    };
    let arrows = steps.iter().map(|step| step.placement).collect();
    Still { note, arrows, ..Still::new(title(playout, tree, number), &tree.positions[number]) }
}

fn pagoda_name(index: usize) -> String {
    format!("w{}", index + 1)
}

/// The weight functions, and what they prove.
fn add_pagodas(document: &mut Document<'_>, puzzle: &Puzzle, pagodas: &[Pagoda]) {
    let mut scene = Scene::start(puzzle);
    for (index, pagoda) in pagodas.iter().enumerate() {
        scene.overlays.push(Overlay::weights(pagoda_name(index), puzzle, &pagoda.weights));
    }
    document.heading("Weights");
    document.add(Block::Scene(scene));
    let noun = move_noun(puzzle);
    let under = puzzle.terms().under;
    let mut sentences = vec![format!("No {noun} raises the sum of the weights {under}.")];
    for (index, Pagoda { of_goal, of_start, .. }) in pagodas.iter().enumerate() {
        let range = match of_goal == of_start {
            true => "any other sum".to_string(),
            false => "a sum outside that range".to_string(),
        };
        sentences.push(format!(
            "Under {} the start sums to {of_start} and the goal to at least {of_goal}, so {range} is hopeless.",
            pagoda_name(index)
        ));
    }
    document.sentences(&sentences);
    document.gap();
}
