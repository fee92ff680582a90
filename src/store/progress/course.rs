//! Which drill comes next, and what a try at it does.

use super::drills::{self, Try};
use super::mistakes::{self, Mistake};
use super::{findings, paces};
use crate::model::{Arena, Level, Playback, Point, Replay};
use crate::solver::Pattern;
use crate::store::{Filter, History};
use crate::training::{Drill, PacedGame, Standing, cut, usual};
use anyhow::Result;
use std::cmp::Reverse;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Mixed,
    Pattern(Pattern),
    Mistakes,
    /// The moves of a pattern that took the player longest, of which so many have been drilled.
    Stalls {
        pattern: Pattern,
        level: Option<Level>,
        done: usize,
    },
}

#[derive(Clone, Debug)]
pub struct Task {
    pub course: Course,
    pub drill: Drill,
    /// Where it was cut from one.
    pub mistake: Option<Mistake>,
    /// The game that it was cut from, and how long its move took there.
    pub stall: Option<(i64, u32)>,
}

/// `None` when the course has no more for now.
pub fn next(history: &History, course: Course, seed: u64, now_ms: i64) -> Result<Option<Task>> {
    let task = |drill, mistake| {
        Ok(Some(Task {
            course,
            drill,
            mistake,
            stall: None,
        }))
    };
    match course {
        Course::Mixed => task(Drill::suiting(drills::rating(history)?, seed), None),
        Course::Pattern(pattern) => task(Drill::dealt(pattern, seed), None),
        Course::Mistakes => {
            while let Some(mistake) = mistakes::next(history, now_ms)? {
                let drill = |replay: Replay| {
                    let grid = replay.layout.grid();
                    drill_of(
                        &replay,
                        mistake.event,
                        grid.point(mistake.cell.min(grid.cells() - 1)),
                        seed,
                    )
                };
                match history.replay_if_any(mistake.game)?.and_then(drill) {
                    Some(drill) => return task(drill, Some(mistake)),
                    None => mistakes::forget(history, mistake)?,
                }
            }
            Ok(None)
        }
        Course::Stalls {
            pattern,
            level,
            done,
        } => next_stall(history, pattern, level, done, seed),
    }
}

fn next_stall(
    history: &History,
    pattern: Pattern,
    level: Option<Level>,
    done: usize,
    seed: u64,
) -> Result<Option<Task>> {
    let games = paces::games(
        history,
        &Filter {
            level: Some(level),
            ..Filter::default()
        },
        paces::RECENT,
    )?;
    for (rank, slow) in slow_moves(&games, pattern).iter().enumerate().skip(done) {
        let Some(replay) = history.replay_if_any(slow.game)? else {
            continue;
        };
        let Some(timed) = findings::paced_move(&replay, slow.index) else {
            continue;
        };
        if let Some(drill) = drill_of(&replay, timed.event, timed.cell, seed) {
            let course = Course::Stalls {
                pattern,
                level,
                done: rank + 1,
            };
            let stall = Some((slow.game, timed.pace.gap_ms));
            return Ok(Some(Task {
                course,
                drill,
                mistake: None,
                stall,
            }));
        }
    }
    Ok(None)
}

/// A move that took longer than an easy one.
struct SlowMove {
    excess_ms: i64,
    game: i64,
    /// Its place among the game's paces.
    index: usize,
}

/// The slowest come first.
fn slow_moves(games: &[PacedGame], pattern: Pattern) -> Vec<SlowMove> {
    let usual = usual(games);
    let mut slow = Vec::new();
    for game in games {
        for (index, pace) in game.moves.iter().enumerate() {
            // With too few easy moves to compare it with, all of its time counts.
            let excess_ms = usual.excess_ms(pace).unwrap_or(pace.gap_ms.into());
            if pace.pattern == pattern && excess_ms > 0 {
                slow.push(SlowMove {
                    excess_ms,
                    game: game.id,
                    index,
                });
            }
        }
    }
    slow.sort_by_key(|slow| Reverse(slow.excess_ms));
    slow
}

/// Of the position before an event.
fn drill_of(replay: &Replay, event: usize, near: Point, seed: u64) -> Option<Drill> {
    let arena = Arena::new();
    let mut playback = Playback::new(&arena, replay);
    playback.seek(replay, event);
    cut(&replay.layout, &playback.game.view(), near, seed)
}

/// A position that the player has met before is not rated.
pub fn record(
    history: &History,
    course: Course,
    mistake: Option<Mistake>,
    first: Try,
) -> Result<Option<Standing>> {
    match (course, mistake) {
        (_, Some(mistake)) => mistakes::schedule(history, mistake, first).map(Some),
        (Course::Stalls { .. }, _) => history
            .write(|connection| drills::insert(connection, first, "own", None))
            .map(|()| None),
        _ => drills::rate(history, first, course != Course::Mixed).map(Some),
    }
}
