//! The command line: arguments are parsed, then checked, and only then does work start.

mod args;
mod autoplay;
mod convert;
mod desktop;
mod drill;
mod export;
mod filter;
mod generate;
mod habits;
mod history;
mod import;
mod inspect;
mod interrupt;
mod options;
mod output;
mod play;
mod record;
mod review;
mod solve;
mod stats;

use crate::store::Folders;
use crate::words::notices;
use anyhow::Result;
use args::{Cli, Subcommand};
use clap::{CommandFactory, Parser};
use options::WrongCall;
#[cfg(not(windows))]
use std::env::args_os;
use std::io;
use std::process::ExitCode;
#[cfg(windows)]
use wild::args_os;

/// Runs the `minesweeper` program on this process's arguments.
pub fn run() -> ExitCode {
    if is_unheard() {
        std::panic::set_hook(Box::new(|panic| alert(&panic.to_string())));
    } else {
        // The handles that minesweeper.com passes on work only from within its console.
        #[cfg(windows)]
        winsafe::AttachConsole(winsafe::PidParent::Parent).ok();
    }
    let cli = match Cli::try_parse_from(args_os()) {
        Ok(cli) => cli,
        Err(answer) => {
            alert(&answer.to_string());
            answer.exit()
        }
    };
    let Err(error) = dispatch(cli) else {
        return ExitCode::SUCCESS;
    };
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    let message = notices::without_error_numbers(&format!("{error:#}"));
    output::warn(&message);
    alert(&message);
    ExitCode::from(if error.is::<WrongCall>() { 2 } else { 1 })
}

/// Whether standard error leads nowhere, as when Windows starts a program without a console.
fn is_unheard() -> bool {
    #[cfg(windows)]
    return cfg!(feature = "gui")
        && std::os::windows::io::AsRawHandle::as_raw_handle(&io::stderr()).is_null();
    #[cfg(not(windows))]
    false
}

/// Shows in a box what could not be printed.
#[cfg_attr(not(feature = "gui"), expect(unused_variables))]
fn alert(message: &str) {
    #[cfg(feature = "gui")]
    if is_unheard() {
        crate::sdl::identity::alert(message);
    }
}

fn dispatch(cli: Cli) -> Result<()> {
    match cli.command {
        None => play::run(cli.play, cli.data_dir),
        Some(_) if cli.play != play::Play::default() => {
            Err(WrongCall("give a subcommand's options after its name".into()).into())
        }
        Some(Subcommand::Generate(args)) => generate::run(&args),
        Some(Subcommand::Solve(args)) => solve::run(&args),
        Some(Subcommand::Review(args)) => review::run(&args, cli.data_dir.as_deref()),
        Some(Subcommand::Autoplay(args)) => autoplay::run(&args),
        Some(Subcommand::Drill(args)) => drill::run(&args),
        Some(Subcommand::History(args)) => history::run(&args, &Folders::find(cli.data_dir)?),
        Some(Subcommand::Import(args)) => import::run(&args, &Folders::find(cli.data_dir)?),
        Some(Subcommand::Export(args)) => export::run(&args, &Folders::find(cli.data_dir)?),
        Some(Subcommand::Stats(args)) => stats::run(&args, &Folders::find(cli.data_dir)?),
        Some(Subcommand::Habits(args)) => habits::run(&args, &Folders::find(cli.data_dir)?),
        Some(Subcommand::Inspect(args)) => inspect::run(&args, cli.data_dir.as_deref()),
        Some(Subcommand::Convert(args)) => convert::run(&args, cli.data_dir.as_deref()),
        Some(Subcommand::Completions(args)) => desktop::print_completions(&args, Cli::command()),
        Some(Subcommand::Manual(args)) => desktop::write_manual(&args, Cli::command()),
        Some(Subcommand::Icon) => desktop::print_icon(),
    }
}
