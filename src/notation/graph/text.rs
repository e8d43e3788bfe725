//! The text of one graph, cut into words once for all the formats, and the graph that names make.

use std::collections::HashMap;

use super::Numbered;
use super::lists::{self, Item};
use crate::encoding::{BYTE_ORDER_MARK, printable};
use crate::notation::board::{is_padding, strip_brackets};
use crate::notation::fault::Fault;
use crate::notation::file::{is_wrapping, numeral};
use crate::puzzle::{Graph, MAX_EDGES, MAX_GRID_CELLS};

/// Room for the most edges, with a weight and a comment each, or for a matrix of 1,400 vertices.
pub(super) const MAX_WORDS: usize = 1 << 21;

pub(super) struct Text<'a> {
    pub whole: &'a str,
    /// Those with words.
    pub lines: Vec<Line<'a>>,
    /// Each line that is only a comment, after its `#`, and how many of the others come before it.
    pub comments: Vec<(usize, &'a str)>,
    /// What its brackets hold, if it begins with one.
    pub list: Option<Result<Item<'a>, Fault<'a>>>,
    pub numbering: Option<u8>,
    /// Whether the user has named the format. Then only what it cannot mean is refused.
    pub is_chosen: bool,
}

pub(super) struct Line<'a> {
    pub text: &'a str,
    pub words: Vec<&'a str>,
    /// Whether it ends with a dictionary, as networkx writes after each edge.
    pub has_attributes: bool,
}

/// A graph, and the sorted order of its vertices if the text leaves the order in doubt.
pub(super) struct Listed {
    pub graph: Graph,
    pub other_order: Option<Vec<String>>,
}

impl PartialEq for Listed {
    fn eq(&self, other: &Self) -> bool {
        self.graph == other.graph
    }
}

/// The lines that are not empty, each without its comment and the blanks at its ends.
pub(super) fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(without_comment).filter(|line| !line.is_empty())
}

fn without_comment(line: &str) -> &str {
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

impl<'a> Text<'a> {
    pub fn new(whole: &'a str, numbering: Option<u8>, is_chosen: bool) -> Result<Self, Fault<'a>> {
        let (mut lines, mut comments, mut size) = (Vec::new(), Vec::new(), 0);
        for raw in whole.lines() {
            let line = Line::new(without_comment(raw));
            size += 1 + line.words.len();
            if size > MAX_WORDS {
                return Err(Fault::new(raw, "this is too long for a graph; write it as graph6"));
            }
            if !line.words.is_empty() {
                lines.push(line);
            } else if let Some(comment) = raw.trim().strip_prefix('#') {
                comments.push((lines.len(), comment));
            }
        }
        let first = lines.first().ok_or_else(|| Fault::new(whole, "the graph has no vertices"))?;
        let list = lists::parse(&whole[first.text.as_ptr().addr() - whole.as_ptr().addr()..]);
        Ok(Self { whole, lines, comments, list, numbering, is_chosen })
    }

    pub fn beginning(&self) -> &'a str {
        self.lines[0].text
    }

    /// The rows of a list of lists, or else the words of each line.
    pub fn rows(&self) -> Vec<Vec<&'a str>> {
        let listed = self.list.as_ref().and_then(|list| list.as_ref().ok()?.rows());
        listed.unwrap_or_else(|| self.lines.iter().map(|line| line.words.clone()).collect())
    }

    pub fn numbered(&self, graph: &Numbered, first: Option<u8>) -> Result<Listed, Fault<'a>> {
        let graph = graph.named_from(first).map_err(|cause| Fault::new(self.beginning(), cause))?;
        Ok(Listed { graph, other_order: None })
    }
}

impl<'a> Line<'a> {
    fn new(text: &'a str) -> Self {
        let open = text.trim_end_matches('"').strip_suffix('}').and_then(|rest| {
            let (names, inside) = rest.split_once('{')?;
            let names = names.strip_suffix('"').unwrap_or(names).strip_suffix(is_padding)?;
            (inside.is_empty() || inside.contains(':')).then_some(names)
        });
        let words = strip_brackets(open.unwrap_or(text)).split(is_padding);
        let words = words.filter(|word| !word.is_empty()).map(strip_brackets).take(MAX_WORDS);
        Self { text, words: words.collect(), has_attributes: open.is_some() }
    }

    /// Its words, if all are whole numbers.
    pub fn numbers(&self) -> Option<Vec<usize>> {
        self.words.iter().map(|word| numeral(word)).collect()
    }
}

/// The whole number that a numerical program writes as `1.0` or `1.000e+00`, or a person as `01`.
pub(super) fn whole_number(word: &str) -> Option<usize> {
    let number: f64 =
        word.parse().ok().filter(|_| word.starts_with(|c: char| c.is_ascii_digit()))?;
    (number.fract() == 0.0 && number < 1e9).then_some(number as usize)
}

/// Collects vertices and edges by name.
#[derive(Default)]
pub(super) struct Builder<'a> {
    /// Each name, and where it first stands.
    names: Vec<(String, &'a str)>,
    index: HashMap<String, usize>,
    edges: Vec<(usize, usize)>,
    /// How many vertices were named before the first edge.
    declared: usize,
}

