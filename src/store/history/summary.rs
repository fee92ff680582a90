//! What one line of the list of games shows.

use super::columns;
use crate::model::{Outcome, Rules, Spec, Tags, Verdict};
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use rusqlite::{Result, Row};

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub id: i64,
    /// When the game began, in milliseconds since 1970. Some replay files do not say.
    pub date_ms: Option<i64>,
    /// Whether the date is just what some clock showed. Such a date reads the same in every time zone.
    pub is_zoneless: bool,
    pub player: String,
    pub imported: bool,
    /// Whether the game was played here, or the player has claimed it.
    pub is_own: bool,
    pub spec: Spec,
    pub rules: Rules,
    pub tags: Tags,
    /// This is `None` for an unfinished game.
    pub outcome: Option<Outcome>,
    pub time_ms: u32,
    pub bbbv: usize,
    pub solved_bbbv: usize,
    pub bbbv_per_second: Option<f64>,
    /// The efficiency, which is the 3BV solved per click. It is `None` if there was no click.
    pub ioe: Option<f64>,
    /// Whether no mine was ever flagged.
    pub no_flags: bool,
    /// Whether the game was lost or given up almost at once.
    pub is_false_start: bool,
    /// Why the game was lost, once that is known.
    pub verdict: Option<Verdict>,
}

impl Summary {
    pub fn date(&self) -> Option<Timestamp> {
        Timestamp::from_millisecond(self.date_ms?).ok()
    }

    /// Gives the date as the subcommands show it to a player who lives in `zone`, such as `2024-03-09 17:05`.
    pub fn local_date(&self, zone: &TimeZone) -> Option<String> {
        let moment = self.local_moment(zone)?;
        Some(moment.strftime("%Y-%m-%d %H:%M").to_string())
    }

    /// What the clock of a player who lives in `zone` showed at the game.
    pub fn local_moment(&self, zone: &TimeZone) -> Option<DateTime> {
        let zone = if self.is_zoneless {
            &TimeZone::UTC
        } else {
            zone
        };
        Some(zone.to_datetime(self.date()?))
    }

    /// The share of the board's 3BV that was solved, from 0 to 1.
    pub fn solved_share(&self) -> f64 {
        self.solved_bbbv as f64 / self.bbbv.max(1) as f64
    }

    /// How long the whole board would have taken at the game's pace. It is `None` if nothing was solved.
    pub fn estimated_ms(&self) -> Option<u32> {
        let ms =
            (u64::from(self.time_ms) * self.bbbv as u64).checked_div(self.solved_bbbv as u64)?;
        Some(u32::try_from(ms).unwrap_or(u32::MAX))
    }

    /// Lists what sets the game apart from a plain one that was played here. Only the `history` subcommand prints
    /// these words, so they are in English.
    pub fn notes(&self) -> impl Iterator<Item = &'static str> {
        let mut notes = Vec::new();
        if self.imported {
            notes.push(if self.is_own {
                "imported, own"
            } else {
                "imported"
            });
        }
        notes.extend(self.tags.names());
        if self.is_false_start {
            notes.push("false start");
        }
        notes.into_iter()
    }

    /// Reads a whole row of the table `games`.
    pub(super) fn read(row: &Row) -> Result<Self> {
        let imported: bool = row.get("imported")?;
        let is_claimed: bool = row.get("claimed")?;
        Ok(Self {
            id: row.get("id")?,
            date_ms: row.get("date_ms")?,
            is_zoneless: row.get("zoneless")?,
            player: row.get("player")?,
            imported,
            is_own: !imported || is_claimed,
            spec: columns::spec(row)?,
            rules: columns::rules(row)?,
            tags: columns::tags(row)?,
            outcome: columns::outcome(row)?,
            time_ms: row.get("time_ms")?,
            bbbv: columns::count(row, "bbbv")?,
            solved_bbbv: columns::count(row, "solved_bbbv")?,
            bbbv_per_second: row.get("rate")?,
            ioe: read_ioe(row)?,
            no_flags: columns::count(row, "right_effective")? == 0,
            is_false_start: row.get("false_start")?,
            verdict: columns::verdict(row.get_ref("verdict")?)?,
        })
    }
}

fn read_ioe(row: &Row) -> Result<Option<f64>> {
    let number = |column| row.get::<_, f64>(column);
    let clicks = number("left_clicks")? + number("right_clicks")? + number("double_clicks")?;
    let ioe = number("solved_bbbv")? / clicks;
    Ok(ioe.is_finite().then_some(ioe))
}
