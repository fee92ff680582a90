//! A cell knows its neighbours, never its place.

use std::cell::Cell as Slot;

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

    pub(crate) const fn is_hidden(self) -> bool {
        matches!(self, Self::Covered | Self::Questioned | Self::Flagged)
    }
}

/// Cells refer to each other in cycles, so deriving `Debug`, `PartialEq` or `Clone` would recurse
/// for ever, and a `Drop` would not compile.
#[derive(Default)]
pub struct Cell<'a> {
    neighbours: [Slot<Option<&'a Cell<'a>>>; 8],
    pub mine: Slot<bool>,
    pub tile: Slot<Tile>,
}

impl<'a> Cell<'a> {
    pub fn link(&self, neighbours: impl Iterator<Item = &'a Self>) {
        let mut slots = self.neighbours.iter();
        neighbours.for_each(|neighbour| slots.next().expect("eight at most").set(Some(neighbour)));
    }

    pub fn neighbours(&self) -> impl Iterator<Item = &'a Self> {
        self.neighbours.iter().map_while(Slot::get)
    }

    pub fn mines_around(&self) -> u8 {
        self.neighbours()
            .map(|cell| u8::from(cell.mine.get()))
            .sum()
    }

    /// Whether it is an open number with exactly that many flags round it.
    pub fn is_satisfied(&self) -> bool {
        let flags = self
            .neighbours()
            .filter(|cell| cell.tile.get() == Tile::Flagged)
            .count();
        self.tile.get() == Tile::Open(flags as u8)
    }
}

/// Owns the cells of a [`Game`](crate::Game), and frees them all at once when it is dropped.
///
/// Make a new one for each game.
#[derive(Default)]
pub struct Arena<'a>(typed_arena::Arena<Cell<'a>>);

impl<'a> Arena<'a> {
    /// An empty arena.
    pub fn new() -> Self {
        Self::default()
    }

    pub(super) fn cells(&'a self, count: usize) -> &'a [Cell<'a>] {
        self.0.alloc_extend((0..count).map(|_| Cell::default()))
    }
}
