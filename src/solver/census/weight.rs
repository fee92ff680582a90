//! Counting is done in floats for the odds, and in `bool`s for what is possible at all.

pub trait Weight: Copy + Default + PartialEq {
    const ONE: Self;
    fn plus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    /// Scales a table so that nothing built on it overflows, and returns the factor.
    fn normalise(table: &mut [Self]) -> Self;
    /// Whether it is too small to matter in a normalised table.
    fn is_negligible(self) -> bool;
}

impl Weight for f64 {
    const ONE: Self = 1.0;

    fn plus(self, other: Self) -> Self {
        self + other
    }

    fn times(self, other: Self) -> Self {
        self * other
    }

    fn normalise(table: &mut [Self]) -> Self {
        let largest = table.iter().fold(
            0.0,
            |largest, &weight| if weight > largest { weight } else { largest },
        );
        if largest == 0.0 || (1e-8..1e8).contains(&largest) {
            return 1.0;
        }
        table.iter_mut().for_each(|weight| *weight /= largest);
        1.0 / largest
    }

    fn is_negligible(self) -> bool {
        self < 1e-70
    }
}

impl Weight for bool {
    const ONE: Self = true;

    fn plus(self, other: Self) -> Self {
        self | other
    }

    fn times(self, other: Self) -> Self {
        self & other
    }

    fn normalise(_: &mut [Self]) -> Self {
        true
    }

    fn is_negligible(self) -> bool {
        !self
    }
}

/// Adds the product of two polynomials to `sum`.
pub fn convolve<W: Weight>(sum: &mut [W], a: &[W], b: &[W]) {
    let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
    for (shift, &factor) in short.iter().enumerate() {
        sum[shift..]
            .iter_mut()
            .zip(long)
            .for_each(|(sum, &term)| *sum = sum.plus(factor.times(term)));
    }
}

/// The reverse of [`convolve`]: given what each term of a product is worth, and one of its factors,
/// adds what each term of the other factor is worth to `worth`.
pub fn correlate<W: Weight>(worth: &mut [W], product: &[W], factor: &[W]) {
    for (shift, &term) in factor.iter().enumerate() {
        worth
            .iter_mut()
            .zip(&product[shift..])
            .for_each(|(sum, &above)| *sum = sum.plus(term.times(above)));
    }
}
