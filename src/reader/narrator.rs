//! Says what has changed from one frame to the next.

use super::sight::Sight;
use crate::app::{Frame, Reading};
use crate::model::{Look, Point};
use crate::words::{count, sentence, speech};

/// How many of the numbers that a move opens are read out.
const NUMBERS: usize = 8;

#[derive(Default)]
pub struct Narrator {
    pub sight: Sight,
    /// The latest thing said of the game, with how many came before it.
    pub of_game: (u64, String),
    /// A dialog's new words, with how often they have changed while the focus stayed where it is.
    pub of_dialog: (u64, String),
    asked: Option<Reading>,
}

fn joined(parts: impl IntoIterator<Item = String>) -> String {
    let finished = |part: String| {
        if part.ends_with(['.', '!', '?']) {
            part
        } else {
            sentence(&part)
        }
    };
    parts
        .into_iter()
        .map(finished)
        .collect::<Vec<_>>()
        .join(" ")
}

fn new_in(now: &[String], before: &[String]) -> Vec<String> {
    now.iter()
        .filter(|line| !before.contains(line))
        .cloned()
        .collect()
}

/// What a move did, apart from the cell at the cursor.
fn opened(now: &Sight, before: &Sight) -> Option<String> {
    let is_covered = |look: &Look| !matches!(look, Look::Number(_));
    let changed = now.looks.iter().filter(|&(cell, look)| {
        !is_covered(look) && before.looks.get(cell).is_some_and(is_covered)
    });
    let mut cells: Vec<Point> = changed.map(|(&(y, x), _)| Point::new(x, y)).collect();
    let total = cells.len();
    cells.retain(|&cell| Some(cell) != now.cursor);
    cells.sort_by_key(|cell| now.cursor.map(|cursor| cell.distance_squared(cursor)));
    let numbers: Vec<String> = cells
        .iter()
        .filter(|&&cell| now.look(cell) != Some(Look::Number(0)))
        .filter_map(|&cell| now.cell(cell))
        .collect();
    let colon = if numbers.is_empty() { "" } else { ": " };
    (!cells.is_empty()).then(|| {
        format!(
            "Opened {}{colon}{}",
            count(total, "cell"),
            speech::some_of(&numbers, NUMBERS)
        )
    })
}

/// Those that show the same are said together, the covered ones first.
fn neighbours(sight: &Sight, cursor: Point) -> Vec<String> {
    let mut groups: Vec<(String, Vec<&str>)> = Vec::new();
    for (dy, row) in speech::DIRECTIONS.iter().enumerate() {
        for (dx, &direction) in row
            .iter()
            .enumerate()
            .filter(|(_, direction)| !direction.is_empty())
        {
            let Some(contents) = sight.contents(Point::new(
                (cursor.x + dx).wrapping_sub(1),
                (cursor.y + dy).wrapping_sub(1),
            )) else {
                continue;
            };
            match groups.iter_mut().find(|(others, _)| *others == contents) {
                Some((_, directions)) => directions.push(direction),
                None => groups.push((contents, vec![direction])),
            }
        }
    }
    groups.sort_by_key(|(contents, _)| {
        (
            !contents.starts_with("covered"),
            !contents.starts_with("flag"),
        )
    });
    groups
        .into_iter()
        .map(|(contents, directions)| format!("{contents}: {}", directions.join(", ")))
        .collect()
}

fn news(now: &Sight, before: &Sight) -> Vec<String> {
    let is_a_new_board = now.grid != before.grid
        || before.looks.iter().any(|(cell, look)| {
            matches!(look, Look::Number(_)) && now.looks.get(cell) == Some(&Look::Covered)
        });
    let at_cursor = now.cursor.and_then(|cursor| now.cell(cursor));
    let is_back = before.control.is_some() && now.control.is_none();
    let has_moved = is_back || at_cursor != before.cursor.and_then(|cursor| before.cell(cursor));
    let mut parts = Vec::new();
    parts.extend(
        now.title
            .split_once(" - ")
            .filter(|_| now.title != before.title)
            .map(|(_, detail)| detail.into()),
    );
    parts.extend(
        now.grid
            .filter(|_| is_a_new_board || is_back)
            .map(speech::field),
    );
    parts.extend(before.title.is_empty().then(|| speech::KEYS.into()));
    parts.extend(at_cursor.filter(|_| has_moved));
    parts.extend(opened(now, before).filter(|_| !is_a_new_board));
    // A pane that only counts would be said at every move.
    let without_digits = |panes: &[String]| {
        panes
            .iter()
            .map(|pane| pane.replace(|sign: char| sign.is_ascii_digit() || sign == 's', ""))
            .collect::<Vec<_>>()
    };
    let (panes, earlier) = (without_digits(&now.status), without_digits(&before.status));
    parts.extend(
        now.status
            .iter()
            .zip(panes)
            .filter(|(_, pane)| !earlier.contains(pane))
            .map(|(pane, _)| pane.clone())
            .take(1),
    );
    if now.advice != before.advice {
        parts.extend(new_in(&now.advice, &before.advice));
    }
    if now.advice != before.advice || is_a_new_board {
        parts.extend(now.marked_places());
    }
    parts
}

impl Narrator {
    /// It is answered with the next frame.
    pub fn ask(&mut self, reading: Reading) {
        self.asked = Some(reading);
    }

    /// `goes_on`: the last words have hardly begun, so any new ones follow them and do not cut them off.
    pub fn watch(&mut self, frame: &Frame, goes_on: bool) {
        let (before, now) = (
            std::mem::replace(&mut self.sight, Sight::of(frame)),
            &self.sight,
        );
        let of_game = match (self.asked.take(), now.cursor) {
            (Some(Reading::Neighbours), Some(cursor)) => neighbours(now, cursor),
            (Some(Reading::Neighbours), None) => vec![speech::KEYS.into()],
            (Some(Reading::Status), _) => [
                &now.counters[..],
                &now.status,
                &now.advice,
                &now.marked_places(),
            ]
            .concat(),
            (None, _) => news(now, &before),
        };
        if !of_game.is_empty() {
            self.of_game = (
                self.of_game.0 + 1,
                joined(
                    goes_on
                        .then(|| self.of_game.1.clone())
                        .into_iter()
                        .chain(of_game),
                ),
            );
        }
        // A dialog that has just opened is read whole by the screen reader itself.
        let is_new = now.words.iter().all(|line| !before.words.contains(line))
            && now.control != before.control;
        let words = if is_new {
            Vec::new()
        } else {
            new_in(&now.words, &before.words)
        };
        if now.control != before.control {
            self.of_dialog = (0, joined(words));
        } else if !words.is_empty() {
            self.of_dialog = (self.of_dialog.0 + 1, joined(words));
        }
    }
}
