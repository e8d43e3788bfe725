//! Finds a small group of symmetries that a problem keeps.

use crate::limits::{Budget, Limit};
use crate::puzzle::{Board, Lattice, MAX_GRID_CELLS, Position, Puzzle, Symmetry};

/// The most symmetries, with the identity, that a certificate may use. No lattice has more.
const MAX_ORDER: usize = 12;
/// The most candidates that are tried against the moves, which takes a pass over them.
const MAX_TRIALS: usize = 64;

/// A linear map of (row, column).
type Turn = fn((i64, i64)) -> (i64, i64);

impl Puzzle {
    /// Rotations and reflections of the board, with or without an exchange of kinds, that keep
    /// the moves, the start and the goal. They form a group, and the identity comes first.
    /// Where there are more than `MAX_ORDER`, it is a subgroup. The vertices of a graph stay put.
    pub(crate) fn symmetries(&self) -> Vec<Symmetry> {
        self.symmetries_within(&Budget::unlimited())
    }

    /// The same, or at a limit the subgroup that has been found.
    pub(crate) fn symmetries_within(&self, budget: &Budget) -> Vec<Symmetry> {
        self.some_symmetries(budget).0
    }

    /// The same, with that limit.
    pub(crate) fn some_symmetries(&self, budget: &Budget) -> (Vec<Symmetry>, Option<Limit>) {
        let (kinds, exchanges) = (self.kinds(), exchanges(self.kinds()));
        let mut group: Vec<Symmetry> = vec![(0..self.places()).collect()];
        // The members that have come up as candidates lead the group, in that order.
        let (mut listed, mut trials) = (1, 0);
        for cells in self.motions() {
            for exchange in &exchanges {
                let image = |place: usize| cells[place / kinds] * kinds + exchange[place % kinds];
                if !self.start.bits().iter_ones().all(|place| self.start.holds(image(place))) {
                    continue;
                }
                if let Err(limit) = budget.spend(self.places() as u64) {
                    return (group, Some(limit));
                }
                let candidate: Symmetry = (0..self.places()).map(image).collect();
                if !group.contains(&candidate) && trials < MAX_TRIALS {
                    if let Err(limit) = self.pay_for_a_symmetry(budget) {
                        return (group, Some(limit));
                    }
                    trials += 1;
                    if self.is_symmetry(&candidate) {
                        group = generated(&group, &candidate).unwrap_or(group);
                    }
                }
                if let Some(at) = group[listed..].iter().position(|member| *member == candidate) {
                    group.swap(listed, listed + at);
                    listed += 1;
                }
            }
        }
        (group, None)
    }

    /// Call it before trying one against the moves.
    pub(super) fn pay_for_a_symmetry(&self, budget: &Budget) -> Result<(), Limit> {
        let (steps, bytes) = self.cost_of_a_symmetry();
        budget.check_overhead(bytes)?;
        budget.spend(steps)
    }

    /// Those that keep the moves and the goal, and so take won positions to won positions.
    pub(crate) fn symmetries_of_goal(&self) -> Vec<Symmetry> {
        self.with_start(Position::empty(self.board.cells(), self.kinds())).symmetries()
    }

    /// The permutations of the cells that are worth trying.
    fn motions(&self) -> Box<dyn Iterator<Item = Vec<usize>>> {
        match self.board {
            Board::Line { .. } | Board::Grid(_) => Box::new(self.isometries().into_iter()),
            Board::Ring(cells) if cells <= MAX_GRID_CELLS => {
                let orders = (1..=MAX_ORDER).rev().filter(move |order| cells % order == 0);
                let rotate =
                    move |order| (0..cells).map(|at| (at + cells / order) % cells).collect();
                let reflect = move |sum| (0..cells).map(|at| (sum + cells - at) % cells).collect();
                Box::new(orders.map(rotate).chain((0..cells).map(reflect)))
            }
            _ => Box::new(std::iter::once((0..self.board.cells()).collect())),
        }
    }

    /// The permutations of the cells that a rotation or reflection induces.
    fn isometries(&self) -> Vec<Vec<usize>> {
        let (rotate, order): (Turn, usize) = match self.board.lattice() {
            Some(Lattice::Triangular) => (|(row, column)| (column, column - row), 6),
            _ => (|(row, column)| (column, -row), 4),
        };
        let sites: Vec<(i64, i64)> = (0..self.board.cells())
            .map(|index| self.board.site(index))
            .map(|(row, column)| (row as i64, column as i64))
            .collect();
        let transposed = sites.iter().map(|&(row, column)| (column, row)).collect();
        let mut found = Vec::new();
        for mut image in [sites.clone(), transposed] {
            for _ in 0..order {
                found.extend(superpose(&image, &sites));
                image = image.into_iter().map(rotate).collect();
            }
        }
        found
    }
}

/// Permutations of the kinds: the cyclic shifts, from the identity on, and the swaps of two.
fn exchanges(kinds: usize) -> Vec<Vec<usize>> {
    let shifted = |shift: usize| (0..kinds).map(|kind| (kind + shift) % kinds).collect();
    let mut found: Vec<Vec<usize>> = (0..kinds).map(shifted).collect();
    for one in 0..kinds {
        for other in 0..one {
            let mut swapped = found[0].clone();
            swapped.swap(one, other);
            if !found.contains(&swapped) {
                found.push(swapped);
            }
        }
    }
    found
}

/// The least group that holds `group`, in its order, and one more symmetry, unless it is too large.
fn generated(group: &[Symmetry], more: &Symmetry) -> Option<Vec<Symmetry>> {
    let mut members = group.to_vec();
    let mut done = 0;
    while done < members.len() {
        for generator in group[1..].iter().chain([more]) {
            let product: Symmetry = members[done].iter().map(|&place| generator[place]).collect();
            if !members.contains(&product) {
                members.push(product);
            }
        }
        if members.len() > MAX_ORDER {
            return None;
        }
        done += 1;
    }
    Some(members)
}

/// Slides `image` onto the sorted `sites`, and says where each of its points lands.
fn superpose(image: &[(i64, i64)], sites: &[(i64, i64)]) -> Option<Vec<usize>> {
    let (first, target) = (image.iter().min()?, sites.first()?);
    let slide = |point: &(i64, i64)| (point.0 - first.0 + target.0, point.1 - first.1 + target.1);
    image.iter().map(|point| sites.binary_search(&slide(point)).ok()).collect()
}
