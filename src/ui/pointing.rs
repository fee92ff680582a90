//! The mouse on a tree's controls: what it holds, what it rests on, and what comes of that.

use super::widgets::frame::Plate;
use super::widgets::scroll_bar::Part;
use super::widgets::slider;
use super::{Button, Change, Font, Held, Node, Pointer, Pos, Role, Size};

const FIRST_REPEAT_MS: u32 = 350;
const REPEAT_MS: u32 = 50;
const DOUBLE_CLICK_MS: u32 = 500;
const TIP_MS: u32 = 500;

#[derive(Clone, Copy)]
enum Grip {
    /// With the point of the control that was pressed.
    Control(Pos),
    /// A part of a scroll bar, and when it next repeats.
    Bar(Part, u32),
}

pub struct Pointing<I> {
    pos: Pos,
    grip: Option<(I, Grip)>,
    /// The control with a tip that the pointer is on, and when the tip is due.
    resting: Option<(I, u32)>,
    /// The row that was last clicked, and when.
    clicked: Option<(I, usize, u32)>,
    /// Wheel movement that is not yet a whole row.
    turned: i32,
}

impl<I> Default for Pointing<I> {
    fn default() -> Self {
        Self {
            pos: Pos::default(),
            grip: None,
            resting: None,
            clicked: None,
            turned: 0,
        }
    }
}

impl<I: Copy + PartialEq> Pointing<I> {
    pub fn is_holding(&self) -> bool {
        self.grip.is_some()
    }

    pub fn hide_tip(&mut self) {
        self.resting = None;
    }

    pub fn let_go(&mut self) {
        (self.grip, self.resting) = (None, None);
    }

    pub fn pointer(
        &mut self,
        tree: &Node<I>,
        pointer: Pointer,
        pos: Pos,
        held: Held,
        now_ms: u32,
    ) -> Option<(I, Change)> {
        self.pos = pos;
        let under = tree.hit(pos);
        let tipped = under
            .filter(|node| !node.tip.is_empty() && pointer == Pointer::Move)
            .and_then(|node| node.id);
        self.resting = tipped.map(|id| {
            self.resting
                .filter(|&(on, _)| on == id)
                .unwrap_or((id, now_ms.saturating_add(TIP_MS)))
        });
        if pointer == Pointer::Down(Button::Left) {
            self.grip = None;
            return self.press(under.filter(|node| !node.state.disabled)?, held, now_ms);
        }
        let (node, (id, grip)) = self.gripped(tree).zip(
            self.grip
                .take_if(|_| pointer == Pointer::Up(Button::Left))
                .or(self.grip),
        )?;
        let change = match (&node.role, grip) {
            (Role::Button(_) | Role::Check | Role::ControlBox | Role::Face(_), _) => {
                (self.grip.is_none() && node.area.contains(pos) && !node.state.disabled)
                    .then_some(Change::Pressed)
            }
            (Role::ScrollBar(bar), Grip::Bar(part @ Part::Thumb(_), _)) => {
                Some(Change::Scrolled(bar.held(node.area, part, pos)))
            }
            (Role::Caption | Role::Grip, Grip::Control(grabbed)) => {
                Some(Change::Dragged(pos - node.area.corner() - grabbed))
            }
            _ => follow(node, pos),
        };
        Some((id, change?))
    }

    fn press(&mut self, node: &Node<I>, held: Held, now_ms: u32) -> Option<(I, Change)> {
        let (id, pos) = (node.id?, self.pos);
        self.grip = Some((id, Grip::Control(pos - node.area.corner())));
        let change = match &node.role {
            Role::Tab | Role::Counter(_) => Change::Pressed,
            Role::ScrollBar(bar) => {
                let part = bar.part_at(node.area, pos)?;
                self.grip = Some((id, Grip::Bar(part, now_ms.saturating_add(FIRST_REPEAT_MS))));
                Change::Scrolled(bar.held(node.area, part, pos))
            }
            Role::List(list) => match list.heading_at(node.area, pos) {
                Some(column) => Change::Sorted(column),
                None => {
                    let row = list.row_at(node.area, pos)?;
                    let before = self.clicked.replace((id, row, now_ms));
                    let again = before.is_some_and(|(list, was, ms)| {
                        (list, was) == (id, row) && now_ms.wrapping_sub(ms) <= DOUBLE_CLICK_MS
                    });
                    self.clicked
                        .take_if(|_| again && !held.ctrl)
                        .map_or(Change::Selected(row, held), |_| Change::Opened(row))
                }
            },
            _ => follow(node, pos)?,
        };
        Some((id, change))
    }

