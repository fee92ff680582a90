//! Makes copies of what is known, whole or in part, for searches to work on.

use super::{Clues, Status};

/// Opening one cell seldom adds more sites than this to a list.
const ROOM_FOR_A_CHANGE: usize = 16;

impl Clues {
    /// A copy to which more is about to be added. Unlike a clone, it has room in its lists for that.
    pub fn copy_to_change(&self) -> Self {
        let with_room = |list: &[usize]| {
            let mut copy = Vec::with_capacity(list.len() + ROOM_FOR_A_CHANGE);
            copy.extend_from_slice(list);
            copy
        };
        Self {
            links: self.links.clone(),
            sites: self.sites.clone(),
            frontier: with_room(&self.frontier),
            single_queue: with_room(&self.single_queue),
            pair_queue: with_room(&self.pair_queue),
            safe: with_room(&self.safe),
            ..*self
        }
    }

    /// A copy whose frontier is in reading order, so that what is worked out from it does not
    /// depend on the order in which the cells were opened.
    pub fn in_order(&self) -> Self {
        let mut clues = self.clone();
        clues.frontier.sort_unstable();
        clues
    }

    /// Cuts out some unknown cells as a board of their own. All the other unknown and safe cells
    /// become margin.
    ///
    /// `keeps` picks the cells, and `mines` is how many mines they hold. For each clue,
    /// `mines_among` says how many of those mines it touches.
    pub fn part(
        &self,
        keeps: impl Fn(usize) -> bool,
        mines: usize,
        mines_among: impl Fn(usize) -> usize,
    ) -> Self {
        let mut part = self.clone();
        for site in self.all_sites().filter(|&site| !keeps(site)) {
            match self.status(site) {
                Status::Unknown => {
                    part.sites[site].status = Status::Margin;
                    part.unknown_cells -= 1;
                }
                Status::Safe => part.sites[site].status = Status::Margin,
                Status::Margin | Status::Mine | Status::Open => {}
            }
        }
        for clue in self.frontier() {
            let unknown_directions = part.directions_of(clue, Status::Unknown);
            part.sites[clue].set_unknown_directions(unknown_directions);
            part.sites[clue].mines_needed = mines_among(clue) as i8;
        }
        part.mines_left = mines as isize;
        part.tidy();
        part
    }
}
