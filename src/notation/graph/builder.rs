//! The graph that some names make, and the signs that a name is no vertex.

use std::collections::HashMap;

use crate::encoding::printable;
use crate::message::{Setting, say};
use crate::notation::fault::Fault;
use crate::notation::text::words::numeral;
use crate::puzzle::{Graph, MAX_EDGES, MAX_GRID_CELLS};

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

/// The whole number that a numerical program writes as `1.0` or `1.000e+00`, or a person as `01`.
fn whole_number(word: &str) -> Option<usize> {
    let number: f64 =
        word.parse().ok().filter(|_| word.starts_with(|c: char| c.is_ascii_digit()))?;
    (number.fract() == 0.0 && number < 1e9).then_some(number as usize)
}

/// The styles in which vertices are named.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Number,
    Letter,
    Other,
}

impl Style {
    fn of(name: &str) -> Self {
        match whole_number(name) {
            Some(_) => Self::Number,
            None if name.chars().count() == 1 => Self::Letter,
            None => Self::Other,
        }
    }
}

/// The vertex that is in doubt, and why.
type Doubt = Option<(usize, String)>;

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
        if name.contains("--") || name.contains("->") || name == "-" {
            return Err(Fault::new(
                at,
                "write an edge as two names, with nothing drawn between them",
            ));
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
        self.edges.push((one, other));
        Ok(())
    }

    pub fn edge(&mut self, one: &'a str, other: &'a str) -> Result<(), Fault<'a>> {
        let ends = (self.vertex(one, one)?, self.vertex(other, other)?);
        self.join(ends.0, ends.1, other)
    }

    /// Refuses a list of edges that shows a slip, or a heading that was taken for a part of it.
    pub fn require_plain_edges(&self, format: &str) -> Result<(), Fault<'a>> {
        let doubt = self.joined_names().or_else(|| self.two_spellings());
        self.refuse(doubt.or_else(|| self.falls_apart()).or_else(|| self.odd_leaf()), format)
    }

    /// Refuses lists of neighbours whose labels or ends were taken for vertices. A vertex is one
    /// if it has a list, and stands in another.
    pub fn require_plain_lists(&self, format: &str) -> Result<(), Fault<'a>> {
        let (mut has_list, mut is_neighbour) =
            (vec![false; self.names.len()], vec![false; self.names.len()]);
        self.edges.iter().for_each(|&(u, v)| (has_list[u], is_neighbour[v]) = (true, true));
        let style = |vertex: usize| Style::of(&self.names[vertex].0);
        let is_uniform = (0..self.names.len()).all(|vertex| style(vertex) == style(0));
        let is_label = |vertex: usize| !is_uniform && !is_neighbour[vertex] && has_list[vertex];
        let odd = (0..self.names.len()).find(|&vertex| vertex >= self.declared || is_label(vertex));
        let cause = "does not both have a list and stand in one, so it may be no vertex";
        let doubt =
            odd.map(|vertex| (vertex, format!("{} {cause}; remove it", self.names[vertex].0)));
        self.refuse(doubt, format)
    }

    /// Refuses `[1-2, 2-3]`, which is two edges and not one.
    pub fn require_no_joined_names(&self, format: &str) -> Result<(), Fault<'a>> {
        self.refuse(self.joined_names(), format)
    }

    fn refuse(&self, doubt: Doubt, format: &str) -> Result<(), Fault<'a>> {
        let Some((vertex, cause)) = doubt else { return Ok(()) };
        let advice = say![", or to read it as it stands, set ", Setting::GraphFormat.to(format)];
        Err(Fault::new(self.names[vertex].1, say![cause, advice]))
    }

    fn joined_names(&self) -> Doubt {
        let is_joined =
            |name: &str| name.trim_start_matches('-').contains(['-', '|', '>', '~', '=']);
        let cause = "this may be a name or an edge; write an edge as two names";
        self.names
            .iter()
            .all(|name| is_joined(&name.0))
            .then(|| (0, cause.into()))
            .filter(|_| !self.names.is_empty())
    }

    /// `cy` beside `CY`, or `1` beside `1.0`.
    fn two_spellings(&self) -> Doubt {
        let mut spellings: HashMap<String, &str> = HashMap::new();
        self.names.iter().enumerate().find_map(|(vertex, (name, _))| {
            let plain = whole_number(name).map_or(name.to_lowercase(), |number| number.to_string());
            let earlier = spellings.insert(plain, name)?;
            Some((
                vertex,
                format!("{earlier} and {name} may be one vertex or two; write them alike"),
            ))
        })
    }

    /// As in `Graph 1` above numbers: a leaf in another style than all the vertices that are none.
    fn odd_leaf(&self) -> Doubt {
        let mut degrees = vec![0; self.names.len()];
        self.edges.iter().flat_map(|&(u, v)| [u, v]).for_each(|vertex| degrees[vertex] += 1);
        let styles: Vec<Style> = self.names.iter().map(|name| Style::of(&name.0)).collect();
        let usual = [Style::Number, Style::Letter].into_iter().find(|&usual| {
            let is_usual = |vertex: &usize| styles[*vertex] == usual;
            let (kept, odd): (Vec<usize>, Vec<usize>) = (0..styles.len()).partition(is_usual);
            kept.len() >= odd.len().max(2) && odd.iter().all(|&vertex| degrees[vertex] == 1)
        })?;
        let vertex = styles.iter().position(|&style| style != usual)?;
        let cause = "is named unlike the other vertices, so this line may be a title or a label";
        Some((vertex, format!("{} {cause}; remove it", self.names[vertex].0)))
    }

    /// A list of all the vertices at the start shows that none is a heading.
    fn falls_apart(&self) -> Doubt {
        if self.declared == self.names.len() {
            return None;
        }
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
        let stray = (0..roots.len()).find(|&vertex| roots[vertex] != roots[largest])?;
        let (name, other) = (&self.names[stray].0, &self.names[largest].0);
        let cause = "so this line may be a heading, a wrong count or a slip; remove it";
        Some((stray, format!("no path joins {name} to {other}, {cause}")))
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
            self.edges.iter_mut().for_each(|edge| *edge = (edge.0.min(edge.1), edge.0.max(edge.1)));
            self.edges.sort_unstable();
            self.edges.dedup();
        }
        let graph = Graph::new(names, &self.edges).map_err(|cause| Fault::new(at, cause))?;
        Ok(Listed { graph, other_order })
    }
}
