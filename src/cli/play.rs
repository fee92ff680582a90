//! The call with no subcommand, which opens the window.

use super::args::{Play, WrongCall};
use crate::app::{BoardSize, Deal, Launch, Subject, todays_board};
use crate::model::{Level, Spec, SpecError};
use crate::store::Folders;
use anyhow::Result;
use std::path::PathBuf;

pub fn run(args: Play, data_dir: Option<PathBuf>) -> Result<()> {
    let spec = args.game.spec()?;
    let daily = args.daily.then(|| todays_board(spec.and_then(Spec::level).unwrap_or(Level::Beginner)));
    let shared = args.code.or(daily).map(|recipe| Subject::Game(Deal::Shared(recipe)));
    let file = args.file.map(|path| Subject::load(&path, data_dir.as_deref())).transpose()?;
    let fit = args.fit.then_some(BoardSize::FitScreen { mines: args.game.mines });
    let outcome = open_window(Launch {
        size: spec.map(BoardSize::Exactly).or(fit),
        subject: file.or(shared),
        folders: Folders::find(data_dir)?,
        first_click: args.game.first_click_rule()?,
        seed: args.game.seed,
        no_guess: args.game.no_guess,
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
