//! What a reader must know before any result: the board, the rules and a graph's edges.

use crate::puzzle::{Board, Game, Puzzle, Rules};
use crate::render::document::{Fact, Head};
use crate::render::words::{Detail, problem};

/// The most vertices or edges in a brief account.
const MAX_LISTED: usize = 40;

pub(super) fn board(title: impl Into<String>, puzzle: &Puzzle, detail: Detail) -> Head<'_> {
    let mut head = Head::new(title).fact("board", problem::board(puzzle, detail));
    head.puzzle = Some(puzzle);
    if let Board::Graph(graph) = &puzzle.board {
        head.facts.push(Fact::new("vertices", listed(graph.names(), "", detail)));
        head.facts.push(Fact::new("edges", listed(&problem::edges(puzzle), ",", detail)));
    }
    if !puzzle.rules().is_empty() {
        head.facts.push(rules(&puzzle.rules));
    }
    head
}

pub(super) fn with_goal(title: impl Into<String>, puzzle: &Puzzle, detail: Detail) -> Head<'_> {
    board(title, puzzle, detail).fact("goal", problem::goal(puzzle, detail))
}

pub(super) fn rules(game: &Rules) -> Fact {
    if game.game == Game::Peg {
        return Fact::new("rules", vec!["peg solitaire".into()]);
    }
    let mut rules = listed(&problem::rules(&game.texts, ""), ",", Detail::FULL);
    rules.push(format!("({})", problem::way(game)));
    Fact::new("rules", rules)
}

/// The items that there is room for, each but the last with its mark.
fn listed(items: &[String], mark: &str, detail: Detail) -> Vec<String> {
    let (shown, hidden) = items.split_at(detail.limit(items.len(), MAX_LISTED));
    let Some((last, others)) = shown.split_last() else { return vec!["none".into()] };
    let mut list: Vec<String> = others.iter().map(|item| format!("{item}{mark}")).collect();
    list.push(last.clone());
    list.extend((!hidden.is_empty()).then(|| detail.and_more(hidden.len())));
    list
}
