//! Turns the arguments into the options of a launch, and opens the window with them.

use super::PlayArgs;
use crate::app::{BoardSize, Launch, Origin, Start, load_file};
use crate::catalogue::{self, Language};
use crate::cli::options::WrongCall;
use crate::entropy::fresh_seed;
use crate::model::{CELL_PIXELS, Level, Spec, SpecError, Tiling};
use crate::store::Folders;
use anyhow::{Result, bail};
use std::path::PathBuf;
use std::sync::Arc;

pub fn run(args: PlayArgs, data_dir: Option<PathBuf>) -> Result<()> {
    args.check_tiling()?;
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
        tiling: tiling(&args, spec),
        first,
        notice,
        folders: Folders::find(data_dir)?,
        rules: args.game.rules()?,
        bbbv: args.game.bbbv,
        seed: args.game.seed,
        seeds: Arc::new(fresh_seed),
        cell: args.cell.or(args.scale.map(|scale| scale * CELL_PIXELS)),
        theme: args.theme,
        language: args.language,
        system_language: system_language(),
        fullscreen: args.fullscreen,
    };
    catalogue::keep_terms();
    let outcome = crate::sdl::run(launch);
    // An error goes to the terminal, where all is in English.
    Language::English.use_on_this_thread();
    outcome.map_err(blame_the_call_for_a_bad_size)
}

fn system_language() -> Language {
    // The made-up language shows whether longer text would fit. It is for developers and translators.
    if std::env::var_os("MINESWEEPER_LANGUAGE").is_some_and(|name| name == "pseudo") {
        Language::Pseudo
    } else {
        Language::for_locales(sys_locale::get_locales())
    }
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

/// The tiling that was asked for. `None` leaves it to the settings.
///
/// A size or a seed sets the saved tiling aside, so that one command deals the same board for every player.
fn tiling(args: &PlayArgs, spec: Option<Spec>) -> Option<Tiling> {
    let names_a_board = spec.is_some() || args.fit || args.game.seed.is_some();
    match args.game.tiling() {
        None if names_a_board => Some(Tiling::CLASSIC),
        asked => asked,
    }
}

/// Whether `--mines` is too many for `--fit`, or the saved size can wrap, shows only once the window is starting. It is
/// a wrong call all the same.
fn blame_the_call_for_a_bad_size(error: anyhow::Error) -> anyhow::Error {
    match error.downcast::<SpecError>() {
        Ok(refusal) => WrongCall(refusal.to_string()).into(),
        Err(other) => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::args::Cli;
    use crate::model::Shape;
    use clap::Parser;

    fn tiling_of(options: &str) -> Option<Tiling> {
        let words = ["minesweeper"]
            .into_iter()
            .chain(options.split_whitespace());
        let args = Cli::parse_from(words).play;
        tiling(&args, args.game.spec().unwrap())
    }

    #[test]
    fn a_size_or_a_seed_sets_the_saved_tiling_aside() {
        for options in ["", "--no-guess", "--fullscreen"] {
            assert_eq!(tiling_of(options), None, "{options}");
        }
        for options in [
            "--level expert",
            "--size 9x9 --mines 10",
            "--fit",
            "--seed 1",
            "--shape square",
        ] {
            assert_eq!(tiling_of(options), Some(Tiling::CLASSIC), "{options}");
        }
        let hexagons = Tiling::new(Shape::Hexagon, false);
        assert_eq!(tiling_of("--seed 1 --shape hexagon"), Some(hexagons));
        assert_eq!(tiling_of("--wrap"), Some(Tiling::new(Shape::Square, true)));
    }
}
