//! Applies the two *local rules*.
//!
//! - **One number.** If a clue needs no more mines, its unknown neighbours are safe. If it needs as
//!   many as it has unknown neighbours, they are all mines.
//! - **Two numbers.** If one clue needs `n` more mines than another, and touches exactly `n` unknown
//!   cells that the other does not, those are mines. The cells that only the other touches are safe.
//!
//! ```text
//! a b c d     The 2 needs one more mine than the 1, and only d is its own.
//! . 1 2 .     So d is a mine, and a is safe. (The dots are open cells.)
//! ```
//!
//! Whenever a cell is settled, the clues round it are queued to be looked at again. The work
//! therefore depends on what has changed, and not on the size of the board.

use super::links::SettledPair;
use super::site::Queue;
use super::{Clues, Contradiction, Status, bits};

impl Clues {
    /// Applies the local rules, and checks that the mines which are left can fit.
    pub fn propagate(&mut self) -> Result<(), Contradiction> {
        self.apply_rules()?;
        if (0..=self.unknown_cells as isize).contains(&self.mines_left) {
            Ok(())
        } else {
            Err(Contradiction)
        }
    }

    /// Applies the local rules until neither finds anything. The count of mines plays no part.
    pub fn apply_rules(&mut self) -> Result<(), Contradiction> {
        self.deduce()?;
        self.tidy();
        Ok(())
    }

    /// Does what [`Self::apply_rules`] does, but without tidying the lists. Tidying visits the whole
    /// frontier, which is too slow to do after every move on a large board.
    pub fn deduce(&mut self) -> Result<(), Contradiction> {
        loop {
            if let Some(clue) = self.single_queue.pop() {
                self.apply_single(clue)?;
            } else if let Some(clue) = self.pair_queue.pop() {
                self.apply_pair(clue);
            } else {
                break;
            }
        }
        // Open cells are dropped from the end of the list, so that the last safe cell is quick to find.
        while self
            .safe
            .last()
            .is_some_and(|&site| self.status(site) != Status::Safe)
        {
            self.safe.pop();
        }
        Ok(())
    }

    /// Applies only the rule for one number.
    pub fn apply_singles(&mut self) -> Result<(), Contradiction> {
        while let Some(clue) = self.single_queue.pop() {
            self.apply_single(clue)?;
        }
        self.tidy();
        Ok(())
    }

    /// Drops the entries that are out of date from the lists of the frontier and of safe cells.
    pub(super) fn tidy(&mut self) {
        self.frontier
            .retain(|&clue| self.sites[clue].is_in_frontier());
        self.safe
            .retain(|&site| self.sites[site].status == Status::Safe);
    }

    /// Applies the rule for one number. A clue that it cannot settle goes on to the rule for two.
    fn apply_single(&mut self, clue: usize) -> Result<(), Contradiction> {
        // The site is not copied, as a processor stalls if it reads four bytes of which it has just written two.
        let site = &mut self.sites[clue];
        site.leave(Queue::Single);
        if !site.can_be_met() {
            return Err(Contradiction);
        }
        if site.mines_needed == 0 || site.mines_needed == site.unknown_count() {
            let are_mines = site.mines_needed > 0;
            for direction in bits(site.unknown_directions().into()) {
                self.decide(self.links.neighbour(clue, direction), are_mines);
            }
        } else {
            self.queue_pair(clue);
        }
        Ok(())
    }

    fn queue_pair(&mut self, clue: usize) {
        if !self.sites[clue].is_in(Queue::Pair) {
            self.sites[clue].join(Queue::Pair);
            self.pair_queue.push(clue);
        }
    }

    /// Applies the rule for two numbers to `clue` and each clue near it, until one pair settles something.
    fn apply_pair(&mut self, clue: usize) {
        self.sites[clue].leave(Queue::Pair);
        if !self.sites[clue].is_in_frontier() {
            return;
        }
        let Some(SettledPair { partner, settled }) =
            self.links.first_settled_pair(&self.sites, clue)
        else {
            return;
        };
        let ours = self.sites_towards(clue, settled.only_ours);
        let theirs = self.sites_towards(partner, settled.only_theirs);
        let mut verdicts: Vec<(usize, bool)> = ours
            .map(|site| (site, settled.ours_are_mines))
            .chain(theirs.map(|site| (site, !settled.ours_are_mines)))
            .collect();
        // The cells are settled in reading order. The order of the queues follows from it, and so do repaired boards.
        verdicts.sort_unstable();
        for (site, is_mine) in verdicts {
            self.decide(site, is_mine);
        }
        // Its other pairs are tried when its turn comes again, with what is known by then.
        self.queue_single(clue);
    }
}
