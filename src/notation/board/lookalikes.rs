//! Drawings that can be read as they stand, but look like another board in another convention.
//!
//! A lookalike never doubts what a setting has settled. It doubts pegproof's own notation only
//! where that spells a named board in disguise.

use super::Context;
use super::shape::{Padding, Shape, is_cell};
use super::sheet::Sheet;
use crate::message::Setting::{Blue, Hole, Peg, Red, Void};
use crate::message::{Message, Setting, say};
use crate::notation::convention::two_readings;
use crate::notation::fault::Fault;
use crate::notation::setup::Setup;
use crate::notation::symbols::key::{GUESSED_VOID, Key};
use crate::notation::text::brackets::strip_brackets;
use crate::puzzle::{Game, Lattice};

const GUESSED: u8 = GUESSED_VOID as u8;

struct Lookalike {
    /// The drawing as it stands, and the other reading.
    names: [&'static str; 2],
    fits: fn(&Drawing<'_>) -> bool,
    /// What chooses each of the two.
    choices: fn(&Drawing<'_>) -> [Message; 2],
}

const LOOKALIKES: [Lookalike; 17] = [
    Lookalike {
        names: ["one board with an empty row", "two boards with a rule between them"],
        fits: has_a_divider,
        choices: |_| [say!["write _ in that row"], say!["leave that line blank"]],
    },
    Lookalike {
        names: ["one board in rows", "several boards, since a field is not one cell"],
        fits: may_be_several,
        choices: |_| [say!["join the rows with /"], say!["give each a line of its own"]],
    },
    Lookalike {
        names: ["a row with a needless blank at one end", "one whose blank may be a hole"],
        fits: ends_in_a_blank,
        choices: |_| [say!["remove it"], say!["write a symbol for it"]],
    },
    Lookalike {
        names: ["a board whose blanks are all holes", "one where some only separate the cells"],
        fits: may_be_spaced_out,
        choices: |_| both(say!["write a symbol for the holes"]),
    },
    Lookalike {
        names: ["a board with holes at the ends of rows", "one where those blanks are no cell"],
        fits: has_loose_blanks,
        choices: |_| both(say!["write 0 or _ there"]),
    },
    Lookalike {
        names: ["a board in the symbols of its file", "one in other symbols than the rest"],
        fits: may_have_its_own_hole,
        choices: |_| [say!["set ", Peg, " and ", Hole], say!["keep one notation in the file"]],
    },
    Lookalike {
        names: ["a board with many places that are no cell", "one on which those are the pegs"],
        fits: discards_the_pegs,
        choices: |_| both(say!["say which is which: set ", Peg, ", ", Hole, " and ", Void]),
    },
    Lookalike {
        names: ["a full board with places that are no cell", "one on which those are the holes"],
        fits: discards_the_holes,
        choices: |drawing| {
            let symbol = drawing.text.contains('_').then_some('_');
            // The padding of a classical board may have the same symbol.
            let holes = match symbol.filter(|_| !drawing.shape.is_classical_but_for_gaps()) {
                Some(symbol) => say!["set ", Hole.to(symbol)],
                None => {
                    say!["write 0 for the holes, or a symbol of their own that ", Hole, " names"]
                }
            };
            [say!["set ", Void.to(if drawing.text.contains("-1") { "-1" } else { "_" })], holes]
        },
    },
    Lookalike {
        names: ["a drawing of the cells that are taken", "of those to cover"],
        fits: discards_the_shape,
        choices: |_| both(say!["set ", Hole, " for a free cell, or ", Peg, " for a covered one"]),
    },
    Lookalike {
        names: ["a board on the square lattice", "a triangle, with jumps in three directions"],
        fits: |drawing| drawing.has_no_lattice() && drawing.shape.is_staircase(),
        choices: |_| {
            [Setting::Lattice.to("square"), Setting::Lattice.to("triangular")]
                .map(|to| say!["set ", to])
        },
    },
    Lookalike {
        names: [
            "a board where no two cells of a row are neighbours",
            "one with spacers in its rows",
        ],
        fits: has_spacers,
        choices: |_| [keep_the_shape(), say!["put only spaces between the cells"]],
    },
    Lookalike {
        names: [
            "a board whose side is across the diagonal a1, b2, c3 of the jumps",
            "its mirror image",
        ],
        fits: leans_the_other_way,
        choices: |_| [keep_the_shape(), say!["space its cells and centre its rows, or mirror it"]],
    },
    Lookalike {
        names: ["a board with one peg", "with one hole"],
        fits: may_be_swapped,
        choices: |_| both(say!["say which is which: set ", Peg, " and ", Hole]),
    },
    Lookalike {
        names: ["a board with cells in its corners and none inside", "the other way round"],
        fits: |drawing| drawing.is_guessed() && drawing.shape.is_inside_out(drawing.lattice),
        choices: |_| both(say!["say which is which: set ", Peg, ", ", Hole, " and ", Void]),
    },
    Lookalike {
        names: ["rows that all begin at the left", "rows that are meant to be centred"],
        fits: |drawing| drawing.sheet.game != Game::Domino && drawing.shape.is_unplaced(),
        choices: |_| both(say!["indent them, or fill them up with _"]),
    },
    Lookalike {
        names: ["a rectangle with holes in its corners", "a classical board with padding there"],
        fits: may_be_padded,
        choices: |drawing| {
            let lattice = match drawing.shape.padded_triangle() {
                Some(_) if drawing.has_no_lattice() => {
                    say![", and set ", Setting::Lattice.to("triangular")]
                }
                _ => say![],
            };
            let padding =
                say!["write _ for the padding, or a symbol of its own that ", Void, " names"];
            [say!["set ", set(Hole, drawing.key.hole.or(drawing.key.void))], say![padding, lattice]]
        },
    },
    Lookalike {
        names: ["a row of pegs that face away from each other", "one whose left pegs move right"],
        fits: faces_away,
        choices: |drawing| {
            let symbol =
                |piece| drawing.text.chars().find(|&c| drawing.key.read_swap(c) == Some(piece));
            let name =
                |red, blue| say!["set ", set(Red, symbol(red)), " and ", set(Blue, symbol(blue))];
            [name('R', 'B'), name('B', 'R')]
        },
    },
];

fn keep_the_shape() -> Message {
    say!["write _ for no cell, and set ", Void.to('_')]
}

fn both(choice: Message) -> [Message; 2] {
    [choice.clone(), choice]
}

fn set(setting: Setting, symbol: Option<char>) -> Message {
    symbol.map_or(setting.into(), |symbol| setting.to(symbol))
}

/// A text, and what has been made of it.
pub(super) struct Drawing<'a> {
    setup: &'a Setup,
    context: Context,
    text: &'a str,
    sheet: &'a Sheet<'a>,
    key: Key,
    lattice: Lattice,
    /// With `GUESSED_VOID` still in it, and `1` for every piece of typed rules.
    canonical: &'a str,
    shape: Shape<'a>,
    /// Whether it is in pegproof's own notation.
    is_own: bool,
}

impl<'a> Drawing<'a> {
    pub fn new(
        setup: &'a Setup,
        context: Context,
        text: &'a str,
        sheet: &'a Sheet<'a>,
        key: Key,
        canonical: &'a str,
    ) -> Self {
        let is_own = strip_brackets(text).trim().chars().all(|symbol| match sheet.game.is_swap() {
            true => "RHB, ".contains(symbol),
            false => "01_/".contains(symbol) || key.kinds.names(symbol),
        });
        let (lattice, shape) = (setup.lattice.unwrap_or(Lattice::Square), Shape::of(canonical));
        Self { setup, context, text, sheet, key, lattice, canonical, shape, is_own }
    }

    pub fn require_one_reading<'t>(&self, text: &'t str) -> Result<(), Fault<'t>> {
        match LOOKALIKES.iter().find(|lookalike| (lookalike.fits)(self)) {
            Some(found) => Err(two_readings(text.trim_start(), found.names, (found.choices)(self))),
            None => Ok(()),
        }
    }

