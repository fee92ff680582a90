//! From the options on the command line to the app and its first screen.

use super::context::Context;
use super::jobs::{Jobs, SeedSource, Waker};
use super::language;
use super::layout::{Arrangement, Desktop, Side};
use super::loading::FileNotice;
use super::preferences::Preferences;
use super::router::App;
use super::start::{Origin, Start};
use crate::catalogue::{Language, LanguageChoice};
use crate::model::{BbbvRange, Replay, Rules, Spec, SpecError, Tiling, bbbv};
use crate::store::{Folders, Journal, Settings};
use crate::theme::Theme;
use anyhow::Result;

#[derive(Clone, Copy, Debug)]
pub enum BoardSize {
    Exactly(Spec),
    /// As many cells as fill the screen. Without a number of mines, it gets Expert's density.
    FitScreen {
        mines: Option<usize>,
    },
}

/// The options of one run. A setting that is `None` here comes from the saved ones. But if any of `rules`, `bbbv` and
/// `seed` is given, the saved rules and limits on 3BV give way to the defaults.
pub struct Launch {
    pub folders: Folders,
    pub size: Option<BoardSize>,
    /// The tiling of the saved level or size, or of a board that fits the screen. An exact size has its own.
    pub tiling: Option<Tiling>,
    pub rules: Option<Rules>,
    /// The limits on the 3BV of new boards. A board's 3BV is the fewest left clicks that win it.
    pub bbbv: Option<BbbvRange>,
    /// The seed of the first board.
    pub seed: Option<u64>,
    /// Where the seeds of all other boards, and of drills, come from.
    pub seeds: SeedSource,
    /// The side of a cell, as in the setting `cell`.
    pub cell: Option<i32>,
    pub theme: Option<Theme>,
    pub language: Option<LanguageChoice>,
    /// The language that the automatic choice stands for.
    pub system_language: Language,
    pub fullscreen: bool,
    /// What to show first, if a file or a code was named.
    pub first: Option<Start>,
    /// What the player should be told about that file.
    pub notice: Option<FileNotice>,
}

impl Launch {
    /// Makes the app, and says which screen it is to open first. The workers call `wake` when they have an answer.
    pub fn start(mut self, desktop: Desktop, wake: Waker) -> Result<(App, Start)> {
        let (mut preferences, settings_notice) = self.load_preferences();
        let settings = &mut preferences.in_force;
        self.override_settings(settings);

        let has_panel = settings.figures || self.first.as_ref().is_some_and(Start::needs_panel);
        let arrangement = Arrangement {
            desktop,
            fullscreen: self.fullscreen,
            resized: None,
            zoom: None,
            panel: has_panel.then_some(Side::Right),
            widths: language::text_widths(),
        };
        let spec = match self.size {
            Some(BoardSize::Exactly(spec)) => spec,
            Some(BoardSize::FitScreen { mines }) => arrangement.board_that_fits(settings, mines)?,
            None => self.saved_board(settings)?,
        };
        settings.set_spec(spec);
        let first = self.first_screen(settings);

        let mut cx = Context::new(preferences, Jobs::new(self.folders, wake, self.seeds));
        let file_notice = self.notice.as_ref().map(FileNotice::text);
        for notice in [settings_notice, file_notice].into_iter().flatten() {
            cx.warn(notice);
        }
        cx.jobs.history.recover();
        Ok((
            App::new(cx, arrangement, &first, self.system_language),
            first,
        ))
    }

    /// Reads the settings, and takes on the language of this run. The text tells of any mistakes in the file.
    fn load_preferences(&self) -> (Preferences, Option<String>) {
        let language_if_saved = |saved| {
            let choice = self.language.unwrap_or(saved);
            choice.language(self.system_language)
        };
        let expected = language_if_saved(LanguageChoice::Automatic);
        expected.use_on_this_thread();
        let (preferences, notice) = Preferences::load(&self.folders);

        let language = language_if_saved(preferences.in_force.language);
        language.use_on_this_thread();
        // The mistakes were put into words before the file's own choice of language was known.
        if notice.is_some() && language != expected {
            return Preferences::load(&self.folders);
        }
        (preferences, notice)
    }

    fn override_settings(&self, settings: &mut Settings) {
        settings.cell = self.cell.or(settings.cell);
        settings.language = self.language.unwrap_or(settings.language);
        settings.theme = self.theme.unwrap_or(settings.theme);
        settings.tiling = self.tiling.unwrap_or(settings.tiling);
        // A seed or a rule on the command line sets all the saved rules aside, so that the window deals the board
        // that `generate` prints for the same options.
        let names_a_deal = self.seed.is_some() || self.rules.is_some() || self.bbbv.is_some();
        if names_a_deal {
            settings.set_rules(self.rules.unwrap_or_default());
            settings.set_every_bbbv(self.bbbv.unwrap_or_default());
        }
    }

    /// The board of the settings. They give edges to a size that cannot wrap, but if this run asked for wrapping, it is
    /// refused instead.
    fn saved_board(&self, settings: &Settings) -> Result<Spec, SpecError> {
        match self.tiling {
            Some(tiling) => settings.spec().with_tiling(tiling),
            None => Ok(settings.spec()),
        }
    }

    /// What was asked for, or else a game that was in progress and fits any size or rules given, or else a new game.
    fn first_screen(&mut self, settings: &Settings) -> Start {
        if let Some(first) = self.first.take() {
            return first;
        }
        if let Some(seed) = self.seed {
            return Start::Game(Origin::Seeded(seed));
        }
        let names_a_board = self.size.is_some()
            || self.tiling.is_some()
            || self.rules.is_some()
            || self.bbbv.is_some();
        let is_wanted = |game: &Replay| !names_a_board || could_be_dealt(game, settings);
        let Some((mut replay, journal)) = Journal::take_unfinished(&self.folders, is_wanted) else {
            return Start::NEW_GAME;
        };
        replay.tags.resumed = true;
        Start::Continued(Box::new(replay), Some(journal))
    }
}

/// Whether a new game under these settings could have been this game.
fn could_be_dealt(game: &Replay, settings: &Settings) -> bool {
    let is_alike = game.layout.spec() == settings.spec() && game.rules == settings.rules();
    // Mines that move for a guess change a board's 3BV, so a game that was dealt under this very limit fits it too.
    let limit = settings.bbbv();
    let was_dealt_under_limit = game.recipe.is_some_and(|recipe| recipe.bbbv == limit);
    is_alike && !game.tags.known && (was_dealt_under_limit || limit.contains(bbbv(&game.layout)))
}
