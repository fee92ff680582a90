//! Tests of boards on every tiling: what they look like, and that a click lands on the tile that is painted there.

use super::cells::{Cells, Trace};
use super::mark::Mark;
use super::{edges, tile};
use crate::model::{Grid, Look, Pixel, Point, Shape, Tiling};
use crate::theme::Theme;
use crate::ui::field::{self, Field};
use crate::ui::golden::Picture;
use crate::ui::lattice::Lattice;
use crate::ui::mask::ALL_EDGES;
use crate::ui::stamp::{Motif, Stamp};
use crate::ui::{Blit, Ink, Painter, Pos, Rect, Size, Source, annex, atlas};
use std::collections::HashSet;

/// The room round a board in a picture.
const MARGIN: i32 = 8;

fn other_shapes() -> impl Iterator<Item = Shape> {
    Shape::ALL
        .into_iter()
        .filter(|&shape| shape != Shape::Square)
}

fn grid(width: usize, height: usize, tiling: Tiling) -> Grid {
    Grid {
        width,
        height,
        tiling,
    }
}

fn whole_field(grid: Grid, side: i32, corner: Pos) -> Field {
    Field::new(
        grid,
        side,
        field::size(grid, side).at(corner),
        Pos::default(),
    )
}

fn blits_of(size: Size, theme: Theme, draw: impl FnOnce(&mut Painter)) -> Vec<Blit> {
    let mut blits = Vec::new();
    draw(&mut Painter::new(&mut blits, size.area(), theme));
    blits
}

fn every_look(shape: Shape) -> Vec<Look> {
    let mut looks: Vec<_> = (1..=shape.neighbour_count() as u8)
        .map(Look::Number)
        .collect();
    looks.extend([
        Look::Sunk,
        Look::SunkQuestion,
        Look::Mine,
        Look::MineHit,
        Look::WrongFlag,
        Look::Covered,
        Look::Flag,
        Look::Question,
    ]);
    looks
}

/// A board with every look in its first two rows and the marks in the next two, so that each shows on both kinds of
/// triangle. The marks that take several cells are under those.
fn sample(shape: Shape, side: i32, corner: Pos) -> Cells {
    let on_covers = [
        Mark::Risk(7),
        Mark::Risk(48),
        Mark::Risk(89),
        Mark::Safe,
        Mark::Picked,
        Mark::Mine,
        Mark::Shared,
        Mark::Letter('B'),
        Mark::Arrow,
    ];
    let looks = every_look(shape);
    let look = |cell: Point| match (cell.x, cell.y) {
        (x, 0 | 1) => looks.get(x).copied().unwrap_or(Look::Covered),
        (9, 2 | 3) | (2, 5) => Look::Flag,
        (x @ 11..=16, 2..) => Look::Number(x as u8 - 10),
        (3 | 4, 5) => Look::Number(2),
        _ => Look::Covered,
    };
    let grid = grid(20, 7, Tiling::new(shape, false));
    let mut cells = Cells::new(whole_field(grid, side, corner), look);
    for y in [2, 3] {
        for (x, mark) in on_covers.into_iter().enumerate() {
            cells.marks.push((Point::new(x, y), mark));
        }
        for (x, mark) in [
            (9, Mark::Doubt),
            (12, Mark::Named),
            (13, Mark::Named),
            (13, Mark::Reduced(2)),
            (11, Mark::Reduced(11)),
            (15, Mark::Cost(2)),
        ] {
            cells.marks.push((Point::new(x, y), mark));
        }
        cells.dimmed.push(Point::new(16, y));
    }
    cells.marks.extend([
        (Point::new(7, 5), Mark::Subject),
        (Point::new(9, 5), Mark::Cursor),
        (Point::new(12, 5), Mark::Cursor),
        (Point::new(15, 4), Mark::Box(4, 2)),
    ]);
    cells.pressed_number = Some(Point::new(3, 5));
    cells
}

/// Paints boards on grey. They must have been laid out so that they do not overlap.
fn picture_of(boards: &[Cells], theme: Theme) -> Picture {
    let extents = boards
        .iter()
        .map(|cells| cells.field.area.inset(-MARGIN).extent());
    let size = extents.fold(Size::default(), Size::max);
    let blits = blits_of(size, theme, |painter| {
        painter.fill(size.area(), Ink::Face);
        for cells in boards {
            cells.draw(painter, cells.field.area);
        }
    });
    Picture::of(&blits, size, theme)
}

#[test]
fn cells_and_marks_of_each_shape_match_their_golden_pictures() {
    for shape in other_shapes() {
        let mut samples = Vec::new();
        let mut corner = Pos::new(MARGIN, MARGIN);
        for side in [12, 16, 21, 24] {
            let cells = sample(shape, side, corner);
            corner.y = cells.field.area.bottom() + 2 * MARGIN;
            samples.push(cells);
        }
        for theme in Theme::ALL {
            picture_of(&samples, theme).assert_golden(&format!(
                "{}-{}",
                shape.name(),
                theme.name()
            ));
        }
    }
}

