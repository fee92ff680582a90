//! Plays a deal, adds or removes a mine wherever play is stuck, and goes on. A change may undo an
//! earlier proof, so passes follow one another until one needs no change.

use super::draft::Draft;
use super::playthrough::{Halt, Playthrough};
use super::wish::Wish;
use crate::model::{Dealer, FirstClick, Grade, Layout, Spec};
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::clues::Status;

/// How many cells are drawn for each flip, of which the mildest is taken.
const CANDIDATES: usize = 8;
/// A census costs more with the frontier and with the board, so more flips share that cost.
const PLACES_PER_FLIP: usize = 64;
const SITES_PER_FLIP: usize = 20_000;
/// About the places round one dead end, which one flip may well be enough for.
const LEAST_PLACES_PER_FLIP: usize = 8;
/// Adding and removing by turns never settles a number that is two from empty and two from full.
/// After this many rounds with no progress, a coin decides.
const PATIENCE: usize = 4;
/// A deal that needs more passes than this is unlikely to settle, and a fresh one takes its place.
const PASSES_PER_DEAL: usize = 100;
const CANDIDATE_STEPS: usize = 150;
const SCAN_STEPS: usize = 6;

/// What makes up for a mine that is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// One is added at the next stuck place, so the density stays even.
    Even,
    /// One is added where play has not reached. That crowds the mines, but it suits any density.
    Crowded,
}

pub fn repaired(
    wish: Wish,
    style: Style,
    dealer: &mut Dealer,
    budget: &mut Budget,
) -> Result<Layout, Exhausted> {
    let (Wish { spec, click, .. }, grade) = (wish, wish.grade.unwrap_or(Grade::Hard));
    let spared = FirstClick::Opening.spared(spec, click);
    loop {
        let mut layout = dealer.deal(spec, FirstClick::Opening, click);
        let mut draft = Draft::new(&layout);
        for _ in 0..PASSES_PER_DEAL {
            let mut play = Playthrough::new(&layout, click, budget)?;
            if play.advance(grade, budget)? == Halt::Cleared {
                let has_its_grade = wish.grade.is_none()
                    || Playthrough::new(&layout, click, budget)?.clears(wish.grade, budget)?;
                if has_its_grade && wish.has_its_bbbv(&layout, budget)? {
                    return Ok(layout);
                }
                break;
            }
            let mut pass = Pass {
                play,
                grade,
                draft: &mut draft,
                dealer,
                budget,
                vacancies: Vec::new(),
            };
            pass.force_through(style)?;
            pass.restore_count(spec, &spared)?;
            layout = draft.layout();
        }
    }
}

struct Pass<'a> {
    play: Playthrough,
    grade: Grade,
    draft: &'a mut Draft,
    dealer: &'a mut Dealer,
    budget: &'a mut Budget,
    /// Sites that may take a mine in the crowded style, unless play has reached them since.
    vacancies: Vec<usize>,
}

impl Pass<'_> {
    fn force_through(&mut self, style: Style) -> Result<(), Exhausted> {
        if style == Style::Crowded {
            self.vacancies = self.scan(|pass, site| pass.is_vacant(site))?;
        }
        let mut idle_rounds = 0;
        loop {
            let unknown = self.play.clues().unknown_cells();
            let frontier: Vec<usize> = self.play.clues().frontier().collect();
            if frontier.is_empty() {
                self.breach_wall()?;
            }
            for _ in 0..self.flips_for(frontier.len()) {
                self.crowd()?;
                let add = match self.draft.surplus() {
                    surplus if surplus != 0 && idle_rounds <= PATIENCE => surplus < 0,
                    _ => self.dealer.below(2) == 0,
                };
                self.flip_beside(&frontier, add)?;
            }
            if self.play.advance(self.grade, self.budget)? == Halt::Cleared {
                return Ok(());
            }
            idle_rounds = if self.play.clues().unknown_cells() == unknown {
                idle_rounds + 1
            } else {
                0
            };
        }
    }

    /// How many flips to make at once, among so many stuck places.
    fn flips_for(&self, places: usize) -> usize {
        let for_board = self.play.clues().site_count() / SITES_PER_FLIP;
        for_board.clamp(
            places.div_ceil(PLACES_PER_FLIP),
            places.div_ceil(LEAST_PLACES_PER_FLIP),
        )
    }

    /// Adds or removes a mine among the unknown cells beside the numbers of `frontier`.
    fn flip_beside(&mut self, frontier: &[usize], add: bool) -> Result<(), Exhausted> {
        let candidates = [(); CANDIDATES].map(|()| {
            let clue = frontier[self.dealer.below(frontier.len())];
            let fitting = || {
                self.play
                    .clues()
                    .unknown_around(clue)
                    .filter(|&site| self.play.is_mine(site) != add)
            };
            let count = fitting().count();
            fitting().nth(self.dealer.below(count.max(1)))
        });
        self.flip_one_of(candidates.into_iter().flatten())
    }

    /// Removes some of the known mines that shut play out of the rest of the board.
    fn breach_wall(&mut self) -> Result<(), Exhausted> {
        self.crowd()?;
        let wall = self.scan(|pass, site| {
            let clues = pass.play.clues();
            clues.status(site) == Status::Mine && clues.directions_of(site, Status::Unknown) != 0
        })?;
        for _ in 0..self.flips_for(wall.len()) {
            let drawn = [(); CANDIDATES].map(|()| wall[self.dealer.below(wall.len())]);
            let standing = drawn.map(|site| self.play.is_mine(site).then_some(site));
            self.flip_one_of(standing.into_iter().flatten())?;
        }
        Ok(())
    }

    /// Fills vacancies until there is a mine to spare, so that the next flip removes one.
    fn crowd(&mut self) -> Result<(), Exhausted> {
        while self.draft.surplus() <= 0 && !self.vacancies.is_empty() {
            let site = self
                .vacancies
                .swap_remove(self.dealer.below(self.vacancies.len()));
            if self.is_vacant(site) {
                self.flip_one_of([site])?;
            }
        }
        Ok(())
    }

    fn is_vacant(&self, site: usize) -> bool {
        !self.play.is_mine(site) && self.play.clues().is_interior(site)
    }

    fn flip_one_of(&mut self, sites: impl IntoIterator<Item = usize>) -> Result<(), Exhausted> {
        let clues = self.play.clues();
        if let Some(point) = self
            .draft
            .flip_mildest(sites.into_iter().map(|site| clues.point(site)))
        {
            self.play.flip(clues.site(point));
        }
        self.budget.spend(CANDIDATES * CANDIDATE_STEPS)
    }

    fn scan(&mut self, wanted: impl Fn(&Self, usize) -> bool) -> Result<Vec<usize>, Exhausted> {
        self.budget
            .spend(SCAN_STEPS * self.play.clues().site_count())?;
        Ok(self
            .play
            .clues()
            .all_sites()
            .filter(|&site| wanted(self, site))
            .collect())
    }

    /// Adds or removes mines anywhere but at the ids of `spared`, until their number is right.
    fn restore_count(self, spec: Spec, spared: &[usize]) -> Result<(), Exhausted> {
        let grid = spec.grid();
        while self.draft.surplus() != 0 {
            self.budget.spend(CANDIDATES * CANDIDATE_STEPS)?;
            let fitting = [(); CANDIDATES].map(|()| {
                let id = self.dealer.below(grid.cells());
                let fits = self.draft.is_mine(grid.point(id)) == (self.draft.surplus() > 0);
                (fits && !spared.contains(&id)).then(|| grid.point(id))
            });
            self.draft.flip_mildest(fitting.into_iter().flatten());
        }
        Ok(())
    }
}
