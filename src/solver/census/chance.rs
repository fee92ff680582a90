//! What a census finds for a cell.

/// A cell's chance of being a mine. `Safe` and `Mine` are proved, and never come from rounding a float.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chance {
    Safe,
    Mine,
    /// The cell is not proved either way. The value, which may be an estimate, lies strictly between 0 and 1.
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

    pub fn is_proved(self) -> bool {
        matches!(self, Self::Safe | Self::Mine)
    }

    /// A chance that is not proved. It is kept off 0 and 1, which rounding might have given.
    pub(super) fn uncertain(risk: f64) -> Self {
        Self::Risk(risk.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON))
    }

    /// `possible_mines` lists every number of mines that some `cells` cells can hold together. If
    /// that proves them all safe or all mines, this says which.
    pub(super) fn proved(
        cells: usize,
        mut possible_mines: impl Iterator<Item = usize> + Clone,
    ) -> Option<Self> {
        if possible_mines.clone().all(|mines| mines == 0) {
            Some(Self::Safe)
        } else if possible_mines.all(|mines| mines == cells) {
            Some(Self::Mine)
        } else {
            None
        }
    }
}
