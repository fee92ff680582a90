//! How many clicks a game took. They are counted as Metasweeper and Open Minesweeper count them,
//! so that players can compare the figures.

/// How many clicks of each kind a game took, and how many of them achieved something.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clicks {
    /// Left clicks.
    pub left: u32,
    /// Right clicks, apart from those that only began a chord.
    pub right: u32,
    /// Chords.
    pub double: u32,
    /// Left clicks that opened a safe cell.
    pub left_effective: u32,
    /// Right clicks that flagged a mine for the first time.
    pub right_effective: u32,
    /// Chords that opened something.
    pub double_effective: u32,
}

impl Clicks {
    /// Whether no mine was ever flagged.
    pub const fn is_without_flags(self) -> bool {
        self.right_effective == 0
    }

    /// How many clicks of all kinds achieved something.
    pub(crate) const fn effective(self) -> u32 {
        self.left_effective + self.right_effective + self.double_effective
    }

    /// Clicks of all kinds.
    pub const fn total(self) -> u32 {
        self.left + self.right + self.double
    }
}
