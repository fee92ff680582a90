//! Goes through a game's turns, and notes what there is to say of each.

use super::{Kind, Mark, Reveal, Review, Topic};
use crate::model::{Change, Layout, Outcome, Point, Transcript, Turn, Verdict};
use crate::solver::{Budget, Onlooker};
use rustc_hash::FxHashSet;
use std::collections::VecDeque;

/// A gap between moves from this long on is worth a look.
const LONG_PAUSE_MS: u32 = 5000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    EveryMove,
    FatalMove,
}

struct Judge<'t> {
    layout: &'t Layout,
    onlooker: Onlooker,
    flags: FxHashSet<Point>,
    review: Review,
    /// When the board last changed.
    moved_ms: u32,
}

pub fn judge(game: &Transcript, scope: Scope, budget: &Budget) -> Review {
    let mut judge = Judge {
        layout: &game.layout,
        onlooker: Onlooker::new(game.layout.spec()),
        flags: FxHashSet::default(),
        review: Review { verdict: Verdict::Unfinished, luck: 1.0, reveals: Vec::new(), marks: Vec::new() },
        moved_ms: 0,
    };
    let first_click = game.reveals().next().map(|turn| turn.event);
    let mut shared_budget = budget.clone();
    for turn in game.turns.iter().take_while(|_| !budget.is_cancelled()) {
        let risk = if turn.opened().is_empty() || Some(turn.event) == first_click {
            None
        } else if turn.opened().iter().any(|&cell| game.layout.is_mine(cell)) {
            // The verdict matters most, so the earlier moves cannot use up its budget.
            judge.weigh(turn, &mut budget.clone())
        } else if scope == Scope::EveryMove {
            judge.weigh(turn, &mut shared_budget)
        } else {
            None
        };
        judge.mark(turn, risk);
        judge.follow(turn);
    }
    Review { verdict: judge.verdict(game.outcome), ..judge.review }
}

impl Judge<'_> {
    /// Judges the cells that a turn is about to open, and returns the gravest that is not safe.
    fn weigh(&mut self, turn: &Turn, budget: &mut Budget) -> Option<Reveal> {
        let stakes = self.onlooker.stakes(turn.opened(), budget);
        let reveals = Reveal::all(turn, &stakes, self.layout);
        let gravest = reveals
            .iter()
            .filter(|reveal| reveal.kind != Kind::Safe)
            .max_by_key(|reveal| reveal.gravity())
            .cloned();
        self.review.luck *= stakes.survival;
        self.review.reveals.extend(reveals);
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
        self.review.marks.extend(topic.map(|topic| Mark { event: turn.event, topic, pause_ms }));
    }

    fn follow(&mut self, turn: &Turn) {
        match &turn.change {
            Change::Opened(cells) => self.show_new_numbers(cells),
            Change::Flagged => _ = self.flags.insert(turn.clicked),
            Change::Unflagged => _ = self.flags.remove(&turn.clicked),
        }
    }

    /// Shows the onlooker the cells just opened, and the flood from them, which stopped at flags.
    fn show_new_numbers(&mut self, cells: &[Point]) {
        let grid = self.layout.grid();
        let mut zeros: VecDeque<Point> =
            cells.iter().copied().filter(|&cell| self.shows_zero(cell)).collect();
        while let Some(zero) = zeros.pop_front() {
            let around = grid.neighbours(grid.id(zero)).map(|id| grid.point(id));
            zeros.extend(around.filter(|&cell| self.shows_zero(cell)));
        }
    }

    /// Shows a cell's number if that is news, and returns whether the flood goes on from it.
    fn shows_zero(&mut self, cell: Point) -> bool {
        if self.onlooker.has_seen(cell) || self.flags.contains(&cell) {
            return false;
        }
        self.layout.number(cell).inspect(|&number| self.onlooker.see(cell, number)) == Some(0)
    }

    fn verdict(&self, outcome: Option<Outcome>) -> Verdict {
        match outcome {
            None => Verdict::Unfinished,
            Some(Outcome::Won) => Verdict::Won,
            // The first click is not judged.
            Some(Outcome::Lost) => {
                self.review.fatal_move().map_or(Verdict::BadLuck, |fatal| fatal.kind.verdict())
            }
        }
    }
}
