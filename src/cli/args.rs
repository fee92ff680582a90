//! The subcommands. Their names are a contract with scripts.

use super::autoplay::Autoplay;
use super::convert::Convert;
use super::desktop::{Completions, Manual};
use super::drill::DrillArgs;
use super::export::Export;
use super::generate::Generate;
use super::habits::Habits;
use super::history::List;
use super::import::Import;
use super::inspect::Inspect;
use super::play::Play;
use super::review::ReviewArgs;
use super::solve::Solve;
use super::stats::Stats;
use clap::Parser;
use std::path::PathBuf;

/// The Windows 3.1 Minesweeper. With no subcommand, it opens the game's window.
#[derive(Parser)]
#[command(name = "minesweeper", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Subcommand>,
    #[command(flatten)]
    pub play: Play,
    /// Keep the settings and everything else that the game stores in DIR, as MINESWEEPER_DATA_DIR does
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

// Deferred, so that a run builds the options of its own subcommand alone.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Subcommand {
    /// Print boards as text
    Generate(Generate),
    /// Give every hidden cell's chance of a mine, and the best move
    Solve(Solve),
    /// Judge each move of a replay, and say whether a loss was a mistake or bad luck
    Review(ReviewArgs),
    /// Let the solver play many games, and count its wins
    Autoplay(Autoplay),
    /// Print positions to practise on, with their answers
    Drill(DrillArgs),
    /// List every game that was played or imported
    History(List),
    /// Add replays, or folders of them, to the history
    Import(Import),
    /// Write games of the history as replay files
    Export(Export),
    /// Give your totals and records, for each board and set of rules
    Stats(Stats),
    /// Say which patterns cost you time, over all levels unless one is named
    Habits(Habits),
    /// Give the figures of replays and boards
    Inspect(Inspect),
    /// Write a replay or a board in another format
    Convert(Convert),
    /// Print a shell's script for completing these arguments
    Completions(Completions),
    /// Write the man pages
    Manual(Manual),
    /// Print the icon as SVG
    Icon,
}
