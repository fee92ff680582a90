//! Which drill comes next, and what a try at it does.

use super::drills::{self, Try};
use super::mistakes::{self, Mistake};
use super::{analysis, paces};
use crate::model::{Arena, Level, Playback, Point, Replay, Transcript};
use crate::solver::Pattern;
use crate::store::{Filter, History};
use crate::training::{Drill, Standing, cut, usual};
use anyhow::Result;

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
    let task = |drill, mistake| Ok(Some(Task { course, drill, mistake, stall: None }));
    match course {
        Course::Mixed => task(Drill::suiting(drills::rating(history)?, seed), None),
        Course::Pattern(pattern) => task(Drill::dealt(pattern, seed), None),
        Course::Mistakes => {
            while let Some(mistake) = mistakes::next(history, now_ms)? {
                let drill = |replay: Replay| {
                    let grid = replay.layout.grid();
                    drill_of(&replay, mistake.event, grid.point(mistake.cell.min(grid.cells() - 1)), seed)
                };
                match history.replay_if_any(mistake.game)?.and_then(drill) {
                    Some(drill) => return task(drill, Some(mistake)),
                    None => mistakes::forget(history, mistake)?,
                }
            }
            Ok(None)
        }
        Course::Stalls { pattern, level, done } => next_stall(history, pattern, level, done, seed),
    }
}

fn next_stall(
    history: &History,
    pattern: Pattern,
    level: Option<Level>,
    done: usize,
    seed: u64,
) -> Result<Option<Task>> {
    let games = paces::games(history, &Filter { level: Some(level), ..Filter::default() }, paces::RECENT)?;
    let (usual, mut slow) = (usual(&games), Vec::new());
    for game in &games {
        let moves = game
            .moves
            .iter()
            .enumerate()
            .filter(|(_, pace)| pace.pattern == pattern && usual.excess_ms(pace) > 0);
        slow.extend(moves.map(|(index, pace)| (-usual.excess_ms(pace), game.id, index)));
    }
    slow.sort_unstable();
    for (rank, &(_, game, index)) in slow.iter().enumerate().skip(done) {
        let task = |replay: Replay| {
            let timed = *analysis::review(&replay, &Transcript::of(&replay)).moves.get(index)?;
            let (drill, course) = (
                drill_of(&replay, timed.event, timed.cell, seed)?,
                Course::Stalls { pattern, level, done: rank + 1 },
            );
            Some(Task { course, drill, mistake: None, stall: Some((game, timed.pace.gap_ms)) })
        };
        if let Some(task) = history.replay_if_any(game)?.and_then(task) {
            return Ok(Some(task));
        }
    }
    Ok(None)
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
        (Course::Stalls { .. }, _) => {
            history.write(|connection| drills::insert(connection, first, "own", None)).map(|()| None)
        }
        _ => drills::rate(history, first, course != Course::Mixed).map(Some),
    }
}
