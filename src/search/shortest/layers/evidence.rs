//! What is read off the layers once the search is over: a solution, and the proof of the bound.

use std::ops::ControlFlow::{Break, Continue};

use super::{Found, Search, side};
use crate::certificate::{Direction, Layers, Positions};
use crate::engine::bitboard::Bitboard;
use crate::engine::board_list::BoardList;
use crate::puzzle::Move;
use crate::search::shortest::half::Half;

impl<const N: usize> Search<'_, N> {
    /// The best solution, if it is shorter than the one that was known.
    pub fn solution(&mut self) -> Option<Vec<Move>> {
        let (before, after) = match self.found.take()? {
            Found::ByBeam(moves) => return Some(moves),
            Found::Crossing { before, after } => (before, after),
        };
        let mut steps = self.retrace(before, Direction::Forward);
        steps.reverse();
        let joins = |chain: &[usize], next: &Bitboard<N>| {
            if *next == after { Break(chain.to_vec()) } else { Continue(()) }
        };
        steps.extend(self.chains[0].for_each(&before, joins).break_value()?);
        if !self.model.target.is_met(&after) {
            steps.extend(self.retrace(after, Direction::Backward));
        }
        Some(steps.iter().map(|&step| self.model.steps(Direction::Forward).name(step)).collect())
    }

    /// The steps from a member of a half to the end where that half began.
    fn retrace(&mut self, mut board: Bitboard<N>, direction: Direction) -> Vec<usize> {
        let (model, estimate) = (self.model, self.estimate);
        let (half, chains) = (&self.halves[side(direction)], &mut self.chains[1 - side(direction)]);
        let sign = if direction == Direction::Forward { 1 } else { -1 };
        // The number of moves from that end, up to a constant.
        let distance = |board: &Bitboard<N>| {
            Some(half.waste_of(&model.group.least(board))? as i64 - sign * estimate.of(&board.0))
        };
        let mut steps = Vec::new();
        loop {
            let wanted = distance(&board).map(|distance| distance - 1);
            let is_nearer = |chain: &[usize], next: &Bitboard<N>| match distance(next) {
                found @ Some(_) if found == wanted => Break((chain.to_vec(), *next)),
                _ => Continue(()),
            };
            let Break((chain, next)) = chains.for_each(&board, is_nearer) else { return steps };
            steps.extend(chain);
            board = next;
        }
    }

    /// The layers that `at_least` needs, without the positions that weights have come to prune.
    pub fn into_layers(self) -> Option<Layers> {
        let needed = self.least_waste();
        if needed == 0 || self.at_least() == 1 {
            return None;
        }
        // Both halves may have gone further than was needed. The larger one gives up a layer.
        let mut depths = self.halves.each_ref().map(Half::depth);
        while depths[0] + depths[1] > needed {
            let last = |at: usize| self.halves[at].layer(depths[at] - 1).len();
            let at = usize::from(depths[0] == 1 || (depths[1] > 0 && last(1) > last(0)));
            depths[at] -= 1;
        }
        // Each member buys the verifier some tries, so none can be spared where those are short.
        let may_sift = [Direction::Forward, Direction::Backward].map(|direction| {
            self.is_affordable(direction, self.halves[side(direction)].finished() / 8)
        });
        let Self { model, halves: [forward, backward], pagodas, .. } = self;
        let pack = |half: Half<'_, N>, direction: Direction| -> Vec<Positions> {
            let (mut members, ends) = half.into_members_and_ends();
            let (mut layers, mut first) = (Vec::new(), 0);
            for &end in &ends[..depths[side(direction)]] {
                members[first..end].sort_unstable();
                let mut layer = BoardList::of(model.puzzle, &members[first..end]);
                if may_sift[side(direction)] {
                    pagodas.sift(&mut layer, direction);
                }
                layers.push(layer.pack());
                first = end;
            }
            layers
        };
        Some(Layers {
            symmetries: model.listed_symmetries(),
            pagodas: pagodas.weights(),
            forward: pack(forward, Direction::Forward),
            backward: pack(backward, Direction::Backward),
        })
    }
}
