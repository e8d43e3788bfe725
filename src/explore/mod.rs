//! Counts a puzzle's positions and solutions.
//!
//! Two engines find the reachable and the winning positions. `sparse` keeps hash tables
//! and serves any puzzle. `dense` keeps one bit for every position that peg solitaire
//! could reach, and takes over once the tables have shown that there are many. Solutions
//! and lists are then read off whichever ran. The reachable positions of a peg line need
//! neither engine: see `line`.

mod dense;
mod exploration;
mod graph;
mod json;
mod line;
mod list;
mod options;
mod positions;
mod ranks;
mod scope;
mod solutions;
mod space;
mod sparse;
mod states;

pub(crate) use dense::Tablebase;
pub(crate) use exploration::Listed;
pub use exploration::{Count, Exploration, Level};
pub use graph::StateGraph;
pub use options::{ExploreOptions, ListOf};

use num_bigint::BigUint;

use self::ranks::RankedModel;
use self::scope::{check_game, most_cells};
use self::space::StateSpace;
use crate::certificate::Direction;
use crate::engine::bitboard::{MAX_PLACES, with_width};
use crate::engine::claim_tables;
use crate::error::Error;
use crate::limits::{Budget, Limit};
use crate::puzzle::Puzzle;

/// Counts the positions that can be reached, those that can still win, and the solutions.
///
/// ```
/// use pegproof::{ExploreOptions, explore};
/// let found = explore(&"1101".parse()?, &ExploreOptions::new())?;
/// assert_eq!(found.reachable().and_then(|count| count.to_u128()), Some(5));
/// assert_eq!(found.solutions().map(|count| count.to_string()), Some("2".into()));
/// assert_eq!(found.shortest().map(|moves| moves.len()), Some(2));
/// # Ok::<(), pegproof::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::Limit`] when time or memory runs out, [`Error::Unsupported`] for dominoes, and
/// [`Error::TooLarge`] for a list of over a million entries or a line of over 8,192 cells
/// (divided by the kinds of piece). Infinitely many solutions are too many to list, but
/// otherwise no error: see [`Exploration::has_infinitely_many_solutions`].
pub fn explore(puzzle: &Puzzle, options: &ExploreOptions) -> Result<Exploration, Error> {
    check_game(puzzle)?;
    let budget = options.limits.start();
    let found = with_width!(puzzle.places(), N => explore_with::<N>(puzzle, options, &budget));
    found.unwrap_or_else(|| {
        let (cells, most) = (puzzle.cells(), most_cells(puzzle, MAX_PLACES));
        Err(Error::too_large(format!("{cells} cells are too many to explore; the most is {most}")))
    })
}

fn explore_with<const N: usize>(
    puzzle: &Puzzle,
    options: &ExploreOptions,
    budget: &Budget,
) -> Result<Exploration, Error> {
    let _tables = claim_tables(puzzle, 1, budget)?;
    let model = RankedModel::<N>::new(puzzle, budget)?;
    let symmetries = options.symmetry.then(|| model.group.order());
    let mut found = Exploration::blank(puzzle, symmetries, states::count(puzzle));
    let merges = symmetries.is_some_and(|order| order > 1);
    if puzzle.is_peg_line() && !merges && !options.needs_goal() && options.listing.is_none() {
        let reachable = options.reachable.then(|| line::reachable(&puzzle.start, budget));
        found.set_levels(reachable.transpose()?, None, &[]);
        return Ok(found);
    }

    let space = state_space(&model, options, budget)?;
    let lookup = &*space.lookup;
    found.set_levels(
        options.counts_reachable().then(|| exact(&space.reachable)),
        options.counts_winning().then(|| exact(&space.winning)),
        &space.fewest_pegs,
    );
    found.moves = space.moves.filter(|_| options.counts_reachable());
    found.shortest = space.nearest_goal.and_then(|goal| {
        let length = lookup.depth(&goal)?;
        let is_nearer = |done: usize, board: &_| {
            lookup.depth(board).is_some_and(|depth| depth + done + 1 == length)
        };
        Some(model.walk(goal, Direction::Backward, &is_nearer))
    });
    if options.counts_solutions() {
        found.solutions = solutions::count(&model, lookup, budget)?.map(Count);
        found.has_infinitely_many_solutions = found.solutions.is_none();
    }
    if let Some(listing) = options.listing {
        found.list = Some((listing, list::list(listing, &found, &model, lookup, budget)?));
    }
    Ok(found)
}

/// Tries the tables for a small part of the time that the bitsets would take, then the
/// bitsets, and the tables again if the bitsets do not fit in memory.
fn state_space<'a, const N: usize>(
    model: &'a RankedModel<N>,
    options: &'a ExploreOptions,
    budget: &'a Budget,
) -> Result<StateSpace<'a, N>, Limit> {
    let tables = |patience| sparse::state_space(model, options, budget, patience);
    let group = model.group.symmetries();
    let Some(addressing) = dense::Addressing::of(model.puzzle, group) else {
        return tables(usize::MAX);
    };
    let patience = 64 + addressing.addresses() / group.len() / 32;
    let mut outcome = tables(patience);
    if matches!(outcome, Err(Limit::Memory)) {
        outcome = dense::state_space(addressing, model, options, budget);
    }
    if matches!(outcome, Err(Limit::Memory)) {
        outcome = tables(usize::MAX);
    }
    outcome
}

fn exact(counts: &[u64]) -> Vec<BigUint> {
    counts.iter().copied().map(BigUint::from).collect()
}
