//! Turns floating-point weights into exact whole numbers, as small as will do.

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{Signed, Zero};

use super::relaxation::Relaxation;
use crate::verify::Scaled;

/// A vertex of a small program has a small common denominator.
const MAX_DENOMINATOR: u32 = 720;
/// Roundings are tried whose largest weight is 1, 2 and so on, up to this.
const MAX_ROUNDED: u32 = 24;

/// The exact weights that these floats stand for, if they refute the system.
pub(super) fn exact(system: &Relaxation<'_>, floats: &[f64]) -> Option<Scaled> {
    let is_whole = |times: &u32| {
        floats.iter().map(|weight| weight * f64::from(*times)).all(|x| (x - x.round()).abs() < 1e-6)
    };
    let fractions: Vec<BigRational> =
        floats.iter().map(|&weight| BigRational::from_float(weight)).collect::<Option<_>>()?;
    let times = |factor: BigInt| rounded(&fractions, &factor.into());
    let refutes = |weights: &Scaled| system.is_refuted_by(weights);
    let vertex = (1..=MAX_DENOMINATOR).find(is_whole).map(|denominator| times(denominator.into()));
    let found = vertex
        .filter(refutes)
        .or_else(|| Some(repaired(system, times(BigInt::from(1u64 << 40)))).filter(refutes));
    found.map(lowest_terms)
}

/// Smaller weights of the same shape, if rounding leaves them valid.
pub(super) fn shrunk(system: &Relaxation<'_>, weights: Scaled) -> Scaled {
    let largest = weights.0.iter().map(Signed::abs).max().unwrap_or_default();
    let fractions: Vec<BigRational> = weights.0.iter().cloned().map(BigRational::from).collect();
    let sizes = (1..=MAX_ROUNDED).map(BigInt::from).take_while(|size| *size < largest);
    let mut smaller =
        sizes.map(|size| rounded(&fractions, &BigRational::new_raw(size, largest.clone())));
    smaller.find(|smaller| system.is_refuted_by(smaller)).unwrap_or(weights)
}

pub(super) fn lowest_terms(weights: Scaled) -> Scaled {
    let divisor = weights.0.iter().fold(BigInt::zero(), |divisor, weight| divisor.gcd(weight));
    if divisor.is_zero() {
        weights
    } else {
        Scaled(weights.0.iter().map(|w| w / &divisor).collect())
    }
}

/// Each fraction times the factor, to the nearest whole number. No gcd is needed for that.
fn rounded(fractions: &[BigRational], factor: &BigRational) -> Scaled {
    let nearest = |fraction: &BigRational| {
        let (top, bottom) = (fraction.numer() * factor.numer(), fraction.denom() * factor.denom());
        (top * 2u8 + &bottom).div_floor(&(bottom * 2u8))
    };
    Scaled(fractions.iter().map(nearest).collect())
}

/// Where every move removes a piece, adding the worst violation to every weight mends them all.
fn repaired(system: &Relaxation<'_>, weights: Scaled) -> Scaled {
    let unbounded = system.columns.iter().filter(|column| column.count.most.is_none());
    let worst = unbounded.map(|column| column.gain(&weights.0)).fold(BigInt::zero(), Ord::max);
    Scaled(weights.0.into_iter().map(|weight| weight + &worst).collect())
}
