//! Collects positions or solutions, once they are counted and known to be few enough.

use num_bigint::BigUint;

use super::exploration::{Count, Exploration, Listed};
use super::options::ListOf;
use super::positions::PositionList;
use super::ranks::RankedModel;
use super::space::Lookup;
use super::states;
use crate::certificate::Direction;
use crate::engine::bitboard::Bitboard;
use crate::engine::table::Table;
use crate::error::Error;
use crate::limits::{Budget, MemoryClaim};
use crate::puzzle::{Move, Position};

const MAX_LISTED: usize = 1_000_000;
/// A vector's own size, the allocator's header, and the slack of the list that holds it.
const ENTRY_BYTES: usize = 64;

struct Lister<'a, const N: usize> {
    model: &'a RankedModel<'a, N>,
    lookup: &'a dyn Lookup<N>,
    symmetry: bool,
    claim: MemoryClaim<'a>,
}

/// `found` must hold the count of what is listed.
pub(super) fn list<const N: usize>(
    listing: ListOf,
    found: &Exploration,
    model: &RankedModel<N>,
    lookup: &dyn Lookup<N>,
    budget: &Budget,
) -> Result<Listed, Error> {
    let symmetry = found.symmetries.is_some();
    let mut lister = Lister { model, lookup, symmetry, claim: budget.claim() };
    require_few(listing, found)?;
    Ok(match listing {
        ListOf::Reachable => Listed::Positions(lister.breadth_first(&|_| true)?),
        ListOf::Winning => Listed::Positions(lister.breadth_first(&|least| lookup.wins(least))?),
        ListOf::Unreachable => Listed::Positions(lister.unreachable()?),
        ListOf::Solutions => Listed::Solutions(shortest_first(lister.solutions()?)),
    })
}

fn require_few(listing: ListOf, found: &Exploration) -> Result<(), Error> {
    let number = |count: Option<&Count>| count.map_or(BigUint::ZERO, |count| count.0.clone());
    match listing {
        ListOf::Reachable => check_size(&number(found.reachable()), "reachable positions"),
        ListOf::Winning => check_size(&number(found.winning()), "winning positions"),
        ListOf::Unreachable => {
            // A class has at most one position for each symmetry.
            let order = found.symmetries.unwrap_or(1);
            let (classes, reachable) = (&found.states.0 / order, number(found.reachable()));
            if classes <= reachable {
                return Ok(());
            }
            let what = if order > 1 { "or more unreachable" } else { "unreachable" };
            check_size(&(classes - reachable), &format!("{what} positions"))
        }
        ListOf::Solutions if found.has_infinitely_many_solutions => {
            let reason = "a cycle lies on a solution, so there are infinitely many to list";
            Err(Error::TooLarge(reason.into()))
        }
        ListOf::Solutions => check_size(&number(found.solutions()), "solutions"),
    }
}

fn shortest_first(mut solutions: Vec<Vec<Move>>) -> Vec<Vec<Move>> {
    solutions.sort_unstable_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
    solutions
}

fn check_size(count: &BigUint, what: &str) -> Result<(), Error> {
    if *count <= BigUint::from(MAX_LISTED) {
        return Ok(());
    }
    Err(too_many(&format!("{count} {what}")))
}

fn too_many(entries: &str) -> Error {
    Error::too_large(format!("there are {entries}, and a list holds at most {MAX_LISTED}"))
}

impl<const N: usize> Lister<'_, N> {
    fn position(&mut self, board: &Bitboard<N>) -> Result<Position, Error> {
        self.claim.grow(ENTRY_BYTES + size_of::<Position>() + size_of_val(board))?;
        Ok(board.view().position(self.model.puzzle))
    }

    /// The positions that can be reached through those whose least image is `wanted`.
    fn breadth_first(
        &mut self,
        wanted: &dyn Fn(&Bitboard<N>) -> bool,
    ) -> Result<PositionList, Error> {
        let (model, budget) = (self.model, self.claim.budget);
        let (mut queue, mut listed) = (Table::new(budget), Vec::new());
        if wanted(&model.start) {
            queue.insert(model.start, ())?;
        }
        while let Some((board, ())) = queue.next_open() {
            budget.tick("listing positions", listed.len(), None)?;
            listed.push(self.position(&board)?);
            for (_, next) in model.successors(&board) {
                let least = model.group.least(&next);
                if wanted(&least) {
                    queue.insert(if self.symmetry { least } else { next }, ())?;
                }
            }
        }
        Ok(PositionList::new(self.model.puzzle, listed))
    }

    fn unreachable(&mut self) -> Result<PositionList, Error> {
        let mut listed = Vec::new();
        for (done, places) in states::all(self.model.puzzle).enumerate() {
            let board = Bitboard::from_places(places);
            self.claim.budget.tick("listing positions", done, None)?;
            let least = self.model.group.least(&board);
            if (!self.symmetry || least == board) && self.lookup.depth(&least).is_none() {
                listed.push(self.position(&board)?);
                if listed.len() > MAX_LISTED {
                    return Err(too_many(&format!(
                        "{} or more unreachable positions",
                        listed.len()
                    )));
                }
            }
        }
        let mut list = PositionList::new(self.model.puzzle, listed);
        list.sort();
        Ok(list)
    }

    /// Depth first through the winning positions, so that no branch is a dead end.
    fn solutions(&mut self) -> Result<Vec<Vec<Move>>, Error> {
        let model = self.model;
        let (mut solutions, mut path, mut done) = (Vec::new(), Vec::new(), 0);
        // A position, the length of the path to its parent, and the move from there.
        let mut stack = vec![(model.start, 0, None)];
        while let Some((board, length, last)) = stack.pop() {
            self.claim.budget.tick("listing solutions", done, None)?;
            done += 1;
            path.truncate(length);
            path.extend(last);
            if model.target.is_met(&board) {
                self.claim.grow(ENTRY_BYTES + size_of_val(path.as_slice()))?;
                solutions.push(path.clone());
            }
            for (step, next) in model.successors(&board) {
                if self.lookup.wins(&model.group.least(&next)) {
                    stack.push((
                        next,
                        path.len(),
                        Some(model.steps(Direction::Forward).name(step)),
                    ));
                }
            }
        }
        Ok(solutions)
    }
}
