//! The cells of the board, with the marks and the recorded pointer that are drawn over them. All
//! the cells are one node, as a node for each would make a large board slow.
//!
//! A [`Mark`] is anything drawn over a cell, such as a hint, the odds or the keyboard's cursor. The player's flags
//! and question marks are not marks here, but part of the cell's [`Look`].

use super::mark::Mark;
use super::{dimmed, edges, tile};
use crate::model::{CELL_PIXELS, Grid, Look, Point};
use crate::ui::field::{self, Field};
use crate::ui::lattice::Tile;
use crate::ui::{Ink, Painter, Place, Pos, Rect, Sprite};

/// Marks and the recorded pointer may reach this many of the picture's pixels beyond the field, over its grey margin.
const OVERHANG: i32 = 11;
/// They may reach only this far when the field has scroll bars beside it.
const OVERHANG_WHEN_SCROLLED: i32 = 2;
/// The recorded pointer's trail still shows this many of the board's pixels outside the field. The pointer is drawn no
/// further than this to the left of the board or above it.
const POINTER_MARGIN: i32 = 8;
/// A replay can hold any position at all. This limit keeps the sums from overflowing.
const GREATEST_COORDINATE: i32 = 1 << 20;

/// The pointer of a replay.
#[derive(Clone, Debug, PartialEq)]
pub struct Trace {
    /// Its position, in the board's pixels.
    pub at: Pos,
    /// Its recent positions, in the board's pixels, which are joined by a line.
    pub trail: Vec<Pos>,
    /// This says whether the left, the middle and the right button are down.
    pub down: [bool; 3],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cells {
    /// Where the cells are, in real pixels. For an illustration, it is as if its node were at the origin and unscaled.
    pub field: Field,
    /// An illustration moves with its node, and is enlarged with the rest of the picture.
    pub is_illustration: bool,
    /// There is one look for each of [`Field::visible_cells`], in that order.
    pub looks: Vec<Look>,
    /// The open cells whose numbers are drawn faintly.
    pub dimmed: Vec<Point>,
    /// A number that is being pressed. A line is drawn round the cells that it counts.
    pub pressed_number: Option<Point>,
    /// Later marks are drawn over earlier ones.
    pub marks: Vec<(Point, Mark)>,
    pub trace: Option<Trace>,
}

impl Cells {
    /// `look` is called only for the cells that show.
    pub fn new(field: Field, look: impl Fn(Point) -> Look) -> Self {
        Self {
            field,
            is_illustration: false,
            looks: field.visible_cells().map(look).collect(),
            dimmed: Vec::new(),
            pressed_number: None,
            marks: Vec::new(),
            trace: None,
        }
    }

    /// Makes a whole board whose cells have the original's size in the picture, such as an example in Help.
    pub fn illustration(grid: Grid, look: impl Fn(Point) -> Look) -> Self {
        let area = field::size(grid, CELL_PIXELS).area();
        let field = Field::new(grid, CELL_PIXELS, area, Pos::default());
        Self {
            is_illustration: true,
            ..Self::new(field, look)
        }
    }

    /// Returns where the cells are drawn, given the area of their node and the place of its tree.
    pub fn field_in_window(&self, area: Rect, place: Place) -> Field {
        if self.is_illustration {
            let cell_side = CELL_PIXELS * place.scale;
            Field::new(
                self.field.grid,
                cell_side,
                place.project(area),
                Pos::default(),
            )
        } else {
            self.field
        }
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        let place = painter.place();
        let field = self.field_in_window(area, place);
        let mut painter = painter.unscaled();
        if field.is_ragged() {
            edges::draw_rim(&mut painter, &field, place.scale);
        }
        self.draw_tiles(&mut painter.clipped(field.area), &field);

        // The copies round a board that wraps are cut off at the edge of the field, and so are their marks.
        let overhang = if field.grid.tiling.wraps {
            0
        } else if field.scrolls() {
            OVERHANG_WHEN_SCROLLED
        } else {
            OVERHANG
        };
        let mut overlay = painter.clipped(field.area.inset(-overhang * place.scale));
        for &(cell, mark) in &self.marks {
            draw_mark(&mut overlay, &field, cell, mark);
        }
        if let Some(trace) = &self.trace {
            trace.draw(&mut overlay, &field);
        }
    }

