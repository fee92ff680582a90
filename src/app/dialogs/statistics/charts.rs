//! The charts of a player's wins.

use super::losses;
use crate::model::Figure;
use crate::store::{Played, Statistics, is_better};
use crate::ui::widgets::chart::{Chart, Plot, distinct, thinned};
use crate::words::{notices, records};
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Average(Figure),
    Records(Figure),
    Histogram,
    BestByBbbv,
    Today,
    Losses,
}

pub const KINDS: [(&str, Kind); 10] = [
    (
        "Time of wins, with the average of 12",
        Kind::Average(Figure::Time),
    ),
    (
        "3BV/s of wins, with the average of 12",
        Kind::Average(Figure::Rate),
    ),
    (
        "IOE of wins, with the average of 12",
        Kind::Average(Figure::Ioe),
    ),
    ("Progress of the best time", Kind::Records(Figure::Time)),
    ("Progress of the best 3BV/s", Kind::Records(Figure::Rate)),
    ("Progress of the best IOE", Kind::Records(Figure::Ioe)),
    ("Wins by 3BV", Kind::Histogram),
    ("Best time for each 3BV", Kind::BestByBbbv),
    ("Time of today's wins", Kind::Today),
    ("Why you lost, oldest to newest", Kind::Losses),
];
const AVERAGE_OF: usize = 12;
/// A line of more points than this would show no more.
const LINE_POINTS: usize = 400;
/// Wins with no date stand before the others, on this share of the width that those take.
const UNDATED_SHARE: f64 = 0.1;

/// A win, with the figure that is charted.
#[derive(Clone, Copy)]
struct Sample<'p> {
    win: &'p Played,
    value: f64,
}

/// Times are cut to hundredths everywhere, and never rounded up.
fn seconds(ms: f64) -> f64 {
    (ms / 10.0).floor() / 100.0
}

fn samples<'p>(
    wins: impl Iterator<Item = &'p Played>,
    figure: Figure,
) -> impl Iterator<Item = Sample<'p>> {
    wins.filter_map(move |win| {
        Some(Sample {
            win,
            value: win.value(figure, None)?,
        })
    })
}

/// Each sample over its date. They come from the oldest, with the undated ones first.
fn points(samples: &[Sample], figure: Figure) -> Vec<(f64, f64)> {
    let undated = samples.partition_point(|sample| sample.win.date_ms.is_none());
    let date_of =
        |sample: Option<&Sample>| sample.and_then(|sample| sample.win.date_ms).unwrap_or(0) as f64;
    let first_date = date_of(samples.get(undated));
    let span = (date_of(samples.last()) - first_date).max(1000.0);
    let undated_step = UNDATED_SHARE * span / undated.max(1) as f64;
    let point = |(index, sample): (usize, &Sample)| {
        let x = match sample.win.date_ms {
            Some(date_ms) => date_ms as f64,
            None => first_date - (undated - index) as f64 * undated_step,
        };
        (
            x,
            if figure == Figure::Time {
                seconds(sample.value)
            } else {
                sample.value
            },
        )
    };
    samples.iter().enumerate().map(point).collect()
}

/// What the player's clock showed, as History has it.
fn local_date(win: &Played) -> Option<DateTime> {
    let zone = if win.is_zoneless {
        TimeZone::UTC
    } else {
        TimeZone::system()
    };
    Some(zone.to_datetime(Timestamp::from_millisecond(win.date_ms?).ok()?))
}

/// The days of the first sample and the last, with the times where both are on one day.
fn date_labels(samples: &[Sample]) -> Option<[String; 2]> {
    let dates = [samples.first()?, samples.last()?].map(|sample| local_date(sample.win));
    let [first_day, last_day] = dates.map(|date| date.map(DateTime::date));
    let format = if first_day == last_day {
        "%Y-%m-%d %H:%M"
    } else {
        "%Y-%m-%d"
    };
    Some(dates.map(|date| {
        date.map_or(records::NO_DATE.into(), |date| {
            date.strftime(format).to_string()
        })
    }))
}

