//! Takes the player to the next thing on the path: a lesson, a set of drills or a game.

use super::context::{Context, Request};
use super::dialogs::{self, progress::ProgressDialog};
use super::start::Start;
use crate::coach::course::Course;
use crate::model::Tiling;
use crate::training::{Milestone, Stage, lessons};

/// Starts what the player has to do to reach a milestone.
pub fn start(milestone: Milestone, cx: &mut Context) {
    match milestone {
        Milestone::Lesson(index) => cx.show(Start::Lesson(index)),
        Milestone::Drills(stage) => cx.request(Request::LoadDrill(Course::Stage(stage))),
        Milestone::Game(stage) => cx.request(Request::LoadStageGame(stage)),
    }
}

/// Goes on to a lesson's drills or, if it has none, to the next lesson. The last lesson leads to Progress.
pub fn go_on_from_lesson(lesson_index: usize, cx: &mut Context) {
    if let Some(stage) = Stage::of_lesson(lesson_index) {
        start(Milestone::Drills(stage), cx);
    } else if lesson_index + 1 < lessons().len() {
        start(Milestone::Lesson(lesson_index + 1), cx);
    } else {
        dialogs::open(ProgressDialog::default(), cx);
    }
}

/// The index of the lesson that introduces a tiling, or `None` for the classic one. A shape's lesson serves for its
/// wrapping boards too.
pub fn lesson_on(tiling: Tiling) -> Option<usize> {
    if tiling.is_classic() {
        return None;
    }
    lessons().iter().position(|lesson| {
        let taught = lesson.boards[0].puzzle.view.spec().tiling();
        taught.shape == tiling.shape && !taught.is_classic()
    })
}
