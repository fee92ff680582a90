//! Works the controls of a tree with the mouse.
//!
//! The tree is made afresh for each frame, so whatever has to last from one event to the next is kept here: which
//! control the button went down on, when a held arrow repeats, and when a tooltip is due. The methods that handle input
//! return the id of a control and what happened to it, if anything did. Positions are in the picture's pixels.

use super::term_spots::{self, TermSpot};
use super::widgets::list::List;
use super::widgets::scroll_bar::{Part, ScrollBar};
use super::widgets::slider;
use super::{Button, Change, Held, Node, Pointer, Pos, Rect, Role, tooltip};

const FIRST_REPEAT_MS: u32 = 350;
const REPEAT_MS: u32 = 50;
const DOUBLE_CLICK_MS: u32 = 500;
const TOOLTIP_DELAY_MS: u32 = 500;

/// A press of the left button that has not been released yet.
#[derive(Clone, Copy)]
struct Press<I> {
    id: I,
    target: PressTarget,
}

#[derive(Clone, Copy)]
enum PressTarget {
    /// The button went down at this point, measured from the control's top left corner.
    Control(Pos),
    /// The button went down on a part of a scroll bar. An arrow or the track scrolls again at `repeat_at_ms`.
    ScrollBar { part: Part, repeat_at_ms: u32 },
}

/// A tooltip that shows, or that will if the pointer stays where it is.
#[derive(Clone, Copy)]
struct Hover<I> {
    subject: TipSubject<I>,
    show_at_ms: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum TipSubject<I> {
    Control(I),
    Term(TermSpot),
}

/// A click on a row of a list, which the next click could turn into a double click.
#[derive(Clone, Copy)]
struct RowClick<I> {
    list: I,
    row: usize,
    at_ms: u32,
}

pub struct Pointing<I> {
    pos: Pos,
    press: Option<Press<I>>,
    hover: Option<Hover<I>>,
    last_row_click: Option<RowClick<I>>,
    /// The pixels of wheel movement that do not add up to a whole row yet.
    wheel_remainder: i32,
}

impl<I> Default for Pointing<I> {
    fn default() -> Self {
        Self {
            pos: Pos::default(),
            press: None,
            hover: None,
            last_row_click: None,
            wheel_remainder: 0,
        }
    }
}

impl<I: Copy + PartialEq> Pointing<I> {
    /// Returns whether the left button went down on a control and is still down, wherever the pointer is now.
    pub fn is_holding(&self) -> bool {
        self.press.is_some()
    }

    pub fn hide_tip(&mut self) {
        self.hover = None;
    }

    /// Shows the tip of the first term in sight, or of the one after that whose tip shows. After the last comes none.
    pub fn show_next_term(&mut self, tree: &Node<I>) {
        let mut spots: Vec<TermSpot> = Vec::new();
        for spot in term_spots::of(tree) {
            if spots.iter().all(|earlier| earlier.term != spot.term) {
                spots.push(spot);
            }
        }
        let shown = match self.hover.map(|hover| hover.subject) {
            Some(TipSubject::Term(shown)) => spots.iter().position(|spot| spot.term == shown.term),
            Some(TipSubject::Control(_)) | None => None,
        };
        let next = shown.map_or(0, |index| index + 1);
        self.hover = spots.get(next).map(|&spot| Hover {
            subject: TipSubject::Term(spot),
            show_at_ms: 0,
        });
    }

    /// Forgets a press, so that its release will do nothing.
    pub fn let_go(&mut self) {
        self.press = None;
        self.hover = None;
    }

    /// Handles a motion, a press or a release of the mouse.
    pub fn pointer(
        &mut self,
        tree: &Node<I>,
        pointer: Pointer,
        pos: Pos,
        held: Held,
        now_ms: u32,
    ) -> Option<(I, Change)> {
        self.pos = pos;
        let under_pointer = tree.hit(pos);
        self.hover = if pointer == Pointer::Move {
            self.hover_after_motion(tree, now_ms)
        } else if pointer == Pointer::Up(Button::Left) {
            self.hover_after_click(tree, now_ms)
        } else {
            None
        };

        if pointer == Pointer::Down(Button::Left) {
            self.press = None;
            let node = under_pointer.filter(|node| !node.state.disabled)?;
            return self.start_press(node, held, now_ms);
        }

        if pointer == Pointer::Move
            && self.press.is_none()
            && let Some(node) = under_pointer
            && matches!(node.role, Role::Chart(_))
        {
            // A chart follows the pointer even while no button is down.
            return Some((node.id?, follow_pointer(node, pos)?));
        }

        let press = self.press?;
        let is_release = pointer == Pointer::Up(Button::Left);
        if is_release {
            self.press = None;
        }
        let change = continue_press(press.node_in(tree)?, press.target, pos, is_release)?;
        Some((press.id, change))
    }

