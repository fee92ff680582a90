//! Goes through a game's turns, and notes what there is to say of each.

use super::mark::{Mark, Topic};
use super::pace::{Pace, Usual};
use super::reader::Reader;
use super::reveal::Reveal;
use crate::model::{Change, Guesses, Layout, Point, Transcript, Turn};
use crate::solver::{Budget, Kind, MoveJudge, Pattern};

const NAMING_STEPS: u64 = 500_000_000;
/// For finding the solver's own choice at all of a game's guesses.
const BEST_MOVE_STEPS: u64 = 1_500_000_000;
/// On a board of so many cells, reading and writing the game take seconds, which leaves fewer steps.
const HUGE: usize = 500_000;
/// For the fatal move of such a game, and for all the others.
const HUGE_STEPS: [u64; 2] = [1_500_000_000, 400_000_000];

/// How hard a guess is looked at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// Only the fatal move is judged in full. Before it a poor guess passes for a forced one, which spares the searches.
    Rough,
    /// Every guess is judged in full, and gets the solver's own choice beside it.
    Full,
}

/// A move that opened or flagged something, after the first click.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timed {
    pub event: usize,
    /// Of a chord's cells, that which took the most thought.
    pub cell: Point,
    pub pace: Pace,
}

/// A cell, its pattern, and whether that was reduced.
type Thought = (Point, (Pattern, bool));

pub struct Judge<'t> {
    layout: &'t Layout,
    move_judge: MoveJudge,
    reader: Reader,
    guesses: Guesses,
    depth: Depth,
    best_move_budget: Budget,
    /// What would have spared the fatal move.
    pub missed: Option<Pattern>,
    pub luck: f64,
    pub reveals: Vec<Reveal>,
    pub marks: Vec<Mark>,
    pub moves: Vec<Timed>,
}

impl<'t> Judge<'t> {
    pub fn hear(game: &'t Transcript, guesses: Guesses, depth: Depth, budget: &Budget) -> Self {
        let (layout, move_judge) = (&game.layout, MoveJudge::new(game.layout.spec()));
        let at_most = |steps| budget.clone().at_most(steps, |budget| budget.clone());
        let reader = Reader::new(layout.spec(), at_most(NAMING_STEPS));
        let mut judge = Self {
            layout,
            move_judge,
            reader,
            guesses,
            depth,
            best_move_budget: at_most(if layout.grid().cells() < HUGE {
                BEST_MOVE_STEPS
            } else {
                HUGE_STEPS[1]
            }),
            missed: None,
            luck: 1.0,
            reveals: Vec::new(),
            marks: Vec::new(),
            moves: Vec::new(),
        };
        let first_click = game.reveals().next().map_or(usize::MAX, |turn| turn.event);
        let steps = if layout.grid().cells() < HUGE {
            [u64::MAX; 2]
        } else {
            HUGE_STEPS
        };
        let [mut fatal_budget, mut shared_budget] = steps.map(at_most);
        for (index, turn) in game
            .turns
            .iter()
            .enumerate()
            .take_while(|_| !budget.is_cancelled())
        {
            let thought = match &turn.change {
                Change::Flagged => Some(judge.weigh_flag(turn)),
                // The verdict matters most, so the earlier moves cannot use up its budget.
                Change::Opened(cells)
                    if turn.event > first_click
                        && cells.iter().any(|&cell| layout.is_mine(cell)) =>
                {
                    judge.weigh(turn, &mut fatal_budget)
                }
                Change::Opened(_) if turn.event > first_click => {
                    judge.weigh(turn, &mut shared_budget)
                }
                _ => None,
            };
            if let Some(thought) = thought.filter(|_| turn.event > first_click) {
                judge
                    .moves
                    .push(timed(&game.turns[index - 1], turn, thought));
            }
            for (cell, number) in game.uncovered(index) {
                judge.move_judge.see(cell, number);
                judge.reader.known.see(cell, number);
            }
        }
        judge.mark_stalls();
        judge
    }

