//! The labelings of a board: a complete set, and the few that rule out the most goals.

use super::smith::{Factor, Relation, factors};
use crate::certificate::Labeling;
use crate::limits::{Budget, Limit};
use crate::puzzle::{MAX_GRID_CELLS, MAX_RULE_CELLS, Position, Puzzle};
use crate::verify::{Goals, steps_of_a_move};

/// If all the labelings of a strip of this length repeat with a short period, then every longer
/// line has the same. Each window of a rule occurs in it at every phase.
const MODEL_STRIP: usize = 12;
const MAX_PERIOD: u32 = (MODEL_STRIP - MAX_RULE_CELLS) as u32;
/// Where the labels in the integers grow too large, they are taken modulo this: 16 * 9 * 5 * 7.
const FALLBACK_MODULUS: i64 = 5040;
/// With no more parity labelings than this, all their sums are tried.
const MAX_COMBINED: usize = 6;

/// What a move takes as a relation, and while those are sorted.
const BYTES_PER_RELATION: usize = 144;

/// Some labelings, and whether all others follow from them.
pub(crate) struct Labelings {
    pub list: Vec<Labeling>,
    pub is_complete: bool,
}

/// One labeling for each cyclic factor of the group, as far as they can be had.
pub(crate) fn labelings(puzzle: &Puzzle, budget: &Budget) -> Result<Labelings, Limit> {
    vanishing_on(puzzle, Vec::new(), budget)
}

/// The same among the labelings that are zero on these places.
fn vanishing_on(puzzle: &Puzzle, places: Vec<usize>, budget: &Budget) -> Result<Labelings, Limit> {
    let is_small = puzzle.board.cells() <= MAX_GRID_CELLS;
    let mut periodic = Labelings { list: Vec::new(), is_complete: false };
    if puzzle.is_line() && (!puzzle.is_bounded() || puzzle.cells() >= MODEL_STRIP) {
        let strip =
            Puzzle::strip(puzzle.rules.clone(), Position::empty(MODEL_STRIP, puzzle.kinds()));
        periodic = of_whole_board(&strip, Vec::new(), budget)?;
        let period = |labeling: &Labeling| labeling.period.unwrap_or(MODEL_STRIP as u32);
        let common = periodic.list.iter().map(period).fold(1, num_integer::lcm);
        periodic.is_complete &= common <= MAX_PERIOD;
        periodic.list.retain(|labeling| period(labeling) <= MAX_PERIOD);
    }
    if periodic.is_complete || !is_small {
        Ok(periodic)
    } else {
        of_whole_board(puzzle, places, budget)
    }
}

fn of_whole_board(
    puzzle: &Puzzle,
    vanishing: Vec<usize>,
    budget: &Budget,
) -> Result<Labelings, Limit> {
    budget.check_overhead(puzzle.bytes_for_moves(BYTES_PER_RELATION))?;
    for modulus in [0, FALLBACK_MODULUS] {
        let mut relations: Vec<Relation> = Vec::new();
        for placement in puzzle.placements() {
            budget.spend(2 * steps_of_a_move(puzzle))?;
            relations.push(placement.vector().collect());
        }
        relations.extend(vanishing.iter().map(|&place| vec![(place, 1)]));
        let Some(found) = factors(puzzle.places(), relations, modulus, budget)? else { continue };
        let mut list = Vec::new();
        for factor in &found {
            budget.spend(puzzle.places() as u64)?;
            list.push(written(puzzle, factor));
        }
        let Some(mut list) = list.into_iter().collect::<Option<Vec<Labeling>>>() else { continue };
        list.sort_by(|one, other| (one.modulus, &other.labels).cmp(&(other.modulus, &one.labels)));
        return Ok(Labelings { list, is_complete: modulus == 0 });
    }
    Ok(Labelings { list: Vec::new(), is_complete: false })
}

/// The factor as evidence, stored by its period if it repeats along a line.
fn written(puzzle: &Puzzle, factor: &Factor) -> Option<Labeling> {
    let (colours, all) = (puzzle.kinds(), &factor.labels);
    let period = puzzle.is_line().then(|| shortest_period(all, colours)).flatten();
    let labels = all[..period.map_or(all.len(), |period| period * colours)].iter();
    Some(Labeling {
        modulus: (factor.order != 0).then_some(factor.order.try_into().ok()?),
        period: period.map(|period| period as u32),
        labels: labels.map(|&label| label.try_into().ok()).collect::<Option<_>>()?,
    })
}

