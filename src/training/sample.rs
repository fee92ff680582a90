//! Tells a real difference between two sets of times from chance.
//!
//! The *standard error* is how far apart the two means would typically be by chance alone. A difference counts if
//! it is several times that. For example, two sets of 50 times that each vary by 100 ms have a standard error of
//! 20 ms, so at three standard errors their means must be more than 60 ms apart.

/// Fewer times than this prove nothing.
const LEAST_COUNT: usize = 5;
/// A smaller difference is not worth telling a player, however sure it is.
pub const LEAST_DIFFERENCE_MS: f64 = 40.0;

/// Running totals of some times, from which their mean and their variance follow.
#[derive(Clone, Copy, Default)]
pub struct Sample {
    pub count: usize,
    sum: f64,
    sum_of_squares: f64,
}

impl Sample {
    pub fn add(&mut self, ms: f64) {
        self.count += 1;
        self.sum += ms;
        self.sum_of_squares += ms * ms;
    }

    pub fn is_large_enough(self) -> bool {
        self.count >= LEAST_COUNT
    }

    /// The mean of no times is 0.
    pub fn mean(self) -> f64 {
        self.sum / self.count.max(1) as f64
    }

    fn variance(self) -> f64 {
        let mean_square = self.sum_of_squares / self.count.max(1) as f64;
        (mean_square - self.mean().powi(2)).max(0.0)
    }

    /// Whether the mean of these times is above that of `other` by more than so many standard errors.
    pub fn is_slower_than(self, other: Self, standard_errors: f64) -> bool {
        if !self.is_large_enough() || !other.is_large_enough() {
            return false;
        }
        let (few, many) = if self.count < other.count {
            (self, other)
        } else {
            (other, self)
        };
        // A few times can agree by chance, so they are taken to vary at least as much as the many do.
        let variance_of_few = few.variance().max(many.variance());
        let standard_error =
            (variance_of_few / few.count as f64 + many.variance() / many.count as f64).sqrt();
        let needed_ms = (standard_errors * standard_error).max(LEAST_DIFFERENCE_MS);
        self.mean() - other.mean() > needed_ms
    }
}
