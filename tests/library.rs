//! The public API, as a bot's author would use it. Every later release must pass this as it stands.

use minesweeper::{
    Arena, BuildError, Click, Figures, Format, Game, Hint, Kind, Layout, Outcome, Pattern, Point,
    Replay, Review, Spec, Tile, TimedClick, Verdict, View, WriteError, fewest_clicks,
};
use minesweeper::{BoardFigures, Shape, SpecError, Tiling};

fn layout() -> Layout {
    Layout::from_mines(
        5,
        4,
        [(1, 2), (3, 2), (0, 3), (4, 3)].map(|(x, y)| Point::new(x, y)),
    )
    .unwrap()
}

#[test]
fn a_position_is_built_from_cells_and_gets_a_hint() {
    let arena = Arena::new();
    let mut game = Game::with_layout(&arena, layout());
    game.open(Point::new(0, 0));
    let view = View::from_tiles(
        game.spec(),
        game.spec().points().filter_map(|cell| game.tile(cell)),
    )
    .unwrap();
    let hint = Hint::of(&view).unwrap().unwrap();
    assert_eq!(
        (view, hint.cell, hint.pattern, hint.numbers.len()),
        (game.view(), Point::new(2, 2), Pattern::OneOne, 2)
    );
    assert_eq!(
        [Point::new(0, 0), Point::new(9, 9)].map(|cell| game.spec().neighbours(cell).count()),
        [3, 0]
    );
    assert!(format!("{game:?}").contains("opened: 10"));
}

#[test]
fn the_fewest_clicks_become_a_replay_that_is_written_read_and_reviewed() {
    let plan = fewest_clicks(&layout());
    let moves: Vec<_> = (0..)
        .zip(&plan.clicks)
        .map(|(index, &(click, cell))| TimedClick::new(500 * index, click, cell))
        .collect();
    let replay = Replay::from_moves(layout(), moves.clone())
        .unwrap()
        .with_player("Bot");
    for format in [Format::Evf, Format::Rawvf] {
        let read = Replay::from_bytes(&replay.to_bytes(format).unwrap(), format).unwrap();
        assert_eq!(
            (read.moves(), read.player(), Figures::of(&read).outcome),
            (moves.clone(), "Bot", Some(Outcome::Won))
        );
    }
    assert!(plan.is_exact && Review::of(&replay).verdict == Verdict::Won);
    assert_eq!(replay.to_bytes(Format::Avf), Err(WriteError::Unwritable));
    let opened = [(0, 0), (1, 2)].map(|(x, y)| TimedClick::new(0, Click::Open, Point::new(x, y)));
    let review = Review::of(&Replay::from_moves(layout(), opened).unwrap());
    assert_eq!(
        review.fatal_move().map(|fatal| (fatal.kind, fatal.pattern)),
        Some((Kind::Blunder, Some(Pattern::OneTwoOne)))
    );
}

#[test]
fn parts_that_do_not_fit_are_refused() {
    let (spec, outside) = (Spec::new(2, 1, 1).unwrap(), Point::new(5, 0));
    assert_eq!(
        Layout::from_mines(2, 1, [outside]),
        Err(BuildError::OffTheBoard(outside))
    );
    assert!(matches!(
        Layout::from_mines(2, 1, spec.points()),
        Err(BuildError::Spec(_))
    ));
    assert_eq!(
        View::from_tiles(spec, std::iter::repeat(Tile::Covered)),
        Err(BuildError::TileCount)
    );
    assert_eq!(
        View::from_tiles(spec, [Tile::Covered, Tile::Open(9)]),
        Err(BuildError::Number(Point::new(1, 0)))
    );
    let moves = [9, 8].map(|time_ms| TimedClick::new(time_ms, Click::Open, Point::new(0, 0)));
    assert_eq!(
        Replay::from_moves(layout(), moves),
        Err(BuildError::OutOfOrder(1))
    );
}

#[test]
fn a_board_of_hexagons_is_built_from_mines_measured_and_played() {
    let mine = Point::new(1, 1);
    let squares = Layout::from_mines(3, 3, [mine]).unwrap();
    assert_eq!(BoardFigures::of(&squares).zini(), Some(5));
    let too_small = squares
        .clone()
        .with_tiling(Tiling::new(Shape::Hexagon, true));
    assert!(matches!(too_small, Err(SpecError::Wrap { .. })));

    let hexagons = squares
        .with_tiling(Tiling::new(Shape::Hexagon, false))
        .unwrap();
    assert_eq!(hexagons.spec().neighbours(mine).count(), 6);
    let figures = BoardFigures::of(&hexagons);
    assert_eq!(
        (figures.bbbv, figures.openings, figures.zini()),
        (5, 2, None)
    );

    let arena = Arena::new();
    let mut game = Game::with_layout(&arena, hexagons.clone());
    game.open(Point::new(0, 0));
    assert_eq!(game.tile(Point::new(0, 0)), Some(Tile::Open(0)));

    let plan = fewest_clicks(&hexagons);
    let moves = plan
        .clicks
        .iter()
        .map(|&(click, cell)| TimedClick::new(0, click, cell));
    let replay = Replay::from_moves(hexagons, moves).unwrap();
    assert!(plan.is_exact);
    assert_eq!(Figures::of(&replay).outcome, Some(Outcome::Won));
}