    fn count(&self, symbol: u8) -> usize {
        self.shape.count(|found| found == symbol)
    }

    /// Whether it has several rows, for a game that may be played on any lattice.
    fn is_peg_board(&self) -> bool {
        matches!(self.sheet.game, Game::Peg | Game::Custom) && self.shape.height() > 1
    }

    fn has_no_lattice(&self) -> bool {
        self.is_peg_board() && self.setup.lattice.is_none()
    }

    /// Whether nothing but this drawing has told the peg from the hole.
    fn is_guessed(&self) -> bool {
        let is_told = !self.setup.given.is_open() || self.context.has_sure_key || self.is_own;
        self.sheet.game == Game::Peg && self.shape.height() > 1 && !is_told
    }
}

fn has_a_divider(drawing: &Drawing<'_>) -> bool {
    let is_divider = |row: &&str| row.trim().len() > 2 && row.trim().chars().all(|c| c == '-');
    let inner = drawing.sheet.rows().get(1..drawing.shape.height().saturating_sub(1));
    drawing.key.spare == Some('-') && inner.is_some_and(|rows| rows.iter().any(is_divider))
}

/// Fields between commas are rows only if they cannot well be several lines.
fn may_be_several(drawing: &Drawing<'_>) -> bool {
    let shape = &drawing.shape;
    let is_one = || {
        let is_ample = shape.is_rectangle() && shape.height() >= 3 && shape.width() >= 3;
        drawing.canonical.contains(['_', GUESSED_VOID])
            || (!drawing.context.is_batch && (is_ample || shape.is_staircase()))
    };
    drawing.sheet.is_listed && !is_one()
}

