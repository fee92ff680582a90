//! The call with no subcommand, which opens the window.

use super::options::{GameOptions, WrongCall, one_of};
use crate::app::{BoardSize, Launch, Origin, Start, load_file};
use crate::catalogue::Language;
use crate::entropy::fresh_seed;
use crate::model::{Level, Recipe, Spec, SpecError};
use crate::store::{Folders, MAX_SCALE};
use crate::theme::Theme;
use anyhow::{Result, bail};
use std::path::PathBuf;
use std::sync::Arc;

#[derive(clap::Args, Default, PartialEq)]
pub struct PlayArgs {
    #[command(flatten)]
    game: GameOptions,
    /// As many cells as fill the screen, at Expert's density unless --mines is given
    #[arg(long, group = "sized", conflicts_with = "level")]
    fit: bool,
    /// Deal the board that a code stands for, with its first cell marked
    #[arg(long, conflicts_with_all = ["level", "size", "mines", "fit", "seed", "first_click", "no_guess", "grade", "bbbv", "guesses", "file", "daily"])]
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
    /// Enlarge the picture N times
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(i32).range(1..=i64::from(MAX_SCALE)))]
    scale: Option<i32>,
    /// The colours and the art
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Theme::ALL, Theme::name))]
    theme: Option<Theme>,
    /// A board to play or a link to one, a position to study or a replay to watch
    #[arg(conflicts_with_all = ["level", "size", "mines", "fit", "seed", "first_click", "no_guess", "grade", "bbbv"])]
    file: Option<PathBuf>,
}

pub fn run(args: PlayArgs, data_dir: Option<PathBuf>) -> Result<()> {
    // The made-up language shows whether longer text would fit. It is for developers and translators.
    if std::env::var_os("MINESWEEPER_LANGUAGE").is_some_and(|name| name == "pseudo") {
        Language::Pseudo.use_on_this_thread();
    }
    let spec = args.game.spec()?;
    let mut first = shared_board(&args, spec);
    let mut notice = None;
    if let Some(path) = &args.file {
        let loaded = load_file(path, data_dir.as_deref())?;
        let start = if args.race {
            race_against(loaded.start)?
        } else {
            loaded.start
        };
        first = Some(start);
        notice = loaded.notice;
    }
    let launch = Launch {
        size: board_size(&args, spec),
        first,
        notice,
        folders: Folders::find(data_dir)?,
        rules: args.game.rules()?,
        bbbv: args.game.bbbv,
        seed: args.game.seed,
        seeds: Arc::new(fresh_seed),
        scale: args.scale,
        theme: args.theme,
        fullscreen: args.fullscreen,
    };
    open_window(launch).map_err(blame_the_call_for_a_bad_size)
}

/// The game that `--code` or `--daily` asks for, if either was given.
fn shared_board(args: &PlayArgs, spec: Option<Spec>) -> Option<Start> {
    if let Some(recipe) = args.code {
        Some(Start::Game(Origin::Shared(recipe)))
    } else if args.daily {
        let level = spec.and_then(Spec::level).unwrap_or(Level::Beginner);
        Some(Start::Game(Origin::today(level)))
    } else {
        None
    }
}

/// Turns the replay from a file into a race against it.
fn race_against(file: Start) -> Result<Start> {
    let Start::Replay(game, _) = file else {
        bail!("--race needs a replay, and that file holds no moves");
    };
    Ok(Start::Game(Origin::Race(game)))
}

/// The size that was asked for. `None` leaves it to the settings.
fn board_size(args: &PlayArgs, spec: Option<Spec>) -> Option<BoardSize> {
    if let Some(spec) = spec {
        Some(BoardSize::Exactly(spec))
    } else if args.fit {
        Some(BoardSize::FitScreen {
            mines: args.game.mines,
        })
    } else {
        None
    }
}

/// Whether `--mines` is too many for `--fit` shows only once the window has measured the screen. It is a wrong call
/// all the same.
fn blame_the_call_for_a_bad_size(error: anyhow::Error) -> anyhow::Error {
    match error.downcast::<SpecError>() {
        Ok(refusal) => WrongCall(refusal.to_string()).into(),
        Err(other) => other,
    }
}

#[cfg(feature = "gui")]
use crate::sdl::run as open_window;

#[cfg(not(feature = "gui"))]
fn open_window(_: Launch) -> Result<()> {
    bail!(
        "this build has no window, as it was made without the gui feature (see --help for the subcommands)"
    )
}
