//! A *course* is a series of drills. This chooses the next drill of a course, and records the first try at it.

use super::analysis::find_paced_move;
use super::mistakes::{drill_before, drill_of};
use super::run::Run;
use crate::model::{Level, Tiling};
use crate::solver::Pattern;
use crate::store::progress::drills::{self, Try};
use crate::store::progress::mistakes::{self, Mistake, MistakeFilter};
use crate::store::progress::{lessons, paces};
use crate::store::{Filter, History};
use crate::training::{Drill, Milestone, PacedGame, Stage, TryOutcome, usual_times};
use anyhow::Result;
use std::cmp::Reverse;

/// Where a series of drills comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// Drills are dealt to suit the player's rating.
    Mixed,
    /// Drills are dealt, of the pattern that the player chose.
    Pattern(Pattern),
    /// Drills are dealt, of what a lesson has just taught.
    Stage(Stage),
    /// Drills are cut from the mistakes in the history that pass a filter, as those fall due.
    Mistakes(MistakeFilter),
    /// Drills are cut from the slow moves of one pattern in the player's recent games. A move is slow if it took
    /// longer than an easy one for which the pointer went about as far, even if it was too short for a review to
    /// mark it as a stall. The move that took longer by the most comes first.
    Stalls {
        pattern: Pattern,
        /// The level of the games to look in. `None` stands for custom boards.
        level: Option<Level>,
        /// Their tiling. Moves on one tiling say nothing of what is slow on another.
        tiling: Tiling,
        /// How many of the slow moves the course has got past.
        done: usize,
    },
}

/// A drill, with where it came from.
#[derive(Clone, Debug)]
pub struct Task {
    /// The run to ask for the drill after this one. It lacks the try at this drill.
    pub run: Run,
    pub drill: Drill,
    /// The mistake that the drill was cut from, if any.
    pub mistake: Option<Mistake>,
    /// If the drill was cut from a slow move, this is the id of its game, and the milliseconds that it took.
    pub stall: Option<(i64, u32)>,
}

impl Task {
    fn new(run: Run, drill: Drill) -> Self {
        Self {
            run,
            drill,
            mistake: None,
            stall: None,
        }
    }
}

/// Makes the next drill of a course. Returns `None` if the course has no more for now.
///
/// A mistake that is due, but of which no drill can be made, is dropped from the history's mistakes on the way.
pub fn next(history: &History, mut run: Run, seed: u64, now_ms: i64) -> Result<Option<Task>> {
    let drill = match run.course {
        Course::Mixed => {
            let rating = drills::rating(history)?;
            run.seen.deal_new(seed, |seed| Drill::suiting(rating, seed))
        }
        Course::Pattern(pattern) => run.seen.deal_new(seed, |seed| Drill::dealt(pattern, seed)),
        Course::Stage(stage) => {
            let place = run.tries.len();
            run.seen.deal_new(seed, |seed| stage.drill(place, seed))
        }
        Course::Mistakes(filter) => return next_mistake(history, filter, seed, now_ms),
        Course::Stalls {
            pattern,
            level,
            tiling,
            done,
        } => return next_stall(history, pattern, level, tiling, done, seed),
    };
    Ok(Some(Task::new(run, drill)))
}

/// Stores the first try at a drill, and says what it has done for the player.
///
/// Only dealt drills are rated, as the player has met their own positions before. A try at a slow move has no
/// outcome, and gives `None`.
pub fn record(history: &History, task: &Task, first_try: Try) -> Result<Option<TryOutcome>> {
    if let Some(mistake) = task.mistake {
        return Ok(Some(mistakes::schedule(history, mistake, first_try)?));
    }
    let mut run = task.run.clone();
    run.tries.push(first_try);
    // A write that fails is made again from its start. This one comes first, as it does no harm to make it twice.
    if let Course::Stage(stage) = run.course
        && run.is_set_passed()
    {
        lessons::finish(history, &Milestone::Drills(stage).name(), first_try.date_ms)?;
    }
    match run.course {
        Course::Mixed | Course::Pattern(_) | Course::Stage(_) => {
            // A player who was told the pattern knew what to look for, and the rating allows for that.
            let was_named = run.course != Course::Mixed;
            Ok(Some(drills::rate(history, first_try, was_named)?))
        }
        Course::Mistakes(_) | Course::Stalls { .. } => {
            drills::store_unrated(history, first_try)?;
            Ok(None)
        }
    }
}

fn next_mistake(
    history: &History,
    filter: MistakeFilter,
    seed: u64,
    now_ms: i64,
) -> Result<Option<Task>> {
    while let Some(mistake) = mistakes::next(history, filter, now_ms)? {
        let replay = history.replay_if_any(mistake.game)?;
        if let Some(drill) = replay.and_then(|replay| drill_of(&replay, mistake, seed)) {
            return Ok(Some(Task {
                mistake: Some(mistake),
                ..Task::new(Run::new(Course::Mistakes(filter)), drill)
            }));
        }
        // No drill can be made of it, and it would otherwise come first every time.
        mistakes::forget(history, mistake)?;
    }
    Ok(None)
}

fn next_stall(
    history: &History,
    pattern: Pattern,
    level: Option<Level>,
    tiling: Tiling,
    done: usize,
    seed: u64,
) -> Result<Option<Task>> {
    let filter = Filter {
        level: Some(level),
        ..Filter::on_tiling(tiling)
    };
    let games = paces::games(history, &filter, paces::RECENT)?;
    for (rank, slow) in slow_moves(&games, pattern).iter().enumerate().skip(done) {
        if let Some(replay) = history.replay_if_any(slow.game_id)?
            && let Some(timed) = find_paced_move(&replay, slow.index)
            && let Some(drill) = drill_before(&replay, timed.event, timed.cell, seed)
        {
            let course = Course::Stalls {
                pattern,
                level,
                tiling,
                done: rank + 1,
            };
            return Ok(Some(Task {
                stall: Some((slow.game_id, timed.pace.gap_ms)),
                ..Task::new(Run::new(course), drill)
            }));
        }
    }
    Ok(None)
}

/// A move that took longer than an easy one. For nearly every player, the easy moves are those that follow from one
/// number, but [`usual_times`] decides that from their games.
struct SlowMove {
    /// How much longer it took than an easy move for which the pointer went about as far.
    excess_ms: i64,
    game_id: i64,
    /// Its index among the game's paces.
    index: usize,
}

/// The slow moves of one pattern, with the greatest excess first.
fn slow_moves(games: &[PacedGame], pattern: Pattern) -> Vec<SlowMove> {
    let usual = usual_times(games);
    let mut slow_moves = Vec::new();
    for game in games {
        for (index, pace) in game.moves.iter().enumerate() {
            // With too few easy moves to compare it with, all of its time counts.
            let excess_ms = usual.excess_ms(pace).unwrap_or(pace.gap_ms.into());
            if pace.pattern == pattern && excess_ms > 0 {
                slow_moves.push(SlowMove {
                    excess_ms,
                    game_id: game.id,
                    index,
                });
            }
        }
    }
    slow_moves.sort_by_key(|slow| Reverse(slow.excess_ms));
    slow_moves
}