/// A blank inside the quotes, brackets or separators of a row, before or after all its cells.
fn ends_in_a_blank(drawing: &Drawing<'_>) -> bool {
    let lacks_holes = match drawing.sheet.game {
        Game::Peg => drawing.setup.given.is_open() && drawing.key.hole.is_none(),
        Game::Custom => !drawing.canonical.contains('0'),
        game => game.is_swap() && !drawing.canonical.contains('H'),
    };
    if drawing.sheet.rows().len() > 1 || drawing.sheet.has_blank_holes() || !lacks_holes {
        return false;
    }
    let trimmed = drawing.text.trim_matches([' ', '\r', '\n']);
    let row = if trimmed.trim() == trimmed { strip_brackets(trimmed) } else { trimmed };
    let Some(separator) = [',', ';', '|', '\t'].into_iter().find(|&s| row.trim().contains(s))
    else {
        return row.trim_matches(' ') != row && !row.trim().contains(' ');
    };
    let row = row.trim_matches(' ');
    let framed = row.strip_prefix('|').unwrap_or(row);
    let mut fields = framed.strip_suffix([',', ';', '|']).unwrap_or(framed).split(separator);
    let is_blank = |field: &str| strip_brackets(field).trim().is_empty();
    let has_blank_inside = |field: &str| field.trim() != field && !field.trim().contains(' ');
    match (fields.next(), fields.next_back()) {
        (Some(only), None) if row.starts_with('|') => has_blank_inside(only),
        (first, last) => [first, last].into_iter().flatten().any(is_blank),
    }
}

fn may_be_spaced_out(drawing: &Drawing<'_>) -> bool {
    let rows = drawing.sheet.rows();
    let steps = || {
        rows.iter().flat_map(|row| {
            let places = || row.chars().enumerate().filter(|c| c.1 != ' ').map(|c| c.0);
            places().zip(places().skip(1)).map(|(left, right)| right - left)
        })
    };
    drawing.sheet.has_blank_holes()
        && steps().next().is_some()
        && steps().all(|step| step % 2 == 0)
        && (rows.len() > 1 || steps().any(|step| step > 2))
}

