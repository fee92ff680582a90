//! A game's clicks, beside the fewest that its board takes.

use crate::app::jobs::{Pending, PlayedGame, Worker};
use crate::app::screens::marks::Marks;
use crate::clicks::{Waste, fewest_clicks, wasted_clicks};
use crate::model::{Click, Event, Outcome, Point, Replay};
use crate::ui::widgets::mark::Mark;
use crate::words::reviews::{self, Whose};
use crate::words::{Passage, hints, speed};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The time between the clicks of a solution.
const CLICK_MS: u32 = 500;

pub struct Economy {
    /// As a game, and whether none has fewer.
    solution: Pending<(Arc<PlayedGame>, bool)>,
    waste: Pending<Option<Vec<Waste>>>,
}

fn solve(record: &PlayedGame) -> (Arc<PlayedGame>, bool) {
    let plan = fewest_clicks(&record.replay.layout);
    let event = |(index, &(click, cell)): (u32, &(Click, Point))| {
        Event::on_cell(CLICK_MS.saturating_mul(index), click.action(), cell)
    };
    (
        PlayedGame::of(Replay::new(
            record.replay.layout.clone(),
            (1..).zip(&plan.clicks).map(event).collect(),
        )),
        plan.is_exact,
    )
}

impl Economy {
    pub fn new(record: &Arc<PlayedGame>, solver: &Worker) -> Self {
        let (board, game) = (record.clone(), record.clone());
        Self {
            solution: solver.ask(move |_| solve(&board)),
            waste: solver.ask(move |cancel| wasted_clicks(&game.replay, &cancel)),
        }
    }

    pub fn update(&mut self) {
        self.solution.collect();
        self.waste.collect();
    }

    pub fn solution(&self) -> Option<&Arc<PlayedGame>> {
        self.solution.get().map(|(solution, _)| solution)
    }

    pub fn waste(&self) -> &[Waste] {
        self.waste
            .get()
            .and_then(Option::as_deref)
            .unwrap_or_default()
    }

    /// The marks are those of the first `played` events.
    pub fn present(
        &self,
        record: &PlayedGame,
        played: usize,
        whose: Whose,
    ) -> (Marks, Vec<Passage>) {
        let mut costs = BTreeMap::<Point, usize>::new();
        self.waste()
            .iter()
            .filter(|waste| waste.event < played)
            .for_each(|waste| *costs.entry(waste.cell).or_default() += waste.cost);
        let game = &record.transcript;
        let totals = self.solution.get().map(|(solution, is_exact)| {
            reviews::clicks(
                game.clicks.total(),
                solution.replay.events.len(),
                *is_exact,
                game.outcome == Some(Outcome::Won),
                whose,
            )
        });
        let note = match self.waste.get() {
            None => hints::THINKING.into(),
            Some(None) => speed::TOO_LARGE_TO_MARK.into(),
            Some(Some(waste)) => speed::waste(waste.iter().map(|waste| waste.cost).sum()),
        };
        let marks = costs
            .into_iter()
            .map(|(cell, cost)| (cell, Mark::Cost(cost.min(99) as i8)))
            .collect();
        (
            marks,
            totals.into_iter().chain([Passage::new("", note)]).collect(),
        )
    }
}
