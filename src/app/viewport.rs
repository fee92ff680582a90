//! The part of the board that shows, and the keyboard's cursor on it. Neither is part of the game.

mod sliding;

use super::input::Mouse;
use super::layout::Layout;
use super::part::Part;
use super::screens::Scene;
use crate::catalogue::message;
use crate::model::{Grid, Look, Point};
use crate::ui::chrome::{BEVEL, Chrome};
use crate::ui::field::Field;
use crate::ui::widgets::cells::Cells;
use crate::ui::widgets::map::{self, Map};
use crate::ui::widgets::mark::Mark;
use crate::ui::widgets::scroll_bar::{Axis, ScrollBar};
use crate::ui::{Font, Node, Pos, Rect, Role, Size};

pub struct Viewport {
    grid: Grid,
    /// How far the board is to be scrolled, in real pixels. It can be out of range, so read the scroll from
    /// [`Self::field`].
    scroll: Pos,
    /// The pitch that the cells had when `scroll` was set. The same part of the board shows after that has changed.
    scrolled_at_pitch: Size,
    /// This is [`Field::slide`].
    slide: Pos,
    /// Movement of the wheel that is not yet a whole step of sliding.
    wheel_remainder: Pos,
    /// The cell that the keys act on, or `None` while the cursor is put away. That happens when the mouse moves, or
    /// when no cell can be opened.
    cursor: Option<Point>,
    /// The number that a key has clicked on. Its neighbours show until the cursor or the mouse moves.
    keyed_number: Option<Point>,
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
            scrolled_at_pitch: Size::new(1, 1),
            slide: Pos::default(),
            wheel_remainder: Pos::default(),
            keyed_number: None,
            cursor: None,
            last_cursor: Point::default(),
            followed: None,
        }
    }

    /// Shows another board. One of the same size and tiling keeps the scroll, the slide and the cursor.
    pub fn set_grid(&mut self, grid: Grid) {
        self.keyed_number = None;
        if grid != self.grid {
            *self = Self::new(grid);
        }
    }

    /// The field as it stands in a layout, which turns positions into cells and back.
    pub fn field(&self, layout: &Layout) -> Field {
        let scroll = self.scroll.stretched(self.scrolled_at_pitch, layout.pitch);
        Field::new(self.grid, layout.cell_side, layout.field, scroll).slid(self.slide)
    }

    /// `scroll` is in real pixels.
    fn scroll_to(&mut self, scroll: Pos, layout: &Layout) {
        self.scroll = scroll;
        self.scrolled_at_pitch = layout.pitch;
    }

    /// `distance` is in the board's pixels.
    pub fn scroll_by(&mut self, distance: Pos, layout: &Layout) {
        let field = self.field(layout);
        self.scroll_to(field.scroll + field.real_distance(distance), layout);
    }

    /// Scrolls along one axis, as its scroll bar asks. `offset` is in the board's pixels.
    pub fn scroll_along(&mut self, axis: Axis, offset: i32, layout: &Layout) {
        let field = self.field(layout);
        let across_axis = field.scroll - axis.shift(axis.of(field.scroll));
        self.scroll_to(
            across_axis + field.real_distance(axis.shift(offset)),
            layout,
        );
    }

    /// Centres the field on the part of the board that is at `pos` on the map.
    pub fn centre_on_map(&mut self, pos: Pos, layout: &Layout) {
        let Some(map) = layout.chrome.map() else {
            return;
        };
        let field = self.field(layout);
        let centre = field.real_distance(map::board_pixel(map.size(), field, pos));
        let half = field.area.size() / 2;
        self.scroll_to(centre - Pos::new(half.w, half.h), layout);
    }

    /// After a zoom, scrolls so that what was under the pointer is still there. With the pointer off the field,
    /// the field's centre stays instead.
    pub fn keep_in_place(&mut self, pointer: Option<Pos>, before: &Layout, after: &Layout) {
        let on_field = pointer.filter(|&pixel| before.field.contains(pixel));
        let pivot = on_field.unwrap_or(before.field.centre(Size::default()));
        let on_board = pivot - self.field(before).whole_board().corner();
        let on_zoomed_board = on_board.stretched(before.pitch, after.pitch);
        self.scroll_to(on_zoomed_board - (pivot - after.field.corner()), after);
    }

    pub fn cursor(&self) -> Option<Point> {
        self.cursor
    }

    /// Takes note that a key is about to click on a cell that has this look.
    pub fn note_click(&mut self, cell: Point, look: Look) {
        self.keyed_number = matches!(look, Look::Number(_)).then_some(cell);
    }

    pub fn hide_cursor(&mut self) {
        self.keyed_number = None;
        if let Some(cell) = self.cursor.take() {
            self.last_cursor = cell;
        }
    }

    /// Moves the cursor by cells. A hidden cursor sets off from the cell under the pointer, or else from where it last
    /// was if that cell shows, or else from the top left cell that shows.
    ///
    /// On every shape, up and down keep to the cell's column, and so lead to a neighbour. A move of one cell crosses an
    /// edge that joins the opposite one. A longer move stops at the edge.
    pub fn move_cursor(&mut self, by: Pos, under_pointer: Option<Point>, layout: &Layout) {
        let field = self.field(layout);
        let shows = |cell: Point| {
            self.grid.contains(cell) && field.area.contains(field.cell_area(cell).corner())
        };
        let from = self
            .cursor
            .or(under_pointer)
            .or(shows(self.last_cursor).then_some(self.last_cursor))
            .unwrap_or_else(|| field.first_cell_in_sight());
        let wanted = field.slot_of(from) + by;
        let crosses_edges = self.grid.tiling.wraps && by.length() == 1;
        let slot = if crosses_edges {
            wanted
        } else {
            field.board_slots().fit(Size::new(1, 1), wanted)
        };
        let cell = field
            .cell_in(slot)
            .expect("the slot holds a cell or a copy");
        self.keyed_number = None;
        self.cursor = Some(cell);
        self.bring_into_view(cell, 1, layout);
    }

    /// Scrolls no further than it takes to show a cell, with `margin` cells round it.
    pub fn bring_into_view(&mut self, cell: Point, margin: i32, layout: &Layout) {
        let field = self.field(layout);
        let wanted = field.cell_area(cell).inset(-margin * field.cell_side);
        let shown = field.area;
        let across = least_shift(wanted.x - shown.x, wanted.right() - shown.right());
        let down = least_shift(wanted.y - shown.y, wanted.bottom() - shown.bottom());
        self.scroll_to(field.scroll + Pos::new(across, down), layout);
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

    /// The field in its bevel, and its scroll bars and map if the board does not fit. A paused game has no cells and no
    /// map. `look` tells how each cell looks.
    pub fn view(
        &self,
        scene: &Scene,
        look: &dyn Fn(Point) -> Look,
        mouse: &Mouse,
        layout: &Layout,
    ) -> Vec<Node<Part>> {
        let field = self.field(layout);
        let round_field = layout.chrome.field_and_bars().inset(-BEVEL);
        let mut nodes = Vec::new();
        // A ragged board that shows whole draws its own bevel, which follows its outline.
        if !field.is_ragged() || field.scrolls() || scene.is_paused {
            nodes.push(Node::new(
                Role::FieldBevel(layout.field_bevel()),
                round_field,
            ));
        }
        nodes.extend(scroll_bars(&layout.chrome, field));
        if scene.is_paused {
            nodes.push(paused_field(layout.chrome.field()));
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
        let pressed_number = self.pressed_number(mouse, &field, look);
        let mut cells = Cells {
            pressed_number,
            dimmed: scene.dimmed.clone(),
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
            layout.chrome.field(),
        ));
        nodes
    }

    /// The number whose neighbours are to be pointed out. The original game points none out, so on its tiling there is
    /// never one.
    fn pressed_number(
        &self,
        mouse: &Mouse,
        field: &Field,
        look: &dyn Fn(Point) -> Look,
    ) -> Option<Point> {
        if self.grid.tiling.is_classic() {
            return None;
        }
        let under_button = mouse.press_on_field().and_then(|pos| field.cell_at(pos));
        let pressed = under_button.or(self.keyed_number);
        pressed.filter(|&cell| matches!(look(cell), Look::Number(_)))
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

/// The bars count in the board's pixels, so that an arrow scrolls by one cell of any size.
fn scroll_bars(chrome: &Chrome, field: Field) -> Vec<Node<Part>> {
    let board = field.scrolling_size();
    let shown = field.shown_part();
    let mut bars = Vec::new();
    for axis in [Axis::Across, Axis::Down] {
        let area = match axis {
            Axis::Across => chrome.bar_across(),
            Axis::Down => chrome.bar_down(),
        };
        let Some(area) = area else {
            continue;
        };
        let name = match axis {
            Axis::Across => message!("window-scroll-across"),
            Axis::Down => message!("window-scroll-down"),
        };
        let bar = ScrollBar {
            axis,
            total: axis.of(Pos::new(board.w, board.h)),
            shown: axis.of(Pos::new(shown.w, shown.h)),
            offset: axis.of(shown.corner()),
            unit: 1,
        };
        bars.push(Node::control(
            Part::ScrollBar(axis),
            Role::ScrollBar(bar),
            &name,
            area,
        ));
    }
    bars
}
