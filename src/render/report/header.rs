//! What a reader must know before any result: the board, the rules and a graph's edges.

use std::fmt::{self, Write};

use crate::error::Error;
use crate::puzzle::{Board, Game, Puzzle, Rules};
use crate::render::figure::{Figure, Medium};
use crate::render::text::{fill, write_hanging};
use crate::render::words::names::rule_tag;
use crate::render::words::{self, Detail, and_more};

/// The most vertices or edges in a brief account.
const MAX_LISTED: usize = 40;
/// What is left of a line after its key.
const WIDTH: usize = 70;

pub(crate) fn write(out: &mut dyn Write, puzzle: &Puzzle, detail: Detail) -> fmt::Result {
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

pub(crate) fn write_with_goal(out: &mut dyn Write, puzzle: &Puzzle, detail: Detail) -> fmt::Result {
    write(out, puzzle, detail)?;
    writeln!(out, "goal     {}", words::goal(puzzle, detail))
}

pub(crate) fn write_rules(out: &mut dyn Write, game: &Rules) -> fmt::Result {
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
fn write_wrapped(out: &mut dyn Write, key: &str, items: &[String]) -> fmt::Result {
    write_hanging(out, key, 9, &fill(items.iter().map(String::as_str), WIDTH))
}

/// The items that there is room for, each but the last with its mark.
fn listed(items: &[String], mark: &str, detail: Detail) -> Vec<String> {
    let (shown, hidden) = items.split_at(detail.limit(items.len(), MAX_LISTED));
    let Some((last, others)) = shown.split_last() else { return vec!["none".into()] };
    let mut list: Vec<String> = others.iter().map(|item| format!("{item}{mark}")).collect();
    list.push(last.clone());
    list.extend((!hidden.is_empty()).then(|| and_more(hidden.len())));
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
        let number = if is_numbered { rule_tag(index) + " " } else { String::new() };
        format!("{number}{quote}{rule}{quote}")
    });
    each.collect()
}

fn way(rules: &Rules) -> &'static str {
    if rules.is_one_way { "only in the direction written" } else { "in either direction" }
}

/// An SVG document: the title, the typed rules, and then the body.
pub(crate) fn svg(
    puzzle: &Puzzle,
    title: &str,
    body: impl FnOnce(&mut Figure) -> Result<(), Error>,
) -> Result<String, Error> {
    let mut figure = Figure::about(puzzle, Medium::Screen);
    figure.heading(title);
    draw(&mut figure, puzzle);
    body(&mut figure)?;
    Ok(figure.to_svg(title))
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
