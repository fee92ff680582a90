//! The part of the board that shows, and the keyboard's cursor on it. Neither is part of the game.

use super::layout::Layout;
use super::part::Part;
use super::screens::Scene;
use crate::catalogue::message;
use crate::model::{CELL_PIXELS, Grid, Look, Point};
use crate::ui::chrome::Chrome;
use crate::ui::field::{self, Field};
use crate::ui::widgets::cells::Cells;
use crate::ui::widgets::map::{self, Map};
use crate::ui::widgets::mark::Mark;
use crate::ui::widgets::scroll_bar::{Axis, ScrollBar};
use crate::ui::{Font, Node, Pos, Rect, Role, Size};

pub struct Viewport {
    grid: Grid,
    /// The pixel of the board that is wanted at the field's top left corner. It can be out of range, so read the scroll
    /// from [`Self::field`].
    scroll: Pos,
    /// The cell that the keys act on, or `None` while the cursor is put away. That happens when the mouse moves, or
    /// when no cell can be opened.
    cursor: Option<Point>,
    /// Where the cursor was when it was last put away.
    last_cursor: Point,
    /// The cell that [`Self::follow`] last brought into view.
    followed: Option<Point>,
}

impl Viewport {
    pub fn new(grid: Grid) -> Self {
        Self {
            grid,
            scroll: Pos::default(),
            cursor: None,
            last_cursor: Point::default(),
            followed: None,
        }
    }

    /// Shows another board. One of the same size keeps the scroll and the cursor.
    pub fn set_grid(&mut self, grid: Grid) {
        if grid != self.grid {
            *self = Self::new(grid);
        }
    }

    /// The field as it stands in a layout, which turns positions into cells and back.
    pub fn field(&self, layout: &Layout) -> Field {
        Field::new(self.grid, layout.chrome.field(), self.scroll)
    }

    /// The cell at a real pixel of the window.
    pub fn cell_at(&self, pixel: Pos, layout: &Layout) -> Option<Point> {
        self.field(layout).cell_at(layout.place.locate(pixel))
    }

    pub fn scroll_to(&mut self, scroll: Pos) {
        self.scroll = scroll;
    }

    pub fn scroll_by(&mut self, pixels: Pos, layout: &Layout) {
        self.scroll = self.field(layout).scroll + pixels;
    }

    /// Scrolls along one axis, as its scroll bar asks.
    pub fn scroll_along(&mut self, axis: Axis, offset: i32, layout: &Layout) {
        let present = axis.of(self.field(layout).scroll);
        self.scroll_by(axis.shift(offset - present), layout);
    }

    /// Centres the field on the part of the board that is at `pos` on the map.
    pub fn centre_on_map(&mut self, pos: Pos, layout: &Layout) {
        let field = self.field(layout);
        let map_size = layout.chrome.map().unwrap_or(field.area).size();
        let half = field.area.size() / 2;
        self.scroll = map::board_pixel(map_size, field, pos) - Pos::new(half.w, half.h);
    }

    /// After a zoom, scrolls so that what was under the pointer is still there. With the pointer off the field,
    /// the field's centre stays instead.
    pub fn keep_in_place(&mut self, pointer: Option<Pos>, before: &Layout, after: &Layout) {
        let shown = before.place.project(before.chrome.field());
        let on_field = pointer.filter(|&pixel| shown.contains(pixel));
        let pivot = on_field.unwrap_or(shown.centre(Size::default()));
        let from_corner =
            |layout: &Layout| layout.place.locate(pivot) - layout.chrome.field().corner();
        self.scroll = self.field(before).scroll + from_corner(before) - from_corner(after);
    }

    pub fn cursor(&self) -> Option<Point> {
        self.cursor
    }

    pub fn hide_cursor(&mut self) {
        if let Some(cell) = self.cursor.take() {
            self.last_cursor = cell;
        }
    }

