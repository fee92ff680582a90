//! The part of the board that shows, the keyboard's cursor, and who has the pointer. None of it is part of the game.

use crate::model::{CELL_PIXELS, Grid, Point};
use crate::ui::field::Field;
use crate::ui::{Button, Pos, Rect};

/// Whoever took the press keeps the pointer, wherever it goes, until the release.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Holder {
    #[default]
    Nobody,
    /// With the buttons that went down on it. Any other release belongs to a menu or a dialog.
    Game(Vec<Button>),
    /// A finger on a cell, which becomes a flag if it stays until then.
    Finger {
        pos: Pos,
        due_ms: u32,
    },
    /// The board is being dragged by this pixel.
    Board(Pos),
    Control,
}

#[derive(Default)]
pub struct Viewport {
    /// The board's pixel at the field's top left corner.
    scroll: Pos,
    /// A scale chosen by zooming.
    pub zoom: Option<i32>,
    /// The window keeps its size only because the zoomed board does not fit.
    pub holds_size: bool,
    /// Wheel movement that is not yet a whole step of zoom.
    pub zoom_turn: i32,
    pub holder: Holder,
    /// Where the pointer is, in real pixels, while it is in the window.
    pub pointer: Option<Pos>,
    /// It may have been reckoned across a move of the window, so its next report need be no motion.
    pub doubts_pointer: bool,
    /// It shows, and the keys act on it, until the mouse next moves.
    cursor: Option<Point>,
    last_cursor: Point,
    /// The cell that was last kept in view.
    followed: Option<Point>,
}

impl Viewport {
    pub fn field(&self, grid: Grid, area: Rect) -> Field {
        Field::new(grid, area, self.scroll)
    }

    pub fn scroll_to(&mut self, scroll: Pos) {
        self.scroll = scroll;
    }

    pub fn cursor(&self) -> Option<Point> {
        self.cursor
    }

    pub fn hide_cursor(&mut self) {
        self.last_cursor = self.cursor.take().unwrap_or(self.last_cursor);
    }

    /// Moves the cursor by cells. Where the mouse was in use, it sets off from the cell under the pointer.
    pub fn move_cursor(&mut self, field: Field, by: Pos, under_pointer: Option<Point>) {
        let grid = field.grid;
        let last = Some(self.last_cursor).filter(|&cell| {
            grid.contains(cell) && field.area.contains(field.cell_area(cell).corner())
        });
        let from = self
            .cursor
            .or(under_pointer)
            .or(last)
            .or(field.cell_at(field.area.corner()))
            .unwrap_or_default();
        let step = |at: usize, by: i32, length: usize| {
            at.saturating_add_signed(by as isize).min(length - 1)
        };
        let cell = Point::new(
            step(from.x, by.x, grid.width),
            step(from.y, by.y, grid.height),
        );
        self.cursor = Some(cell);
        self.bring_into_view(field, cell, 1);
    }

    /// Scrolls no further than it takes to show a cell, with `margin` cells round it.
    pub fn bring_into_view(&mut self, field: Field, cell: Point, margin: i32) {
        let (wanted, shown) = (
            field.cell_area(cell).inset(-margin * CELL_PIXELS),
            field.area,
        );
        let shift = |before: i32, after: i32| {
            if before < 0 {
                before
            } else {
                after.clamp(0, before)
            }
        };
        self.scroll = field.scroll
            + Pos::new(
                shift(wanted.x - shown.x, wanted.right() - shown.right()),
                shift(wanted.y - shown.y, wanted.bottom() - shown.bottom()),
            );
    }

    /// Keeps in view whatever is not the player's own doing.
    pub fn follow(&mut self, field: Field, cell: Option<Point>) {
        if let Some(cell) = cell.filter(|_| cell != self.followed) {
            self.bring_into_view(field, cell, 1);
        }
        self.followed = cell;
    }
}
