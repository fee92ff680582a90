//! Says which games a list, a set of statistics or an export is about, and turns that into SQL.

use crate::date;
use crate::formats::native::encode_tiling;
use crate::model::{BbbvRange, Level, Outcome, Shape, Spec, Tiling};
use jiff::civil::Date;
use jiff::tz::TimeZone;
use rusqlite::types::Value;

/// The condition that a game is the player's own.
///
/// SQLite uses a partial index only for a query that has its condition word for word. So this and
/// [`PLAYED_HERE`] must stay as the migrations spell them.
pub const OWN: &str = "(NOT imported OR claimed)";

/// The condition that a game is the player's own and that this program recorded it, even if it has since been
/// exported and imported again. `GLOB` minds letter case, so "Minesweeper 0.97" is another program.
pub const PLAYED_HERE: &str = "(NOT imported OR (claimed AND program GLOB 'minesweeper [0-9]*'))";

/// A game passes the filter if it fits every field. A field that is `None`, or `no_flags` when it is `false`, lets
/// every game pass. `Some(false)` picks the games of which the field is not true.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    /// This picks a level on any tiling. `Some(None)` picks the custom boards.
    pub level: Option<Option<Level>>,
    /// This picks one size and number of mines, on the spec's own tiling.
    pub spec: Option<Spec>,
    pub shape: Option<Shape>,
    pub wraps: Option<bool>,
    /// `Some(None)` picks the unfinished games.
    pub outcome: Option<Option<Outcome>>,
    pub imported: Option<bool>,
    /// A game is the player's own if it was not imported, or if they have claimed it.
    pub own: Option<bool>,
    pub bbbv: Option<BbbvRange>,
    /// This picks the games in which no mine was ever flagged. Flags on safe cells do not count.
    pub no_flags: bool,
    /// A false start is a game that was lost or given up almost at once.
    pub false_start: Option<bool>,
    pub player: Option<String>,
    /// The first day to include, by the player's clock. A game with no date passes neither this nor `until`.
    pub since: Option<Date>,
    /// The last day to include.
    pub until: Option<Date>,
}

/// A condition for a `WHERE` clause, and the values for its question marks.
pub struct SqlCondition {
    pub sql: String,
    pub values: Vec<Value>,
}

impl SqlCondition {
    fn and(&mut self, sql: &str, values: impl IntoIterator<Item = Value>) {
        self.sql += " AND ";
        self.sql += sql;
        self.values.extend(values);
    }
}

impl Filter {
    /// Picks the games of one shape that wrap, or those that do not.
    pub fn on_tiling(tiling: Tiling) -> Self {
        Self {
            shape: Some(tiling.shape),
            wraps: Some(tiling.wraps),
            ..Self::default()
        }
    }

    pub fn condition(&self) -> SqlCondition {
        let mut condition = SqlCondition {
            sql: "TRUE".into(),
            values: Vec::new(),
        };
        if let Some(level) = self.level {
            condition.and("level = ?", [Value::Text(Level::name_of(level).into())]);
        }
        if let Some(spec) = self.spec {
            condition.and("tiling = ?", [encode_tiling(spec.tiling()).into()]);
            let numbers = [spec.width(), spec.height(), spec.mines()];
            let values = numbers.map(|number| Value::Integer(number as i64));
            condition.and("width = ? AND height = ? AND mines = ?", values);
        }
        // The lowest bit of the column says whether the board wraps, and the others give its shape.
        if let Some(shape) = self.shape {
            let with_edges = encode_tiling(Tiling::new(shape, false));
            condition.and("tiling & ~1 = ?", [with_edges.into()]);
        }
        if let Some(wraps) = self.wraps {
            condition.and("tiling & 1 = ?", [wraps.into()]);
        }
        if let Some(outcome) = self.outcome {
            condition.and(
                "outcome = ?",
                [Value::Text(Outcome::name_of(outcome).into())],
            );
        }
        if let Some(imported) = self.imported {
            condition.and("imported = ?", [imported.into()]);
        }
        if let Some(own) = self.own {
            condition.and(&format!("{OWN} = ?"), [own.into()]);
        }
        if let Some(range) = self.bbbv {
            condition.and(
                "bbbv BETWEEN ? AND ?",
                [range.least.into(), range.most.into()],
            );
        }
        if self.no_flags {
            condition.and("right_effective = 0", []);
        }
        if let Some(false_start) = self.false_start {
            // The indexes hold this column with its plus sign, and serve only a query that has it too.
            condition.and("+false_start = ?", [false_start.into()]);
        }
        if let Some(player) = &self.player {
            condition.and("player = ?", [Value::Text(player.clone())]);
        }
        if let Some(first_day) = self.since {
            condition.and("date_ms >= iif(zoneless, ?, ?)", starts_of_day(first_day));
        }
        if let Some(last_day) = self.until
            && let Ok(day_after) = last_day.tomorrow()
        {
            condition.and("date_ms < iif(zoneless, ?, ?)", starts_of_day(day_after));
        }
        condition
    }
}

/// Gives the two values for `iif(zoneless, ?, ?)`. A date with no time zone is stored as if its clock showed UTC,
/// so its day starts at midnight UTC. Any other game's day starts at the player's own midnight.
fn starts_of_day(day: Date) -> [Value; 2] {
    [
        date::start_ms(day, &TimeZone::UTC).into(),
        date::start_ms(day, &TimeZone::system()).into(),
    ]
}
