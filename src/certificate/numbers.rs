//! Whole numbers, however they are spelt.
//!
//! To JSON Schema, `2.0` and `0.2e1` are the integer 2, while `serde_json` reads them as
//! floats. So they are spelt out as digits before it sees them, and nothing is rounded.

use std::collections::VecDeque;
use std::io::{self, Read};

use super::tape::Tape;

/// A number of more characters is an error.
const MAX_SPELLING: usize = 1000;
/// No integer in a certificate has more digits.
const MAX_DIGITS: usize = 20;

/// JSON text in which each whole number is written as plain digits.
pub(super) struct PlainNumbers<'a, 'r> {
    tape: &'a mut Tape<'r>,
    ready: VecDeque<u8>,
    in_string: bool,
    is_escaped: bool,
}

impl<'a, 'r> PlainNumbers<'a, 'r> {
    pub fn new(tape: &'a mut Tape<'r>) -> Self {
        Self { tape, ready: VecDeque::new(), in_string: false, is_escaped: false }
    }

    /// Takes a number, or else one byte.
    fn take_token(&mut self) -> io::Result<()> {
        let Some(byte) = self.tape.peek(0)? else { return Ok(()) };
        match byte {
            b'-' | b'0'..=b'9' if !self.in_string => return self.take_number(),
            _ if self.is_escaped => self.is_escaped = false,
            b'\\' => self.is_escaped = true,
            b'"' => self.in_string = !self.in_string,
            _ => {}
        }
        self.ready.push_back(byte);
        self.tape.advance(1);
        Ok(())
    }

    fn take_number(&mut self) -> io::Result<()> {
        let mut spelling = String::new();
        while let Some(byte @ (b'0'..=b'9' | b'-' | b'+' | b'.' | b'e' | b'E')) =
            self.tape.peek(0)?
        {
            if spelling.len() == MAX_SPELLING {
                // The space ends the number, so that the rest of it is an error.
                self.ready.extend(spelling.bytes().chain([b' ']));
                return Ok(());
            }
            spelling.push(char::from(byte));
            self.tape.advance(1);
        }
        // The padding keeps the columns of later errors.
        let width = spelling.len();
        let plain = whole(&spelling).map_or(spelling, |number| format!("{number:<width$}"));
        self.ready.extend(plain.bytes());
        Ok(())
    }
}

impl Read for PlainNumbers<'_, '_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if self.ready.is_empty() {
            self.take_token()?;
        }
        self.ready.read(out)
    }
}

/// The value of a JSON number, if it is whole and has at most `MAX_DIGITS` digits.
fn whole(spelling: &str) -> Option<i128> {
    serde_json::from_str::<serde::de::IgnoredAny>(spelling).ok()?;
    let (sign, unsigned) = spelling.strip_prefix('-').map_or((1, spelling), |rest| (-1, rest));
    let (decimal, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let (integer, fraction) = decimal.split_once('.').unwrap_or((decimal, ""));
    let digits = format!("{integer}{fraction}");
    let significant = digits.trim_matches('0');
    if significant.is_empty() {
        return Some(0);
    }
    let trailing_zeros = digits.len() - digits.trim_end_matches('0').len();
    let exponent = i64::from(exponent.parse::<i32>().ok()?);
    let zeros = usize::try_from(exponent + trailing_zeros as i64 - fraction.len() as i64).ok()?;
    if significant.len() + zeros > MAX_DIGITS {
        return None;
    }
    Some(sign * significant.parse::<i128>().ok()? * 10i128.pow(zeros as u32))
}
