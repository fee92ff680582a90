//! The command line.
//!
//! Each subcommand has a file with its arguments and a `run` function, which checks the arguments before it starts
//! any work. Only `completions`, `manual` and `icon` share a file, which is `desktop`.
//!
//! The exit status is 0 for success, 1 if the work failed, and 2 if the call itself was wrong.

mod args;
mod autoplay;
mod convert;
mod desktop;
mod drill;
mod export;
mod filter;
mod game_fields;
mod generate;
mod habits;
mod history;
mod import;
mod inspect;
mod interrupt;
mod options;
mod output;
mod play;
mod review;
mod solve;
mod stats;

use crate::store::Folders;
use crate::words::notices;
use anyhow::{Result, bail};
use args::{Cli, Subcommand};
use clap::{CommandFactory, Parser};
use options::WrongCall;
#[cfg(not(windows))]
use std::env::args_os;
use std::io;
use std::process::ExitCode;
#[cfg(windows)]
use wild::args_os;

const STATUS_FAILED: u8 = 1;
/// clap ends with the same status when it cannot parse the arguments.
const STATUS_WRONG_CALL: u8 = 2;

/// Runs the `minesweeper` program on this process's arguments.
pub fn run() -> ExitCode {
    if has_no_console() {
        std::panic::set_hook(Box::new(|panic| alert_if_no_console(&panic.to_string())));
    } else {
        // On Windows, minesweeper.com starts this program and passes on its standard streams. They work only once
        // we have joined its console.
        #[cfg(windows)]
        winsafe::AttachConsole(winsafe::PidParent::Parent).ok();
    }
    let cli = match Cli::try_parse_from(args_os()) {
        Ok(cli) => cli,
        // clap also answers --help and --version in this way.
        Err(answer) => {
            alert_if_no_console(&answer.to_string());
            answer.exit()
        }
    };
    match dispatch(cli) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader of our output has all that it wants, as in `minesweeper history | head`.
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => report_failure(&error),
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Tells the user what went wrong, and returns the status to exit with.
fn report_failure(error: &anyhow::Error) -> ExitCode {
    let message = notices::without_error_numbers(&format!("{error:#}"));
    output::warn(&message);
    alert_if_no_console(&message);
    if error.is::<WrongCall>() {
        ExitCode::from(STATUS_WRONG_CALL)
    } else {
        ExitCode::from(STATUS_FAILED)
    }
}

/// Whether standard error leads nowhere, as when Windows starts the game from its icon.
#[cfg(all(windows, feature = "gui"))]
fn has_no_console() -> bool {
    use std::os::windows::io::AsRawHandle;
    io::stderr().as_raw_handle().is_null()
}

#[cfg(not(all(windows, feature = "gui")))]
fn has_no_console() -> bool {
    false
}

/// Shows a message in a box if there is no console to print it on.
#[cfg_attr(not(feature = "gui"), expect(unused_variables))]
fn alert_if_no_console(message: &str) {
    #[cfg(feature = "gui")]
    if has_no_console() {
        crate::sdl::identity::alert(message);
    }
}

/// Runs the subcommand, or opens the window if there is none.
fn dispatch(cli: Cli) -> Result<()> {
    let Some(subcommand) = cli.command else {
        return play::run(cli.play, cli.data_dir);
    };
    if cli.play != play::PlayArgs::default() {
        bail!(WrongCall(
            "give a subcommand's options after its name".into()
        ));
    }
    let data_dir = cli.data_dir;
    match subcommand {
        Subcommand::Generate(args) => generate::run(&args),
        Subcommand::Solve(args) => solve::run(&args),
        Subcommand::Review(args) => review::run(&args, data_dir.as_deref()),
        Subcommand::Autoplay(args) => autoplay::run(&args),
        Subcommand::Drill(args) => drill::run(&args),
        Subcommand::History(args) => history::run(&args, &Folders::find(data_dir)?),
        Subcommand::Import(args) => import::run(&args, &Folders::find(data_dir)?),
        Subcommand::Export(args) => export::run(&args, &Folders::find(data_dir)?),
        Subcommand::Stats(args) => stats::run(&args, &Folders::find(data_dir)?),
        Subcommand::Habits(args) => habits::run(&args, &Folders::find(data_dir)?),
        Subcommand::Inspect(args) => inspect::run(&args, data_dir.as_deref()),
        Subcommand::Convert(args) => convert::run(&args, data_dir.as_deref()),
        Subcommand::Completions(args) => desktop::print_completions(&args, Cli::command()),
        Subcommand::Manual(args) => desktop::write_manual(&args, Cli::command()),
        Subcommand::Icon => desktop::print_icon(),
    }
}
