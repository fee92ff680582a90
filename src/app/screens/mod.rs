//! The *screens*, which are the things that can be on the field: a game, a replay, a lesson, a drill or the analysis
//! board.
//!
//! One screen shows at a time. The app tells it what the player does, as an `Intent`, and asks it what to draw, as a
//! [`Scene`]. To add a screen, implement [`Screen`], and give it a variant of [`Start`] and an arm in [`open`].
//!
//! To follow a click from the mouse to the disk, start with `play/mod.rs`.

mod aids;
mod analysis;
mod finished;
mod marks;
mod occasion;
mod play;
mod pointer;
mod practice;
mod proof_pages;
mod replay;
mod scene;
mod screen;
mod slots;

pub use scene::{Pane, Scene, Status};
pub use screen::{Leaving, Remains, Screen, ScreenState, Surroundings};

use super::context::Context;
use super::start::{Origin, Start};
use crate::model::Arena;
use analysis::AnalysisScreen;
use occasion::OccasionScreen;
use play::PlayScreen;
use practice::{DrillScreen, LessonScreen};
use replay::ReplayScreen;

/// Makes the screen that `start` describes. Its cells live in `arena`.
pub fn open<'a>(arena: &'a Arena<'a>, start: Start, cx: &mut Context) -> Box<dyn Screen + 'a> {
    match start {
        Start::Game(origin) => {
            let recipe = if let Origin::Shared(recipe) = origin {
                Some(recipe)
            } else {
                None
            };
            OccasionScreen::wrap(PlayScreen::new(arena, origin, cx), recipe, cx)
        }
        Start::Continued(replay, journal) => {
            let recipe = replay.recipe;
            OccasionScreen::wrap(PlayScreen::continued(arena, *replay, journal), recipe, cx)
        }
        Start::Finished(game) => {
            let recipe = game.replay.recipe;
            OccasionScreen::wrap(PlayScreen::finished(arena, game), recipe, cx)
        }
        Start::Replay(game, entrance) => Box::new(ReplayScreen::new(arena, game, entrance, cx)),
        Start::PausedReplay(game, entrance, played) => {
            Box::new(ReplayScreen::new(arena, game, entrance, cx).paused_after(played))
        }
        Start::Lesson(lesson) => Box::new(LessonScreen::new(arena, lesson)),
        Start::Drill(task) => Box::new(DrillScreen::new(arena, task, cx)),
        Start::Analysis(study) => Box::new(AnalysisScreen::new(*study, cx)),
    }
}
