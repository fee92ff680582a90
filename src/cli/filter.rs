//! The options that pick games from the history.

use super::options::{WrongCall, one_of, size};
use super::output::{tell_of_mending, warn};
use crate::model::{BbbvRange, Level, Outcome, Spec};
use crate::store::{Filter, Folders, History, Journal};
use jiff::civil::Date;

#[derive(clap::Args)]
pub struct FilterOptions {
    /// Only games of this level
    #[arg(long, ignore_case = true, value_parser = one_of(Level::ALL, Level::name), conflicts_with_all = ["size", "mines"])]
    level: Option<Level>,
    /// Only games on a board of this size
    #[arg(long, value_name = "WxH", value_parser = size, requires = "mines")]
    size: Option<(usize, usize)>,
    /// With this many mines
    #[arg(long, value_name = "N", requires = "size")]
    mines: Option<usize>,
    /// Only games that ended so
    #[arg(long, ignore_case = true, value_parser = one_of([Ending(Some(Outcome::Won)), Ending(Some(Outcome::Lost)), Ending(None)], |ending| Outcome::name_of(ending.0)))]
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
    #[arg(long, value_name = "DATE", value_parser = date)]
    since: Option<Date>,
    /// Up to the end of this day
    #[arg(long, value_name = "DATE", value_parser = date)]
    until: Option<Date>,
}

#[derive(Clone, Copy)]
struct Ending(Option<Outcome>);

/// A time of day would be dropped unseen, so it is refused.
fn date(text: &str) -> Result<Date, &'static str> {
    Date::strptime("%Y-%m-%d", text.trim())
        .map_err(|_| "expected a day that exists, such as 2025-01-31")
}

impl FilterOptions {
    pub fn filter(&self) -> Result<Filter, WrongCall> {
        let spec = self
            .size
            .zip(self.mines)
            .map(|((width, height), mines)| Spec::new(width, height, mines));
        if self
            .since
            .zip(self.until)
            .is_some_and(|(since, until)| since > until)
        {
            return Err(WrongCall("--since is later than --until".into()));
        }
        Ok(Filter {
            level: self.level.map(Some),
            spec: spec
                .transpose()
                .map_err(|error| WrongCall(error.to_string()))?,
            outcome: self.outcome.map(|ending| ending.0),
            bbbv: self.bbbv,
            no_flags: self.no_flags,
            player: self.player.clone(),
            since: self.since,
            until: self.until,
            ..Filter::default()
        })
    }
}

/// Asking makes no history where there is none.
pub fn history_if_any(folders: &Folders) -> Option<History<'static>> {
    if !History::exists(folders) && !Journal::any(folders) {
        return None;
    }
    let history = History::new(folders, &tell_of_mending);
    // What is stored can be listed even where nothing can be written.
    if let Err(error) = history.recover() {
        warn(&format!("a game could not be added: {error:#}"));
    }
    Some(history.for_reading())
}
