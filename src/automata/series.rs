//! How many words of each length an automaton accepts, and their generating function.

use std::fmt;

use num_bigint::{BigInt, BigUint};
use num_traits::{One, Signed, Zero};

use crate::limits::{Budget, Limit};
use crate::puzzle::Dfa;

/// The recurrence is guessed modulo this prime, 2^61 - 1, and then checked in the integers.
const PRIME: u64 = (1 << 61) - 1;

/// So many counts take no time to speak of, and so are made under any limit.
const UNTIMED_COUNTS: usize = 20;

/// Coefficients, the constant one first.
type Polynomial = Vec<BigInt>;

/// A quotient of polynomials in x. It displays as a formula that computer algebra reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rational {
    numerator: Polynomial,
    /// Factors of the denominator, each with its power.
    factors: Vec<(Polynomial, usize)>,
}

impl Dfa {
    /// The numbers of words with 1 to so many letters, and the limit that cut them short, if any.
    pub fn counts(&self, up_to: usize, budget: &Budget) -> (Vec<BigUint>, Option<Limit>) {
        let (live, mut counts) = (self.live(), Vec::new());
        let mut paths = vec![BigUint::ZERO; self.states()];
        paths[0] = BigUint::one();
        while counts.len() < up_to {
            if counts.len() >= UNTIMED_COUNTS {
                let checked = budget
                    .checkpoint("counting the solvable boards", counts.len(), Some(up_to))
                    .and_then(|()| budget.check_memory(2 * bytes(&paths) + 4 * bytes(&counts)));
                if let Err(limit) = checked {
                    return (counts, Some(limit));
                }
            }
            let mut longer = vec![BigUint::ZERO; self.states()];
            for (index, &target) in self.table.iter().enumerate() {
                if live[target as usize] {
                    longer[target as usize] += &paths[index / self.letters];
                }
            }
            paths = longer;
            let accepted = paths.iter().zip(&self.accepting).filter(|pair| *pair.1);
            counts.push(accepted.map(|pair| pair.0).sum());
        }
        (counts, None)
    }

    /// The sum of count(n)·x^n from n = 1. `None` if its coefficients are too large to guess.
    pub fn generating_function(&self, budget: &Budget) -> Result<Option<Rational>, Limit> {
        // The counts obey a recurrence no longer than the automaton, so twice as many fix it.
        let (counts, limit) = self.counts(2 * (self.states() + 1), budget);
        limit.map_or(Ok(()), Err)?;
        let series: Polynomial =
            [BigInt::ZERO].into_iter().chain(counts.into_iter().map(BigInt::from)).collect();
        let residues: Vec<u64> =
            series.iter().map(|count| (count % PRIME).try_into().unwrap_or(0)).collect();
        let (recurrence, order) = berlekamp_massey(&residues);
        let lift =
            |residue: u64| BigInt::from(residue) - if residue > PRIME / 2 { PRIME } else { 0 };
        let denominator = trimmed(recurrence.into_iter().map(lift).collect());
        let mut product = Polynomial::new();
        for power in 0..series.len() {
            budget.tick("checking the generating function", power + 1, Some(series.len()))?;
            let terms = denominator.iter().zip(series[..=power].iter().rev());
            product.push(terms.map(|(a, b)| a * b).sum());
        }
        let numerator = trimmed(product);
        if numerator.len() > order {
            return Ok(None);
        }
        Ok(Some(Rational { numerator, factors: factors(denominator, budget)? }))
    }
}

fn bytes(numbers: &[BigUint]) -> usize {
    numbers.iter().map(|number| size_of::<BigUint>() + number.bits() as usize / 8).sum()
}

fn trimmed(mut polynomial: Polynomial) -> Polynomial {
    while polynomial.pop_if(|last| last.is_zero()).is_some() {}
    polynomial
}

/// The shortest linear recurrence of a sequence modulo `PRIME`, and its order.
fn berlekamp_massey(sequence: &[u64]) -> (Vec<u64>, usize) {
    let times = |a: u64, b: u64| (u128::from(a) * u128::from(b) % u128::from(PRIME)) as u64;
    let inverse = |a: u64| {
        (0..61).rev().fold(1, |power, bit| {
            times(times(power, power), if (PRIME - 2) >> bit & 1 == 1 { a } else { 1 })
        })
    };
    let (mut current, mut order) = (vec![1], 0);
    let (mut previous, mut previous_error, mut shift) = (vec![1], 1, 1);
    for index in 0..sequence.len() {
        let terms = current.iter().zip(sequence[..=index].iter().rev());
        let error = terms.fold(0, |sum, (&a, &b)| (sum + times(a, b)) % PRIME);
        if error != 0 {
            let (before, factor) = (current.clone(), times(error, inverse(previous_error)));
            current.resize(current.len().max(previous.len() + shift), 0);
            for (entry, &coefficient) in current[shift..].iter_mut().zip(&previous) {
                *entry = (*entry + PRIME - times(factor, coefficient)) % PRIME;
            }
            if 2 * order <= index {
                (order, previous, previous_error, shift) = (index + 1 - order, before, error, 0);
            }
        }
        shift += 1;
    }
    (current, order)
}

/// Splits off every factor 1 - x^k, the longest first.
fn factors(mut polynomial: Polynomial, budget: &Budget) -> Result<Vec<(Polynomial, usize)>, Limit> {
    let mut factors = Vec::new();
    for period in (1..polynomial.len()).rev() {
        budget.tick("factoring the generating function", period, None)?;
        let mut power = 0;
        while polynomial.len() > period {
            let mut quotient = polynomial.clone();
            for index in period..quotient.len() {
                quotient[index] = &quotient[index] + &quotient[index - period];
            }
            let quotient = trimmed(quotient);
            if quotient.len() + period != polynomial.len() {
                break;
            }
            (polynomial, power) = (quotient, power + 1);
        }
        let mut factor = vec![BigInt::ZERO; period + 1];
        (factor[0], factor[period]) = (BigInt::one(), -BigInt::one());
        factors.extend((power > 0).then_some((factor, power)));
    }
    factors.reverse();
    factors.extend((polynomial.len() > 1).then_some((polynomial, 1)));
    Ok(factors)
}

fn spell(polynomial: &Polynomial) -> String {
    let mut text = String::new();
    for (power, coefficient) in polynomial.iter().enumerate().filter(|term| !term.1.is_zero()) {
        text += match (text.is_empty(), coefficient.is_negative()) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        };
        let x = if power == 1 { "x".into() } else { format!("x^{power}") };
        text += &match (power, coefficient.abs()) {
            (0, size) => size.to_string(),
            (_, size) if size.is_one() => x,
            (_, size) => format!("{size}*{x}"),
        };
    }
    if text.is_empty() { "0".into() } else { text }
}

impl fmt::Display for Rational {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let factor = |(polynomial, power): &(Polynomial, usize)| match power {
            1 => format!("({})", spell(polynomial)),
            _ => format!("({})^{power}", spell(polynomial)),
        };
        let numerator = spell(&self.numerator);
        let is_sum = self.numerator.iter().filter(|term| !term.is_zero()).count() > 1;
        let dividend = if is_sum { format!("({numerator})") } else { numerator.clone() };
        match &self.factors.iter().map(factor).collect::<Vec<String>>()[..] {
            [] => f.write_str(&numerator),
            [only] => write!(f, "{dividend} / {only}"),
            several => write!(f, "{dividend} / ({})", several.join(" * ")),
        }
    }
}
