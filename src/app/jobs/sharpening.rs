//! A ranking of moves that goes on improving in the background, for a screen to show.

use super::{Jobs, Pending, Worker};
use crate::model::View;
use crate::solver::{Budget, RankedMove, Ranking, Shortlist};

/// The ranking travels to the worker for each step, and comes back with its moves. Dropping this cancels the work.
pub struct Sharpening {
    worker: Worker,
    /// The answer is `None` if no layout fits the position.
    step: Pending<Option<Step>>,
    moves: Vec<RankedMove>,
    playouts: usize,
}

struct Step {
    ranking: Ranking,
    moves: Vec<RankedMove>,
}

impl Step {
    fn of(ranking: Ranking) -> Self {
        Self {
            moves: ranking.moves(),
            ranking,
        }
    }
}

impl Sharpening {
    pub fn start(view: View, shortlist: Shortlist, jobs: &Jobs) -> Self {
        let step = jobs.playouts.ask(move |cancel| {
            let budget = &mut Budget::default().until(cancel);
            Ranking::new(&view, shortlist, budget).ok().map(Step::of)
        });
        Self {
            worker: jobs.playouts.clone(),
            step,
            moves: Vec::new(),
            playouts: 0,
        }
    }

    /// Takes the latest step if it has come, and asks for the next.
    pub fn update(&mut self) {
        let Some(Some(Step { mut ranking, moves })) = self.step.receive() else {
            return;
        };
        self.moves = moves;
        self.playouts = ranking.playouts();
        if !ranking.is_final() {
            self.step = self.worker.ask(move |cancel| {
                ranking.sharpen(&cancel);
                Some(Step::of(ranking))
            });
        }
    }

    /// The best moves so far, the best first. There are none until the first step has come.
    pub fn moves(&self) -> &[RankedMove] {
        &self.moves
    }

    /// How many playouts each move has had.
    pub fn playouts(&self) -> usize {
        self.playouts
    }

    /// Whether the moves will change no more.
    pub fn is_final(&self) -> bool {
        !self.step.is_waiting()
    }
}
