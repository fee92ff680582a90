//! Plays a replay through, and notes what there is to say of each move.

use super::{Kind, Mark, Reveal, Review, Topic};
use crate::model::{Arena, Event, Outcome, Playback, Point, Replay, Tile, Verdict};
use crate::solver::{Budget, Onlooker};

/// A gap between moves from this long on is worth a look.
const LONG_PAUSE_MS: u32 = 5000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    EveryMove,
    FatalMove,
}

struct Judge<'r, 'a> {
    replay: &'r Replay,
    playback: Playback<'a>,
    onlooker: Onlooker,
    review: Review,
    /// When the board last changed.
    moved_ms: u32,
}

pub fn judge(replay: &Replay, scope: Scope, budget: &Budget) -> Review {
    let arena = Arena::new();
    let mut judge = Judge {
        replay,
        playback: Playback::new(&arena, replay),
        onlooker: Onlooker::new(replay.layout.spec()),
        review: Review { verdict: Verdict::Unfinished, luck: 1.0, reveals: Vec::new(), marks: Vec::new() },
        moved_ms: 0,
    };
    let mut shared_budget = budget.clone();
    while let Some(event) = judge.playback.peek(replay)
        && !budget.is_cancelled()
    {
        let cells = judge.playback.game.would_open(event);
        let risk = if cells.iter().any(|&cell| replay.layout.is_mine(cell)) {
            // The verdict matters most, so the earlier moves cannot use up its budget.
            judge.weigh(event, &cells, &mut budget.clone())
        } else if scope == Scope::EveryMove {
            judge.weigh(event, &cells, &mut shared_budget)
        } else {
            None
        };
        judge.play(event, cells, risk);
    }
    Review { verdict: judge.verdict(), ..judge.review }
}

impl Judge<'_, '_> {
    /// Judges the cells that an event is about to open, and returns the gravest that is not safe.
    fn weigh(&mut self, event: Event, cells: &[Point], budget: &mut Budget) -> Option<Reveal> {
        let game = &self.playback.game;
        if cells.is_empty() || !game.has_started() {
            return None;
        }
        let stakes = self.onlooker.stakes(cells, budget);
        let clicked = event.cell(game.spec().grid());
        let reveals =
            Reveal::all(cells, &stakes, game.elapsed_ms(event.time_ms), clicked, &self.replay.layout);
        let gravest = reveals
            .iter()
            .filter(|reveal| reveal.kind != Kind::Safe)
            .max_by_key(|reveal| reveal.gravity())
            .cloned();
        self.review.luck *= stakes.survival;
        self.review.reveals.extend(reveals);
        gravest
    }

    /// Plays the event, which opens `cells`, and marks it if it is worth stopping at.
    fn play(&mut self, event: Event, cells: Vec<Point>, risk: Option<Reveal>) {
        let (index, flags_before) = (self.playback.played, self.playback.game.flags());
        self.playback.step(self.replay);
        let (game, layout) = (&self.playback.game, &self.replay.layout);
        if cells.is_empty() && game.flags() == flags_before {
            return;
        }
        let time_ms = game.elapsed_ms(event.time_ms);
        let pause_ms = Some(time_ms.saturating_sub(self.moved_ms)).filter(|&ms| ms >= LONG_PAUSE_MS);
        self.moved_ms = time_ms;
        let topic = match (risk, event.cell(layout.grid())) {
            (Some(reveal), _) => Some(Topic::Risk(reveal)),
            (None, Some(cell)) if game.flags() > flags_before && !layout.is_mine(cell) => {
                Some(Topic::WrongFlag(cell))
            }
            _ => pause_ms.and(Some(Topic::Pause)),
        };
        self.review.marks.extend(topic.map(|topic| Mark { event: index, topic, pause_ms }));
        self.show_new_numbers(cells);
    }

    /// Walks the flood from the cells just opened.
    fn show_new_numbers(&mut self, mut cells: Vec<Point>) {
        let grid = self.replay.layout.grid();
        while let Some(cell) = cells.pop() {
            if let Some(Tile::Open(number)) = self.playback.game.tile(cell)
                && self.onlooker.see(cell, number)
                && number == 0
            {
                cells.extend(grid.neighbours(grid.id(cell)).map(|id| grid.point(id)));
            }
        }
    }

    fn verdict(&self) -> Verdict {
        match self.playback.game.outcome() {
            None => Verdict::Unfinished,
            Some(Outcome::Won) => Verdict::Won,
            // The first click is not judged.
            Some(Outcome::Lost) => {
                self.review.fatal_move().map_or(Verdict::BadLuck, |fatal| fatal.kind.verdict())
            }
        }
    }
}
