//! The [`Screen`] trait, which is all that the app knows of any screen.

use super::scene::Scene;
use crate::app::command::{Offer, ScreenCommand};
use crate::app::context::Context;
use crate::app::input::Intent;
use crate::app::left_game::LeftGame;
use crate::app::start::Start;
use crate::app::study::Study;
use crate::model::{Action, Grid, Look, Point, Rules};
use crate::ui::field::Field;
use crate::words::closing::Unsaved;

/// Why a screen is being left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaving {
    /// Another screen replaces it, and Back will not return to it.
    ForAnother,
    /// It makes way for a replay, a lesson or a drill, and comes back afterwards if it leaves a [`Remains::WayBack`].
    ForAWhile,
    /// It makes way for the analysis board, which has a position of this size. That is for a while too.
    ForAnalysis(Grid),
    /// The program is ending.
    Quitting,
}

/// What is kept of a screen that has been left.
pub enum Remains {
    Nothing,
    /// This opens the screen again as it was. It is used only if the screen is left for a while.
    WayBack(Start),
    /// This opens a replay again at the moment that is being analysed.
    AnalysedReplay(Start),
    /// What was on the analysis board, which Last Position can bring back.
    Study(Box<Study>),
    /// An unfinished game, which has been handed to the history, and which Undo can bring back.
    LeftGame(Box<LeftGame>),
}

/// What a screen is doing, as far as the mouse and the keys need to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenState {
    /// A game whose first cell is not open yet.
    NotBegun,
    Running,
    /// A game whose clock is stopped: by Pause, by the computer's sleep, by a dialog or by minimising the window.
    Paused,
    /// A game that has been won or lost.
    Over,
    /// A board of a lesson, or a drill, that is not solved yet.
    Exercise,
    /// A review that has asked the player to click the better move.
    Question,
    /// The analysis board, on which a click sets a cell.
    Editing,
    /// There is only something to look at: a replay, or a solved exercise.
    Display,
}

impl ScreenState {
    /// Whether a screen in this state has any use for a click of that kind.
    pub fn takes(self, action: Action) -> bool {
        match self {
            Self::NotBegun | Self::Running | Self::Paused | Self::Exercise | Self::Editing => true,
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
    /// There is an unfinished game that Undo would bring back, for as long as [`Screen::is_fresh`] holds.
    pub has_left_game: bool,
}

/// Whatever is on the field: a game, a replay, a lesson, a drill or the analysis board.
///
/// `occasion.rs` wraps a game, so it has to pass on any method that is added here.
pub trait Screen {
    fn state(&self) -> ScreenState;

    /// The rules of the game that shows, whose records its figures are compared with. An exercise has none.
    fn rules(&self) -> Option<Rules> {
        None
    }

    /// How a cell is to be drawn.
    fn look(&self, cell: Point) -> Look;

    /// Whether one of the screen's commands can be given now.
    fn offer(&self, command: ScreenCommand) -> Offer;

    fn handle(&mut self, intent: Intent, cx: &mut Context);

    /// This is called after the inputs and before each frame: time has passed, and answers may have come.
    fn update(&mut self, cx: &mut Context);

    /// How long until it changes by itself. `None` means that nothing is due, though a worker's answer may still change
    /// it.
    fn sleep_ms(&self, _now_ms: u32) -> Option<u32> {
        None
    }

    /// What would be lost with it if the program ended now.
    fn unsaved(&self) -> Option<Unsaved> {
        None
    }

    /// Why its game cannot be saved just now, or `None` if nothing has failed.
    fn trouble(&self) -> Option<String> {
        None
    }

    /// Whether it is a new game that has not ended, and has at most a few seconds on its timer. Undo then brings back
    /// the game that was last left unfinished, if there is one.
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
