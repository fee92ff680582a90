//! The boxes that narrow the list.

use crate::date;
use crate::model::{Level, Outcome};
use crate::store::Filter;
use jiff::ToSpan;
use jiff::civil::Date;

const BOARDS: [(&str, Option<Option<Level>>); 5] = [
    ("All boards", None),
    ("Beginner", Some(Some(Level::Beginner))),
    ("Intermediate", Some(Some(Level::Intermediate))),
    ("Expert", Some(Some(Level::Expert))),
    ("Custom", Some(None)),
];
/// Each with whether it takes only games without flags.
const OUTCOMES: [(&str, Option<Option<Outcome>>, bool); 5] = [
    ("All results", None, false),
    ("Won", Some(Some(Outcome::Won)), false),
    ("Won, no flags", Some(Some(Outcome::Won)), true),
    ("Lost", Some(Some(Outcome::Lost)), false),
    ("Unfinished", Some(None), false),
];
/// Each with whether imported, and whether the player's own.
const SOURCES: [(&str, Option<bool>, Option<bool>); 5] = [
    ("All games", None, None),
    ("Played here", Some(false), None),
    ("Imported", Some(true), None),
    ("My own", None, Some(true)),
    ("Others'", None, Some(false)),
];
/// Each with how many days back it reaches. The years follow.
const SPANS: [(&str, i32); 3] = [("Today", 0), ("Past week", 6), ("Past month", 30)];
/// No replay format is older.
const FIRST_YEAR: i16 = 2000;

pub const NAMES: [&str; 5] = ["Board", "Result", "Source", "Date", "Player"];

#[derive(Default)]
pub struct Filters {
    /// In the first four boxes.
    chosen: [usize; 4],
    player: Option<String>,
    pub shows_false_starts: bool,
}

fn dates() -> Vec<(String, Option<Date>, Option<Date>)> {
    let today = date::local(date::now_ms()).date();
    let spans = SPANS.map(|(name, days)| {
        (
            name.into(),
            today.checked_sub(days.days()).ok(),
            Some(today),
        )
    });
    let year = |year: i16| {
        (
            year.to_string(),
            Date::new(year, 1, 1).ok(),
            Date::new(year, 12, 31).ok(),
        )
    };
    [("All dates".into(), None, None)]
        .into_iter()
        .chain(spans)
        .chain((FIRST_YEAR..=today.year()).rev().map(year))
        .collect()
}

impl Filters {
    pub fn filter(&self) -> Filter {
        let [board, outcome, source, date] = self.chosen;
        let ((_, outcome, no_flags), (_, imported, own)) = (OUTCOMES[outcome], SOURCES[source]);
        let (_, since, until) = dates().swap_remove(date);
        Filter {
            level: BOARDS[board].1,
            outcome,
            no_flags,
            false_start: if self.shows_false_starts {
                None
            } else {
                Some(false)
            },
            imported,
            own,
            since,
            until,
            player: self.player.clone(),
            ..Filter::default()
        }
    }

    /// Whether any of the boxes has a choice other than its first.
    pub fn is_narrowed(&self) -> bool {
        self.chosen != [0; 4] || self.player.is_some()
    }

    /// What one of the boxes offers, and which of that is chosen.
    pub fn options(&self, index: usize, players: &[String]) -> (Vec<String>, usize) {
        let options = match index {
            0 => BOARDS.map(|option| option.0.into()).into(),
            1 => OUTCOMES.map(|option| option.0.into()).into(),
            2 => SOURCES.map(|option| option.0.into()).into(),
            3 => dates().into_iter().map(|option| option.0).collect(),
            _ => {
                // The chosen name stays on show when its last game is deleted.
                let gone = self
                    .player
                    .iter()
                    .filter(|&player| !players.contains(player));
                let options: Vec<String> = ["All players".into()]
                    .into_iter()
                    .chain(players.iter().chain(gone).cloned())
                    .collect();
                let chosen = options
                    .iter()
                    .rposition(|name| Some(name) == self.player.as_ref());
                return (options, chosen.unwrap_or(0));
            }
        };
        (options, self.chosen[index])
    }

    pub fn choose(&mut self, index: usize, option: usize, players: &[String]) {
        match self.chosen.get_mut(index) {
            Some(chosen) => *chosen = option,
            None => {
                self.player = option
                    .checked_sub(1)
                    .and_then(|option| players.get(option).or(self.player.as_ref()))
                    .cloned()
            }
        }
    }
}
