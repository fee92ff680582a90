//! Modal dialogs. They know nothing of the game: a button carries any command.

mod build;
mod chart;
mod edit;
mod list;
mod widget;

pub use build::Builder;
pub use chart::Chart;
pub use list::List;

use super::text::{self, LINE};
use super::{Button, Ink, Key, Keystroke, Painter, Pointer, Pos, Rect, Size};
use widget::Widget;

const FRAME: i32 = 5;
const TITLE_HEIGHT: i32 = 18;

struct Control<C> {
    area: Rect,
    widget: Widget<C>,
}

pub struct Dialog<C> {
    title: String,
    size: Size,
    controls: Vec<Control<C>>,
    focus: usize,
    /// The control that the left button went down on, and whether the pointer is still over it.
    pressed: Option<(usize, bool)>,
    /// What Escape does.
    cancel: C,
}

impl<C: Clone> Dialog<C> {
    pub fn size(&self) -> Size {
        self.size
    }

    /// The text of each edit box, from the top.
    pub fn entries(&self) -> Vec<String> {
        let text = |control: &Control<C>| match &control.widget {
            Widget::Edit(edit) => Some(edit.text()),
            _ => None,
        };
        self.controls.iter().filter_map(text).collect()
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    /// Which option each choice stands at, in reading order.
    pub fn choices(&self) -> Vec<usize> {
        let chosen = |control: &Control<C>| {
            if let Widget::Choice { chosen, .. } = control.widget { Some(chosen) } else { None }
        };
        self.controls.iter().filter_map(chosen).collect()
    }

    /// Whether each check box is crossed, from the top.
    pub fn checks(&self) -> impl Iterator<Item = bool> {
        self.controls
            .iter()
            .filter_map(|control| if let Widget::Check(_, on) = control.widget { Some(on) } else { None })
    }

    pub fn list(&self) -> Option<&List> {
        self.controls.iter().find_map(|control| {
            if let Widget::List { list, .. } = &control.widget { Some(list) } else { None }
        })
    }

    pub fn list_mut(&mut self) -> Option<&mut List> {
        self.controls.iter_mut().find_map(|control| {
            if let Widget::List { list, .. } = &mut control.widget { Some(list) } else { None }
        })
    }

    /// Takes new contents with the same controls, and keeps the focus where it is.
    pub fn renew(&mut self, newer: Self) {
        *self = Self { focus: self.focus, pressed: self.pressed, ..newer };
    }

    pub fn wheel(&mut self, rows: i32) -> Option<C> {
        self.controls.iter_mut().find_map(|control| {
            let Widget::List { list, changed, .. } = &mut control.widget else { return None };
            list.scroll(rows as isize);
            Some(changed.clone())
        })
    }

    /// Starts with the keyboard in the edit box that is `entry` from the top.
    pub fn focused_on(mut self, entry: usize) -> Self {
        let mut edits =
            (0..self.controls.len()).filter(|&index| matches!(self.controls[index].widget, Widget::Edit(_)));
        self.focus = edits.nth(entry).unwrap_or(self.focus);
        self
    }

    pub fn pointer(&mut self, pointer: Pointer, pos: Pos) -> Option<C> {
        let under = self
            .controls
            .iter()
            .position(|control| control.widget.takes_focus() && control.area.contains(pos));
        match pointer {
            Pointer::Down(Button::Left) => {
                let index = under?;
                (self.focus, self.pressed) = (index, Some((index, true)));
                let Control { area, widget } = &mut self.controls[index];
                widget.press(pos - area.corner(), area.size())
            }
            Pointer::Up(Button::Left) => {
                let (index, _) = self.pressed.take().filter(|&(index, _)| under == Some(index))?;
                self.controls[index].widget.activate()
            }
            _ => {
                let (index, _) = self.pressed?;
                self.pressed = Some((index, under == Some(index)));
                let Control { area, widget } = &mut self.controls[index];
                widget.drag(pos - area.corner())
            }
        }
    }

    pub fn key(&mut self, stroke: Keystroke) -> Option<C> {
        let typing = matches!(self.controls[self.focus].widget, Widget::Edit(_));
        match stroke.key {
            Key::Escape => return Some(self.cancel.clone()),
            Key::Enter => {
                let button = self.default_button()?;
                return self.controls[button].widget.activate();
            }
            Key::Tab => self.step(!stroke.shift),
            Key::Char(letter) if letter != ' ' && (stroke.alt || !(typing || stroke.ctrl)) => {
                return self.access(stroke.key);
            }
            key => match (self.controls[self.focus].widget.key(stroke), key) {
                (Some(reply), _) => return reply,
                (None, Key::Down | Key::Right) => self.step(true),
                (None, Key::Up | Key::Left) => self.step(false),
                (None, Key::Char(' ')) => return self.controls[self.focus].widget.activate(),
                (None, _) => {}
            },
        }
        None
    }

    pub fn type_text(&mut self, text: &str) {
        if let Widget::Edit(edit) = &mut self.controls[self.focus].widget {
            edit.insert(text);
        }
    }

    fn step(&mut self, forwards: bool) {
        let count = self.controls.len();
        let mut order =
            (1..=count).map(|step| (self.focus + if forwards { step } else { count - step }) % count);
        self.focus = order.find(|&index| self.controls[index].widget.takes_focus()).unwrap_or(self.focus);
        if let Widget::Edit(edit) = &mut self.controls[self.focus].widget {
            edit.select_all();
        }
    }

    /// Goes to the control with this access letter. A label passes the focus on to what follows it.
    fn access(&mut self, key: Key) -> Option<C> {
        self.focus =
            self.controls.iter().position(|control| text::access_key(control.widget.label()) == Some(key))?;
        if self.controls[self.focus].widget.takes_focus() {
            return self.controls[self.focus].widget.activate();
        }
        self.step(true);
        None
    }

    /// The button that Enter presses: the one with the focus, or else the first.
    fn default_button(&self) -> Option<usize> {
        let mut candidates = std::iter::once(self.focus).chain(0..self.controls.len());
        candidates.find(|&index| matches!(self.controls[index].widget, Widget::Button(..)))
    }

    pub fn draw(&self, painter: &mut Painter) {
        let whole = self.size.area();
        painter.fill(whole, Ink::Accent);
        painter.outline(whole, Ink::Text);
        painter.fill(whole.inset(FRAME), Ink::Paper);
        let bar = Rect { h: TITLE_HEIGHT, ..whole.inset(FRAME + 1) };
        painter.fill(bar, Ink::Accent);
        painter.text(&self.title, bar.centre(Size::new(text::width(&self.title), LINE)), Ink::OnAccent);
        let default = self.default_button();
        for (index, Control { area, widget }) in self.controls.iter().enumerate() {
            let state = widget::State {
                focused: index == self.focus,
                pressed: self.pressed == Some((index, true)),
                default: default == Some(index),
            };
            widget.draw(painter, *area, state);
        }
    }
}
