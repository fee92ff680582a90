//! The list of options that shows while a drop-down list is open. Until it closes, the form passes it the mouse and
//! every key but Ctrl+A.

use super::widgets::drop_down::DropDown;
use super::widgets::frame::BORDER;
use super::widgets::list::{self, List, Position, ROW_HEIGHT};
use super::{
    Button, Change, Font, Held, Key, Landmark, Node, Pointer, Pointing, Pos, Rect, Role, arrange,
};

/// The list is this much wider than its longest option, which leaves room for a scroll bar.
const PADDING: i32 = 26;
/// A list that has the height of this many rows under its control opens there, even if there is more room above.
const ENOUGH_ROWS: i32 = 5;

/// What an input does to the open list.
pub enum Response {
    StayOpen,
    Cancel,
    /// The list closes, and the option with this index is chosen.
    Choose(usize),
}

pub struct OpenDropDown<I> {
    /// The id of the control that was opened.
    pub id: I,
    drop_down: DropDown,
    position: Position,
    area: Rect,
    /// This works the list's scroll bar.
    pointing: Pointing<I>,
}

impl<I: Copy + PartialEq> OpenDropDown<I> {
    /// Opens a node's list inside the area of its dialog. Returns `None` if the node is no drop-down list.
    pub fn open(node: &Node<I>, dialog: Rect) -> Option<Self> {
        let Role::DropDown(drop_down) = &node.role else {
            return None;
        };
        let mut open = Self {
            id: node.id?,
            drop_down: drop_down.clone(),
            position: Position::default(),
            area: list_area(&drop_down.options, node.area, dialog.inset(BORDER)),
            pointing: Pointing::default(),
        };
        open.select(drop_down.chosen);
        Some(open)
    }

    fn rows_shown(&self) -> usize {
        list::rows_in(self.area.h, false)
    }

    fn list(&self) -> List {
        List::plain(&self.drop_down.options, self.position, self.rows_shown())
    }

    fn apply(&mut self, change: &Change) {
        self.position.follow(change, self.rows_shown());
    }

    fn select(&mut self, row: usize) {
        self.apply(&Change::Selected(row, Held::default()));
    }

    pub fn view(&self) -> Node<I> {
        let list = self.list();
        let needs_scroll_bar = list.rows.len() < list.total;
        let node = if needs_scroll_bar {
            arrange::list(self.id, list, self.area.size()).at(self.area.corner())
        } else {
            Node::control(self.id, Role::List(list), "", self.area)
        };
        node.marked_as(Landmark::OpenDropDown)
    }

    pub fn pointer(&mut self, pointer: Pointer, pos: Pos, now_ms: u32) -> Response {
        let is_press = matches!(pointer, Pointer::Down(_));
        if is_press && !self.area.contains(pos) {
            return Response::Cancel;
        }
        let tree = self.view();
        // While the scroll bar is being dragged, the pointer may stray over the rows without choosing one.
        if let Some(row) = row_at(&tree, pos)
            && !self.pointing.is_holding()
        {
            if pointer == Pointer::Up(Button::Left) {
                return Response::Choose(row);
            }
            self.select(row);
        } else if let Some((_, change)) =
            self.pointing
                .pointer(&tree, pointer, pos, Held::default(), now_ms)
        {
            self.apply(&change);
        }
        Response::StayOpen
    }

    pub fn wheel(&mut self, pixels: i32) {
        if let Some((_, change)) = self.pointing.wheel(&self.view(), pixels) {
            self.apply(&change);
        }
    }

    pub fn key(&mut self, key: Key) -> Response {
        let cursor = self.position.cursor;
        let row = match key {
            Key::Escape => return Response::Cancel,
            Key::Enter | Key::Tab | Key::Char(' ') => return Response::Choose(cursor),
            Key::Char(letter) => self.drop_down.starting_with(letter, cursor),
            _ => self.list().row_for(self.area, key),
        };
        if let Some(row) = row {
            self.select(row);
        }
        Response::StayOpen
    }
}

fn row_at<I>(tree: &Node<I>, pos: Pos) -> Option<usize> {
    let node = tree.hit(pos)?;
    let Role::List(list) = &node.role else {
        return None;
    };
    list.row_at(node.area, pos)
}

/// Places the list under or over its control, inside `room`. The two share one line of their outlines.
fn list_area(options: &[String], control: Rect, room: Rect) -> Rect {
    let width = (Font::Bold.widest(options) + PADDING)
        .min(room.w)
        .max(control.w);
    let can_grow_rightwards = control.x + width < room.right();
    let left = if can_grow_rightwards {
        control.x
    } else {
        (control.right() - width).max(room.x)
    };

    let height_within =
        |height: i32| list::plain_height(list::rows_in(height, false).min(options.len()));
    let height_below = height_within(room.bottom() - control.bottom());
    let height_above = height_within(control.y - room.y);
    if height_below >= height_above.min(ENOUGH_ROWS * ROW_HEIGHT.get()) {
        Rect::new(left, control.bottom() - 1, width, height_below)
    } else {
        Rect::new(left, control.y + 1 - height_above, width, height_above)
    }
}
