//! What a screen reader says of the field. Columns and rows count from 1.

use crate::model::{Grid, Look, Point};

pub const DIRECTIONS: [[&str; 3]; 3] = [
    ["up left", "up", "up right"],
    ["left", "", "right"],
    ["down left", "down", "down right"],
];

pub fn look(look: Look) -> String {
    match look {
        Look::Covered | Look::Sunk => "covered".into(),
        Look::Flag => "flag".into(),
        Look::Question | Look::SunkQuestion => "question mark".into(),
        Look::Number(0) => "blank".into(),
        Look::Number(number) => number.to_string(),
        Look::Mine => "mine".into(),
        Look::MineHit => "exploded mine".into(),
        Look::WrongFlag => "wrong flag".into(),
    }
}

pub fn place(cell: Point) -> String {
    format!("column {}, row {}", cell.x + 1, cell.y + 1)
}

pub fn field(grid: Grid) -> String {
    format!("Field, {} columns by {} rows", grid.width, grid.height)
}

pub const KEYS: &str = "Arrows move, Space opens, F flags, N reads the neighbours, S the status, H gives a hint, and F10 opens the menus.";

/// The first few of a list, and how many more there are.
pub fn some_of(items: &[String], most: usize) -> String {
    let rest = if items.len() > most {
        format!("; and {} more", items.len() - most)
    } else {
        String::new()
    };
    items[..items.len().min(most)].join("; ") + &rest
}
