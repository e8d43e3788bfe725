//! The game IDs of Pegs, in Simon Tatham's Portable Puzzle Collection: `3x3:OPPPHPPPP`.
//!
//! The width and the height come first, and then each place in reading order: a peg, a hole
//! or an obstacle.

use crate::notation::fault::Fault;
use crate::notation::text::brackets::strip_brackets;

/// The canonical text, or `None` if this is not written as a game ID.
pub(super) fn read(text: &str) -> Option<Result<String, Fault<'_>>> {
    let id = strip_brackets(text).trim();
    // A link to a game ends with its ID.
    let id = id.rsplit_once(".html#").map_or(id, |parts| parts.1);
    let (width, rest) = number(id)?;
    let (height, rest) = number(rest.strip_prefix('x')?)?;
    let rest = rest.trim_start_matches(|symbol: char| symbol.is_ascii_lowercase());
    if rest.starts_with('#') || rest.starts_with("%23") {
        let cause = "this is a random seed, which does not show the board; use the game ID";
        return Some(Err(Fault::new(rest, cause)));
    }
    Some(transcribe(rest.strip_prefix(':')?, width, height))
}

fn number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take(9).take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok().filter(|&number| number > 0)?, rest))
}

fn transcribe(places: &str, width: usize, height: usize) -> Result<String, Fault<'_>> {
    let mut canonical = String::new();
    for (index, symbol) in places.char_indices() {
        if index > 0 && index % width == 0 {
            canonical.push('/');
        }
        canonical.push(match symbol.to_ascii_uppercase() {
            'P' => '1',
            'H' => '0',
            'O' => '_',
            _ => {
                let cause = format!("unknown symbol {symbol:?}; a game ID has only P, H and O");
                return Err(Fault::new(&places[index..], cause));
            }
        });
    }
    if width.checked_mul(height) != Some(places.len()) {
        let cause = format!(
            "a game of {width} by {height} needs a letter for each place, and this has {}",
            places.len()
        );
        return Err(Fault::new(places, cause));
    }
    // A single row is still a board with edges.
    Ok(if height == 1 { canonical + "/_" } else { canonical })
}
