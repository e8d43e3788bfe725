//! Finds the moves that a list of cells stands for, and makes them if they are legal.
//!
//! The cells may be those of one move, or the stops of a chain. Every such reading is tried, and
//! the list is refused unless exactly one of them is legal.

use crate::error::{IllegalMove, Offence};
use crate::notation::WrittenMove;
use crate::puzzle::{Cell, MAX_RULE_CELLS, Move, Piece, Placement, Position, Puzzle, Side};

/// The moves that have been made, and the position after them.
#[derive(Debug)]
pub(super) struct Referee {
    pub puzzle: Puzzle,
    pub position: Position,
    pub made: Vec<Placement>,
}

/// One way to cut a list of cells: the cells of each move.
type Cut<'w> = Vec<&'w [Cell]>;

impl Referee {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { position: puzzle.start.clone(), puzzle, made: Vec::new() }
    }

    pub fn legal(&self) -> Vec<Placement> {
        self.puzzle.placements().filter(|placement| placement.is_legal(&self.position)).collect()
    }

    /// The position after so many of the moves.
    pub fn after(&self, moves: usize) -> Position {
        let mut position = self.puzzle.start.clone();
        self.made[..moves].iter().for_each(|placement| placement.apply(&mut position));
        position
    }

    /// Takes moves back until so many are left.
    pub fn rewind(&mut self, moves: usize) {
        for placement in self.made.drain(moves..).rev() {
            for (&cell, piece) in placement.cells().iter().zip(placement.rewrite.before.pieces()) {
                self.position.set(cell, piece);
            }
        }
    }

    pub fn make_named(&mut self, name: Move) -> Result<(), Box<IllegalMove>> {
        if let Some(placement) = self.puzzle.play(&mut self.position, name) {
            self.made.push(placement);
            return Ok(());
        }
        let cells: Vec<Cell> = name.cells().collect();
        let outcome = self.follow(&vec![&cells], name.rule());
        outcome.map_err(|(cells, offence)| self.refuse(cells, offence, None))
    }

    /// Makes one move or a chain. After a fault, the caller rewinds.
    pub fn make(&mut self, written: &WrittenMove) -> Result<(), Box<IllegalMove>> {
        let outcome = match self.choose_cut(written) {
            Some(cut) => self.follow(&cut, written.rule),
            None => Err((&written.cells[..], Offence::SeveralCuts)),
        };
        outcome.map_err(|(cells, offence)| self.refuse(cells, offence, written.line))
    }

    fn refuse(&self, cells: &[Cell], offence: Offence, line: Option<usize>) -> Box<IllegalMove> {
        let (puzzle, position) = (self.puzzle.clone(), self.position.clone());
        let (cells, number) = (cells.to_vec(), self.made.len() + 1);
        Box::new(IllegalMove { puzzle, position, cells, line, offence, number })
    }

    /// The only legal cut, or else the one that was most likely meant. `None` if two are as good.
    fn choose_cut<'w>(&mut self, written: &'w WrittenMove) -> Option<Cut<'w>> {
        let (puzzle, cells, rule) = (&self.puzzle, &written.cells[..], written.rule);
        let fits =
            |cells: &[Cell]| !matches!(fitting(puzzle, cells, rule), Err(Offence::NoSuchMove));
        // That is how results write a move, so it never means anything else.
        let is_in_full = puzzle.names_every_cell() && (rule.is_some() || puzzle.rules().len() < 2);
        if cells.len() <= 2 || (is_in_full && fits(cells)) {
            return Some(vec![cells]);
        }
        let reach = |cut: &Cut<'_>| cut.iter().take_while(|cells| fits(cells)).count();
        let (plausible, others): (Vec<Cut<'w>>, Vec<Cut<'w>>) =
            cuts(puzzle, written).into_iter().partition(|cut| reach(cut) == cut.len());
        if plausible.is_empty() {
            let begun = others.into_iter().filter(|cut| reach(cut) > 0);
            return Some(begun.max_by_key(reach).unwrap_or(vec![cells]));
        }
        let (before, mut legal) = (self.made.len(), Vec::new());
        for cut in &plausible {
            match self.follow(cut, rule) {
                Ok(()) | Err((_, Offence::SeveralMoves(_))) => legal.push(cut),
                Err(_) => {}
            }
            self.rewind(before);
        }
        (legal.len() < 2).then(|| legal.pop().unwrap_or(&plausible[0]).clone())
    }

    /// Makes the moves of a cut, as far as they are legal.
    fn follow<'w>(
        &mut self,
        cut: &Cut<'w>,
        rule: Option<usize>,
    ) -> Result<(), (&'w [Cell], Offence)> {
        for &cells in cut {
            let chosen = fitting(&self.puzzle, cells, rule).and_then(|found| self.choose(&found));
            let placement = chosen.map_err(|offence| (cells, offence))?;
            placement.apply(&mut self.position);
            self.made.push(placement);
        }
        Ok(())
    }

    /// The legal one, or what is wrong with the one that comes nearest.
    fn choose(&self, fitting: &[Placement]) -> Result<Placement, Offence> {
        let effect = |placement: &Placement| {
            let mut vector: Vec<(usize, i64)> = placement.vector().collect();
            vector.sort_unstable();
            vector
        };
        let mut legal: Vec<Placement> = Vec::new();
        for placement in fitting.iter().filter(|placement| placement.is_legal(&self.position)) {
            if legal.iter().all(|other| effect(other) != effect(placement)) {
                legal.push(*placement);
            }
        }
        let unmet = |placement: &Placement| -> Vec<(usize, Piece)> {
            let needs = placement.cells().iter().copied().zip(placement.rewrite.before.pieces());
            needs.filter(|&(cell, piece)| self.position.get(cell) != piece).collect()
        };
        match legal[..] {
            [only] => Ok(only),
            [] => {
                let nearest = fitting.iter().map(unmet).min_by_key(Vec::len);
                Err(nearest.map_or(Offence::NoSuchMove, Offence::Needs))
            }
            _ => {
                Err(Offence::SeveralMoves(legal.iter().map(|one| self.puzzle.name(one)).collect()))
            }
        }
    }
}