    /// Moves the cursor by cells. A hidden cursor sets off from the cell under the pointer, or else from where it last
    /// was if that cell shows, or else from the top left cell that shows.
    pub fn move_cursor(&mut self, by: Pos, under_pointer: Option<Point>, layout: &Layout) {
        let field = self.field(layout);
        let shows = |cell: Point| {
            self.grid.contains(cell) && field.area.contains(field.cell_area(cell).corner())
        };
        let from = self
            .cursor
            .or(under_pointer)
            .or(shows(self.last_cursor).then_some(self.last_cursor))
            .or(field.cell_at(field.area.corner()))
            .unwrap_or_default();
        let step = |at: usize, by: i32, length: usize| {
            at.saturating_add_signed(by as isize).min(length - 1)
        };
        let cell = Point::new(
            step(from.x, by.x, self.grid.width),
            step(from.y, by.y, self.grid.height),
        );
        self.cursor = Some(cell);
        self.bring_into_view(cell, 1, layout);
    }

    /// Scrolls no further than it takes to show a cell, with `margin` cells round it.
    pub fn bring_into_view(&mut self, cell: Point, margin: i32, layout: &Layout) {
        let field = self.field(layout);
        let wanted = field.cell_area(cell).inset(-margin * CELL_PIXELS);
        let shown = field.area;
        let across = least_shift(wanted.x - shown.x, wanted.right() - shown.right());
        let down = least_shift(wanted.y - shown.y, wanted.bottom() - shown.bottom());
        self.scroll = field.scroll + Pos::new(across, down);
    }

    /// Brings the cell that a screen is pointing out into view, once, so that the player can scroll away again.
    pub fn follow(&mut self, cell: Option<Point>, layout: &Layout) {
        if let Some(cell) = cell
            && self.followed != Some(cell)
        {
            self.bring_into_view(cell, 1, layout);
        }
        self.followed = cell;
    }

    /// The field, and its scroll bars and map if the board does not fit. A paused game has no cells and no map. `look`
    /// tells how each cell looks.
    pub fn view(
        &self,
        scene: &Scene,
        look: &dyn Fn(Point) -> Look,
        layout: &Layout,
    ) -> Vec<Node<Part>> {
        let field = self.field(layout);
        let mut nodes = scroll_bars(&layout.chrome, field);
        if scene.is_paused {
            nodes.push(paused_field(field.area));
            return nodes;
        }
        if let Some(area) = layout.chrome.map() {
            let map = Map::new(area.size(), field, look);
            nodes.push(Node::control(
                Part::Map,
                Role::Map(map),
                &message!("window-map"),
                area,
            ));
        }
        let mut cells = Cells {
            marks: scene.marks.clone(),
            trace: scene.trace.clone(),
            ..Cells::new(field, look)
        };
        if let Some(cell) = self.cursor {
            cells.marks.push((cell, Mark::Cursor));
        }
        nodes.push(Node::control(
            Part::Field,
            Role::Field(cells),
            &message!("window-field"),
            field.area,
        ));
        nodes
    }
}

/// How far to scroll along one axis to show a span. Each argument is the span's edge less the field's edge on the
/// same side. Where the span is too long for the field, its start shows.
fn least_shift(start: i32, end: i32) -> i32 {
    if start < 0 {
        start
    } else {
        end.clamp(0, start)
    }
}

/// A paused game hides its cells, so that it cannot be thought about off the clock.
fn paused_field(area: Rect) -> Node<Part> {
    let words = Node::text(Font::Menu, &message!("window-paused"));
    let corner = area.centre(words.area.size());
    Node::control(Part::Field, Role::Clip, "", area).holding([words.at(corner)])
}

fn scroll_bars(chrome: &Chrome, field: Field) -> Vec<Node<Part>> {
    let board = field::size(field.grid);
    let mut bars = Vec::new();
    if let Some(area) = chrome.bar_across() {
        let bar = ScrollBar {
            axis: Axis::Across,
            total: board.w,
            shown: field.area.w,
            offset: field.scroll.x,
            unit: 1,
        };
        bars.push(Node::control(
            Part::ScrollBar(bar.axis),
            Role::ScrollBar(bar),
            &message!("window-scroll-across"),
            area,
        ));
    }
    if let Some(area) = chrome.bar_down() {
        let bar = ScrollBar {
            axis: Axis::Down,
            total: board.h,
            shown: field.area.h,
            offset: field.scroll.y,
            unit: 1,
        };
        bars.push(Node::control(
            Part::ScrollBar(bar.axis),
            Role::ScrollBar(bar),
            &message!("window-scroll-down"),
            area,
        ));
    }
    bars
}
