//! Ranks the cells that are worth opening by their chance of winning the game.
//!
//! 1. `shortlist.rs` picks the candidates, with the solver's own choice first.
//! 2. In an endgame, `exact.rs` counts the layouts that each candidate wins under perfect play.
//! 3. Anywhere else, layouts are drawn at random, and on each of them the solver plays the game to its end once for
//!    every candidate (`playout.rs`). Each such game is a *playout*.
//! 4. `tally.rs` turns the playouts into chances, and says which differences between them are more than luck.

mod exact;
mod playout;
mod shortlist;
mod tally;
#[cfg(test)]
mod tests;

pub use shortlist::{Choice, Shortlist};
pub use tally::Estimate;

use super::best::Position;
use super::budget::{Budget, Cancel, Exhausted};
use super::clues::Contradiction;
use super::draw::draw_layout;
use crate::model::{Dealer, Point, Tile, View};
use playout::Player;
use shortlist::Candidate;
use tally::Tally;

/// One call of [`Ranking::sharpen`] starts no further layout after this many steps.
const STEPS_PER_SHARPENING: u64 = 100_000_000;
/// Sharpening ends after this many steps, which take about a minute, so that an idle window does not stay busy.
const MAX_SHARPENING_STEPS: u64 = 60_000_000_000;
/// Sharpening also ends after this many playouts, which give a chance to within one percentage point.
const MAX_SHARPENING_PLAYOUTS: usize = 10_000;

/// Unless it is told otherwise, [`Ranking::finish`] stops at this many playouts.
const USUAL_PLAYOUTS: usize = 1000;

/// The same position with every flag taken for a mine. The solver knows a mine that has gone off, so each flag is
/// turned into one of those.
pub fn trusting_flags(view: &View) -> View {
    let trust = |&tile| {
        if tile == Tile::Flagged {
            Tile::Exploded
        } else {
            tile
        }
    };
    View::new(view.spec(), view.tiles().iter().map(trust).collect())
}

/// One row of a ranking.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RankedMove {
    pub cell: Point,
    pub risk: f64,
    /// Whether the cell can show only one number.
    pub is_dead: bool,
    /// Whether the cell is in a 50/50 that no later move could settle.
    pub is_fifty_fifty: bool,
    /// If this is the solver's own move, the rule that chose it.
    pub chosen_by: Option<Choice>,
    /// The chance of winning the game by opening the cell and playing on. It is `None` until it has been worked out.
    pub win: Option<Estimate>,
    /// How much less that chance is than the first move's. It is `None` unless the gap is more than luck could explain.
    pub cost: Option<Estimate>,
}

/// How the chances of winning are known. Each list has an entry for every candidate, in the same order.
enum Evidence {
    /// The search for exact chances has not been tried yet.
    Nothing,
    Exact(Vec<f64>),
    Playouts(Vec<Tally>),
}

/// The best moves of a position, and what is known so far of their chances.
pub struct Ranking {
    view: View,
    position: Position,
    shortlist: Shortlist,
    /// The solver's own choice is the first.
    candidates: Vec<Candidate>,
    evidence: Evidence,
    player: Player,
    sharpening_steps: u64,
    /// Whether a playout could not be finished, or no layout could be drawn for it.
    is_too_large: bool,
}

impl Ranking {
    /// Picks the candidates. Their chances of winning come from [`Self::sharpen`] or [`Self::finish`].
    pub fn new(
        view: &View,
        shortlist: Shortlist,
        budget: &mut Budget,
    ) -> Result<Self, Contradiction> {
        let position = Position::seen(view, budget)?;
        Ok(Self::of(view, position, shortlist, budget))
    }

    /// Does what [`Self::new`] does, for a view whose `position` has been counted already.
    pub fn of(view: &View, position: Position, shortlist: Shortlist, budget: &mut Budget) -> Self {
        Self {
            view: view.clone(),
            candidates: shortlist.candidates(&position, budget),
            position,
            shortlist,
            evidence: Evidence::Nothing,
            player: Player::default(),
            sharpening_steps: 0,
            is_too_large: false,
        }
    }

    /// The move that the solver would make, or `None` if only mines are left.
    pub fn solvers_choice(&self) -> Option<Point> {
        self.candidates.first().map(|candidate| candidate.cell)
    }

    /// How many playouts each candidate has had.
    pub fn playouts(&self) -> usize {
        match &self.evidence {
            Evidence::Playouts(tallies) => tallies.first().map_or(0, Tally::playouts),
            Evidence::Nothing | Evidence::Exact(_) => 0,
        }
    }

    /// Whether [`Self::sharpen`] has nothing more to do.
    pub fn is_final(&self) -> bool {
        let is_sharp_enough = self.playouts() >= MAX_SHARPENING_PLAYOUTS
            || self.sharpening_steps >= MAX_SHARPENING_STEPS;
        is_sharp_enough || !self.needs_playouts()
    }

    /// Does a little more work on the chances, so that a window can show them as they improve.
    pub fn sharpen(&mut self, cancel: &Cancel) {
        let budget = &mut Budget::of(MAX_SHARPENING_STEPS).until(cancel.clone());
        let steps_spent = |budget: &Budget| MAX_SHARPENING_STEPS - budget.steps_left();
        while !self.is_final() && steps_spent(budget) < STEPS_PER_SHARPENING {
            self.play_out(self.playouts() + 1, budget);
            if cancel.is_cancelled() {
                return;
            }
        }
        self.sharpening_steps += steps_spent(budget);
    }

