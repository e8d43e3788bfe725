//! The account of one call's time and memory.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

// That of `std` panics in a browser. Anywhere else this is the same type.
use web_time::Instant;

use super::{Limit, Limits, Progress};

/// Units of work between two looks at the clock.
const BEAT: usize = 128;

/// Limits whose clock is running, and the memory that is claimed from them.
#[derive(Debug)]
pub(crate) struct Budget {
    began: Instant,
    limits: Limits,
    claimed: AtomicUsize,
}

/// Memory that is accounted for until this is dropped.
pub(crate) struct MemoryClaim<'b> {
    pub budget: &'b Budget,
    bytes: usize,
}

impl Limits {
    /// Starts the clock.
    pub(crate) fn start(&self) -> Budget {
        Budget { began: Instant::now(), limits: self.clone(), claimed: AtomicUsize::new(0) }
    }
}

impl Budget {
    pub fn time_left(&self) -> Duration {
        self.limits.time.saturating_sub(self.began.elapsed())
    }

    pub fn check_time(&self) -> Result<(), Limit> {
        if self.time_left().is_zero() { Err(Limit::Time) } else { Ok(()) }
    }

    /// The bytes that nobody has claimed.
    pub fn memory(&self) -> usize {
        self.limits.memory.saturating_sub(self.claimed.load(Relaxed))
    }

    /// Call it before allocating, with all that would then be held without a claim.
    pub fn check_memory(&self, bytes: usize) -> Result<(), Limit> {
        if bytes > self.memory() { Err(Limit::Memory) } else { Ok(()) }
    }

    /// Limits for one of so many tasks that are done in turn.
    pub fn share(&self, tasks: usize) -> Limits {
        let time = self.time_left() / u32::try_from(tasks.max(1)).unwrap_or(u32::MAX);
        self.limits.clone().time(time).memory(self.memory())
    }

    /// Limits for one of `total` tasks: so much of the time, and the memory that is unclaimed.
    /// Whatever the task does, its progress is reported as this stage.
    pub fn portion(
        &self,
        time: Duration,
        stage: &'static str,
        done: usize,
        total: usize,
    ) -> Limits {
        let limits = Limits::new().time(time.min(self.time_left())).memory(self.memory());
        let Some(observer) = self.limits.observer.clone() else { return limits };
        let report =
            move || observer(&Progress { stage, done: done as u64, total: Some(total as u64) });
        report();
        limits.on_progress(move |_| report())
    }

    /// A claim to nothing yet.
    pub fn claim(&self) -> MemoryClaim<'_> {
        MemoryClaim { budget: self, bytes: 0 }
    }

    pub fn report(&self, stage: &str, done: u64, total: Option<u64>) {
        if let Some(observer) = &self.limits.observer {
            observer(&Progress { stage, done, total });
        }
    }

    /// Reports, and checks the time.
    pub fn checkpoint(&self, stage: &str, done: usize, total: Option<usize>) -> Result<(), Limit> {
        self.report(stage, done as u64, total.map(|total| total as u64));
        self.check_time()
    }

    /// Call it for each unit of a loop. Now and then it is a checkpoint.
    #[inline]
    pub fn tick(&self, stage: &str, done: usize, total: Option<usize>) -> Result<(), Limit> {
        if done.is_multiple_of(BEAT) { self.checkpoint(stage, done, total) } else { Ok(()) }
    }
}

impl MemoryClaim<'_> {
    /// Call it before allocating.
    pub fn resize(&mut self, bytes: usize) -> Result<(), Limit> {
        if bytes > self.bytes {
            self.budget.check_memory(bytes - self.bytes)?;
            self.budget.claimed.fetch_add(bytes - self.bytes, Relaxed);
        } else {
            self.budget.claimed.fetch_sub(self.bytes - bytes, Relaxed);
        }
        self.bytes = bytes;
        Ok(())
    }

    pub fn grow(&mut self, bytes: usize) -> Result<(), Limit> {
        self.resize(self.bytes.saturating_add(bytes))
    }
}

impl Drop for MemoryClaim<'_> {
    fn drop(&mut self) {
        self.budget.claimed.fetch_sub(self.bytes, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn claims_share_the_limit_until_they_are_dropped() {
        let budget = Limits::new().memory(100).start();
        let (mut one, mut other) = (budget.claim(), budget.claim());
        assert_eq!(one.grow(60), Ok(()));
        assert_eq!(other.grow(41), Err(Limit::Memory));
        assert_eq!(one.resize(50), Ok(()));
        assert_eq!(other.grow(41), Ok(()));
        assert_eq!(budget.check_memory(10), Err(Limit::Memory));
        drop(one);
        assert_eq!(budget.memory(), 59);
    }
}
