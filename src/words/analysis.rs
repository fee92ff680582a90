//! The words of the analysis board: on a picture's doubtful cells, on a position that cannot be, and on the best guesses.

use super::Passage;
use super::joining::paragraph;
use crate::catalogue::{message, to_places};
use crate::model::{Point, Tile};
use crate::solver::{Estimate, Impossibility, RankedMove};

/// The best guesses of a position, in words and figures.
#[derive(Clone)]
pub struct GuessList {
    /// The best comes first.
    pub rows: Vec<GuessRow>,
    /// Paragraphs that say how to read the figures.
    pub notes: Vec<String>,
}

#[derive(Clone)]
pub struct GuessRow {
    /// The cell has the same letter on the field.
    pub letter: char,
    pub cell: Point,
    pub risk: String,
    pub win: String,
    /// It says that the cell is dead, or in a 50/50.
    pub remark: Option<String>,
    /// The first row wins more often than this one, by more than luck could explain.
    pub is_worse: bool,
    /// The whole row as a sentence, for the screen reader.
    pub spoken: String,
}

impl GuessList {
    /// Each move has had so many `playouts`. Unless the list `is_final`, more are coming.
    pub fn of(moves: &[RankedMove], playouts: usize, is_final: bool) -> Self {
        let mut order: Vec<&RankedMove> = moves.iter().collect();
        if !is_final && let Some((_, others)) = order.split_first_mut() {
            // Close chances overtake each other all the time, and their letters must not jump about the field.
            others.sort_by(|a, b| a.risk.total_cmp(&b.risk).then(a.cell.cmp(&b.cell)));
            others.sort_by_key(|guess| guess.cost.is_some());
        }
        let lettered = ('A'..='Z').zip(order);
        Self {
            rows: lettered
                .map(|(letter, guess)| guess_row(letter, guess, is_final))
                .collect(),
            notes: notes(moves, playouts, is_final),
        }
    }
}

fn guess_row(letter: char, guess: &RankedMove, is_final: bool) -> GuessRow {
    let remark = match (guess.is_dead, guess.is_fifty_fifty) {
        (true, true) => Some(message!("analysis-dead-fifty-fifty")),
        (true, false) => Some(message!("analysis-dead")),
        (false, true) => Some(message!("analysis-fifty-fifty")),
        (false, false) => None,
    };
    let risk = to_a_tenth(guess.risk);
    let mut spoken = vec![message!(
        "speech-guess",
        letter = letter.to_string(),
        column = guess.cell.x + 1,
        row = guess.cell.y + 1,
        risk = risk.clone()
    )];
    // A chance that is still changing would be announced anew each time.
    if is_final && let Some(win) = guess.win {
        spoken.push(message!("speech-guess-wins", chance = figure(win)));
    }
    spoken.extend(remark.clone());
    GuessRow {
        letter,
        cell: guess.cell,
        risk,
        win: guess.win.map_or_else(|| "-".into(), figure),
        remark,
        is_worse: guess.cost.is_some(),
        spoken: paragraph(spoken),
    }
}

fn notes(moves: &[RankedMove], playouts: usize, is_final: bool) -> Vec<String> {
    let first_win = moves.first().and_then(|first| first.win);
    let mut notes = vec![match first_win {
        None if is_final => message!("analysis-win-unknown"),
        None => message!("hint-thinking"),
        Some(_) if playouts == 0 => message!("analysis-win-exact"),
        Some(_) if is_final => message!("analysis-win-estimated", playouts = playouts),
        Some(_) => message!("analysis-win-sharpening", playouts = playouts),
    }];
    if moves.iter().any(|guess| guess.cost.is_some()) {
        notes.push(message!("analysis-grey-is-worse"));
    }
    if let Some(first_win) = first_win {
        let mut wins = moves.iter().filter_map(|guess| guess.win);
        if playouts > 0 && wins.any(|win| win.value > first_win.value) {
            notes.push(message!("analysis-first-stays"));
        }
    }
    notes
}