    fn draw_tiles(&self, painter: &mut Painter, field: &Field) {
        let visible_cells = field.visible_cells();
        for slot in field.visible_slots().pixels() {
            let cell = field.cell_in(slot).expect("a visible slot holds a cell");
            let look = self.looks[visible_cells.index_of(cell)];
            if field.board_slots().contains(slot) {
                tile::draw_on(painter, look, field.tile(slot));
            } else {
                tile::draw_on(&mut painter.darkened(), look, field.tile(slot));
            }
        }
        for &cell in &self.dimmed {
            draw_on_cell(painter, field, cell, dimmed::draw);
        }
        if let Some(number) = self.pressed_number {
            for (cell, outer) in edges::counted_by(number, field.grid) {
                draw_on_cell(painter, field, cell, |painter, tile| {
                    edges::draw_counted(painter, tile, outer);
                });
            }
        }
    }
}

/// Draws something on a cell, and darker on each copy of it.
fn draw_on_cell(
    painter: &mut Painter,
    field: &Field,
    cell: Point,
    draw: impl Fn(&mut Painter, Tile),
) {
    for slot in field.copies_of(cell) {
        draw(&mut painter.darkened(), field.tile(slot));
    }
    draw(painter, field.tile(field.slot_of(cell)));
}

fn draw_mark(painter: &mut Painter, field: &Field, cell: Point, mark: Mark) {
    // Only on the classic tiling is a block of columns and rows sure to be a rectangle.
    if let Mark::Box(columns, rows) = mark
        && !field.grid.tiling.is_classic()
    {
        let block = Rect::new(cell.x as i32, cell.y as i32, columns.into(), rows.into());
        for (cell, outer) in edges::outline_of(block, field.grid) {
            draw_on_cell(painter, field, cell, |painter, tile| {
                edges::draw_box_edges(painter, tile, outer);
            });
        }
    } else if matches!(
        mark,
        Mark::Subject | Mark::Named | Mark::Reduced(_) | Mark::Shared
    ) {
        // The coach speaks of "the circled 1" and "8 shaded cells", which would be untrue if copies had these marks.
        mark.draw(painter, field.tile(field.slot_of(cell)));
    } else {
        draw_on_cell(painter, field, cell, |painter, tile| {
            mark.draw(painter, tile);
        });
    }
}

impl Trace {
    fn draw(&self, painter: &mut Painter, field: &Field) {
        // The pointer and its trail grow with the cells, but only by whole numbers.
        let place = Place {
            origin: field.whole_board().corner(),
            scale: (field.cell_side + CELL_PIXELS / 4) / CELL_PIXELS,
        };
        let mut painter = painter.placed(place);
        let real = |pixel: Pos| field.real_pixel(within_limits(pixel));

        // A line with an end that is out of sight is left out, as it could be of any length.
        let margin = field.real_distance(Pos::new(POINTER_MARGIN, 0)).x;
        let in_sight = field.area.inset(-margin);
        for ends in self.trail.windows(2) {
            let from = real(ends[0]);
            let to = real(ends[1]);
            if in_sight.contains(from) && in_sight.contains(to) && !crosses_a_join(field, to - from)
            {
                painter.line(place.locate(from), place.locate(to), Ink::Accent);
            }
        }
        let tip = place.locate(real(self.at));
        painter.sprite(Sprite::Pointer, tip);
        if self.down.contains(&true) {
            self.draw_buttons(&mut painter, tip);
        }
    }

    /// Draws three small mouse buttons beside the pointer, and fills in those that are down.
    fn draw_buttons(&self, painter: &mut Painter, tip: Pos) {
        // The inks are those of the pointer itself, which are dark and light in every theme.
        let mut button = Rect::new(tip.x + 9, tip.y + 13, 5, 7);
        for is_down in self.down {
            painter.fill(button, if is_down { Ink::SmileyLine } else { Ink::Glint });
            painter.outline(button, Ink::SmileyLine);
            button.x += button.w - 1;
        }
    }
}

/// Whether the pointer seems to have jumped so far only because it went over an edge that joins the opposite one.
fn crosses_a_join(field: &Field, jump: Pos) -> bool {
    let half = field.whole_board().size() / 2;
    field.grid.tiling.wraps && (jump.x.abs() > half.w || jump.y.abs() > half.h)
}

fn within_limits(pixel: Pos) -> Pos {
    let limit = |coordinate: i32| coordinate.clamp(-POINTER_MARGIN, GREATEST_COORDINATE);
    Pos::new(limit(pixel.x), limit(pixel.y))
}
