//! A drop-down list while it is closed: the chosen option, and a button with an arrow.

use super::State;
use crate::catalogue::{latin_key_of, without_terms};
use crate::ui::{ByScript, Font, Ink, Painter, Pos, Rect, Sprite};

pub const HEIGHT: ByScript = ByScript::new(19, 21);
const BUTTON_WIDTH: i32 = 17;
/// The outline, the button and the margins take this much of the width. The rest is for text.
pub const WIDTH_BESIDE_TEXT: i32 = BUTTON_WIDTH + 6;

#[derive(Clone, Debug, PartialEq)]
pub struct DropDown {
    pub options: Vec<String>,
    /// The index of the chosen option.
    pub chosen: usize,
}

/// Returns the width of the narrowest drop-down list that shows each of these options in full.
pub fn width_for(options: &[String]) -> i32 {
    Font::Bold.widest(options) + WIDTH_BESIDE_TEXT
}

impl DropDown {
    /// Returns the chosen option.
    pub fn text(&self) -> &str {
        self.options.get(self.chosen).map_or("", String::as_str)
    }

    /// Finds the next option after `from` that starts with a typed letter, which must be in lower case. After the last
    /// option the search goes on at the first.
    pub fn starting_with(&self, letter: char, from: usize) -> Option<usize> {
        let count = self.options.len();
        (1..=count)
            .map(|step| (from + step) % count)
            .find(|&index| {
                let first = without_terms(&self.options[index]).chars().next();
                first.map(latin_key_of) == Some(latin_key_of(letter))
            })
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, state: State) {
        painter.outline(area, Ink::Text);
        let button = Rect::new(area.right() - BUTTON_WIDTH, area.y, BUTTON_WIDTH, area.h);
        painter.small_button(button, Some(Sprite::Drop), state.pressed);

        let text_area = area.with_width(area.w - BUTTON_WIDTH + 1).inset(2);
        let mut highlight = text_area;
        if Font::Bold.is_tall(self.text()) {
            highlight.y -= 1;
            highlight.h += 1;
        }
        let ink = if state.disabled {
            Ink::Disabled
        } else {
            painter.highlight(highlight, state.focused)
        };
        let text = Font::Bold.shorten(self.text(), area.w - WIDTH_BESIDE_TEXT);
        let margin = Pos::new(2, (text_area.h - Font::Bold.own_line()) / 2);
        painter.text(Font::Bold, &text, text_area.corner() + margin, ink);
        if state.focused {
            painter.focus_box(highlight, ink);
        }
    }
}