    /// Does all the work on the chances at once. Each candidate gets just `playouts`, however long that takes. With
    /// `None`, it gets the usual number, or as many as `budget` allows.
    pub fn finish(&mut self, playouts: Option<usize>, budget: &mut Budget) {
        match playouts {
            Some(playouts) => self.play_out(playouts, &mut Budget::of(u64::MAX)),
            None => self.play_out(USUAL_PLAYOUTS, budget),
        }
    }

    /// Works out the chances exactly, or else goes on until each candidate has had `playouts` in all, or the budget
    /// runs out. The chances depend on the number of playouts, and not on how many calls it took to make them.
    fn play_out(&mut self, playouts: usize, budget: &mut Budget) {
        if matches!(self.evidence, Evidence::Nothing) {
            self.search_endgame(budget);
        }
        while self.needs_playouts() && self.playouts() < playouts {
            if self.play_next_layout(budget).is_err() {
                self.is_too_large = !budget.is_cancelled();
                return;
            }
        }
    }

    /// The candidates, the best first.
    pub fn moves(&self) -> Vec<RankedMove> {
        let leader = self.leader();
        let mut order: Vec<usize> = (0..self.candidates.len()).collect();
        // The candidates share their layouts, so the order of their chances is that of their paired differences from
        // the leader. The sort is stable, and so equals keep the order of the shortlist.
        let chance = |index| self.win(index).map_or(0.0, |win| win.value);
        order.sort_by(|&a, &b| chance(b).total_cmp(&chance(a)));
        order.sort_by_key(|&index| index != leader);

        let mut moves = Vec::with_capacity(order.len());
        for index in order {
            let candidate = self.candidates[index];
            moves.push(RankedMove {
                cell: candidate.cell,
                risk: candidate.risk,
                is_dead: candidate.is_dead,
                is_fifty_fifty: candidate.is_fifty_fifty,
                chosen_by: candidate.chosen_by,
                win: self.win(index),
                cost: self.lead(leader, index),
            });
        }
        moves
    }

    fn needs_playouts(&self) -> bool {
        let is_exact = matches!(self.evidence, Evidence::Exact(_));
        !is_exact && !self.is_too_large && !self.candidates.is_empty()
    }

    /// Looks for exact chances, and gets ready for playouts if there are none.
    fn search_endgame(&mut self, budget: &mut Budget) {
        let mut chances = None;
        if let Some(all_cells) = exact::chances_of_all_cells(&self.position, budget) {
            // With every cell's chance in hand, the shortlist no longer has to guess which cells are the best.
            let best_cells =
                self.shortlist
                    .best_by_chance(&self.position, &self.candidates, &all_cells, budget);
            if budget.is_cancelled() {
                return;
            }
            self.candidates = best_cells;
            chances = self
                .candidates
                .iter()
                .map(|candidate| all_cells.get(&candidate.cell).copied())
                .collect();
        }
        let chances =
            chances.or_else(|| exact::chances_of(&self.position, &self.candidates, budget));
        if let Some(chances) = chances {
            self.evidence = Evidence::Exact(chances);
        } else if !budget.is_cancelled() {
            let empty_tally = |candidate: &Candidate| Tally::new(1.0 - candidate.risk);
            self.evidence = Evidence::Playouts(self.candidates.iter().map(empty_tally).collect());
        }
    }

    /// Gives every candidate one more playout, all on the same layout. If one cannot be finished, none is counted.
    fn play_next_layout(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        let seed = u64::from(self.shortlist.seed) << u32::BITS | self.playouts() as u64;
        let Evidence::Playouts(tallies) = &mut self.evidence else {
            return Err(Exhausted);
        };
        // A position that is too tangled to count has no fair way to draw a layout.
        self.position.ln_layouts().ok_or(Exhausted)?;
        budget.spend(playout::STEPS_PER_CELL * self.view.grid().cells())?;
        let layout =
            draw_layout(&self.view, &[], &mut Dealer::new(seed), budget).ok_or(Exhausted)?;
        let cells = self.candidates.iter().map(|candidate| candidate.cell);
        let results = self
            .player
            .play_each(&self.view, &self.position, cells, &layout, budget)?;
        for (tally, result) in tallies.iter_mut().zip(results) {
            tally.add(result);
        }
        Ok(())
    }

    fn win(&self, index: usize) -> Option<Estimate> {
        match &self.evidence {
            Evidence::Nothing => None,
            Evidence::Exact(chances) => Some(Estimate::exact(chances[index])),
            Evidence::Playouts(tallies) => tallies[index].chance(),
        }
    }

    /// How much more often one candidate wins than another. It is `None` unless it is measurably better.
    fn lead(&self, index: usize, over: usize) -> Option<Estimate> {
        match &self.evidence {
            Evidence::Nothing => None,
            Evidence::Exact(chances) => {
                let lead = chances[index] - chances[over];
                (lead > 0.0).then_some(Estimate::exact(lead))
            }
            Evidence::Playouts(tallies) => tallies[index].lead_over(&tallies[over]),
        }
    }

    /// The index of the best candidate. That is the solver's own choice, until another is measurably better.
    fn leader(&self) -> usize {
        let mut leader = 0;
        let mut greatest_lead = 0.0;
        // No guess can be better than a safe cell, whatever the playouts seem to show.
        if self.position.clues.safe().next().is_some() {
            return leader;
        }
        for rival in 1..self.candidates.len() {
            if let Some(lead) = self.lead(rival, 0)
                && lead.value > greatest_lead
            {
                leader = rival;
                greatest_lead = lead.value;
            }
        }
        leader
    }
}
