//! What things are called in each game.

use crate::puzzle::{Board, Game, Puzzle};

/// The most rows or columns that are drawn.
pub(crate) const MAX_SIDE: usize = 64;

pub(crate) struct Terms {
    pub piece: &'static str,
    pub move_noun: &'static str,
    /// Which cells count in a sum of labels or weights.
    pub under: &'static str,
    /// What a ring marks in a picture of numbers.
    pub ringed: &'static str,
    /// How to read a board that is quoted in a paper.
    pub symbols: &'static str,
    /// The name of each kind of piece, if they have any besides their symbols.
    pub colours: &'static [&'static str],
    /// Whether the moves lay tiles, whose order is of no account, until the board is covered.
    pub is_tiling: bool,
}

const PEGS: Terms = Terms {
    piece: "peg",
    move_noun: "jump",
    under: "under the pegs",
    ringed: "a peg of the start",
    symbols: "`1` is a peg, `0` is a hole",
    colours: &[],
    is_tiling: false,
};

const SWAP: Terms = Terms {
    move_noun: "move",
    symbols: "`R` is a red peg, `B` a blue one, `H` a hole",
    colours: &["red", "blue"],
    ..PEGS
};

const DOMINOES: Terms = Terms {
    move_noun: "domino",
    under: "on the covered cells",
    ringed: "a cell that is covered already",
    symbols: "`0` is a free cell, `1` is a covered one",
    is_tiling: true,
    ..PEGS
};

const PIECES: Terms = Terms {
    piece: "piece",
    move_noun: "move",
    under: "under the pieces",
    ringed: "a piece of the start",
    symbols: "`0` or `H` is a hole, any other letter or digit is a piece",
    ..PEGS
};

impl Puzzle {
    /// Whether the board is quoted and drawn as one row. A long ring is cut open.
    pub(crate) fn is_drawn_as_row(&self) -> bool {
        self.is_line() || matches!(self.board, Board::Ring(cells) if cells > MAX_SIDE)
    }

    pub(crate) fn terms(&self) -> &'static Terms {
        match self.game() {
            Game::Swap | Game::Toads => &SWAP,
            Game::Domino => &DOMINOES,
            _ if self.facts().is_peg_solitaire && self.rules.symbols == ['0', '1'] => &PEGS,
            _ => &PIECES,
        }
    }

    /// Sets a title apart from those of the other kinds of piece: `red weight`, `A weight`.
    pub(crate) fn of_kind(&self, kind: usize, title: &str) -> String {
        match self.terms().colours.get(kind) {
            _ if self.kinds() == 1 => title.into(),
            Some(colour) => format!("{colour} {title}"),
            None => format!("{} {title}", self.rules.symbol(Some(kind))),
        }
    }
}
