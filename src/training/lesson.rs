//! The lessons. Each is a few boards to solve, and a board that brings a new idea has a worked example before it.
//!
//! The lessons are loaded once for all threads, but each thread has its own language. So they hold the ids of
//! their messages, and look the words up when they are shown.

mod file;
#[cfg(test)]
mod tests;

use super::puzzle::Puzzle;
use crate::catalogue;
use crate::model::{Point, Tiling, View};
use crate::solver::{Odds, Pattern};
use std::sync::LazyLock;

/// A few boards that teach one idea.
pub struct Lesson {
    /// The name by which the history remembers that the lesson is done.
    pub id: String,
    title_id: String,
    about_id: String,
    /// The patterns that it teaches, with the main one first. A lesson on the rules or the mouse has none.
    pub patterns: Vec<Pattern>,
    /// Whether it teaches how to take known mines off a number, which works with any pattern.
    pub is_about_reducing: bool,
    /// The tiling of its boards. A lesson on any but the classic one is not on the path.
    pub tiling: Tiling,
    pub boards: Vec<LessonBoard>,
}

impl Lesson {
    /// The index in [`lessons`] of the lesson that teaches a pattern. For a reduced one, that is the later of the lesson
    /// on the pattern and the lesson on reducing, as each lesson builds on those before it.
    pub fn index_for(pattern: Pattern, is_reduced: bool) -> usize {
        // Every pair works as a 1-1 or a 1-2 does, and the lesson on the 1-2 is the later of those.
        let pattern = if pattern == Pattern::Pair {
            Pattern::OneTwo
        } else {
            pattern
        };
        // One number that touches known mines is the first thing taught, and is not called reduced.
        let takes_reducing = is_reduced && pattern != Pattern::Single;
        let is_needed = |lesson: &Self| {
            lesson.patterns.contains(&pattern) || (takes_reducing && lesson.is_about_reducing)
        };
        let index = lessons().iter().rposition(is_needed);
        index.expect("each pattern has a lesson")
    }

    pub fn title(&self) -> String {
        catalogue::format(&self.title_id, None)
    }

    /// A few words on what the lesson teaches.
    pub fn about(&self) -> String {
        catalogue::format(&self.about_id, None)
    }
}

pub struct LessonBoard {
    /// The steps of the worked example that comes first. There are none if the board brings no new idea.
    pub example: Vec<ExampleStep>,
    before_id: String,
    after_id: String,
    /// The numbers that the text points to before the board is solved.
    pub circled_before: Vec<Point>,
    /// The numbers that the text points to once it is solved.
    pub circled_after: Vec<Point>,
    pub puzzle: Puzzle,
}

impl LessonBoard {
    /// The text that shows until the board is solved.
    pub fn before(&self) -> String {
        catalogue::format(&self.before_id, None)
    }

    /// The text that shows once the board is solved.
    pub fn after(&self) -> String {
        catalogue::format(&self.after_id, None)
    }
}

/// One picture of a worked example, with its words.
pub struct ExampleStep {
    text_id: String,
    pub view: View,
    /// What the mine counter shows.
    pub mines_left: i64,
    pub circled: Vec<Point>,
    /// The numbers that show how many more mines they need, each with that count.
    pub reduced: Vec<(Point, u8)>,
    pub shaded: Vec<Point>,
    pub boxed: Vec<Point>,
    /// What this step and the earlier ones have proved, of the cells that are neither open nor flagged.
    pub proved: Findings,
    /// What is only supposed, and what would follow from that.
    pub supposed: Findings,
    /// Each cell's chance of being a mine, if the step shows that.
    pub risks: Option<Odds>,
}

impl ExampleStep {
    pub fn text(&self) -> String {
        catalogue::format(&self.text_id, None)
    }
}

/// Covered cells that are taken to be safe, and others that are taken to be mines.
#[derive(Clone, Default)]
pub struct Findings {
    pub safe: Vec<Point>,
    pub mines: Vec<Point>,
}

/// All the lessons, in the order of their list. Those of the path come first.
pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(file::read_lessons);
    &LESSONS
}

/// The lessons that a newcomer is led through. Each has the same index here as in [`lessons`].
pub fn path_lessons() -> &'static [Lesson] {
    let count = lessons().partition_point(|lesson| lesson.tiling.is_classic());
    &lessons()[..count]
}