/// A chance in per cent. An estimate has its interval, which is rounded up so that it never looks sharper than it is.
fn figure(chance: Estimate) -> String {
    if chance.is_exact() {
        return to_a_tenth(chance.value);
    }
    let error = (chance.error * 1000.0).ceil() / 10.0;
    let value = to_a_tenth(chance.value);
    if error < 10.0 {
        format!("{value} ±{}", to_places(error, 1))
    } else {
        format!("{value} ±{}", error.ceil())
    }
}

/// A chance in per cent, to one decimal. Only a certainty reads as 0.0 or 100.0.
fn to_a_tenth(chance: f64) -> String {
    // A chance that is worked out from two counts can miss 1 by this much.
    const ROUNDING: f64 = 1e-9;
    let percent = chance * 100.0;
    if chance == 0.0 || chance > 1.0 - ROUNDING {
        to_places(percent, 1)
    } else {
        to_places(percent.clamp(0.1, 99.9), 1)
    }
}

/// What a board with no open cell says.
pub fn guide() -> Passage {
    Passage::new("", message!("analysis-guide"))
}

pub fn total_unknown() -> Passage {
    Passage::new(
        message!("analysis-total-title"),
        message!("analysis-total-unknown"),
    )
}

pub fn total_assumed(total: usize) -> Passage {
    Passage::new(
        message!("analysis-total-title"),
        message!("analysis-total-assumed", total = total),
    )
}

pub fn doubtful(cells: usize) -> Passage {
    Passage::new(
        message!("analysis-doubtful-heading"),
        message!("analysis-doubtful", cells = cells),
    )
}

/// Says how likely a covered cell was to show the number that the player has tried in it.
pub fn tried(number: u8, chance: f64) -> Passage {
    let percent = to_a_tenth(chance);
    let text = message!("analysis-tried", number = number, percent = percent);
    Passage::new("", text)
}

/// Says why no layout fits. The numbers that are to blame are circled on the field.
pub fn impossible(cause: &Impossibility, total: usize, has_trusted_flags: bool) -> Passage {
    let mut paragraphs = vec![match cause {
        Impossibility::TooFewCells(numbers) => {
            message!("analysis-too-few-cells", numbers = numbers.len())
        }
        Impossibility::TooManyMines(numbers) => {
            message!("analysis-too-many-mines", numbers = numbers.len())
        }
        Impossibility::Clash(numbers) => message!("analysis-clash", numbers = numbers.len()),
        Impossibility::TotalBelow(least) => {
            message!("analysis-total-below", least = *least, total = total)
        }
        Impossibility::TotalAbove(most) => {
            message!("analysis-total-above", most = *most, total = total)
        }
        Impossibility::TotalSkipped => message!("analysis-total-skipped", total = total),
        Impossibility::Unexplained => message!("hint-no-layout"),
    }];
    if has_trusted_flags {
        paragraphs.push(message!("analysis-flag-may-be-wrong"));
    }
    Passage::new(
        message!("analysis-impossible-heading"),
        paragraphs.join("\n"),
    )
}

/// The name of a tool of the palette.
pub fn tile_name(tile: Tile) -> String {
    match tile {
        Tile::Open(number) => message!("analysis-tool-number", number = number),
        Tile::Flagged => message!("analysis-tool-flag"),
        Tile::Covered | Tile::Questioned | Tile::Exploded => message!("analysis-tool-covered"),
    }
}

pub fn tool_tip(tile: Tile) -> String {
    match tile {
        Tile::Open(number) => message!(
            "analysis-tip-number",
            number = number,
            key = format!("{number:X}")
        ),
        Tile::Flagged => message!("analysis-tip-flag"),
        Tile::Covered | Tile::Questioned | Tile::Exploded => message!("analysis-tip-covered"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_never_looks_surer_than_it_is() {
        let estimate = |value, error| figure(Estimate { value, error });
        assert_eq!(estimate(0.4125, 0.0191), "41.2 ±2.0");
        assert_eq!(estimate(0.5, 0.123), "50.0 ±13");
        assert_eq!(estimate(0.99999, 0.0), "99.9");
        assert_eq!(estimate(0.00001, 0.0), "0.1");
        assert_eq!(estimate(1.0, 0.0), "100.0");
    }
}
