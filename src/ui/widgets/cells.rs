//! The cells of the board, with the marks and the recorded pointer that are drawn over them. All
//! the cells are one node, as a node for each would make a large board slow.
//!
//! A [`Mark`] is anything drawn over a cell, such as a hint, the odds or the keyboard's cursor. The player's flags
//! and question marks are not marks here, but part of the cell's [`Look`].

use super::mark::Mark;
use super::tile;
use crate::model::{Grid, Look, Point};
use crate::ui::field::{self, Field};
use crate::ui::{Ink, Painter, Pos, Rect, Sprite};

/// Marks and the recorded pointer may reach this far beyond the field, over its grey margin.
const OVERHANG: i32 = 11;
/// They may reach only this far when the field has scroll bars beside it.
const OVERHANG_WHEN_SCROLLED: i32 = 2;
/// The recorded pointer's trail still shows this far outside the field. The pointer is drawn no further than this to
/// the left of the board or above it.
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
    pub grid: Grid,
    /// The pixel of the board that is at the node's top left corner.
    pub scroll: Pos,
    /// There is one look for each of [`Field::visible_cells`], in that order.
    pub looks: Vec<Look>,
    /// Later marks are drawn over earlier ones.
    pub marks: Vec<(Point, Mark)>,
    pub trace: Option<Trace>,
}

impl Cells {
    /// `look` is called only for the cells that show.
    pub fn new(field: Field, look: impl Fn(Point) -> Look) -> Self {
        Self {
            grid: field.grid,
            scroll: field.scroll,
            looks: field.visible_cells().map(look).collect(),
            marks: Vec::new(),
            trace: None,
        }
    }

    /// Returns the field that these cells were made for, given the area of their node.
    pub fn field(&self, area: Rect) -> Field {
        Field {
            grid: self.grid,
            area,
            scroll: self.scroll,
        }
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        let field = self.field(area);
        let mut inside = painter.clipped(area);
        for (cell, &look) in field.visible_cells().zip(&self.looks) {
            tile::draw(&mut inside, look, field.cell_area(cell));
        }

        let shows_whole_board = area.size() == field::size(self.grid);
        let overhang = if shows_whole_board {
            OVERHANG
        } else {
            OVERHANG_WHEN_SCROLLED
        };
        let mut overlay = painter.clipped(area.inset(-overhang));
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
        // A line with an end that is out of sight is left out, as it could be of any length.
        let in_sight = field.area.inset(-POINTER_MARGIN);
        for ends in self.trail.windows(2) {
            let from = place_on_field(field, ends[0]);
            let to = place_on_field(field, ends[1]);
            if in_sight.contains(from) && in_sight.contains(to) {
                painter.line(from, to, Ink::Accent);
            }
        }
        let tip = place_on_field(field, self.at);
        painter.sprite(Sprite::Pointer, tip);
        if self.down.contains(&true) {
            self.draw_buttons(painter, tip);
        }
    }

    /// Draws three small mouse buttons beside the pointer, and fills in those that are down.
    fn draw_buttons(&self, painter: &mut Painter, tip: Pos) {
        // The inks are borrowed from the badges that show the odds. They say nothing about risk here.
        let mut button = Rect::new(tip.x + 9, tip.y + 13, 5, 7);
        for is_down in self.down {
            painter.fill(button, if is_down { Ink::OnBadge } else { Ink::LowRisk });
            painter.outline(button, Ink::OnBadge);
            button.x += button.w - 1;
        }
    }
}

/// Returns where a pixel of the board is drawn.
fn place_on_field(field: Field, pixel: Pos) -> Pos {
    let limit = |coordinate: i32| coordinate.clamp(-POINTER_MARGIN, GREATEST_COORDINATE);
    field.area.corner() - field.scroll + Pos::new(limit(pixel.x), limit(pixel.y))
}
