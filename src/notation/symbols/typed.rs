//! Boards that are written in the symbols of typed rules.
//!
//! Case counts, `0` and `H` are the hole, and a dot or a dash may stand in for them. With one
//! kind of piece, a board may instead be written as one of peg solitaire is.

use super::key::Key;
use super::key::{FAINT, HOLLOW, SOLID, Symbols, VOID};
use super::kinds::Kinds;
use crate::message::{Setting, say};
use crate::notation::fault::Fault;
use crate::notation::text::marks::{Mark, NO_CELL};
use crate::puzzle::{Game, Rules};

impl Kinds {
    /// Whether a text under these rules is read as a board of peg solitaire.
    pub fn reads_as_pegs(self, text: &str) -> bool {
        let is_unusual = |c: char| self.names(c) && !SOLID.contains(c.to_ascii_lowercase());
        self.count() == 1 && !text.contains(is_unusual)
    }
}

impl Key {
    /// The symbol of a kind of piece, `0` for the hole, or `_` for no cell.
    pub fn read_typed(self, symbol: char, is_drawn: bool) -> Option<char> {
        match Some(symbol) {
            named if named == self.peg => self.kinds.symbols().next(),
            named if named == self.hole => Some('0'),
            named if named == self.void => Some('_'),
            _ if self.kinds.has(symbol) => Some(symbol),
            _ if self.hole == Some(NO_CELL) => self.read_void(symbol, is_drawn),
            _ if symbol == 'H' || HOLLOW.contains(symbol) => Some('0'),
            _ => self.read_void(symbol, is_drawn),
        }
    }

    fn read_void(self, symbol: char, is_drawn: bool) -> Option<char> {
        (is_drawn && self.void.is_none() && VOID.contains(&symbol)).then_some('_')
    }

    /// Takes a dot or a dash for the hole. A board has one symbol for it, since of two, one may
    /// be meant as a piece.
    pub fn complete_typed<'a>(
        self,
        symbols: &Symbols<'a>,
        is_drawn: bool,
    ) -> Result<Self, Fault<'a>> {
        let meaning = |mark: &Mark<'a>| self.read_typed(mark.symbol, is_drawn);
        let is_faint = |mark: &Mark<'a>| {
            self.hole.is_none() && meaning(mark).is_none() && FAINT.contains(mark.symbol)
        };
        let mut holes = symbols.iter().filter(|mark| is_faint(mark) || meaning(mark) == Some('0'));
        match (holes.next(), holes.next()) {
            (Some(first), Some(second)) => {
                let (one, other) = (first.quoted(), second.quoted());
                let cause = format!("{one} and {other} would both be holes; write one throughout");
                let void =
                    if is_drawn { say![", or for no cell set ", Setting::Void] } else { say![] };
                Err(Fault::new(second.at, say![cause, void]))
            }
            (Some(only), None) if is_faint(only) => Ok(Self { hole: Some(only.symbol), ..self }),
            _ => Ok(self),
        }
    }

    /// The error for a symbol that the rules do not have.
    pub fn refuse_typed<'a>(self, mark: Mark<'a>) -> Fault<'a> {
        let pieces: Vec<String> = self.kinds.symbols().map(String::from).collect();
        let twins = [mark.symbol.to_ascii_uppercase(), mark.symbol.to_ascii_lowercase()];
        let has_twin = twins.into_iter().any(|twin| self.kinds.names(twin));
        let cause = match mark.symbol {
            '?' => "'?' may stand only in a goal".into(),
            '0' | 'H' => {
                format!("{} always stands for a hole; give a piece another symbol", mark.quoted())
            }
            _ => format!(
                "unknown symbol {}; the rules have {} for pieces, and 0 or H for a hole{}",
                mark.quoted(),
                pieces.join(" "),
                if has_twin { ", and case counts" } else { "" }
            ),
        };
        Fault::new(mark.at, cause)
    }
}

/// Writes the hole, which has been read as `0`, and a sole kind of piece, which may have been
/// read as `1`, as the rules do.
pub(in crate::notation) fn spell(canonical: String, rules: &Rules) -> String {
    if rules.game != Game::Custom {
        return canonical;
    }
    let respell = |symbol: char| match symbol {
        '0' => rules.symbol(None),
        '1' if rules.kinds() == 1 => rules.symbol(Some(0)),
        other => other,
    };
    canonical.chars().map(respell).collect()
}

/// The board with `1` for every kind of piece, which is all that its shape depends on.
pub(in crate::notation) fn outline(canonical: &str, kinds: Kinds) -> String {
    canonical.chars().map(|symbol| if kinds.has(symbol) { '1' } else { symbol }).collect()
}