#[test]
fn slid_boards_that_wrap_match_their_golden_picture() {
    let mut boards = Vec::new();
    let mut corner = Pos::new(MARGIN, MARGIN);
    for shape in Shape::ALL {
        let grid = grid(8, 6, Tiling::new(shape, true));
        let field = whole_field(grid, 16, corner).slid(Pos::new(2, 2));
        corner.x = field.area.right() + 2 * MARGIN;
        let mut cells = Cells::new(field, |cell| match cell.y {
            2 => Look::Number(cell.x as u8 % 7),
            _ => Look::Covered,
        });
        cells.pressed_number = Some(Point::new(2, 2));
        cells.marks = vec![
            (Point::new(1, 4), Mark::Safe),
            (Point::new(5, 0), Mark::Box(2, 3)),
        ];
        let pointer = shape.centre(Point::new(4, 4));
        cells.trace = Some(Trace {
            at: Pos::new(pointer.x, pointer.y),
            trail: Vec::new(),
            down: [false; 3],
        });
        boards.push(cells);
    }
    picture_of(&boards, Theme::Classic).assert_golden("wrapping");
}

/// Returns the cell that is painted at each pixel of a field, row by row, from the blits of each slot in turn.
fn painted_cells(field: &Field) -> Vec<Option<Point>> {
    let area = field.area;
    let mut painted = vec![None; (area.w * area.h) as usize];
    for slot in field.visible_slots().pixels() {
        let blits = blits_of(area.extent(), Theme::Classic, |painter| {
            tile::draw_on(&mut painter.clipped(area), Look::Covered, field.tile(slot));
        });
        for pos in blits.into_iter().flat_map(opaque_pixels) {
            let index = (pos.y - area.y) * area.w + pos.x - area.x;
            let earlier = std::mem::replace(&mut painted[index as usize], field.cell_in(slot));
            assert_eq!(earlier, None, "two tiles overlap at {pos:?} in {field:?}");
        }
    }
    painted
}

fn opaque_pixels(Blit { source, target }: Blit) -> Vec<Pos> {
    let Source::Stamp(stamp, piece, _) = source else {
        return target.pixels().collect();
    };
    let imprint = stamp.imprint(Theme::Classic);
    let is_opaque = |&pos: &Pos| {
        let Pos { x, y } =
            piece.corner() + (pos - target.corner()).stretched(target.size(), piece.size());
        imprint.inks[(y * imprint.size.w + x) as usize] != atlas::TRANSPARENT
    };
    target.pixels().filter(is_opaque).collect()
}

fn assert_clicks_land_on_what_is_painted(field: &Field) {
    let painted = painted_cells(field);
    let area = field.area;
    for pos in area.inset(-2).pixels() {
        let index = (pos.y - area.y) * area.w + pos.x - area.x;
        let cell = if area.contains(pos) {
            painted[index as usize]
        } else {
            None
        };
        assert_eq!(field.cell_at(pos), cell, "{pos:?} in {field:?}");
        let Pos { x, y } = field.board_pixel(pos);
        assert_eq!(
            field.grid.cell_at(Pixel::new(x, y)),
            cell,
            "{pos:?} in {field:?}"
        );
        let has_gap = cell.is_none() && area.contains(pos) && !field.is_ragged();
        assert!(!has_gap, "{pos:?} in {field:?}");
    }
}

#[test]
fn every_pixel_clicks_the_tile_that_is_painted_there() {
    for shape in other_shapes() {
        let grid = grid(3, 3, Tiling::new(shape, false));
        // The sides up to 31 have every mask that there is. The rest enlarge one.
        for side in (12..=33).chain([45, 50]) {
            assert_clicks_land_on_what_is_painted(&whole_field(grid, side, Pos::new(5, 7)));
        }
    }
}

#[test]
fn every_pixel_of_a_scrolled_or_slid_board_clicks_the_tile_that_is_painted_there() {
    for tiling in Tiling::all() {
        let grid = grid(6, 4, tiling);
        for side in [13, 16, 37, 256] {
            let whole = field::size(grid, side);
            let area = Rect::new(3, 4, 70, 50);
            for scroll in [
                Pos::new(0, 0),
                Pos::new(whole.w / 3, whole.h / 3),
                Pos::new(whole.w, whole.h),
            ] {
                let slide = if tiling.wraps {
                    Pos::new(-2, 6)
                } else {
                    Pos::default()
                };
                assert_clicks_land_on_what_is_painted(
                    &Field::new(grid, side, area, scroll).slid(slide),
                );
            }
        }
    }
}

#[test]
fn a_recorded_click_is_drawn_back_where_it_was_made() {
    for tiling in Tiling::all() {
        for side in [12, 16, 27, 100] {
            let slide = if tiling.wraps {
                Pos::new(4, 2)
            } else {
                Pos::default()
            };
            let field = whole_field(grid(8, 6, tiling), side, Pos::new(9, 9)).slid(slide);
            for cell in field.grid.points() {
                let middle = field.cell_area(cell).centre(Size::default());
                assert_eq!(field.cell_at(middle), Some(cell));
                let error = field.real_pixel(field.board_pixel(middle)) - middle;
                assert!(error.length() <= 1 + side / 16, "{cell} in {field:?}");
            }
        }
    }
}

