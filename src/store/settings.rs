//! The player's settings and their defaults. `settings_file` reads and writes them.

use crate::catalogue::LanguageChoice;
use crate::keys::Keys;
use crate::model::{
    BbbvRange, Boards, CELL_PIXELS, Figure, FirstClick, Grade, Guesses, Level, Point, Recipe,
    Rules, Spec, SpecError, Tiling,
};
use crate::theme::Theme;

/// The largest factor by which the picture can be enlarged.
pub const MAX_SCALE: i32 = 16;
/// The smallest side of a cell, in pixels.
pub const MIN_CELL: i32 = 12;
/// The largest side of a cell, in pixels.
pub const MAX_CELL: i32 = 256;
/// The most characters in a player's name.
pub const MAX_NAME: usize = 32;
/// The name of a player who has given none. It is stored with their games, so it is never translated.
pub const NO_NAME: &str = "Anonymous";

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// The level to play, or `None` for the custom board.
    pub level: Option<Level>,
    pub custom: CustomBoard,
    /// The shape of the cells and whether the board wraps, for the levels and the custom board alike.
    pub tiling: Tiling,
    pub first_click: FirstClick,
    /// Whether to deal only boards that can be cleared without a guess.
    pub no_guess: bool,
    /// How hard the logic of a no-guess board is to be, or `None` if any will do.
    pub grade: Option<Grade>,
    pub guesses: Guesses,
    /// The limits on the 3BV of the classic boards that are dealt, in the order of [`bbbv_index`].
    pub bbbv: [BbbvRange; 4],
    /// The limit on the 3BV of every other tiling. Its boards have quite other 3BVs, so a limit that was chosen for
    /// squares might fit none of them. Only the command line sets this one, and it is not saved.
    pub shaped_bbbv: BbbvRange,
    /// Whether a second right click turns a flag into a question mark.
    pub marks: bool,
    pub status_line: bool,
    /// Whether the side panel is open at its figures.
    pub figures: bool,
    /// Whether the game says, once it is over, if a loss was a mistake or bad luck, and how many guesses a win took.
    /// Under strict guesses it may give its verdict even if this is off.
    pub verdict: bool,
    pub left_click_chords: bool,
    /// Whether a click on a number flags its covered neighbours where all must be mines. That counts as help.
    pub click_flags: bool,
    /// Whether a number is dimmed once it has all its flags and its other neighbours are open.
    pub dim_finished: bool,
    pub sound: bool,
    /// Whether the tip about hints is still to be given. It switches itself off once it has been.
    pub tip_on_hints: bool,
    /// Whether the tip about bad luck is still to be given. It too switches itself off.
    pub tip_on_luck: bool,
    /// A game without help that is lost within this many seconds is followed by a new one at once. 0 turns this off.
    pub restart_within: u32,
    /// The same holds for one that is lost with less than this percentage of its 3BV solved. 0 turns this off.
    pub restart_below: u32,
    /// Whether a win announces records other than the best time, even while the side panel's figures are closed.
    pub speed_records: bool,
    /// Whether the side panel's figures run during play, as far as they tell nothing of the covered cells.
    pub live_figures: bool,
    /// Whether the pointer is kept inside the field while the clock runs.
    pub confine_pointer: bool,
    /// The figures that the side panel lists.
    pub figures_shown: Vec<Figure>,
    pub theme: Theme,
    pub language: LanguageChoice,
    pub keys: Keys,
    /// The side of a cell in pixels, or `None` to leave it to `scale`. [`Self::chosen_cell`] reads the two together.
    pub cell: Option<i32>,
    /// The side of a cell as a multiple of the original's, or `None` to suit the display and the window.
    pub scale: Option<i32>,
    /// The name that the player's games are stored under.
    pub name: String,
    /// The x and y on the desktop at which the window opens, as SDL counts them, or `None` for the centre of the
    /// screen.
    pub position: Option<(i32, i32)>,
}

/// The custom board as the settings file gives it. It is not a [`Spec`], since the file has the three numbers on
/// separate lines, and they can be checked only once all are read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CustomBoard {
    pub width: usize,
    pub height: usize,
    pub mines: usize,
}

