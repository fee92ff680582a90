//! A drop-down list, while it is open.

use super::widgets::drop_down::DropDown;
use super::widgets::frame::BORDER;
use super::widgets::list::{self, List, Position, ROW_HEIGHT};
use super::{Button, Change, Font, Held, Key, Node, Pointer, Pointing, Pos, Rect, Role, arrange};

/// Round an option, with a scroll bar.
const PADDING: i32 = 26;

/// Its inputs return `Some` when it closes, with the option that was chosen if one was.
pub struct Dropped<I> {
    pub id: I,
    options: DropDown,
    position: Position,
    area: Rect,
    pointing: Pointing<I>,
}

impl<I: Copy + PartialEq> Dropped<I> {
    /// Opens under a drop-down list, or over it where the dialog has more room there.
    pub fn under(node: &Node<I>, dialog: Rect) -> Option<Self> {
        let (Role::DropDown(options), closed, room) = (&node.role, node.area, dialog.inset(BORDER))
        else {
            return None;
        };
        let height = |room: i32| {
            list::rows_in(room, false).min(options.options.len()) as i32 * ROW_HEIGHT + 2
        };
        let (below, above) = (
            height(room.bottom() - closed.bottom()),
            height(closed.y - room.y),
        );
        let longest = options
            .options
            .iter()
            .map(|option| Font::Bold.width(option))
            .max()
            .unwrap_or(0);
        let width = (longest + PADDING).min(room.w).max(closed.w);
        // It grows to the right where it can.
        let x = if closed.x + width < room.right() {
            closed.x
        } else {
            (closed.right() - width).max(room.x)
        };
        let closed = Rect {
            x,
            w: width,
            ..closed
        };
        let area = match below >= above.min(5 * ROW_HEIGHT) {
            true => Rect {
                y: closed.bottom() - 1,
                h: below,
                ..closed
            },
            false => Rect {
                y: closed.y + 1 - above,
                h: above,
                ..closed
            },
        };
        let mut dropped = Self {
            id: node.id?,
            options: options.clone(),
            position: Position::default(),
            area,
            pointing: Pointing::default(),
        };
        dropped.select(options.chosen);
        Some(dropped)
    }

    fn list(&self) -> List {
        List::plain(
            &self.options.options,
            self.position,
            list::rows_in(self.area.h, false),
        )
    }

    fn follow(&mut self, change: &Change) {
        self.position
            .follow(change, list::rows_in(self.area.h, false));
    }

    fn select(&mut self, row: usize) {
        self.follow(&Change::Selected(row, Held::default()));
    }

    pub fn view(&self) -> Node<I> {
        match self.list() {
            list if list.rows.len() < list.total => {
                arrange::list(self.id, list, self.area.size()).at(self.area.corner())
            }
            list => Node::control(self.id, Role::List(list), "", self.area),
        }
    }

    pub fn pointer(&mut self, pointer: Pointer, pos: Pos, now_ms: u32) -> Option<Option<usize>> {
        let tree = self.view();
        let row = tree.hit(pos).and_then(|node| {
            if let Role::List(list) = &node.role {
                list.row_at(node.area, pos)
            } else {
                None
            }
        });
        match (pointer, row.filter(|_| !self.pointing.is_holding())) {
            (Pointer::Up(Button::Left), Some(row)) => return Some(Some(row)),
            (Pointer::Down(_), _) if !self.area.contains(pos) => return Some(None),
            (_, Some(row)) => self.select(row),
            (_, None) => {
                if let Some((_, change)) =
                    self.pointing
                        .pointer(&tree, pointer, pos, Held::default(), now_ms)
                {
                    self.follow(&change);
                }
            }
        }
        None
    }

    pub fn wheel(&mut self, pixels: i32) {
        if let Some((_, change)) = self.pointing.wheel(&self.view(), pixels) {
            self.follow(&change);
        }
    }

    pub fn key(&mut self, key: Key) -> Option<Option<usize>> {
        let row = match key {
            Key::Escape => return Some(None),
            Key::Enter | Key::Tab | Key::Char(' ') => return Some(Some(self.position.cursor)),
            Key::Char(letter) => self.options.starting_with(letter, self.position.cursor),
            _ => self.list().row_for(self.area, key),
        };
        self.select(row?);
        None
    }
}