    /// The node that the button went down on. A list shares its id with its scroll bar.
    fn gripped<'t>(&self, tree: &'t Node<I>) -> Option<&'t Node<I>> {
        let (id, grip) = self.grip?;
        let is_bar = |node: &Node<I>| matches!(node.role, Role::ScrollBar(_));
        tree.walk()
            .find(|node| node.id == Some(id) && is_bar(node) == matches!(grip, Grip::Bar(..)))
    }

    /// A held arrow or track goes on scrolling for as long as it is under the pointer.
    pub fn repeat(&mut self, tree: &Node<I>, now_ms: u32) -> Option<(I, Change)> {
        let (id, Grip::Bar(part @ (Part::Arrow(_) | Part::Track(_)), due_ms)) = self.grip? else {
            return None;
        };
        (now_ms >= due_ms)
            .then(|| self.grip = Some((id, Grip::Bar(part, now_ms.saturating_add(REPEAT_MS)))))?;
        let Node {
            role: Role::ScrollBar(bar),
            area,
            ..
        } = self.gripped(tree)?
        else {
            return None;
        };
        (bar.part_at(*area, self.pos) == Some(part))
            .then(|| (id, Change::Scrolled(bar.held(*area, part, self.pos))))
    }

    /// Turns the scroll bar of whatever the pointer is on, or else the first that there is.
    pub fn wheel(&mut self, tree: &Node<I>, pixels: i32) -> Option<(I, Change)> {
        let beside = tree
            .walk()
            .filter(|node| node.area.contains(self.pos))
            .flat_map(|node| &node.children);
        let bar_of = |node: &Node<I>| {
            if let Role::ScrollBar(bar) = node.role {
                node.id.zip(Some(bar))
            } else {
                None
            }
        };
        let (id, bar) = beside
            .filter_map(bar_of)
            .last()
            .or_else(|| tree.walk().find_map(bar_of))?;
        let turned = self.turned + pixels;
        self.turned = turned % bar.unit;
        Some((id, Change::Scrolled(bar.moved(turned / bar.unit))))
    }

    pub fn sleep_ms(&self, now_ms: u32) -> Option<u32> {
        match self.grip {
            Some((_, Grip::Bar(Part::Arrow(_) | Part::Track(_), due_ms))) => {
                Some(due_ms.saturating_sub(now_ms).max(1))
            }
            _ => self.resting?.1.checked_sub(now_ms).filter(|&left| left > 0),
        }
    }

    /// Shows on a tree what is pressed, and the tip that is due.
    pub fn dress(&self, tree: &mut Node<I>, now_ms: u32) {
        let (held, rested) = (
            self.grip.map(|(id, _)| id),
            self.resting.filter(|&(_, due_ms)| now_ms >= due_ms),
        );
        tree.visit_mut(&mut |node| {
            node.state.pressed = held.is_some() && node.id == held && node.area.contains(self.pos)
        });
        if let Some(node) = rested
            .filter(|_| held.is_none())
            .and_then(|(id, _)| tree.walk().find(|node| node.id == Some(id)))
        {
            let text = Node::paragraph(
                Font::Light,
                &node.tip,
                Font::Light.width(&node.tip).min(tree.area.w - 6),
            );
            let size = Size::new(text.area.w + 5, text.area.h + 4);
            let y = if node.area.y - tree.area.y > size.h {
                node.area.y - size.h - 1
            } else {
                node.area.bottom() + 1
            };
            let corner = tree.area.fit(size, Pos::new(node.area.x, y));
            tree.children.push(
                Node::plate(Plate::Sheet, size.area())
                    .holding([text.at(Pos::new(3, 1))])
                    .at(corner),
            );
        }
    }
}

/// What comes of holding the button on a control that follows the pointer.
fn follow<I>(node: &Node<I>, pos: Pos) -> Option<Change> {
    match node.role {
        Role::Slider(_) => Some(Change::Slid(slider::share_at(node.area, pos))),
        Role::Map(_) | Role::Edit(_) => Some(Change::Pointed(pos - node.area.corner())),
        _ => None,
    }
}