impl CustomBoard {
    pub fn spec_on(self, tiling: Tiling) -> Result<Spec, SpecError> {
        Spec::new(self.width, self.height, self.mines)?.with_tiling(tiling)
    }
}

/// Gives the place in [`Settings::bbbv`] of a level's limits, or of the custom boards' for `None`.
pub fn bbbv_index(level: Option<Level>) -> usize {
    match level {
        Some(Level::Beginner) => 0,
        Some(Level::Intermediate) => 1,
        Some(Level::Expert) => 2,
        None => 3,
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: Some(Level::Beginner),
            custom: CustomBoard {
                width: 30,
                height: 24,
                mines: 150,
            },
            tiling: Tiling::CLASSIC,
            first_click: FirstClick::Safe,
            no_guess: false,
            grade: None,
            guesses: Guesses::Luck,
            bbbv: [BbbvRange::ANY; 4],
            shaped_bbbv: BbbvRange::ANY,
            marks: true,
            status_line: true,
            figures: false,
            verdict: true,
            left_click_chords: false,
            click_flags: false,
            dim_finished: false,
            sound: false,
            tip_on_hints: true,
            tip_on_luck: true,
            restart_within: 0,
            restart_below: 0,
            speed_records: false,
            live_figures: false,
            confine_pointer: false,
            figures_shown: Figure::ALL.into(),
            theme: Theme::Classic,
            language: LanguageChoice::Automatic,
            keys: Keys::default(),
            cell: None,
            scale: None,
            name: NO_NAME.into(),
            position: None,
        }
    }
}

impl Settings {
    /// The board to play. A custom board that cannot wrap is played with edges, and Beginner stands in for one that is
    /// impossible. Loading has reported either.
    pub fn spec(&self) -> Spec {
        if let Some(level) = self.level {
            return level.spec_on(self.tiling);
        }
        let with_edges = Tiling::new(self.tiling.shape, false);
        self.custom
            .spec_on(self.tiling)
            .or(self.custom.spec_on(with_edges))
            .unwrap_or(Level::Beginner.spec_on(self.tiling))
    }

    /// The side of a cell in pixels, before a HiDPI display multiplies it, or `None` if it is automatic.
    pub fn chosen_cell(&self) -> Option<i32> {
        self.cell.or(self.scale.map(|scale| scale * CELL_PIXELS))
    }

    /// Replaces the choice, whichever of the two settings held it.
    pub fn choose_cell(&mut self, cell: Option<i32>) {
        self.cell = cell;
        self.scale = None;
    }

    pub fn rules(&self) -> Rules {
        let boards = if self.no_guess {
            Boards::NoGuess(self.grade)
        } else {
            Boards::Any
        };
        Rules::new(self.first_click, boards, self.guesses)
    }

    /// The limits on 3BV for the board to play.
    pub fn bbbv(&self) -> BbbvRange {
        let spec = self.spec();
        if spec.tiling().is_classic() {
            self.bbbv[bbbv_index(spec.level())]
        } else {
            self.shaped_bbbv
        }
    }

    /// Gives every board the same limits on 3BV, whatever its size and tiling.
    pub fn set_every_bbbv(&mut self, range: BbbvRange) {
        self.bbbv.fill(range);
        self.shaped_bbbv = range;
    }

    /// The recipe that deals a board by these settings, for a first click in the top left corner.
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
        // No-guess boards have a rule of their own for the first click, which must not replace the player's choice.
        if !rules.is_no_guess() {
            self.first_click = rules.first_click;
        }
        self.no_guess = rules.is_no_guess();
        self.grade = rules.grade();
        self.guesses = rules.guesses;
    }

    /// Chooses the board to play, with its tiling. Choosing a standard level leaves the custom board as it was.
    pub fn set_spec(&mut self, spec: Spec) {
        self.tiling = spec.tiling();
        self.level = spec.level();
        if self.level.is_none() {
            self.custom = CustomBoard {
                width: spec.width(),
                height: spec.height(),
                mines: spec.mines(),
            };
        }
    }
}