fn has_loose_blanks(drawing: &Drawing<'_>) -> bool {
    let rows = drawing.sheet.rows();
    let is_loose = |row: &str| row.starts_with(' ') || row.ends_with(' ');
    drawing.sheet.has_blank_holes()
        && rows.iter().any(|row| row.chars().count() != rows[0].chars().count())
        && drawing.text.lines().chain(rows.iter().copied()).any(is_loose)
}

/// With the key of its file, the holes of a drawing in another notation would read as no cells.
/// But a full board shows only its padding, which the other boards have too.
fn may_have_its_own_hole(drawing: &Drawing<'_>) -> bool {
    let Drawing { key, sheet, .. } = drawing;
    let is_padding = |own: Key| own.hole == key.spare && !drawing.shape.has_gap_inside();
    let differs = |own: Key| own.hole.is_some() && own.hole != key.hole && !is_padding(own);
    drawing.context.key.is_some()
        && sheet.is_drawn()
        && !drawing.canonical.contains('0')
        && !drawing.setup.given.is_complete()
        && sheet.key(false).is_ok_and(differs)
}

fn names_no_void(drawing: &Drawing<'_>) -> bool {
    let given = drawing.setup.given;
    given.peg.is_none() && given.void.is_none() && !drawing.context.has_sure_key
}

/// The symbols that are thrown away look more like the board than those that are kept.
fn discards_the_pegs(drawing: &Drawing<'_>) -> bool {
    let has_guesses =
        || drawing.context.has_dropped_rows || drawing.canonical.contains(GUESSED_VOID);
    if drawing.sheet.game != Game::Peg || !names_no_void(drawing) || !has_guesses() {
        return false;
    }
    let shape = Shape::of(drawing.canonical).inside(GUESSED);
    // The dots between the cells of a triangle are spacers.
    if shape.is_staircase() && shape.has_only_lone_cells() && drawing.count(b'1') > 1 {
        return false;
    }
    let (kept, thrown) = (shape.count(is_cell), shape.count(|symbol| symbol == GUESSED));
    let pieces = |is_member: fn(u8) -> bool| shape.pieces(drawing.lattice, is_member);
    let is_cut_up = pieces(is_cell) > pieces(|symbol| is_cell(symbol) || symbol == GUESSED);
    let may_be_pegs =
        drawing.count(b'0') == 0 || shape.has_holes_only_outside() || shape.has_only_lone_cells();
    drawing.count(b'1') == 0 || kept == 1 || (may_be_pegs && (is_cut_up || thrown > kept))
}

/// A board without a hole has no move, so what was read as no cell may well be the holes.
fn discards_the_holes(drawing: &Drawing<'_>) -> bool {
    let Drawing { setup, shape, sheet, .. } = drawing;
    let has_hole_elsewhere = drawing.context.key.is_some_and(|key| key.hole != Some('_'));
    let is_settled = setup.given.hole.or(setup.given.void).is_some() || has_hole_elsewhere;
    if !drawing.is_peg_board() || is_settled || drawing.count(b'0') > 0 {
        return false;
    }
    if drawing.is_own {
        return setup.needs_a_hole() && shape.is_classical_but_for_gaps();
    }
    let underscores = drawing.text.matches('_').count();
    let is_indented = sheet.rows().iter().any(|row| row.starts_with(' '))
        && sheet.rows().iter().any(|row| row.starts_with(|symbol| symbol != ' '));
    let is_whole =
        shape.is_classical() || shape.is_staircase() || (sheet.is_staggered() && underscores == 0);
    // Nobody draws a hole as a wall.
    let places = shape.count(|symbol| is_cell(symbol) || symbol == GUESSED);
    let has_gaps = places < shape.height() * shape.width() || sheet.has_empty_boxes();
    !is_whole && ((underscores > 0 && is_indented) || (has_gaps && setup.needs_a_hole()))
}

