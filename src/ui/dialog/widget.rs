//! The kinds of control in a dialog.

use super::edit::Edit;
use crate::ui::{Ink, Keystroke, Painter, Pos, Rect, Size, text};

pub enum Widget<C> {
    Text(Vec<String>),
    Label(String),
    Edit(Edit),
    Button(String, C),
}

#[derive(Clone, Copy)]
pub struct State {
    pub focused: bool,
    pub pressed: bool,
    pub default: bool,
}

impl<C: Clone> Widget<C> {
    pub fn takes_focus(&self) -> bool {
        !matches!(self, Self::Text(_) | Self::Label(_))
    }

    pub fn label(&self) -> &str {
        match self {
            Self::Label(label) | Self::Button(label, _) => label,
            _ => "",
        }
    }

    /// The left button went down at `pos` inside it.
    pub fn press(&mut self, pos: Pos, size: Size) -> Option<C> {
        if let Self::Edit(edit) = self {
            edit.click(pos.x, size.w);
        }
        None
    }

    /// It was clicked, or chosen by its key.
    pub fn activate(&mut self) -> Option<C> {
        match self {
            Self::Button(_, command) => Some(command.clone()),
            _ => None,
        }
    }

    /// `None` leaves the key to the dialog. Otherwise it was taken, and may have given a command.
    pub fn key(&mut self, stroke: Keystroke) -> Option<Option<C>> {
        match self {
            Self::Edit(edit) => edit.key(stroke).then_some(None),
            _ => None,
        }
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, state: State) {
        match self {
            Self::Text(lines) => painter.lines(lines, area.corner(), Ink::Text),
            Self::Label(label) => painter.label(label, area.corner() + Pos::new(0, 2), Ink::Text),
            Self::Edit(edit) => edit.draw(painter, area, state.focused),
            Self::Button(label, _) => draw_button(painter, label, area, state),
        }
    }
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
