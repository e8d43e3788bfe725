//! Work in parallel.
//!
//! Tasks reach rayon as trait objects, since each type of closure would compile much of it again.

use std::sync::OnceLock;

use rayon::prelude::*;

/// The result of the task for each number below `count`, in order.
pub(crate) fn map_in_parallel<T: Send + Sync>(
    count: usize,
    task: &(dyn Fn(usize) -> T + Sync),
) -> Vec<T> {
    let mut slots = Vec::new();
    slots.resize_with(count, OnceLock::new);
    in_parallel(count, &|index| _ = slots[index].set(task(index)));
    slots.into_iter().filter_map(OnceLock::into_inner).collect()
}

/// Does the task for each number below `count`.
fn in_parallel(count: usize, task: &(dyn Fn(usize) + Sync)) {
    (0..count).into_par_iter().for_each(task);
}

/// Does both tasks, at once if a thread is free.
pub(crate) fn join(one: &mut (dyn FnMut() + Send), other: &mut (dyn FnMut() + Send)) {
    rayon::join(one, other);
}
