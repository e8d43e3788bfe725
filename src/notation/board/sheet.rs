//! Turns the marks of a board into canonical text.

use std::ops::Range;

use num_integer::Integer;

use crate::message::{Message, Setting, say};
use crate::notation::fault::Fault;
use crate::notation::symbols::key::Key;
use crate::notation::text::brackets::strip_brackets;
use crate::notation::text::frame::{self, Inside, Labels};
use crate::notation::text::marks::{BARS, Mark, Spacing};
use crate::notation::text::rows::{rows, rows_in_a_list};
use crate::puzzle::{Game, Lattice, MAX_GRID_AREA, MAX_GRID_CELLS};

/// More symbols than this cannot be a board, and the first few explain why.
const MAX_SYMBOLS: usize = 16;

/// Text that has been cut into rows, but whose symbols have no meaning yet.
pub(super) struct Sheet<'a> {
    rows: Vec<&'a str>,
    /// How far each row has been cut from the left, if the drawing had a frame.
    indents: Vec<usize>,
    /// Where the label of each column stood.
    columns: Vec<Range<usize>>,
    pub labels: Labels,
    spacing: Spacing,
    /// Whether commas or the like part the rows, as they might part several boards.
    pub is_listed: bool,
    /// Whether the rows are the members of a list in brackets.
    is_nested: bool,
    /// The game whose symbols it is written in.
    pub game: Game,
    /// What the user said about the symbols.
    given: Key,
}

impl<'a> Sheet<'a> {
    pub fn new(text: &'a str, game: Game, given: Key) -> Result<Self, Fault<'a>> {
        let game = if given.kinds.reads_as_pegs(text) { Game::Peg } else { game };
        // A hole that is named for the rules need not be the one that the board is typed with.
        let is_for_rules = |hole: &char| {
            given.kinds.count() == 1 && !text.contains(*hole) && hole.is_ascii_graphic()
        };
        let given = Key { hole: given.hole.filter(|hole| !is_for_rules(hole)), ..given };
        let Inside { mut rows, indents, columns, labels } =
            match frame::strip(text, &|c| given.names(c)) {
                Some(inside) => inside,
                None => Inside {
                    rows: rows(text)?,
                    indents: Vec::new(),
                    columns: Vec::new(),
                    labels: Labels::default(),
                },
            };
        if given.hole == Some(' ') && rows.len() == 1 && strip_brackets(text).trim() == rows[0] {
            rows[0] = strip_brackets(text).trim_matches(['\r', '\n']);
        }
        let listed = match rows[..] {
            [row] if !game.is_swap() => rows_in_a_list(row, |symbol| given.names(symbol)),
            _ => None,
        };
        let is_listed = listed.is_some();
        let rows = listed.unwrap_or(rows);
        let spacing =
            Spacing::of(&rows, |symbol| given.names(symbol) && given.void != Some(symbol));
        let is_nested = !text.contains('/') && text.contains(['[', '(', '{']);
        Ok(Self { rows, indents, columns, labels, spacing, is_listed, is_nested, game, given })
    }

    pub fn rows(&self) -> &[&'a str] {
        &self.rows
    }

    /// Whether the rows are set off by half a cell, which leaves no doubt about the diagonal.
    pub fn is_staggered(&self) -> bool {
        let indent = |row: &str| row.chars().take_while(|symbol| symbol.is_whitespace()).count();
        let is_spaced = |row: &&str| row.split_whitespace().all(|word| word.chars().count() == 1);
        self.spacing == Spacing::Characters
            && self.rows.iter().all(is_spaced)
            && self.rows.windows(2).all(|pair| indent(pair[0]) % 2 != indent(pair[1]) % 2)
    }

    /// Whether blanks are read as holes, where they might only space out the cells.
    pub fn has_blank_holes(&self) -> bool {
        self.spacing == Spacing::Characters && self.given.hole == Some(' ')
    }

    /// Whether some box has nothing in it.
    pub fn has_empty_boxes(&self) -> bool {
        let has_one = |row: &&str| {
            let inside = row.trim().strip_prefix(BARS).and_then(|row| row.strip_suffix(BARS));
            inside.is_some_and(|inside| inside.split(BARS).any(|field| field.trim().is_empty()))
        };
        self.rows.iter().any(has_one)
    }

    /// Whether there may be places without a cell. In one row, `_` is a hole, except
    /// among dominoes.
    pub fn is_drawn(&self) -> bool {
        self.rows.len() > 1 || self.game == Game::Domino
    }

    fn visit(
        &self,
        row: &'a str,
        visit: impl FnMut(Mark<'a>) -> Result<(), Fault<'a>>,
    ) -> Result<(), Fault<'a>> {
        self.spacing.visit(row, self.given.hole == Some(' '), visit)
    }

    /// The first mark with each symbol.
    fn symbols(&self) -> Result<Vec<Mark<'a>>, Fault<'a>> {
        let mut symbols: Vec<Mark<'a>> = Vec::new();
        for row in &self.rows {
            self.visit(row, |mark| {
                if symbols.len() < MAX_SYMBOLS
                    && symbols.iter().all(|seen| seen.symbol != mark.symbol)
                {
                    symbols.push(mark);
                }
                Ok(())
            })?;
        }
        Ok(symbols)
    }

    /// The key that the board's own symbols show. In a goal, `?` is no symbol of the key.
    pub fn key(&self, is_goal: bool) -> Result<Key, Fault<'a>> {
        if self.game.is_swap() {
            return self.require_one_symbol_a_piece().map(|()| self.given);
        }
        let mut symbols = self.symbols()?;
        symbols.retain(|mark| !(is_goal && mark.symbol == '?'));
        match self.game {
            Game::Custom => self.given.complete_typed(&symbols, self.is_drawn()),
            _ => self.given.complete(&symbols, self.is_drawn()),
        }
    }

