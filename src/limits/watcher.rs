//! Holds the verifier, which knows nothing of limits, to a budget.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{Budget, Limit};
use crate::verify::{Flaw, Observer};

pub(crate) struct Watcher<'a> {
    budget: &'a Budget,
    /// The bytes that the check holds. `None` if a prover has accounted for them.
    held: Option<AtomicUsize>,
    /// The positions that are done, and those that the evidence lists.
    done: AtomicUsize,
    total: usize,
}

impl<'a> Watcher<'a> {
    /// For a prover's own evidence.
    pub fn of_time(budget: &'a Budget) -> Self {
        Self { budget, held: None, done: AtomicUsize::new(0), total: 0 }
    }

    /// For evidence from elsewhere, which takes so many bytes itself.
    pub fn of_time_and_memory(budget: &'a Budget, bytes: usize) -> Self {
        Self { held: Some(AtomicUsize::new(bytes)), ..Self::of_time(budget) }
    }

    /// Reports progress through so many positions.
    pub fn reporting(self, total: usize) -> Self {
        Self { total, ..self }
    }
}

impl Observer for Watcher<'_> {
    fn spend(&self, steps: u64) -> Result<(), Flaw> {
        self.budget.spend(steps).map_err(|_| Flaw::OutOfTime)
    }

    fn need(&self, bytes: usize) -> Result<(), Flaw> {
        let Some(held) = &self.held else { return Ok(()) };
        let all = held.load(Relaxed).saturating_add(bytes);
        self.budget.check_overhead(all).map_err(|_| Flaw::OutOfMemory)
    }

    fn hold(&self, bytes: usize) -> Result<(), Flaw> {
        self.need(bytes)?;
        if let Some(held) = &self.held {
            held.fetch_add(bytes, Relaxed);
        }
        Ok(())
    }

    fn advance(&self, positions: usize) {
        let done = (self.done.fetch_add(positions, Relaxed) + positions).min(self.total);
        self.budget.report("checking the certificate", done as u64, Some(self.total as u64));
    }
}

impl Flaw {
    /// The limit that stopped the check, if that is all that is wrong.
    pub fn limit(&self) -> Option<Limit> {
        match self {
            Self::OutOfTime => Some(Limit::Time),
            Self::OutOfMemory => Some(Limit::Memory),
            Self::Within { reason, .. } => reason.limit(),
            _ => None,
        }
    }
}