    /// The wait for a tooltip goes on while the pointer moves within one control or term.
    fn hover_after_motion(&self, tree: &Node<I>, now_ms: u32) -> Option<Hover<I>> {
        let subject = match term_at(tree, self.pos) {
            Some(spot) => TipSubject::Term(spot),
            None => {
                let control = tree.hit(self.pos).filter(|node| !node.tip.is_empty())?;
                TipSubject::Control(control.id?)
            }
        };
        match self.hover {
            Some(hover) if hover.subject == subject => Some(hover),
            _ => Some(Hover {
                subject,
                show_at_ms: now_ms.saturating_add(TOOLTIP_DELAY_MS),
            }),
        }
    }

    /// A click on a term in plain text shows its tip at once, as a finger cannot rest on it. On a control, a click has
    /// other work to do.
    fn hover_after_click(&self, tree: &Node<I>, now_ms: u32) -> Option<Hover<I>> {
        let is_on_control = tree
            .hit(self.pos)
            .is_some_and(|node| !matches!(node.role, Role::Plate(_)));
        if is_on_control {
            return None;
        }
        Some(Hover {
            subject: TipSubject::Term(term_at(tree, self.pos)?),
            show_at_ms: now_ms,
        })
    }

    fn start_press(&mut self, node: &Node<I>, held: Held, now_ms: u32) -> Option<(I, Change)> {
        let id = node.id?;
        let target = PressTarget::Control(self.pos - node.area.corner());
        self.press = Some(Press { id, target });
        let change = match &node.role {
            // These act as the button goes down. Push buttons wait for its release.
            Role::Tab | Role::Counter(_) => Change::Pressed,
            Role::ScrollBar(bar) => {
                let part = bar.part_at(node.area, self.pos)?;
                let repeat_at_ms = now_ms.saturating_add(FIRST_REPEAT_MS);
                let target = PressTarget::ScrollBar { part, repeat_at_ms };
                self.press = Some(Press { id, target });
                Change::Scrolled(bar.offset_after_press(node.area, part, self.pos))
            }
            Role::List(list) => self.click_list(id, list, node.area, held, now_ms)?,
            _ => follow_pointer(node, self.pos)?,
        };
        Some((id, change))
    }

    fn click_list(
        &mut self,
        id: I,
        list: &List,
        area: Rect,
        held: Held,
        now_ms: u32,
    ) -> Option<Change> {
        if let Some(column) = list.heading_at(area, self.pos) {
            return Some(Change::Sorted(column));
        }
        let row = list.row_at(area, self.pos)?;
        let is_double_click = self.last_row_click.is_some_and(|last| {
            let is_same_row = last.list == id && last.row == row;
            is_same_row && now_ms.wrapping_sub(last.at_ms) <= DOUBLE_CLICK_MS
        });
        // Two clicks with Ctrl select a row and then unselect it.
        if is_double_click && !held.ctrl {
            self.last_row_click = None;
            Some(Change::Opened(row))
        } else {
            self.last_row_click = Some(RowClick {
                list: id,
                row,
                at_ms: now_ms,
            });
            Some(Change::Selected(row, held))
        }
    }

    /// Scrolls again if a scroll bar's arrow or track is being held, the time has come, and the pointer is still on it.
    pub fn repeat(&mut self, tree: &Node<I>, now_ms: u32) -> Option<(I, Change)> {
        let press = self.press.as_mut()?;
        let PressTarget::ScrollBar { part, repeat_at_ms } = press.target else {
            return None;
        };
        if !part.repeats() || now_ms < repeat_at_ms {
            return None;
        }
        press.target = PressTarget::ScrollBar {
            part,
            repeat_at_ms: now_ms.saturating_add(REPEAT_MS),
        };

        let node = press.node_in(tree)?;
        let (id, bar) = as_scroll_bar(node)?;
        if bar.part_at(node.area, self.pos) != Some(part) {
            return None;
        }
        Some((
            id,
            Change::Scrolled(bar.offset_after_press(node.area, part, self.pos)),
        ))
    }

    /// Moves the scroll bar that belongs to whatever the pointer is on, or else the tree's first scroll bar. Positive
    /// `pixels` scroll forwards.
    pub fn wheel(&mut self, tree: &Node<I>, pixels: i32) -> Option<(I, Change)> {
        let nearest = tree
            .walk()
            .filter(|parent| parent.area.contains(self.pos))
            .flat_map(|parent| &parent.children)
            .filter_map(as_scroll_bar)
            .last();
        let (id, bar) = nearest.or_else(|| tree.walk().find_map(as_scroll_bar))?;
        let pixels = self.wheel_remainder + pixels;
        self.wheel_remainder = pixels % bar.unit;
        Some((id, Change::Scrolled(bar.moved(pixels / bar.unit))))
    }

