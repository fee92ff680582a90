//! Decides what to say, by comparing each frame with the one before it.

use super::snapshot::Snapshot;
use crate::app::{Frame, Reading};
use crate::catalogue::message;
use crate::model::{Look, Point};
use crate::words::joining;
use crate::words::{sentence, speech};

/// At most this many of the numbers that a move opens are said.
const MOST_NUMBERS: usize = 8;

/// Something to be said.
#[derive(Default)]
pub struct Announcement {
    pub text: String,
    /// This changes with each new announcement, so that the same text can be said twice in a row.
    pub serial: u64,
}

#[derive(Default)]
pub struct Narrator {
    /// The snapshot of the latest frame.
    pub snapshot: Snapshot,
    /// The latest news of the game, or the answer to what the player asked to hear.
    pub about_game: Announcement,
    /// The text that has lately appeared in a dialog. Its serial starts again at 0 when the focus moves, and its text
    /// may then be empty.
    pub about_dialog: Announcement,
    /// What the player has asked to hear.
    request: Option<Reading>,
    has_seen_a_frame: bool,
}

impl Narrator {
    /// Notes what the player wants to hear. It is said with the next frame, in place of that frame's news.
    pub fn ask(&mut self, reading: Reading) {
        self.request = Some(reading);
    }

    /// Updates the announcements for a new frame. If the last one `is_still_being_spoken`, any news is
    /// added to its end, so that it is not cut off.
    pub fn watch(&mut self, frame: &Frame, is_still_being_spoken: bool) {
        let now = Snapshot::of(frame);
        let mut lines = match self.request.take() {
            Some(Reading::Neighbours) => describe_neighbours(&now),
            Some(Reading::Status) => describe_status(&now),
            None => self.news(&now),
        };
        if !lines.is_empty() {
            if is_still_being_spoken {
                lines.insert(0, self.about_game.text.clone());
            }
            self.about_game.text = as_sentences(&lines);
            self.about_game.serial += 1;
        }
        self.watch_dialog(&now);
        self.snapshot = now;
        self.has_seen_a_frame = true;
    }

    fn watch_dialog(&mut self, now: &Snapshot) {
        let new_lines = lines_not_in(&now.dialog_text, &self.snapshot.dialog_text);
        if now.focus != self.snapshot.focus {
            // The screen reader itself reads the whole of a dialog that has just opened.
            let has_just_opened = new_lines.len() == now.dialog_text.len();
            let text = if has_just_opened {
                String::new()
            } else {
                as_sentences(&new_lines)
            };
            self.about_dialog = Announcement { text, serial: 0 };
        } else if !new_lines.is_empty() {
            self.about_dialog.text = as_sentences(&new_lines);
            self.about_dialog.serial += 1;
        }
    }

    /// Returns the lines to say about what has changed in the game's window since the last frame. The counters are
    /// never news.
    fn news(&self, now: &Snapshot) -> Vec<String> {
        let before = &self.snapshot;
        let is_new_board = is_new_board(now, before);
        let is_back_on_field = before.focus.is_some() && now.focus.is_none();
        let has_new_advice = now.advice != before.advice;

        let mut lines = Vec::new();
        if now.title_details != before.title_details {
            lines.extend_from_slice(&now.title_details);
        }
        if (is_new_board || is_back_on_field)
            && let Some(grid) = now.grid
        {
            lines.push(speech::field(grid));
        }
        if !self.has_seen_a_frame {
            lines.push(message!("speech-keys"));
        }
        let at_cursor = now.describe_cursor();
        if is_back_on_field || at_cursor != before.describe_cursor() {
            lines.extend(at_cursor);
        }
        if !is_new_board {
            lines.extend(describe_opened_cells(now, before));
        }
        lines.extend(first_new_pane(now, before).cloned());
        lines.extend(lines_not_in(&now.advice, &before.advice));
        lines.extend(lines_not_in(&now.term_tip, &before.term_tip));
        if has_new_advice || is_new_board {
            lines.extend(now.describe_marks());
        }
        lines
    }
}

/// Joins lines so that each ends as a sentence does, which makes the voice pause between them.
fn as_sentences(lines: &[String]) -> String {
    let mut sentences = Vec::new();
    for line in lines {
        let is_finished = line.ends_with(['.', '!', '?', '。', '！', '？']);
        sentences.push(if is_finished {
            line.clone()
        } else {
            sentence(line)
        });
    }
    joining::paragraph(sentences)
}

fn lines_not_in(now: &[String], before: &[String]) -> Vec<String> {
    now.iter()
        .filter(|line| !before.contains(line))
        .cloned()
        .collect()
}

fn is_open(look: Look) -> bool {
    matches!(look, Look::Number(_))
}

/// A board is new if it has another size or tiling, or if a visible cell that was open is covered again.
fn is_new_board(now: &Snapshot, before: &Snapshot) -> bool {
    let is_covered_again = |(&cell, &look)| is_open(look) && now.look(cell) == Some(Look::Covered);
    now.grid != before.grid || before.looks.iter().any(is_covered_again)
}

