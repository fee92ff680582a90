//! What every screen can do, and what it presents.

use crate::app::command::{Command, Offer};
use crate::app::context::Context;
use crate::app::input::Intent;
use crate::app::start::Start;
use crate::model::{Clicks, Figures, Game, Look, Outcome, Point, Spec};
use crate::ui::Sprite;
use crate::ui::field::Field;
use crate::ui::widgets::button::Caption;
use crate::ui::widgets::cells::Trace;
use crate::ui::widgets::mark::Mark;
use crate::ui::widgets::slider::Slider;
use crate::words::Passage;
use crate::words::closing::Unsaved;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaving {
    ForAnother,
    /// For a replay, a lesson or a drill, after which it comes back.
    ForAWhile,
    Quitting,
}

pub trait Screen {
    fn look(&self, cell: Point) -> Look;

    /// Asked only of the commands that are a screen's own.
    fn offers(&self, command: Command) -> Offer;

    /// A command comes only if it is on offer.
    fn take(&mut self, intent: Intent, cx: &mut Context);

    /// Called after the inputs and before each frame: time has passed, and answers may have come.
    fn update(&mut self, cx: &mut Context);

    /// How long until it changes by itself.
    fn sleep_ms(&self, _now_ms: u32) -> Option<u32> {
        None
    }

    /// What would be lost with it if the program ended now.
    fn unsaved(&self) -> Option<Unsaved> {
        None
    }

    /// Whether it has only just replaced a game, so that Undo may bring that game back.
    fn is_fresh(&self, _now_ms: u32) -> bool {
        false
    }

    /// The cell to keep in view.
    fn focus(&self) -> Option<Point> {
        None
    }

    fn present(&self, cx: &Context, field: Field) -> Scene;

    /// Returns the way back to it, if it is left for a while.
    fn leave(self: Box<Self>, _why: Leaving, _cx: &mut Context) -> Option<Start> {
        None
    }
}

/// The status bar. Panes that do not fit are left out, from the last.
#[derive(Default)]
pub struct Status {
    pub panes: Vec<String>,
    pub button: Option<(&'static str, Command)>,
}

impl Status {
    pub fn of(panes: impl IntoIterator<Item: Into<String>>) -> Self {
        Self {
            panes: panes.into_iter().map(Into::into).collect(),
            button: None,
        }
    }
}

#[derive(Default)]
pub struct Scene {
    /// What follows the game's name in the title.
    pub title: Option<String>,
    pub mines_left: i64,
    pub seconds: u32,
    /// `None` is the smile.
    pub face: Option<Sprite>,
    /// The field is covered up.
    pub is_paused: bool,
    /// The clock of a game runs.
    pub is_timed: bool,
    pub marks: Vec<(Point, Mark)>,
    pub trace: Option<Trace>,
    pub status: Status,
    /// The coach's page of the side panel.
    pub advice: Vec<Passage>,
    pub clicks: Clicks,
    /// Only once they can give nothing away.
    pub figures: Option<Figures>,
    pub timeline: Option<Slider>,
    pub symbols: Vec<(Caption, Command)>,
    pub buttons: Vec<Command>,
}

impl Scene {
    /// The counters and the face of a game.
    pub fn of(game: &Game, elapsed_ms: u32) -> Self {
        let face = match game.outcome() {
            Some(Outcome::Won) => Some(Sprite::FaceCool),
            Some(Outcome::Lost) => Some(Sprite::FaceDead),
            None => game.is_pressed().then_some(Sprite::FaceWorried),
        };
        Self {
            mines_left: game.mines_left(),
            seconds: seconds(game, elapsed_ms),
            face,
            clicks: game.clicks(),
            ..Self::default()
        }
    }
}

/// The time on the LED digits, which round up and so show 1 at once.
pub fn seconds(game: &Game, elapsed_ms: u32) -> u32 {
    elapsed_ms
        .div_ceil(1000)
        .clamp(game.has_started().into(), last_second(game.spec()))
}

/// Where the digits hold: at 999 on any board that the original could show.
pub fn last_second(spec: Spec) -> u32 {
    if spec.width() <= 30 && spec.height() <= 24 {
        999
    } else {
        u32::MAX / 1000
    }
}
