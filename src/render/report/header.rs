//! What a reader must know before any result: the board, the rules and a graph's edges.

use std::fmt::{self, Write};

use crate::puzzle::{Board, Game, Puzzle, Rules};
use crate::render::figure::Figure;
use crate::render::words::names::rule_label;
use crate::render::words::{self, Detail, HINT, fill};

/// The most vertices or edges in a brief account.
const MAX_LISTED: usize = 40;
/// What is left of a line after its key.
const WIDTH: usize = 70;

pub(crate) fn write(out: &mut impl Write, puzzle: &Puzzle, detail: Detail) -> fmt::Result {
    writeln!(out, "board    {}", words::board(puzzle, detail))?;
    if let Board::Graph(graph) = &puzzle.board {
        write_wrapped(out, "vertices", &listed(graph.names(), "", detail))?;
        write_wrapped(out, "edges", &listed(&edges(puzzle), ",", detail))?;
    }
    if puzzle.rules().is_empty() {
        return Ok(());
    }
    write_rules(out, &puzzle.rules)
}

pub(crate) fn write_rules(out: &mut impl Write, game: &Rules) -> fmt::Result {
    if game.game == Game::Peg {
        return writeln!(out, "rules    peg solitaire");
    }
    let mut rules = listed(&rules(&game.texts, ""), ",", Detail::Full);
    rules.push(format!("({})", way(game)));
    write_wrapped(out, "rules", &rules)
}

/// The typed rules on one line.
pub(crate) fn rules_in_brief(game: &Rules) -> String {
    format!("{} ({})", rules(&game.texts, "").join(", "), way(game))
}

/// Lines break only between the items.
fn write_wrapped(out: &mut impl Write, mut key: &str, items: &[String]) -> fmt::Result {
    let mut lines = fill(items.iter().map(String::as_str), WIDTH).into_iter();
    lines.try_for_each(|line| writeln!(out, "{:9}{line}", std::mem::take(&mut key)))
}

/// The items that there is room for, each but the last with its mark.
fn listed(items: &[String], mark: &str, detail: Detail) -> Vec<String> {
    let (shown, hidden) = items.split_at(detail.limit(items.len(), MAX_LISTED));
    let Some((last, others)) = shown.split_last() else { return vec!["none".into()] };
    let mut list: Vec<String> = others.iter().map(|item| format!("{item}{mark}")).collect();
    list.push(last.clone());
    list.extend((!hidden.is_empty()).then(|| format!("… and {} more ({HINT})", hidden.len())));
    list
}

/// Each edge of a graph, as `a-b`. Where a name holds a dash, a space takes its place.
fn edges(puzzle: &Puzzle) -> Vec<String> {
    let Board::Graph(graph) = &puzzle.board else { return Vec::new() };
    let names = graph.names();
    let link = if names.iter().any(|name| name.contains('-')) { ' ' } else { '-' };
    graph
        .edges()
        .iter()
        .map(|&(one, other)| format!("{}{link}{}", names[one], names[other]))
        .collect()
}

/// The typed rules between these quotes. Several are numbered, as moves refer to them.
fn rules(texts: &[String], quote: &str) -> Vec<String> {
    let is_numbered = texts.len() > 1;
    let each = texts.iter().enumerate().map(|(index, rule)| {
        let number = if is_numbered { rule_label(index) + " " } else { String::new() };
        format!("{number}{quote}{rule}{quote}")
    });
    each.collect()
}

fn way(rules: &Rules) -> &'static str {
    if rules.is_one_way { "only in the direction written" } else { "in either direction" }
}

/// Says the typed rules in a figure. A paper lists a graph's edges too, which its proof rests on.
pub(crate) fn draw(figure: &mut Figure, puzzle: &Puzzle) {
    let opening = format!("A move rewrites consecutive cells, {}, by", way(&puzzle.rules));
    match &rules(puzzle.rules(), figure.quote())[..] {
        [] => {}
        [rule] => figure.paragraph(&format!("{opening} the rule {rule}.")),
        rules => {
            figure.paragraph(&format!("{opening} one of these rules:"));
            rules.iter().for_each(|rule| figure.item(rule));
        }
    }
    let edges = edges(puzzle);
    if figure.is_on_paper() && !edges.is_empty() {
        figure.paragraph(&format!("The edges are {}.", edges.join(", ")));
    }
}
