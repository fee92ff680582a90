//! The program's arguments and its list of subcommands. Scripts rely on their names, so those never change.
//!
//! clap prints the doc comments here, and those on each subcommand's arguments, as the text of `--help`.

use super::autoplay::AutoplayArgs;
use super::convert::ConvertArgs;
use super::desktop::{CompletionsArgs, ManualArgs};
use super::drill::DrillArgs;
use super::export::ExportArgs;
use super::generate::GenerateArgs;
use super::habits::HabitsArgs;
use super::history::HistoryArgs;
use super::import::ImportArgs;
use super::inspect::InspectArgs;
use super::play::PlayArgs;
use super::review::ReviewArgs;
use super::solve::SolveArgs;
use super::stats::StatsArgs;
use clap::Parser;
use std::path::PathBuf;

/// The Windows 3.1 Minesweeper. With no subcommand, it opens the game's window.
#[derive(Parser)]
#[command(name = "minesweeper", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Subcommand>,
    #[command(flatten)]
    pub play: PlayArgs,
    /// Keep the settings and everything else that the game stores in DIR, as MINESWEEPER_DATA_DIR does
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

// With `defer`, clap builds the options of only the subcommand that was called, which makes for a quicker start.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Subcommand {
    /// Print boards as text
    Generate(GenerateArgs),
    /// Give every hidden cell's chance of a mine, and the best move
    Solve(SolveArgs),
    /// Judge each move of a replay, and say whether a loss was a mistake or bad luck
    Review(ReviewArgs),
    /// Let the solver play many games, and count its wins
    Autoplay(AutoplayArgs),
    /// Print positions to practise on, with their answers
    Drill(DrillArgs),
    /// List every game that was played or imported
    History(HistoryArgs),
    /// Add replays, or folders of them, to the history
    Import(ImportArgs),
    /// Write games of the history as replay files, which import reads
    Export(ExportArgs),
    /// Give your totals and records, for each board and set of rules
    Stats(StatsArgs),
    /// Say which patterns cost you time, over all levels unless one is named, and on squares unless a shape is
    Habits(HabitsArgs),
    /// Give the figures of replays and boards
    Inspect(InspectArgs),
    /// Write a replay or a board in another format
    Convert(ConvertArgs),
    /// Print a shell's script for completing these arguments
    Completions(CompletionsArgs),
    /// Write the man pages
    Manual(ManualArgs),
    /// Print the icon as SVG
    Icon,
}
