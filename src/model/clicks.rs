//! How many clicks a game took. They are counted as Metasweeper and Open Minesweeper count them,
//! so that players can compare the figures.

/// How many clicks of each kind a game took, and how many of them achieved something.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clicks {
    /// Left clicks, on the board or off it. One that chords counts as a chord instead.
    pub left: u32,
    /// Right clicks, apart from those that only began a chord.
    pub right: u32,
    /// Chords on the board, whether or not they opened anything.
    pub double: u32,
    /// Left clicks that opened a safe cell.
    pub left_effective: u32,
    /// Right clicks that flagged a mine. Each mine counts once, however often it was flagged.
    pub right_effective: u32,
    /// Chords that opened something, even a mine.
    pub double_effective: u32,
}

impl Clicks {
    /// Whether no right click was effective. Flags on safe cells make no difference.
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