/// The fewest cells after which the labels repeat, unless they never do. That is what the
/// longest border leaves, found as by Knuth, Morris and Pratt.
fn shortest_period(labels: &[i64], colours: usize) -> Option<usize> {
    let cells: Vec<&[i64]> = labels.chunks(colours).collect();
    let mut borders = vec![0; cells.len()];
    for end in 1..cells.len() {
        let mut border = borders[end - 1];
        while border > 0 && cells[border] != cells[end] {
            border = borders[border - 1];
        }
        borders[end] = border + usize::from(cells[border] == cells[end]);
    }
    borders.last().filter(|&&border| border > 0).map(|border| cells.len() - border)
}

/// Strikes out every goal that some labeling rules out, using few labelings.
pub(crate) fn cover(
    puzzle: &Puzzle,
    parity_only: bool,
    goals: &mut Goals,
    budget: &Budget,
) -> Result<Vec<Labeling>, Limit> {
    let free = match goals {
        Goals::Pattern(pattern) => pattern.free.iter_ones().collect(),
        Goals::Finishes(_) => Vec::new(),
        Goals::AtMost(_) => return Ok(Vec::new()),
    };
    let mut candidates = vanishing_on(puzzle, free, budget)?.list;
    if parity_only {
        candidates.retain(|labeling| labeling.modulus.is_none_or(|modulus| modulus % 2 == 0));
        candidates.iter_mut().for_each(reduce_to_parity);
    }
    add_sums(&mut candidates);

    let mut chosen = Vec::new();
    while !goals.is_empty() {
        // A scattered board has too many labelings to rank them again after each choice.
        if chosen.is_empty() || candidates.len() <= 1 << MAX_COMBINED {
            budget.spend((candidates.len() * puzzle.places()) as u64)?;
            candidates = ranked(puzzle, goals, candidates);
        }
        if candidates.is_empty() {
            break;
        }
        budget.spend(puzzle.places() as u64)?;
        let best = candidates.remove(0);
        let open = goals.count();
        goals.strike_by_labeling(puzzle, &best);
        chosen.extend((goals.count() < open).then_some(best));
    }
    Ok(chosen)
}

/// The labelings that rule out some of the goals, those that leave the fewest first.
fn ranked(puzzle: &Puzzle, goals: &Goals, labelings: Vec<Labeling>) -> Vec<Labeling> {
    let with_goals_left = |labeling: Labeling| {
        let mut left = goals.clone();
        left.strike_by_labeling(puzzle, &labeling);
        (left.count() < goals.count()).then(|| (left.count(), labeling))
    };
    let mut useful: Vec<(usize, Labeling)> =
        labelings.into_iter().filter_map(with_goals_left).collect();
    useful.sort_by_key(|&(left, _)| left);
    useful.into_iter().map(|(_, labeling)| labeling).collect()
}

fn reduce_to_parity(labeling: &mut Labeling) {
    labeling.modulus = Some(2);
    labeling.labels.iter_mut().for_each(|label| *label = label.rem_euclid(2));
}

/// A sum of parity labelings may rule out more than any of its terms.
fn add_sums(labelings: &mut Vec<Labeling>) {
    let parities: Vec<Labeling> =
        labelings.iter().filter(|l| l.modulus == Some(2)).cloned().collect();
    let mut sums: Vec<Labeling> = Vec::new();
    for term in parities.iter().filter(|_| parities.len() <= MAX_COMBINED) {
        let add = |other: &Labeling| Labeling {
            labels: term.labels.iter().zip(&other.labels).map(|(a, b)| a ^ b).collect(),
            ..term.clone()
        };
        let more: Vec<Labeling> =
            sums.iter().filter(|sum| sum.period == term.period).map(add).collect();
        labelings.extend(more.iter().cloned());
        sums.extend(more.into_iter().chain([term.clone()]));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortest_period_is_the_first_shift_that_fits() {
        let mut random = fastrand::Rng::with_seed(5);
        for _ in 0..2000 {
            let (cells, colours) = (random.usize(1..10), random.usize(1..3));
            let all: Vec<i64> = (0..cells * colours).map(|_| random.i64(0..4) / 3).collect();
            let fits = |by: &usize| all[by * colours..] == all[..all.len() - by * colours];
            assert_eq!(shortest_period(&all, colours), (1..cells).find(fits), "{all:?}");
        }
    }
}
