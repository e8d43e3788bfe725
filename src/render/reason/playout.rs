//! A playout, in text.

use std::fmt::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::puzzle::{Goal, Puzzle};
use crate::reason::{Outcome, Pagoda, Playout, Step, Tree};
use crate::render::text::table::{self, Layer, flush_right};
use crate::render::text::write_lines;
use crate::render::words::{Detail, counted, may_be_empty, move_noun, pieces};

/// Up to this size there is room to number the cells of a line.
const MAX_NUMBERED_CELLS: usize = 16;
/// More positions of a drawn board than this are written a line each.
const MAX_DRAWN_POSITIONS: usize = 30;

pub(crate) fn write(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    playout: &Playout,
    detail: Detail,
) -> fmt::Result {
    if let Some(sentence) = without_a_move(puzzle, playout) {
        return writeln!(out, "{sentence}");
    }
    if !playout.pagodas.is_empty() {
        write_pagodas(out, puzzle, &playout.pagodas, detail)?;
    }
    for tree in playout.trees() {
        writeln!(out, "{}", opening(puzzle, playout, tree))?;
        write_tree(out, puzzle, playout, tree, detail)?;
    }
    writeln!(out, "{}", closing(puzzle, playout))
}

/// The whole argument, if the start has no move.
pub(crate) fn without_a_move(puzzle: &Puzzle, playout: &Playout) -> Option<String> {
    let is_stuck = playout.rows() == 1 && playout.steps(puzzle, &playout.forward, 0).is_empty();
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

pub(crate) fn opening(puzzle: &Puzzle, playout: &Playout, tree: &Tree) -> String {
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

pub(crate) fn closing(puzzle: &Puzzle, playout: &Playout) -> String {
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
pub(crate) fn title(playout: &Playout, tree: &Tree, number: usize) -> String {
    format!("#{}", 1 + number + if tree.is_backward { playout.forward.positions.len() } else { 0 })
}

/// Where each move from a position leads.
pub(crate) fn outcomes(puzzle: &Puzzle, playout: &Playout, tree: &Tree, number: usize) -> String {
    let describe = |step: &Step| {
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
    match &playout.steps(puzzle, tree, number)[..] {
        _ if playout.stops_at(tree, number) => "far enough".into(),
        [] if tree.is_backward => format!("no {} leads here", move_noun(puzzle)),
        [] => format!("no {}", move_noun(puzzle)),
        steps => steps.iter().map(describe).collect::<Vec<String>>().join(", "),
    }
}

fn write_tree(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    playout: &Playout,
    tree: &Tree,
    detail: Detail,
) -> fmt::Result {
    let title = |number: usize| title(playout, tree, number);
    let width = title(tree.positions.len().saturating_sub(1)).len().max(4);
    let is_grid = puzzle.board.lattice().is_some();
    let is_drawn = is_grid && playout.rows() <= MAX_DRAWN_POSITIONS;
    let cells = 0..puzzle.board.cells();
    let pitch = cells.clone().map(|cell| puzzle.cell_name_at(cell).width() + 1).max().unwrap_or(0);
    let spaced = |text: &dyn Fn(usize) -> String| -> String {
        cells.clone().map(|cell| flush_right(&text(cell), pitch)).collect()
    };
    let is_numbered = !is_grid && cells.len() <= MAX_NUMBERED_CELLS;
    if is_drawn {
        let positions = tree.positions.iter().enumerate();
        let layers: Vec<Layer<'_>> = positions
            .map(|(number, position)| Layer::position(title(number), puzzle, position))
            .collect();
        table::write(out, puzzle, &layers, detail)?;
    } else if is_numbered {
        writeln!(out, "  {:width$} {}", "cell", spaced(&|cell| puzzle.cell_name_at(cell)))?;
    }
    for (number, position) in tree.positions.iter().enumerate() {
        let text = match (is_drawn, is_numbered) {
            (true, _) => String::new(),
            (_, true) => spaced(&|cell| puzzle.rules.symbol(position.get(cell)).into()) + "   ",
            _ => puzzle.full_text(position) + "  ",
        };
        writeln!(
            out,
            "  {:width$} {text}{}",
            title(number),
            outcomes(puzzle, playout, tree, number)
        )?;
    }
    if !is_numbered && !puzzle.is_bounded() {
        writeln!(out, "  (the first column is cell -1)")?;
    }
    Ok(())
}

pub(crate) fn pagoda_name(index: usize) -> String {
    format!("w{}", index + 1)
}

/// What the weight functions prove.
pub(crate) fn pagoda_sentences(puzzle: &Puzzle, pagodas: &[Pagoda]) -> Vec<String> {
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
    sentences
}

fn write_pagodas(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    pagodas: &[Pagoda],
    detail: Detail,
) -> fmt::Result {
    let kinds = puzzle.kinds();
    let mut layers = Vec::new();
    for (index, pagoda) in pagodas.iter().enumerate() {
        for kind in 0..kinds {
            let title = puzzle.of_kind(kind, &pagoda_name(index));
            layers.push(Layer::new(title, move |cell| {
                pagoda.weights[cell * kinds + kind].to_string()
            }));
        }
    }
    writeln!(out, "Weights:")?;
    table::write(out, puzzle, &layers, detail)?;
    write_lines(out, &pagoda_sentences(puzzle, pagodas))?;
    writeln!(out)
}