/// Returns the first pane of the status bar that says something new. A running count, such as
/// "54 cells to go", never does, or it would be said at every move.
fn first_new_pane<'s>(now: &'s Snapshot, before: &Snapshot) -> Option<&'s String> {
    now.status
        .iter()
        .find(|pane| !before.status.contains(pane) && !now.running_counts.contains(pane))
}

/// Says how many cells have opened among those visible in both frames, and the numbers among them that are nearest to
/// the cursor. Returns `None` if none has opened but the one at the cursor, which is said anyway.
fn describe_opened_cells(now: &Snapshot, before: &Snapshot) -> Option<String> {
    let mut opened = Vec::new();
    for (&cell, &look) in &now.looks {
        let was_closed = before.look(cell).is_some_and(|look| !is_open(look));
        if was_closed && is_open(look) {
            opened.push(cell);
        }
    }
    let total = opened.len();
    opened.retain(|&cell| Some(cell) != now.cursor);
    if opened.is_empty() {
        return None;
    }

    opened.retain(|&cell| now.look(cell) != Some(Look::Number(0)));
    let distance = |cell: &Point| Some(now.grid?.distance_squared(*cell, now.cursor?));
    opened.sort_by_key(|cell| (distance(cell), cell.y, cell.x));
    let numbers: Vec<String> = opened
        .iter()
        .filter_map(|&cell| now.describe_cell(cell))
        .collect();
    if numbers.is_empty() {
        return Some(message!("speech-opened", cells = total));
    }
    let numbers = speech::first_few(&numbers, MOST_NUMBERS);
    Some(message!(
        "speech-opened-with-numbers",
        cells = total,
        numbers = numbers
    ))
}

/// Neighbours of the cursor that show the same thing.
struct NeighbourGroup {
    /// This is `None` for those that are scrolled out of sight.
    look: Option<Look>,
    contents: String,
    directions: Vec<String>,
}

/// Says what lies round the cursor: first the covered cells, then the flags, and then the rest.
/// With no cursor, it says which keys to use.
fn describe_neighbours(snapshot: &Snapshot) -> Vec<String> {
    let (Some(cursor), Some(grid)) = (snapshot.cursor, snapshot.grid) else {
        return vec![message!("speech-keys")];
    };
    let mut groups: Vec<NeighbourGroup> = Vec::new();
    for neighbour in speech::neighbours_of(cursor, grid) {
        let contents = snapshot
            .describe_contents(neighbour.cell)
            .unwrap_or_else(|| message!("speech-out-of-sight"));
        match groups.iter_mut().find(|group| group.contents == contents) {
            Some(group) => group.directions.push(neighbour.direction),
            None => groups.push(NeighbourGroup {
                look: snapshot.look(neighbour.cell),
                contents,
                directions: vec![neighbour.direction],
            }),
        }
    }
    groups.sort_by_key(|group| match group.look {
        Some(Look::Covered | Look::Sunk) => 0,
        Some(Look::Flag) => 1,
        Some(
            Look::Question
            | Look::SunkQuestion
            | Look::Number(_)
            | Look::Mine
            | Look::MineHit
            | Look::WrongFlag,
        ) => 2,
        None => 3,
    });
    groups
        .into_iter()
        .map(|group| speech::neighbours(&group.contents, group.directions))
        .collect()
}

fn describe_status(snapshot: &Snapshot) -> Vec<String> {
    let mut lines = snapshot.counters.clone();
    lines.extend_from_slice(&snapshot.status);
    lines.extend_from_slice(&snapshot.advice);
    lines.extend(snapshot.describe_marks());
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Level, Shape, Tiling};

    #[test]
    fn neighbours_across_an_edge_are_read_or_said_to_be_out_of_sight() {
        let grid = Level::Beginner
            .spec_on(Tiling::new(Shape::Hexagon, true))
            .grid();
        let mut snapshot = Snapshot {
            grid: Some(grid),
            looks: grid.points().map(|cell| (cell, Look::Number(1))).collect(),
            cursor: Some(Point::new(0, 2)),
            ..Snapshot::default()
        };
        snapshot.looks.insert(Point::new(7, 2), Look::Flag);
        snapshot.looks.remove(&Point::new(7, 3));
        assert_eq!(
            describe_neighbours(&snapshot),
            [
                "flag: left across the edge",
                "1: up left across the edge, up right, right, down right",
                "out of sight: down left across the edge"
            ]
        );
    }

    #[test]
    fn a_pane_that_only_counts_is_not_news() {
        let snapshot = |panes: &[&str], counts: &[&str]| Snapshot {
            status: panes.iter().map(|&pane| pane.into()).collect(),
            running_counts: counts.iter().map(|&pane| pane.into()).collect(),
            ..Snapshot::default()
        };
        let before = snapshot(&["2 cells to go"], &["2 cells to go"]);
        let counted_down = snapshot(&["1 cell to go"], &["1 cell to go"]);
        let won = snapshot(&["Won in 12.34 s"], &[]);
        assert_eq!(first_new_pane(&counted_down, &before), None);
        assert_eq!(first_new_pane(&won, &before), won.status.first());
        assert_eq!(first_new_pane(&won, &won), None);
    }
}
