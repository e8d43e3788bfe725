//! The formats of graphs that are not read, and are known so that none passes for a list of edges.

use std::collections::HashSet;

use super::text::{Line, Text};
use crate::notation::text::words::numeral;

pub(super) struct Foreign {
    pub name: &'static str,
    pub fits: fn(&Text<'_>) -> bool,
    /// How to convert it.
    pub advice: &'static str,
}

const fn foreign(name: &'static str, fits: fn(&Text<'_>) -> bool, advice: &'static str) -> Foreign {
    Foreign { name, fits, advice }
}

const BY_NETWORKX: &str = "convert it with networkx's write_graph6 or write_edgelist";
const BY_IGRAPH: &str = "convert it with igraph's write_edgelist";
const BY_NAUTY: &str = "give the graph6 that nauty made it from";
const DIRECTED: &str = "the edges of a board have no direction, so give the plain graph";

pub(super) const FOREIGN: [Foreign; 24] = [
    foreign(
        "a file that is not text",
        |text| text.whole.contains(['\u{fffd}', '\0']),
        "unpack it, or save it as UTF-8",
    ),
    foreign("Pajek", |text| begins(text, &["*vertices", "*network"]), BY_NETWORKX),
    foreign(
        "XML, such as GraphML, GEXF or SVG",
        |text| begins(text, &["<?xml", "<graph", "<gexf", "<svg"]),
        BY_NETWORKX,
    ),
    foreign(
        "GML",
        |text| {
            begins(text, &["creator \"", "graph [", "graph["]) || has_line(text, &["graph", "["])
        },
        BY_NETWORKX,
    ),
    foreign("DOT", is_dot, BY_NETWORKX),
    foreign("LEDA", |text| begins(text, &["leda.graph"]), BY_NETWORKX),
    foreign(
        "Matrix Market",
        |text| text.whole.trim_start().starts_with("%%MatrixMarket"),
        BY_NETWORKX,
    ),
    foreign("LaTeX", |text| begins(text, &["\\documentclass", "\\begin"]), BY_NETWORKX),
    foreign("networkx's network text", |text| begins(text, &["╙", "╟", "╎", "+--"]), BY_NETWORKX),
    foreign(
        "a JSON description, such as node-link data",
        is_description,
        "give only its list of pairs",
    ),
    foreign("a flow network in DIMACS", is_flow, BY_IGRAPH),
    foreign("igraph's summary", |text| begins(text, &["igraph "]), BY_IGRAPH),
    foreign("a listing by nauty's listg or showg", is_listing, BY_NAUTY),
    foreign("a script for dreadnaut, GAP, Magma or Maple", is_script, BY_NAUTY),
    foreign(
        "TSPLIB",
        |text| begins(text, &["name :", "name:"]) && text.whole.contains("DIMENSION"),
        BY_NAUTY,
    ),
    foreign("digraph6", |text| begins(text, &["&", ">>digraph6"]), DIRECTED),
    foreign(
        "a table with a column of labels",
        has_labels,
        "remove them, as pandas does with index=False",
    ),
    foreign("the upper triangle of a matrix", is_triangle, "give the whole matrix"),
    foreign(
        "DIMACS without its first line",
        |text| text.lines.iter().all(|line| matches!(line.words[..], ["e", _, _])),
        "begin it with p edge, and the two counts",
    ),
    foreign("TGF", is_tgf, "keep only the lines after its #, without their labels"),
    foreign("LGL", is_lgl, BY_IGRAPH),
    foreign("networkx's multiline adjacency list", is_multiline, BY_NETWORKX),
    foreign("several graphs, each under its counts", is_several, "give one, or all as graph6"),
    foreign(
        "counts that do not fit the lines below",
        is_miscounted,
        "correct them, and remove what follows the edges",
    ),
];

fn begins(text: &Text<'_>, marks: &[&str]) -> bool {
    let begins = |mark: &&str| {
        text.beginning().get(..mark.len()).is_some_and(|head| head.eq_ignore_ascii_case(mark))
    };
    marks.iter().any(begins)
}

