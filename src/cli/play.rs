//! The call with no subcommand, which opens the window.

use super::options::{GameOptions, WrongCall, one_of};
use crate::app::{BoardSize, Launch, Origin, Start, load_file};
use crate::catalogue::Language;
use crate::model::{Level, Recipe, Spec, SpecError};
use crate::store::{Folders, MAX_SCALE};
use crate::theme::Theme;
use anyhow::Result;
use std::path::PathBuf;

#[derive(clap::Args, Default, PartialEq)]
pub struct Play {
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

pub fn run(args: Play, data_dir: Option<PathBuf>) -> Result<()> {
    if std::env::var_os("MINESWEEPER_LANGUAGE").is_some_and(|name| name == "pseudo") {
        Language::Pseudo.use_on_this_thread();
    }
    let spec = args.game.spec()?;
    let daily = args
        .daily
        .then(|| Origin::today(spec.and_then(Spec::level).unwrap_or(Level::Beginner)));
    let shared = args.code.map(Origin::Shared).or(daily).map(Start::Game);
    let file = args
        .file
        .map(|path| {
            load_file(&path, data_dir.as_deref()).map(|loaded| (loaded.start, loaded.notice))
        })
        .transpose()?;
    let (file, notice) = file.unzip();
    let file = match file {
        Some(Start::Replay(record, _)) if args.race => Some(Start::Game(Origin::Race(record))),
        Some(_) if args.race => {
            anyhow::bail!("--race needs a replay, and that file holds no moves")
        }
        file => file,
    };
    let fit = args.fit.then_some(BoardSize::FitScreen {
        mines: args.game.mines,
    });
    let outcome = open_window(Launch {
        size: spec.map(BoardSize::Exactly).or(fit),
        first: file.or(shared),
        notice: notice.flatten(),
        folders: Folders::find(data_dir)?,
        rules: args.game.rules()?,
        bbbv: args.game.bbbv,
        seed: args.game.seed,
        scale: args.scale,
        theme: args.theme,
        fullscreen: args.fullscreen,
    });
    // Whether --mines goes with --fit shows only once the screen has been measured.
    outcome.map_err(|error| match error.downcast::<SpecError>() {
        Ok(refusal) => WrongCall(refusal.to_string()).into(),
        Err(other) => other,
    })
}

#[cfg(feature = "gui")]
use crate::sdl::run as open_window;

#[cfg(not(feature = "gui"))]
fn open_window(_: Launch) -> Result<()> {
    anyhow::bail!(
        "this build has no window, as it was made without the gui feature (see --help for the subcommands)"
    )
}
