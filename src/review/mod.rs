//! The coach: judges each move on what was visible just before it.

#[cfg(test)]
mod checker_tests;
mod lesson;
mod reveal;
#[cfg(test)]
mod tests;

pub use lesson::Lesson;
pub use reveal::{Kind, Reveal};

use crate::model::{Arena, Game, Outcome, Playback, Point, Replay, Tile, Verdict};
use crate::solver::{Budget, Onlooker};

/// A gap between moves from this long on is worth a look.
const LONG_PAUSE_MS: u32 = 5000;

/// A moment worth stopping at.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    /// The index of the event that it is about.
    pub event: usize,
    pub topic: Topic,
    /// How long the player stopped before it, if that was long.
    pub pause_ms: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Topic {
    Risk(Reveal),
    WrongFlag(Point),
    /// Nothing but the pause before it.
    Pause,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub verdict: Verdict,
    /// False where the budget ran out on the fatal move, or on any move of a game that was not lost.
    pub exact: bool,
    /// The chance of surviving all the moves made.
    pub luck: f64,
    /// Every cell opened by a click or a chord, but for the first.
    pub reveals: Vec<Reveal>,
    /// In order, and at most one for an event.
    pub marks: Vec<Mark>,
}

impl Review {
    pub fn of(replay: &Replay, budget: &Budget) -> Self {
        Self::judge(replay, budget, true)
    }

    /// Judges only the move that lost the game, which is quick however long the game was.
    pub fn of_the_loss(replay: &Replay, budget: &Budget) -> Self {
        Self::judge(replay, budget, false)
    }

    /// The moves that were not sure to be safe.
    pub fn guesses(&self) -> usize {
        self.marks.iter().filter(|mark| matches!(mark.topic, Topic::Risk(_))).count()
    }

    fn judge(replay: &Replay, budget: &Budget, every_move: bool) -> Self {
        let arena = Arena::new();
        let (mut playback, mut onlooker) =
            (Playback::new(&arena, replay), Onlooker::new(replay.layout.spec()));
        let mut review = Self {
            verdict: Verdict::Unfinished,
            exact: true,
            luck: 1.0,
            reveals: Vec::new(),
            marks: Vec::new(),
        };
        let (mut shared_budget, mut moved_ms) = (budget.clone(), 0);
        while let Some(event) = playback.peek(replay).filter(|_| !budget.is_cancelled()) {
            let (game, index) = (&playback.game, playback.played);
            let (cells, flags, time_ms) =
                (game.would_open(event), game.flags(), game.elapsed_ms(event.time_ms));
            let is_fatal = cells.iter().any(|&cell| replay.layout.is_mine(cell));
            let mut topic = None;
            if game.has_started() && !cells.is_empty() && (every_move || is_fatal) {
                // The verdict matters most, so the earlier moves cannot use up its budget.
                if is_fatal {
                    shared_budget = budget.clone();
                }
                let stakes = onlooker.stakes(&cells, &mut shared_budget);
                let reveals = Reveal::all(&cells, &stakes, time_ms, game, event);
                topic = reveals
                    .iter()
                    .filter(|reveal| reveal.kind != Kind::Safe)
                    .max_by_key(|reveal| reveal.gravity())
                    .cloned()
                    .map(Topic::Risk);
                review.exact = stakes.exact && (is_fatal || review.exact);
                review.luck *= stakes.survival;
                review.reveals.extend(reveals);
            }
            playback.step(replay);
            let game = &playback.game;
            show_new_numbers(&mut onlooker, game, cells.clone());
            if !cells.is_empty() || game.flags() != flags {
                let flagged = event
                    .cell(replay.layout.grid())
                    .filter(|&cell| game.flags() > flags && !replay.layout.is_mine(cell));
                let ms = time_ms.saturating_sub(std::mem::replace(&mut moved_ms, time_ms));
                let pause_ms = Some(ms).filter(|&ms| ms >= LONG_PAUSE_MS);
                let topic = topic.or(flagged.map(Topic::WrongFlag)).or(pause_ms.map(|_| Topic::Pause));
                review.marks.extend(topic.map(|topic| Mark { event: index, topic, pause_ms }));
            }
        }
        review.verdict = match (playback.game.outcome(), review.marks.last()) {
            (None, _) => Verdict::Unfinished,
            (Some(Outcome::Won), _) => Verdict::Won,
            (Some(Outcome::Lost), Some(Mark { topic: Topic::Risk(fatal), .. })) => fatal.kind.verdict(),
            // The first click, which is not judged.
            (Some(Outcome::Lost), _) => Verdict::BadLuck,
        };
        review
    }
}

/// Walks the flood from the cells just opened.
fn show_new_numbers(onlooker: &mut Onlooker, game: &Game, mut cells: Vec<Point>) {
    let grid = game.spec().grid();
    while let Some(cell) = cells.pop() {
        if let Some(Tile::Open(number)) = game.tile(cell)
            && onlooker.see(cell, number)
            && number == 0
        {
            cells.extend(grid.neighbours(grid.id(cell)).map(|id| grid.point(id)));
        }
    }
}
