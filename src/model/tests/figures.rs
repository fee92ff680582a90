//! Tests of the figures on every tiling. Each count is checked against a game that is played in the arena.

use super::*;

/// Boards from empty to crowded, on every tiling.
fn layouts() -> Vec<Layout> {
    let mut dealer = Dealer::new(1);
    let mut layouts = Vec::new();
    for tiling in Tiling::all() {
        for mines in (0..40).step_by(2) {
            let spec = Spec::new(12, 10, mines).unwrap();
            let spec = spec.with_tiling(tiling).unwrap();
            layouts.push(dealer.deal(spec, FirstClick::Any, Point::default()));
        }
    }
    layouts
}

/// Counts the connected groups among some cells, by merging every group that the next cell touches.
fn count_groups(grid: Grid, cells: &[Point]) -> usize {
    let mut groups: Vec<Vec<Point>> = Vec::new();
    for &cell in cells {
        let is_touched = |group: &Vec<Point>| group.iter().any(|&other| grid.touches(cell, other));
        let (touched, mut others): (Vec<_>, Vec<_>) = groups.into_iter().partition(is_touched);
        others.push([touched.concat(), vec![cell]].concat());
        groups = others;
    }
    groups.len()
}

#[test]
fn openings_islands_and_3bv_are_what_a_player_finds_who_clicks_the_zeros_first() {
    for layout in layouts() {
        let grid = layout.grid();
        let arena = Arena::new();
        let mut game = Game::with_layout(&arena, layout.clone());
        let mut openings = 0;
        for cell in grid.points() {
            if layout.number(cell) == Some(0) && game.tile(cell) == Some(Tile::Covered) {
                game.open(cell);
                openings += 1;
            }
        }
        let is_left =
            |&cell: &Point| !layout.is_mine(cell) && game.tile(cell) == Some(Tile::Covered);
        let lone_cells: Vec<Point> = grid.points().filter(is_left).collect();

        let figures = BoardFigures::of(&layout);
        assert_eq!(figures.openings, openings, "{layout:?}");
        assert_eq!(figures.bbbv, openings + lone_cells.len(), "{layout:?}");
        assert_eq!(
            figures.islands,
            count_groups(grid, &lone_cells),
            "{layout:?}"
        );
    }
}

#[test]
fn each_click_that_the_3bv_counts_adds_one_to_the_solved_and_the_live_3bv() {
    for layout in layouts() {
        let mut safe_cells: Vec<Point> = layout.grid().points().collect();
        safe_cells.retain(|&cell| !layout.is_mine(cell));
        safe_cells.sort_by_key(|&cell| layout.number(cell));
        let arena = Arena::new();
        let mut game = Game::with_layout(&arena, layout.clone());
        let mut seen = SeenBbbv::new(layout.grid());
        let mut moves = Vec::new();
        for cell in safe_cells {
            if game.tile(cell) == Some(Tile::Covered) {
                game.open(cell);
                moves.push(TimedClick::new(0, Click::Open, cell));
                seen.follow(&game);
                assert_eq!(seen.count(), moves.len(), "{layout:?}");
            }
        }

        moves.truncate(moves.len() / 2);
        let counts: Vec<usize> = (1..=moves.len()).collect();
        let half_played = Replay::from_moves(layout, moves).unwrap();
        assert_eq!(Solved::by_turn(&Transcript::of(&half_played)), counts);
        assert_eq!(Figures::of(&half_played).solved_bbbv, counts.len());
    }
}

#[test]
fn only_classic_squares_have_zini_and_stnb() {
    for tiling in Tiling::all() {
        let start = Point::default();
        let layout =
            Dealer::new(2).deal(Level::Beginner.spec_on(tiling), FirstClick::Opening, start);
        let moves = [0, 1000].map(|time_ms| TimedClick::new(time_ms, Click::Open, start));
        let figures = Figures::of(&Replay::from_moves(layout, moves).unwrap());
        assert_eq!(figures.board.zini().is_some(), tiling.is_classic());
        assert_eq!(figures.board.human_zini().is_some(), tiling.is_classic());
        assert_eq!(figures.stnb().is_some(), tiling.is_classic());
    }
}

/// The length of the path through the middles of these cells, on a Beginner board.
fn path_through(tiling: Tiling, cells: &[(usize, usize)]) -> f64 {
    let events: Vec<Event> = cells
        .iter()
        .map(|&(x, y)| Event::on_cell(0, Action::Motion, Point::new(x, y), tiling.shape))
        .collect();
    path_length(&events, Level::Beginner.spec_on(tiling), CELL_PIXELS)
}

#[test]
fn the_path_covers_the_whole_board_of_each_shape_and_nothing_beyond_it() {
    for (shape, length) in [
        (Shape::Square, 96.0),
        (Shape::Hexagon, 120.0),
        (Shape::Triangle, 96.0),
    ] {
        let along_the_last_row = [(1, 7), (7, 7), (7, 8), (9, 7)];
        assert_eq!(
            path_through(Tiling::new(shape, false), &along_the_last_row),
            length
        );
    }
}

#[test]
fn a_path_across_the_join_of_a_wrapping_board_is_as_long_as_one_in_its_middle() {
    for shape in Shape::ALL {
        let across_the_join = [(6, 6), (7, 7), (0, 7), (0, 0), (7, 1), (1, 7)];
        let in_the_middle = [(2, 2), (3, 3), (4, 3), (4, 4), (3, 5), (5, 3)];
        assert_eq!(
            path_through(Tiling::new(shape, true), &across_the_join),
            path_through(Tiling::new(shape, false), &in_the_middle)
        );
    }
}