fn discards_the_shape(drawing: &Drawing<'_>) -> bool {
    let Drawing { setup, lattice, .. } = *drawing;
    let is_start = setup.vacate.is_empty() && setup.start.is_none();
    if setup.game != Game::Domino
        || !names_no_void(drawing)
        || setup.given.hole.is_some()
        || !is_start
    {
        return false;
    }
    let shape = Shape::of(drawing.canonical).inside(GUESSED);
    let is_free = |symbol: u8| symbol == b'0';
    let is_thrown = |symbol: u8| symbol == GUESSED || (symbol == b'1' && !drawing.is_own);
    let (free, thrown) = (shape.count(is_free), shape.count(is_thrown));
    let is_cut_up = || shape.pieces(lattice, is_free) > shape.pieces(lattice, is_thrown);
    shape.count(is_cell) + thrown > 0 && (free <= thrown || (thrown > 0 && is_cut_up()))
}

/// As in `..o../.x.x./x.x.x`, where the dots only centre the rows.
fn has_spacers(drawing: &Drawing<'_>) -> bool {
    let void = drawing.setup.given.void;
    let is_triangle = drawing.lattice == Lattice::Triangular;
    let is_told = void == Some('_')
        || (void.is_some() && !is_triangle)
        || drawing.lattice == Lattice::Diagonal;
    let is_own = drawing.is_own && !drawing.shape.is_staircase();
    drawing.is_peg_board()
        && !is_told
        && !is_own
        && drawing.shape.height() >= 3
        && drawing.shape.has_only_lone_cells()
}

fn leans_the_other_way(drawing: &Drawing<'_>) -> bool {
    let Drawing { shape, sheet, .. } = drawing;
    drawing.lattice == Lattice::Triangular
        && drawing.setup.given.void != Some('_')
        && (!drawing.is_own || shape.is_staircase())
        && shape.height() >= 3
        && shape.leans_the_other_way()
        && !sheet.is_staggered()
}

fn may_be_swapped(drawing: &Drawing<'_>) -> bool {
    let has_one_peg = || drawing.count(b'1') == 1 && drawing.count(b'0') >= 8;
    drawing.is_guessed() && drawing.key.peg != Some('1') && has_one_peg()
}

fn may_be_padded(drawing: &Drawing<'_>) -> bool {
    let Drawing { setup, shape, sheet, .. } = drawing;
    if !drawing.is_peg_board() || (setup.given.hole.is_some() && !sheet.has_blank_holes()) {
        return false;
    }
    // Naming the padding does not settle it if the holes have the same symbol.
    if setup.given.void.is_some_and(|void| void != '_') {
        return drawing.count(b'0') == 0
            && setup.needs_a_hole()
            && shape.is_classical_but_for_gaps();
    }
    let found = match setup.lattice {
        Some(Lattice::Triangular) => shape.padded_triangle(),
        Some(_) => shape.padded_classic(),
        None => {
            let is_plain = |found: &Padding| *found == Padding::Likely && shape.height() >= 5;
            shape.padded_classic().max(shape.padded_triangle().filter(is_plain))
        }
    };
    let enough = if drawing.is_own { Padding::Likely } else { Padding::Possible };
    found >= Some(enough)
}

/// `R` and `B` are our own, and arrows show their direction. Toads and frogs go either way.
fn faces_away(drawing: &Drawing<'_>) -> bool {
    let Drawing { setup, canonical, .. } = drawing;
    setup.game.is_swap()
        && !drawing.is_own
        && setup.given.red.or(setup.given.blue).is_none()
        && !drawing.text.contains(['<', '←'])
        && canonical.rfind('B').zip(canonical.find('R')).is_some_and(|(blue, red)| blue < red)
}
