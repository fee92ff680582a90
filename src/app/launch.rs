//! From the command line's wishes to the first screen.

use super::context::Context;
use super::layout::{Arrangement, Desktop, Side};
use super::preferences::Preferences;
use super::services::Waker;
use super::shell::Shell;
use super::start::{Origin, Start};
use crate::model::{BbbvRange, Replay, Rules, Spec, bbbv};
use crate::store::{Folders, Journal};
use crate::theme::Theme;
use anyhow::Result;

#[derive(Clone, Copy, Debug)]
pub enum BoardSize {
    Exactly(Spec),
    FitScreen { mines: Option<usize> },
}

/// The options of one run. What is `None` comes from the settings.
pub struct Launch {
    pub folders: Folders,
    pub size: Option<BoardSize>,
    pub rules: Option<Rules>,
    pub bbbv: Option<BbbvRange>,
    pub seed: Option<u64>,
    pub scale: Option<i32>,
    pub theme: Option<Theme>,
    pub fullscreen: bool,
    pub first: Option<Start>,
    /// What to tell the player about that.
    pub notice: Option<String>,
}

impl Launch {
    pub fn start(self, desktop: Desktop, wake: Waker) -> Result<(Shell, Start)> {
        let (mut preferences, notice) = Preferences::load(&self.folders);
        let settings = &mut preferences.now;
        settings.scale = self.scale.or(settings.scale);
        settings.theme = self.theme.unwrap_or(settings.theme);
        // A seed or a rule on the command line means the board that `generate` prints for it.
        if self.seed.is_some() || self.rules.is_some() || self.bbbv.is_some() {
            settings.set_rules(self.rules.unwrap_or_default());
            settings.bbbv = [self.bbbv.unwrap_or_default(); 4];
        }
        let panel = (settings.figures || self.first.as_ref().is_some_and(Start::needs_panel))
            .then_some(Side::Right);
        let arrangement = Arrangement {
            desktop,
            fullscreen: self.fullscreen,
            resized: None,
            panel,
        };
        settings.set_spec(match self.size {
            Some(BoardSize::Exactly(spec)) => spec,
            Some(BoardSize::FitScreen { mines }) => arrangement.board_that_fits(settings, mines)?,
            None => settings.spec(),
        });
        // A start with options takes up only a game that they would deal.
        let is_plain = self.size.is_none() && self.rules.is_none() && self.bbbv.is_none();
        let fits = |game: &Replay| {
            is_plain
                || (game.layout.spec(), game.rules, game.tags.known)
                    == (settings.spec(), settings.rules(), false)
                    && fits_the_limit(game, settings.bbbv())
        };
        let first = self
            .first
            .or(self.seed.map(|seed| Start::Game(Origin::Seeded(seed))));
        let first = first
            .or_else(|| resumed(&self.folders, fits))
            .unwrap_or(Start::NEW_GAME);
        let mut cx = Context::new(preferences, self.folders, wake);
        notice
            .into_iter()
            .chain(self.notice)
            .for_each(|notice| cx.tell(notice));
        cx.services.archive.recover();
        Ok((Shell::new(cx, arrangement, &first), first))
    }
}

/// Mines that move for a guess change a board's 3BV, so a game that was dealt under this very limit fits it too.
fn fits_the_limit(game: &Replay, limit: BbbvRange) -> bool {
    game.recipe.is_some_and(|recipe| recipe.bbbv == limit) || limit.contains(bbbv(&game.layout))
}

fn resumed(folders: &Folders, fits: impl Fn(&Replay) -> bool) -> Option<Start> {
    let (mut replay, journal) = Journal::take_unfinished(folders, fits)?;
    replay.tags.resumed = true;
    Some(Start::Continued(Box::new(replay), Some(journal)))
}
