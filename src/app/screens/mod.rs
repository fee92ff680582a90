//! What can be on the field. A new screen is a type that implements [`Screen`], and an arm here.

mod aids;
mod finished;
mod marks;
mod play;
mod practice;
mod replay;
mod screen;
mod study;
mod trace;
mod walk;

pub use screen::{Leaving, Remains, Scene, Screen, ScreenState, Status, Surroundings};

use super::context::Context;
use super::start::Start;
use crate::model::Arena;

pub fn open<'a>(arena: &'a Arena<'a>, start: Start, cx: &mut Context) -> Box<dyn Screen + 'a> {
    match start {
        Start::Game(origin) => Box::new(play::Play::new(arena, origin, cx)),
        Start::Continued(replay, journal) => {
            Box::new(play::Play::continued(arena, *replay, journal))
        }
        Start::Finished(record) => Box::new(play::Play::finished(arena, record)),
        Start::Replay(record, entrance) => {
            Box::new(replay::Replay::new(arena, record, entrance, cx))
        }
        Start::Lesson(lesson, board) => Box::new(practice::Lesson::new(arena, lesson, board)),
        Start::Drill(task) => Box::new(practice::Drill::new(arena, task, cx)),
        Start::Position(view) => Box::new(study::Study::new(view)),
    }
}
