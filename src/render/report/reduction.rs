//! The fewest pegs: the moves that leave them, and why none leave fewer.

use super::header;
use crate::decide::Reduction;
use crate::reason::Reason;
use crate::render::Report;
use crate::render::document::{Block, Document, Moves};
use crate::render::words::{may_be_empty, move_noun, pieces, problem};

impl Report for Reduction {
    fn build(&self, document: &mut Document<'_>) {
        let (puzzle, piece) = (&self.puzzle, self.puzzle.terms().piece);
        let (least, most) = (self.at_least(), self.at_most());
        let cause = self.limit().map_or(String::new(), |limit| format!(": {limit}"));
        let (in_brief, fewest) = match self.fewest() {
            Some(fewest) => (fewest.to_string(), pieces(puzzle, fewest)),
            None => (
                format!("{least} to {most}"),
                format!("at least {least} and at most {most} (bounds only{cause})"),
            ),
        };
        let title = format!("The fewest {piece}s that can be left: {in_brief}");
        let head = header::board(title, puzzle, document.detail).fact("fewest", fewest);
        document.add(Block::Head(head.thesis(&|| self.claim(), true)));
        document.add(Block::Moves(Moves::new(puzzle, self.moves())));
        if least == 1 && puzzle.facts().never_empties {
            let place = if puzzle.facts().is_peg_solitaire { "where it lands" } else { "behind" };
            document.gloss(&format!("Every {} leaves a {piece} {place}.", move_noun(puzzle)));
        }
        for (heading, reason) in self.reasons() {
            document.gap();
            document.heading(&heading);
            reason.argue(document);
        }
    }
}

impl Reduction {
    fn claim(&self) -> String {
        let puzzle = &self.puzzle;
        let bound = match self.fewest() {
            _ if self.at_least() == 0 => String::new(),
            Some(_) => ", but no fewer".into(),
            None => format!(", but not to fewer than {}", self.at_least()),
        };
        format!(
            "{}, {}s can reduce {} to {}{bound}.",
            problem::setting(puzzle),
            move_noun(puzzle),
            problem::start(puzzle),
            pieces(puzzle, self.at_most())
        )
    }

    /// The arguments for the lower bound, each under its heading.
    fn reasons(&self) -> Vec<(String, Reason<'_>)> {
        let fewer = |reason| {
            let (least, piece) = (self.at_least(), self.puzzle.terms().piece);
            let few = match least {
                _ if !may_be_empty(&self.puzzle) => format!("fewer than {least}"),
                2 => format!("just one {piece}"),
                _ => format!("from 1 to {} {piece}s", least - 1),
            };
            (format!("Why no play leaves {few}"), reason)
        };
        let empty = |reason| ("Why no play empties the board".into(), reason);
        self.reason().map(fewer).into_iter().chain(self.why_not_empty().map(empty)).collect()
    }
}