/// A move is written by its two ends or by all its cells, and the next begins where it ended.
/// Loose cells may also be such moves one after another. The longest moves come first.
fn cuts<'w>(puzzle: &Puzzle, written: &'w WrittenMove) -> Vec<Cut<'w>> {
    let cells = &written.cells[..];
    let is_size = |size: &usize| {
        *size == 2 || puzzle.rules.rewrites.iter().any(|rewrite| rewrite.before.len() == *size)
    };
    let mut cuts: Vec<Cut<'w>> = Vec::new();
    for size in (2..=cells.len().min(MAX_RULE_CELLS)).rev().filter(is_size) {
        if (cells.len() - 1).is_multiple_of(size - 1) {
            cuts.push(cells.windows(size).step_by(size - 1).collect());
        }
        if written.is_loose && size < cells.len() && cells.len().is_multiple_of(size) {
            cuts.push(cells.chunks(size).collect());
        }
    }
    cuts
}

/// The placements that cover just these cells, or that have these two as their ends.
fn fitting(
    puzzle: &Puzzle,
    cells: &[Cell],
    rule: Option<usize>,
) -> Result<Vec<Placement>, Offence> {
    let index = |&cell: &Cell| match puzzle.board.index(cell) {
        None if puzzle.board.contains(cell) => Err(Offence::BeyondMargin(cell)),
        index => index.ok_or(Offence::NoSuchMove),
    };
    let named_by = |name: &[usize]| -> Vec<Placement> {
        let fits = |placement: &Placement| {
            let (from, to) = placement.ends();
            (placement.cells() == name || (from != to && name == [from, to]))
                && rule.is_none_or(|rule| rule == usize::from(placement.rewrite.rule))
        };
        puzzle.placements_from(name[0]).filter(fits).collect()
    };
    // A domino has no direction.
    let is_palindrome = |side: Side| side.pieces().eq(side.pieces().rev());
    let may_be_reversed = |placement: &Placement| {
        is_palindrome(placement.rewrite.before) && is_palindrome(placement.rewrite.after)
    };
    let mut indices: Vec<usize> = cells.iter().map(index).collect::<Result<_, _>>()?;
    let mut found = named_by(&indices);
    indices.reverse();
    found.extend(named_by(&indices).into_iter().filter(may_be_reversed));
    if found.is_empty() { Err(Offence::NoSuchMove) } else { Ok(found) }
}
