//! Which games a list, a total or an export is about.

use crate::date;
use crate::model::{BbbvRange, Level, Outcome, Spec};
use jiff::civil::Date;
use jiff::tz::TimeZone;
use rusqlite::types::Value;

/// The games that count as the player's. An index has these very words.
pub const OWN: &str = "(NOT imported OR claimed)";

/// The player's games that this program recorded, with those that came back from an export. Indexes
/// have these very words. GLOB minds the case, so that "Minesweeper 0.97" is another program.
pub const PLAYED_HERE: &str = "(NOT imported OR (claimed AND program GLOB 'minesweeper [0-9]*'))";

/// A part that is `None` lets every game through.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    /// `Some(None)` is the custom boards.
    pub level: Option<Option<Level>>,
    pub spec: Option<Spec>,
    /// `Some(None)` is the unfinished games.
    pub outcome: Option<Option<Outcome>>,
    pub imported: Option<bool>,
    pub own: Option<bool>,
    pub bbbv: Option<BbbvRange>,
    pub no_flags: bool,
    pub false_start: Option<bool>,
    pub player: Option<String>,
    /// The first day and the last, by the player's clock.
    pub since: Option<Date>,
    pub until: Option<Date>,
}

impl Filter {
    /// A condition, and the values for its question marks.
    pub fn sql(&self) -> (String, Vec<Value>) {
        let (mut terms, mut values) = (vec!["TRUE".to_string()], Vec::new());
        let mut add = |term: &str, more: Option<Vec<Value>>| {
            terms.extend(more.is_some().then(|| term.into()));
            values.extend(more.into_iter().flatten());
        };
        let text = |text: &str| vec![Value::Text(text.into())];
        let numbers = |numbers: &[usize]| {
            numbers
                .iter()
                .map(|&number| Value::Integer(number as i64))
                .collect()
        };
        add(
            "level = ?",
            self.level.map(|level| text(Level::name_of(level))),
        );
        add(
            "width = ? AND height = ? AND mines = ?",
            self.spec
                .map(|spec| numbers(&[spec.width(), spec.height(), spec.mines()])),
        );
        add(
            "outcome = ?",
            self.outcome.map(|outcome| text(Outcome::name_of(outcome))),
        );
        add(
            "imported = ?",
            self.imported.map(|imported| vec![imported.into()]),
        );
        add(&format!("{OWN} = ?"), self.own.map(|own| vec![own.into()]));
        add(
            "bbbv BETWEEN ? AND ?",
            self.bbbv
                .map(|range| vec![range.least.into(), range.most.into()]),
        );
        add("right_effective = 0", self.no_flags.then(Vec::new));
        // The indexes hold this column with its plus sign, and serve only a query that has it too.
        add(
            "+false_start = ?",
            self.false_start
                .map(|is_false_start| vec![is_false_start.into()]),
        );
        add("player = ?", self.player.as_deref().map(text));
        add("date_ms >= iif(zoneless, ?, ?)", self.since.map(midnights));
        add(
            "date_ms < iif(zoneless, ?, ?)",
            self.until
                .and_then(|day| day.tomorrow().ok())
                .map(midnights),
        );
        (terms.join(" AND "), values)
    }
}

/// When a day starts: for a date with no time zone, and here.
fn midnights(day: Date) -> Vec<Value> {
    [TimeZone::UTC, TimeZone::system()]
        .map(|zone| date::start_ms(day, &zone).into())
        .into()
}
