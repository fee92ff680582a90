//! Works out in the background what a guess cost, for as long as the replay stands at it.

use crate::app::jobs::{Jobs, Sharpening};
use crate::model::{Point, View};
use crate::review::GuessCost;
use crate::solver::Shortlist;

/// With fewer playouts than this, the chances are too rough to be worth reading.
const PLAYOUTS_BEFORE_SHOWING: usize = 100;
/// The cost that shows is renewed only when the playouts have grown by this factor, which halves its error. A sentence
/// that changed at every step could not be read, and a screen reader would never finish it.
const GROWTH_BEFORE_RENEWING: usize = 4;

pub struct CostMeter {
    guess: Point,
    ranking: Sharpening,
    shown: Option<GuessCost>,
    playouts_for_renewal: usize,
}

impl CostMeter {
    pub fn start(view: View, guess: Point, shortlist: Shortlist, jobs: &Jobs) -> Self {
        Self {
            guess,
            ranking: Sharpening::start(view, shortlist, jobs),
            shown: None,
            playouts_for_renewal: PLAYOUTS_BEFORE_SHOWING,
        }
    }

    pub fn update(&mut self) {
        self.ranking.update();
        let playouts = self.ranking.playouts();
        if self.ranking.is_final() || playouts >= self.playouts_for_renewal {
            self.shown = GuessCost::among(self.ranking.moves(), self.guess);
            self.playouts_for_renewal = GROWTH_BEFORE_RENEWING * playouts;
        }
    }

    /// The cost to show. It is `None` at first, and for good on a board that is too large to play out.
    pub fn cost(&self) -> Option<GuessCost> {
        self.shown
    }
}
