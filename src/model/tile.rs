//! What the player sees of one cell.

/// What the player sees of a cell during play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Covered, with no mark.
    #[default]
    Covered,
    /// Covered, with a flag.
    Flagged,
    /// Covered, with a question mark.
    Questioned,
    /// Open, showing how many of its neighbours are mines.
    Open(u8),
    /// A mine that was opened.
    Exploded,
}

impl Tile {
    /// Whether a click would open it: a flag protects a cell and a question mark does not.
    pub(crate) const fn can_open(self) -> bool {
        matches!(self, Self::Covered | Self::Questioned)
    }

    /// Whether the cell is still covered, with or without a mark.
    pub(crate) const fn is_hidden(self) -> bool {
        matches!(self, Self::Covered | Self::Questioned | Self::Flagged)
    }
}
