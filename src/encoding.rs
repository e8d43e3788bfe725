//! Text as editors save it, and text that is safe to show.

use std::io::{self, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';

/// Reads UTF-8 or UTF-16 as UTF-8, without a byte-order mark.
///
/// It waits for the first two bytes, and from then on hands over whatever has arrived.
pub(crate) fn decode<R: Read>(mut reader: R) -> io::Result<impl Read + use<R>> {
    let mut head: Vec<u8> = Vec::new();
    reader.by_ref().take(2).read_to_end(&mut head)?;
    if head == [0xef, 0xbb] {
        reader.by_ref().take(1).read_to_end(&mut head)?;
    }
    let (utf16, mark_length) = match head[..] {
        [0xef, 0xbb, 0xbf] => (None, 3),
        [0xff, 0xfe] => (Some(UTF_16LE), 2),
        [0xfe, 0xff] => (Some(UTF_16BE), 2),
        // Without a mark, UTF-16 shows itself by the zero half of its first character.
        [1..=255, 0] => (Some(UTF_16LE), 0),
        [0, 1..=255] => (Some(UTF_16BE), 0),
        _ => (None, 0),
    };
    let bytes = Cursor::new(head.split_off(mark_length)).chain(reader);
    Ok(match utf16 {
        None => Decoded::Utf8(bytes),
        Some(_) => Decoded::Utf16(
            DecodeReaderBytesBuilder::new().encoding(utf16).bom_sniffing(false).build(bytes),
        ),
    })
}

/// UTF-8 goes round the decoder, which waits for three bytes where a line may have two.
enum Decoded<R> {
    Utf8(R),
    Utf16(DecodeReaderBytes<R, Vec<u8>>),
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Utf8(text) => text.read(out),
            Self::Utf16(text) => text.read(out),
        }
    }
}

/// Decodes at most `limit` bytes. Bytes that are not text become U+FFFD, which no
/// reader accepts, so they are reported with their place like any other bad symbol.
pub(crate) fn read_text(reader: impl Read, limit: u64) -> io::Result<String> {
    let mut bytes: Vec<u8> = Vec::new();
    decode(reader)?.take(limit).read_to_end(&mut bytes)?;
    Ok(String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()))
}

/// The text with `\n` for every line end, and without the byte-order mark that begins each of
/// several files that were joined.
pub(crate) fn with_plain_lines(text: &str) -> String {
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    text.replace("\r\n", "\n").replace('\r', "\n").replace("\n\u{feff}", "\n")
}

/// At most `limit` characters of a user's text, with nothing that a terminal would obey.
pub(crate) fn printable(text: &str, limit: usize) -> String {
    let mut shown = String::new();
    let mut symbols = text.chars();
    for symbol in symbols.by_ref().take(limit) {
        match symbol {
            '"' | '\'' | '\\' => shown.push(symbol),
            _ => shown.extend(symbol.escape_debug()),
        }
    }
    shown.extend(symbols.next().map(|_| '…'));
    shown
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader};

    use super::*;

    /// A pipe that stays open: to ask for more than was sent is to wait for ever.
    struct Open<'a>(std::slice::Chunks<'a, u8>);

    impl Read for Open<'_> {
        fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
            self.0.next().expect("it waits for more input").read(out)
        }
    }

    #[test]
    fn a_short_line_is_decoded_without_waiting_for_more() {
        let files: [&[u8]; 6] = [
            b"1\n",
            b"\xef\xbb\xbf1\n",
            b"1\0\n\0",
            b"\x001\0\n",
            b"\xff\xfe1\0\n\0",
            b"\xfe\xff\x001\0\n",
        ];
        for file in files {
            let trickled: Box<dyn Read> = Box::new(Open(file.chunks(1)));
            let at_once = Box::new(file.chain(Open([].chunks(1))));
            for pipe in [trickled, at_once] {
                let mut line = String::new();
                BufReader::new(decode(pipe).unwrap()).read_line(&mut line).unwrap();
                assert_eq!(line, "1\n", "{file:?}");
            }
        }
    }
}
