//! Turns an ordinary deal into a no-guess board, by moving the mines at which logic gets stuck.
//!
//! A *pass* plays the layout from the first click. Wherever it is stuck, it adds or removes a mine beside a number and
//! plays on. Suppose that it is stuck at the top edge here, where one of `a` and `b` is a mine:
//!
//! ```text
//! a b F
//! 1 3 F
//! ```
//!
//! Removing that mine turns the numbers into 0 and 2, so both cells are plainly safe. The board is now a mine short, so
//! the next stuck place gets one added. If it were a place like this, its numbers would become 2 and 4, which makes both
//! cells plainly mines. At the end of the pass, mines are added or removed anywhere until their count is right.
//!
//! To add or remove a mine is to *flip* its cell. A *round* makes a few flips, and plays on until it is stuck again.
//!
//! A change alters numbers that earlier deductions used. So passes follow one another until one needs no change, and
//! that last pass is the proof that the board can be cleared.

use super::bbbv::work_of_a_change;
use super::draft::Draft;
use super::playthrough::{Halt, Playthrough};
use super::wish::Wish;
use crate::model::{Dealer, FirstClick, Grade, Layout, Spec};
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::clues::Status;

/// How many cells are drawn for each flip. The one that keeps the 3BV nearest to the first deal's is flipped.
const CANDIDATES: usize = 8;
/// Playing on costs more on a large board, so each round makes one flip for this many sites of the board.
const SITES_PER_FLIP: usize = 20_000;
/// It also costs more when play is stuck at many places, so a round makes at least one flip for this many of them.
/// A *place* is a number that touches an unknown cell, or a mine of a wall that shuts play in.
const MAX_PLACES_PER_FLIP: usize = 64;
/// One dead end has about this many places, and one flip may well be enough for it. So a round makes at most one flip
/// for this many.
const MIN_PLACES_PER_FLIP: usize = 8;
/// Adding and removing by turns never settles a number that is two mines from empty and two from full. After this
/// many rounds with no progress, a coin decides instead.
const MAX_IDLE_ROUNDS: usize = 4;
/// A deal that needs more passes than this is unlikely to settle, and a fresh one takes its place.
const PASSES_PER_DEAL: usize = 100;
/// What the budget is charged for looking through the whole board, for each site.
const SCAN_WORK_PER_SITE: usize = 6;

/// Where a mine is added to make up for one that is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RepairStyle {
    /// It is added at the next stuck place, so the density stays even.
    Even,
    /// It is added where play has not reached. That crowds the mines together, but it suits denser boards.
    Crowded,
}

/// Deals and repairs layouts until one meets the wish.
pub fn repaired_deal(
    wish: Wish,
    style: RepairStyle,
    dealer: &mut Dealer,
    budget: &mut Budget,
) -> Result<Layout, Exhausted> {
    loop {
        let deal = dealer.deal(wish.spec, FirstClick::Opening, wish.click);
        let Some(layout) = repair(deal, wish, style, dealer, budget)? else {
            continue;
        };
        // Repair makes sure that the grade's logic is enough, but easier logic may be enough too.
        if wish.grade.is_some()
            && !Playthrough::new(&layout, wish.click, budget)?.clears(wish.grade, budget)?
        {
            continue;
        }
        if wish.accepts_bbbv_of(&layout, budget)? {
            return Ok(layout);
        }
    }
}

/// Changes a layout until the logic of the wished grade clears it. It is `None` if that takes too many passes.
fn repair(
    mut layout: Layout,
    wish: Wish,
    style: RepairStyle,
    dealer: &mut Dealer,
    budget: &mut Budget,
) -> Result<Option<Layout>, Exhausted> {
    let grade = wish.grade.unwrap_or(Grade::Hard);
    let spared = FirstClick::Opening.spared(wish.spec, wish.click);
    let mut draft = Draft::new(&layout);
    for _ in 0..PASSES_PER_DEAL {
        let mut play = Playthrough::new(&layout, wish.click, budget)?;
        if play.advance(grade, budget)? == Halt::Cleared {
            return Ok(Some(layout));
        }
        let mut pass = RepairPass {
            play,
            grade,
            draft: &mut draft,
            dealer,
            budget,
            vacancies: Vec::new(),
        };
        pass.play_to_the_end(style)?;
        pass.restore_mine_count(wish.spec, &spared)?;
        layout = draft.layout();
    }
    Ok(None)
}

/// One pass over a layout. Until the board is cleared, each flip is made both in the draft and in the playthrough.
struct RepairPass<'a> {
    play: Playthrough,
    grade: Grade,
    draft: &'a mut Draft,
    dealer: &'a mut Dealer,
    budget: &'a mut Budget,
    /// The sites that may take a mine, unless play has reached them since. It is empty in the even style.
    vacancies: Vec<usize>,
}