/// Whether it begins with these lines.
fn has_line(text: &Text<'_>, lines: &[&str]) -> bool {
    text.lines.iter().map(|line| line.text).take(lines.len()).eq(lines.iter().copied())
}

fn is_dot(text: &Text<'_>) -> bool {
    let is_head = |line: &Line<'_>| {
        ["graph", "digraph", "strict", "graph{", "digraph{"].contains(&line.words[0])
    };
    text.lines.iter().take(4).any(is_head)
        && text.whole.trim_end().ends_with('}')
        && !text.lines[text.lines.len() - 1].has_attributes
}

fn is_description(text: &Text<'_>) -> bool {
    let is_field =
        |key: String| ["nodes", "vertices", "edges", "links", "directed", "id"].contains(&&*key);
    matches!(&text.list, Some(Ok(list)) if list.keys().any(is_field))
}

fn is_flow(text: &Text<'_>) -> bool {
    text.lines.iter().any(|line| matches!(line.words[..], ["p", "max" | "min" | "sp", _, _]))
}

fn is_listing(text: &Text<'_>) -> bool {
    let is_compact = |line: &Line<'_>| line.text.contains(';') && line.text.ends_with('.');
    // `listg -E` puts the graph's own number after the two counts.
    let ends: usize = text.lines[1..].iter().map(|line| line.words.len()).sum();
    let has_counts = matches!(text.lines[0].numbers().as_deref(), Some([_, edges @ (1..), 1]) if ends == 2 * edges)
        && text.lines[1..].iter().all(|line| line.words.len().is_multiple_of(2));
    matches!(text.lines[0].words[..], ["Graph", _, "order", _])
        || has_counts
        || text.lines.last().is_some_and(is_compact)
}

fn is_script(text: &Text<'_>) -> bool {
    begins(text, &["!graph"])
        || text.beginning().contains(" $=")
        || text.lines.iter().take(3).any(|line| line.text.contains(":="))
}

/// A first line that lacks the corner, above rows that each have one field more.
fn has_labels(text: &Text<'_>) -> bool {
    let (head, rows) = (&text.lines[0], &text.lines[1..]);
    let is_square = rows.len() == head.words.len() && rows.len() > 1;
    (head.text.starts_with([',', ';']) || is_square)
        && !head.has_attributes
        && rows.iter().all(|row| row.words.len() == head.words.len() + 1)
        && (head.text.starts_with([',', ';'])
            || rows.iter().map(|row| &row.words[0]).eq(&head.words))
}

/// Rows of 0 and 1, each one shorter than the last, perhaps under their size.
fn is_triangle(text: &Text<'_>) -> bool {
    let length = |line: &Line<'_>| {
        let digits = line.words.concat();
        digits.bytes().all(|digit| b"01".contains(&digit)).then_some(digits.len())
    };
    let rows = &text.lines[1..];
    rows.len() > 1
        && rows.iter().map(length).eq((1..=rows.len()).rev().map(Some))
        && text.lines[0].words.len() != 2
}

/// The vertices, some with labels, then a bare `#`, and then edges between them.
fn is_tgf(text: &Text<'_>) -> bool {
    text.comments.iter().filter(|comment| comment.0 > 0 && comment.1.is_empty()).take(1).any(
        |&(at, _)| {
            let (vertices, edges) = text.lines.split_at(at);
            let names: HashSet<&str> = vertices.iter().map(|line| line.words[0]).collect();
            names.len() == at
                && vertices
                    .iter()
                    .chain(edges)
                    .enumerate()
                    .any(|(index, line)| line.words.len() > 1 + usize::from(index >= at))
                && edges
                    .iter()
                    .all(|line| line.words.iter().take(2).all(|name| names.contains(name)))
        },
    )
}