    fn weigh_flag(&mut self, turn: &Turn) -> Thought {
        let cell = turn.clicked;
        if !self.layout.is_mine(cell) {
            self.marks.push(Mark {
                event: turn.event,
                topic: Topic::WrongFlag(cell),
                pause_ms: None,
            });
            return (cell, (Pattern::Guess, false));
        }
        let logic = self
            .reader
            .read(cell, true)
            .unwrap_or((Pattern::Guess, false));
        self.reader.known.settle(cell, true);
        (cell, logic)
    }

    /// Judges the cells that a turn is about to open, and marks the gravest that is not safe.
    fn weigh(&mut self, turn: &Turn, budget: &mut Budget) -> Option<Thought> {
        let is_fatal = turn.opened().iter().any(|&cell| self.layout.is_mine(cell));
        let stakes = if is_fatal || self.depth == Depth::Full {
            self.move_judge.stakes(turn.opened(), budget)
        } else {
            self.move_judge.rough_kinds(turn.opened(), budget)
        };
        let mut reveals = Reveal::all(turn, &stakes, self.layout, self.guesses);
        let wants_best =
            self.depth == Depth::Full && reveals.iter().any(|reveal| reveal.kind.is_a_guess());
        let best = if wants_best {
            stakes.best_move(&mut self.best_move_budget)
        } else {
            None
        };
        let mut hardest = None::<Thought>;
        for reveal in &mut reveals {
            if reveal.kind.is_a_guess() {
                reveal.best = best;
            }
            let logic = if reveal.is_proved() {
                self.reader.read(reveal.cell, reveal.was_mine)
            } else {
                Some((Pattern::Guess, false))
            };
            reveal.pattern = logic.map(|(pattern, _)| pattern);
            hardest = hardest
                .into_iter()
                .chain(logic.map(|logic| (reveal.cell, logic)))
                .max_by_key(|&(_, logic)| logic);
        }
        let gravest = reveals
            .iter()
            .filter(|reveal| reveal.kind != Kind::Safe)
            .max_by_key(|reveal| reveal.gravity());
        self.missed =
            gravest
                .filter(|fatal| fatal.was_mine)
                .and_then(|fatal| match fatal.safe_cell {
                    Some(safe) if fatal.kind == Kind::NeedlessGuess => {
                        self.reader.read(safe, false).map(|(pattern, _)| pattern)
                    }
                    _ => fatal.pattern,
                });
        self.marks.extend(gravest.map(|reveal| Mark {
            event: turn.event,
            topic: Topic::Risk(reveal.clone()),
            pause_ms: None,
        }));
        self.luck *= stakes.survival;
        self.reveals.extend(reveals);
        hardest
    }

    /// A stall is long beside the rest of this game.
    fn mark_stalls(&mut self) {
        let (usual, others) = (
            Usual::of(self.moves.iter().map(|timed| &timed.pace)),
            self.marks.len(),
        );
        for &Timed { event, cell, pace } in self
            .moves
            .iter()
            .filter(|timed| usual.is_stall(&timed.pace))
        {
            let pause_ms = Some(pace.gap_ms);
            match self.marks[..others].binary_search_by_key(&event, |mark| mark.event) {
                Ok(index) => self.marks[index].pause_ms = pause_ms,
                Err(_) => self.marks.push(Mark {
                    event,
                    topic: Topic::Stall(cell, pace),
                    pause_ms,
                }),
            }
        }
        self.marks.sort_by_key(|mark| mark.event);
    }
}

fn timed(before: &Turn, turn: &Turn, (cell, (pattern, is_reduced)): Thought) -> Timed {
    let travel = (before.clicked.distance_squared(turn.clicked) as f64)
        .sqrt()
        .round() as u8;
    Timed {
        event: turn.event,
        cell,
        pace: Pace {
            pattern,
            is_reduced,
            travel,
            gap_ms: turn.time_ms.saturating_sub(before.time_ms),
        },
    }
}
