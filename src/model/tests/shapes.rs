//! Tests of which cells touch, and of which cell has a pixel, on every tiling.

use super::*;
use std::collections::HashSet;

/// Every board of up to 8x6 that can be made, on every tiling.
fn small_grids() -> Vec<Grid> {
    let mut grids = Vec::new();
    for tiling in Tiling::all() {
        for width in 1..=8 {
            for height in 1..=6 {
                let squares = Spec::new(width, height, 0).unwrap();
                grids.extend(squares.with_tiling(tiling).map(Spec::grid));
            }
        }
    }
    grids
}

/// A cell's corners. Where the board wraps, those past the far edges are brought round to the near ones.
fn corners(grid: Grid, id: usize) -> HashSet<(i32, i32)> {
    let (across, down) = grid.shape().table().pitch;
    let width = across * grid.width as i32;
    let height = down * grid.height as i32;
    let place = |corner: Pixel| {
        if grid.tiling.wraps {
            (corner.x % width, corner.y % height)
        } else {
            (corner.x, corner.y)
        }
    };
    grid.shape().corners(grid.point(id)).map(place).collect()
}

#[test]
fn neighbours_are_the_cells_that_share_a_corner_and_so_are_mutual() {
    for grid in small_grids() {
        for id in 0..grid.cells() {
            let shares_a_corner =
                |&other: &usize| !corners(grid, id).is_disjoint(&corners(grid, other));
            let block: Vec<usize> = (0..grid.cells()).filter(shares_a_corner).collect();
            assert_eq!(grid.block(id).collect::<Vec<_>>(), block, "{grid:?} {id}");

            let neighbours: Vec<usize> = grid.neighbours(id).collect();
            assert_eq!(neighbours.len() + 1, block.len(), "{grid:?} {id}");
            for other in 0..grid.cells() {
                let touches = grid.touches(grid.point(other), grid.point(id));
                assert_eq!(
                    touches,
                    neighbours.contains(&other),
                    "{grid:?} {id} {other}"
                );
            }
        }
    }
}

#[test]
fn a_packed_grid_has_the_same_neighbours_as_its_grid() {
    for grid in small_grids() {
        let packed = PackedGrid::new(grid);
        for cell in grid.points() {
            let mut expected: Vec<Point> = grid
                .neighbours(grid.id(cell))
                .map(|id| grid.point(id))
                .collect();
            expected.sort();
            let found: Vec<Point> = packed
                .neighbours(packed.id(cell))
                .map(|id| packed.point(id))
                .collect();
            assert_eq!(found, expected, "{grid:?} {cell}");
        }
    }
}

#[test]
fn each_table_agrees_with_its_own_forms() {
    for shape in Shape::ALL {
        let table = shape.table();
        let forms = table.forms.as_flattened();
        let steps = forms.iter().flat_map(|form| form.steps);
        let most_across = steps.clone().map(|step| step.0.unsigned_abs()).max();
        let most_down = steps.map(|step| step.1.unsigned_abs()).max();
        assert_eq!(most_across.zip(most_down), Some(table.reach), "{shape:?}");
        for form in forms {
            let count = form.corners.len() as i32;
            let sum_of_x: i32 = form.corners.iter().map(|corner| corner.0).sum();
            let sum_of_y: i32 = form.corners.iter().map(|corner| corner.1).sum();
            assert_eq!(form.centre, (sum_of_x / count, sum_of_y / count));
            assert_eq!(form.steps.len(), shape.neighbour_count());
        }
        assert!(shape.neighbour_count() <= Shape::MOST_NEIGHBOURS);
    }
}

#[test]
fn a_cell_among_mines_counts_every_one_of_its_neighbours() {
    for grid in small_grids() {
        let cell = Point::new(grid.width / 2, grid.height / 2);
        let mines = grid.points().map(|other| other != cell).collect();
        let arena = Arena::new();
        let mut game = Game::with_layout(&arena, Layout::new(grid, mines).unwrap());
        game.open(cell);
        let neighbours = grid.neighbours(grid.id(cell)).count() as u8;
        assert_eq!(game.tile(cell), Some(Tile::Open(neighbours)), "{grid:?}");
    }
}

#[test]
fn a_size_that_cannot_wrap_is_refused_with_the_reason() {
    let wrapped = |shape, width, height| {
        let squares = Spec::new(width, height, 1).unwrap();
        squares.with_tiling(Tiling::new(shape, true))
    };
    for (shape, width, height) in [
        (Shape::Square, 3, 3),
        (Shape::Hexagon, 3, 4),
        (Shape::Triangle, 6, 4),
    ] {
        assert!(wrapped(shape, width, height).is_ok());
        assert_eq!(
            wrapped(shape, width - 1, height),
            Err(SpecError::Wrap(shape))
        );
        assert_eq!(
            wrapped(shape, width, height - 1),
            Err(SpecError::Wrap(shape))
        );
    }
    assert!(wrapped(Shape::Triangle, 7, 4).is_err());
    let odd_rows = wrapped(Shape::Hexagon, 8, 7).unwrap_err();
    assert!(odd_rows.to_string().ends_with("its height must be even"));
}

#[test]
fn every_level_can_be_made_on_every_tiling() {
    for tiling in Tiling::all() {
        for level in Level::ALL {
            let spec = level.spec_on(tiling);
            assert_eq!(Spec::of_grid(spec.grid(), spec.mines()), Ok(spec));
            assert_eq!(spec.level(), Some(level));
            assert_eq!(spec.classic_level().is_some(), tiling.is_classic());
        }
    }
}

#[test]
fn an_event_on_a_cell_lands_on_that_cell() {
    for grid in small_grids() {
        for cell in grid.points() {
            let event = Event::on_cell(0, Action::Open, cell, grid.shape());
            assert_eq!(event.cell(grid), Some(cell));
        }
        let far_away = Point::new(usize::MAX, usize::MAX);
        assert_eq!(
            Event::on_cell(0, Action::Open, far_away, grid.shape()).cell(grid),
            None
        );
    }
}

#[test]
fn the_pixels_inside_a_board_are_shared_out_with_no_gap() {
    for shape in Shape::ALL {
        let grid = Level::Beginner.spec_on(Tiling::new(shape, false)).grid();
        let first = shape.centre(Point::new(1, 1));
        let last = shape.centre(Point::new(6, 6));
        for y in first.y..last.y {
            for x in first.x..last.x {
                assert!(
                    grid.cell_at(Pixel::new(x, y)).is_some(),
                    "{shape:?} {x},{y}"
                );
            }
        }
    }
}
