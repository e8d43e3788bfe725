//! The formats with an edge on each line: plain, under counts or titles, with weights, and DIMACS.

use std::collections::{BTreeSet, HashSet};

use super::text::{Builder, Line, Listed, Text};
use crate::message::{Setting, say};
use crate::notation::convention::{Reading, two_readings};
use crate::notation::fault::Fault;
use crate::notation::file::numeral;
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
    Some(connected(text, &text.lines, 0).into())
}

/// The graph of these lines, whose last `extra` words are no names.
fn connected<'a>(text: &Text<'a>, lines: &[Line<'a>], extra: usize) -> Result<Listed, Fault<'a>> {
    let is_joined = |name: &str| name.trim_start_matches('-').contains(['-', '|', '>', '~', '=']);
    let are_all_joined = || lines.iter().flat_map(|line| &line.words).all(|name| is_joined(name));
    let mut graph = Builder::default();
    for (index, line) in lines.iter().enumerate() {
        let names = &line.words[..line.words.len().saturating_sub(extra)];
        let is_link = |word: &&&str| word.contains("--") || word.contains("->") || **word == "-";
        if let Some(link) = names.iter().find(is_link) {
            return Err(Fault::new(link, "write an edge as two names with a space between them"));
        }
        match *names {
            [name, ..]
                if is_joined(name)
                    && (names.len() == 1 || (index == 0 && are_all_joined()))
                    && !text.is_chosen =>
            {
                let cause = "this may be a name or an edge; write an edge as two names with a space between them";
                return Err(Fault::new(name, cause));
            }
            [name] => _ = graph.declare(name, name)?,
            [one, other] => graph.edge(one, other)?,
            [_, _, third, ..] => {
                let cause = "a line holds one edge, as two names without spaces in them; if this \
                             line is a title, remove it";
                return Err(Fault::new(third, cause));
            }
            [] => return Err(Fault::new(line.text, "this line holds no edge")),
        }
    }
    if !text.is_chosen {
        if lines.iter().all(|line| line.words.len() == 1) {
            return Err(Fault::new(text.beginning(), "no line holds an edge, as two names"));
        }
        graph.require_one_spelling()?;
        graph.require_connected()?;
    }
    graph.finish(text.beginning())
}

/// Under a line such as `source,target`, which may go on with `weight`.
pub(super) fn titled<'a>(text: &Text<'a>) -> Found<'a> {
    let (head, rest) = text.lines.split_first()?;
    let plain = |word: &&str| word.replace('_', "").to_lowercase();
    let titles: Vec<String> = head.words.iter().map(plain).collect();
    let is_known = TITLES.iter().any(|pair| titles.iter().take(2).eq(pair));
    let is_apart = rest.iter().flat_map(|line| &line.words).all(|name| !head.words.contains(name));
    if !text.is_chosen && !(is_known && is_apart) {
        return None;
    }
    if rest.is_empty() {
        return Some(Reading::Possible);
    }
    if let Some(title) = head.words.get(2).filter(|_| !text.is_chosen && titles[2..] != ["weight"])
    {
        let cause =
            "only the two ends of an edge and its weight are read; remove the other columns";
        return Some(Reading::Broken(Fault::new(title, cause)));
    }
    let extra = titles.len().saturating_sub(2);
    let short = rest.iter().find(|line| extra > 0 && line.words.len() != titles.len());
    Some(match short {
        Some(line) => {
            Reading::Broken(Fault::new(line.text, "this row does not have a field for each title"))
        }
        None => connected(text, rest, extra).into(),
    })
}

/// With a number after each edge, which the game has no use for.
pub(super) fn weighted<'a>(text: &Text<'a>) -> Found<'a> {
    let weight = |line: &Line<'a>| match line.words[..] {
        [_, _, weight] => weight.parse::<f64>().ok().map(|value| (weight, value)),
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
    if text.is_chosen || text.lines.iter().any(is_spelt_as_weight) {
        return Some(connected(text, &text.lines, 1).into());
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
        under_counts(text, &counts, &text.lines[end..]).filter(|_| !has_attributes)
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
    if !lines.iter().all(is_edges) {
        return None;
    }
    let words: Vec<&str> = lines.iter().flat_map(|line| line.words.iter().copied()).collect();
    let (edges, _) = words.as_chunks::<2>();
    let distinct: HashSet<[&str; 2]> = edges.iter().map(|&[u, v]| [u.min(v), u.max(v)]).collect();
    let names: BTreeSet<&str> = words.iter().copied().collect();
    let counts_edges = |count: usize| count == edges.len() || count == distinct.len();
    let vertices = match *counts {
        [n] if !edges.is_empty() && (n == names.len() || counts_edges(n)) => {
            // As a vertex by itself it would give the same graph, or one that falls apart.
            let may_have_more =
                n > names.len() && words.iter().all(|word| numeral(word).is_some_and(|v| v <= n));
            return Some(if may_have_more && !text.is_chosen {
                Reading::Possible
            } else {
                connected(text, lines, 0).into()
            });
        }
        [n, m] if counts_edges(m) && (names.len().max(1)..=MAX_GRID_CELLS).contains(&n) => n,
        [m, n] if counts_edges(m) && n == names.len() => n,
        _ => return None,
    };
    let numbers: Option<BTreeSet<usize>> = names.iter().map(|name| numeral(name)).collect();
    let first = match numbers {
        None if names.len() == vertices => None,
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
    graph.require_one_spelling()?;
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
