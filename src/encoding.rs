//! Text as editors save it, and text that is safe to show.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';

pub(crate) const ZERO_BYTE: &str = "it holds a zero byte, so it is not text, or is UTF-16 without a byte-order mark; save it as UTF-8";

/// Reads UTF-8, or UTF-16 with a byte-order mark, as UTF-8 without one.
///
/// It waits for the first three bytes, and from then on hands over whatever has arrived.
pub(crate) fn decode<R: Read>(reader: R) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader)
}

/// Every other byte of UTF-16 is zero, and would otherwise pass for a symbol of the board.
pub(crate) fn refuse_zero(bytes: &[u8]) -> io::Result<()> {
    if bytes.contains(&0) {
        return Err(io::Error::new(io::ErrorKind::InvalidData, ZERO_BYTE));
    }
    Ok(())
}

/// Decodes at most `limit` bytes. Bytes that are not text become U+FFFD, which no
/// reader accepts, so they are reported with their place like any other bad symbol.
pub(crate) fn read_text(reader: impl Read, limit: u64) -> io::Result<String> {
    let mut bytes: Vec<u8> = Vec::new();
    decode(reader).take(limit).read_to_end(&mut bytes)?;
    refuse_zero(&bytes)?;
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
