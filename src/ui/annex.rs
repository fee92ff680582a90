//! The annex: rows under the packed atlas, to which a window adds each [`Stamp`] when it first draws it.
//!
//! A window that shows only squares and English has no annex, nor the packed rows that hold the numbers above 8 and the
//! letters of other languages. So it pays nothing for those.

use super::stamp::Stamp;
use super::{Pos, Rect, Size, Source, atlas};
use rustc_hash::FxHashMap;

/// This many rows hold every look of a board's cells at the largest size of art, or 768 Chinese characters.
pub const HEIGHT: usize = 768;
const AREA: Rect = Rect::new(0, atlas::HEIGHT as i32, atlas::WIDTH as i32, HEIGHT as i32);

/// Whether a blit copies from beyond the common part of the atlas.
pub fn is_needed_for(source: Source) -> bool {
    match source {
        Source::Fill(_) => false,
        Source::Atlas(patch, _) => patch.area.y >= atlas::COMMON_HEIGHT as i32,
        Source::Stamp(..) => true,
    }
}

/// Says where in the atlas each stamp is. Stamps are put side by side, like books on a shelf.
#[derive(Default)]
pub struct Annex {
    corners: FxHashMap<Stamp, Pos>,
    /// What is taken of the lowest shelf, from the annex's corner.
    shelf: Rect,
}

impl Annex {
    pub fn corner_of(&self, stamp: Stamp) -> Option<Pos> {
        self.corners.get(&stamp).copied()
    }

    /// Finds room for a stamp's picture. A full annex forgets all that it holds, and starts again.
    pub fn add(&mut self, stamp: Stamp, size: Size) -> Rect {
        if self.shelf.w + size.w > AREA.w {
            self.shelf = Rect::new(0, self.shelf.bottom(), 0, 0);
        }
        if self.shelf.y + size.h > AREA.h {
            *self = Self::default();
        }
        let corner = AREA.corner() + Pos::new(self.shelf.w, self.shelf.y);
        self.shelf.w += size.w;
        self.shelf.h = self.shelf.h.max(size.h);
        self.corners.insert(stamp, corner);
        size.at(corner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Point, Shape};
    use crate::ui::mask::Outline;
    use crate::ui::stamp::Motif;

    #[test]
    fn the_stamps_that_it_holds_never_overlap_however_often_it_fills_up() {
        let mut annex = Annex::default();
        let mut added: Vec<(Stamp, Rect)> = Vec::new();
        for side in 0..500 {
            let stamp = Stamp::Tile {
                outline: Outline::new(Shape::Triangle, side, Point::default()),
                motif: Motif::Face,
            };
            let area = annex.add(stamp, Size::new(16 + side % 70, 16 + side * 7 % 70));
            assert_eq!(area.overlap(AREA), Some(area));
            assert_eq!(annex.corner_of(stamp), Some(area.corner()));
            added.retain(|&(earlier, _)| annex.corner_of(earlier).is_some());
            assert!(added.iter().all(|(_, other)| other.overlap(area).is_none()));
            added.push((stamp, area));
        }
        assert!(added.len() < 500, "the annex never filled up");
    }
}
