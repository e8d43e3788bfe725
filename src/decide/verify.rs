//! The way in to the verifier, which may not use `limits` and so is handed a watcher of them.

use crate::certificate::{Certificate, Evidence};
use crate::error::Error;
use crate::limits::{Budget, Limits, Watcher};
use crate::puzzle::Puzzle;
use crate::verify::{Proved, Rejection, Watch, refute_observed, require_solution, verify_observed};

/// Checks a certificate in exact arithmetic, with none of the provers, and says what it proves.
///
/// ```
/// let certificate = pegproof::derive()?;
/// println!("proved: {}", pegproof::verify(&certificate)?);
/// # Ok::<(), pegproof::Error>(())
/// ```
///
/// # Errors
///
/// A [`Rejection`] names the step at which the evidence fails. It does not show
/// that the claim is false.
pub fn verify(certificate: &Certificate) -> Result<Proved, Rejection> {
    crate::verify::verify(certificate)
}

/// As [`verify()`], within limits and with reports of progress.
///
/// ```
/// let limits = pegproof::Limits::new().on_progress(|progress| eprintln!("{}", progress.done));
/// pegproof::verify_within(&pegproof::derive()?, &limits)?;
/// # Ok::<(), pegproof::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::Rejected`], or [`Error::Limit`], which says nothing against the certificate.
pub fn verify_within(certificate: &Certificate, limits: &Limits) -> Result<Proved, Error> {
    let (evidence, budget) = (&certificate.evidence, limits.start());
    let watcher = Watcher::of_time_and_memory(&budget, evidence.bytes());
    observed(evidence, watcher, |watch| verify_observed(certificate, watch))
}

/// For a prover's own evidence.
pub(super) fn verify_on(certificate: &Certificate, budget: &Budget) -> Result<Proved, Error> {
    let watcher = Watcher::of_time(budget);
    observed(&certificate.evidence, watcher, |watch| verify_observed(certificate, watch))
}

/// The same for a solution or a refutation of a puzzle that is at hand.
pub(super) fn settle(puzzle: &Puzzle, evidence: &Evidence, budget: &Budget) -> Result<(), Error> {
    observed(evidence, Watcher::of_time(budget), |watch| match evidence {
        Evidence::Moves { moves } => Ok(require_solution(puzzle, moves, watch, |_| ())?),
        _ => Ok(refute_observed(puzzle, evidence, watch)?),
    })
}

fn observed<T>(
    evidence: &Evidence,
    watcher: Watcher<'_>,
    check: impl FnOnce(&Watch<'_>) -> Result<T, Rejection>,
) -> Result<T, Error> {
    let watch = watcher.reporting(evidence.positions().unwrap_or(0));
    check(&watch).map_err(|rejection| match rejection.0.limit() {
        Some(limit) => limit.into(),
        None => rejection.into(),
    })
}
