//! Text as a terminal should get it: wrapped and coloured.

use std::io::{self, IsTerminal, Write};

use anstyle::AnsiColor;
use pegproof::Verdict;

/// Wraps what is written, holding one line at a time.
pub struct Styled<W> {
    out: W,
    /// `None` unless the text goes to a terminal.
    width: Option<usize>,
    line: Vec<u8>,
}

impl<W: Write> Styled<W> {
    pub fn new(out: W, stream: &impl IsTerminal) -> Self {
        Self { out, width: stream.is_terminal().then(textwrap::termwidth), line: Vec::new() }
    }

    fn write_line(&mut self) -> io::Result<()> {
        let line = String::from_utf8_lossy(&self.line);
        let fitted = match self.width {
            // Tables are indented, and are left alone.
            Some(width) if !line.starts_with(' ') => wrap(&line, width),
            _ => line.into_owned(),
        };
        self.line.clear();
        self.out.write_all(fitted.as_bytes())
    }
}

impl<W: Write> Write for Styled<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let Some(end) = bytes.iter().position(|&byte| byte == b'\n') else {
            self.line.extend(bytes);
            return Ok(bytes.len());
        };
        self.line.extend(&bytes[..end]);
        self.write_line()?;
        self.out.write_all(b"\n")?;
        Ok(end + 1)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.write_line()?;
        self.out.flush()
    }
}

/// Breaks a sentence between words.
fn wrap(line: &str, width: usize) -> String {
    let options = textwrap::Options::new(width)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(line, options)
}

pub fn coloured(verdict: Verdict) -> String {
    let colour = match verdict {
        Verdict::Solvable => AnsiColor::Green,
        Verdict::Unsolvable => AnsiColor::Red,
        Verdict::Unknown => AnsiColor::Yellow,
    };
    let style = colour.on_default().bold();
    format!("{style}{verdict}{style:#}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_wrapped_however_the_text_is_cut() {
        let head = format!("verdict  {}\n\n", coloured(Verdict::Unknown));
        let text = head + "one two thrée four five\n  a table that is too wide\nend";
        let expected = "verdict  \u{1b}[1m\u{1b}[33munknown\u{1b}[0m\n\n\
                        one two thrée\nfour five\n  a table that is too wide\nend";
        for size in 1..=text.len() {
            let mut styled = Styled { out: Vec::new(), width: Some(16), line: Vec::new() };
            text.as_bytes().chunks(size).for_each(|piece| styled.write_all(piece).unwrap());
            styled.flush().unwrap();
            assert_eq!(String::from_utf8(styled.out).unwrap(), expected);
        }
    }
}
