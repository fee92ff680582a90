//! Tests of cells and their marks at every size.

use super::mark::Mark;
use super::tile;
use crate::model::{Look, Shape};
use crate::theme::Theme;
use crate::ui::cell_art::CellArt;
use crate::ui::golden::Picture;
use crate::ui::lattice::{Lattice, Tile};
use crate::ui::{Blit, Ink, Painter, Pos, Rect, Size, Source};
use std::ops::RangeInclusive;

const SIDES: RangeInclusive<i32> = 12..=256;
const LOOKS: [Look; 16] = [
    Look::Number(1),
    Look::Number(2),
    Look::Number(3),
    Look::Number(4),
    Look::Number(5),
    Look::Number(6),
    Look::Number(7),
    Look::Number(8),
    Look::Sunk,
    Look::SunkQuestion,
    Look::Mine,
    Look::MineHit,
    Look::WrongFlag,
    Look::Covered,
    Look::Flag,
    Look::Question,
];
/// Each mark is beside a look that it is seen on.
const MARKS: [(Mark, Look); 15] = [
    (Mark::Risk(7), Look::Covered),
    (Mark::Risk(12), Look::Covered),
    (Mark::Risk(34), Look::Covered),
    (Mark::Risk(56), Look::Covered),
    (Mark::Risk(89), Look::Covered),
    (Mark::Safe, Look::Covered),
    (Mark::Picked, Look::Covered),
    (Mark::Mine, Look::Covered),
    (Mark::Shared, Look::Covered),
    (Mark::Named, Look::Number(3)),
    (Mark::Cost(2), Look::Number(1)),
    (Mark::Subject, Look::Covered),
    (Mark::Box(2, 1), Look::Number(2)),
    (Mark::Cost(-10), Look::Sunk),
    (Mark::Arrow, Look::Number(1)),
];
/// A sample has a row of looks, a row of marks and a row with the cursor and with marks that meet. Its last column is
/// for marks that overhang.
const SAMPLE_CELLS: Size = Size::new(17, 3);

fn square(area: Rect) -> Tile {
    let lattice = Lattice::new(Shape::Square, area.w);
    lattice.tile(Pos::default()).shifted(area.corner())
}

fn draw_sample(painter: &mut Painter, side: i32) {
    let cell = |column: i32, row: i32| Rect::new(column * side, row * side, side, side);
    for row in 0..SAMPLE_CELLS.h {
        for column in 0..SAMPLE_CELLS.w {
            let look = if column < 10 {
                Look::Covered
            } else {
                Look::Sunk
            };
            tile::draw(painter, look, cell(column, row));
        }
    }
    for (column, look) in (0..).zip(LOOKS) {
        tile::draw(painter, look, cell(column, 0));
    }
    for (column, (_, look)) in (0..).zip(MARKS) {
        tile::draw(painter, look, cell(column, 1));
    }
    for (column, (mark, _)) in (0..).zip(MARKS) {
        mark.draw(painter, square(cell(column, 1)));
    }
    Mark::Cursor.draw(painter, square(cell(6, 2)));
    for mark in [Mark::Risk(48), Mark::Arrow] {
        mark.draw(painter, square(cell(1, 2)));
    }
    for (column, number) in [(11, 2), (12, 3), (13, 4)] {
        tile::draw(painter, Look::Number(number), cell(column, 2));
        Mark::Named.draw(painter, square(cell(column, 2)));
    }
}

/// Adds the badges to a sample. They have finer art than their cells, so they do not grow in step with them.
fn draw_corner_badges(painter: &mut Painter, side: i32) {
    let cell = |column: i32, row: i32| Rect::new(column * side, row * side, side, side);
    tile::draw(painter, Look::Flag, cell(8, 2));
    Mark::Doubt.draw(painter, square(cell(8, 2)));
    Mark::Reduced(1).draw(painter, square(cell(11, 2)));
    Mark::Reduced(2).draw(painter, square(cell(12, 2)));
}

fn blits_of(size: Size, theme: Theme, draw: impl FnOnce(&mut Painter)) -> Vec<Blit> {
    let mut blits = Vec::new();
    draw(&mut Painter::new(&mut blits, size.area(), theme));
    blits
}

fn picture_of(size: Size, theme: Theme, draw: impl FnOnce(&mut Painter)) -> Picture {
    Picture::of(&blits_of(size, theme, draw), size, theme)
}

