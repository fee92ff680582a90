//! The arguments of the call with no subcommand, which opens the window.

#[cfg(feature = "gui")]
mod window;

#[cfg(feature = "gui")]
pub use window::run;

use super::options::{GameOptions, WrongCall, one_of, require_classic};
use crate::catalogue::LanguageChoice;
use crate::model::Recipe;
use crate::store::{MAX_CELL, MAX_SCALE, MIN_CELL};
use crate::theme::Theme;
use std::path::PathBuf;

#[derive(clap::Args, Default, PartialEq)]
pub struct PlayArgs {
    #[command(flatten)]
    game: GameOptions,
    /// As many cells as fill the screen, at Expert's density unless --mines is given
    #[arg(long, group = "sized", conflicts_with = "level")]
    fit: bool,
    /// Deal the board that a code stands for, with its first cell marked
    #[arg(long, conflicts_with_all = ["level", "size", "mines", "shape", "wrap", "fit", "seed", "first_click", "no_guess", "grade", "bbbv", "guesses", "file", "daily"])]
    code: Option<Recipe>,
    /// Play today's no-guess board, at Beginner unless --level is given. It is the same for everyone
    #[arg(long, conflicts_with_all = ["size", "mines", "fit", "file", "seed", "first_click", "no_guess", "grade", "bbbv", "guesses"])]
    daily: bool,
    /// Play against the replay in FILE
    #[arg(long, requires = "file")]
    race: bool,
    /// Start in fullscreen
    #[arg(long)]
    fullscreen: bool,
    /// Make each cell N pixels wide, from 12 to 256
    #[arg(long, value_name = "N", conflicts_with = "scale", value_parser = clap::value_parser!(i32).range(i64::from(MIN_CELL)..=i64::from(MAX_CELL)))]
    cell: Option<i32>,
    /// Enlarge the picture N times, which gives cells of 16 times N pixels
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(i32).range(1..=i64::from(MAX_SCALE)))]
    scale: Option<i32>,
    /// The colours and the art
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Theme::ALL, Theme::name))]
    theme: Option<Theme>,
    /// The language of the window. The subcommands always speak English
    #[arg(long, value_name = "TAG", ignore_case = true, value_parser = one_of(LanguageChoice::all(), LanguageChoice::tag))]
    language: Option<LanguageChoice>,
    /// A board to play or a link to one, a position or a screenshot to analyse, or a replay to watch
    #[arg(conflicts_with_all = ["level", "size", "mines", "shape", "wrap", "fit", "seed", "first_click", "no_guess", "grade", "bbbv"])]
    file: Option<PathBuf>,
}

impl PlayArgs {
    /// Refuses a tiling for the board of the day, which everyone must share.
    fn check_tiling(&self) -> Result<(), WrongCall> {
        if self.daily {
            require_classic(self.game.tiling().unwrap_or_default(), "--daily")?;
        }
        Ok(())
    }
}

/// Fails, as this build has no window. It checks the arguments first, so that a wrong size or rule gives the same
/// message and exit status as in any other build.
#[cfg(not(feature = "gui"))]
pub fn run(args: PlayArgs, _data_dir: Option<PathBuf>) -> anyhow::Result<()> {
    args.check_tiling()?;
    args.game.spec()?;
    args.game.rules()?;
    anyhow::bail!(
        "this build has no window, as it was made without the gui feature (see --help for the subcommands)"
    )
}
