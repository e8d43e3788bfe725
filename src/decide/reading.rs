//! Reads certificates within limits. What a text will take once it is parsed is told from its bytes.

use std::cell::Cell;
use std::io::{self, Read};

use memchr::memchr3;

use crate::certificate::{Certificate, Evidence};
use crate::error::Error;
use crate::limits::{Limit, Limits};

/// A string is held as text, in the parser's buffer, and in the certificate.
const COPIES_OF_A_STRING: usize = 3;
/// What it takes beside its text to hold an item of a list, a list or a move, and a string.
const ITEM_BYTES: usize = 6;
const LIST_BYTES: usize = 24;
const STRING_BYTES: usize = 56;
/// A string that turns out to be a key is not kept, and nor are the copies of its few letters.
const KEY_REFUND: usize = STRING_BYTES + 12;

impl Certificate {
    /// As [`read_each`](Self::read_each), but no certificate may take more than the limits to
    /// read. That is judged by its text, so it does not matter how long the input is in coming.
    ///
    /// ```
    /// use pegproof::{Certificate, Error, Limit, Limits};
    /// use std::io::{Read, repeat};
    ///
    /// let endless = br#"{"format": ""#.chain(repeat(b'x'));
    /// let limits = Limits::new().memory(1 << 20);
    /// let read = Certificate::read_each_within(endless, &limits, |_, read| read.map(drop));
    /// assert!(matches!(read, Err(Error::Limit(Limit::Memory))));
    /// ```
    ///
    /// # Errors
    ///
    /// As for `read_each`, and [`Error::Limit`], after which the rest is not read.
    pub fn read_each_within<E: From<Error>>(
        reader: impl Read,
        limits: &Limits,
        mut each: impl FnMut(usize, Result<Self, Error>) -> Result<(), E>,
    ) -> Result<(), E> {
        let (taken, reached) = (Cell::new(0), Cell::new(None));
        let metered =
            Metered { reader, limits, taken: &taken, reached: &reached, syntax: Syntax::Outside };
        let read = Self::read_each(metered, |line, certificate| {
            taken.set(0);
            each(line, certificate)
        });
        reached.get().map_or(read, |limit| Err(Error::Limit(limit).into()))
    }
}

struct Metered<'a, R> {
    reader: R,
    limits: &'a Limits,
    /// The bytes that the present certificate takes so far.
    taken: &'a Cell<usize>,
    reached: &'a Cell<Option<Limit>>,
    syntax: Syntax,
}

#[derive(Clone, Copy, PartialEq)]
enum Syntax {
    Outside,
    InString,
    AfterBackslash,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(out)?;
        self.taken.set(self.taken.get().saturating_add(self.syntax.price(&out[..count])));
        if let Err(limit) = self.limits.allow_filling(self.taken.get()) {
            self.reached.set(Some(limit));
            return Err(io::Error::other(limit));
        }
        Ok(count)
    }
}

impl Syntax {
    /// The bytes that some more text will take.
    fn price(&mut self, mut text: &[u8]) -> usize {
        let (mut bytes, least) = (0usize, text.len());
        while let Some(&first) = text.first() {
            let plain = memchr3(b'"', b'\\', b'\n', text).unwrap_or(text.len());
            let (run, rest) = text.split_at(plain.max(1));
            let is_after_key = *self == Self::Outside && first == b':';
            bytes = bytes.saturating_sub(if is_after_key { KEY_REFUND } else { 0 });
            bytes += match *self {
                Self::Outside => price_outside(run),
                // Each piece of evidence has this key.
                Self::InString if run == b"kind" => size_of::<Evidence>(),
                Self::InString | Self::AfterBackslash => COPIES_OF_A_STRING * run.len(),
            };
            *self = match (*self, first) {
                // No string goes on over the end of a line.
                (_, b'\n') | (Self::InString, b'"') => Self::Outside,
                (Self::Outside, b'"') | (Self::AfterBackslash, _) => Self::InString,
                (Self::InString, b'\\') => Self::AfterBackslash,
                (unchanged, _) => unchanged,
            };
            text = rest;
        }
        bytes.max(least)
    }
}

fn price_outside(text: &[u8]) -> usize {
    let count = |mark: u8| memchr::memchr_iter(mark, text).count();
    let strings = usize::from(text.starts_with(b"\""));
    text.len() + ITEM_BYTES * count(b',') + LIST_BYTES * count(b'[') + STRING_BYTES * strings
}

#[cfg(test)]
mod tests {
    use super::*;

    fn price(text: &str) -> usize {
        Syntax::Outside.price(text.as_bytes())
    }

    #[test]
    fn the_longest_solution_fits_the_default_limits() {
        let moves = price(&r#"{"rule":0,"cells":[12345678,12345679,12345680]},"#.repeat(1000));
        assert_eq!(Limits::new().allow_filling(moves * 20_000 + 3 * 20_000_000), Ok(()));
    }

    #[test]
    fn an_escaped_quote_does_not_end_a_string() {
        let letters = "x".repeat(1000);
        assert!(price(&format!(r#""\"{letters}"#)) > COPIES_OF_A_STRING * 1000);
        assert!(price(&format!(r#""\\"{letters}"#)) < 2 * 1000);
    }
}
