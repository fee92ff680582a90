//! Checks what is particular to other shapes and to boards that wrap: the words for sides, and long chains.

use super::{has_a_safe_cell, played_positions};
use crate::hint::transcript;
use crate::model::{Grid, Level, Point, Shape, Spec, Tiling, View};
use crate::solver::hint::large_steps::find_chain;
use crate::solver::{Bearing, Budget, Known, Odds, Side, explain};

fn eight_by_eight(shape: Shape, wraps: bool) -> Grid {
    Level::Beginner.spec_on(Tiling::new(shape, wraps)).grid()
}

#[test]
fn a_side_is_as_the_cells_are_drawn_and_the_shorter_way_round() {
    for (shape, wraps, (x, y), (other_x, other_y), side, crosses_an_edge) in [
        (Shape::Square, false, (0, 0), (7, 0), Side::Left, false),
        (Shape::Square, true, (0, 0), (7, 0), Side::Right, true),
        (Shape::Square, true, (3, 7), (3, 1), Side::Upper, true),
        (Shape::Square, true, (0, 0), (4, 0), Side::Left, false),
        (Shape::Hexagon, false, (2, 1), (2, 2), Side::Right, false),
        (Shape::Hexagon, false, (2, 0), (2, 2), Side::Upper, false),
        (Shape::Hexagon, true, (7, 1), (0, 0), Side::Left, true),
        (Shape::Triangle, false, (2, 1), (2, 0), Side::Lower, false),
        (Shape::Triangle, true, (6, 0), (1, 0), Side::Left, true),
    ] {
        let grid = eight_by_eight(shape, wraps);
        let cell = Point::new(x, y);
        let other = Point::new(other_x, other_y);
        assert_eq!(
            Bearing::of(grid, cell, other),
            Bearing {
                side,
                crosses_an_edge
            },
            "{grid:?} {cell}"
        );
        assert_ne!(Bearing::of(grid, other, cell).side, side);
    }
}

/// The words that prove `cell` safe, where these are the only numbers and `covered` has the only other covered cells.
fn proof_text(grid: Grid, numbers: &[(Point, u8)], covered: &[Point], cell: Point) -> String {
    let mut known = Known::covered(Spec::of_grid(grid, 12).unwrap());
    for other in grid.points() {
        if other != cell && !covered.contains(&other) {
            known.settle(other, false);
        }
    }
    for &(place, number) in numbers {
        known.see(place, number);
    }
    transcript(&explain(&known, vec![cell], false, cell, &mut Budget::default()).unwrap())
}

#[test]
fn a_pair_across_the_edge_keeps_its_name_and_says_what_left_and_right_mean() {
    let numbers = [(Point::new(7, 3), 1), (Point::new(0, 3), 1)];
    let shared = [Point::new(7, 2), Point::new(0, 2)];
    assert_eq!(
        proof_text(
            eight_by_eight(Shape::Square, true),
            &numbers,
            &shared,
            Point::new(1, 2)
        ),
        "1-1: The left 1 needs 1 mine, and only the shaded cells can hold it. That gives the right 1 its mine too. \
        So the ticked cell next to it is safe. (Left and right are as the two lie once the edges are joined.) \
        (circled 0,3 7,3; shaded 0,2 7,2; ticked 1,2)"
    );
}

#[test]
fn two_numbers_on_hexagons_are_a_pair() {
    let numbers = [(Point::new(2, 1), 1), (Point::new(2, 2), 1)];
    let shared = [Point::new(1, 1), Point::new(3, 2)];
    let text = proof_text(
        eight_by_eight(Shape::Hexagon, false),
        &numbers,
        &shared,
        Point::new(2, 3),
    );
    assert!(text.starts_with("Pair: The right 1 needs 1 mine"), "{text}");
}

/// A chain is tested on an excerpt, and the odds on the whole board. While many mines are left, their count proves
/// nothing, so the two must agree.
#[test]
fn a_chain_proves_what_the_numbers_do_wherever_on_a_large_board_it_lies() {
    for tiling in Tiling::all() {
        let spec = Spec::new(20, 16, 70).unwrap().with_tiling(tiling).unwrap();
        let is_early = |view: &View| view.mines_left() > 40;
        for view in played_positions(spec)
            .filter(is_early)
            .filter(has_a_safe_cell)
            .take(5)
        {
            let odds = Odds::of(&view).unwrap();
            let clues: Vec<_> = Known::of(&view, &odds).all_clues().collect();
            let is_touched = |&cell: &Point| clues.iter().any(|clue| clue.touches(cell));
            let some_cells = spec.points().filter(is_touched).step_by(3);
            for cell in some_cells.chain(odds.safe()) {
                let risk = odds.risk(cell).unwrap();
                for (is_mine, certain_risk) in [(false, 0.0), (true, 1.0)] {
                    let budget = &mut Budget::default();
                    let chain = find_chain(spec.grid(), &clues, cell, is_mine, budget);
                    assert_eq!(chain.is_some(), risk == certain_risk, "{view}{cell}");
                }
            }
        }
    }
}
