//! All that the Statistics dialog shows for one category and range of dates. A worker puts it together, as there
//! may be a great many games to go through.

use super::charts::{self, ChartType, ChartedGames};
use super::losses;
use super::reading::{self, ReadableChart, Reading, Subjects};
use crate::app::dialogs::date_range::Days;
use crate::catalogue::message;
use crate::date;
use crate::model::{Rules, Spec};
use crate::store::{History, Statistics};
use crate::words::{names, records};
use anyhow::Result;
use jiff::tz::TimeZone;

/// The games that can be compared with one another, as they have the same board and the same rules.
#[derive(Clone, Copy, PartialEq)]
pub struct Category {
    pub spec: Spec,
    pub rules: Rules,
}

impl Category {
    pub fn name(self) -> String {
        message!(
            "statistics-category",
            board = names::board(self.spec),
            rules = names::rules(self.rules)
        )
    }
}

/// The games that an overview is about.
#[derive(Clone, Copy, PartialEq)]
pub struct Scope {
    pub category: Category,
    pub days: Days,
}

#[derive(Default)]
pub struct Overview {
    /// Every category in which the history has a game of the player's own.
    pub played_categories: Vec<Category>,
    /// The name and the value of each total.
    pub totals: Vec<(String, String)>,
    /// The line that sums up today's games.
    pub today: String,
    pub games: ChartedGames,
    /// A chart of every type, so that choosing another takes no time. The chart of losses here counts false starts.
    charts: Vec<(ChartType, ReadableChart)>,
    losses_without_false_starts: ReadableChart,
}

impl Overview {
    pub fn read(history: &History, scope: &Scope) -> Result<Self> {
        let Category { spec, rules } = scope.category;
        let statistics = history.statistics(spec, rules, &scope.days.filter())?;
        let todays_games = if scope.days.is_limited() {
            history
                .statistics(spec, rules, &Days::today().filter())?
                .games
        } else {
            let today = date::local(date::now_ms()).date();
            statistics.on_day(today, &TimeZone::system())
        };
        let games = ChartedGames::new(statistics, todays_games);
        let charts =
            ChartType::ALL.map(|chart_type| (chart_type, charts::chart(&games, chart_type)));

        let played_categories = history
            .categories()?
            .into_iter()
            .map(|(spec, rules)| Category { spec, rules });
        Ok(Self {
            played_categories: played_categories.collect(),
            totals: totals(&games.statistics),
            today: records::today(&games.today),
            charts: charts.into(),
            losses_without_false_starts: losses::chart(&games.statistics.games, false),
            games,
        })
    }

    /// The chart of one type. `with_false_starts` matters only to the chart of losses.
    pub fn chart(&self, wanted: ChartType, with_false_starts: bool) -> &ReadableChart {
        if wanted == ChartType::Losses && !with_false_starts {
            return &self.losses_without_false_starts;
        }
        let (_, chart) = self
            .charts
            .iter()
            .find(|(chart_type, _)| *chart_type == wanted)
            .expect("there is a chart of every type");
        chart
    }

    /// Reads out a stop of one of this overview's charts. Returns `None` if the chart has no such stop.
    pub fn read_out(&self, chart: &ReadableChart, stop: usize) -> Option<Reading> {
        let games = &self.games.statistics.games;
        match &chart.subjects {
            Subjects::None => None,
            Subjects::Wins(ids) => {
                let id = *ids.get(stop)?;
                let win = games
                    .iter()
                    .chain(&self.games.today)
                    .find(|game| game.id == id)?;
                Some(reading::of_win(win, games))
            }
            Subjects::Bbbvs(groups) => Some(reading::of_bbbv(groups.get(stop)?, games)),
            Subjects::Losses(bars) => Some(reading::of_losses(bars.get(stop)?)),
        }
    }
}

fn totals(statistics: &Statistics) -> Vec<(String, String)> {
    let assisted = message!(
        "statistics-assisted-value",
        won = statistics.assisted_won,
        played = statistics.assisted
    );
    vec![
        (
            message!("statistics-played"),
            statistics.games.len().to_string(),
        ),
        (
            message!("statistics-false-starts"),
            statistics.false_starts().to_string(),
        ),
        (
            message!("statistics-won"),
            statistics.wins().count().to_string(),
        ),
        (
            message!("statistics-win-rate"),
            records::win_rate(statistics),
        ),
        (message!("statistics-streak"), records::streak(statistics)),
        (message!("statistics-assisted"), assisted),
    ]
}
