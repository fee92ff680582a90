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
use anyhow::Result;
use args::{Cli, Subcommand};
use clap::{CommandFactory, Parser};
use options::WrongCall;
use std::io;
use std::process::ExitCode;

/// Runs the `minesweeper` program on this process's arguments.
pub fn run() -> ExitCode {
    let Err(error) = dispatch(Cli::parse()) else { return ExitCode::SUCCESS };
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    output::warn(&format!("{error:#}"));
    ExitCode::from(if error.is::<WrongCall>() { 2 } else { 1 })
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
