//! The call with no subcommand, which opens the window.

use super::args::Play;
use anyhow::Result;
use std::path::PathBuf;

#[cfg(feature = "gui")]
pub fn run(args: Play, data_dir: Option<PathBuf>) -> Result<()> {
    use crate::app::{BoardSize, Launch};
    let fit = args.fit.then_some(BoardSize::FitScreen { mines: args.game.mines });
    let outcome = crate::sdl::run(Launch {
        size: args.game.spec()?.map(BoardSize::Exactly).or(fit),
        file: args.file.as_deref().map(|path| subject(path, data_dir.as_deref())).transpose()?,
        folders: crate::store::Folders::find(data_dir)?,
        first_click: args.game.first_click_rule()?,
        seed: args.game.seed,
        no_guess: args.game.no_guess,
        scale: args.scale,
        theme: args.theme,
        fullscreen: args.fullscreen,
    });
    // Whether --mines goes with --fit shows only once the screen has been measured.
    outcome.map_err(|error| match error.downcast::<crate::model::SpecError>() {
        Ok(refusal) => super::WrongCall(refusal.to_string()).into(),
        Err(other) => other,
    })
}

/// A game from the history, or what a file holds.
#[cfg(feature = "gui")]
fn subject(path: &std::path::Path, data_dir: Option<&std::path::Path>) -> Result<crate::app::Subject> {
    use crate::app::Subject;
    use anyhow::Context;
    match crate::store::load_stored(path, data_dir).with_context(|| path.display().to_string())? {
        Some(replay) => Ok(Subject::Replay(replay.into())),
        None => Subject::from_file(path),
    }
}

#[cfg(not(feature = "gui"))]
pub fn run(args: Play, _data_dir: Option<PathBuf>) -> Result<()> {
    args.game.spec()?;
    anyhow::bail!(
        "this build has no window, as it was made without the gui feature (see --help for the subcommands)"
    )
}