#[test]
fn every_neighbour_of_a_cell_that_wraps_shows_whole_beside_it() {
    for shape in Shape::ALL {
        let grid = grid(6, 4, Tiling::new(shape, true));
        let field = whole_field(grid, 19, Pos::default()).slid(Pos::new(2, 2));
        assert!(field.visible_cells().eq(grid.points()));
        for cell in grid.points() {
            for &(across, down) in shape.form(cell).steps {
                let slot = field.slot_of(cell) + Pos::new(across as i32, down as i32);
                assert_eq!(field.cell_in(slot), grid.step(cell, (across, down)));
                let area = field.tile(slot).area;
                assert_eq!(area.overlap(field.area), Some(area));
            }
        }
    }
}

#[test]
fn a_pressed_number_points_out_exactly_its_neighbours() {
    for tiling in Tiling::all() {
        let grid = grid(6, 4, tiling);
        for number in grid.points() {
            let counted = edges::counted_by(number, grid);
            let mut ids: Vec<_> = counted.iter().map(|&(cell, _)| grid.id(cell)).collect();
            ids.sort_unstable();
            assert!(
                grid.neighbours(grid.id(number)).eq(ids),
                "{number} of {grid:?}"
            );
        }
    }
}

#[test]
fn a_classic_board_needs_no_more_than_the_common_part_of_the_atlas() {
    for theme in Theme::ALL {
        for side in [12, 16, 21, 24] {
            let mut cells = sample(Shape::Square, side, Pos::default());
            cells.pressed_number = None;
            let area = cells.field.area;
            let blits = blits_of(area.size(), theme, |painter| cells.draw(painter, area));
            assert!(!blits.iter().any(|blit| annex::is_needed_for(blit.source)));
            let nine = blits_of(area.size(), theme, |painter| {
                tile::draw(painter, Look::Number(9), Rect::new(0, 0, side, side));
            });
            assert!(nine.iter().any(|blit| annex::is_needed_for(blit.source)));
        }
    }
}

#[test]
fn a_cell_is_one_blit_of_a_small_stamp_at_every_size() {
    for shape in other_shapes() {
        for side in 12..=512 {
            let tile = Lattice::new(shape, side).tile(Pos::default());
            let blits = blits_of(tile.area.extent(), Theme::Bees, |painter| {
                tile::draw_on(painter, Look::Flag, tile);
            });
            let [
                Blit {
                    source: Source::Stamp(_, piece, _),
                    target,
                },
            ] = blits[..]
            else {
                panic!("{shape:?} at {side} is {blits:?}");
            };
            assert_eq!(piece.size() * tile.scale, target.size());
            let side_by_side = atlas::WIDTH as i32 / piece.w;
            let stamps_that_fit = side_by_side * (annex::HEIGHT as i32 / piece.h);
            assert!(stamps_that_fit >= 2 * every_look(shape).len() as i32);
        }
    }
}

#[test]
fn no_number_touches_the_edge_of_its_tile_and_no_two_look_alike() {
    for shape in other_shapes() {
        for side in 12..32 {
            for slot in [Pos::new(0, 0), Pos::new(1, 0)] {
                let outline = Lattice::new(shape, side).tile(slot).outline;
                let mask = outline.mask();
                let inks_of = |sprite| {
                    let motif = Motif::Flat(sprite);
                    Stamp::Tile { outline, motif }.imprint(Theme::Classic).inks
                };
                let blank = inks_of(tile::NUMBERS[0]);
                let mut seen = HashSet::new();
                for &number in &tile::NUMBERS[1..=shape.neighbour_count()] {
                    let inks = inks_of(number);
                    let pixels = mask.size.area().pixels().zip(inks.iter().zip(&blank));
                    let figure: Vec<Pos> = pixels
                        .filter(|(_, (ink, blank))| ink != blank)
                        .map(|(pixel, _)| pixel)
                        .collect();
                    let is_clear = figure
                        .iter()
                        .all(|&pixel| mask.depth(pixel, ALL_EDGES) >= 1);
                    assert!(is_clear, "{number:?} on a {shape:?} of {side}");
                    assert!(seen.insert(figure), "{number:?} on a {shape:?} of {side}");
                }
            }
        }
    }
}

#[test]
fn the_largest_side_is_the_last_that_fits() {
    for tiling in Tiling::all() {
        let grid = grid(30, 16, tiling);
        for room in [
            Size::new(700, 500),
            Size::new(1342, 664),
            Size::new(3000, 2000),
        ] {
            let fits = |side| field::size(grid, side).times_into(room) > 0;
            assert_eq!(
                Some(field::largest_side(grid, room)),
                (1..200).rfind(|&side| fits(side))
            );
        }
    }
}
