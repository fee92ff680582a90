//! The charts that the Statistics dialog offers, and how each is made from the player's games.
//!
//! A point of a chart is a pair `(x, y)`. In a chart over time, `x` is the date in milliseconds since 1970. A *rate* is
//! 3BV per second. `docs/figures.md` defines 3BV and IOE.

use super::losses;
use super::reading::{ReadableChart, Subjects, day_and_time_of, day_of};
use crate::catalogue::message;
use crate::model::Figure;
use crate::store::{Played, Statistics, WinsOfBbbv, is_better};
use crate::ui::widgets::chart::{Chart, Plot, distinct, thinned};

/// The line through a chart of wins is the moving average of this many.
const AVERAGE_OF: usize = 12;
/// A line of more points than this would show no more detail.
const LINE_POINTS: usize = 400;
/// Wins with no date stand before the dated ones, on this share of the width that the dated ones take.
const UNDATED_SHARE: f64 = 0.1;
/// The dated wins count as spanning at least this long, so that the undated ones always get some room.
const LEAST_SPAN_MS: f64 = 1000.0;
/// Times, rates and IOEs are labelled with this many decimals.
const DECIMALS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum ChartType {
    Times,
    Rates,
    Ioes,
    TimeRecords,
    RateRecords,
    IoeRecords,
    WinsByBbbv,
    BestTimeByBbbv,
    /// This shows as a table. It has the subjects of the chart of wins by 3BV, as its rows.
    BestTimesTable,
    TodaysTimes,
    Losses,
}

impl ChartType {
    pub const ALL: [Self; 11] = [
        Self::Times,
        Self::Rates,
        Self::Ioes,
        Self::TimeRecords,
        Self::RateRecords,
        Self::IoeRecords,
        Self::WinsByBbbv,
        Self::BestTimeByBbbv,
        Self::BestTimesTable,
        Self::TodaysTimes,
        Self::Losses,
    ];

    pub fn name(self) -> String {
        match self {
            Self::Times => message!("chart-times"),
            Self::Rates => message!("chart-rates"),
            Self::Ioes => message!("chart-ioes"),
            Self::TimeRecords => message!("chart-time-records"),
            Self::RateRecords => message!("chart-rate-records"),
            Self::IoeRecords => message!("chart-ioe-records"),
            Self::WinsByBbbv => message!("chart-wins-by-bbbv"),
            Self::BestTimeByBbbv => message!("chart-best-time-by-bbbv"),
            Self::BestTimesTable => message!("chart-best-times-table"),
            Self::TodaysTimes => message!("chart-todays-times"),
            Self::Losses => message!("chart-losses"),
        }
    }
}

/// The games that the charts are made from.
#[derive(Default)]
pub struct ChartedGames {
    pub statistics: Statistics,
    pub by_bbbv: Vec<WinsOfBbbv>,
    /// These are there even if the statistics are of other dates.
    pub today: Vec<Played>,
}

impl ChartedGames {
    pub fn new(statistics: Statistics, today: Vec<Played>) -> Self {
        Self {
            by_bbbv: statistics.wins_by_bbbv(),
            statistics,
            today,
        }
    }
}

/// Makes a chart. If there is nothing to show, it is an empty one that says why.
pub fn chart(games: &ChartedGames, chart_type: ChartType) -> ReadableChart {
    let statistics = &games.statistics;
    let plot = match chart_type {
        ChartType::Times => plot_wins(statistics.wins(), Figure::Time),
        ChartType::Rates => plot_wins(statistics.wins(), Figure::Rate),
        ChartType::Ioes => plot_wins(statistics.wins(), Figure::Ioe),
        ChartType::TimeRecords => plot_records(statistics, Figure::Time),
        ChartType::RateRecords => plot_records(statistics, Figure::Rate),
        ChartType::IoeRecords => plot_records(statistics, Figure::Ioe),
        ChartType::WinsByBbbv | ChartType::BestTimesTable => {
            plot_columns(&games.by_bbbv, |group| Some(group.wins as f64), 0)
        }
        ChartType::BestTimeByBbbv => {
            let best_time = |group: &WinsOfBbbv| Some(seconds(group.best?.time_ms.into()));
            plot_columns(&games.by_bbbv, best_time, DECIMALS)
        }
        ChartType::TodaysTimes => {
            plot_wins(games.today.iter().filter(|game| game.is_won), Figure::Time)
        }
        ChartType::Losses => return losses::chart(&statistics.games, true),
    };
    plot.unwrap_or_else(|| ReadableChart::empty(why_empty(statistics, chart_type)))
}

