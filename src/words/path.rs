//! Chooses the messages for the path through lessons, drills and games. They are in `assets/lang/en/path.ftl`.

use super::Passage;
use crate::catalogue::message;
use crate::training::{Milestone, PASS_MARK, SET_SIZE, Sequel, lessons};

/// Says what Next leads to at the end of a lesson.
pub fn after_lesson(lesson_index: usize) -> Passage {
    let text = match Sequel::of_lesson(lesson_index) {
        Sequel::Drills(_) => message!("path-next-drills", drills = SET_SIZE),
        Sequel::Lesson(index) => message!("path-next-lesson", title = lessons()[index].title()),
        Sequel::Progress => message!("path-next-progress"),
        Sequel::List => message!("path-next-list"),
    };
    Passage::new("", text)
}

/// Says what the player has to do to reach a milestone.
pub fn task(milestone: Milestone) -> String {
    let number = milestone.lesson_index() + 1;
    let title = lessons()[milestone.lesson_index()].title();
    match milestone {
        Milestone::Lesson(_) => message!("path-task-lesson", number = number, title = title),
        Milestone::Drills(_) => message!(
            "path-task-drills",
            number = number,
            title = title,
            drills = SET_SIZE,
            pass = PASS_MARK
        ),
        Milestone::Game(_) => message!("path-task-game", number = number, title = title),
    }
}

/// A link that opens a lesson.
pub fn lesson_link(lesson_index: usize) -> String {
    let title = lessons()[lesson_index].title();
    message!("path-lesson-link", number = lesson_index + 1, title = title)
}
