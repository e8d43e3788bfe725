//! Places the states of a small automaton on a grid, with few crossings.
//!
//! It is simulated annealing with a fixed seed and whole-number costs, so the picture
//! is always the same. The start state keeps to the left edge.

/// A column and a row.
pub(crate) type Slot = (i64, i64);

/// The columns and rows of the grid, for up to so many states.
const GRIDS: [(usize, Slot); 2] = [(20, (8, 5)), (MAX_STATES, (13, 9))];
pub(crate) const MAX_STATES: usize = 48;
const ROUNDS: i64 = 30_000;

/// A slot for each of the states `0..states`, of which there are at most `MAX_STATES`.
pub(crate) fn place(states: usize, edges: &[(usize, usize)]) -> Vec<Slot> {
    let mut links: Vec<(usize, usize)> = edges.iter().map(|&(a, b)| (a.min(b), a.max(b))).collect();
    links.retain(|link| link.0 != link.1);
    links.sort_unstable();
    links.dedup();
    let (_, (columns, rows)) = GRIDS[usize::from(states > GRIDS[0].0)];
    // The first `states` slots are in use, and the rest are empty.
    let mut slots: Vec<Slot> =
        (0..columns * rows).map(|index| (index / rows, index % rows)).collect();
    let mut seed: u64 = 1;
    let mut random = |below: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % below
    };
    let mut current = cost(&slots[..states], &links);
    for round in 0..ROUNDS {
        let (one, other) = (random(states), random(slots.len()));
        slots.swap(one, other);
        let changed = cost(&slots[..states], &links);
        let heat = 1 + 60 * (ROUNDS - round) / ROUNDS;
        if changed - current <= random(heat as usize) as i64 {
            current = changed;
        } else {
            slots.swap(one, other);
        }
    }
    slots.truncate(states);
    let top = slots.iter().map(|slot| slot.1).min().unwrap_or(0);
    slots.iter().map(|slot| (slot.0, slot.1 - top)).collect()
}

fn cost(slots: &[Slot], links: &[(usize, usize)]) -> i64 {
    let side = |a: Slot, b: Slot, p: Slot| (b.0 - a.0) * (p.1 - a.1) - (b.1 - a.1) * (p.0 - a.0);
    let along = |a: Slot, b: Slot, p: Slot| (b.0 - a.0) * (p.0 - a.0) + (b.1 - a.1) * (p.1 - a.1);
    let mut total = 200 * slots[0].0;
    for (index, link) in links.iter().enumerate() {
        let (a, b) = (slots[link.0], slots[link.1]);
        let length = along(a, b, b);
        let grazes = |&&p: &&Slot| {
            (1..length).contains(&along(a, b, p)) && 6 * side(a, b, p).pow(2) < length
        };
        let crosses = |other: &&(usize, usize)| {
            let (c, d) = (slots[other.0], slots[other.1]);
            side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0
        };
        total += 2 * length
            + 150 * slots.iter().filter(grazes).count() as i64
            + 30 * links[..index].iter().filter(crosses).count() as i64;
    }
    total
}
