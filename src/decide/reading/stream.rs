//! Many certificates in one input: where each begins and ends, and when to stop looking.
//!
//! Each is cut out at its closing brace and parsed from memory. `serde_json` could find the end
//! itself, but from a reader it takes nearly twice as long, and cannot go on after an error.

use std::io::{self, BufRead, BufReader, Read};

use memchr::{memchr_iter, memchr3, memmem};

use super::syntax::Syntax;
use crate::certificate::{Certificate, FORMAT, Unreadable};
use crate::encoding::{ZERO_BYTE, printable};
use crate::error::Error;

/// The most bytes of other text before the first `{`.
const MAX_PREAMBLE: usize = 64 << 10;
/// The most between two certificates. They may be the rest of a large, damaged one.
const MAX_GAP: usize = 256 << 20;
/// The most texts in a row that do not even name the format.
const MAX_STRAYS: usize = 1000;
/// `serde_json` reads nothing deeper.
const MAX_DEPTH: usize = 128;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub(super) struct Stream<'r> {
    input: BufReader<Box<dyn Read + 'r>>,
    /// The line on which the next text begins, counted from 1.
    line: usize,
    /// The start of the next object, if it was met inside one that was cut short.
    begun: Vec<u8>,
    /// After broken text, only a `{` at the start of a line begins an object.
    is_lost: bool,
    is_at_line_start: bool,
    has_seen_brace: bool,
    /// The bytes passed over, and the texts, since the last that named the format.
    gap: usize,
    strays: usize,
    has_ended: bool,
}

impl<'r> Stream<'r> {
    pub fn new(input: impl Read + 'r) -> Self {
        Self {
            input: BufReader::with_capacity(64 << 10, Box::new(input)),
            line: 1,
            begun: Vec::new(),
            is_lost: false,
            is_at_line_start: true,
            has_seen_brace: false,
            gap: 0,
            strays: 0,
            has_ended: false,
        }
    }

    /// The next certificate, or why the next text is none, with the line on which it begins.
    pub fn next(&mut self) -> io::Result<Option<(usize, Result<Certificate, Error>)>> {
        let mut text = std::mem::take(&mut self.begun);
        while text.is_empty() {
            if self.arrived()?.is_empty() {
                return Ok(None);
            }
            let longest_gap = if self.has_seen_brace { MAX_GAP } else { MAX_PREAMBLE };
            if self.gap > longest_gap || self.strays > MAX_STRAYS {
                self.has_ended = true;
                let cause = "too much text has gone by without one, so the rest is not read";
                return Ok(Some((self.line, Err(Error::Unreadable(cause.into())))));
            }
            text = self.begin_text()?;
        }
        let line = self.line;
        if text[0] == b'{' {
            self.has_seen_brace = true;
            self.finish_object(&mut text)?;
        } else {
            self.is_lost = true;
        }
        self.line += memchr_iter(b'\n', &text).count();
        self.is_at_line_start = text.ends_with(b"\n");
        self.strays += 1;
        let read = Certificate::parse(&text).map_err(|fault| explain(fault, &text, line));
        if read.is_ok() || memmem::find(&text, FORMAT.as_bytes()).is_some() {
            (self.gap, self.strays) = (0, 0);
        }
        Ok(Some((line, read)))
    }

    /// What has been read and not used. It waits only if that is nothing.
    fn arrived(&mut self) -> io::Result<&[u8]> {
        while !self.has_ended {
            match self.input.fill_buf() {
                // A terminal would wait for more if it were read again.
                Ok([]) => self.has_ended = true,
                Ok(_) => return Ok(self.input.buffer()),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(&[])
    }

    /// Takes the first character of a text, or passes over something between two texts.
    fn begin_text(&mut self) -> io::Result<Vec<u8>> {
        let first = self.input.buffer()[0];
        let may_begin = self.is_at_line_start && (first == b'{' || first == BYTE_ORDER_MARK[0]);
        if self.is_lost && !may_begin {
            let arrived = self.input.buffer();
            let end = memchr::memchr(b'\n', arrived);
            let length = end.map_or(arrived.len(), |end| end + 1);
            self.input.consume(length);
            self.gap += length;
            self.line += usize::from(end.is_some());
            self.is_at_line_start = end.is_some();
            return Ok(Vec::new());
        }
        self.is_lost = false;
        let mut symbol = Vec::new();
        self.input
            .by_ref()
            .take(first.leading_ones().clamp(1, 4).into())
            .read_to_end(&mut symbol)?;
        // Files that were joined each bring their own byte-order mark.
        let is_blank = str::from_utf8(&symbol).is_ok_and(|symbol| symbol.trim().is_empty());
        if symbol == BYTE_ORDER_MARK || is_blank {
            self.line += usize::from(first == b'\n');
            symbol.clear();
        }
        Ok(symbol)
    }

    /// Reads on from inside the outermost braces, and waits for nothing after they close.
    fn finish_object(&mut self, text: &mut Vec<u8>) -> io::Result<()> {
        let mut syntax = if text.ends_with(b"\"") { Syntax::InString } else { Syntax::Outside };
        let mut depth = 1;
        // The last `{` at the start of a line, which begins an object of its own if that is
        // seen to have the key "format". The line before it was then cut short.
        let mut next_object = None;
        loop {
            let arrived = self.arrived()?;
            if arrived.is_empty() {
                return Ok(());
            }
            let mark = match syntax {
                Syntax::Outside => memchr3(b'"', b'{', b'}', arrived),
                Syntax::InString => memchr3(b'"', b'\\', b'\n', arrived),
                Syntax::AfterBackslash => Some(0),
            };
            let length = mark.map_or(arrived.len(), |mark| mark + 1);
            text.try_reserve(length)?;
            text.extend_from_slice(&arrived[..length]);
            self.input.consume(length);
            if mark.is_none() {
                continue;
            }

            let (before, last) = (&text[..text.len() - 1], text[text.len() - 1]);
            match (syntax, last) {
                (Syntax::Outside, b'}') if depth == 1 => return Ok(()),
                (Syntax::Outside, b'}') => depth -= 1,
                (Syntax::Outside, b'{') if depth < MAX_DEPTH => {
                    depth += 1;
                    if before.ends_with(b"\n") || before.ends_with(BYTE_ORDER_MARK) {
                        next_object = Some(before.len());
                    }
                }
                (Syntax::Outside, b'{') | (_, b'\n') => {
                    self.is_lost = true;
                    return Ok(());
                }
                (Syntax::Outside, b'"') if depth > 1 => {
                    if let Some(start) = next_object
                        && before.trim_ascii_end().ends_with(b"\"format\":")
                    {
                        self.begun = text.split_off(start);
                        return Ok(());
                    }
                }
                _ => {}
            }
            syntax = syntax.after(last);
        }
    }
}

/// The error for a text that begins on the given line of its file.
pub(super) fn explain(fault: Unreadable, text: &[u8], first_line: usize) -> Error {
    if text.contains(&0) {
        return Error::Unreadable(ZERO_BYTE.into());
    }
    let start = &text.trim_ascii_start()[..text.trim_ascii_start().len().min(4)];
    if let Some(first) = String::from_utf8_lossy(start).chars().next()
        && first != '{'
    {
        return Error::Unreadable(format!("expected a JSON object, but it begins with {first:?}"));
    }
    let cause = printable(&fault.cause, 240);
    Error::Unreadable(match fault.place {
        Some((line, column)) => {
            format!("{cause}, at line {}, column {column}", first_line + line - 1)
        }
        None => cause,
    })
}
