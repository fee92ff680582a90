//! The shape of a board's cells, together with whether its edges join.

use super::Shape;
use std::fmt;

/// How the cells of a board are joined, whatever its size.
///
/// Give one to [`Level::spec_on`](crate::Level::spec_on), [`Spec::with_tiling`](crate::Spec::with_tiling) or
/// [`Layout::with_tiling`](crate::Layout::with_tiling). Games, odds, hints and figures then follow it.
///
/// To wrap, a board of squares must be at least 3x3. One of hexagons must be at least 3x4, with an even height. One of
/// triangles must be at least 6x4, with both sides even.
///
/// ```
/// use minesweeper::{Level, Point, Shape, Tiling};
///
/// let corner = Point::new(0, 0);
/// let with_edges = Level::Beginner.spec_on(Tiling::new(Shape::Hexagon, false));
/// assert_eq!(with_edges.neighbours(corner).count(), 2);
/// let wrapping = Level::Beginner.spec_on(Tiling::new(Shape::Hexagon, true));
/// assert_eq!(wrapping.neighbours(corner).count(), 6);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tiling {
    /// The shape of the cells.
    pub shape: Shape,
    /// Whether the left edge joins the right, and the top joins the bottom.
    pub wraps: bool,
}

impl Tiling {
    /// The squares of the original game, which do not wrap.
    pub const CLASSIC: Self = Self::new(Shape::Square, false);

    /// Cells of `shape`, on a board whose edges join if it `wraps`.
    pub const fn new(shape: Shape, wraps: bool) -> Self {
        Self { shape, wraps }
    }

    /// Every shape, first with edges and then wrapping. The first is [`Self::CLASSIC`].
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        let shapes = Shape::ALL.into_iter();
        shapes.flat_map(|shape| [Self::new(shape, false), Self::new(shape, true)])
    }

    pub(crate) fn is_classic(self) -> bool {
        self == Self::CLASSIC
    }
}

/// Writes the words that follow a board's size in text, such as `hexagon wrap`. The classic tiling has none.
impl fmt::Display for Tiling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut words = Vec::new();
        if self.shape != Shape::Square {
            words.push(self.shape.name());
        }
        if self.wraps {
            words.push("wrap");
        }
        f.write_str(&words.join(" "))
    }
}
