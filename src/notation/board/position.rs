//! A start or a goal, typed over the cells of a board that is known.

use super::game_id;
use super::sheet::Sheet;
use crate::error::{Error, Part};
use crate::notation::fault::Fault;
use crate::notation::setup::Setup;
use crate::notation::symbols::key::{GUESSED_VOID, Key};
use crate::notation::symbols::typed::spell;
use crate::puzzle::{Board, Lattice, Pattern, read_pattern};

impl Setup {
    /// Reads a start or a goal, with the board's key or else with its own, if that gives no
    /// symbol another meaning.
    pub(in crate::notation) fn read_over(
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
                Error::invalid(format!("the {name} does not fit the board: {cause}"))
            })
        };
        if let Some(canonical) = game_id::read(text).filter(|_| self.given.kinds.count() <= 1) {
            return Ok((fit(&canonical.map_err(locate)?)?, key));
        }
        let expanded = self.without_powers(text).transpose().map_err(locate)?;
        let cells = expanded.as_deref().unwrap_or(text);
        let read = |given: Key, known: Option<Key>| -> Result<(String, Key), Fault<'_>> {
            let sheet = Sheet::new(cells, self.game, given)?;
            let own = sheet.key_beside(known, is_goal)?;
            let lattice = board.lattice().unwrap_or(Lattice::Square);
            Ok((sheet.canonical(own, lattice, is_goal)?.replace(GUESSED_VOID, "_"), own))
        };
        let meaning = |key: Key, symbol: char| match self.game.is_swap() {
            true => key.read_swap(symbol),
            false => key.read(symbol, false),
        };
        let agrees = |(_, own): &(String, Key)| {
            cells.chars().all(|symbol| match (meaning(key, symbol), meaning(*own, symbol)) {
                (Some(one), Some(other)) => one == other,
                _ => true,
            })
        };
        let mut outcome = match read(self.given, (!key.is_open()).then_some(key)) {
            Ok((canonical, key)) => fit(&canonical).map(|pattern| (pattern, key)),
            Err(fault) if expanded.is_some() => Err(locate(fault.at_same_symbol(text)).into()),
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
