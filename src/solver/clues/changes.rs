//! Records what has been learnt of a cell, and queues the clues that this affects.

use super::site::Queue;
use super::{Clues, Status, bits};

impl Clues {
    /// Records that a cell is a mine or is safe, unless it is known already.
    pub fn decide(&mut self, site: usize, is_mine: bool) {
        if self.status(site) != Status::Unknown {
            return;
        }
        self.unknown_cells -= 1;
        if is_mine {
            self.sites[site].status = Status::Mine;
            self.mines_left -= 1;
        } else {
            self.sites[site].status = Status::Safe;
            self.safe.push(site);
        }
        for direction in bits(self.directions_of(site, Status::Open).into()) {
            let link = self.links.link(site, direction);
            let clue = site.wrapping_add_signed(link.offset);
            self.sites[clue].remove_unknown_direction(link.way_back);
            if is_mine {
                self.sites[clue].mines_needed -= 1;
            }
            self.queue_single(clue);
        }
    }

    /// Records the number on a cell that was unknown or safe.
    pub fn reveal(&mut self, site: usize, number: u8) {
        self.decide(site, false);
        let known_mines = self.directions_of(site, Status::Mine).count_ones();
        self.sites[site].status = Status::Open;
        self.sites[site].mines_needed = number as i8 - known_mines as i8;
        self.add_clue(site);
    }

    /// Records that the layout has changed, as it does while a no-guess board is repaired. Either an
    /// unknown cell has gained or lost a mine, or a known mine has been taken away.
    pub fn amend(&mut self, site: usize, is_mine_now: bool) {
        if self.status(site) == Status::Mine {
            // The clues round it had counted this mine, so they need as many others as before.
            self.sites[site].status = Status::Safe;
            self.safe.push(site);
            return;
        }
        let change = if is_mine_now { 1 } else { -1 };
        self.mines_left += isize::from(change);
        for direction in bits(self.directions_of(site, Status::Open).into()) {
            let clue = self.links.neighbour(site, direction);
            self.sites[clue].mines_needed += change;
            self.queue_single(clue);
        }
    }

    /// Lists a new clue's unknown neighbours, and queues it unless it has nothing more to say.
    pub(super) fn add_clue(&mut self, clue: usize) {
        let unknown_directions = self.directions_of(clue, Status::Unknown);
        self.sites[clue].set_unknown_directions(unknown_directions);
        // A clue that needs mines but has no cells is queued too, so that the contradiction is found.
        if unknown_directions != 0 || self.sites[clue].mines_needed != 0 {
            self.frontier.push(clue);
            self.queue_single(clue);
        }
    }

    pub(super) fn queue_single(&mut self, clue: usize) {
        if !self.sites[clue].is_in(Queue::Single) {
            self.sites[clue].join(Queue::Single);
            self.single_queue.push(clue);
        }
    }
}
