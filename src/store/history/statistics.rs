//! Best times, win rate and streaks, among the games played here.

use super::columns::{self, IN_CATEGORY, category};
use super::page::Summary;
use crate::model::{Rules, Spec, Verdict};
use rusqlite::{Connection, Result};

const BEST_TIMES: usize = 3;
const CHART_POINTS: usize = 120;
const LAST_RESET: &str = "(SELECT coalesce(max(last_game), 0) FROM resets)";

/// A win, or the average of a run of wins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Win {
    pub seconds: f64,
    pub bbbv_per_second: f64,
}

/// Games on a known board are left out, and assisted ones are counted apart. Any other game that was
/// not won counts against the player.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    pub played: usize,
    pub won: usize,
    pub assisted: usize,
    pub assisted_won: usize,
    pub streak: usize,
    pub longest_streak: usize,
    /// The fastest first.
    pub best: Vec<Summary>,
    pub best_rate: Option<f64>,
    /// The oldest first.
    pub wins: Vec<Win>,
    /// The verdict on each loss that has one, the oldest first.
    pub losses: Vec<Verdict>,
}

/// Of equal times, the earlier holds the record.
pub fn best_times(connection: &Connection, spec: Spec, rules: Rules, count: usize) -> Result<Vec<Summary>> {
    let select = format!(
        "SELECT * FROM games INDEXED BY best_times
        WHERE ranked_win AND {IN_CATEGORY} AND id > {LAST_RESET} ORDER BY time_ms, id LIMIT {count}"
    );
    connection.prepare(&select)?.query_map(category(spec, rules), Summary::read)?.collect()
}

/// Every size and set of rules that has been played here, the standard levels first.
pub fn categories(connection: &Connection) -> Result<Vec<(Spec, Rules)>> {
    let select =
        "SELECT DISTINCT width, height, mines, rules FROM games INDEXED BY played WHERE NOT imported";
    let mut select = connection.prepare(select)?;
    let rows = select.query_map([], |row| Ok((columns::spec(row)?, columns::rules(row)?)))?;
    let mut categories = rows.collect::<Result<Vec<_>>>()?;
    categories.sort_by_key(|(spec, _)| spec.level().is_none());
    Ok(categories)
}

pub fn statistics(connection: &Connection, spec: Spec, rules: Rules) -> Result<Statistics> {
    let mut select = connection.prepare(&format!(
        "SELECT outcome = 'won', tags, time_ms, rate, id > {LAST_RESET}, verdict FROM games INDEXED BY played
        WHERE NOT imported AND {IN_CATEGORY} ORDER BY id"
    ))?;
    let mut rows = select.query(category(spec, rules))?;
    let mut figures =
        Statistics { best: best_times(connection, spec, rules, BEST_TIMES)?, ..Statistics::default() };
    let mut wins = Vec::new();
    while let Some(row) = rows.next()? {
        let (won, tags): (bool, _) = (row.get(0)?, columns::tags(row, 1)?);
        if tags.known {
            continue;
        } else if tags.is_assisted() {
            figures.assisted += 1;
            figures.assisted_won += usize::from(won);
            continue;
        }
        figures.played += 1;
        figures.streak = if won { figures.streak + 1 } else { 0 };
        figures.longest_streak = figures.longest_streak.max(figures.streak);
        let verdict = row.get_ref(5)?.as_str().ok();
        figures.losses.extend(Verdict::LOSSES.into_iter().find(|loss| Some(loss.name()) == verdict));
        if won {
            let (time_ms, rate): (u32, Option<f64>) = (row.get(2)?, row.get(3)?);
            wins.push(Win { seconds: f64::from(time_ms) / 1000.0, bbbv_per_second: rate.unwrap_or(0.0) });
            if rate > figures.best_rate && tags.is_ranked() && row.get(4)? {
                figures.best_rate = rate;
            }
        }
    }
    Ok(Statistics { won: wins.len(), wins: averaged(&wins), ..figures })
}

/// Cuts the wins into runs of nearly equal length, one for each point of the chart.
fn averaged(wins: &[Win]) -> Vec<Win> {
    let points = wins.len().min(CHART_POINTS);
    let average = |point: usize| {
        let run = &wins[point * wins.len() / points..(point + 1) * wins.len() / points];
        let mean = |figure: fn(&Win) -> f64| run.iter().map(figure).sum::<f64>() / run.len() as f64;
        Win { seconds: mean(|win| win.seconds), bbbv_per_second: mean(|win| win.bbbv_per_second) }
    };
    (0..points).map(average).collect()
}
