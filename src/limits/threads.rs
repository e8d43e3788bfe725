//! Work in parallel, on as many of rayon's threads as the system allows. Left to itself, rayon
//! panics unless it gets them all.
//!
//! Tasks reach rayon as trait objects, since each type of closure would compile much of it again.

use std::sync::{LazyLock, OnceLock, mpsc};
use std::{env, io, mem, thread};

use memmap2::MmapMut;
use rayon::prelude::*;
use rayon::{ThreadBuilder, ThreadPoolBuilder};

/// No thread is started without this much free address space. The allocator may set
/// 128 MiB aside for it, and the work itself needs room too.
const HEADROOM: usize = 192 << 20;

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
    start_threads();
    (0..count).into_par_iter().for_each(task);
}

/// Does both tasks, at once if a thread is free.
pub(crate) fn join(one: &mut (dyn FnMut() + Send), other: &mut (dyn FnMut() + Send)) {
    start_threads();
    rayon::join(one, other);
}

/// Call it before any other use of rayon. A pool that the program has set up is left as it is.
pub(crate) fn start_threads() {
    static HAS_POOL: LazyLock<bool> = LazyLock::new(start_pool);
    if rayon::current_thread_index().is_none() && !*HAS_POOL {
        // The calling thread becomes a pool of one, for good.
        mem::forget(ThreadPoolBuilder::new().num_threads(1).use_current_thread().build());
    }
}

/// The global pool can be built only once, so its threads are started beforehand.
fn start_pool() -> bool {
    let mut idle: Vec<_> = (0..wanted()).map_while(|_| start_idle_thread()).collect();
    if idle.is_empty() {
        return false;
    }
    let pool = ThreadPoolBuilder::new().num_threads(idle.len()).spawn_handler(|worker| {
        let sent = idle.pop().and_then(|thread| thread.send(worker).ok());
        sent.ok_or_else(|| io::Error::other("a thread has ended early"))
    });
    // This fails if there is a pool already, and the idle threads then end.
    _ = pool.build_global();
    true
}

fn wanted() -> usize {
    let asked = env::var("RAYON_NUM_THREADS").ok().and_then(|number| number.parse().ok());
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    asked.filter(|&number| number > 0).unwrap_or_else(cores).min(rayon::max_num_threads())
}

/// A running thread that waits to be made a worker.
fn start_idle_thread() -> Option<mpsc::Sender<ThreadBuilder>> {
    drop(MmapMut::map_anon(HEADROOM).ok()?);
    let (announce, started) = mpsc::channel();
    let wait = move || {
        let (sender, work) = mpsc::channel::<ThreadBuilder>();
        _ = announce.send(sender);
        if let Ok(worker) = work.recv() {
            worker.run();
        }
    };
    thread::Builder::new().spawn(wait).ok()?;
    started.recv().ok()
}
