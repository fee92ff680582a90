//! Why a cell is safe, or is a mine.

use crate::model::Point;

/// A number that a reason names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub cell: Point,
    pub value: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A safe cell: the number has all its mines. A mine: the number has no other place for one.
    One(Number),
    /// `other` fixes how many mines, `shared`, lie in the cells that both touch, which settles the
    /// rest of the cells round `own`.
    Two { own: Number, other: Number, shared: u8 },
    /// Only all the numbers together settle it.
    Many,
    /// It takes the count of mines, of which `left` are not among [`Proof::mines`].
    Count { left: usize },
}

#[derive(Clone, Debug)]
pub struct Proof {
    pub cell: Point,
    pub is_mine: bool,
    /// With `mines`, and the count where the reason says so, these are enough.
    pub numbers: Vec<Point>,
    /// The proved mines that the reason relies on.
    pub mines: Vec<Point>,
    pub reason: Reason,
    /// The number that proves those mines, where it does so alone by having no other covered cell.
    pub witness: Option<Number>,
}

impl Proof {
    /// The numbers that the reason speaks of. The others only prove its mines.
    pub fn is_named(&self, cell: Point) -> bool {
        match self.reason {
            Reason::One(number) => number.cell == cell,
            Reason::Two { own, other, .. } => own.cell == cell || other.cell == cell,
            Reason::Many | Reason::Count { .. } => true,
        }
    }
}
