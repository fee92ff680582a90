//! Chooses the art for a cell of a given side. Art is only ever enlarged by a whole number, so that it stays sharp.

use crate::ui::atlas::Set;

/// The numbers of the classic set still have room round them in a cell of this side.
const LEAST_SIDE_FOR_CLASSIC: i32 = 14;
/// Those of the large set do in a cell of this side.
const LEAST_SIDE_FOR_LARGE: i32 = 20;

/// One set of sprites, enlarged `scale` times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellArt {
    pub set: Set,
    pub scale: i32,
}

impl CellArt {
    const SMALLEST: Self = Self::new(Set::Small, 1);

    const fn new(set: Set, scale: i32) -> Self {
        Self { set, scale }
    }

    /// Returns the largest art whose whole cells are no larger than `side`. A cell has the bevel and the grid lines of
    /// this art.
    pub fn within(side: i32) -> Self {
        let multiples = [Set::Classic, Set::Large].map(|set| Self::new(set, side / set.side()));
        Self::SMALLEST.or_largest_of(multiples)
    }

    /// Returns the largest art whose numbers suit a cell of `side`. It may be meant for a slightly larger cell, in
    /// which case it is chosen only if `has_room` agrees.
    pub fn filling(side: i32, has_room: impl Fn(Self) -> bool) -> Self {
        // A cell that is a whole multiple of a set is drawn from that set, so no smaller cell may have larger art.
        let round_up = |set: Set| (side + set.side() - 1) / set.side() * set.side();
        let limit = round_up(Set::Classic).min(round_up(Set::Large));
        let largest =
            |set: Set, least_side: i32| Self::new(set, (side / least_side).min(limit / set.side()));
        let candidates = [
            largest(Set::Classic, LEAST_SIDE_FOR_CLASSIC),
            largest(Set::Large, LEAST_SIDE_FOR_LARGE),
        ];
        Self::within(side).or_largest_of(candidates.into_iter().filter(|&art| has_room(art)))
    }

    /// Of two that are equally large, the earlier one wins.
    fn or_largest_of(self, others: impl IntoIterator<Item = Self>) -> Self {
        let mut largest = self;
        for art in others {
            if art.side() > largest.side() {
                largest = art;
            }
        }
        largest
    }

    /// Returns the side of the cell that this art was drawn for, once it is enlarged.
    pub fn side(self) -> i32 {
        self.set.side() * self.scale
    }

    /// Returns the thickness of a covered cell's bevel.
    pub fn bevel(self) -> i32 {
        let drawn = match self.set {
            Set::Small => 1,
            Set::Classic => 2,
            Set::Large => 3,
        };
        drawn * self.scale
    }

    /// Returns the thickness of the lines above an open cell and to its left. Every set draws them with one pixel.
    pub fn grid_line(self) -> i32 {
        self.scale
    }
}