/// Says why a chart of wins has nothing to show.
fn why_empty(statistics: &Statistics, chart_type: ChartType) -> String {
    let has_wins = statistics.wins().next().is_some();
    if chart_type == ChartType::TodaysTimes {
        message!("chart-no-wins-today")
    } else if !has_wins {
        message!("chart-no-wins")
    } else if chart_type == ChartType::Rates {
        message!("chart-no-rates")
    } else {
        // Every win has a time, an IOE and a 3BV, so only a chart of records can still be empty.
        message!("chart-no-records")
    }
}

/// A win, with its value of the figure that is charted.
#[derive(Clone, Copy)]
struct Sample<'a> {
    win: &'a Played,
    value: f64,
}

/// The samples of those wins for which the figure is defined.
fn samples<'a>(wins: impl Iterator<Item = &'a Played>, figure: Figure) -> Vec<Sample<'a>> {
    let mut samples = Vec::new();
    for win in wins {
        if let Some(value) = win.value(figure, None) {
            samples.push(Sample { win, value });
        }
    }
    samples
}

/// Converts a time to seconds. It is cut to hundredths and not rounded, to match the times shown elsewhere.
fn seconds(ms: f64) -> f64 {
    (ms / 10.0).floor() / 100.0
}

/// Places each sample at its date. The samples must run from the oldest to the newest, with the undated ones first.
/// Those are spread evenly over a short stretch before the first date.
fn points(samples: &[Sample], figure: Figure) -> Vec<(f64, f64)> {
    let undated = samples.partition_point(|sample| sample.win.date_ms.is_none());
    let date_of = |sample: &Sample| sample.win.date_ms.unwrap_or(0) as f64;
    let first_date = samples.get(undated).map_or(0.0, date_of);
    let last_date = samples.last().map_or(0.0, date_of);
    let span = (last_date - first_date).max(LEAST_SPAN_MS);
    let undated_step = UNDATED_SHARE * span / undated.max(1) as f64;

    let mut points = Vec::new();
    for (index, sample) in samples.iter().enumerate() {
        let x = match sample.win.date_ms {
            Some(date_ms) => date_ms as f64,
            None => first_date - (undated - index) as f64 * undated_step,
        };
        let y = if figure == Figure::Time {
            seconds(sample.value)
        } else {
            sample.value
        };
        points.push((x, y));
    }
    points
}

/// The labels for the two ends of a chart over time. They are days, with the times added if both are the same day.
/// Returns `None` if there are no samples.
fn date_labels(samples: &[Sample]) -> Option<[String; 2]> {
    let first = samples.first()?.win;
    let last = samples.last()?.win;
    let ends = [first, last];
    if day_of(first) == day_of(last) {
        Some(ends.map(day_and_time_of))
    } else {
        Some(ends.map(day_of))
    }
}

/// Pairs a plot with the wins that its stops stand for.
fn with_wins(plot: Plot, samples: &[Sample]) -> ReadableChart {
    ReadableChart {
        chart: Chart::Plot(plot),
        subjects: Subjects::Wins(samples.iter().map(|sample| sample.win.id).collect()),
    }
}

