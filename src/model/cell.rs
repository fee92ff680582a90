//! The cells of a board, and the arena that owns them.
//!
//! A cell does not know its row or column. It holds a reference to each of its neighbours, and so
//! the rules (count the mines, chord, flood) need no arithmetic and no test for the board's edge.
//!
//! Neighbours refer to each other, so no cell can own another. Instead one [`Arena`] owns them all,
//! and they all borrow from it for the same lifetime `'a`. As every cell is shared, the fields that
//! change are wrapped in `std::cell::Cell`, which is called `Slot` here to keep the two apart.

use super::Tile;
use std::cell::Cell as Slot;

/// How many links a cell has. That is enough for the neighbours of a square or a hexagon.
const LINKS: usize = 8;
const LAST_LINK: usize = LINKS - 1;

/// A reference to a neighbour. Links are filled from the first, and those that are left over hold `None`.
type Link<'a> = Slot<Option<&'a Cell<'a>>>;

/// One cell of the board.
///
/// Cells refer to each other in cycles. A derived `Debug` or `PartialEq` would therefore recurse
/// for ever, a `Clone` would point at the original's neighbours, and a `Drop` would not compile.
#[derive(Default)]
pub struct Cell<'a> {
    links: [Link<'a>; LINKS],
    /// A triangle has more neighbours than links. Its last link then leads to a *spare* cell, which is not on the board
    /// and only holds the rest. Twelve links in every cell would cost a board of squares nearly half as much again.
    has_spare: Slot<bool>,
    pub is_mine: Slot<bool>,
    pub tile: Slot<Tile>,
}

impl<'a> Cell<'a> {
    /// Gives the cell its neighbours. That is a separate step, as they must all exist first.
    pub fn link(&self, mut neighbours: impl Iterator<Item = &'a Self>, arena: &'a Arena<'a>) {
        for link in &self.links {
            link.set(neighbours.next());
        }
        if let Some(next) = neighbours.next() {
            let spare: &Self = arena.cells.alloc(Self::default());
            let displaced = self.links[LAST_LINK].replace(Some(spare));
            let rest = displaced.into_iter().chain([next]).chain(neighbours);
            for (index, neighbour) in rest.enumerate() {
                spare.links[index].set(Some(neighbour));
            }
            self.has_spare.set(true);
        }
    }

    pub fn neighbours(&self) -> impl Iterator<Item = &'a Self> {
        let [first_links @ .., last_link] = &self.links;
        let other_links = match last_link.get() {
            Some(spare) if self.has_spare.get() => &spare.links[..],
            Some(_) | None => std::slice::from_ref(last_link),
        };
        first_links.iter().chain(other_links).filter_map(Slot::get)
    }

    pub fn mines_around(&self) -> u8 {
        self.neighbours().filter(|cell| cell.is_mine.get()).count() as u8
    }

    fn flags_around(&self) -> u8 {
        let is_flagged = |cell: &&Self| cell.tile.get() == Tile::Flagged;
        self.neighbours().filter(is_flagged).count() as u8
    }

    pub fn can_open(&self) -> bool {
        self.tile.get().can_open()
    }

    /// Whether it is an open number with exactly that many covered neighbours, which must then all be mines.
    pub fn has_only_mines_left(&self) -> bool {
        let hidden = self.neighbours().filter(|cell| cell.tile.get().is_hidden());
        self.tile.get() == Tile::Open(hidden.count() as u8)
    }

    /// Whether it is an open number, which may be 0, with exactly that many flags round it.
    pub fn can_chord(&self) -> bool {
        self.tile.get() == Tile::Open(self.flags_around())
    }
}

/// Owns the cells of a [`Game`](crate::Game), and frees them all at once when it is dropped.
///
/// Make a new one for each game.
#[derive(Default)]
pub struct Arena<'a> {
    cells: typed_arena::Arena<Cell<'a>>,
}

impl<'a> Arena<'a> {
    /// An empty arena.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes `count` covered cells, which have no neighbours yet.
    pub(super) fn allocate_cells(&'a self, count: usize) -> &'a [Cell<'a>] {
        self.cells.alloc_extend((0..count).map(|_| Cell::default()))
    }
}