/// The cell has as much room again to its right and below it, so that anything that overhangs shows.
fn cell_blits(look: Look, side: i32, theme: Theme) -> Vec<Blit> {
    let size = Size::new(side, side);
    blits_of(size * 2, theme, |painter| {
        tile::draw(painter, look, size.area());
    })
}

/// Draws a sample for each side, one under another.
fn samples(sides: &[i32], theme: Theme) -> Picture {
    let widest = sides.iter().max().unwrap();
    let size = Size::new(
        widest * SAMPLE_CELLS.w,
        sides.iter().sum::<i32>() * SAMPLE_CELLS.h,
    );
    picture_of(size, theme, |painter| {
        painter.fill(size.area(), Ink::Face);
        let mut corner = Pos::default();
        for &side in sides {
            draw_sample(&mut painter.enlarged(corner, 1), side);
            draw_corner_badges(&mut painter.enlarged(corner, 1), side);
            corner.y += side * SAMPLE_CELLS.h;
        }
    })
}

#[test]
fn cells_and_marks_of_the_classic_size_match_their_golden_pictures() {
    for theme in Theme::ALL {
        samples(&[16], theme).assert_golden(&format!("marks-{}", theme.name()));
    }
}

#[test]
fn cells_and_marks_of_other_sizes_match_their_golden_pictures() {
    for theme in Theme::ALL {
        samples(&[12, 15, 20, 24, 28, 40, 56], theme)
            .assert_golden(&format!("sizes-{}", theme.name()));
    }
}

#[test]
fn at_a_multiple_of_sixteen_the_picture_is_the_classic_one_enlarged() {
    for theme in Theme::ALL {
        for scale in [2, 3, 4] {
            let size = SAMPLE_CELLS * 16 * scale;
            let enlarged = picture_of(size, theme, |painter| {
                draw_sample(&mut painter.enlarged(Pos::default(), scale), 16);
            });
            let drawn = picture_of(size, theme, |painter| draw_sample(painter, 16 * scale));
            assert!(drawn == enlarged, "{theme:?} at {scale}");
        }
    }
}

#[test]
fn a_cell_stays_in_its_square_and_enlarges_its_art_by_whole_numbers() {
    for theme in Theme::ALL {
        for side in SIDES {
            for look in LOOKS {
                for blit in cell_blits(look, side, theme) {
                    let Source::Atlas(patch, _) = blit.source else {
                        panic!("a cell comes from the atlas");
                    };
                    let target = blit.target;
                    let is_inside = target.right() <= side && target.bottom() <= side;
                    let is_whole = target.w % patch.area.w == 0 && target.h % patch.area.h == 0;
                    assert!(is_inside && is_whole, "{look:?} of {theme:?} at {side}");
                }
            }
        }
    }
}

#[test]
fn a_blank_cell_has_an_even_bevel_or_grid_line_at_every_size() {
    let theme = Theme::Classic;
    for side in 12..=100 {
        let art = CellArt::within(side);
        let size = Size::new(2 * side, side);
        let picture = picture_of(size, theme, |painter| {
            tile::draw(painter, Look::Covered, Rect::new(0, 0, side, side));
            tile::draw(painter, Look::Sunk, Rect::new(side, 0, side, side));
        });
        for y in 0..side {
            for x in 0..side {
                // These count the art's pixels from the nearest lit edge, and from the nearest shaded one.
                let from_lit = x.min(y) / art.scale;
                let from_shaded = (side - 1 - x.max(y)) / art.scale;
                let is_bevel = from_lit.min(from_shaded) * art.scale < art.bevel();
                let covered = if !is_bevel || from_lit == from_shaded {
                    Ink::Cover
                } else if from_lit < from_shaded {
                    Ink::Light
                } else {
                    Ink::Shadow
                };
                let open = if from_lit == 0 {
                    Ink::Shadow
                } else {
                    Ink::Floor
                };
                assert_eq!(picture.pixel(Pos::new(x, y)), covered.rgb(theme), "{side}");
                assert_eq!(
                    picture.pixel(Pos::new(side + x, y)),
                    open.rgb(theme),
                    "{side}"
                );
            }
        }
    }
}

