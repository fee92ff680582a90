//! Turns cells, places, directions and lists into the words that a screen reader says. Marks are named in
//! `reader/snapshot.rs`.

use crate::catalogue::message;
use crate::model::{Grid, Look, Point};
use strum::EnumIter;

/// Where a neighbour lies from a cell. They are listed in reading order.
#[derive(Clone, Copy, EnumIter)]
pub enum Direction {
    UpLeft,
    Up,
    UpRight,
    Left,
    Right,
    DownLeft,
    Down,
    DownRight,
}

impl Direction {
    /// Returns the cell that lies this way from `cell`, or `None` beyond the top or the left edge.
    pub fn neighbour_of(self, cell: Point) -> Option<Point> {
        let (right, down) = match self {
            Self::UpLeft => (-1, -1),
            Self::Up => (0, -1),
            Self::UpRight => (1, -1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
            Self::DownLeft => (-1, 1),
            Self::Down => (0, 1),
            Self::DownRight => (1, 1),
        };
        Some(Point::new(
            cell.x.checked_add_signed(right)?,
            cell.y.checked_add_signed(down)?,
        ))
    }

    fn name(self) -> String {
        match self {
            Self::UpLeft => message!("speech-up-left"),
            Self::Up => message!("speech-up"),
            Self::UpRight => message!("speech-up-right"),
            Self::Left => message!("speech-left"),
            Self::Right => message!("speech-right"),
            Self::DownLeft => message!("speech-down-left"),
            Self::Down => message!("speech-down"),
            Self::DownRight => message!("speech-down-right"),
        }
    }
}

pub fn look(look: Look) -> String {
    match look {
        Look::Covered | Look::Sunk => message!("speech-covered"),
        Look::Flag => message!("speech-flag"),
        Look::Question | Look::SunkQuestion => message!("speech-question-mark"),
        Look::Number(0) => message!("speech-blank"),
        Look::Number(number) => number.to_string(),
        Look::Mine => message!("speech-mine"),
        Look::MineHit => message!("speech-exploded-mine"),
        Look::WrongFlag => message!("speech-wrong-flag"),
    }
}

pub fn place(cell: Point) -> String {
    message!("speech-place", column = cell.x + 1, row = cell.y + 1)
}

/// Says what a cell shows and where it is.
pub fn cell(contents: &str, cell: Point) -> String {
    message!(
        "speech-cell",
        contents = contents,
        column = cell.x + 1,
        row = cell.y + 1
    )
}

pub fn field(grid: Grid) -> String {
    message!("speech-field", columns = grid.width, rows = grid.height)
}

/// Says that the neighbours in these directions all show `contents`.
pub fn neighbours(contents: &str, directions: &[Direction]) -> String {
    let directions = list(directions.iter().map(|direction| direction.name()));
    message!(
        "speech-neighbours",
        contents = contents,
        directions = directions
    )
}

pub fn named_value(name: &str, value: &str) -> String {
    message!("speech-named-value", name = name, value = value)
}

pub fn list(items: impl IntoIterator<Item = String>) -> String {
    items
        .into_iter()
        .reduce(|earlier, next| message!("speech-list", earlier = earlier, next = next))
        .unwrap_or_default()
}

/// Lists at most `most` items, and says how many more there are.
pub fn first_few(items: &[String], most: usize) -> String {
    let listed = items
        .iter()
        .take(most)
        .cloned()
        .reduce(|earlier, next| message!("speech-long-list", earlier = earlier, next = next))
        .unwrap_or_default();
    if items.len() <= most {
        return listed;
    }
    message!(
        "speech-long-list-cut-short",
        earlier = listed,
        more = items.len() - most
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_is_cut_short_with_the_number_that_is_left() {
        let places = [0, 1, 2].map(|x| place(Point::new(x, 4)));
        assert_eq!(first_few(&places[..1], 2), "column 1, row 5");
        assert_eq!(
            first_few(&places, 2),
            "column 1, row 5; column 2, row 5; and 1 more"
        );
    }

    #[test]
    fn neighbours_that_show_the_same_are_said_together() {
        let directions = [Direction::UpLeft, Direction::Down];
        assert_eq!(
            neighbours(&look(Look::Covered), &directions),
            "covered: up left, down"
        );
    }
}
