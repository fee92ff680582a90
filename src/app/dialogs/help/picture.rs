//! The pictures in Help, which are drawn with the game's own cells. `assets/help.txt` explains the signs for them.

use crate::model::{Grid, Look, Point};
use crate::ui::widgets::cells::Cells;
use crate::ui::widgets::frame::Plate;
use crate::ui::widgets::mark::Mark;
use crate::ui::{Node, Pos, Role};

/// Makes a picture from rows of signs, one sign for each cell.
pub fn picture<Part>(rows: &[Vec<&str>]) -> Node<Part> {
    let grid = Grid {
        width: rows[0].len(),
        height: rows.len(),
    };
    let sign_at = |cell: Point| rows[cell.y][cell.x];
    let mut cells = Cells::illustration(grid, |cell| look_of(sign_at(cell)));
    let area = cells.field.area;
    cells.marks = grid
        .points()
        .filter_map(|cell| Some((cell, mark_of(sign_at(cell))?)))
        .collect();
    // The plate is one pixel larger on every side, which gives the cells an outline.
    Node::plate(Plate::Sheet, area.inset(-1))
        .holding([Node::new(Role::Field(cells), area)])
        .at(Pos::default())
}

/// How the cell itself looks. A sign that stands for a mark is a covered cell under that mark.
fn look_of(sign: &str) -> Look {
    match sign.trim_matches(['[', ']']) {
        "F" => Look::Flag,
        "?" => Look::Question,
        "X" => Look::MineHit,
        other => other.parse().map_or(Look::Covered, Look::Number),
    }
}

/// The coach's mark that is drawn over the cell, if there is one.
fn mark_of(sign: &str) -> Option<Mark> {
    match sign {
        "S" => Some(Mark::Safe),
        "M" => Some(Mark::Mine),
        "=" => Some(Mark::Shared),
        _ if sign.starts_with('[') => Some(Mark::Named),
        _ => {
            let percentage = sign.strip_suffix('%')?.parse().ok()?;
            Some(Mark::Risk(percentage))
        }
    }
}
