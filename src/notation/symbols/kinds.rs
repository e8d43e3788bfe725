//! The symbols that typed rules have for their pieces.

use crate::puzzle::Rules;

/// The symbols of the kinds of piece, as a set of ASCII codes. Empty for a built-in game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::notation) struct Kinds(u128);

impl Kinds {
    pub const NONE: Self = Self(0);

    pub fn of(rules: &Rules) -> Self {
        Self(rules.symbols[1..].iter().fold(0, |set, &symbol| set | 1 << u32::from(symbol)))
    }

    pub fn has(self, symbol: char) -> bool {
        symbol.is_ascii() && self.0 >> u32::from(symbol) & 1 == 1
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether the rules give the symbol a meaning that it does not always have.
    pub fn names(self, symbol: char) -> bool {
        self.has(symbol) || (symbol == 'H' && self != Self::NONE)
    }

    pub fn symbols(self) -> impl Iterator<Item = char> {
        ('0'..='z').filter(move |&symbol| self.has(symbol))
    }
}