/// A dot for each win, and from the twelfth on a line through the average of the last twelve.
fn averaged<'p>(wins: impl Iterator<Item = &'p Played>, figure: Figure) -> Option<Plot> {
    let samples: Vec<Sample> = samples(wins, figure).collect();
    let points = points(&samples, figure);
    let average = |run: &[(f64, f64)]| {
        let (last_date, _) = run[AVERAGE_OF - 1];
        (
            last_date,
            run.iter().map(|&(_, value)| value).sum::<f64>() / AVERAGE_OF as f64,
        )
    };
    let averages: Vec<(f64, f64)> = points.windows(AVERAGE_OF).map(average).collect();
    Some(Plot {
        ends: date_labels(&samples)?,
        dots: distinct(&points),
        line: thinned(&averages, LINE_POINTS),
        decimals: 2,
        ..Plot::default()
    })
}

/// A dot for each record, on a staircase that runs up to the latest win.
fn progress(figures: &Statistics, figure: Figure) -> Option<Plot> {
    let mut steps: Vec<Sample> = Vec::new();
    let mut latest = None;
    for sample in samples(figures.wins().filter(|win| win.is_ranked), figure) {
        if is_better(
            figure,
            sample.value,
            steps.last().map(|record| record.value),
        ) {
            steps.push(sample);
        }
        latest = Some(sample.win);
    }
    // The last step is no new record: it shows how long the present one has stood.
    steps.push(Sample {
        win: latest?,
        value: steps.last()?.value,
    });
    let points = points(&steps, figure);
    let stair = |pair: &[(f64, f64)]| {
        let (next_date, _) = pair[1];
        let (_, record) = pair[0];
        [pair[0], (next_date, record)]
    };
    Some(Plot {
        ends: date_labels(&steps)?,
        dots: distinct(&points[..points.len() - 1]),
        line: thinned(&points, LINE_POINTS)
            .windows(2)
            .flat_map(stair)
            .collect(),
        decimals: 2,
        ..Plot::default()
    })
}

/// A column for each 3BV.
fn by_bbbv(heights: BTreeMap<u32, f64>, decimals: usize) -> Option<Plot> {
    let ends = [heights.first_key_value()?, heights.last_key_value()?]
        .map(|(bbbv, _)| format!("3BV {bbbv}"));
    let columns = heights
        .into_iter()
        .map(|(bbbv, height)| (bbbv.into(), height))
        .collect();
    Some(Plot {
        columns,
        ends,
        decimals,
        ..Plot::default()
    })
}

fn histogram(figures: &Statistics) -> Option<Plot> {
    let mut wins = BTreeMap::new();
    for win in figures.wins() {
        *wins.entry(win.bbbv).or_default() += 1.0;
    }
    by_bbbv(wins, 0)
}

fn best_times(figures: &Statistics) -> Option<Plot> {
    let times = figures
        .records
        .time_by_bbbv
        .iter()
        .map(|(&bbbv, &ms)| (bbbv, seconds(ms.into())));
    by_bbbv(times.collect(), 2)
}