impl RepairPass<'_> {
    /// Flips some cells and plays on, round after round, until the board is cleared.
    fn play_to_the_end(&mut self, style: RepairStyle) -> Result<(), Exhausted> {
        if style == RepairStyle::Crowded {
            self.vacancies = self.sites_where(Self::is_vacant)?;
        }
        let mut idle_rounds = 0;
        loop {
            let unknown_before = self.play.clues().unknown_cells();
            let stuck_numbers: Vec<usize> = self.play.clues().frontier().collect();
            if stuck_numbers.is_empty() {
                self.break_through_wall()?;
            }
            for _ in 0..self.flips_for(stuck_numbers.len()) {
                self.fill_vacancies()?;
                let adds_a_mine = self.should_add_a_mine(idle_rounds);
                self.flip_beside(&stuck_numbers, adds_a_mine)?;
            }

            if self.play.advance(self.grade, self.budget)? == Halt::Cleared {
                return Ok(());
            }
            if self.play.clues().unknown_cells() == unknown_before {
                idle_rounds += 1;
            } else {
                idle_rounds = 0;
            }
        }
    }

    /// Chooses whichever of adding and removing brings the count of mines back, or else tosses a coin.
    fn should_add_a_mine(&mut self, idle_rounds: usize) -> bool {
        let surplus = self.draft.surplus();
        if surplus == 0 || idle_rounds > MAX_IDLE_ROUNDS {
            self.dealer.below(2) == 0
        } else {
            surplus < 0
        }
    }

    /// How many flips to make in one round, when play is stuck at this many places.
    fn flips_for(&self, places: usize) -> usize {
        let fewest = places.div_ceil(MAX_PLACES_PER_FLIP);
        let most = places.div_ceil(MIN_PLACES_PER_FLIP);
        (self.play.clues().site_count() / SITES_PER_FLIP).clamp(fewest, most)
    }

    /// Adds or removes one mine among the unknown cells beside these numbers.
    fn flip_beside(&mut self, numbers: &[usize], adds_a_mine: bool) -> Result<(), Exhausted> {
        let mut candidates = [None; CANDIDATES];
        for candidate in &mut candidates {
            let number = numbers[self.dealer.below(numbers.len())];
            let can_flip = |&site: &usize| self.play.is_mine(site) != adds_a_mine;
            let flippable = || self.play.clues().unknown_around(number).filter(can_flip);
            let choice = self.dealer.below(flippable().count().max(1));
            *candidate = flippable().nth(choice);
        }
        self.flip_one_of(candidates.into_iter().flatten())
    }

    /// Removes some of the known mines that shut play out of the rest of the board.
    fn break_through_wall(&mut self) -> Result<(), Exhausted> {
        self.fill_vacancies()?;
        let wall = self.sites_where(Self::is_in_the_wall)?;
        for _ in 0..self.flips_for(wall.len()) {
            let mut candidates = [None; CANDIDATES];
            for candidate in &mut candidates {
                let site = wall[self.dealer.below(wall.len())];
                // An earlier flip may have removed this mine already.
                if self.play.is_mine(site) {
                    *candidate = Some(site);
                }
            }
            self.flip_one_of(candidates.into_iter().flatten())?;
        }
        Ok(())
    }

    /// Whether a site is a known mine that touches an unknown cell.
    fn is_in_the_wall(&self, site: usize) -> bool {
        let clues = self.play.clues();
        clues.status(site) == Status::Mine && clues.directions_of(site, Status::Unknown) != 0
    }

    /// Puts mines on vacancies until there is one to spare, so that the next flip removes one.
    fn fill_vacancies(&mut self) -> Result<(), Exhausted> {
        while self.draft.surplus() <= 0 && !self.vacancies.is_empty() {
            let choice = self.dealer.below(self.vacancies.len());
            let site = self.vacancies.swap_remove(choice);
            if self.is_vacant(site) {
                self.flip_one_of([site])?;
            }
        }
        Ok(())
    }

    /// Whether a site has no mine, and could take one without changing any number that has been seen.
    fn is_vacant(&self, site: usize) -> bool {
        !self.play.is_mine(site) && self.play.clues().is_interior(site)
    }

    fn flip_one_of(&mut self, sites: impl IntoIterator<Item = usize>) -> Result<(), Exhausted> {
        let clues = self.play.clues();
        let cells = sites.into_iter().map(|site| clues.point(site));
        if let Some(cell) = self.draft.flip_best_of(cells) {
            self.play.flip(clues.site(cell));
        }
        self.pay_for_a_flip()
    }

    fn pay_for_a_flip(&mut self) -> Result<(), Exhausted> {
        let grid = self.play.clues().spec().grid();
        self.budget.spend(CANDIDATES * work_of_a_change(grid))
    }

    fn sites_where(
        &mut self,
        is_wanted: impl Fn(&Self, usize) -> bool,
    ) -> Result<Vec<usize>, Exhausted> {
        let clues = self.play.clues();
        self.budget.spend(SCAN_WORK_PER_SITE * clues.site_count())?;
        Ok(clues
            .all_sites()
            .filter(|&site| is_wanted(self, site))
            .collect())
    }

    /// Adds or removes mines until their count is right. `spared` has the ids of the cells that must stay safe.
    fn restore_mine_count(mut self, spec: Spec, spared: &[usize]) -> Result<(), Exhausted> {
        let grid = spec.grid();
        while self.draft.surplus() != 0 {
            self.pay_for_a_flip()?;
            let removes_a_mine = self.draft.surplus() > 0;
            let mut candidates = [None; CANDIDATES];
            for candidate in &mut candidates {
                let id = self.dealer.below(grid.cells());
                let cell = grid.point(id);
                if self.draft.is_mine(cell) == removes_a_mine && !spared.contains(&id) {
                    *candidate = Some(cell);
                }
            }
            self.draft.flip_best_of(candidates.into_iter().flatten());
        }
        Ok(())
    }
}