/// Plots a dot for each win that has the figure, and from the twelfth on a line through the average of the last twelve.
/// Returns `None` if there is no such win.
fn plot_wins<'a>(wins: impl Iterator<Item = &'a Played>, figure: Figure) -> Option<ReadableChart> {
    let samples = samples(wins, figure);
    let points = points(&samples, figure);
    let mut averages = Vec::new();
    for run in points.windows(AVERAGE_OF) {
        let (last_date, _) = run[AVERAGE_OF - 1];
        let sum: f64 = run.iter().map(|&(_, value)| value).sum();
        averages.push((last_date, sum / AVERAGE_OF as f64));
    }
    let plot = Plot {
        ends: date_labels(&samples)?,
        dots: distinct(&points),
        line: thinned(&averages, LINE_POINTS),
        decimals: DECIMALS,
        stops: points.into(),
        ..Plot::default()
    };
    Some(with_wins(plot, &samples))
}

/// Plots a dot for each win that beat the record, on a staircase that runs on to the latest win that could have set
/// one. Returns `None` if there is no record.
fn plot_records(statistics: &Statistics, figure: Figure) -> Option<ReadableChart> {
    let ranked_wins = samples(statistics.wins().filter(|win| win.is_ranked), figure);
    let mut steps: Vec<Sample> = Vec::new();
    for &sample in &ranked_wins {
        let record = steps.last().map(|record| record.value);
        if is_better(figure, sample.value, record) {
            steps.push(sample);
        }
    }
    let records = steps.len();
    // One more step shows how long the present record has stood. It gets no dot.
    steps.push(Sample {
        win: ranked_wins.last()?.win,
        value: steps.last()?.value,
    });
    let points = points(&steps, figure);

    // Each record holds until the date of the next.
    let mut staircase = Vec::new();
    for pair in thinned(&points, LINE_POINTS).windows(2) {
        let (date, record) = pair[0];
        let (next_date, _) = pair[1];
        staircase.push((date, record));
        staircase.push((next_date, record));
    }
    let plot = Plot {
        ends: date_labels(&steps)?,
        dots: distinct(&points[..records]),
        line: staircase,
        decimals: DECIMALS,
        stops: points[..records].into(),
        ..Plot::default()
    };
    Some(with_wins(plot, &steps[..records]))
}