    /// The key of its file or its board, if one is known and can apply, or else its own.
    pub fn key_beside(&self, known: Option<Key>, is_goal: bool) -> Result<Key, Fault<'a>> {
        known.filter(|_| self.game != Game::Custom).map_or_else(|| self.key(is_goal), Ok)
    }

    /// In `RR_OO` the last two are surely no holes.
    fn require_one_symbol_a_piece(&self) -> Result<(), Fault<'a>> {
        let symbols = self.symbols()?;
        for (index, mark) in symbols.iter().enumerate() {
            let piece = self.given.read_swap(mark.symbol);
            let is_rival = |other: &&Mark<'a>| {
                !other.symbol.eq_ignore_ascii_case(&mark.symbol)
                    && self.given.read_swap(other.symbol) == piece
            };
            if let Some(other) = symbols[..index].iter().find(is_rival).filter(|_| piece.is_some())
            {
                let cause =
                    format!("{} and {} would mean the same; ", other.quoted(), mark.quoted());
                return Err(Fault::new(mark.at, say![cause, name_the_pieces()]));
            }
        }
        Ok(())
    }

    /// The board in `1 0 _ / ?`, or `R B H ?`, or with the pieces of typed rules in place of `1`.
    pub fn canonical(
        &self,
        key: Key,
        lattice: Lattice,
        is_goal: bool,
    ) -> Result<String, Fault<'a>> {
        let read = |mark: Mark<'a>| match mark.symbol {
            '?' if is_goal => Ok('?'),
            symbol if self.game.is_swap() => key.read_swap(symbol).ok_or_else(|| {
                let cause = format!(
                    "{} is no piece; write R for red, B for blue and H for a hole, or ",
                    mark.quoted()
                );
                Fault::new(mark.at, say![cause, name_the_pieces()])
            }),
            symbol if self.game == Game::Custom => {
                key.read_typed(symbol, self.is_drawn()).ok_or_else(|| key.refuse_typed(mark))
            }
            // The underscore keeps its place in a drawing, even in a file whose lines use it as a hole.
            '_' if self.is_drawn() && !self.given.names('_') && self.given.void.is_none() => {
                Ok('_')
            }
            symbol => {
                key.read(symbol, self.is_drawn()).ok_or_else(|| key.refuse(mark, self.is_drawn()))
            }
        };
        match self.rows[..] {
            [row] => self.line(row, read),
            _ if self.game.is_swap() => self.groups(read),
            _ => self.grid(lattice, read),
        }
    }

    /// A swap row may be a list of its reds, its holes and its blues, as `[[r], [o], [b, b]]`.
    fn groups(
        &self,
        read: impl Fn(Mark<'a>) -> Result<char, Fault<'a>>,
    ) -> Result<String, Fault<'a>> {
        let mut text = String::new();
        for row in &self.rows {
            let group = self.line(row, &read)?;
            let is_one_run = group.bytes().all(|symbol| group.as_bytes()[0] == symbol);
            if !self.is_nested || !is_one_run || text.ends_with(&group[..1]) {
                return Err(Fault::new(row, "the swap puzzle is played on a single row"));
            }
            text += &group;
        }
        Ok(text)
    }

    fn line(
        &self,
        row: &'a str,
        read: impl Fn(Mark<'a>) -> Result<char, Fault<'a>>,
    ) -> Result<String, Fault<'a>> {
        let mut text = String::new();
        let (mut last, mut first_step, mut uneven) = (None, None, None);
        let mut has_neighbours = false;
        self.visit(row, |mark| {
            text.push(read(mark)?);
            let step = last.replace(mark.x).map(|last| mark.x - last);
            if matches!(self.spacing, Spacing::Fields(_)) && step.unwrap_or(mark.x + 1) > 1 {
                let cause = "the field before this one is empty; if that is a hole, set ";
                return Err(Fault::new(mark.at, say![cause, Setting::Hole.to(' ')]));
            }
            has_neighbours |= step == Some(1);
            if step.is_some_and(|step| step != *first_step.get_or_insert(step)) {
                uneven.get_or_insert(mark.at);
            }
            Ok(())
        })?;
        // Such a space could be a hole, or could part two boards.
        match uneven.filter(|_| has_neighbours || !text.contains(['0', 'H'])) {
            Some(at) => {
                let advice = if self.game.is_swap() {
                    say!["write H"]
                } else {
                    say!["set ", Setting::Hole.to(' ')]
                };
                let cause =
                    "the cells are unevenly spaced; put a space between all of them or none, or ";
                Err(Fault::new(at, say![cause, advice, " if a space is a hole"]))
            }
            None if text.is_empty() => Err(Fault::new(row, "the board is empty")),
            None if ![0, text.len()].contains(&self.columns.len()) => {
                Err(Fault::new(row, "this row does not have a cell for each label"))
            }
            None => Ok(text),
        }
    }

    fn grid(
        &self,
        lattice: Lattice,
        read: impl Fn(Mark<'a>) -> Result<char, Fault<'a>>,
    ) -> Result<String, Fault<'a>> {
        let mut rows: Vec<Vec<Mark<'a>>> = Vec::new();
        for row in &self.rows {
            let mut marks = Vec::new();
            self.visit(row, |mark| read(mark).map(|symbol| marks.push(Mark { symbol, ..mark })))?;
            rows.push(marks);
        }
        self.place(&mut rows, lattice)?;
        let blank_is_void =
            self.given.void == Some(' ') || rows.iter().flatten().any(|mark| mark.symbol == '0');
        let mut text = String::new();
        for row in &rows {
            let begin = text.len();
            for (index, mark) in row.iter().enumerate() {
                if mark.x >= MAX_GRID_CELLS {
                    let cause = format!("a drawn board may have at most {MAX_GRID_CELLS} columns");
                    return Err(Fault::new(mark.at, cause));
                }
                let skipped = begin + mark.x - text.len();
                if skipped > 0 && index > 0 && !blank_is_void {
                    let cause = "the blank before this may be a hole or no cell; write 0 or _ there, or set ";
                    return Err(Fault::new(mark.at, say![cause, Setting::Hole.to(' ')]));
                }
                text.extend(std::iter::repeat_n('_', skipped).chain([mark.symbol]));
            }
            text.push('/');
            if text.len() > 2 * MAX_GRID_AREA {
                return Err(Fault::new(self.rows[0], "the drawing is too large"));
            }
        }
        text.pop();
        Ok(text)
    }

    /// Gives each mark its column: by counting the fields, or by where it stands in the text.
    fn place(&self, rows: &mut [Vec<Mark<'a>>], lattice: Lattice) -> Result<(), Fault<'a>> {
        let cut = |row: usize| self.indents.get(row).copied().unwrap_or(0);
        let blanks = |row: &str| row.len() - row.trim_start_matches(' ').len();
        let indents = || self.rows.iter().enumerate().map(|(y, row)| cut(y) + blanks(row));
        let is_indented = indents().max() > indents().min().map(|least| least + 1);
        let is_boxed = self.rows.iter().all(|row| row.trim_start().starts_with(BARS));
        let is_ragged = rows.iter().any(|row| row.len() != rows[0].len());
        let is_placed =
            self.spacing == Spacing::Characters || (is_indented && (is_boxed || is_ragged));
        let fills_header = !is_ragged && rows[0].len() == self.columns.len();
        for (y, marks) in rows.iter_mut().enumerate() {
            let (mut before, mut x) = (self.rows[y], cut(y));
            for (index, mark) in marks.iter_mut().enumerate() {
                let (passed, rest) =
                    before.split_at(mark.at.as_ptr().addr() - before.as_ptr().addr());
                (before, x) = (rest, x + passed.chars().count());
                let x = if self.spacing == Spacing::Characters { cut(y) + mark.x } else { x };
                let column = match self.columns[..] {
                    _ if fills_header => Some(index),
                    [] => Some(if is_placed { x } else { mark.x }),
                    _ if is_placed => self.columns.iter().position(|label| label.contains(&x)),
                    _ => (mark.x < self.columns.len()).then_some(mark.x),
                };
                mark.x = column.ok_or_else(|| Fault::new(mark.at, "this stands under no label"))?;
            }
        }
        if is_placed && self.columns.is_empty() { align(rows, lattice) } else { Ok(()) }
    }
}

fn name_the_pieces() -> Message {
    say!["set ", Setting::Red, ", ", Setting::Blue, " and ", Setting::Hole]
}

/// Turns places in characters into columns. The cells may be spaced out, and on the
/// triangular lattice each row may be set off by half a cell.
fn align<'a>(rows: &mut [Vec<Mark<'a>>], lattice: Lattice) -> Result<(), Fault<'a>> {
    let steps = rows.iter().flat_map(|row| row.windows(2)).map(|pair| pair[1].x - pair[0].x);
    let pitch = steps.fold(0, |pitch, step| step.gcd(&pitch)).max(1);
    let firsts = || rows.iter().enumerate().filter_map(|(y, row)| Some((y, *row.first()?)));
    let misfit = |slant: usize| {
        let phase = |(y, mark): (usize, Mark<'a>)| (mark.x + y * slant) % pitch;
        firsts().find(|&first| Some(phase(first)) != firsts().next().map(phase))
    };
    let is_staggered = pitch % 2 == 0 && misfit(pitch / 2).is_none();
    let slant = match misfit(0) {
        None => 0,
        Some(_) if is_staggered && lattice == Lattice::Triangular => pitch / 2,
        Some((_, mark)) if is_staggered => {
            let cause = "this row is set off by half a cell; for a triangular board, set ";
            return Err(Fault::new(mark.at, say![cause, Setting::Lattice.to("triangular")]));
        }
        Some((_, mark)) => {
            return Err(Fault::new(mark.at, "this row does not line up with the first"));
        }
    };
    let left = firsts().map(|(y, mark)| mark.x + y * slant).min().unwrap_or(0);
    for (y, row) in rows.iter_mut().enumerate() {
        row.iter_mut().for_each(|mark| mark.x = (mark.x + y * slant - left) / pitch);
    }
    Ok(())
}
