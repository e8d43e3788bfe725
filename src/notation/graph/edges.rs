//! The formats with an edge on each line: plain, under counts or titles, with weights, and DIMACS.

use std::collections::{BTreeSet, HashSet};

use super::builder::{Builder, Listed};
use super::text::{Line, Text};
use crate::message::{Setting, say};
use crate::notation::convention::{Reading, two_readings};
use crate::notation::fault::Fault;
use crate::notation::text::words::numeral;
use crate::puzzle::MAX_GRID_CELLS;

/// What tables of edges call their first two columns, without spaces or underscores.
const TITLES: [[&str; 2]; 10] = [
    ["source", "target"],
    ["src", "dst"],
    ["src", "dest"],
    ["source", "destination"],
    ["from", "to"],
    ["tail", "head"],
    ["start", "end"],
    ["node1", "node2"],
    ["vertex1", "vertex2"],
    ["id1", "id2"],
];

type Found<'a> = Option<Reading<'a, Listed>>;

/// Two names a line, or one for a vertex by itself.
pub(super) fn plain<'a>(text: &Text<'a>) -> Found<'a> {
    Some(graph_of(text, &text.lines, 0, "edges").into())
}

/// The graph of these lines, whose last `extra` words are no names.
fn graph_of<'a>(
    text: &Text<'a>,
    lines: &[Line<'a>],
    extra: usize,
    format: &str,
) -> Result<Listed, Fault<'a>> {
    let mut graph = Builder::default();
    for line in lines {
        match line.words[..line.words.len().saturating_sub(extra)] {
            [name] => _ = graph.declare(name, name)?,
            [one, other] => graph.edge(one, other)?,
            [one, other, third, ..] => {
                graph.vertex(one, one).and(graph.vertex(other, other))?;
                let cause = "a line holds one edge, as two names without spaces in them";
                return Err(Fault::new(third, cause));
            }
            [] => return Err(Fault::new(line.text, "this line holds no edge")),
        }
    }
    if !text.is_chosen {
        graph.require_plain_edges(format)?;
        if lines.iter().all(|line| line.words.len() == 1) {
            return Err(Fault::new(text.beginning(), "no line holds an edge, as two names"));
        }
    }
    graph.finish(text.beginning())
}

pub(super) fn are_titles(words: &[impl AsRef<str>]) -> bool {
    let plain = words.iter().take(2).map(|word| word.as_ref().replace('_', "").to_lowercase());
    TITLES.iter().any(|&pair| plain.clone().eq(pair) || plain.clone().rev().eq(pair))
}

/// Under a line such as `source,target`, which may go on with `weight`.
pub(super) fn titled<'a>(text: &Text<'a>) -> Found<'a> {
    let (head, rest) = text.lines.split_first()?;
    let words = || rest.iter().flat_map(|line| &line.words);
    let is_apart = words().all(|name| !head.words.contains(name));
    let is_header = are_titles(&head.words) && is_apart;
    if !text.is_chosen && !is_header {
        let is_number = |word: &&str| word.parse::<f64>().is_ok();
        let is_title =
            !rest.is_empty() && words().all(is_number) && !head.words.iter().all(is_number);
        let cause = say![
            "this line looks like a title; remove it, or set ",
            Setting::GraphFormat.to("titled")
        ];
        return is_title.then(|| Reading::Broken(Fault::new(head.text, cause)));
    }
    let Some(first) = rest.first() else { return Some(Reading::Possible) };
    let is_weight =
        |titles: &[&str]| matches!(titles, [title] if title.eq_ignore_ascii_case("weight"));
    if let Some(title) =
        head.words.get(2).filter(|_| !text.is_chosen && !is_weight(&head.words[2..]))
    {
        let cause =
            "only the two ends of an edge and its weight are read; remove the other columns";
        return Some(Reading::Broken(Fault::new(title, cause)));
    }
    let extra = head.words.len().min(first.words.len()).saturating_sub(2);
    let short = rest.iter().find(|line| extra > 0 && line.words.len() != 2 + extra);
    Some(match short {
        Some(line) => {
            Reading::Broken(Fault::new(line.text, "this row does not have a field for each title"))
        }
        None => graph_of(text, rest, extra, "titled").into(),
    })
}

