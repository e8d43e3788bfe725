//! Tells the peg from the hole by the symbols present.
//!
//! Symbols come in classes, and each of the `ROLES` casts one class as the peg and one as the
//! hole. So `o` is a hole beside a solid symbol, as in `xxox`, and a peg beside a faint one.

use super::kinds::Kinds;
use crate::encoding::ZERO_BYTE;
use crate::message::{Setting, say};
use crate::notation::convention::{Candidate, Reading, only_reading};
use crate::notation::fault::Fault;
use crate::notation::text::marks::{Mark, NO_CELL};

/// Always a peg.
pub(in crate::notation) const SOLID: &str = "1x*p@●•⬤■×⚫⬛";
/// Always a hole.
pub(in crate::notation) const HOLLOW: &str = "0○◦◯□☐▢⚪⬜";
/// A hole; or, in a drawing that has another symbol for the hole, no cell.
pub(in crate::notation) const FAINT: &str = ".-_·–—−";
/// In a drawing, always no cell.
pub(in crate::notation) const VOID: [char; 3] = ['_', '#', NO_CELL];

/// Stands in canonical text for a place that was only guessed to be no cell.
pub(in crate::notation) const GUESSED_VOID: char = '#';

struct Roles {
    name: &'static str,
    peg: &'static str,
    hole: &'static str,
    /// Whether the symbols that were found for the peg, the hole and no cell show this convention.
    fits: fn(Key) -> bool,
    /// If not, it is used by too few to be read unasked, but by enough to put another in doubt.
    is_usual: bool,
}

const ROLES: [Roles; 7] = [
    Roles {
        name: "solid pegs with hollow holes",
        peg: SOLID,
        hole: HOLLOW,
        fits: |_| true,
        is_usual: true,
    },
    Roles {
        name: "solid pegs with o for holes",
        peg: SOLID,
        hole: "o",
        fits: |key| key.peg.is_some(),
        is_usual: true,
    },
    Roles {
        name: "solid pegs with faint holes",
        peg: SOLID,
        hole: FAINT,
        fits: |key| key.spare.is_none(),
        is_usual: true,
    },
    Roles {
        name: "o for pegs with faint holes",
        peg: "o",
        hole: FAINT,
        fits: |key| key.hole.is_some() && key.spare.is_none(),
        is_usual: true,
    },
    Roles {
        name: "o for pegs with x for holes or no cell",
        peg: "o",
        hole: "x",
        fits: |key| key.spare.is_some(),
        is_usual: false,
    },
    Roles { name: "raised dots for pegs", peg: "·", hole: "o", fits: |_| true, is_usual: false },
    Roles {
        name: "rings for pegs", peg: "○◦◯□⚪", hole: FAINT, fits: |_| true, is_usual: false
    },
];

/// What each symbol stands for, as far as that is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::notation) struct Key {
    pub peg: Option<char>,
    pub hole: Option<char>,
    /// The dot or dash that a drawing with another hole has for no cell.
    pub spare: Option<char>,
    /// Only the user names these.
    pub void: Option<char>,
    pub red: Option<char>,
    pub blue: Option<char>,
    /// The pieces of typed rules.
    pub kinds: Kinds,
}

/// The first mark with each symbol.
pub(in crate::notation) type Symbols<'a> = [Mark<'a>];

