//! The report of a move that cannot be made.

use std::fmt;

use crate::error::{IllegalMove, Offence};
use crate::puzzle::Piece;
use crate::render::document::{Block, Document, Scene};
use crate::render::text::{Printout, TextStyle};
use crate::render::words::{Detail, move_noun};

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (puzzle, noun) = (&self.puzzle, move_noun(&self.puzzle));
        let cells: Vec<String> = self.cells.iter().map(|&cell| puzzle.cell_name(cell)).collect();
        let name = Detail::BRIEF.shorten(&cells.join(puzzle.link()), 80);
        self.line.iter().try_for_each(|line| write!(f, "line {line}: "))?;
        write!(f, "{noun} {}, {name}, ", self.number())?;
        match &self.offence {
            Offence::NoSuchMove => match &cells[..] {
                [one] => write!(f, "is illegal: no {noun} covers cell {one} alone"),
                [from, to] => write!(f, "is illegal: no {noun} leads from {from} to {to}"),
                _ => write!(f, "is illegal: these cells are neither one {noun} nor a chain"),
            },
            Offence::BeyondMargin(cell) => {
                write!(f, "is illegal: cell {cell} is empty, and no peg can get that far")
            }
            Offence::Needs(unmet) => {
                let faults = unmet.iter().map(|&(cell, needed)| self.fault(cell, needed));
                write!(f, "is illegal: {}", Detail::FULL.list(faults, "and"))
            }
            Offence::SeveralMoves(moves) => {
                let names = moves.iter().map(|&name| puzzle.move_text(name));
                write!(f, "is ambiguous: write {}", Detail::BRIEF.list(names, "or"))
            }
            Offence::SeveralCuts => write!(
                f,
                "is ambiguous: these cells make up moves in more than one way, so write each \
                 {noun} on its own{}",
                if puzzle.rules().len() > 1 { ", with its rule as in [1]" } else { "" }
            ),
        }?;
        let build = |document: &mut Document<'_>| {
            let position = Some(("position", &self.position));
            document.add(Block::Scene(Scene { position, ..Scene::start(puzzle) }));
        };
        let drawing =
            Printout { build: &build, style: TextStyle::new().full(f.alternate()) }.to_string();
        write!(f, "\n{}", drawing.trim_end())
    }
}

impl IllegalMove {
    fn fault(&self, cell: usize, needed: Piece) -> String {
        let symbol = |piece| self.puzzle.rules.symbol(piece);
        let fault = match (self.position.get(cell), needed) {
            (None, _) => "is empty".into(),
            (_, None) => "is taken".into(),
            (held, _) => format!("holds {} in place of {}", symbol(held), symbol(needed)),
        };
        format!("cell {} {fault}", self.puzzle.cell_name_at(cell))
    }
}
