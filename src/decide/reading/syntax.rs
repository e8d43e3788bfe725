//! As much of JSON as shows where its strings are, and what a text will take once it is parsed.

use memchr::memchr3;

use crate::certificate::Evidence;

/// A string is held as text, in the parser's buffer, and in the certificate.
const COPIES_OF_A_STRING: usize = 3;
/// What it takes beside its text to hold an item of a list, a list or a move, and a string.
const ITEM_BYTES: usize = 6;
const LIST_BYTES: usize = 24;
const STRING_BYTES: usize = 56;
/// A string that turns out to be a key is not kept, and nor are the copies of its few letters.
const KEY_REFUND: usize = STRING_BYTES + 12;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Syntax {
    Outside,
    InString,
    AfterBackslash,
}

impl Syntax {
    pub fn after(self, byte: u8) -> Self {
        match (self, byte) {
            // No string goes on over the end of a line.
            (_, b'\n') | (Self::InString, b'"') => Self::Outside,
            (Self::Outside, b'"') | (Self::AfterBackslash, _) => Self::InString,
            (Self::InString, b'\\') => Self::AfterBackslash,
            (unchanged, _) => unchanged,
        }
    }

    /// The bytes that some more text will take.
    pub fn price(&mut self, mut text: &[u8]) -> usize {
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
            *self = self.after(first);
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
    use crate::limits::Limits;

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
