//! All that the Statistics dialog shows for one category. A worker puts it together, as there may be a great many
//! games to go through.

use super::charts::{self, ChartType};
use super::losses;
use crate::catalogue::message;
use crate::date;
use crate::model::{Rules, Spec};
use crate::store::{Filter, History, Records, Statistics};
use crate::ui::widgets::chart::Chart;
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

#[derive(Default)]
pub struct Overview {
    /// Every category in which the history has a game of the player's own.
    pub played_categories: Vec<Category>,
    /// The name and the value of each total.
    pub totals: Vec<(String, String)>,
    pub records: Records,
    /// The line that sums up today's games.
    pub today: String,
    /// A chart of every type, so that choosing another takes no time. The chart of losses here counts false starts.
    charts: Vec<(ChartType, Chart)>,
    losses_without_false_starts: Chart,
}

impl Overview {
    pub fn read(history: &History, category: &Category) -> Result<Self> {
        let mut statistics =
            history.statistics(category.spec, category.rules, &Filter::default())?;
        let today = date::local(date::now_ms()).date();
        let todays_games = statistics.on_day(today, &TimeZone::system());
        let totals = totals(&statistics);
        let charts = ChartType::ALL.map(|chart_type| {
            (
                chart_type,
                charts::chart(&statistics, &todays_games, chart_type),
            )
        });
        // This takes the false starts out of the statistics, so it comes after all that counts them.
        let losses_without_false_starts = losses::chart_without_false_starts(&mut statistics);

        let played_categories = history
            .categories()?
            .into_iter()
            .map(|(spec, rules)| Category { spec, rules });
        Ok(Self {
            played_categories: played_categories.collect(),
            totals,
            records: statistics.records,
            today: records::today(&todays_games),
            charts: charts.into(),
            losses_without_false_starts,
        })
    }

    /// The chart of one type. `with_false_starts` matters only to the chart of losses.
    pub fn chart(&self, wanted: ChartType, with_false_starts: bool) -> Chart {
        if wanted == ChartType::Losses && !with_false_starts {
            return self.losses_without_false_starts.clone();
        }
        let (_, chart) = self
            .charts
            .iter()
            .find(|(chart_type, _)| *chart_type == wanted)
            .expect("there is a chart of every type");
        chart.clone()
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