/// With a number after each edge, which the game has no use for.
pub(super) fn weighted<'a>(text: &Text<'a>) -> Found<'a> {
    let weight = |line: &Line<'a>| match line.words[..] {
        [first, _, weight] if !first.ends_with(':') => {
            weight.parse::<f64>().ok().map(|value| (weight, value))
        }
        _ => None,
    };
    let weights: Vec<(&str, f64)> = text.lines.iter().map(weight).collect::<Option<_>>()?;
    if let Some((zero, _)) = weights.iter().find(|weight| weight.1 == 0.0 && weight.0.contains('.'))
    {
        return Some(Reading::Broken(Fault::new(zero, "a weight of 0 may be an edge or none")));
    }
    // A whole number may be a neighbour, or the third cell of a jump.
    let is_spelt_as_weight =
        |line: &Line<'a>| line.words[2].contains('.') && !line.words[1].contains('.');
    let is_drawn = |line: &Line<'a>| line.words[1].contains('-');
    if text.is_chosen
        || text.lines.iter().any(is_drawn)
        || text.lines.iter().any(is_spelt_as_weight)
    {
        return Some(graph_of(text, &text.lines, 1, "weighted").into());
    }
    let names = ["a column of weights", "a second neighbour of the first vertex"];
    let choices = ["weighted", "adjacency"].map(|key| say!["set ", Setting::GraphFormat.to(key)]);
    Some(Reading::Broken(two_readings(weights[0].0, names, choices)))
}

/// Under the numbers of vertices and of edges, or one of them, if those are right.
pub(super) fn counted<'a>(text: &Text<'a>) -> Found<'a> {
    // A contest may first count its cases.
    let cases = usize::from(text.lines[0].words == ["1"] && text.lines.len() > 2);
    let tries = [(0, 1), (0, 2), (cases, 1 + cases), (cases, 2 + cases)];
    let found = tries.into_iter().find_map(|(begin, end)| {
        let head = text.lines.get(begin..end)?.iter().map(Line::numbers);
        let counts: Vec<usize> = head.collect::<Option<Vec<_>>>()?.concat();
        let has_attributes = text.lines[begin..end].iter().any(|line| line.has_attributes);
        let is_end = |line: &Line<'a>| matches!(line.words[..], ["0", "0"] | ["-1", "-1"] | ["-1"]);
        let ends = usize::from(counts.len() == 2 && text.lines[end..].last().is_some_and(is_end));
        under_counts(text, &counts, &text.lines[end..text.lines.len() - ends])
            .filter(|_| !has_attributes)
    });
    found.or_else(|| {
        let cause = "these are not the numbers of vertices and of edges that follow";
        text.is_chosen.then(|| Reading::Broken(Fault::new(text.beginning(), cause)))
    })
}

