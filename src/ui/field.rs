//! Converts between cells and pixels. The field is the part of the window that shows the board. A large board does not
//! fit into it, and is scrolled. Positions and areas are in real pixels, unless they are called the board's.
//! `geometry.rs` defines both.
//!
//! Each cell is drawn in a *slot* of a [`Lattice`], usually in that of its own column and row. A board that wraps can
//! be *slid*, which moves every cell to another slot. It also has a margin of further slots, which hold *copies* of the
//! cells at the far edges.

mod visible_cells;

use super::lattice::{Lattice, Slot, Tile};
use super::{Pos, Rect, Size};
use crate::model::{CELL_PIXELS, Grid, Pixel, Point, Shape};
use visible_cells::VisibleCells;

/// A pixel that lies on no cell of any board.
const OFF_THE_BOARD: Pos = Pos::new(-CELL_PIXELS, -CELL_PIXELS);
/// Rounding puts a slanting edge at most this many of the board's pixels away from where it is drawn.
const ROUNDING_REACH: i32 = 3;

/// Returns the size of a whole board whose cells have this side, with its margin if it wraps.
pub fn size(grid: Grid, cell_side: i32) -> Size {
    size_on(&Lattice::new(grid.shape(), cell_side), grid)
}

fn size_on(lattice: &Lattice, grid: Grid) -> Size {
    let cells = lattice.extent(grid.width as i32, grid.height as i32);
    let margin = margin_slots(grid).times(lattice.pitch);
    Size::new(cells.w + 2 * margin.x, cells.h + 2 * margin.y)
}

/// Returns the largest side of a cell with which a whole board fits into `room`, or 0 if there is none.
pub fn largest_side(grid: Grid, room: Size) -> i32 {
    let estimate = size(grid, CELL_PIXELS).times_into(room * CELL_PIXELS);
    if grid.shape() == Shape::Square {
        return estimate;
    }
    // The sizes of other shapes are rounded, by less than an eighth.
    let sides = 1..=estimate + estimate / 8;
    let fits = |&side: &i32| size(grid, side).times_into(room) > 0;
    sides.rev().find(fits).unwrap_or(0)
}

/// Returns how many columns and rows of copies lie on each side of a board. They hold all the neighbours of its edge
/// cells.
fn margin_slots(grid: Grid) -> Pos {
    let mut margin = Pos::default();
    if grid.tiling.wraps {
        let forms = grid.shape().table().forms.iter().flatten();
        for &(across, down) in forms.flat_map(|form| form.steps) {
            margin = Pos::new(margin.x.max(across as i32), margin.y.max(down as i32));
        }
    }
    margin
}

/// The part of a board that shows, and where it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field {
    pub grid: Grid,
    pub cell_side: i32,
    pub area: Rect,
    /// How much of the board is scrolled out of sight, at the left and at the top.
    pub scroll: Pos,
    /// By how many columns and rows a board that wraps has been slid to the left and up. They are multiples of its
    /// shape's period.
    pub slide: Pos,
    lattice: Lattice,
    /// The size of the whole board.
    size: Size,
    /// The distance from the corner of the whole board to that of slot 0,0.
    margin: Pos,
}

// The board as a whole.
impl Field {
    /// Makes a field that is scrolled as near to `scroll` as the board's edges allow. `area` must not be larger than
    /// the board.
    pub fn new(grid: Grid, cell_side: i32, area: Rect, scroll: Pos) -> Self {
        let lattice = Lattice::new(grid.shape(), cell_side);
        let size = size_on(&lattice, grid);
        let scroll = Pos::new(
            scroll.x.clamp(0, size.w - area.w),
            scroll.y.clamp(0, size.h - area.h),
        );
        Self {
            grid,
            cell_side,
            area,
            scroll,
            slide: Pos::default(),
            lattice,
            size,
            margin: margin_slots(grid).times(lattice.pitch),
        }
    }

    pub fn slid(self, slide: Pos) -> Self {
        Self { slide, ..self }
    }

    /// Returns how far each column lies from the one before, and each row from the one above.
    pub fn pitch(&self) -> Size {
        self.lattice.pitch
    }

