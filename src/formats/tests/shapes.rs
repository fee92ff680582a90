//! Tests of boards and positions whose header names a tiling, and of the formats that cannot hold one.

use super::text::read;
use crate::formats::{Format, link, stream_positions, write_board};
use crate::model::{Layout, Point, Shape, Spec, Tile, Tiling, View};

const ROWS: &str = ".*...\n.....\n...*.\n*....\n";
const BOARD: &str = "5x4x3 hexagon wrap\n.*...\n.....\n...*.\n*....\n";
const TRIANGLES: &str = "6x3x12 triangle\nHHHFHH\nH9ABCH\n0HHHH8\n";

#[track_caller]
fn assert_refused(text: &str, message: &str) {
    let error = read(text).expect_err(text);
    assert!(error.starts_with(message), "{text:?} gave {error}");
}

#[test]
fn every_number_of_every_tiling_is_read_as_it_was_written() {
    for tiling in Tiling::all() {
        let spec = Spec::new(6, 4, 12).unwrap().with_tiling(tiling).unwrap();
        let numbers = (0..=tiling.shape.neighbour_count() as u8).map(Tile::Open);
        let tiles = numbers.chain([Tile::Covered, Tile::Flagged]).cycle();
        let view = View::from_tiles(spec, tiles.take(24)).unwrap();
        assert_eq!(view.to_string().parse(), Ok(view));

        let mines = (0..24).map(|id| id % 5 == 0).collect();
        let layout = Layout::new(spec.grid(), mines).unwrap();
        assert_eq!(layout.to_string().parse(), Ok(layout));
    }
}

#[test]
fn the_letters_are_the_numbers_above_nine() {
    let view: View = TRIANGLES.parse().unwrap();
    assert_eq!(view.spec().tiling(), Tiling::new(Shape::Triangle, false));
    let numbers = [1, 2, 3, 4].map(|x| view.number(Point::new(x, 1)));
    assert_eq!(numbers, [9, 10, 11, 12].map(Some));
}

#[test]
fn every_way_of_typing_the_header_gives_the_same_board() {
    for header in [
        "5x4x3 hexagon wrap",
        "5X4X3 HEXAGON WRAP",
        "5x4x3 wrap hexagon",
        "5x4x3 Hexagons, wrapping",
        "5 x 4 x 3\thex  wrap ",
        "5x4/3 (hexagonal, wrapped)",
        "5x4x3hexagon-wrap",
        "5x4x3,hexagon,wrap,,",
        "\"5x4x3 hexagon wrap\";;;;",
        "\u{FEFF}5x4x3 hexagon wrap",
        "Hexagons\n5x4x3 hexagon wrap",
    ] {
        let text = format!("{header}\n{ROWS}");
        assert_eq!(read(&text).as_deref(), Ok(BOARD), "{header}");
    }
}

#[test]
fn every_way_of_typing_the_rows_gives_the_same_result() {
    for text in [
        BOARD.replace('\n', "\r\n").as_str(),
        "5x4x3 hexagon wrap\n.*...\n .....\n...*.\n *....",
        "5x4x3 hexagon wrap\n. * . . .\n . . . . .\n. . . * .\n * . . . .",
        "5x4x3 hexagon wrap\n2 x 1 0 0\n 1 1 1 1 0\n1 1 1 x 1\n x 2 1 1 1",
    ] {
        assert_eq!(read(text).as_deref(), Ok(BOARD), "{text}");
    }
    for text in [
        TRIANGLES.to_lowercase().as_str(),
        "6x3x12 triangles\nH,H,H,F,H,H\nH,9,10,11,12,H\n0,H,H,H,H,8",
        "6x3x12 triangle\n  A B C D E F\n1 H H H F H H\n2 H 9 A B C H\n3 0 H H H H 8",
    ] {
        assert_eq!(read(text).as_deref(), Ok(TRIANGLES), "{text}");
    }
}

