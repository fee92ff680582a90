//! Takes the player to the next thing on the path: a lesson, a set of drills or a game.

use super::context::{Context, Request};
use super::dialogs::{self, lessons::LessonsDialog, progress::ProgressDialog};
use super::start::Start;
use crate::coach::course::Course;
use crate::model::Tiling;
use crate::training::{Milestone, Sequel, lessons};

/// Starts what the player has to do to reach a milestone.
pub fn start(milestone: Milestone, cx: &mut Context) {
    match milestone {
        Milestone::Lesson(index) => cx.show(Start::Lesson(index)),
        Milestone::Drills(stage) => cx.request(Request::LoadDrill(Course::Stage(stage))),
        Milestone::Game(stage) => cx.request(Request::LoadStageGame(stage)),
    }
}

/// Goes on to a lesson's drills or, if it has none, to the next lesson. The last lesson of the path leads to Progress,
/// and the last of all to the list of lessons.
pub fn go_on_from_lesson(lesson_index: usize, cx: &mut Context) {
    match Sequel::of_lesson(lesson_index) {
        Sequel::Drills(stage) => start(Milestone::Drills(stage), cx),
        Sequel::Lesson(index) => start(Milestone::Lesson(index), cx),
        Sequel::Progress => dialogs::open(ProgressDialog::default(), cx),
        Sequel::List => dialogs::open(LessonsDialog::default(), cx),
    }
}

/// The index of the lesson that introduces a tiling, or `None` for the classic one. A shape's lesson serves for its
/// wrapping boards too.
pub fn lesson_on(tiling: Tiling) -> Option<usize> {
    if tiling.is_classic() {
        return None;
    }
    lessons()
        .iter()
        .position(|lesson| lesson.tiling.shape == tiling.shape && !lesson.tiling.is_classic())
}