/// Plots a column for each 3BV that has a height. Returns `None` if there is none.
fn plot_columns(
    groups: &[WinsOfBbbv],
    height_of: impl Fn(&WinsOfBbbv) -> Option<f64>,
    decimals: usize,
) -> Option<ReadableChart> {
    let mut plotted = Vec::new();
    let mut columns = Vec::new();
    for group in groups {
        if let Some(height) = height_of(group) {
            plotted.push(*group);
            columns.push((f64::from(group.bbbv), height));
        }
    }
    let label = |group: &WinsOfBbbv| message!("chart-bbbv-label", bbbv = group.bbbv);
    let plot = Plot {
        ends: [label(plotted.first()?), label(plotted.last()?)],
        stops: columns
            .iter()
            .map(|&(left, height)| (left + 0.5, height))
            .collect(),
        columns,
        decimals,
        ..Plot::default()
    };
    Some(ReadableChart {
        chart: Chart::Plot(plot),
        subjects: Subjects::Bbbvs(plotted),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{DAY_MS, Dealer, Tags};

    fn win(date_ms: Option<i64>, time_ms: u32) -> Played {
        Played {
            id: 1,
            date_ms,
            is_zoneless: true,
            is_won: true,
            is_false_start: false,
            is_played_here: true,
            is_ranked: true,
            no_flags: false,
            tags: Tags::default(),
            verdict: None,
            time_ms,
            bbbv: 100,
            clicks: time_ms / 500 + 1,
            effective_clicks: 1,
        }
    }

    fn chart_of(games: &[Played], chart_type: ChartType) -> Chart {
        let statistics = Statistics::of(games.to_vec(), None);
        chart(&ChartedGames::new(statistics, games.to_vec()), chart_type).chart
    }

    fn plot_of(games: &[Played], chart_type: ChartType) -> Plot {
        let Chart::Plot(plot) = chart_of(games, chart_type) else {
            panic!("there is no plot")
        };
        plot
    }

    fn has_dot_at(plot: &Plot, value: f64) -> bool {
        plot.dots.iter().any(|&(_, y)| (y - value).abs() < 1e-9)
    }

    #[test]
    fn the_best_and_the_worst_win_show_however_many_there_are() {
        let mut random = Dealer::new(1);
        for count in [2, 13, 401, 2361, 20_000] {
            let mut wins: Vec<Played> = (0..count)
                .map(|day| {
                    win(
                        Some(day as i64 * DAY_MS),
                        53_000 + random.below(40_000) as u32,
                    )
                })
                .collect();
            let best = count / 3;
            let worst = best + 1;
            wins[best] = win(wins[best].date_ms, 49_259);
            wins[worst] = win(wins[worst].date_ms, 125_000);
            for chart_type in [ChartType::Times, ChartType::TodaysTimes] {
                let plot = plot_of(&wins, chart_type);
                assert!(
                    has_dot_at(&plot, 49.25) && has_dot_at(&plot, 125.0),
                    "{count}"
                );
            }
            for (all_wins, records, best, worst) in [
                (
                    ChartType::Rates,
                    ChartType::RateRecords,
                    100.0 / 49.259,
                    0.8,
                ),
                (
                    ChartType::Ioes,
                    ChartType::IoeRecords,
                    100.0 / 99.0,
                    100.0 / 251.0,
                ),
            ] {
                let plot = plot_of(&wins, all_wins);
                assert!(
                    has_dot_at(&plot, best) && has_dot_at(&plot, worst),
                    "{count}"
                );
                assert!(has_dot_at(&plot_of(&wins, records), best), "{count}");
            }
            assert!(
                has_dot_at(&plot_of(&wins, ChartType::TimeRecords), 49.25),
                "{count}"
            );
        }
    }

    #[test]
    fn a_win_with_no_date_is_charted_before_the_others() {
        let wins = [
            win(None, 9000),
            win(Some(DAY_MS), 20_000),
            win(Some(3 * DAY_MS), 30_000),
        ];
        for chart_type in [ChartType::Times, ChartType::TimeRecords] {
            let plot = plot_of(&wins, chart_type);
            assert_eq!(plot.ends, ["No date", "1970-01-04"]);
            assert!(has_dot_at(&plot, 9.0));
            assert!(has_dot_at(&plot_of(&wins[..1], chart_type), 9.0));
        }
        let (x, time) = plot_of(&wins, ChartType::Times).dots[0];
        assert!(time == 9.0 && x < DAY_MS as f64);
    }

    #[test]
    fn the_average_is_always_of_twelve_wins() {
        let wins: Vec<Played> = (1..=13)
            .map(|second| win(Some(second.into()), 1000 * second))
            .collect();
        assert_eq!(
            plot_of(&wins, ChartType::Times).line,
            [(12.0, 6.5), (13.0, 7.5)]
        );
        assert_eq!(plot_of(&wins[..11], ChartType::Times).line, []);
    }

    #[test]
    fn an_empty_chart_says_what_is_missing() {
        let empty = |words: &str| Chart::Empty(words.into());
        let paused = Played {
            is_ranked: false,
            ..win(Some(0), 1000)
        };
        assert_eq!(
            chart_of(&[], ChartType::WinsByBbbv),
            empty("There are no wins to show.")
        );
        assert_eq!(
            chart_of(&[paused], ChartType::TimeRecords),
            empty("None of these wins counts for records.")
        );
        assert_eq!(
            chart_of(&[paused], ChartType::BestTimeByBbbv),
            empty("None of these wins counts for records.")
        );
        assert_eq!(
            chart_of(&[win(Some(0), 0)], ChartType::Rates),
            empty("Your wins took no time, so they have no 3BV/s.")
        );
        assert_eq!(
            chart_of(&[], ChartType::TodaysTimes),
            empty("You have not won yet today.")
        );
        assert_eq!(
            chart_of(&[paused], ChartType::Losses),
            empty("There are no losses to show.")
        );
        assert_eq!(
            chart_of(
                &[Played {
                    is_won: false,
                    ..paused
                }],
                ChartType::Losses
            ),
            empty("The coach has not judged any of these losses.")
        );
    }
}
