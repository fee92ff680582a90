//! What `history`, `stats`, `habits` and `export` share: the options that pick games, and the way to open the history.

use super::options::{Dimensions, WrongCall, custom_spec, one_of, parse_size};
use super::output::{tell_of_mending, warn};
use crate::model::{BbbvRange, Level, Outcome, Shape, Tiling};
use crate::store::{Filter, Folders, History, Journal};
use jiff::civil::Date;

#[derive(clap::Args)]
pub struct FilterOptions {
    /// Only games of this level, on squares that do not wrap unless --shape or --wrap is given
    #[arg(long, ignore_case = true, value_parser = one_of(Level::ALL, Level::name), conflicts_with_all = ["size", "mines"])]
    level: Option<Level>,
    /// Only games on a board of this size, on squares that do not wrap unless --shape or --wrap is given
    #[arg(long, value_name = "WxH", value_parser = parse_size, requires = "mines")]
    size: Option<Dimensions>,
    /// With this many mines
    #[arg(long, value_name = "N", requires = "size")]
    mines: Option<usize>,
    /// Only games on cells of this shape
    #[arg(long, ignore_case = true, value_parser = one_of(Shape::ALL, Shape::name))]
    shape: Option<Shape>,
    /// Only games on a board that wraps
    #[arg(long)]
    wrap: bool,
    /// Only games on a board that does not wrap
    #[arg(long, conflicts_with = "wrap")]
    no_wrap: bool,
    /// Only games that ended so
    #[arg(long, ignore_case = true, value_parser = one_of(Ending::ALL, Ending::name))]
    outcome: Option<Ending>,
    /// Only boards whose 3BV is in this range. Either end may be left out
    #[arg(long, value_name = "MIN-MAX", allow_hyphen_values = true)]
    bbbv: Option<BbbvRange>,
    /// Only games in which no mine was flagged
    #[arg(long)]
    no_flags: bool,
    /// Only games under exactly this name
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    player: Option<String>,
    /// From this day on, such as 2025-01-31
    #[arg(long, value_name = "DATE", value_parser = parse_date)]
    since: Option<Date>,
    /// Up to the end of this day
    #[arg(long, value_name = "DATE", value_parser = parse_date)]
    until: Option<Date>,
}

/// What the subcommands say when the filter leaves none of the player's own games.
pub const NONE_OF_YOUR_OWN: &str =
    "None of your own games fits. An imported game is yours only after `import --own`.";

/// A value of `--outcome`. It holds `None` for a game that was left unfinished.
#[derive(Clone, Copy)]
struct Ending(Option<Outcome>);

impl Ending {
    const ALL: [Self; 3] = [
        Self(Some(Outcome::Won)),
        Self(Some(Outcome::Lost)),
        Self(None),
    ];

    fn name(self) -> &'static str {
        Outcome::name_of(self.0)
    }
}

/// Reads a day. The usual parser would also accept a time of day and silently drop it, so the format is spelt out.
fn parse_date(text: &str) -> Result<Date, &'static str> {
    Date::strptime("%Y-%m-%d", text.trim())
        .map_err(|_| "expected a day that exists, such as 2025-01-31")
}

impl FilterOptions {
    /// The one tiling that the options name, which is the classic one if they say nothing.
    pub fn tiling(&self) -> Tiling {
        Tiling::new(self.shape.unwrap_or_default(), self.wrap)
    }

    /// Checks the options, and turns them into a filter for the history.
    pub fn filter(&self) -> Result<Filter, WrongCall> {
        if let (Some(since), Some(until)) = (self.since, self.until)
            && since > until
        {
            return Err(WrongCall("--since is later than --until".into()));
        }
        // A level or a size names one board, just as it does for a new game. So games on other tilings, whose times
        // cannot be compared, never slip into `--level expert`.
        let names_a_board = self.level.is_some() || self.size.is_some();
        let tiling = self.tiling();
        let is_shape_fixed = names_a_board || self.shape.is_some();
        let is_wrap_fixed = names_a_board || self.wrap || self.no_wrap;
        Ok(Filter {
            level: self.level.map(Some),
            spec: custom_spec(self.size, self.mines, tiling)?,
            shape: is_shape_fixed.then_some(tiling.shape),
            wraps: is_wrap_fixed.then_some(tiling.wraps),
            outcome: self.outcome.map(|Ending(outcome)| outcome),
            bbbv: self.bbbv,
            no_flags: self.no_flags,
            player: self.player.clone(),
            since: self.since,
            until: self.until,
            ..Filter::default()
        })
    }
}

/// Opens the history for reading, which may first write to it: see [`History::recover`]. Returns `None` if there is
/// neither a history nor a journal yet, so that a mere question creates no files.
pub fn history_if_any(folders: &Folders) -> Option<History<'static>> {
    if !History::exists(folders) && !Journal::any(folders) {
        return None;
    }
    let history = History::new(folders, &tell_of_mending);
    // Games that were left in journals are added first. If that fails, as on a read-only disk, the games that are
    // stored already can still be listed.
    if let Err(error) = history.recover() {
        warn(&format!("a game could not be added: {error:#}"));
    }
    Some(history.for_reading())
}
