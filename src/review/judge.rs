//! Goes through a game's turns, and notes what there is to say of each.

use super::{Mark, Reveal, Topic};
use crate::model::{Change, Layout, Transcript, Turn};
use crate::solver::{Budget, Kind, Onlooker};

/// A gap between moves from this long on is worth a look.
const LONG_PAUSE_MS: u32 = 5000;

pub struct Judge<'t> {
    layout: &'t Layout,
    onlooker: Onlooker,
    pub luck: f64,
    pub reveals: Vec<Reveal>,
    pub marks: Vec<Mark>,
    /// When the board last changed.
    moved_ms: u32,
}

impl<'t> Judge<'t> {
    pub fn hear(game: &'t Transcript, budget: &Budget) -> Self {
        let (layout, onlooker) = (&game.layout, Onlooker::new(game.layout.spec()));
        let mut judge =
            Self { layout, onlooker, luck: 1.0, reveals: Vec::new(), marks: Vec::new(), moved_ms: 0 };
        let first_click = game.reveals().next().map(|turn| turn.event);
        let mut shared_budget = budget.clone();
        for (index, turn) in game.turns.iter().enumerate().take_while(|_| !budget.is_cancelled()) {
            let risk = if turn.opened().is_empty() || Some(turn.event) == first_click {
                None
            } else if turn.opened().iter().any(|&cell| game.layout.is_mine(cell)) {
                // The verdict matters most, so the earlier moves cannot use up its budget.
                judge.weigh(turn, &mut budget.clone())
            } else {
                judge.weigh(turn, &mut shared_budget)
            };
            judge.mark(turn, risk);
            game.uncovered(index).for_each(|(cell, number)| judge.onlooker.see(cell, number));
        }
        judge
    }

    /// Judges the cells that a turn is about to open, and returns the gravest that is not safe.
    fn weigh(&mut self, turn: &Turn, budget: &mut Budget) -> Option<Reveal> {
        let stakes = self.onlooker.stakes(turn.opened(), budget);
        let reveals = Reveal::all(turn, &stakes, self.layout);
        let gravest = reveals
            .iter()
            .filter(|reveal| reveal.kind != Kind::Safe)
            .max_by_key(|reveal| reveal.gravity())
            .cloned();
        self.luck *= stakes.survival;
        self.reveals.extend(reveals);
        gravest
    }

    /// Marks the turn if it is worth stopping at.
    fn mark(&mut self, turn: &Turn, risk: Option<Reveal>) {
        let pause_ms = Some(turn.time_ms.saturating_sub(self.moved_ms)).filter(|&ms| ms >= LONG_PAUSE_MS);
        self.moved_ms = turn.time_ms;
        let is_wrong_flag = turn.change == Change::Flagged && !self.layout.is_mine(turn.clicked);
        let topic = match risk {
            Some(reveal) => Some(Topic::Risk(reveal)),
            None if is_wrong_flag => Some(Topic::WrongFlag(turn.clicked)),
            None => pause_ms.and(Some(Topic::Pause)),
        };
        self.marks.extend(topic.map(|topic| Mark { event: turn.event, topic, pause_ms }));
    }
}
