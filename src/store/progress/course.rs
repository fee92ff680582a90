//! Which drill comes next, and what a try at it does.

use super::drills::{self, Try};
use super::mistakes::{self, Mistake};
use crate::model::{Arena, Playback};
use crate::solver::Pattern;
use crate::store::History;
use crate::training::{Drill, Standing, cut};
use anyhow::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Mixed,
    Pattern(Pattern),
    Mistakes,
}

#[derive(Clone, Debug)]
pub struct Task {
    pub course: Course,
    pub drill: Drill,
    /// Where it was cut from one.
    pub mistake: Option<Mistake>,
}

/// `None` when the course has no more for now.
pub fn next(history: &History, course: Course, seed: u64, now_ms: i64) -> Result<Option<Task>> {
    let task = |drill, mistake| Ok(Some(Task { course, drill, mistake }));
    match course {
        Course::Mixed => task(Drill::suiting(drills::rating(history)?, seed), None),
        Course::Pattern(pattern) => task(Drill::dealt(pattern, seed), None),
        Course::Mistakes => {
            while let Some(mistake) = mistakes::next(history, now_ms)? {
                match drill_of(history, mistake.game, mistake.event, mistake.cell, seed)? {
                    Some(drill) => return task(drill, Some(mistake)),
                    None => mistakes::forget(history, mistake)?,
                }
            }
            Ok(None)
        }
    }
}

/// Of the position before an event of a stored game.
fn drill_of(history: &History, game: i64, event: usize, cell: usize, seed: u64) -> Result<Option<Drill>> {
    let Some(replay) = history.replay_if_any(game)? else { return Ok(None) };
    let (arena, grid) = (Arena::new(), replay.layout.grid());
    let mut playback = Playback::new(&arena, &replay);
    playback.seek(&replay, event);
    let near = grid.point(cell.min(grid.cells() - 1));
    Ok(cut(&replay.layout, &playback.game.view(), near, seed))
}

pub fn record(history: &History, course: Course, mistake: Option<Mistake>, first: Try) -> Result<Standing> {
    match mistake {
        Some(mistake) => mistakes::schedule(history, mistake, first),
        None => drills::rate(history, first, course != Course::Mixed),
    }
}
