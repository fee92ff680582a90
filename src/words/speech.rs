//! Turns cells, places, directions and lists into the words that a screen reader says. Marks are named in
//! `reader/snapshot.rs`.

use super::joining::{list, long_list};
use super::names;
use crate::catalogue::message;
use crate::model::{Grid, Look, Point, Shape, Step};

/// A cell that touches another.
pub struct Neighbour {
    pub cell: Point,
    /// Where it lies from the other, such as "up left".
    pub direction: String,
}

/// The neighbours of a cell as they lie round it, from the top left to the bottom right.
pub fn neighbours_of(cell: Point, grid: Grid) -> Vec<Neighbour> {
    let mut neighbours = Vec::new();
    for &step in grid.shape().form(cell).steps {
        let Some(neighbour) = grid.step(cell, step) else {
            continue;
        };
        let mut direction = direction(cell, step, grid.shape());
        let (across, down) = step;
        let is_across_an_edge = cell.x.wrapping_add_signed(across) != neighbour.x
            || cell.y.wrapping_add_signed(down) != neighbour.y;
        if is_across_an_edge {
            direction = message!("speech-across-the-edge", direction = direction);
        }
        neighbours.push(Neighbour {
            cell: neighbour,
            direction,
        });
    }
    neighbours
}

/// Names a step by where the cells are drawn. So a hexagon in the same column is to the left or the right, and never
/// straight up.
fn direction(cell: Point, (across, down): Step, shape: Shape) -> String {
    // The pattern repeats every two cells, so this cell lies in the same way, and is clear of the top and the left.
    let from = Point::new(cell.x % 2 + 2, cell.y % 2 + 2);
    let to = Point::new(
        from.x.wrapping_add_signed(across),
        from.y.wrapping_add_signed(down),
    );
    let pixels_right = shape.centre(to).x - shape.centre(from).x;
    let (one_column, _) = shape.table().pitch;
    let side = match pixels_right {
        0 => "middle",
        _ if pixels_right < -one_column => "far-left",
        _ if pixels_right > one_column => "far-right",
        ..0 => "left",
        1.. => "right",
    };
    match down {
        ..0 => message!("speech-above", side = side),
        0 => message!("speech-beside", side = side),
        1.. => message!("speech-below", side = side),
    }
}

/// Says which way a triangle points, as its neighbours depend on that. Cells of the other shapes all look alike.
pub fn pointing(cell: Point, shape: Shape) -> Option<String> {
    match shape {
        Shape::Square | Shape::Hexagon => None,
        Shape::Triangle if (cell.x + cell.y).is_multiple_of(2) => {
            Some(message!("speech-points-up"))
        }
        Shape::Triangle => Some(message!("speech-points-down")),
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
    message!(
        "speech-field",
        tiling = names::tiling_selector(grid.tiling),
        columns = grid.width,
        rows = grid.height
    )
}

/// Says that the neighbours in these directions all show `contents`.
pub fn neighbours(contents: &str, directions: Vec<String>) -> String {
    let directions = list(directions);
    message!(
        "speech-neighbours",
        contents = contents,
        directions = directions
    )
}

pub fn named_value(name: &str, value: &str) -> String {
    message!("speech-named-value", name = name, value = value)
}

/// Lists at most `most` items, and says how many more there are.
pub fn first_few(items: &[String], most: usize) -> String {
    let listed = long_list(items.iter().take(most).cloned());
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
    use crate::model::{Level, Tiling};

    fn directions_round(x: usize, y: usize, tiling: Tiling) -> String {
        let grid = Level::Beginner.spec_on(tiling).grid();
        let neighbours = neighbours_of(Point::new(x, y), grid);
        list(neighbours.into_iter().map(|neighbour| neighbour.direction))
    }

    #[test]
    fn each_shape_has_the_directions_that_are_true_of_it() {
        assert_eq!(
            directions_round(3, 3, Tiling::CLASSIC),
            "up left, up, up right, left, right, down left, down, down right"
        );
        for row in [2, 3] {
            assert_eq!(
                directions_round(3, row, Tiling::new(Shape::Hexagon, false)),
                "up left, up right, left, right, down left, down right"
            );
        }
        assert_eq!(
            directions_round(3, 3, Tiling::new(Shape::Triangle, false)),
            "up left, up, up right, far left, left, right, far right, \
             down far left, down left, down, down right, down far right"
        );
        assert_eq!(
            directions_round(0, 2, Tiling::new(Shape::Hexagon, true)),
            "up left across the edge, up right, left across the edge, right, down left across the edge, down right"
        );
    }

    #[test]
    fn every_neighbour_is_named_once_and_by_a_direction_of_its_own() {
        for tiling in Tiling::all() {
            let spec = Level::Beginner.spec_on(tiling);
            for cell in spec.points() {
                let named = neighbours_of(cell, spec.grid());
                assert_eq!(named.len(), spec.neighbours(cell).count());
                for other in spec.neighbours(cell) {
                    let direction = &named
                        .iter()
                        .find(|named| named.cell == other)
                        .unwrap()
                        .direction;
                    let alike = named.iter().filter(|named| named.direction == *direction);
                    assert_eq!(alike.count(), 1, "{direction} from {cell} on {spec}");
                }
            }
        }
    }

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
        let directions = vec!["up left".into(), "down".into()];
        assert_eq!(
            neighbours(&look(Look::Covered), directions),
            "covered: up left, down"
        );
    }
}
