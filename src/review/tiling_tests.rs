//! Checks the parts of a review that depend on where cells lie: slips, travel and the risk of a guess.

use super::{GuessCost, Review};
use crate::model::{Action, Event, Grid, Layout, Pixel, Point, Replay, Shape, Tiling, Verdict};
use crate::solver::Pattern;

/// A board of 8 by 8 cells.
fn layout_of(tiling: Tiling, mines: &[Point]) -> Layout {
    let grid = Grid {
        width: 8,
        height: 8,
        tiling,
    };
    let is_mine = grid.points().map(|cell| mines.contains(&cell));
    Layout::new(grid, is_mine.collect()).unwrap()
}

/// Whether it is a slip to press the button on a safe cell, and release it at a pixel that belongs to a mine.
fn is_a_slip(tiling: Tiling, pressed: Point, release: Pixel) -> bool {
    let mine = layout_of(tiling, &[]).grid().cell_at(release).unwrap();
    // The first click is beside another mine, so that it opens nothing else.
    let layout = layout_of(tiling, &[mine, Point::new(4, 5)]);
    let events = vec![
        Event::on_cell(0, Action::Open, Point::new(5, 5), tiling.shape),
        Event::on_cell(900, Action::LeftDown, pressed, tiling.shape),
        Event {
            time_ms: 1000,
            action: Action::LeftUp,
            x: release.x,
            y: release.y,
        },
    ];
    let review = Review::of(&Replay::new(layout, events));
    assert_eq!(review.fatal_move().unwrap().cell, mine);
    review.slip
}

#[test]
fn a_slip_is_measured_from_the_outline_of_the_cell() {
    let top_left = Point::default();
    for (shape, near, far) in [
        (Shape::Square, Pixel::new(18, 8), Pixel::new(19, 8)),
        (Shape::Hexagon, Pixel::new(22, 12), Pixel::new(23, 12)),
        // These lie beyond slanting sides. To measure from the box round the cell would make slips of them all.
        (Shape::Hexagon, Pixel::new(16, 21), Pixel::new(21, 22)),
        (Shape::Triangle, Pixel::new(25, 12), Pixel::new(29, 6)),
    ] {
        for wraps in [false, true] {
            let tiling = Tiling::new(shape, wraps);
            assert!(is_a_slip(tiling, top_left, near), "{tiling:?}");
            assert!(!is_a_slip(tiling, top_left, far), "{tiling:?}");
        }
    }
}

#[test]
fn a_slip_can_cross_a_joining_edge() {
    for (shape, release) in [
        (Shape::Square, Pixel::new(126, 8)),
        (Shape::Square, Pixel::new(8, 126)),
        (Shape::Hexagon, Pixel::new(158, 12)),
        (Shape::Triangle, Pixel::new(134, 14)),
    ] {
        for wraps in [false, true] {
            let tiling = Tiling::new(shape, wraps);
            assert_eq!(
                is_a_slip(tiling, Point::default(), release),
                wraps,
                "{tiling:?}"
            );
        }
    }
}

/// A game that opens a number beside each of two mines, which lie six rows apart.
fn two_clicks(tiling: Tiling) -> Replay {
    let layout = layout_of(tiling, &[Point::new(3, 0), Point::new(3, 6)]);
    let events = vec![
        Event::on_cell(0, Action::Open, Point::new(2, 0), tiling.shape),
        Event::on_cell(1000, Action::Open, Point::new(2, 6), tiling.shape),
    ];
    Replay::new(layout, events)
}

#[test]
fn travel_is_as_far_as_the_pointer_has_to_go() {
    // Six rows are 96 pixels of squares, 102 of hexagons and 192 of triangles.
    for (shape, travel) in [
        (Shape::Square, 6),
        (Shape::Hexagon, 6),
        (Shape::Triangle, 12),
    ] {
        for wraps in [false, true] {
            let pace = Review::of(&two_clicks(Tiling::new(shape, wraps))).moves[0].pace;
            assert_eq!((pace.travel, pace.pattern), (travel, Pattern::Guess));
        }
    }
}

#[test]
fn a_guess_has_the_risk_that_its_tiling_gives_it_and_a_chance_of_winning() {
    for tiling in Tiling::all() {
        let replay = two_clicks(tiling);
        let review = Review::of(&replay);
        assert_eq!(review.verdict, Verdict::Unfinished);
        let guess = &review.reveals[0];
        // One mine is beside the first number, and the other is on any of the remaining cells.
        let others = 63 - replay.layout.spec().neighbours(Point::new(2, 0)).count();
        assert!(
            (guess.risk - 1.0 / others as f64).abs() < 1e-12,
            "{tiling:?}"
        );

        let costs = GuessCost::of_each_guess(&replay, &review, Some(50));
        assert!(costs.contains_key(&guess.cell), "{tiling:?}");
    }
}
