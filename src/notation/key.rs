//! Tells the peg from the hole by the symbols present.
//!
//! Most symbols have one meaning. The letter `o` is a hole beside a solid symbol,
//! as in `xxox`, and a peg beside a faint one, as in `oo-o`.

use super::fault::Fault;
use super::kinds::Kinds;
use super::marks::{Mark, NO_CELL};

/// Always a peg.
pub(super) const SOLID: &str = "1x*p@●•⬤■×⚫";
/// Always a hole.
const HOLLOW: &str = "0○◦◯□⚪";
/// A hole; or, in a drawing that has another symbol for the hole, no cell.
pub(super) const FAINT: &str = ".-_·–—−";
/// In a drawing, always no cell.
pub(super) const VOID: [char; 3] = ['_', '#', NO_CELL];

/// Stands in canonical text for a place that was only guessed to be no cell.
pub(super) const GUESSED_VOID: char = '#';

/// What each symbol stands for, as far as that is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Key {
    pub peg: Option<char>,
    pub hole: Option<char>,
    /// Only the user names these.
    pub void: Option<char>,
    pub red: Option<char>,
    pub blue: Option<char>,
    /// The pieces of typed rules.
    pub kinds: Kinds,
}

/// The first mark with each symbol.
pub(super) type Symbols<'a> = [Mark<'a>];

impl Key {
    pub const DIGITS: Self = Self {
        peg: Some('1'),
        hole: Some('0'),
        void: None,
        red: None,
        blue: None,
        kinds: Kinds::NONE,
    };

    pub fn symbols(self) -> impl Iterator<Item = char> {
        [self.peg, self.hole, self.void, self.red, self.blue].into_iter().flatten()
    }

    pub fn names(self, symbol: char) -> bool {
        self.kinds.names(symbol) || self.symbols().any(|named| named == symbol)
    }

    /// What is known if the user names no symbol.
    pub fn unnamed(self) -> Self {
        Self { kinds: self.kinds, ..Self::default() }
    }

    pub fn occurs_in(self, text: &str) -> bool {
        text.chars().any(|symbol| self.symbols().any(|named| named.eq_ignore_ascii_case(&symbol)))
    }

    /// Whether neither the peg nor the hole is known.
    pub fn is_open(self) -> bool {
        self.peg.is_none() && self.hole.is_none()
    }

    pub fn is_complete(self) -> bool {
        self.peg.is_some() && self.hole.is_some()
    }

    pub fn has_faint_hole(self) -> bool {
        self.hole.is_some_and(|hole| FAINT.contains(hole))
    }

    /// Whether letters count in either case. They do unless case is all that tells them apart.
    pub fn ignores_case(self) -> bool {
        let has_twin = |one: char| self.symbols().any(|s| s != one && s.eq_ignore_ascii_case(&one));
        !self.symbols().any(has_twin)
    }

    fn is(self, known: Option<char>, symbol: char) -> bool {
        known.is_some_and(|k| {
            k == symbol || (k.eq_ignore_ascii_case(&symbol) && self.ignores_case())
        })
    }

    /// The canonical symbol: `1`, `0`, or for no cell `_` or `GUESSED_VOID`.
    pub fn read(self, symbol: char, is_drawn: bool) -> Option<char> {
        if self.is(self.peg, symbol) {
            Some('1')
        } else if self.is(self.hole, symbol) {
            Some('0')
        } else if self.void.is_some() || !is_drawn {
            self.is(self.void, symbol).then_some('_')
        } else if ['_', NO_CELL].contains(&symbol) {
            Some('_')
        } else {
            let is_spare = self.hole.is_some() && FAINT.contains(symbol);
            (symbol == '#' || is_spare).then_some(GUESSED_VOID)
        }
    }

    /// The canonical symbol in the swap puzzle, where toads are red and frogs are blue.
    /// A piece that the user has named loses its usual symbols.
    pub fn read_swap(self, symbol: char) -> Option<char> {
        let pieces = [(self.red, 'R'), (self.blue, 'B'), (self.hole, 'H')];
        let usual = match symbol.to_ascii_uppercase() {
            'R' | 'T' | '>' | '→' => Some('R'),
            'B' | 'F' | '<' | '←' => Some('B'),
            other => (matches!(other, 'H' | '0' | 'O') || FAINT.contains(other)).then_some('H'),
        };
        let named = pieces.into_iter().find(|piece| self.is(piece.0, symbol));
        named.map(|piece| piece.1).or(usual.filter(|&usual| pieces.contains(&(None, usual))))
    }

