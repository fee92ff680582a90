//! The pictures in Help, which are drawn with the game's own cells. `assets/help.txt` explains the signs for them.

use crate::model::{Grid, Look, Point, Tiling};
use crate::ui::chrome::BEVEL;
use crate::ui::widgets::cells::Cells;
use crate::ui::widgets::frame::Plate;
use crate::ui::widgets::mark::Mark;
use crate::ui::{Ink, Node, Pos, Role};

/// Makes a picture from rows of signs, one sign for each cell.
pub fn picture<Part>(rows: &[Vec<&str>], tiling: Tiling) -> Node<Part> {
    let grid = grid_of(rows, tiling);
    let sign_at = |cell: Point| rows[cell.y][cell.x];
    let mut cells = Cells::illustration(grid, |cell| look_of(sign_at(cell)));
    let area = cells.field.area;
    cells.marks = grid
        .points()
        .flat_map(|cell| {
            marks_of(sign_at(cell))
                .into_iter()
                .map(move |mark| (cell, mark))
        })
        .collect();
    // A ragged board needs grey round it for its bevel. Otherwise the plate only gives the cells an outline.
    let plate = if cells.field.is_ragged() {
        Node::plate(Plate::Flat(Ink::Face), area.inset(-BEVEL - 1))
    } else {
        Node::plate(Plate::Sheet, area.inset(-1))
    };
    plate
        .holding([Node::new(Role::Field(cells), area)])
        .at(Pos::default())
}

fn grid_of(rows: &[Vec<&str>], tiling: Tiling) -> Grid {
    Grid {
        width: rows[0].len(),
        height: rows.len(),
        tiling,
    }
}

/// How the cell itself looks. A sign that stands for a mark is a covered cell under that mark.
fn look_of(sign: &str) -> Look {
    match sign {
        "F" => Look::Flag,
        "?" => Look::Question,
        _ => {
            let digit = CircledNumber::of(sign).map(|number| number.digit);
            digit
                .or(sign.parse().ok())
                .map_or(Look::Covered, Look::Number)
        }
    }
}

/// The coach's marks that are drawn over the cell.
fn marks_of(sign: &str) -> Vec<Mark> {
    if let Some(number) = CircledNumber::of(sign) {
        let mut marks = vec![Mark::Named];
        marks.extend(number.reduced_to.map(Mark::Reduced));
        return marks;
    }
    if let Some(percentage) = sign.strip_suffix('%') {
        let percentage = percentage.parse().expect("a risk is a whole number");
        return vec![Mark::Risk(percentage)];
    }
    match sign {
        "S" => vec![Mark::Safe],
        "B" => vec![Mark::Safe, Mark::Subject],
        "M" => vec![Mark::Mine],
        "=" => vec![Mark::Shared],
        _ => Vec::new(),
    }
}

/// What a sign such as `[3]` or `[3]1` stands for.
struct CircledNumber {
    digit: u8,
    reduced_to: Option<u8>,
}

impl CircledNumber {
    fn of(sign: &str) -> Option<Self> {
        let (digit, reduced_to) = sign.strip_prefix('[')?.split_once(']')?;
        Some(Self {
            digit: digit.parse().ok()?,
            reduced_to: reduced_to.parse().ok(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::help::pages;

    /// Tries every way to lay mines round the circled numbers, and checks each mark on a cell that they touch.
    /// Returns how many marks that was.
    fn check_marks(rows: &[Vec<&str>], tiling: Tiling) -> usize {
        let grid = grid_of(rows, tiling);
        let mut signs = Vec::new();
        for (y, row) in rows.iter().enumerate() {
            signs.extend(
                row.iter()
                    .enumerate()
                    .map(|(x, &sign)| (Point::new(x, y), sign)),
            );
        }
        let numbers: Vec<_> = signs
            .iter()
            .filter_map(|&(cell, sign)| Some((cell, CircledNumber::of(sign)?)))
            .collect();
        signs.retain(|&(cell, _)| {
            numbers
                .iter()
                .any(|(number, _)| grid.touches(*number, cell))
        });
        let flags_round = |number: Point| {
            let flags = signs.iter().filter(|&&(_, sign)| sign == "F");
            flags
                .filter(|&&(cell, _)| grid.touches(number, cell))
                .count() as u8
        };
        let covered: Vec<_> = signs
            .iter()
            .filter(|(_, sign)| look_of(sign) == Look::Covered)
            .collect();

        // Each bit of a layout says whether one of the covered cells is a mine.
        let mut layouts: Vec<u32> = (0..1 << covered.len()).collect();
        for (cell, number) in &numbers {
            let mines_needed = number.digit - flags_round(*cell);
            assert!(number.reduced_to.is_none_or(|shown| shown == mines_needed));
            let touched: u32 = (0..covered.len())
                .filter(|&bit| grid.touches(*cell, covered[bit].0))
                .map(|bit| 1 << bit)
                .sum();
            layouts.retain(|layout| (layout & touched).count_ones() == u32::from(mines_needed));
        }
        assert!(!layouts.is_empty(), "{rows:?}");
        for (bit, &&(_, sign)) in covered.iter().enumerate() {
            let has_mine = |layout: &u32| layout & (1 << bit) != 0;
            assert_eq!(layouts.iter().all(has_mine), sign == "M", "{rows:?}");
            let is_safe = !layouts.iter().any(has_mine);
            assert_eq!(is_safe, matches!(sign, "S" | "B"), "{rows:?}");
        }
        covered.len()
    }

    #[test]
    fn a_picture_of_a_shape_shades_exactly_the_cells_that_its_number_touches() {
        let blocks = pages().iter().flat_map(|page| &page.blocks);
        let shaped: Vec<_> = blocks.filter(|block| !block.tiling.is_classic()).collect();
        assert_eq!(shaped.len(), 3);
        for block in shaped {
            let grid = grid_of(&block.picture, block.tiling);
            let sign_at = |cell: Point| block.picture[cell.y][cell.x];
            let number = grid
                .points()
                .find(|&cell| sign_at(cell).starts_with('['))
                .unwrap();
            for cell in grid.points() {
                assert_eq!(sign_at(cell) == "=", grid.touches(number, cell), "{cell}");
            }
        }
    }

    #[test]
    fn each_picture_marks_exactly_what_its_circled_numbers_prove() {
        let blocks = pages().iter().flat_map(|page| &page.blocks);
        let checked: usize = blocks
            .filter(|block| !block.picture.is_empty())
            .map(|block| check_marks(&block.picture, block.tiling))
            .sum();
        assert!(checked > 60, "{checked}");
    }
}
