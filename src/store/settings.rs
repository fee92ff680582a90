//! The settings.

use crate::keys::Keys;
use crate::model::{
    BbbvRange, Boards, Figure, FirstClick, Grade, Guesses, Level, Point, Recipe, Rules, Spec,
};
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
    pub no_guess: bool,
    /// Of no-guess boards.
    pub grade: Option<Grade>,
    pub guesses: Guesses,
    /// For each level, and last for custom boards.
    pub bbbv: [BbbvRange; 4],
    pub marks: bool,
    pub status_line: bool,
    pub figures: bool,
    pub verdict: bool,
    pub left_click_chords: bool,
    pub sound: bool,
    /// Each is said once, and then switched off.
    pub tip_on_hints: bool,
    pub tip_on_luck: bool,
    /// A game that is lost within this many seconds gives way to the next at once. 0 is never.
    pub restart_within: u32,
    pub confine_pointer: bool,
    /// In the side panel.
    pub figures_shown: Vec<Figure>,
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
            no_guess: false,
            grade: None,
            guesses: Guesses::Luck,
            bbbv: [BbbvRange::ANY; 4],
            marks: true,
            status_line: true,
            figures: false,
            verdict: true,
            left_click_chords: false,
            sound: false,
            tip_on_hints: true,
            tip_on_luck: true,
            restart_within: 0,
            confine_pointer: false,
            figures_shown: Figure::ALL.into(),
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
        self.level
            .map(Level::spec)
            .or(Spec::new(width, height, mines).ok())
            .unwrap_or(Level::Beginner.spec())
    }

    pub fn rules(&self) -> Rules {
        let boards = if self.no_guess {
            Boards::NoGuess(self.grade)
        } else {
            Boards::Any
        };
        Rules::new(self.first_click, boards, self.guesses)
    }

    /// The limits for the board to play.
    pub fn bbbv(&self) -> BbbvRange {
        self.bbbv[self
            .spec()
            .level()
            .map_or(Level::ALL.len(), |level| level as usize)]
    }

    /// For a game that starts in the corner.
    pub fn recipe(&self, seed: u64) -> Recipe {
        Recipe {
            spec: self.spec(),
            rules: self.rules(),
            bbbv: self.bbbv(),
            seed,
            start: Point::default(),
        }
    }

    pub fn set_rules(&mut self, rules: Rules) {
        // A no-guess board brings its own first click, which must not replace the player's choice.
        if !rules.is_no_guess() {
            self.first_click = rules.first_click;
        }
        (self.no_guess, self.grade, self.guesses) =
            (rules.is_no_guess(), rules.grade(), rules.guesses);
    }

    pub fn set_spec(&mut self, spec: Spec) {
        self.level = spec.level();
        if self.level.is_none() {
            self.custom = [spec.width(), spec.height(), spec.mines()];
        }
    }
}
