//! A graph as a list of its edges: two names a line, or one for a vertex by itself.
//!
//! Many other formats look almost like this one, and would read as another graph. They are refused.

use std::collections::{HashMap, HashSet};

use super::comments::is_wrapping;
use super::counts::numeral;
use super::fault::Fault;
use super::hints::Remark;
use super::marks::is_padding;
use super::rows::strip_brackets;
use crate::encoding::{BYTE_ORDER_MARK, printable};
use crate::puzzle::{Graph, MAX_GRID_CELLS};

/// What tables of edges call their first column.
const TITLES: [&str; 9] =
    ["source", "src", "from", "tail", "head", "start", "node1", "vertex1", "id1"];

/// The one or two names of a line.
type Entry<'a> = Vec<&'a str>;

/// Whether the first line might be something other than an edge.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    Possible,
    Impossible,
}

pub(super) struct EdgeList {
    /// In rising order if all are numbers, and otherwise as they are first mentioned.
    pub names: Vec<String>,
    pub edges: Vec<(usize, usize)>,
    /// Whether the order of mention is not the rising one, so that either might be expected.
    pub has_two_orders: bool,
}

/// A line without its comment and the blanks at its ends.
pub(super) fn strip(line: &str) -> &str {
    let line = line.trim_start_matches(BYTE_ORDER_MARK).trim();
    // graph6 may begin as a Markdown fence does: with tildes, or with backticks if it is long.
    let is_fence = is_wrapping(line) && line.len() < 16 && !line.starts_with('~');
    if line.starts_with(['#', '%']) || is_fence {
        return &line[..0];
    }
    let is_comment = |&at: &usize| line[..at].ends_with(is_padding);
    let comment = line.match_indices('#').map(|found| found.0).find(is_comment);
    line[..comment.unwrap_or(line.len())].trim_end()
}

pub(super) fn read<'a>(
    text: &'a str,
    heading: Heading,
    remarks: &mut Vec<Remark>,
) -> Result<EdgeList, Fault<'a>> {
    let mut entries: Vec<Entry<'a>> = Vec::new();
    let mut names: Vec<&str> = Vec::new();
    let mut seen = HashSet::new();
    for line in text.lines().map(strip) {
        let entry = read_entry(line)?;
        names.extend(entry.iter().filter(|&&name| seen.insert(name)));
        if let Some(name) = names.get(MAX_GRID_CELLS) {
            let cause = format!("a graph may have at most {MAX_GRID_CELLS} vertices");
            return Err(Fault::new(name, cause));
        }
        entries.extend((!entry.is_empty()).then_some(entry));
    }
    let Some((first, rest)) = entries.split_first() else {
        return Err(Fault::new(text, "the graph has no vertices"));
    };
    if heading == Heading::Possible {
        require_no_heading(first, rest, remarks)?;
    }
    require_no_joined_names(&entries)?;
    if let Some(entry) = entries.iter().find(|entry| entry.get(1) == entry.first()) {
        return Err(Fault::new(entry[1], "an edge joins two different vertices; remove this loop"));
    }

    // A data frame writes whole numbers so, in a column that has an empty field.
    let twin =
        names.iter().find_map(|name| name.strip_suffix(".0").filter(|bare| seen.contains(bare)));
    remarks.extend(twin.map(|name| Remark::TwoSpellings(name.into())));

    let mut rising = names.clone();
    rising.sort_by_key(|&name| (numeral(name), name));
    let has_two_orders = rising != names;
    if names.iter().all(|name| numeral(name).is_some()) {
        names = rising;
    }
    let index: HashMap<&str, usize> = names.iter().copied().zip(0..).collect();
    let edges = entries.iter().filter(|entry| entry.len() == 2);
    let edges = edges.map(|entry| (index[entry[0]], index[entry[1]])).collect();
    Ok(EdgeList { names: names.into_iter().map(String::from).collect(), edges, has_two_orders })
}

fn read_entry(line: &str) -> Result<Entry<'_>, Fault<'_>> {
    // NetworkX writes the attributes of an edge after it, even if there are none.
    let line = strip_brackets(line.strip_suffix(" {}").unwrap_or(line));
    let words = line.split(is_padding).filter(|word| !word.is_empty());
    let names: Entry<'_> = words.map(strip_brackets).take(3).collect();
    for &name in &names {
        if name.contains("--") || name.contains("->") || name == "-" {
            return Err(Fault::new(name, "write an edge as two names with a space between them"));
        }
        if !Graph::is_name(name) || name.contains(|symbol| "()[]{}\":#".contains(symbol)) {
            let cause = format!(
                "\"{}\" cannot name a vertex; use up to 32 letters, digits and marks such as _",
                printable(name, 40)
            );
            return Err(Fault::new(name, cause));
        }
    }
    match names[..] {
        [_, _, third] => Err(Fault::new(
            third,
            "a line holds one edge, as two names; weights, matrices and lists of neighbours are \
             not read",
        )),
        _ => Ok(names),
    }
}

/// Refuses a first line that may count the vertices or the edges, or name the columns.
fn require_no_heading<'a>(
    first: &Entry<'a>,
    rest: &[Entry<'a>],
    remarks: &mut Vec<Remark>,
) -> Result<(), Fault<'a>> {
    let others: HashSet<&str> = rest.iter().flatten().copied().collect();
    let edges = rest.iter().filter(|entry| entry.len() == 2).count();
    if edges == 0 {
        return Ok(());
    }
    let in_edges = || rest.iter().filter(|entry| entry.len() == 2).flatten();
    let may_count_vertices = |count: usize| {
        in_edges().collect::<HashSet<_>>().len() <= count
            && in_edges().all(|name| numeral(name) <= Some(count))
    };
    let is_apart = first.iter().all(|name| !others.contains(name));
    let numbers: Vec<Option<usize>> = first.iter().map(|name| numeral(name)).collect();
    let is_heading = match numbers[..] {
        // The start of a list of all the vertices.
        [Some(first @ (0 | 1))] if rest[0].len() == 1 && numeral(rest[0][0]) > Some(first) => false,
        [Some(count)] => count == edges || may_count_vertices(count),
        [Some(one), Some(other)] => {
            (other == edges && may_count_vertices(one))
                || (one == edges && is_apart && may_count_vertices(other))
        }
        [None, None] => {
            let is_title = TITLES.iter().any(|title| title.eq_ignore_ascii_case(first[0]));
            is_apart && (is_title || others.iter().all(|name| numeral(name).is_some()))
        }
        _ => false,
    };
    if is_heading {
        return Err(Fault::new(
            first[0],
            "this line may be a heading, with counts or titles; if so remove it, and if it is part \
             of the graph, move it further down",
        ));
    }
    let counts_vertices = numbers[0] == Some(others.len());
    let ends_nowhere = first.last().is_some_and(|name| !others.contains(name));
    if is_apart || (counts_vertices && ends_nowhere) {
        remarks.push(Remark::MayBeHeading);
    }
    Ok(())
}

/// Refuses `a-b`, where it is more likely an edge than a name.
fn require_no_joined_names<'a>(entries: &[Entry<'a>]) -> Result<(), Fault<'a>> {
    let is_joined = |name: &str| name.trim_start_matches('-').contains(['-', '|', '>', '~', '=']);
    let are_all_joined = entries.iter().flatten().all(|name| is_joined(name));
    match entries.iter().find(|entry| is_joined(entry[0]) && (are_all_joined || entry.len() == 1)) {
        Some(entry) => Err(Fault::new(
            entry[0],
            "this may be a name or an edge; write an edge as two names with a space between them",
        )),
        None => Ok(()),
    }
}
