//! Reads certificates: one from a string, or many from a file, perhaps within limits.

mod stream;
mod syntax;

use std::cell::Cell;
use std::io::{self, Read};

use stream::{Stream, explain};
use syntax::Syntax;

use crate::certificate::Certificate;
use crate::encoding::decode;
use crate::error::Error;
use crate::limits::{Limit, Limits};

impl Certificate {
    /// Reads exactly one certificate.
    ///
    /// # Errors
    ///
    /// [`Error::Unreadable`] if the text is anything else.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        Self::parse(text.as_bytes()).map_err(|fault| explain(fault, text.as_bytes(), 1))
    }

    /// Reads one JSON document or JSON Lines, in UTF-8, or in UTF-16 with a byte-order mark.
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
        let mut stream = Stream::new(decode(reader));
        while let Some((line, certificate)) = stream.next().map_err(Error::from)? {
            each(line, certificate)?;
        }
        Ok(())
    }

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
