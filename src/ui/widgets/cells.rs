//! The cells of the board, with the marks and the recorded pointer that are drawn over them. All
//! the cells are one node, as a node for each would make a large board slow.
//!
//! A [`Mark`] is anything drawn over a cell, such as a hint, the odds or the keyboard's cursor. The player's flags
//! and question marks are not marks here, but part of the cell's [`Look`].

use super::mark::Mark;
use super::{dimmed, tile};
use crate::model::{CELL_PIXELS, Grid, Look, Point};
use crate::ui::field::{self, Field};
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
            Field {
                cell_side: CELL_PIXELS * place.scale,
                area: place.project(area),
                ..self.field
            }
        } else {
            self.field
        }
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        let place = painter.place();
        let field = self.field_in_window(area, place);
        let mut painter = painter.unscaled();
        let mut inside = painter.clipped(field.area);
        for (cell, &look) in field.visible_cells().zip(&self.looks) {
            tile::draw(&mut inside, look, field.cell_area(cell));
        }
        for &cell in &self.dimmed {
            dimmed::draw(&mut inside, field.cell_area(cell));
        }

        let overhang = if field.area == field.whole_board() {
            OVERHANG
        } else {
            OVERHANG_WHEN_SCROLLED
        };
        let mut overlay = painter.clipped(field.area.inset(-overhang * place.scale));
        for &(cell, mark) in &self.marks {
            mark.draw(&mut overlay, field.cell_area(cell));
        }
        if let Some(trace) = &self.trace {
            trace.draw(&mut overlay, field);
        }
    }
}

impl Trace {
    fn draw(&self, painter: &mut Painter, field: Field) {
        // The pointer and its trail grow with the cells, but only by whole numbers.
        let place = Place {
            origin: field.whole_board().corner(),
            scale: (field.cell_side + CELL_PIXELS / 4) / CELL_PIXELS,
        };
        let mut painter = painter.placed(place);
        let drawn_at =
            |pixel: Pos| within_limits(pixel).rescaled(CELL_PIXELS * place.scale, field.cell_side);

        // A line with an end that is out of sight is left out, as it could be of any length.
        let in_sight = field.shown_part().inset(-POINTER_MARGIN);
        for ends in self.trail.windows(2) {
            if ends
                .iter()
                .all(|&end| in_sight.contains(within_limits(end)))
            {
                painter.line(drawn_at(ends[0]), drawn_at(ends[1]), Ink::Accent);
            }
        }
        let tip = drawn_at(self.at);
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

fn within_limits(pixel: Pos) -> Pos {
    let limit = |coordinate: i32| coordinate.clamp(-POINTER_MARGIN, GREATEST_COORDINATE);
    Pos::new(limit(pixel.x), limit(pixel.y))
}
