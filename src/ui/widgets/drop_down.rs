//! A drop-down list, while it is closed.

use super::State;
use crate::ui::{Font, Ink, Painter, Pos, Rect, Sprite};

pub const HEIGHT: i32 = 19;
const BUTTON_WIDTH: i32 = 17;

#[derive(Clone, Debug, PartialEq)]
pub struct DropDown {
    pub options: Vec<String>,
    pub chosen: usize,
}

impl DropDown {
    pub fn text(&self) -> &str {
        self.options.get(self.chosen).map_or("", String::as_str)
    }

    /// The next option after `from` that starts with a letter.
    pub fn starting_with(&self, letter: char, from: usize) -> Option<usize> {
        let mut order = (1..=self.options.len()).map(|step| (from + step) % self.options.len());
        order.find(|&index| self.options[index].to_lowercase().starts_with(letter))
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, state: State) {
        painter.outline(area, Ink::Text);
        let button = Rect {
            x: area.right() - BUTTON_WIDTH,
            w: BUTTON_WIDTH,
            ..area
        };
        painter.key(button, Some(Sprite::Drop), state.pressed);
        let text = Rect {
            w: area.w - BUTTON_WIDTH + 1,
            ..area
        }
        .inset(2);
        let rise = i32::from(Font::Bold.is_tall(self.text()));
        let band = Rect {
            y: text.y - rise,
            h: text.h + rise,
            ..text
        };
        let ink = if state.disabled {
            Ink::Disabled
        } else {
            painter.highlight(band, state.focused)
        };
        painter.text(
            Font::Bold,
            &Font::Bold.shorten(self.text(), text.w - 3),
            text.corner() + Pos::new(2, 1),
            ink,
        );
        if state.focused {
            painter.focus_box(band, ink);
        }
    }
}
