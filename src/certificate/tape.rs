//! Input that is read only as far as it is needed, and can be read again from a mark.

use std::io::{self, Read};

/// The most bytes that one call takes from the source.
const CHUNK: usize = 1 << 16;

/// Holds the text from the mark on: one certificate, and what arrived together with it.
pub(super) struct Tape<'r> {
    /// Boxed, so that the large parser behind it is compiled once and not for each kind of source.
    source: Box<dyn Read + 'r>,
    is_spent: bool,
    chunk: Vec<u8>,
    bytes: Vec<u8>,
    /// Indices into `bytes`, with `mark <= head`.
    mark: usize,
    head: usize,
    /// The line of the mark, counted from 1.
    line: usize,
}

impl<'r> Tape<'r> {
    pub fn new(source: impl Read + 'r) -> Self {
        let (source, chunk) = (Box::new(source), vec![0; CHUNK]);
        Self { source, is_spent: false, chunk, bytes: Vec::new(), mark: 0, head: 0, line: 1 }
    }

    pub fn line(&self) -> usize {
        self.line
    }

    /// The text between the mark and the head.
    pub fn taken(&self) -> &[u8] {
        &self.bytes[self.mark..self.head]
    }

    /// The text after the head that has arrived already.
    pub fn arrived(&self) -> &[u8] {
        &self.bytes[self.head..]
    }

    /// Moves the head over text that has arrived.
    pub fn advance(&mut self, count: usize) {
        self.head += count;
    }

    /// Moves the head back to the mark.
    pub fn rewind(&mut self) {
        self.head = self.mark;
    }

    /// Moves the mark up to the head.
    pub fn forget(&mut self) {
        self.line += memchr::memchr_iter(b'\n', self.taken()).count();
        self.mark = self.head;
        // The text of a large certificate must not stay in memory while that is checked.
        if self.mark > 16 * CHUNK && self.mark > self.arrived().len() {
            self.bytes = self.arrived().to_vec();
            (self.mark, self.head) = (0, 0);
        }
    }

    /// The byte so far after the head. It waits for no later one.
    pub fn peek(&mut self, ahead: usize) -> io::Result<Option<u8>> {
        while self.arrived().len() <= ahead && !self.is_spent {
            self.fill()?;
        }
        Ok(self.arrived().get(ahead).copied())
    }

    /// The character at the head, unless the text ends or is not UTF-8.
    pub fn peek_char(&mut self) -> io::Result<Option<char>> {
        let Some(first) = self.peek(0)? else { return Ok(None) };
        let length = (first.leading_ones() as usize).clamp(1, 4);
        self.peek(length - 1)?;
        let bytes = self.arrived().get(..length).unwrap_or_default();
        Ok(str::from_utf8(bytes).ok().and_then(|text| text.chars().next()))
    }

    fn fill(&mut self) -> io::Result<()> {
        self.bytes.drain(..self.mark);
        self.head -= self.mark;
        self.mark = 0;
        match self.source.read(&mut self.chunk) {
            Ok(0) => self.is_spent = true,
            Ok(count) => {
                self.bytes.try_reserve(count)?;
                self.bytes.extend_from_slice(&self.chunk[..count]);
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

/// One byte at a time, as `serde_json` asks for them.
impl Read for Tape<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let (Some(slot), Some(byte)) = (out.first_mut(), self.peek(0)?) else { return Ok(0) };
        *slot = byte;
        self.head += 1;
        Ok(1)
    }
}
