//! Many certificates in one input: where each begins, and when to stop looking.

use std::io::{self, Read};

use memchr::{memchr, memmem};

use super::json::{self, Fault};
use super::tape::Tape;
use super::{Certificate, FORMAT};
use crate::encoding::{BYTE_ORDER_MARK, decode};
use crate::error::Error;

/// The most bytes of other text before the first `{`.
const MAX_PREAMBLE: usize = 64 << 10;
/// The most bytes between two certificates. They may be the rest of a large, damaged one.
const MAX_GAP: usize = 256 << 20;
/// The most unreadable texts in a row that do not even name the format.
const MAX_STRAYS: usize = 1000;

impl Certificate {
    /// Reads one JSON document or JSON Lines, as a text editor may have saved them:
    /// in UTF-8 or UTF-16, with or without a byte-order mark before each.
    ///
    /// `each` gets every certificate, or the reason why it is unreadable, with the line
    /// on which it starts. It gets a certificate as soon as the closing brace has arrived,
    /// and only one is in memory at a time.
    ///
    /// After a bad line, reading goes on at the next line that begins with `{`. If the
    /// input goes on and on without a certificate, `each` is told so and reading ends.
    ///
    /// # Errors
    ///
    /// [`Error::Io`], or the first error that `each` returns.
    pub fn read_each<E: From<Error>>(
        reader: impl Read,
        mut each: impl FnMut(usize, Result<Self, Error>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut stream = Stream::new(decode(reader).map_err(Error::from)?);
        while let Some((line, certificate)) = stream.next().map_err(Error::from)? {
            each(line, certificate)?;
        }
        Ok(())
    }
}

struct Stream<'r> {
    tape: Tape<'r>,
    /// The line of a fault whose text has yet to be passed over, counted from 1 at the mark.
    broken_at: Option<usize>,
    has_seen_brace: bool,
    /// The bytes and the unreadable texts since the last that named the format.
    gap: usize,
    strays: usize,
    has_ended: bool,
}

impl<'r> Stream<'r> {
    fn new(text: impl Read + 'r) -> Self {
        let tape = Tape::new(text);
        Self { tape, broken_at: None, has_seen_brace: false, gap: 0, strays: 0, has_ended: false }
    }

    fn next(&mut self) -> io::Result<Option<(usize, Result<Certificate, Error>)>> {
        if self.has_ended {
            return Ok(None);
        }
        if let Some(line) = self.broken_at.take() {
            self.pass_broken_text(line)?;
        }
        self.pass_blanks()?;
        let line = self.tape.line();
        let Some(first) = self.tape.peek(0)? else { return Ok(None) };
        self.has_seen_brace |= first == b'{' && !self.is_hopeless();
        let result = if self.is_hopeless() {
            Err(self.end("too much text has gone by without one, so the rest is not read"))
        } else if first == 0 && !self.has_seen_brace {
            Err(self.end("it holds a zero byte where '{' should be, so the rest is not read"))
        } else {
            self.read(first)?.map_err(|fault| self.note(fault))
        };
        Ok(Some((line, result)))
    }

    fn read(&mut self, first: u8) -> io::Result<Result<Certificate, Fault>> {
        if first != b'{' {
            let found = self.tape.peek_char()?.unwrap_or(char::REPLACEMENT_CHARACTER);
            let cause = format!("expected a JSON object, but it begins with {found:?}");
            return Ok(Err(Fault { error: Error::Unreadable(cause), broken_at: Some(1) }));
        }
        let result = json::read(&mut self.tape)?;
        if result.is_ok() {
            (self.gap, self.strays) = (0, 0);
            self.tape.forget();
        }
        Ok(result)
    }

    fn note(&mut self, fault: Fault) -> Error {
        if memmem::find(self.tape.taken(), FORMAT.as_bytes()).is_some() {
            (self.gap, self.strays) = (0, 0);
        } else {
            self.strays += 1;
        }
        self.broken_at = fault.broken_at;
        match fault.broken_at {
            Some(_) => self.tape.rewind(),
            None => self.tape.forget(),
        }
        fault.error
    }

    fn end(&mut self, cause: &str) -> Error {
        self.has_ended = true;
        Error::Unreadable(cause.into())
    }

    fn is_hopeless(&self) -> bool {
        let is_in_preamble = self.strays > 0 && !self.has_seen_brace;
        self.strays > MAX_STRAYS || self.gap > if is_in_preamble { MAX_PREAMBLE } else { MAX_GAP }
    }

    /// Goes to the next line that begins with `{`. That may be the line of the fault, if the
    /// one before was cut short. No earlier line is tried again, which keeps reading linear.
    fn pass_broken_text(&mut self, broken_at: usize) -> io::Result<()> {
        let earliest = self.tape.line() + broken_at.max(2) - 1;
        while !self.is_hopeless() && self.tape.peek(0)?.is_some() {
            let Some(end) = memchr(b'\n', self.tape.arrived()) else {
                self.pass(self.tape.arrived().len());
                continue;
            };
            self.pass(end + 1);
            if self.tape.line() >= earliest
                && matches!(self.tape.peek_char()?, Some('{' | BYTE_ORDER_MARK))
            {
                break;
            }
        }
        Ok(())
    }

    /// Files that were joined each bring their own byte-order mark.
    fn pass_blanks(&mut self) -> io::Result<()> {
        while !self.is_hopeless() {
            match self.tape.peek_char()? {
                Some(blank) if blank.is_whitespace() || blank == BYTE_ORDER_MARK => {
                    self.pass(blank.len_utf8());
                }
                _ => break,
            }
        }
        Ok(())
    }

    fn pass(&mut self, count: usize) {
        self.gap += count;
        self.tape.advance(count);
        self.tape.forget();
    }
}
