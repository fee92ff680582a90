//! The kinds of control in a dialog.

use super::edit::Edit;
use super::{Chart, List};
use crate::ui::menu::highlight;
use crate::ui::{Ink, Key, Keystroke, Painter, Pos, Rect, Size, Sprite, text};

const ARROW_WIDTH: i32 = 16;

pub enum Widget<C> {
    Text(Vec<String>),
    Label(String),
    Edit(Edit),
    Button(String, C),
    Check(String, bool),
    /// With the command for a change, if one is wanted at once.
    Choice {
        options: Vec<String>,
        chosen: usize,
        changed: Option<C>,
    },
    List {
        list: List,
        changed: C,
        opened: C,
    },
    Chart(Chart),
}

#[derive(Clone, Copy)]
pub struct State {
    pub focused: bool,
    pub pressed: bool,
    pub default: bool,
}

impl<C: Clone> Widget<C> {
    pub fn takes_focus(&self) -> bool {
        !matches!(self, Self::Text(_) | Self::Label(_) | Self::Chart(_))
    }

    pub fn label(&self) -> &str {
        match self {
            Self::Label(label) | Self::Button(label, _) | Self::Check(label, _) => label,
            _ => "",
        }
    }

    /// The left button went down at `pos` inside it.
    pub fn press(&mut self, pos: Pos, size: Size) -> Option<C> {
        match self {
            Self::Edit(edit) => edit.click(pos.x, size.w),
            Self::Choice { .. } => return self.turn(pos.x >= ARROW_WIDTH),
            Self::List { list, changed, opened } => {
                return Some(if list.press(pos) { opened } else { changed }.clone());
            }
            _ => {}
        }
        None
    }

    /// The pointer moved to `pos` with the left button still down.
    pub fn drag(&mut self, pos: Pos) -> Option<C> {
        let Self::List { list, changed, .. } = self else { return None };
        let top = list.top;
        list.drag(pos);
        (list.top != top).then(|| changed.clone())
    }

    fn turn(&mut self, forwards: bool) -> Option<C> {
        let Self::Choice { options, chosen, changed } = self else { return None };
        *chosen = (*chosen + if forwards { 1 } else { options.len() - 1 }) % options.len();
        changed.clone()
    }

    /// It was clicked, or chosen by its key.
    pub fn activate(&mut self) -> Option<C> {
        match self {
            Self::Button(_, command) => Some(command.clone()),
            Self::Check(_, on) => {
                *on = !*on;
                None
            }
            _ => None,
        }
    }

    /// `None` leaves the key to the dialog. Otherwise it was taken, and may have given a command.
    pub fn key(&mut self, stroke: Keystroke) -> Option<Option<C>> {
        match self {
            Self::Edit(edit) => edit.key(stroke).then_some(None),
            Self::Choice { .. } => matches!(stroke.key, Key::Left | Key::Right | Key::Char(' '))
                .then(|| self.turn(stroke.key != Key::Left)),
            Self::List { list, changed, .. } => list.key(stroke.key).then(|| Some(changed.clone())),
            _ => None,
        }
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, state: State) {
        match self {
            Self::Text(lines) => painter.lines(lines, area.corner(), Ink::Text),
            Self::Label(label) => painter.label(label, area.corner() + Pos::new(0, 2), Ink::Text),
            Self::Edit(edit) => edit.draw(painter, area, state.focused),
            Self::Button(label, _) => draw_button(painter, label, area, state),
            Self::Choice { options, chosen, .. } => {
                draw_choice(painter, &options[*chosen], area, state.focused)
            }
            Self::List { list, .. } => list.draw(painter, area, state.focused),
            Self::Check(label, on) => draw_check(painter, label, *on, area, state.focused),
            Self::Chart(chart) => chart.draw(painter, area),
        }
    }
}

fn draw_check(painter: &mut Painter, label: &str, on: bool, area: Rect, focused: bool) {
    let square = Rect::new(area.x, area.y + 2, 13, 13);
    painter.outline(square, Ink::Text);
    for step in (1..12).filter(|_| on) {
        painter.fill(Rect::new(square.x + step, square.y + step, 1, 1), Ink::Text);
        painter.fill(Rect::new(square.x + step, square.y + 12 - step, 1, 1), Ink::Text);
    }
    let at = Pos::new(area.x + 18, area.y);
    painter.label(label, at, Ink::Text);
    if focused {
        painter.focus_box(Rect::new(at.x - 2, at.y, text::label_size(label).w + 3, area.h - 1));
    }
}

fn draw_choice(painter: &mut Painter, option: &str, area: Rect, focused: bool) {
    painter.outline(area, Ink::Text);
    for (x, arrow) in [(area.x, Sprite::ArrowLeft), (area.right() - ARROW_WIDTH, Sprite::ArrowRight)] {
        let button = Rect { x, w: ARROW_WIDTH, ..area };
        painter.outline(button, Ink::Text);
        painter.button(button.inset(1), false);
        painter.symbol(arrow, button, Ink::Text);
    }
    let middle = Rect::new(area.x + ARROW_WIDTH + 1, area.y + 2, area.w - 2 * ARROW_WIDTH - 2, text::LINE);
    let (ink, option) = (highlight(painter, middle, focused), text::shorten(option, middle.w));
    painter.text(&option, middle.centre(Size::new(text::width(&option), text::LINE)), ink);
}

fn draw_button(painter: &mut Painter, label: &str, area: Rect, state: State) {
    // Two crossed boxes make an outline with clipped corners.
    painter.fill(Rect { x: area.x + 1, w: area.w - 2, ..area }, Ink::Text);
    painter.fill(Rect { y: area.y + 1, h: area.h - 2, ..area }, Ink::Text);
    painter.button(area.inset(1 + i32::from(state.default)), state.pressed);
    let size = text::label_size(label);
    let sink = i32::from(state.pressed);
    let at = area.centre(size) + Pos::new(sink, sink);
    painter.label(label, at, Ink::Text);
    if state.focused {
        painter.focus_box(Rect::new(at.x - 2, at.y + 1, size.w + 3, size.h - 1));
    }
}
