//! The arguments. Their names are a contract with scripts.

use super::autoplay::Autoplay;
use super::convert::Convert;
use super::desktop::{Completions, Manual};
use super::generate::Generate;
use super::history::List;
use super::import::Import;
use super::inspect::Inspect;
use super::review::ReviewArgs;
use super::solve::Solve;
use crate::model::{FirstClick, Level, Point, Recipe, Spec};
use crate::store::MAX_SCALE;
use crate::theme::Theme;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args, Parser};
use std::path::PathBuf;

/// A call that parses but makes no sense. It ends with status 2, as clap's own errors do.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongCall(pub String);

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

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Print boards as text
    Generate(Generate),
    /// Give every hidden cell's chance of a mine, and the best move
    Solve(Solve),
    /// Judge each move of a replay, and say whether a loss was a mistake or bad luck
    Review(ReviewArgs),
    /// Let the solver play many games, and count its wins
    Autoplay(Autoplay),
    /// List every game that was played or imported
    History(List),
    /// Add replays, or folders of them, to the history
    Import(Import),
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

#[derive(Args, Default, PartialEq)]
pub struct Play {
    #[command(flatten)]
    pub game: GameOptions,
    /// As many cells as fill the screen, at Expert's density unless --mines is given
    #[arg(long, group = "sized", conflicts_with = "level")]
    pub fit: bool,
    /// Deal the board that a code stands for, with its first cell marked
    #[arg(long, conflicts_with_all = ["level", "size", "mines", "fit", "seed", "first_click", "no_guess", "file", "daily"])]
    pub code: Option<Recipe>,
    /// Play today's no-guess board, at Beginner unless --level is given. It is the same for everyone
    #[arg(long, conflicts_with_all = ["size", "mines", "fit", "file", "seed", "first_click", "no_guess"])]
    pub daily: bool,
    /// Start in fullscreen
    #[arg(long)]
    pub fullscreen: bool,
    /// Enlarge the picture N times
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(i32).range(1..=i64::from(MAX_SCALE)))]
    pub scale: Option<i32>,
    /// The colours and the art
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Theme::ALL, Theme::name))]
    pub theme: Option<Theme>,
    /// A board to play or a position to study
    #[arg(conflicts_with_all = ["level", "size", "mines", "fit", "seed", "first_click", "no_guess"])]
    pub file: Option<PathBuf>,
}

#[derive(Args, Default, PartialEq)]
#[command(group(ArgGroup::new("sized")))]
pub struct GameOptions {
    /// 8x8 with 10 mines, 16x16 with 40, or 30x16 with 99
    #[arg(long, ignore_case = true, value_parser = one_of(Level::ALL, Level::name), conflicts_with_all = ["size", "mines"])]
    level: Option<Level>,
    /// Any other size of board
    #[arg(long, value_name = "WxH", value_parser = size, group = "sized", requires = "mines")]
    size: Option<(usize, usize)>,
    /// The number of mines on that board
    #[arg(long, value_name = "N", requires = "sized")]
    pub mines: Option<usize>,
    /// The same options, seed and first click give the same board
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The first cell is no mine (the default), is a zero, or has no protection
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = one_of(FirstClick::ALL, FirstClick::name))]
    pub first_click: Option<FirstClick>,
    /// Logic alone clears the board from the first click, which is a zero
    #[arg(long)]
    pub no_guess: bool,
}

impl GameOptions {
    /// The rule for the first click that was asked for or is implied, if there is one.
    pub fn first_click_rule(&self) -> Result<Option<FirstClick>, WrongCall> {
        match self.first_click {
            rule if !self.no_guess => Ok(rule),
            None | Some(FirstClick::Opening) => Ok(Some(FirstClick::Opening)),
            Some(rule) => Err(WrongCall(format!(
                "--no-guess starts with an opening, so it cannot go with --first-click {}",
                rule.name()
            ))),
        }
    }

    /// The board that was asked for, if one was.
    pub fn spec(&self) -> Result<Option<Spec>, WrongCall> {
        let custom =
            self.size.zip(self.mines).map(|((width, height), mines)| Spec::new(width, height, mines));
        Ok(custom.transpose().map_err(|error| WrongCall(error.to_string()))?.or(self.level.map(Level::spec)))
    }
}

fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    options: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let find =
        move |typed: String| options.into_iter().find(|&option| name(option).eq_ignore_ascii_case(&typed));
    PossibleValuesParser::new(options.map(name)).map(move |typed| find(typed).expect("clap has checked it"))
}

/// A number too long for a `usize` is simply past every limit.
fn pair(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let number = |text: &str| match text.trim().parse::<usize>() {
        Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => Some(usize::MAX),
        parsed => parsed.ok(),
    };
    text.split_once(separators).and_then(|(first, second)| number(first).zip(number(second)))
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    pair(text, &['x', 'X', '×']).ok_or("expected a width and a height, such as 30x16")
}

pub fn point(text: &str) -> Result<Point, &'static str> {
    pair(text, &[','])
        .map(|(x, y)| Point::new(x, y))
        .ok_or("expected a column and a row counted from 0, such as 3,5")
}