/// Returns where the number, flag or mine is in a cell that is put together. It is the last thing to be drawn.
fn figure_area(look: Look, side: i32, theme: Theme) -> Rect {
    cell_blits(look, side, theme).last().unwrap().target
}

fn sides_between_the_sets() -> impl Iterator<Item = i32> {
    SIDES.filter(|&side| CellArt::within(side).side() != side)
}

#[test]
fn no_figure_lies_on_a_bevel_or_a_grid_line() {
    for theme in Theme::ALL {
        for side in sides_between_the_sets() {
            let art = CellArt::within(side);
            let cell = Rect::new(0, 0, side, side);
            let line = art.grid_line();
            for look in LOOKS {
                let face = match look {
                    Look::Covered | Look::Sunk => continue,
                    Look::Flag | Look::Question => cell.inset(art.bevel()),
                    _ => Rect::new(line, line, side - line, side - line),
                };
                let figure = figure_area(look, side, theme);
                assert_eq!(
                    figure.overlap(face),
                    Some(figure),
                    "{look:?} of {theme:?} at {side}"
                );
            }
        }
    }
}

#[test]
fn the_numbers_are_equally_high_and_fill_their_cells() {
    for side in sides_between_the_sets() {
        let height = figure_area(Look::Number(1), side, Theme::Classic).h;
        for number in 2..=8 {
            assert_eq!(
                figure_area(Look::Number(number), side, Theme::Classic).h,
                height
            );
        }
        assert!(
            (side / 2..=side * 3 / 4).contains(&height),
            "{height} at {side}"
        );
    }
}

#[test]
fn a_cell_of_a_drawn_size_is_one_blit() {
    for side in [12, 16, 24, 32, 48, 72] {
        for look in LOOKS {
            assert_eq!(cell_blits(look, side, Theme::Bees).len(), 1);
        }
    }
}

#[test]
fn the_odds_and_the_symbols_stay_on_their_own_cell() {
    for side in SIDES {
        let cell = Rect::new(side, side, side, side);
        for mark in [
            Mark::Risk(88),
            Mark::Safe,
            Mark::Mine,
            Mark::Doubt,
            Mark::Shared,
        ] {
            let blits = blits_of(cell.size() * 3, Theme::Classic, |painter| {
                mark.draw(painter, square(cell));
            });
            assert!(!blits.is_empty());
            for blit in blits {
                assert_eq!(
                    blit.target.overlap(cell),
                    Some(blit.target),
                    "{mark:?} at {side}"
                );
            }
        }
    }
}

/// Returns the areas that a mark paints, on a cell that has a cell's room all round it.
fn areas_of(mark: Mark, side: i32) -> Vec<Rect> {
    let cell = Rect::new(side, side, side, side);
    let blits = blits_of(cell.size() * 3, Theme::Classic, |painter| {
        mark.draw(painter, square(cell));
    });
    blits.iter().map(|blit| blit.target).collect()
}

#[test]
fn a_reduced_number_stays_on_a_cell_that_has_room_for_it() {
    for side in [24, 32, 48, 72] {
        let cell = Rect::new(side, side, side, side);
        for area in areas_of(Mark::Reduced(2), side) {
            assert_eq!(area.overlap(cell), Some(area), "at {side}");
        }
    }
}

#[test]
fn the_circles_of_neighbours_never_join() {
    for side in SIDES {
        let inside_grid_lines = Rect::new(side + 1, side + 1, side - 1, side - 1);
        for area in areas_of(Mark::Named, side) {
            assert_eq!(area.overlap(inside_grid_lines), Some(area), "at {side}");
        }
    }
}

#[test]
fn the_arrow_starts_on_its_cell_and_hides_none_of_its_odds() {
    for side in SIDES {
        let arrow = areas_of(Mark::Arrow, side)[0];
        assert!(Rect::new(side, side, side, side).contains(arrow.corner()));
        // The badge is painted first, and then its digits.
        for digit in &areas_of(Mark::Risk(88), side)[1..] {
            assert_eq!(digit.overlap(arrow), None, "at {side}");
        }
    }
}

#[test]
fn in_mono_a_badge_never_has_the_colour_of_an_open_cell() {
    for badge in [Ink::LowRisk, Ink::HighRisk, Ink::Safe] {
        assert_ne!(badge.rgb(Theme::Mono), Ink::Floor.rgb(Theme::Mono));
    }
}
