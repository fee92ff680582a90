//! The [`Scene`], which is all that a screen shows apart from its cells. It is plain data, made anew for each frame.

use crate::app::command::{Command, ScreenCommand};
use crate::model::{Clicks, Figures, Game, LiveFigures, Outcome, Point, Spec};
use crate::ui::Sprite;
use crate::ui::widgets::button::Caption;
use crate::ui::widgets::cells::Trace;
use crate::ui::widgets::mark::Mark;
use crate::ui::widgets::slider::Slider;
use crate::words::Passage;
use crate::words::analysis::GuessList;

/// A screen that is in motion, such as a playing replay, asks for a new frame this often.
pub const FRAME_MS: u32 = 16;

#[derive(Default)]
pub struct Scene {
    /// What follows the game's name in the window's title.
    pub title: Option<String>,
    /// The mines less the flags, which is negative if there are too many flags.
    pub mines_left: i64,
    /// The number on the timer.
    pub seconds: u32,
    /// The face on the button between the counters. `None` is the usual smile.
    pub face: Option<Sprite>,
    /// The game is paused, so its field is hidden.
    pub is_paused: bool,
    /// The clock of a game is running.
    pub is_timed: bool,
    /// The open cells whose numbers are drawn faintly.
    pub dimmed: Vec<Point>,
    /// What is drawn over the cells. A later mark lies over an earlier one.
    pub marks: Vec<(Point, Mark)>,
    /// A recorded pointer to draw over the field.
    pub trace: Option<Trace>,
    pub status: Status,
    /// The coach's page of the side panel, from the top down.
    pub advice: Vec<Passage>,
    /// The best guesses, which follow those words.
    pub guesses: Option<GuessList>,
    /// The words that end the coach's page.
    pub footnotes: Vec<Passage>,
    /// This is the analysis board, so the side panel has a palette, and a tab for the board in place of the figures.
    pub is_editable: bool,
    pub clicks: Clicks,
    /// The game's figures, such as its 3BV. They are `None` during play, when they could give the mines away, and until
    /// a worker has measured the game. A lesson, a drill and a position have none.
    pub figures: Option<Figures>,
    /// The figures of a game in progress, if the player has asked for them.
    pub live_figures: Option<LiveFigures>,
    /// The bar that shows how far a replay has got.
    pub timeline: Option<Slider>,
    /// The buttons that control a replay.
    pub symbols: Vec<(Caption, ScreenCommand)>,
    /// The named buttons at the foot of the side panel.
    pub buttons: Vec<ScreenCommand>,
}

impl Scene {
    /// A scene with only the counters, the face and the clicks of a game.
    pub fn of(game: &Game, elapsed_ms: u32) -> Self {
        let face = match game.outcome() {
            Some(Outcome::Won) => Some(Sprite::FaceCool),
            Some(Outcome::Lost) => Some(Sprite::FaceDead),
            None if game.is_pressed() => Some(Sprite::FaceWorried),
            None => None,
        };
        Self {
            mines_left: game.mines_left(),
            seconds: timer_seconds(game, elapsed_ms),
            face,
            clicks: game.clicks(),
            ..Self::default()
        }
    }
}

/// One box of text in the status bar.
#[derive(Clone)]
pub struct Pane {
    pub text: String,
    /// It has a figure that changes all the time, which a screen reader must not announce at every change.
    pub is_running_count: bool,
}

impl Pane {
    pub fn running_count(text: String) -> Self {
        Self {
            text,
            is_running_count: true,
        }
    }
}

impl From<String> for Pane {
    fn from(text: String) -> Self {
        Self {
            text,
            is_running_count: false,
        }
    }
}

/// What the status bar shows. Panes that do not fit are left out, from the last.
#[derive(Clone, Default)]
pub struct Status {
    pub panes: Vec<Pane>,
    /// The label and the command of the button at the bar's right.
    pub button: Option<(String, Command)>,
}

impl Status {
    pub fn of(panes: impl IntoIterator<Item = impl Into<Pane>>) -> Self {
        Self {
            panes: panes.into_iter().map(Into::into).collect(),
            button: None,
        }
    }

    pub fn with_button(self, label: String, command: impl Into<Command>) -> Self {
        Self {
            button: Some((label, command.into())),
            ..self
        }
    }
}

/// The number on the timer. As in the original, it rounds up, and shows 1 as soon as the first cell opens.
pub fn timer_seconds(game: &Game, elapsed_ms: u32) -> u32 {
    let least = if game.has_started() { 1 } else { 0 };
    elapsed_ms
        .div_ceil(1000)
        .clamp(least, timer_limit(game.spec()))
}

/// The number at which the timer stops. That is 999 on any board that the original could show.
pub fn timer_limit(spec: Spec) -> u32 {
    let fits_the_original = spec.width() <= 30 && spec.height() <= 24;
    if fits_the_original {
        999
    } else {
        u32::MAX / 1000
    }
}