    /// Completes this key from the symbols of a board, as far as they show it.
    pub fn complete<'a>(self, symbols: &Symbols<'a>, is_drawn: bool) -> Result<Self, Fault<'a>> {
        if self.is_complete() {
            return Ok(self);
        }
        // The symbols that have no meaning yet, in lower case.
        let mut open: Vec<Mark<'a>> = Vec::new();
        for &mark in symbols.iter().filter(|mark| self.read(mark.symbol, is_drawn).is_none()) {
            let symbol = mark.symbol.to_ascii_lowercase();
            if !is_known(symbol) {
                return Err(unknown(mark, symbols, is_drawn));
            }
            if open.iter().all(|other| other.symbol != symbol) {
                open.push(Mark { symbol, ..mark });
            }
        }
        let key = self.guess(&open);
        // In `xX`, case may be all that tells the peg from the hole.
        let has_both_cases = |only: &Mark<'_>| {
            symbols.iter().filter(|mark| mark.symbol.eq_ignore_ascii_case(&only.symbol)).count() > 1
        };
        let is_ambiguous = self.has_rival(key, &open, is_drawn)
            || (key.hole.or(self.peg).is_none() && open.len() == 1 && has_both_cases(&open[0]));
        let unread = open.iter().find(|mark| key.read(mark.symbol, is_drawn).is_none());
        let Some(mark) = unread.or(open.first().filter(|_| is_ambiguous)) else { return Ok(key) };

        let listed: Vec<String> = symbols.iter().map(|s| format!("{:?}", s.symbol)).collect();
        let cause = format!(
            "cannot tell peg from hole with {}; say which is which by setting the peg and hole \
             symbols{}",
            listed.join(" and "),
            if is_drawn && symbols.len() > 2 { ", and for no cell the void symbol" } else { "" }
        );
        Err(Fault::new(mark.at, cause))
    }

    /// This key, with the likeliest of the `open` symbols in the roles that it leaves open.
    fn guess(self, open: &Symbols<'_>) -> Self {
        let of = |class: &str| first_of(class, open);
        match (self.peg, self.hole, open) {
            (Some(_), None, [only]) => Self { hole: Some(only.symbol), ..self },
            (None, Some(_), [only]) => Self { peg: Some(only.symbol), ..self },
            _ => {
                let beside_faint = of("o").filter(|_| of(FAINT).is_some() && of(HOLLOW).is_none());
                let peg = self.peg.or(of(SOLID)).or(beside_faint);
                let beside_solid = of("o").filter(|_| peg.is_some_and(|peg| peg != 'o'));
                let hole = self.hole.or(of(HOLLOW)).or(beside_solid).or(of(FAINT));
                Self { peg, hole, ..self }
            }
        }
    }

    /// Whether some convention gives the `open` symbols other roles than the `guess` does.
    fn has_rival(self, guess: Self, open: &Symbols<'_>, is_drawn: bool) -> bool {
        let faint = open.iter().filter(|mark| FAINT.contains(mark.symbol)).count();
        let guessed =
            |peg, hole| self.is_open() && (guess.peg, guess.hole) == (Some(peg), Some(hole));
        // Drawings use x for the peg, for the hole and for no cell.
        let has_crosses = guessed('x', 'o') && faint > 0;
        // Either of two faint symbols may be the hole, and a raised dot may be the peg.
        let has_dots =
            (self.hole.is_none() && guess.has_faint_hole() && faint > 1) || guessed('o', '·');
        // Beside no symbol for a peg, a ring may be one.
        let has_ring = first_of(HOLLOW, open).is_some_and(|symbol| symbol != '0');
        (is_drawn && (has_crosses || has_dots))
            || (has_ring && guess.peg.is_none() && open.len() > 1)
    }

    /// The error for a symbol that this key does not read.
    pub fn refuse<'a>(self, mark: Mark<'a>, is_drawn: bool) -> Fault<'a> {
        let mut cause = format!("unknown symbol {}", mark.quoted());
        if let (Some(peg), Some(hole)) = (self.peg, self.hole) {
            cause += &format!(" where pegs are {peg:?} and holes are {hole:?}");
        }
        if self.void.is_none() && is_drawn {
            cause += "; if it is no cell, set the void symbol";
        }
        Fault::new(mark.at, cause)
    }
}

fn first_of(class: &str, symbols: &Symbols<'_>) -> Option<char> {
    symbols.iter().map(|mark| mark.symbol).find(|&symbol| class.contains(symbol))
}

fn is_known(symbol: char) -> bool {
    [SOLID, HOLLOW, FAINT, "o"].iter().any(|class| class.contains(symbol.to_ascii_lowercase()))
}

/// Whether the symbol can be part of a drawing whose key is not given.
pub(super) fn is_drawable(symbol: char) -> bool {
    is_known(symbol) || VOID.contains(&symbol)
}

fn unknown<'a>(mark: Mark<'a>, symbols: &Symbols<'a>, is_drawn: bool) -> Fault<'a> {
    let is_piece = |other: &Mark<'_>| Key::default().read_swap(other.symbol).is_some();
    let cause = match mark.symbol {
        _ if symbols.iter().all(is_piece) => format!(
            "unknown symbol {:?}; for red and blue pegs, choose the red and blue game, and \
             otherwise set the peg and hole symbols",
            mark.symbol
        ),
        '?' => "'?' may stand only in a goal".into(),
        NO_CELL if !is_drawn => "a line cannot have a place without a cell".into(),
        '\u{fffd}' => "these bytes are not UTF-8 or UTF-16 text".into(),
        '[' | '(' | '{' | '"' | '\'' => format!("{:?} does not enclose a whole row", mark.symbol),
        _ => format!(
            "unknown symbol {}; if it is a peg or a hole, set the peg and hole symbols{}",
            mark.quoted(),
            if is_drawn { ", and if it is no cell, the void symbol" } else { "" }
        ),
    };
    Fault::new(mark.at, cause)
}