    /// Returns how long it is until a repeat or a tooltip is due, or `None` if neither is waiting.
    pub fn sleep_ms(&self, now_ms: u32) -> Option<u32> {
        if let Some(press) = self.press
            && let PressTarget::ScrollBar { part, repeat_at_ms } = press.target
            && part.repeats()
        {
            return Some(repeat_at_ms.saturating_sub(now_ms).max(1));
        }
        let show_at_ms = self.hover?.show_at_ms;
        if now_ms < show_at_ms {
            Some(show_at_ms - now_ms)
        } else {
            None
        }
    }

    /// Marks the pressed control in a tree that is about to be painted, and adds a tooltip if one is due.
    pub fn decorate(&self, tree: &mut Node<I>, now_ms: u32) {
        tree.visit_mut(&mut |node| {
            let is_held = self.press.is_some_and(|press| node.id == Some(press.id));
            node.state.pressed = is_held && node.area.contains(self.pos);
        });
        if let Some(tooltip) = self.tooltip(tree, now_ms) {
            tree.children.push(tooltip);
        }
    }

    /// Returns `None` if no tooltip is due, or if what it was about is gone.
    fn tooltip(&self, tree: &Node<I>, now_ms: u32) -> Option<Node<I>> {
        let hover = self.hover?;
        if self.is_holding() || now_ms < hover.show_at_ms {
            return None;
        }
        match hover.subject {
            TipSubject::Control(id) => {
                let control = tree.walk().find(|node| node.id == Some(id))?;
                Some(tooltip::of_control(control, tree.area))
            }
            TipSubject::Term(spot) if term_spots::of(tree).contains(&spot) => {
                Some(tooltip::of_term(spot, tree.area))
            }
            TipSubject::Term(_) => None,
        }
    }
}

fn term_at<I>(tree: &Node<I>, pos: Pos) -> Option<TermSpot> {
    term_spots::of(tree)
        .into_iter()
        .find(|spot| spot.area.contains(pos))
}

impl<I: Copy + PartialEq> Press<I> {
    /// Finds the node that was pressed. The id is not enough, as a list shares its id with its scroll bar.
    fn node_in(self, tree: &Node<I>) -> Option<&Node<I>> {
        let is_on_scroll_bar = matches!(self.target, PressTarget::ScrollBar { .. });
        tree.walk().find(|node| {
            let is_scroll_bar = matches!(node.role, Role::ScrollBar(_));
            node.id == Some(self.id) && is_scroll_bar == is_on_scroll_bar
        })
    }
}

fn as_scroll_bar<I: Copy>(node: &Node<I>) -> Option<(I, ScrollBar)> {
    let Role::ScrollBar(bar) = node.role else {
        return None;
    };
    Some((node.id?, bar))
}

/// Returns what a motion or a release does to the node that the button went down on.
fn continue_press<I>(
    node: &Node<I>,
    target: PressTarget,
    pos: Pos,
    is_release: bool,
) -> Option<Change> {
    match (&node.role, target) {
        (Role::Button(_) | Role::Check | Role::Radio | Role::ControlBox | Role::Face(_), _) => {
            let is_click = is_release && node.area.contains(pos) && !node.state.disabled;
            is_click.then_some(Change::Pressed)
        }
        (Role::ScrollBar(bar), PressTarget::ScrollBar { part, .. }) if !part.repeats() => Some(
            Change::Scrolled(bar.offset_after_press(node.area, part, pos)),
        ),
        (Role::Chart(chart), _) if is_release => chart.stop_at(node.area, pos).map(Change::Opened),
        (Role::Caption | Role::ResizeCorner, PressTarget::Control(pressed_point)) => {
            Some(Change::Dragged(pos - node.area.corner() - pressed_point))
        }
        _ => follow_pointer(node, pos),
    }
}

/// Returns the change to a control that follows the pointer for as long as the button is down.
fn follow_pointer<I>(node: &Node<I>, pos: Pos) -> Option<Change> {
    match &node.role {
        Role::Chart(chart) => Some(Change::Selected(
            chart.stop_at(node.area, pos)?,
            Held::default(),
        )),
        Role::Slider(_) => Some(Change::Slid(slider::share_at(node.area, pos))),
        Role::Map(_) | Role::Edit(_) => Some(Change::Pointed(pos - node.area.corner())),
        _ => None,
    }
}
