//! Goes through a game turn by turn, and notes what there is to say of each move.
//!
//! Two helpers follow the game. The solver's [`MoveJudge`] gives the risks, and the [`PatternFinder`] names the
//! logic. A turn is judged first, and only then are they shown the numbers that it uncovered, so neither ever
//! knows more than the player did.

use super::budgets::Budgets;
use super::loss::Loss;
use super::mark::{Mark, Topic};
use super::pace::{Pace, TimedMove, UsualTimes};
use super::pattern_finder::{Logic, PatternFinder};
use super::reveal::Reveal;
use crate::model::{CELL_PIXELS, Change, Guesses, Layout, Point, Shape, Transcript, Turn};
use crate::solver::{Budget, Kind, MoveJudge, Pattern};

/// How closely the guesses are looked at.
#[derive(Clone, Copy)]
pub enum Depth<'l> {
    /// Only the fatal move is judged in full, and `loss` has that judgement. Before it, a poor guess passes for
    /// a forced one, which spares the search for a better cell.
    Rough { loss: Option<&'l Loss> },
    /// Every guess is judged in full, and gets the solver's own choice beside it.
    Full,
}

/// What was noted about a game. The fields mean the same as those of a [`Review`](super::Review).
pub struct Notes {
    pub missed: Option<Pattern>,
    pub luck: f64,
    pub reveals: Vec<Reveal>,
    pub marks: Vec<Mark>,
    pub moves: Vec<TimedMove>,
}

/// Judges every move after the first click, and every flag. The first `set_up_events` are not the player's, and are
/// passed over.
pub fn judge_game(
    game: &Transcript,
    set_up_events: usize,
    guesses: Guesses,
    depth: Depth,
    limit: &Budget,
) -> Notes {
    let mut judge = Judge::new(&game.layout, guesses, depth, limit);
    let first_click = game.reveals().next().map_or(usize::MAX, |turn| turn.event);
    for (index, turn) in game.turns.iter().enumerate() {
        let is_after_first_click = turn.event > first_click;
        let hardest = match turn.change {
            _ if turn.event < set_up_events => None,
            Change::Flagged => Some(judge.judge_flag(turn)),
            Change::Opened(_) if is_after_first_click => judge.judge_opened_cells(turn),
            Change::Opened(_) | Change::Unflagged => None,
        };
        if is_after_first_click && let Some(hardest) = hardest {
            let shape = game.layout.grid().shape();
            let timed = time_move(shape, &game.turns[index - 1], turn, hardest);
            judge.notes.moves.push(timed);
        }
        for (cell, number) in game.uncovered(index) {
            judge.see(cell, number);
        }
    }
    judge.notes
}

/// Of the cells of a move, the one that took the hardest logic, with that logic. Only a chord has several cells.
#[derive(Clone, Copy)]
struct HardestCell {
    cell: Point,
    logic: Logic,
}

struct Judge<'g> {
    layout: &'g Layout,
    guesses: Guesses,
    depth: Depth<'g>,
    move_judge: MoveJudge,
    pattern_finder: PatternFinder,
    budgets: Budgets,
    notes: Notes,
}

impl<'g> Judge<'g> {
    fn new(layout: &'g Layout, guesses: Guesses, depth: Depth<'g>, limit: &Budget) -> Self {
        Self {
            layout,
            guesses,
            depth,
            move_judge: MoveJudge::new(layout.spec()),
            pattern_finder: PatternFinder::new(layout.spec()),
            budgets: Budgets::new(layout.grid(), limit),
            notes: Notes {
                missed: None,
                luck: 1.0,
                reveals: Vec::new(),
                marks: Vec::new(),
                moves: Vec::new(),
            },
        }
    }

    fn see(&mut self, cell: Point, number: u8) {
        self.move_judge.see(cell, number);
        self.pattern_finder.see(cell, number);
    }

    fn logic_of(&mut self, cell: Point, is_mine: bool) -> Option<Logic> {
        self.pattern_finder
            .logic_of(cell, is_mine, &mut self.budgets.patterns)
    }

    fn mark(&mut self, turn: &Turn, topic: Topic) {
        self.notes.marks.push(Mark {
            event: turn.event,
            topic,
            pause_ms: None,
        });
    }

    /// Marks a flag if it is wrong, and finds the logic behind it if it is right. A flag for which no proof is found
    /// counts as a guess.
    fn judge_flag(&mut self, turn: &Turn) -> HardestCell {
        let cell = turn.clicked;
        let mut logic = Logic::GUESS;
        if self.layout.is_mine(cell) {
            logic = self.logic_of(cell, true).unwrap_or(Logic::GUESS);
            self.pattern_finder.see_right_flag(cell);
        } else {
            self.mark(turn, Topic::WrongFlag(cell));
        }
        HardestCell { cell, logic }
    }

