//! The [`Screen`] trait, which is all that the app knows of any screen.

use super::scene::Scene;
use crate::app::command::{Offer, ScreenCommand};
use crate::app::context::Context;
use crate::app::input::Intent;
use crate::app::left_game::LeftGame;
use crate::app::start::Start;
use crate::model::{Action, Look, Point};
use crate::ui::field::Field;
use crate::words::closing::Unsaved;

/// Why a screen is being left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaving {
    /// Another screen replaces it for good.
    ForAnother,
    /// It makes way for a replay, a lesson or a drill, and comes back afterwards.
    ForAWhile,
    /// The program is ending.
    Quitting,
}

/// What is kept of a screen that has been left.
pub enum Remains {
    Nothing,
    /// This opens the screen again as it was. It is used only if the screen is left for a while.
    WayBack(Start),
    /// An unfinished game, which has gone into the history, and which Undo can bring back.
    LeftGame(Box<LeftGame>),
}

/// What a screen is doing, as far as the mouse and the keys need to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenState {
    /// A game whose first cell is not open yet.
    NotBegun,
    Running,
    Paused,
    /// A game that has been won or lost.
    Over,
    /// A board of a lesson, or a drill, that is not solved yet.
    Exercise,
    /// A review that has asked the player to click the better move.
    Question,
    /// There is only something to look at: a replay, a position, or a solved exercise.
    Display,
}

impl ScreenState {
    /// Whether a screen in this state has any use for a click of that kind.
    pub fn takes(self, action: Action) -> bool {
        match self {
            Self::NotBegun | Self::Running | Self::Paused | Self::Exercise => true,
            Self::Question => action == Action::Open,
            Self::Over | Self::Display => false,
        }
    }
}

/// What a screen needs to know of the rest of the window to present itself.
#[derive(Clone, Copy)]
pub struct Surroundings {
    /// The part of the board that shows.
    pub field: Field,
    pub is_in_flag_mode: bool,
    /// There is an unfinished game that Undo would bring back.
    pub has_left_game: bool,
}

/// Whatever is on the field: a game, a replay, a lesson, a drill or a position.
pub trait Screen {
    fn state(&self) -> ScreenState;

    /// How a cell is to be drawn.
    fn look(&self, cell: Point) -> Look;

    /// Whether one of the screen's commands can be given now.
    fn offer(&self, command: ScreenCommand) -> Offer;

    fn handle(&mut self, intent: Intent, cx: &mut Context);

    /// This is called after the inputs and before each frame: time has passed, and answers may have come.
    fn update(&mut self, cx: &mut Context);

    /// How long until it changes by itself. `None` is never.
    fn sleep_ms(&self, _now_ms: u32) -> Option<u32> {
        None
    }

    /// What would be lost with it if the program ended now.
    fn unsaved(&self) -> Option<Unsaved> {
        None
    }

    /// Why its game cannot be saved just now.
    fn trouble(&self) -> Option<String> {
        None
    }

    /// Whether it has only just replaced a game, so that Undo may bring that game back.
    fn is_fresh(&self, _now_ms: u32) -> bool {
        false
    }

    /// The cell that it is pointing out, which the viewport scrolls to.
    fn focus(&self) -> Option<Point> {
        None
    }

    /// All that it shows apart from its cells.
    fn present(&self, surroundings: Surroundings, cx: &Context) -> Scene;

    fn leave(self: Box<Self>, _why: Leaving, _cx: &mut Context) -> Remains {
        Remains::Nothing
    }
}
