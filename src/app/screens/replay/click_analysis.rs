//! What Fewest Clicks shows: a game's clicks beside the fewest that were found for its board, and where some were
//! wasted. Just before a wasted click, it shows that click and a better one.

use super::comment::Commentary;
use crate::app::jobs::{Pending, PlayedGame, Worker};
use crate::app::screens::marks::Marks;
use crate::catalogue::message;
use crate::clicks::{Waste, fewest_clicks, wasted_clicks};
use crate::model::{Event, Layout, Outcome, Point, Replay};
use crate::ui::widgets::mark::Mark;
use crate::words::reviews::{self, Whose};
use crate::words::{Passage, waste};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// The clicks of a solution are played back this far apart.
const SOLUTION_CLICK_MS: u32 = 500;
/// A cell has room for two digits.
const LARGEST_COST_SHOWN: usize = 99;

/// The fewest clicks that were found to win a board, as a game that can be watched.
struct Solution {
    game: Arc<PlayedGame>,
    /// It is proved that no solution has fewer.
    is_exact: bool,
}

impl Solution {
    fn find(layout: &Layout) -> Self {
        let plan = fewest_clicks(layout);
        let mut events = Vec::new();
        for (number, &(click, cell)) in (1..).zip(&plan.clicks) {
            events.push(Event::on_cell(
                SOLUTION_CLICK_MS.saturating_mul(number),
                click.action(),
                cell,
                layout.grid().shape(),
            ));
        }
        Self {
            game: PlayedGame::of(Replay::new(layout.clone(), events)),
            is_exact: plan.is_exact,
        }
    }
}

pub struct ClickAnalysis {
    solution: Pending<Solution>,
    /// The answer is `None` for a board that is too large to tell.
    wasted_clicks: Pending<Option<Vec<Waste>>>,
}

impl ClickAnalysis {
    /// Starts the analysis in the background.
    pub fn start(game: &Arc<PlayedGame>, solver: &Worker) -> Self {
        let game_for_solution = game.clone();
        let game_for_waste = game.clone();
        Self {
            solution: solver.ask(move |_| Solution::find(&game_for_solution.replay.layout)),
            wasted_clicks: solver.ask(move |cancel| wasted_clicks(&game_for_waste.replay, &cancel)),
        }
    }

    pub fn update(&mut self) {
        self.solution.collect();
        self.wasted_clicks.collect();
    }

    /// The solution as a game, once it has been found.
    pub fn solution(&self) -> Option<&Arc<PlayedGame>> {
        Some(&self.solution.get()?.game)
    }

    /// The clicks that were wasted, as far as that is known.
    pub fn wasted_clicks(&self) -> &[Waste] {
        match self.wasted_clicks.get() {
            Some(Some(wasted)) => wasted,
            Some(None) | None => &[],
        }
    }

    /// The wasted clicks that the outer buttons jump between. They are the avoidable ones, unless there are none.
    pub fn notable_wastes(&self) -> Vec<&Waste> {
        let wastes = self.wasted_clicks();
        let has_avoidable = wastes.iter().any(Waste::is_avoidable);
        wastes
            .iter()
            .filter(|waste| waste.is_avoidable() || !has_avoidable)
            .collect()
    }

    /// The totals of the game, with the clicks that were wasted during its first `played` events.
    pub fn overview(&self, game: &PlayedGame, played: usize, whose: Whose) -> Commentary {
        Commentary {
            marks: self.marks(played),
            advice: self.advice(game, whose),
        }
    }

    /// Shows on each cell how many clicks were wasted there, and boxes it if any of them was avoidable.
    fn marks(&self, played: usize) -> Marks {
        let mut costs = BTreeMap::<Point, usize>::new();
        let mut avoidable = BTreeSet::new();
        for waste in self.wasted_clicks() {
            if waste.event < played {
                *costs.entry(waste.cell).or_default() += waste.cost;
                if waste.is_avoidable() {
                    avoidable.insert(waste.cell);
                }
            }
        }
        let mut marks = Marks::new();
        for cell in avoidable {
            marks.push((cell, Mark::Subject));
        }
        for (cell, cost) in costs {
            marks.push((cell, Mark::Cost(cost.min(LARGEST_COST_SHOWN) as i8)));
        }
        marks
    }

    fn advice(&self, game: &PlayedGame, whose: Whose) -> Vec<Passage> {
        let mut advice = Vec::new();
        if let Some(solution) = self.solution.get() {
            let made = game.transcript.clicks.total();
            let fewest = solution.game.replay.events.len();
            let is_won = game.transcript.outcome == Some(Outcome::Won);
            advice.push(reviews::clicks(
                made,
                fewest,
                solution.is_exact,
                is_won,
                whose,
            ));
        }
        match self.wasted_clicks.get() {
            None => advice.push(Passage::new("", message!("hint-thinking"))),
            Some(None) => advice.push(Passage::new("", message!("replay-too-large-for-waste"))),
            Some(Some(wasted)) => advice.extend(waste::summary(wasted)),
        }
        advice
    }
}

/// Points at a wasted click that is about to be made, and boxes the better one.
pub fn explain(wasted: &Waste) -> Commentary {
    let mut marks = Marks::new();
    if let Some(better) = &wasted.better {
        marks.extend(better.flags_first.iter().map(|&cell| (cell, Mark::Mine)));
        marks.extend(better.opens.iter().map(|&cell| (cell, Mark::Safe)));
        marks.push((better.cell, Mark::Subject));
    }
    marks.push((wasted.cell, Mark::Arrow));
    Commentary {
        marks,
        advice: waste::explanation(wasted),
    }
}
