//! Goes through a game's turns, and notes what there is to say of each.

use super::reader::Reader;
use super::{Mark, Reveal, Topic};
use crate::model::{Change, Layout, Transcript, Turn};
use crate::solver::{Budget, Kind, Onlooker, Pattern};

/// A gap between moves from this long on is worth a look.
const LONG_PAUSE_MS: u32 = 5000;
const NAMING_STEPS: u64 = 500_000_000;

/// How hard a guess is looked at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// A poor guess passes for a forced one, which spares the search for the best move.
    Rough,
    Full,
}

pub struct Judge<'t> {
    layout: &'t Layout,
    onlooker: Onlooker,
    reader: Reader,
    depth: Depth,
    /// What would have spared the fatal move.
    pub missed: Option<Pattern>,
    pub luck: f64,
    pub reveals: Vec<Reveal>,
    pub marks: Vec<Mark>,
    /// When the board last changed.
    moved_ms: u32,
}

impl<'t> Judge<'t> {
    pub fn hear(game: &'t Transcript, depth: Depth, budget: &Budget) -> Self {
        let (layout, onlooker) = (&game.layout, Onlooker::new(game.layout.spec()));
        let reader =
            Reader::new(layout.spec(), budget.clone().at_most(NAMING_STEPS, |budget| budget.clone()));
        let (missed, reveals, marks) = Default::default();
        let mut judge =
            Self { layout, onlooker, reader, depth, missed, luck: 1.0, reveals, marks, moved_ms: 0 };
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
            if turn.change == Change::Flagged && layout.is_mine(turn.clicked) {
                judge.reader.read(turn.clicked, true);
                judge.reader.known.settle(turn.clicked, true);
            }
            for (cell, number) in game.uncovered(index) {
                judge.onlooker.see(cell, number);
                judge.reader.known.see(cell, number);
            }
        }
        judge
    }

    /// Judges the cells that a turn is about to open, and returns the gravest that is not safe.
    fn weigh(&mut self, turn: &Turn, budget: &mut Budget) -> Option<Reveal> {
        let stakes = match self.depth {
            Depth::Rough => self.onlooker.rough_kinds(turn.opened(), budget),
            Depth::Full => self.onlooker.stakes(turn.opened(), budget),
        };
        let mut reveals = Reveal::all(turn, &stakes, self.layout);
        for reveal in reveals.iter_mut().filter(|reveal| matches!(reveal.kind, Kind::Safe | Kind::Blunder)) {
            reveal.pattern = self.reader.read(reveal.cell, reveal.was_mine);
        }
        let gravest = reveals
            .iter()
            .filter(|reveal| reveal.kind != Kind::Safe)
            .max_by_key(|reveal| reveal.gravity())
            .cloned();
        self.missed =
            gravest.as_ref().filter(|fatal| fatal.was_mine).and_then(|fatal| match fatal.safe_cell {
                Some(safe) if fatal.kind == Kind::NeedlessGuess => self.reader.read(safe, false),
                _ => fatal.pattern,
            });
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