    /// Judges the cells that a turn is about to open, and marks the move unless they are all safe.
    /// Returns `None` if the budget for patterns did not reach to any of them.
    fn judge_opened_cells(&mut self, turn: &Turn) -> Option<HardestCell> {
        let mut reveals = self.weigh_risks(turn);
        let hardest = self.find_patterns(&mut reveals);
        if let Some(worst) = Reveal::worst_of(&reveals) {
            if worst.was_mine {
                self.notes.missed = self.missed_pattern(worst);
            }
            self.mark(turn, Topic::Risk(worst.clone()));
        }
        // Each cell holds the chance of surviving the whole move, so any one of them will do.
        if let Some(reveal) = reveals.first() {
            self.notes.luck *= reveal.survival;
        }
        self.notes.reveals.extend(reveals);
        hardest
    }

    /// Gives each cell that a turn opens its risk and its [`Kind`], such as safe or a needless guess.
    fn weigh_risks(&mut self, turn: &Turn) -> Vec<Reveal> {
        let cells = turn.opened();
        let is_fatal = cells.iter().any(|&cell| self.layout.is_mine(cell));
        match self.depth {
            Depth::Rough { loss: Some(loss) } if is_fatal => loss.reveals.clone(),
            Depth::Rough { .. } => {
                let budget = &mut self.budgets.other_moves;
                let stakes = self.move_judge.rough_stakes(cells, budget);
                Reveal::all(turn, &stakes, self.layout, self.guesses)
            }
            Depth::Full => self.weigh_risks_in_full(turn, is_fatal),
        }
    }

    fn weigh_risks_in_full(&mut self, turn: &Turn, is_fatal: bool) -> Vec<Reveal> {
        let budget = if is_fatal {
            &mut self.budgets.fatal_move
        } else {
            &mut self.budgets.other_moves
        };
        let stakes = self.move_judge.stakes(turn.opened(), budget);
        let mut reveals = Reveal::all(turn, &stakes, self.layout, self.guesses);
        if reveals.iter().any(|reveal| reveal.kind.is_a_guess()) {
            let best = stakes.best_move(&mut self.budgets.best_moves);
            for reveal in &mut reveals {
                if reveal.kind.is_a_guess() {
                    reveal.best = best;
                }
            }
        }
        reveals
    }

    /// Gives each cell of a move its pattern, and returns the hardest. Of equally hard cells, that is the last.
    fn find_patterns(&mut self, reveals: &mut [Reveal]) -> Option<HardestCell> {
        let mut hardest: Option<HardestCell> = None;
        for reveal in reveals {
            let logic = if reveal.is_proved() {
                self.logic_of(reveal.cell, reveal.was_mine)
            } else {
                Some(Logic::GUESS)
            };
            reveal.pattern = logic.map(|logic| logic.pattern);
            if let Some(logic) = logic
                && hardest.is_none_or(|so_far| logic >= so_far.logic)
            {
                let cell = reveal.cell;
                hardest = Some(HardestCell { cell, logic });
            }
        }
        hardest
    }

    /// The pattern that would have spared the fatal move. After a needless guess, it is the one that showed a
    /// safe cell. Otherwise it is the one that showed the mine, if any did.
    fn missed_pattern(&mut self, fatal: &Reveal) -> Option<Pattern> {
        if fatal.kind == Kind::NeedlessGuess
            && let Some(safe_cell) = fatal.safe_cell
        {
            self.logic_of(safe_cell, false).map(|logic| logic.pattern)
        } else {
            fatal.pattern
        }
    }
}

/// How far the pointer has to go between the middles of two cells, in widths of a square cell. A pointer takes no short
/// cut across a joining edge.
fn travel(shape: Shape, from: Point, to: Point) -> u8 {
    let start = shape.centre(from);
    let end = shape.centre(to);
    let pixels = f64::from(end.x - start.x).hypot(f64::from(end.y - start.y));
    (pixels / f64::from(CELL_PIXELS)).round() as u8
}

fn time_move(shape: Shape, previous: &Turn, turn: &Turn, hardest: HardestCell) -> TimedMove {
    TimedMove {
        event: turn.event,
        cell: hardest.cell,
        pace: Pace {
            pattern: hardest.logic.pattern,
            is_reduced: hardest.logic.is_reduced,
            travel: travel(shape, previous.clicked, turn.clicked),
            gap_ms: turn.time_ms.saturating_sub(previous.time_ms),
        },
    }
}

/// Notes each pause that is long beside the rest of the game. If the move after it has a mark already, the pause
/// is added to that mark. The marks are in the order of their events, before and after.
pub fn mark_stalls(moves: &[TimedMove], marks: &mut Vec<Mark>) {
    let usual = UsualTimes::medians(moves.iter().map(|timed| &timed.pace));
    let mut new_marks = Vec::new();
    for timed in moves {
        if !usual.is_stall(&timed.pace) {
            continue;
        }
        let pause_ms = Some(timed.pace.gap_ms);
        match marks.binary_search_by_key(&timed.event, |mark| mark.event) {
            Ok(index) => marks[index].pause_ms = pause_ms,
            Err(_) => new_marks.push(Mark {
                event: timed.event,
                topic: Topic::Stall(timed.cell, timed.pace),
                pause_ms,
            }),
        }
    }
    marks.extend(new_marks);
    marks.sort_by_key(|mark| mark.event);
}
