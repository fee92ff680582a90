//! The settings.

use crate::keys::Keys;
use crate::model::{Boards, FirstClick, Level, Rules, Spec};
use crate::theme::Theme;

pub const MAX_SCALE: i32 = 16;
pub const MAX_NAME: usize = 32;
pub const NO_NAME: &str = "Anonymous";

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// `None` is the custom board.
    pub level: Option<Level>,
    /// Width, height and mines, which only make sense together and so are checked together.
    pub custom: [usize; 3],
    pub first_click: FirstClick,
    pub boards: Boards,
    pub marks: bool,
    pub status_line: bool,
    pub figures: bool,
    pub verdict: bool,
    pub left_click_chords: bool,
    pub sound: bool,
    pub theme: Theme,
    pub keys: Keys,
    /// `None` suits the display.
    pub scale: Option<i32>,
    pub name: String,
    pub position: Option<(i32, i32)>,
}

/// Picks one of the settings that are on or off.
pub type Switch = fn(&mut Settings) -> &mut bool;

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: Some(Level::Beginner),
            custom: [30, 24, 150],
            first_click: FirstClick::Safe,
            boards: Boards::Any,
            marks: true,
            status_line: true,
            figures: false,
            verdict: true,
            left_click_chords: false,
            sound: false,
            theme: Theme::Classic,
            keys: Keys::default(),
            scale: None,
            name: NO_NAME.into(),
            position: None,
        }
    }
}

impl Settings {
    /// The board to play. Beginner stands in for an impossible one, which loading has reported.
    pub fn spec(&self) -> Spec {
        let [width, height, mines] = self.custom;
        self.level.map(Level::spec).or(Spec::new(width, height, mines).ok()).unwrap_or(Level::Beginner.spec())
    }

    pub fn rules(&self) -> Rules {
        Rules::new(self.first_click, self.boards)
    }

    pub fn set_rules(&mut self, rules: Rules) {
        // A no-guess board brings its own first click, which must not replace the player's choice.
        if !rules.is_no_guess() {
            self.first_click = rules.first_click;
        }
        self.boards = rules.boards;
    }

    pub fn set_spec(&mut self, spec: Spec) {
        self.level = spec.level();
        if self.level.is_none() {
            self.custom = [spec.width(), spec.height(), spec.mines()];
        }
    }
}