    /// Returns the area that the whole board would cover, with the part that is out of sight.
    pub fn whole_board(&self) -> Rect {
        self.size.at(self.area.corner() - self.scroll)
    }

    pub fn scrolls(&self) -> bool {
        self.area != self.whole_board()
    }

    /// Whether the cells leave gaps along the sides of the box round them. The copies round a board that wraps fill
    /// those.
    pub fn is_ragged(&self) -> bool {
        self.grid.shape() != Shape::Square && !self.grid.tiling.wraps
    }

    /// Returns how far the view has been moved, by scrolling and sliding together.
    pub fn pan(&self) -> Pos {
        self.scroll + self.slide.times(self.pitch())
    }

    /// Returns the size of the whole board in sixteenths of `cell_side`, in which scrolling is counted.
    pub fn scrolling_size(&self) -> Size {
        (self.size * CELL_PIXELS).divided_rounding_up(self.cell_side)
    }

    /// Returns the part of the board that shows, in those sixteenths. It is never rounded up, so a scroll bar that goes
    /// by it can reach the last real pixel.
    pub fn shown_part(&self) -> Rect {
        let size = self.area.size() * CELL_PIXELS / self.cell_side;
        size.at(self.scroll.rescaled(self.cell_side, CELL_PIXELS))
    }

    /// Turns a distance in those sixteenths into real pixels. It rounds away from zero, so that the smallest movement
    /// of a touchpad still scrolls.
    pub fn real_distance(&self, distance: Pos) -> Pos {
        let convert = |length: i32| {
            let sixteenths = length.saturating_abs().saturating_mul(self.cell_side);
            length.signum() * (sixteenths.saturating_add(CELL_PIXELS - 1) / CELL_PIXELS)
        };
        Pos::new(convert(distance.x), convert(distance.y))
    }
}

// Cells and slots.
impl Field {
    /// Returns the slots of the cells themselves. Any other slot holds a copy, or nothing.
    pub fn board_slots(&self) -> Rect {
        Rect::new(0, 0, self.grid.width as i32, self.grid.height as i32)
    }

    /// Returns the cell that a slot holds, or holds a copy of.
    pub fn cell_in(&self, slot: Slot) -> Option<Point> {
        let board = self.board_slots();
        if !self.grid.tiling.wraps && !board.contains(slot) {
            return None;
        }
        let Pos { x, y } = (slot + self.slide).wrapped(board.size());
        Some(Point::new(x as usize, y as usize))
    }

    /// Returns the slot of the cell itself.
    pub fn slot_of(&self, cell: Point) -> Slot {
        if self.grid.tiling.wraps {
            (unslid_slot(cell) - self.slide).wrapped(self.board_slots().size())
        } else {
            unslid_slot(cell)
        }
    }

    /// Returns the slots that show a copy of a cell.
    pub fn copies_of(&self, cell: Point) -> Vec<Slot> {
        let mut copies = Vec::new();
        if self.grid.tiling.wraps {
            let own = self.slot_of(cell);
            let visible = self.visible_slots();
            for boards_away in Rect::new(-1, -1, 3, 3).pixels() {
                let slot = own + boards_away.times(self.board_slots().size());
                if slot != own && visible.contains(slot) {
                    copies.push(slot);
                }
            }
        }
        copies
    }

    /// Returns the columns and rows of slots that reach into the field. Only these are drawn, so the cost of drawing
    /// follows the size of the field, and not that of the board.
    pub fn visible_slots(&self) -> Rect {
        let slot_under = |pos: Pos| (pos - self.origin()).stretched(self.pitch(), Size::new(1, 1));
        let overhang = self.lattice.overhang();
        let first = slot_under(self.area.corner()) - Pos::new(overhang.w, overhang.h);
        let last = slot_under(Pos::new(self.area.right() - 1, self.area.bottom() - 1));
        let slots = Size::new(last.x - first.x + 1, last.y - first.y + 1).at(first);
        if self.grid.tiling.wraps {
            slots
        } else {
            slots.overlap(self.board_slots()).unwrap_or_default()
        }
    }

