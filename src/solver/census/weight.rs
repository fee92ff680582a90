//! The arithmetic of the census, and the two operations that it does on tables.
//!
//! A *weight* stands for some layouts. As a float it is proportional to how many they are, which
//! gives the odds. As a `bool` it says only whether there are any, which gives proofs.
//!
//! A *table* lists a weight for each count of mines, like the coefficients of a polynomial.

/// A table is scaled again only when its largest weight has left this range.
const COMFORTABLE_RANGE: std::ops::Range<f64> = 1e-8..1e8;
/// A weight below this is too small to matter in a table that has been normalised.
const NEGLIGIBLE: f64 = 1e-70;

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
        let mut largest = 0.0;
        for &weight in table.iter() {
            if weight > largest {
                largest = weight;
            }
        }
        if largest == 0.0 || COMFORTABLE_RANGE.contains(&largest) {
            return 1.0;
        }
        for weight in table {
            *weight /= largest;
        }
        1.0 / largest
    }

    fn is_negligible(self) -> bool {
        self < NEGLIGIBLE
    }
}

impl Weight for bool {
    const ONE: Self = true;

    fn plus(self, other: Self) -> Self {
        self || other
    }

    fn times(self, other: Self) -> Self {
        self && other
    }

    fn normalise(_: &mut [Self]) -> Self {
        true
    }

    fn is_negligible(self) -> bool {
        !self
    }
}

/// Combines the tables of two separate sets of cells, and adds the result to `sum`. This is the
/// product of two polynomials.
///
/// Two cells can hold 0, 1 or 2 mines in `[1, 2, 1]` ways, and one cell can hold 0 or 1 in `[1, 1]`
/// ways. Together they have the table `[1, 3, 3, 1]`.
pub fn convolve<W: Weight>(sum: &mut [W], a: &[W], b: &[W]) {
    // The inner loop is the one that gets vector instructions, so it takes the longer table.
    let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
    for (shift, &factor) in short.iter().enumerate() {
        for (entry, &weight) in sum[shift..].iter_mut().zip(long) {
            *entry = entry.plus(factor.times(weight));
        }
    }
}

/// Takes a step of [`convolve`] backwards, from two sets of cells to one of them.
///
/// `outside_both` weighs the rest of the board, for each count of mines in both sets together.
/// `sibling` is the table of the other set. For each count of mines in our set, this adds the weight
/// of everything outside it to `outside_ours`.
pub fn correlate<W: Weight>(outside_ours: &mut [W], outside_both: &[W], sibling: &[W]) {
    // A box's table has a single entry. One sum is then much quicker than the many short loops below.
    if let [entry] = outside_ours {
        for (&factor, &weight) in sibling.iter().zip(outside_both) {
            *entry = entry.plus(factor.times(weight));
        }
        return;
    }
    for (shift, &factor) in sibling.iter().enumerate() {
        for (entry, &weight) in outside_ours.iter_mut().zip(&outside_both[shift..]) {
            *entry = entry.plus(factor.times(weight));
        }
    }
}