/// `# vertex`, and under it one neighbour a line, perhaps with a weight.
fn is_lgl(text: &Text<'_>) -> bool {
    let are_numbers = |column: usize| {
        text.lines
            .iter()
            .all(|line| line.words.get(column).is_some_and(|word| word.parse::<f64>().is_ok()))
    };
    let is_head = |comment: &(usize, &str)| {
        let name = comment.1.strip_prefix(' ').unwrap_or_default();
        !name.is_empty() && !name.contains(' ') && name.parse::<f64>().is_ok() == are_numbers(0)
    };
    if text.comments.first().is_none_or(|first| first.0 > 0)
        || !text.comments.iter().take(64).all(is_head)
    {
        return false;
    }
    let firsts: HashSet<&str> = text.lines.iter().map(|line| line.words[0]).collect();
    let has_later_head = text.comments.iter().any(|comment| comment.0 > 0);
    let has_loop = text.lines.iter().any(|line| line.words.get(1) == line.words.first());
    let is_weight = |line: &Line<'_>| {
        line.words.len() == 2 && (has_later_head || has_loop || !firsts.contains(line.words[1]))
    };
    text.lines.iter().all(|line| line.words.len() == 1)
        || (are_numbers(1) && text.lines.iter().all(is_weight))
}

/// A vertex and its degree, and then so many lines with one neighbour each.
fn is_multiline(text: &Text<'_>) -> bool {
    let mut rest = &text.lines[..];
    while let Some((head, after)) = rest.split_first() {
        let degree =
            head.words.get(1).filter(|_| head.words.len() == 2).and_then(|word| numeral(word));
        match degree.and_then(|degree| after.split_at_checked(degree)) {
            Some((neighbours, after))
                if !head.has_attributes && neighbours.iter().all(|line| line.words.len() == 1) =>
            {
                rest = after
            }
            _ => return false,
        }
    }
    // networkx signs its files, and one without edges has nothing else to show.
    let is_signed = text.comments.iter().any(|comment| comment.1.starts_with(" GMT "));
    text.lines.iter().any(|line| line.has_attributes)
        || (is_signed && text.lines.iter().all(|line| line.words.get(1) == Some(&"0")))
}

/// The numbers of vertices and of edges, and those edges, again and again.
fn is_several(text: &Text<'_>) -> bool {
    let numbers = text.lines.iter().map(Line::numbers).collect::<Option<Vec<_>>>();
    let Some(lines) = numbers.filter(|_| !text.lines[0].has_attributes) else { return false };
    let stated = (lines[0].len() == 1).then(|| lines[0][0]);
    let (mut rest, mut graphs) = (&lines[usize::from(stated.is_some())..], 0);
    while let Some((head, after)) = rest.split_first() {
        let [n, m] = head[..] else { return false };
        let (mut ends, mut used) = (0, 0);
        while ends < 2 * m
            && after.get(used).is_some_and(|line| line.iter().all(|&vertex| vertex <= n))
        {
            (ends, used) = (ends + after[used].len(), used + 1);
        }
        if ends != 2 * m || (n == 0 && !after.is_empty()) {
            return false;
        }
        (rest, graphs) = (&after[used..], graphs + usize::from(m > 0));
    }
    graphs > 1 && stated.is_none_or(|stated| stated >= graphs)
}

/// The first line has the number of vertices, but more lines follow than it has edges for; or else
/// that number is no vertex, and the other is nearly right.
fn is_miscounted(text: &Text<'_>) -> bool {
    let (head, rest) = (text.lines[0].numbers(), &text.lines[1..]);
    let Some(&[n, m]) = head.as_deref().filter(|_| !text.lines[0].has_attributes) else {
        return false;
    };
    let names = |lines: &[Line<'_>]| -> Option<HashSet<usize>> {
        let edges = lines.iter().map(|line| line.numbers().filter(|ends| ends.len() == 2));
        let names = HashSet::from_iter(edges.collect::<Option<Vec<_>>>()?.concat());
        let last = n.checked_sub(usize::from(names.contains(&0)))?;
        (n > 2 && names.len() == n && names.iter().all(|&name| name <= last)).then_some(names)
    };
    let is_end =
        matches!(rest.get(m..), Some([last]) if ["0 0", "-1 -1", "-1"].contains(&last.text));
    let has_more = m + 1 >= n && m < rest.len() && names(&rest[..m]).is_some();
    let is_near = m != rest.len() && m.abs_diff(rest.len()) <= 2 && m + 2 >= n;
    !is_end && (has_more || (is_near && names(rest).is_some_and(|names| !names.contains(&n))))
}