impl Key {
    pub const DIGITS: Self = Self {
        peg: Some('1'),
        hole: Some('0'),
        spare: None,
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
            other => ["HO", HOLLOW, FAINT].iter().any(|class| class.contains(other)).then_some('H'),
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
        let Some(first) = open.first() else { return Ok(self) };
        let advice = || match is_drawn && symbols.len() > 2 {
            true => say![
                "set ",
                Setting::Peg,
                " and ",
                Setting::Hole,
                ", and for no cell ",
                Setting::Void
            ],
            false => say!["set ", Setting::Peg, " and ", Setting::Hole],
        };
        // In `xX`, case may be all that tells the peg from the hole.
        let cases = symbols.iter().filter(|mark| mark.symbol.eq_ignore_ascii_case(&first.symbol));
        let found = match (self.peg, self.hole, &open[..]) {
            (Some(_), None, [only]) => Some(Ok(Self { hole: Some(only.symbol), ..self })),
            (None, Some(_), [only]) => Some(Ok(Self { peg: Some(only.symbol), ..self })),
            (None, None, [_]) if cases.count() > 1 && !FAINT.contains(first.symbol) => None,
            _ => {
                let candidates = ROLES.iter().filter_map(|roles| {
                    let key = self.cast(roles, &open, is_drawn)?;
                    let is_rival = is_drawn && self.is_open() && key.is_complete();
                    let reading = match roles.is_usual {
                        true => Reading::Read(key),
                        false => is_rival.then_some(Reading::Possible)?,
                    };
                    Some(Candidate { name: roles.name, choice: advice(), reading })
                });
                only_reading(first.at, candidates)
            }
        };
        found.unwrap_or_else(|| {
            let listed: Vec<String> = symbols.iter().map(|mark| mark.quoted()).collect();
            let cause = format!("cannot tell peg from hole with {}; ", listed.join(" and "));
            Err(Fault::new(open[open.len() - 1].at, say![cause, advice()]))
        })
    }

    /// This key with the `open` symbols in these roles, if each finds one.
    fn cast(self, roles: &Roles, open: &Symbols<'_>, is_drawn: bool) -> Option<Self> {
        let of = |class: &str| open.iter().map(|mark| mark.symbol).find(|&c| class.contains(c));
        let (peg, hole) = (self.peg.or(of(roles.peg)), self.hole.or(of(roles.hole)));
        let mut key = Self { peg, hole, ..self };
        for mark in open {
            if key.read(mark.symbol, is_drawn)? == GUESSED_VOID {
                key.spare = Some(mark.symbol);
            }
        }
        (roles.fits)(key).then_some(key)
    }

    /// The error for a symbol that this key does not read.
    pub fn refuse<'a>(self, mark: Mark<'a>, is_drawn: bool) -> Fault<'a> {
        let mut cause = format!("unknown symbol {}", mark.quoted());
        if let (Some(peg), Some(hole)) = (self.peg, self.hole) {
            cause += &format!(" where pegs are {peg:?} and holes are {hole:?}");
        }
        match self.void.is_none() && is_drawn {
            true => Fault::new(mark.at, say![cause, "; if it is no cell, set ", Setting::Void]),
            false => Fault::new(mark.at, cause),
        }
    }
}

fn is_known(symbol: char) -> bool {
    [SOLID, HOLLOW, FAINT, "o"].iter().any(|class| class.contains(symbol.to_ascii_lowercase()))
}

/// Whether the symbol can be part of a drawing whose key is not given.
pub(in crate::notation) fn is_drawable(symbol: char) -> bool {
    is_known(symbol) || VOID.contains(&symbol)
}

fn unknown<'a>(mark: Mark<'a>, symbols: &Symbols<'a>, is_drawn: bool) -> Fault<'a> {
    let is_piece = |other: &Mark<'_>| Key::default().read_swap(other.symbol).is_some();
    let name_them = || say!["set ", Setting::Peg, " and ", Setting::Hole];
    let cause = match mark.symbol {
        _ if symbols.iter().all(is_piece) => say![
            format!("unknown symbol {:?}; for red and blue pegs, set ", mark.symbol),
            Setting::Game.to("swap"),
            ", and otherwise ",
            name_them(),
        ],
        '?' => "'?' may stand only in a goal".into(),
        NO_CELL if !is_drawn => "a line cannot have a place without a cell".into(),
        '\0' => ZERO_BYTE.into(),
        '\u{fffd}' => "these bytes are not UTF-8 or UTF-16 text".into(),
        '[' | '(' | '{' | '"' | '\'' => {
            format!("{:?} does not enclose a whole row", mark.symbol).into()
        }
        _ => say![
            format!("unknown symbol {}; if it is a peg or a hole, ", mark.quoted()),
            name_them(),
            if is_drawn { say![", and if it is no cell, ", Setting::Void] } else { say![] },
        ],
    };
    Fault::new(mark.at, cause)
}