pub fn chart(figures: &Statistics, today: &[Played], kind: Kind) -> Chart {
    let (plot, why_none) = match kind {
        Kind::Losses => return losses::chart(figures),
        _ if figures.wins().next().is_none() => (None, notices::NO_WINS),
        Kind::Average(figure) => (averaged(figures.wins(), figure), records::NO_RATES),
        Kind::Records(figure) => (progress(figures, figure), records::NO_RECORDS),
        Kind::Histogram => (histogram(figures), notices::NO_WINS),
        Kind::BestByBbbv => (best_times(figures), records::NO_RECORDS),
        Kind::Today => (
            averaged(today.iter().filter(|game| game.is_won), Figure::Time),
            records::NO_WINS_TODAY,
        ),
    };
    plot.map_or(Chart::Empty(why_none.into()), Chart::Plot)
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

    fn chart_of(games: &[Played], kind: Kind) -> Chart {
        chart(&Statistics::of(games.to_vec(), None), games, kind)
    }

    fn plot_of(games: &[Played], kind: Kind) -> Plot {
        let Chart::Plot(plot) = chart_of(games, kind) else {
            panic!("there is no plot")
        };
        plot
    }

    fn has_dot_at(plot: &Plot, value: f64) -> bool {
        plot.dots.iter().any(|&(_, y)| (y - value).abs() < 1e-9)
    }

    #[test]
    fn the_best_and_the_worst_win_show_however_many_there_are() {
        let mut dice = Dealer::new(1);
        for count in [2, 13, 401, 2361, 20_000] {
            let mut wins: Vec<Played> = (0..count)
                .map(|day| {
                    win(
                        Some(day as i64 * DAY_MS),
                        53_000 + dice.below(40_000) as u32,
                    )
                })
                .collect();
            let (best, worst) = (count / 3, count / 3 + 1);
            wins[best] = win(wins[best].date_ms, 49_259);
            wins[worst] = win(wins[worst].date_ms, 125_000);
            for kind in [Kind::Average(Figure::Time), Kind::Today] {
                let plot = plot_of(&wins, kind);
                assert!(
                    has_dot_at(&plot, 49.25) && has_dot_at(&plot, 125.0),
                    "{count}"
                );
            }
            for (figure, best, worst) in [
                (Figure::Rate, 100.0 / 49.259, 0.8),
                (Figure::Ioe, 100.0 / 99.0, 100.0 / 251.0),
            ] {
                let plot = plot_of(&wins, Kind::Average(figure));
                assert!(
                    has_dot_at(&plot, best) && has_dot_at(&plot, worst),
                    "{count}"
                );
                assert!(
                    has_dot_at(&plot_of(&wins, Kind::Records(figure)), best),
                    "{count}"
                );
            }
            assert!(
                has_dot_at(&plot_of(&wins, Kind::Records(Figure::Time)), 49.25),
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
        for kind in [Kind::Average(Figure::Time), Kind::Records(Figure::Time)] {
            let plot = plot_of(&wins, kind);
            assert_eq!(plot.ends, ["No date", "1970-01-04"]);
            assert!(has_dot_at(&plot, 9.0));
            assert!(has_dot_at(&plot_of(&wins[..1], kind), 9.0));
        }
        let (x, time) = plot_of(&wins, Kind::Average(Figure::Time)).dots[0];
        assert!(time == 9.0 && x < DAY_MS as f64);
    }

    #[test]
    fn the_average_is_always_of_twelve_wins() {
        let wins: Vec<Played> = (1..=13)
            .map(|second| win(Some(second.into()), 1000 * second))
            .collect();
        assert_eq!(
            plot_of(&wins, Kind::Average(Figure::Time)).line,
            [(12.0, 6.5), (13.0, 7.5)]
        );
        assert_eq!(plot_of(&wins[..11], Kind::Average(Figure::Time)).line, []);
    }

    #[test]
    fn an_empty_chart_says_what_is_missing() {
        let empty = |words: &str| Chart::Empty(words.into());
        let paused = Played {
            is_ranked: false,
            ..win(Some(0), 1000)
        };
        assert_eq!(chart_of(&[], Kind::Histogram), empty(notices::NO_WINS));
        assert_eq!(
            chart_of(&[paused], Kind::Records(Figure::Time)),
            empty(records::NO_RECORDS)
        );
        assert_eq!(
            chart_of(&[paused], Kind::BestByBbbv),
            empty(records::NO_RECORDS)
        );
        assert_eq!(
            chart_of(&[win(Some(0), 0)], Kind::Average(Figure::Rate)),
            empty(records::NO_RATES)
        );
        assert_eq!(
            chart(&Statistics::of(vec![paused], None), &[], Kind::Today),
            empty(records::NO_WINS_TODAY)
        );
        assert_eq!(chart_of(&[paused], Kind::Losses), empty(notices::NO_LOSSES));
        assert_eq!(
            chart_of(
                &[Played {
                    is_won: false,
                    ..paused
                }],
                Kind::Losses
            ),
            empty(records::NO_VERDICTS)
        );
    }
}
