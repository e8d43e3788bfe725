//! Text that can be read, but has a second plausible reading.
//!
//! Such text is refused, with the setting that settles it. What the user has named is
//! never in doubt.

use super::drawing::Drawing;
use super::key::{GUESSED_VOID, Key};
use super::read::Context;
use super::rows::strip_brackets;
use super::setup::Setup;
use super::shape::{Padding, Shape, is_cell};
use crate::encoding::printable;
use crate::puzzle::{Game, Lattice};

const GUESSED: u8 = GUESSED_VOID as u8;

/// A text, and what has been made of it.
pub(super) struct Reading<'a> {
    pub setup: &'a Setup,
    pub context: Context,
    pub text: &'a str,
    pub drawing: &'a Drawing<'a>,
    pub key: Key,
    pub lattice: Lattice,
    /// With `GUESSED_VOID` still in it, and `1` for every piece of typed rules.
    pub canonical: &'a str,
}

impl Reading<'_> {
    /// Why the board should be refused.
    pub fn ambiguity(&self) -> Option<String> {
        let shape = Shape::of(self.canonical);
        if self.drawing.is_listed && !self.is_one_board(&shape) {
            return Some(format!(
                "\"{}\" is not one cell; if it is a row, join the rows with /, and if it is a \
                 board, give each board a line of its own",
                printable(self.drawing.rows()[0], 20)
            ));
        }
        let cause = self
            .ambiguous_blanks()
            .or_else(|| self.ambiguous_triangle(&shape))
            .or_else(|| self.ambiguous_void())
            .or_else(|| self.ambiguous_symbols(&shape));
        cause.map(String::from)
    }

    /// Whether fields between commas are rows, and cannot well be several lines.
    fn is_one_board(&self, shape: &Shape<'_>) -> bool {
        let width = self.drawing.rows()[0].trim().chars().count();
        let is_ample = shape.is_rectangle() && shape.height() >= 3 && width >= 3;
        self.canonical.contains(['_', GUESSED_VOID])
            || (!self.context.is_batch && (is_ample || shape.is_staircase()))
    }

    /// Blanks indent, pad and separate, so one that is read as a hole may be none.
    fn ambiguous_blanks(&self) -> Option<&'static str> {
        let rows = self.drawing.rows();
        if !self.drawing.has_blank_holes() {
            let lacks_holes = match self.drawing.game {
                Game::Peg => self.setup.given.is_open() && self.key.hole.is_none(),
                Game::Custom => !self.canonical.contains('0'),
                game => game.is_swap() && !self.canonical.contains('H'),
            };
            return (rows.len() == 1 && lacks_holes && has_blank_end(self.text)).then_some(
                "the blank at the end of this row may be a hole; write a symbol for it, or remove it",
            );
        }
        let steps = || rows.iter().flat_map(|row| steps_between_symbols(row));
        let is_spaced = steps().next().is_some() && steps().all(|step| step % 2 == 0);
        let is_ragged = rows.iter().any(|row| row.chars().count() != rows[0].chars().count());
        let has_loose_blank = |row: &str| row.starts_with(' ') || row.ends_with(' ');
        if is_spaced && (rows.len() > 1 || steps().any(|step| step > 2)) {
            Some("some of these blanks may only separate the cells; write a symbol for the holes")
        } else if is_ragged && self.text.lines().chain(rows.iter().copied()).any(has_loose_blank) {
            Some("a blank at the end of a row may be a hole or no cell; write 0 or _ there")
        } else {
            None
        }
    }

    /// A reading is not plausible if the symbols that it throws away look more like the
    /// board than those that it keeps.
    fn ambiguous_void(&self) -> Option<&'static str> {
        let given = self.setup.given;
        if given.peg.is_some() || given.void.is_some() || self.context.has_sure_key {
            return None;
        }
        match self.drawing.game {
            Game::Peg if self.discards_the_pegs() => Some(
                "the symbol that would be read as no cell may be the pegs; say which is which by \
                 setting the peg, hole and void symbols",
            ),
            Game::Domino if given.hole.is_none() && self.discards_the_shape() => Some(
                "this may draw the cells to cover, or those that are taken; set the hole symbol \
                 for a free cell, or the peg symbol for a covered one",
            ),
            _ => None,
        }
    }

    fn discards_the_pegs(&self) -> bool {
        let has_dropped_rows = self.context.has_dropped_rows;
        if !has_dropped_rows && !self.canonical.contains(GUESSED_VOID) {
            return false;
        }
        let shape = Shape::of(self.canonical).inside(GUESSED);
        let (kept, thrown) = (shape.count(is_cell), shape.count(|symbol| symbol == GUESSED));
        let pieces = |is_member: fn(u8) -> bool| shape.pieces(self.lattice, is_member);
        let has_second_symbol = self.canonical.contains('0');
        let is_cut_up = pieces(is_cell) > pieces(|symbol| is_cell(symbol) || symbol == GUESSED);
        let may_be_pegs =
            !has_second_symbol || shape.has_holes_only_outside() || shape.has_only_lone_cells();
        !self.canonical.contains('1') || kept == 1 || (may_be_pegs && (is_cut_up || thrown > kept))
    }

    fn discards_the_shape(&self) -> bool {
        let shape = Shape::of(self.canonical).inside(GUESSED);
        let is_free = |symbol: u8| symbol == b'0';
        // A typed 1 is a covered cell by definition.
        let is_thrown = |s: u8| s == GUESSED || (s == b'1' && self.key.peg != Some('1'));
        let (free, thrown) = (shape.count(is_free), shape.count(is_thrown));
        let is_cut_up =
            || shape.pieces(self.lattice, is_free) > shape.pieces(self.lattice, is_thrown);
        self.setup.vacate.is_empty()
            && self.setup.start.is_none()
            && shape.count(is_cell) + thrown > 0
            && (free <= thrown || (thrown > 0 && is_cut_up()))
    }

    fn ambiguous_triangle(&self, shape: &Shape<'_>) -> Option<&'static str> {
        // Whoever types `_` has said where each cell is.
        if self.lattice != Lattice::Triangular || shape.height() < 3 || self.text.contains('_') {
            None
        } else if shape.has_only_lone_cells() {
            Some(
                "no two cells of a row are neighbours; in a triangle, put only spaces between the cells",
            )
        } else if shape.leans_the_other_way() && !self.drawing.is_staggered() {
            Some(
                "jumps run along the diagonal a1, b2, c3, which this board's side does not follow; \
                 space its cells and centre its rows, or mirror it",
            )
        } else {
            None
        }
    }

    fn ambiguous_symbols(&self, shape: &Shape<'_>) -> Option<&'static str> {
        if !matches!(self.drawing.game, Game::Peg | Game::Custom) || shape.height() == 1 {
            return None;
        }
        let is_guessed = self.setup.given.is_open() && !self.context.has_sure_key;
        let is_canonical = self.text.chars().all(|c| "01_/".contains(c) || c.is_whitespace());
        let count = |symbol: u8| shape.count(|found| found == symbol);
        let may_pad = (is_guessed && self.key.has_faint_hole()) || self.drawing.has_blank_holes();
        // Typed rules leave no doubt about the pieces.
        let may_be_swapped = is_guessed && self.drawing.game == Game::Peg;
        if may_be_swapped && self.key.peg != Some('1') && count(b'1') == 1 && count(b'0') >= 8 {
            Some(
                "this has one peg, or else one hole; say which is which by setting the peg and \
                 hole symbols",
            )
        } else if may_be_swapped && !is_canonical && shape.is_inside_out(self.lattice) {
            Some(
                "the corners would be read as cells, and the inside as none; say which is which \
                 by setting the peg, hole and void symbols",
            )
        } else if shape.is_unplaced() {
            Some("these rows may be meant to be centred; indent them, or fill them up with _")
        } else if may_pad && shape.padding(self.lattice) == Some(Padding::Likely) {
            Some(
                "the corners may be holes or no cells; write _ for no cell, or set the hole \
                 symbol or the void symbol",
            )
        } else {
            None
        }
    }
}

/// How far each symbol of a row stands from the one before.
fn steps_between_symbols(row: &str) -> impl Iterator<Item = usize> {
    let places = || row.chars().enumerate().filter(|place| place.1 != ' ').map(|place| place.0);
    places().zip(places().skip(1)).map(|(left, right)| right - left)
}

/// A blank inside the quotes, brackets or separators of a row, before or after all its cells.
fn has_blank_end(text: &str) -> bool {
    let trimmed = text.trim_matches([' ', '\r', '\n']);
    let row = if trimmed.trim() == trimmed { strip_brackets(trimmed) } else { trimmed };
    let Some(separator) = [',', ';', '|', '\t'].into_iter().find(|&s| row.trim().contains(s))
    else {
        return row.trim_matches(' ') != row && !row.trim().contains(' ');
    };
    let row = row.trim_matches(' ');
    let framed = row.strip_prefix('|').unwrap_or(row);
    let mut fields = framed.strip_suffix([',', ';', '|']).unwrap_or(framed).split(separator);
    [fields.next(), fields.next_back()]
        .into_iter()
        .flatten()
        .any(|field| strip_brackets(field).trim().is_empty())
}
