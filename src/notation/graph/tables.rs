//! The formats with a row for each vertex: a matrix, and lists of neighbours.

use std::collections::HashSet;

use super::Numbered;
use super::builder::{Builder, Listed};
use super::text::Text;
use crate::message::{Setting, say};
use crate::notation::convention::Reading;
use crate::notation::fault::Fault;
use crate::notation::text::marks::symbol_of;
use crate::notation::text::words::numeral;

type Found<'a> = Option<Reading<'a, Listed>>;

/// A square of 0 and 1, with or without spaces, perhaps under its size.
pub(super) fn matrix<'a>(text: &Text<'a>) -> Found<'a> {
    let mut rows = text.rows();
    if rows.len() > 1
        && (1..=2).contains(&rows[0].len())
        && rows[0].iter().all(|word| numeral(word) == Some(rows.len() - 1))
        && rows[0] != ["1", "1"]
    {
        // `10` is a size above ten rows, and `1` one above a single row.
        rows.remove(0);
    }
    let size = rows.len();
    let entry = |word: &&'a str| symbol_of(word).filter(|c| "01".contains(*c)).map(|c| c == '1');
    let mut matrix: Vec<Vec<bool>> = Vec::new();
    for row in &rows {
        let entries: Vec<bool> = match row[..] {
            [word] if size > 1 => {
                word.split_inclusive(|_| true).map(|digit| entry(&digit)).collect::<Option<_>>()?
            }
            _ => row.iter().map(entry).collect::<Option<_>>()?,
        };
        matrix.push(Some(entries).filter(|entries| entries.len() == size)?);
    }
    for (u, row) in matrix.iter().enumerate() {
        let cause = match (0..u).find(|&v| row[v] != matrix[v][u]) {
            _ if row[u] => "this matrix has a 1 on its diagonal, and a graph has no loops".into(),
            Some(v) => format!(
                "this matrix differs between row {} and column {0} in place {}, and the edges of a board have no direction",
                u + 1,
                v + 1
            ),
            None => continue,
        };
        return Some(Reading::Broken(Fault::new(rows[u][0], cause)));
    }
    let pairs = (0..size).flat_map(|u| (0..u).map(move |v| (v, u)));
    let graph = Numbered::new(size, pairs.filter(|&(v, u)| matrix[u][v]));
    Some(text.numbered(&graph, text.numbering).into())
}

/// `1: 2 3`. Without the colon, the numbers after a vertex might as well be weights or degrees.
pub(super) fn adjacency<'a>(text: &Text<'a>) -> Found<'a> {
    let head = text.beginning().split_once(':').map(|parts| parts.0.trim());
    let has_colons = head.is_some_and(|head| {
        !head.is_empty() && head.chars().all(|c| c.is_alphanumeric() || c == '_')
    });
    if !text.is_chosen && !has_colons {
        // A title has several words too, but no other line mentions them.
        let (first, rest) = (&text.lines[0], &text.lines[1..]);
        let is_title =
            rest.iter().flat_map(|line| &line.words).all(|word| !first.words.contains(word));
        let mut lines = text.lines.iter().skip(usize::from(is_title));
        let is_name = |word: &&str| word.contains(char::is_alphanumeric);
        let long = lines.find(|line| line.words.len() > 2 && line.words.iter().all(is_name))?;
        let cause = "a line with more than two names may be a vertex and its neighbours, which is \
                     an adjacency list; if it is, set ";
        let cause = say![
            cause,
            Setting::GraphFormat.to("adjacency"),
            ", and otherwise put one edge on each line, with no spaces in its names"
        ];
        return Some(Reading::Broken(Fault::new(long.words[2], cause)));
    }
    let read = || {
        let mut rows: Vec<Vec<&str>> = Vec::new();
        for line in &text.lines {
            let words = line.words.iter().flat_map(|word| word.split(':'));
            let words = words.map(|word| word.trim_matches(['[', ']', '{', '}', '(', ')']));
            let head = line.text.split_once(':').map(|parts| parts.0.split_whitespace().count());
            if has_colons && head != Some(1) {
                return Err(Fault::new(
                    line.text,
                    "in a list of neighbours, each line begins with a vertex and a colon",
                ));
            }
            rows.push(words.filter(|word| !word.is_empty()).collect());
        }
        let (mut graph, mut heads) = (Builder::default(), HashSet::new());
        for head in rows.iter().filter_map(|row| row.first()) {
            if !heads.insert(graph.declare(head, head)?) {
                return Err(Fault::new(head, "this vertex has a list of neighbours already"));
            }
        }
        for (head, neighbours) in rows.iter().filter_map(|row| row.split_first()) {
            neighbours.iter().try_for_each(|neighbour| graph.edge(head, neighbour))?;
        }
        if !text.is_chosen {
            graph.require_plain_lists("adjacency")?;
        }
        graph.finish(text.beginning())
    };
    Some(read().into())
}

/// A row of neighbours for each vertex, which is not itself written. Only its symmetry shows it.
pub(super) fn neighbours<'a>(text: &Text<'a>) -> Found<'a> {
    let numbers =
        |row: &Vec<&str>| row.iter().map(|word| numeral(word)).collect::<Option<Vec<_>>>();
    let rows: Vec<Vec<usize>> = text.rows().iter().map(numbers).collect::<Option<_>>()?;
    let counted = rows
        .split_first()
        .filter(|(counts, rest)| counts.len() <= 2 && counts.first() == Some(&rest.len()));
    for rows in [Some(&rows[..]), counted.map(|split| split.1)].into_iter().flatten() {
        for first in [0, 1] {
            let arcs = rows
                .iter()
                .enumerate()
                .flat_map(|(u, row)| row.iter().map(move |&v| (u, v.wrapping_sub(first))));
            let distinct: HashSet<(usize, usize)> = arcs.clone().collect();
            let is_graph = !distinct.is_empty()
                && distinct.len() == arcs.clone().count()
                && distinct.iter().all(|&(u, v)| u != v && distinct.contains(&(v, u)));
            if is_graph {
                let graph = Numbered::new(rows.len(), arcs.filter(|(u, v)| u < v));
                return Some(text.numbered(&graph, Some(first as u8)).into());
            }
        }
    }
    None
}
