//! Graphs as boards, and files of them: one edge list, or graph6 with one graph a line.

use std::collections::VecDeque;
use std::io::{Cursor, Read};
use std::sync::Arc;

use super::batch::Batch;
use super::batch_lines::Reader;
use super::edge_list::{self, Heading, strip};
use super::graph6;
use super::hints::{Hints, Remark};
use super::marks::is_padding;
use super::setup::Setup;
use super::source::Source;
use crate::error::Error;
use crate::puzzle::{Board, Game, Graph, Position, Puzzle};

const MAX_EDGE_LIST_BYTES: usize = 32 << 20;
const PIECE_BYTES: usize = 64 << 10;

/// A graph whose vertices have no names but their numbers.
pub(super) struct NumberedGraph {
    pub vertices: usize,
    pub edges: Vec<(usize, usize)>,
}

impl Setup {
    /// Reads an edge list, which is one board, or graph6, which is a stream with one board a line.
    ///
    /// An edge list has two names a line, or one for a vertex by itself, and `#` comments.
    /// Every vertex starts with a peg, unless the setup says otherwise.
    ///
    /// ```
    /// let setup = pegproof::Setup::new().vacate_named("c");
    /// let (_, path) = setup.read_graphs("a b\nb c\n".as_bytes())?.next().unwrap();
    /// assert_eq!(path?.to_string(), "110");
    ///
    /// let graphs = pegproof::Setup::new().read_graphs("BW\nBw\n".as_bytes())?;
    /// assert_eq!(graphs.count(), 2);
    /// # Ok::<(), pegproof::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if the setup does not suit a graph, [`Error::TooLarge`] and
    /// [`Error::Io`]. What is wrong with one graph is an item of the batch.
    pub fn read_graphs<'a>(&self, file: impl Read + Send + 'a) -> Result<Batch<'a>, Error> {
        self.validate()?;
        self.validate_for_graphs()?;
        let mut source = Source::new(file)?;
        let (mut sample, mut piece) = (Vec::new(), vec![0; PIECE_BYTES]);
        let mut is_undecided = true;
        let is_stream = loop {
            let count = source.read(&mut piece)?;
            sample.extend(&piece[..count]);
            if count == 0 || sample.len() >= MAX_EDGE_LIST_BYTES {
                break may_be_graph6(&String::from_utf8_lossy(&sample));
            }
            // No graph waits for the next one, if the first is plainly graph6.
            if is_undecided && piece[..count].contains(&b'\n') {
                let text = String::from_utf8_lossy(&sample);
                let ended = text.rsplit_once('\n').map_or("", |parts| parts.0);
                let Some(first) = filled_lines(ended).next() else { continue };
                if graph6::is_marked(first) || (graph6::read(first).is_ok() && may_be_graph6(ended))
                {
                    break true;
                }
                is_undecided = false;
            }
        };
        if is_stream {
            return Ok(Batch::stream(Reader::of_graph6(self), Cursor::new(sample).chain(source)));
        }
        if sample.len() >= MAX_EDGE_LIST_BYTES {
            return Err(Error::TooLarge("an edge list must be under 32 MiB".into()));
        }
        let mut remarks = Vec::new();
        let puzzle =
            self.read_edge_list(&String::from_utf8_lossy(&sample), Heading::Possible, &mut remarks);
        Ok(Batch::of(self, VecDeque::from([(1, puzzle)]), Hints::of(remarks)))
    }

    /// Reads one graph, in either format.
    pub(super) fn read_graph(
        &self,
        text: &str,
        remarks: &mut Vec<Remark>,
    ) -> Result<Puzzle, Error> {
        match filled_lines(text).take(2).collect::<Vec<_>>()[..] {
            [line] if may_be_graph6(line) => {
                self.pose_numbered(graph6::read(line).map_err(|f| f.locate(text))?, remarks)
            }
            [_, _] if may_be_graph6(text) => {
                Err(Error::Invalid("give each graph6 a line of its own".into()))
            }
            _ => self.read_edge_list(text, Heading::Possible, remarks),
        }
    }

    /// Reads a line of a stream of graph6. `None` if it holds no graph.
    pub(super) fn read_graph6_line(
        &self,
        line: &str,
        remarks: &mut Vec<Remark>,
    ) -> Option<Result<Puzzle, Error>> {
        Some(match strip(line) {
            "" | graph6::HEADER => return None,
            text => match graph6::read(text) {
                Ok(graph) => self.pose_numbered(graph, remarks),
                Err(fault) => Err(fault.locate(line).into()),
            },
        })
    }

    pub(super) fn read_edge_list(
        &self,
        text: &str,
        heading: Heading,
        remarks: &mut Vec<Remark>,
    ) -> Result<Puzzle, Error> {
        if self.numbering.is_some() {
            let cause = "the vertices of an edge list go by their names, and take no numbering";
            return Err(Error::Invalid(cause.into()));
        }
        let list = edge_list::read(text, heading, remarks).map_err(|fault| fault.locate(text))?;
        if list.has_two_orders && (self.start.is_some() || self.goal.is_some()) {
            remarks.push(Remark::VertexOrder(some_names(&list.names)));
        }
        self.pose_graph(list.names, &list.edges, remarks)
    }

    pub(super) fn pose_numbered(
        &self,
        graph: NumberedGraph,
        remarks: &mut Vec<Remark>,
    ) -> Result<Puzzle, Error> {
        let first = usize::from(self.numbering.unwrap_or(0));
        let names = (first..first + graph.vertices).map(|number| number.to_string()).collect();
        self.pose_graph(names, &graph.edges, remarks)
    }

    fn pose_graph(
        &self,
        names: Vec<String>,
        edges: &[(usize, usize)],
        remarks: &mut Vec<Remark>,
    ) -> Result<Puzzle, Error> {
        self.validate_for_graphs()?;
        self.note_idle_symbols(remarks);
        if self.bounded {
            remarks.push(Remark::IdleBounded);
        }
        let start = Position::full(names.len());
        let graph = Graph::new(names, edges).map_err(Error::Invalid)?;
        self.pose(Board::Graph(Arc::new(graph)), start, self.given, remarks)
    }

    fn validate_for_graphs(&self) -> Result<(), Error> {
        let cause = match self.game {
            Game::Swap | Game::Toads => "the swap puzzle is played on a single row",
            Game::Domino => "dominoes are laid on the square lattice",
            _ if self.lattice.is_some() => "a graph has no lattice",
            _ if self.ring => "only a typed line can close into a ring",
            _ if self.typed.is_one_way => {
                "a graph has no directions, so rules cannot be one-way on it"
            }
            _ => return self.require_start_if_several_kinds(),
        };
        Err(Error::Invalid(cause.into()))
    }
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(strip).filter(|line| !line.is_empty())
}

/// Whether the text is better taken for graph6, sound or not, than for an edge list. Without an
/// edge, a spoilt graph6 would otherwise pass for the name of a vertex.
fn may_be_graph6(text: &str) -> bool {
    let Some(first) = filled_lines(text).next() else { return true };
    let is_graph = |line: &str| graph6::read(line).is_ok();
    let edges = filled_lines(text).filter(|line| line.contains(is_padding)).count();
    let graphs = filled_lines(text).filter(|line| is_graph(line)).count();
    graph6::is_marked(first) || graphs > edges || (edges == 0 && first.contains(graph6::is_symbol))
}

/// The first names, for a message.
pub(super) fn some_names(names: &[String]) -> String {
    match names {
        [first @ .., last] if first.len() > 12 => format!("{} … {last}", first[..10].join(" ")),
        _ => names.join(" "),
    }
}