    /// Returns the cell at the top left of the field, passing over any copies.
    pub fn first_cell_in_sight(&self) -> Point {
        let corner = (self.area.corner() - self.origin()).stretched(self.pitch(), Size::new(1, 1));
        let slot = self.board_slots().fit(Size::new(1, 1), corner);
        self.cell_in(slot).expect("the slot is one of the board's")
    }

    /// Returns the cells that those slots hold, each of them once, in reading order.
    pub fn visible_cells(&self) -> VisibleCells {
        let block = self.visible_slots().shifted(self.slide);
        VisibleCells::new(block, self.board_slots().size())
    }
}

// Pixels.
impl Field {
    /// Returns where the column and the row of slot 0,0 start.
    fn origin(&self) -> Pos {
        self.whole_board().corner() + self.margin
    }

    pub fn tile(&self, slot: Slot) -> Tile {
        self.lattice.tile(slot).shifted(self.origin())
    }

    /// Returns the box round the cell itself. The middle of that box is on the cell.
    pub fn cell_area(&self, cell: Point) -> Rect {
        self.tile(self.slot_of(cell)).area
    }

    /// Returns the slot that is drawn at `pos`, unless that is outside the field.
    fn slot_at(&self, pos: Pos) -> Option<Slot> {
        if !self.area.contains(pos) {
            return None;
        }
        Some(self.lattice.slot_at(pos - self.origin()))
    }

    pub fn cell_at(&self, pos: Pos) -> Option<Point> {
        self.cell_in(self.slot_at(pos)?)
    }

    fn board_pitch(&self) -> Size {
        let (across, down) = self.grid.shape().table().pitch;
        Size::new(across, down)
    }

    /// Returns the pixel of the board that is under `pos`, for which [`Grid::cell_at`] agrees with [`Self::cell_at`].
    /// So a cell that is scrolled out of sight cannot be clicked, and a click on a copy is recorded on the cell itself.
    pub fn board_pixel(&self, pos: Pos) -> Pos {
        let is_on_hidden_cell = self.whole_board().contains(pos) && !self.area.contains(pos);
        if is_on_hidden_cell {
            return OFF_THE_BOARD;
        }
        let pixel = (pos - self.origin()).stretched(self.pitch(), self.board_pitch());
        if let Some(slot) = self.slot_at(pos)
            && let Some(cell) = self.cell_in(slot)
        {
            let to_cell = (unslid_slot(cell) - slot).times(self.board_pitch());
            let centre = self.grid.shape().centre(cell);
            self.nearest_pixel_on(Some(cell), pixel + to_cell)
                .unwrap_or(Pos::new(centre.x, centre.y))
        } else {
            self.nearest_pixel_on(None, pixel).unwrap_or(OFF_THE_BOARD)
        }
    }

    /// Returns the board's pixel nearest to `pixel` that lies on a cell or, for `None`, on none.
    fn nearest_pixel_on(&self, cell: Option<Point>, pixel: Pos) -> Option<Pos> {
        let agrees = |pixel: &Pos| self.grid.cell_at(Pixel::new(pixel.x, pixel.y)) == cell;
        (0..=ROUNDING_REACH).find_map(|reach| {
            let around = Size::new(1, 1).at(pixel).inset(-reach);
            around.pixels().find(agrees)
        })
    }

    /// Returns where one of the board's pixels is drawn.
    pub fn real_pixel(&self, pixel: Pos) -> Pos {
        let unslid = self.origin() + pixel.stretched(self.board_pitch(), self.pitch());
        match self.grid.cell_at(Pixel::new(pixel.x, pixel.y)) {
            Some(cell) => unslid + (self.slot_of(cell) - unslid_slot(cell)).times(self.pitch()),
            None => unslid,
        }
    }

    /// Returns the cell that is roughly at a distance from the corner of the whole board, even if it is out of sight.
    pub fn cell_near(&self, distance: Pos) -> Point {
        let slot = (distance - self.margin).stretched(self.pitch(), Size::new(1, 1));
        let on_board = self.board_slots().fit(Size::new(1, 1), slot);
        self.cell_in(slot)
            .unwrap_or(Point::new(on_board.x as usize, on_board.y as usize))
    }
}

fn unslid_slot(cell: Point) -> Slot {
    Slot::new(cell.x as i32, cell.y as i32)
}
