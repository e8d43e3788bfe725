//! Expands a formula in `x` as a power series, modulo 2^64.

use std::iter::Peekable;
use std::num::Wrapping;
use std::vec::IntoIter;

type Series = Vec<Wrapping<u64>>;

/// The coefficients of x, x^2, … x^`most`. There must be no constant term.
pub fn coefficients(formula: &str, most: usize) -> Vec<u64> {
    let symbols = Vec::from_iter(formula.chars().filter(|&symbol| symbol != ' '));
    let mut reader = Reader { symbols: symbols.into_iter().peekable(), terms: most + 1 };
    let series = reader.sum();
    assert_eq!((reader.symbols.next(), series[0].0), (None, 0), "{formula}");
    series[1..].iter().map(|term| term.0).collect()
}

struct Reader {
    symbols: Peekable<IntoIter<char>>,
    terms: usize,
}

impl Reader {
    fn takes(&mut self, symbol: char) -> bool {
        self.symbols.next_if_eq(&symbol).is_some()
    }

    fn monomial(&self, coefficient: u64, power: usize) -> Series {
        (0..self.terms).map(|n| Wrapping(if n == power { coefficient } else { 0 })).collect()
    }

    fn number(&mut self) -> u64 {
        let digits = std::iter::from_fn(|| self.symbols.next_if(char::is_ascii_digit));
        digits.collect::<String>().parse().unwrap()
    }

    fn sum(&mut self) -> Series {
        let mut total = self.monomial(0, 0);
        loop {
            let sign = if self.takes('-') { Wrapping(u64::MAX) } else { Wrapping(1) };
            total.iter_mut().zip(self.product()).for_each(|(sum, term)| *sum += sign * term);
            if !self.takes('+') && self.symbols.peek() != Some(&'-') {
                return total;
            }
        }
    }

    fn product(&mut self) -> Series {
        let mut value = self.power();
        loop {
            if self.takes('*') {
                value = times(&value, &self.power());
            } else if self.takes('/') {
                let divisor = self.power();
                assert_eq!(divisor[0].0, 1);
                for n in 0..self.terms {
                    let known: Wrapping<u64> = (1..=n).map(|k| divisor[k] * value[n - k]).sum();
                    value[n] -= known;
                }
            } else {
                return value;
            }
        }
    }

    fn power(&mut self) -> Series {
        let base = if self.takes('(') {
            let inside = self.sum();
            assert!(self.takes(')'));
            inside
        } else if self.takes('x') {
            self.monomial(1, 1)
        } else {
            let number = self.number();
            self.monomial(number, 0)
        };
        let exponent = if self.takes('^') { self.number() } else { 1 };
        (1..exponent).fold(base.clone(), |power, _| times(&base, &power))
    }
}

fn times(one: &Series, other: &Series) -> Series {
    let mut product = vec![Wrapping(0); one.len()];
    for (shift, factor) in one.iter().enumerate().filter(|term| term.1.0 != 0) {
        product[shift..].iter_mut().zip(other).for_each(|(sum, term)| *sum += factor * term);
    }
    product
}
