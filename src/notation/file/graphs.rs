//! Files of graphs: one graph, or a stream of graph6 with one a line.

use std::io::{Cursor, Read};

use super::batch::Batch;
use super::lines::Reader;
use super::source::Source;
use crate::error::Error;
use crate::notation::graph::{filled_lines, is_graph6};
use crate::notation::setup::Setup;

const MAX_TEXT_BYTES: usize = 32 << 20;
const PIECE_BYTES: usize = 64 << 10;

impl Setup {
    /// Reads one graph, in any of the formats that the manual lists, or a stream of graph6 or
    /// sparse6 with one a line. Every vertex starts with a peg, unless the setup says otherwise.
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
        let is_stream = |text: &str| match self.graph_format.as_deref() {
            Some(key) => key == "graph6",
            None => is_graph6(text),
        };
        let mut source = Source::new(file);
        let (mut sample, mut piece) = (Vec::new(), vec![0; PIECE_BYTES]);
        let mut is_undecided = true;
        let is_stream = loop {
            let count = source.read(&mut piece)?;
            sample.extend(&piece[..count]);
            if count == 0 || sample.len() >= MAX_TEXT_BYTES {
                break is_stream(&String::from_utf8_lossy(&sample));
            }
            // No graph waits for the next one, if the first is plainly graph6.
            if is_undecided && piece[..count].contains(&b'\n') {
                let text = String::from_utf8_lossy(&sample);
                let ended = text.rsplit_once('\n').map_or("", |parts| parts.0);
                is_undecided = filled_lines(ended).next().is_none();
                if !is_undecided && is_stream(ended) {
                    break true;
                }
            }
        };
        if is_stream {
            return Ok(Batch::stream(Reader::of_graph6(self), Cursor::new(sample).chain(source)));
        }
        if sample.len() >= MAX_TEXT_BYTES {
            return Err(Error::TooLarge("a file with one graph must be under 32 MiB".into()));
        }
        let mut hints = Vec::new();
        let puzzle = self.read_graph(&String::from_utf8_lossy(&sample), Some(&mut hints));
        Ok(Batch::of(self, vec![(1, puzzle)], hints))
    }
}
