//! Poses the problem that a setup asks of a board: its start, its vacancies and its goal.

use super::drawing::Drawing;
use super::fault::{Fault, Part};
use super::game_id;
use super::hints::Remark;
use super::key::{GUESSED_VOID, Key};
use super::kinds::spell;
use super::setup::Setup;
use crate::error::Error;
use crate::puzzle::{Board, Game, Goal, Lattice, Pattern, Position, Puzzle, read_pattern};

impl Setup {
    pub(super) fn pose(
        &self,
        board: Board,
        mut start: Position,
        mut key: Key,
        remarks: &mut Vec<Remark>,
    ) -> Result<Puzzle, Error> {
        let board = match board {
            Board::Line { typed, .. } if self.ring => Board::Ring(typed),
            _ if self.ring => {
                return Err(Error::Invalid("only a typed line can close into a ring".into()));
            }
            other => other,
        };
        let is_line = matches!(board, Board::Line { .. } | Board::Ring(_));
        if self.lattice.is_some() && is_line {
            return Err(Error::Invalid("a lattice applies only to a board of several rows".into()));
        }
        if self.numbering == Some(1) && is_line {
            return Err(Error::Invalid("the cells of a line are always numbered from 0".into()));
        }
        if let Some(text) = &self.start {
            if is_line {
                return Err(Error::Invalid(
                    "a line is typed with its start, and takes no other".into(),
                ));
            }
            (Pattern { pieces: start, .. }, key) =
                self.read_over(text, Part::Start, &board, key)?;
        }
        self.require_no_coordinates(&board)?;
        for typed in &self.vacate {
            let index = self.cell_on(&board, typed)?.and_then(|cell| board.index(cell));
            let index = index.filter(|index| board.typed().contains(index));
            let index = index.ok_or_else(|| self.off_board("vacate", typed, &board))?;
            match start.get(index) {
                Some(_) => start.set(index, None),
                None if self.game == Game::Domino => {
                    return Err(Error::Invalid(format!(
                        "cell {typed} is free already; to take it away, draw _ in its place"
                    )));
                }
                None => remarks.push(Remark::IdleVacate(typed.to_string())),
            }
        }
        let mut puzzle = Puzzle::new(self.rules()?, board, start).map_err(Error::Invalid)?;
        remarks.extend(piece_for_a_hole(&puzzle).map(Remark::NoHoleInRules));
        puzzle.numbering = self.numbering.filter(|_| puzzle.board.lattice().is_some());
        if let Some(typed) = &self.finish {
            let off_board = || self.off_board("finish on", typed, &puzzle.board);
            puzzle.goal = Goal::Finish(self.cell_on(&puzzle.board, typed)?.ok_or_else(off_board)?);
        }
        if let Some(text) = &self.goal {
            puzzle.goal = Goal::Pattern(self.read_over(text, Part::Goal, &puzzle.board, key)?.0);
        }
        Ok(puzzle)
    }

    /// Reads a start or a goal, with the board's key or else with its own, if that gives no
    /// symbol another meaning.
    fn read_over(
        &self,
        text: &str,
        part: Part,
        board: &Board,
        key: Key,
    ) -> Result<(Pattern, Key), Error> {
        let is_goal = part == Part::Goal;
        let locate = |fault: Fault<'_>| fault.locate(text).within(part);
        let rules = self.rules()?;
        let fit = |canonical: &str| {
            let laid = lay_out(canonical, board).unwrap_or_else(|| canonical.into());
            read_pattern(&spell(laid, &rules), &rules, board).map_err(|cause| {
                let name = if is_goal { "goal" } else { "start" };
                Error::Invalid(format!("the {name} does not fit the board: {cause}"))
            })
        };
        if let Some(canonical) = game_id::read(text).filter(|_| self.given.kinds.count() <= 1) {
            return Ok((fit(&canonical.map_err(locate)?)?, key));
        }
        let read = |given: Key, known: Option<Key>| -> Result<(String, Key), Fault<'_>> {
            let drawing = Drawing::new(text, self.game, given)?;
            let own = drawing.key_beside(known, is_goal)?;
            let lattice = board.lattice().unwrap_or(Lattice::Square);
            Ok((drawing.canonical(own, lattice, is_goal)?.replace(GUESSED_VOID, "_"), own))
        };
        let meaning = |key: Key, symbol: char| match self.game.is_swap() {
            true => key.read_swap(symbol),
            false => key.read(symbol, false),
        };
        let agrees = |(_, own): &(String, Key)| {
            text.chars().all(|symbol| match (meaning(key, symbol), meaning(*own, symbol)) {
                (Some(one), Some(other)) => one == other,
                _ => true,
            })
        };
        let mut outcome = match read(self.given, (!key.is_open()).then_some(key)) {
            Ok((canonical, key)) => fit(&canonical).map(|pattern| (pattern, key)),
            Err(fault) => Err(locate(fault).into()),
        };
        for given in [self.given, self.given.unnamed()] {
            if outcome.is_err()
                && let Some((canonical, own)) = read(given, None).ok().filter(agrees)
            {
                outcome = fit(&canonical).map(|pattern| (pattern, own));
            }
        }
        outcome
    }
}

/// On a board of peg solitaire an `o` is often the hole, but in a rule it is a piece.
fn piece_for_a_hole(puzzle: &Puzzle) -> Option<char> {
    let letter = puzzle.rules.symbols.iter().find(|symbol| symbol.eq_ignore_ascii_case(&'o'))?;
    let has_hole = puzzle.rules().iter().any(|rule| rule.contains(puzzle.rules.symbol(None)));
    (!has_hole).then_some(*letter)
}

/// Lays a flat list, or rows without their indentation, over the cells of a drawn board.
fn lay_out(canonical: &str, board: &Board) -> Option<String> {
    let Board::Grid(grid) = board else { return None };
    let lengths = grid.sites.chunk_by(|one, other| one.0 == other.0).map(<[_]>::len);
    let fits = if canonical.contains('/') {
        lengths.eq(canonical.split('/').map(str::len))
    } else {
        canonical.len() == board.cells()
    };
    if !fits || canonical.contains('_') {
        return None;
    }
    let (rows, columns) = board.extent();
    let mut drawing = vec![vec!['_'; columns]; rows.max(2)];
    for (index, symbol) in canonical.chars().filter(|&symbol| symbol != '/').enumerate() {
        let (row, column) = board.site(index);
        drawing[row][column] = symbol;
    }
    Some(drawing.join(&'/').into_iter().collect())
}