impl<'a> Builder<'a> {
    pub fn vertex(&mut self, name: &str, at: &'a str) -> Result<usize, Fault<'a>> {
        if let Some(&known) = self.index.get(name) {
            return Ok(known);
        }
        if !Graph::is_name(name) || name.contains(|symbol| "()[]{}\":#,;".contains(symbol)) {
            let cause = format!(
                "\"{}\" cannot name a vertex; use a number, or up to 32 letters, digits and marks \
                 such as _",
                printable(name, 40)
            );
            return Err(Fault::new(at, cause));
        }
        if self.names.len() == MAX_GRID_CELLS {
            return Err(Fault::new(
                at,
                format!("a graph may have at most {MAX_GRID_CELLS} vertices"),
            ));
        }
        self.index.insert(name.into(), self.names.len());
        self.names.push((name.into(), at));
        Ok(self.names.len() - 1)
    }

    /// Names a vertex by itself.
    pub fn declare(&mut self, name: &str, at: &'a str) -> Result<usize, Fault<'a>> {
        let vertex = self.vertex(name, at)?;
        self.declared = if self.edges.is_empty() { self.names.len() } else { self.declared };
        Ok(vertex)
    }

    pub fn join(&mut self, one: usize, other: usize, at: &'a str) -> Result<(), Fault<'a>> {
        if one == other {
            return Err(Fault::new(at, "an edge joins two different vertices; remove this loop"));
        }
        self.edges.push((one.min(other), one.max(other)));
        Ok(())
    }

    pub fn edge(&mut self, one: &'a str, other: &'a str) -> Result<(), Fault<'a>> {
        let ends = (self.vertex(one, one)?, self.vertex(other, other)?);
        self.join(ends.0, ends.1, other)
    }

    /// Refuses `cy` beside `CY`, and `1` beside `1.0`.
    pub fn require_one_spelling(&self) -> Result<(), Fault<'a>> {
        let mut spellings: HashMap<String, &str> = HashMap::new();
        for (name, at) in &self.names {
            let plain = whole_number(name).map_or(name.to_lowercase(), |number| number.to_string());
            if let Some(earlier) = spellings.insert(plain, name) {
                let cause = format!(
                    "{earlier} and {name} may be one vertex or two; write them alike, or give the \
                     graph as a JSON list of pairs"
                );
                return Err(Fault::new(at, cause));
            }
        }
        Ok(())
    }

    /// Refuses a graph that falls apart, since a heading has nearly always been taken for a part.
    pub fn require_connected(&self) -> Result<(), Fault<'a>> {
        let mut parents: Vec<usize> = (0..self.names.len()).collect();
        let root = |parents: &mut [usize], mut vertex: usize| {
            while parents[vertex] != vertex {
                parents[vertex] = parents[parents[vertex]];
                vertex = parents[vertex];
            }
            vertex
        };
        for &(one, other) in &self.edges {
            let (one, other) = (root(&mut parents, one), root(&mut parents, other));
            parents[one] = other;
        }
        let roots: Vec<usize> =
            (0..parents.len()).map(|vertex| root(&mut parents, vertex)).collect();
        let mut sizes = vec![0; roots.len()];
        roots.iter().for_each(|&root| sizes[root] += 1);
        let largest = (0..roots.len()).max_by_key(|&vertex| sizes[roots[vertex]]).unwrap_or(0);
        let Some(stray) = (0..roots.len()).find(|&vertex| roots[vertex] != roots[largest]) else {
            return Ok(());
        };
        let ((name, at), other) = (&self.names[stray], &self.names[largest].0);
        let cause = format!(
            "no path joins {name} to {other}, so this line may be a heading, a wrong count or a \
             slip; remove it, or give a graph that falls apart as a JSON list of pairs or as graph6"
        );
        Err(Fault::new(at, cause))
    }

    /// Numbers come in rising order, and other names as they were first mentioned.
    pub fn finish(mut self, at: &'a str) -> Result<Listed, Fault<'a>> {
        let mut names: Vec<String> = self.names.into_iter().map(|name| name.0).collect();
        let floats = names.iter().map(|name| whole_number(name).filter(|_| name.contains('.')));
        if let Some(numbers) = floats.collect::<Option<Vec<usize>>>() {
            names = numbers.iter().map(usize::to_string).collect();
        }
        let mut order: Vec<usize> = (0..names.len()).collect();
        order.sort_by_key(|&vertex| {
            let stem = names[vertex].trim_end_matches(|c: char| c.is_ascii_digit());
            (stem, names[vertex].len(), &names[vertex])
        });
        let sorted: Vec<String> = order.iter().map(|&vertex| names[vertex].clone()).collect();
        let mut other_order = None;
        if names.iter().all(|name| numeral(name).is_some()) {
            let mut rank = vec![0; order.len()];
            order.iter().enumerate().for_each(|(place, &vertex)| rank[vertex] = place);
            self.edges.iter_mut().for_each(|edge| *edge = (rank[edge.0], rank[edge.1]));
            names = sorted;
        } else if self.declared < names.len() && sorted != names {
            other_order = Some(sorted);
        }
        if self.edges.len() > MAX_EDGES {
            self.edges.sort_unstable();
            self.edges.dedup();
        }
        let graph = Graph::new(names, &self.edges).map_err(|cause| Fault::new(at, cause))?;
        Ok(Listed { graph, other_order })
    }
}