fn under_counts<'a>(text: &Text<'a>, counts: &[usize], lines: &[Line<'a>]) -> Found<'a> {
    // nauty puts several edges on a line, which only the right number of edges shows to be so.
    let is_edges = |line: &Line<'a>| {
        line.words.len() == 2 || (counts.len() == 2 && line.words.len().is_multiple_of(2))
    };
    let are_weighted = counts.len() == 2 && lines.iter().all(|line| line.words.len() == 3);
    if !are_weighted && !lines.iter().all(is_edges) {
        return None;
    }
    let ends =
        |line: &Line<'a>| if are_weighted { line.words[..2].to_vec() } else { line.words.clone() };
    let words: Vec<&str> = lines.iter().flat_map(ends).collect();
    let (edges, _) = words.as_chunks::<2>();
    let distinct: HashSet<[&str; 2]> = edges.iter().map(|&[u, v]| [u.min(v), u.max(v)]).collect();
    let names: BTreeSet<&str> = words.iter().copied().collect();
    let counts_edges = |count: usize| count == edges.len() || count == distinct.len();
    let vertices = match *counts {
        [n] if text.is_chosen
            && (names.len() + 1..=MAX_GRID_CELLS).contains(&n)
            && !counts_edges(n) =>
        {
            n
        }
        [n] if !edges.is_empty() && (n == names.len() || counts_edges(n)) => {
            // As a vertex by itself it would give the same graph, or one that falls apart.
            let may_have_more =
                n > names.len() && words.iter().all(|word| numeral(word).is_some_and(|v| v <= n));
            return Some(if may_have_more && !text.is_chosen {
                Reading::Possible
            } else {
                graph_of(text, lines, 0, "counted").into()
            });
        }
        [n, m] if counts_edges(m) && (names.len().max(1)..=MAX_GRID_CELLS).contains(&n) => n,
        [m, n] if counts_edges(m) && n == names.len() => n,
        _ => return None,
    };
    let numbers: Option<BTreeSet<usize>> = names.iter().map(|name| numeral(name)).collect();
    let first = match numbers {
        None if names.len() == vertices && !are_weighted => None,
        Some(numbers)
            if numbers
                .last()
                .is_none_or(|&last| last + usize::from(numbers.contains(&0)) <= vertices) =>
        {
            match (numbers.contains(&0), numbers.contains(&vertices), text.numbering) {
                (true, ..) => Some(0),
                (_, true, _) => Some(1),
                (.., Some(first)) => Some(usize::from(first)),
                // Vertices without an edge have no names, so either end may be missing.
                _ if text.is_chosen || numbers.is_empty() => Some(0),
                _ => return Some(Reading::Possible),
            }
        }
        _ => return None,
    };
    Some(numbered_edges(text, first.map(|first| first..first + vertices), edges).into())
}

fn numbered_edges<'a>(
    text: &Text<'a>,
    vertices: Option<std::ops::Range<usize>>,
    edges: &[[&'a str; 2]],
) -> Result<Listed, Fault<'a>> {
    let mut graph = Builder::default();
    for vertex in vertices.into_iter().flatten() {
        graph.declare(&vertex.to_string(), text.beginning())?;
    }
    edges.iter().try_for_each(|&[one, other]| graph.edge(one, other))?;
    graph.finish(text.beginning())
}

/// `p edge N M`, and then `e U V` for each edge, with comments after `c`.
pub(super) fn dimacs<'a>(text: &Text<'a>) -> Found<'a> {
    let mut lines = text.lines.iter().filter(|line| line.words[0] != "c");
    let head = lines.next()?;
    let ["p", _, n, m] = head.words[..] else { return None };
    let (n, m) = numeral(n).zip(numeral(m))?;
    let read = || {
        let mut edges = Vec::new();
        for line in lines {
            let (["e", u, v] | [u, v]) = line.words[..] else {
                return Err(Fault::new(
                    line.text,
                    "of DIMACS, only edges such as \"e 1 2\" are read",
                ));
            };
            let is_stray =
                |name: &&str| !numeral(name).is_some_and(|vertex| (1..=n).contains(&vertex));
            if let Some(stray) = [u, v].into_iter().find(is_stray) {
                return Err(Fault::new(stray, format!("the vertices of this DIMACS are 1 to {n}")));
            }
            edges.push([u, v]);
        }
        let listed = numbered_edges(text, Some(1..n + 1), &edges)?;
        match edges.len() == m || listed.graph.edges().len() == m {
            true => Ok(listed),
            false => Err(Fault::new(
                head.text,
                format!("this counts {m} edges, but {} follow", edges.len()),
            )),
        }
    };
    Some(read().into())
}
