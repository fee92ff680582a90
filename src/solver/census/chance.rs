//! What a census finds for a cell.

/// `Safe` and `Mine` are proofs, and never come from a float.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chance {
    Safe,
    Mine,
    /// Strictly between 0 and 1.
    Risk(f64),
}

impl Chance {
    pub fn risk(self) -> f64 {
        match self {
            Self::Safe => 0.0,
            Self::Mine => 1.0,
            Self::Risk(risk) => risk,
        }
    }

    pub(super) fn uncertain(risk: f64) -> Self {
        Self::Risk(risk.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON))
    }

    /// What follows for `cells` cells from the numbers of mines that they can hold.
    pub(super) fn proved(
        cells: usize,
        mut loads: impl Iterator<Item = usize> + Clone,
    ) -> Option<Self> {
        if loads.clone().all(|mines| mines == 0) {
            Some(Self::Safe)
        } else {
            loads.all(|mines| mines == cells).then_some(Self::Mine)
        }
    }
}