#[test]
fn a_misspelt_or_misplaced_shape_is_never_taken_for_squares() {
    let misplaced = "a shape belongs in the header";
    for (head, line, message) in [
        ("5x4x3 hexgon", 1, "\"hexgon\" is not a shape"),
        ("5X4X3 HEXGON", 1, "\"hexgon\" is not a shape"),
        ("5x4x3 octagon wrap", 1, "\"octagon\" is not a shape"),
        ("5x4x3 hexagon warp", 1, "\"warp\" is not a shape"),
        ("5x4x3 hexagon, no wrap", 1, "\"no\" is not a shape"),
        ("5x4x3 hexagon triangle", 1, "a header has the width"),
        ("5x4x3 # hexagon", 1, "a header has the width"),
        ("5x4 hexagon", 1, misplaced),
        ("hexagon 5x4x3", 1, misplaced),
        ("triangle", 1, misplaced),
        ("Shape: hexagon\n5x4x3", 1, misplaced),
        ("5x4x3\nhexagon", 2, misplaced),
        ("5x4x3 hexagon\nwrap", 2, misplaced),
    ] {
        assert_refused(
            &format!("{head}\n{ROWS}"),
            &format!("line {line}: {message}"),
        );
    }
    assert_refused("3x1x1 hexgon\n1HH", "line 1: \"hexgon\" is not a shape");
}

#[test]
fn titles_and_dialects_of_squares_stay_what_they_are() {
    let squares = format!("5x4x3\n{ROWS}");
    for head in [
        "5x4x3 square",
        "5x4x3 Expert",
        "5x4x3 from my last game",
        "5x4x3 # mine",
        "5x4x3 puzzle\n5x4x3",
        "triangle\n5x4x3",
        "# triangle, rated 1200\n5x4x3",
        "Wrap your head round this",
    ] {
        assert_eq!(read(&format!("{head}\n{ROWS}")).as_ref(), Ok(&squares));
    }
    for mine in ['9', 'B'] {
        assert_eq!(read(&format!("3x1x1\n01{mine}")).unwrap(), "3x1x1\n..*\n");
    }
}

#[test]
fn what_a_shape_cannot_have_is_refused_with_the_reason() {
    assert_refused("3x1x1 hexagon\n7HH", "line 2: no cell can show 7");
    assert_refused("3x1x1 wrap\n1HH", "line 1: ");
    assert_refused("3x2x1 hexagon\n1HH\n HH", "line 3: the row is 2 wide");
    assert_refused("3x1x1\nAHH", "line 2: 'A' is not a cell");
    assert_refused(
        "3x1x1 triangle\nDHH",
        "line 2: 'D' is not a cell: use * and . on a board, or 0 to 9 and A to C,",
    );
}

#[test]
fn each_position_of_a_stream_has_its_own_tiling() {
    let text = format!("{TRIANGLES}3x1x1\n199\n\n3x1x1 hexgon\n1HH\n\n3x1x1 hexagon\n1HH\n");
    let mut results = Vec::new();
    stream_positions(text.as_bytes(), |found| {
        results.push(match found {
            Ok(found) => found.view.to_string(),
            Err(error) => error.to_string(),
        });
        Ok(())
    })
    .unwrap();
    assert_eq!(results[..2], [TRIANGLES, "3x1x1\n1HH\n"]);
    assert!(results[2].starts_with("line 8: \"hexgon\" is not a shape"));
    assert_eq!(results[3..], ["3x1x1 hexagon\n1HH\n"]);
}

#[test]
fn other_programs_formats_hold_only_classic_boards() {
    for tiling in Tiling::all() {
        let text = format!("6x4x1 {tiling}\n*.....\n......\n......\n......");
        let layout: Layout = text.parse().unwrap();
        assert_eq!(link(&layout).is_some(), tiling.is_classic());
        let mbf = write_board(&layout, Format::Mbf);
        assert_eq!(mbf.is_ok(), tiling.is_classic());
    }
}
