//! The *path* is the order in which a newcomer learns: each lesson, and then its [`Stage`]'s drills and game.
//!
//! The lessons on other shapes and on boards that wrap are no part of it.

use super::lesson::{lessons, path_lessons};
use super::stage::Stage;

/// A set has this many drills.
pub const SET_SIZE: usize = 10;
/// A stage's set is passed with this many solved at the first try.
pub const PASS_MARK: usize = 7;

/// One thing to do on the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    /// Finish the lesson with this index.
    Lesson(usize),
    /// Pass a set of the stage's drills.
    Drills(Stage),
    /// Win a game of the stage without help.
    Game(Stage),
}

impl Milestone {
    /// A lesson and what follows it, in order. The lesson is *mastered* once they are all reached.
    pub fn of_lesson(lesson_index: usize) -> Vec<Self> {
        let mut milestones = vec![Self::Lesson(lesson_index)];
        if let Some(stage) = Stage::of_lesson(lesson_index) {
            milestones.extend([Self::Drills(stage), Self::Game(stage)]);
        }
        milestones
    }

    pub fn lesson_index(self) -> usize {
        match self {
            Self::Lesson(index) => index,
            Self::Drills(stage) | Self::Game(stage) => stage.lesson_index(),
        }
    }

    /// The name by which the history remembers it.
    pub fn name(self) -> String {
        let id = &lessons()[self.lesson_index()].id;
        match self {
            Self::Lesson(_) => id.clone(),
            Self::Drills(_) => format!("{id}/drills"),
            Self::Game(_) => format!("{id}/game"),
        }
    }
}

/// What comes after the last page of a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    Drills(Stage),
    /// The lesson with this index.
    Lesson(usize),
    /// The player's progress, at the end of the path.
    Progress,
    /// The list of lessons, after the last of all.
    List,
}

impl Sequel {
    pub fn of_lesson(lesson_index: usize) -> Self {
        let next_index = lesson_index + 1;
        if let Some(stage) = Stage::of_lesson(lesson_index) {
            Self::Drills(stage)
        } else if next_index == path_lessons().len() {
            Self::Progress
        } else if next_index < lessons().len() {
            Self::Lesson(next_index)
        } else {
            Self::List
        }
    }
}

/// How far a player has come.
#[derive(Clone, Debug, Default)]
pub struct PathProgress {
    /// The names of the milestones that are reached.
    pub reached: Vec<String>,
}

impl PathProgress {
    pub fn has_reached(&self, milestone: Milestone) -> bool {
        self.reached.contains(&milestone.name())
    }

    /// What is to be done next to master a lesson, or `None` if it is mastered.
    pub fn next_in(&self, lesson_index: usize) -> Option<Milestone> {
        Milestone::of_lesson(lesson_index)
            .into_iter()
            .find(|&milestone| !self.has_reached(milestone))
    }

    /// The first thing on the path that is still to be done.
    pub fn next(&self) -> Option<Milestone> {
        (0..path_lessons().len()).find_map(|index| self.next_in(index))
    }

    pub fn lessons_mastered(&self) -> usize {
        (0..path_lessons().len())
            .filter(|&index| self.next_in(index).is_none())
            .count()
    }
}
