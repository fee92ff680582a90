//! A box for one line of text.

use crate::ui::menu::highlight;
use crate::ui::text::{self, LINE};
use crate::ui::{Ink, Key, Keystroke, Painter, Pos, Rect};

const PADDING: i32 = 3;

pub struct Edit {
    characters: Vec<char>,
    caret: usize,
    /// All of it is selected, so that typing replaces it.
    selected: bool,
    limit: usize,
}

impl Edit {
    pub fn new(text: &str, limit: usize) -> Self {
        let characters: Vec<char> = text.chars().collect();
        Self { caret: characters.len(), characters, selected: true, limit }
    }

    pub fn text(&self) -> String {
        self.characters.iter().collect()
    }

    pub fn select_all(&mut self) {
        (self.selected, self.caret) = (true, self.characters.len());
    }

    pub fn insert(&mut self, text: &str) {
        if self.selected {
            *self = Self { selected: false, ..Self::new("", self.limit) };
        }
        let room = self.limit.saturating_sub(self.characters.len());
        for character in text.chars().filter(|character| !character.is_control()).take(room) {
            self.characters.insert(self.caret, character);
            self.caret += 1;
        }
    }

    /// Returns whether the key meant anything here.
    pub fn key(&mut self, stroke: Keystroke) -> bool {
        let end = self.characters.len();
        match stroke.key {
            Key::Char('a') if stroke.ctrl => {
                self.select_all();
                return true;
            }
            Key::Backspace | Key::Delete if self.selected => self.insert(""),
            Key::Backspace if self.caret > 0 => {
                self.caret -= 1;
                self.characters.remove(self.caret);
            }
            Key::Delete if self.caret < end => {
                self.characters.remove(self.caret);
            }
            Key::Left => self.caret = self.caret.saturating_sub(1),
            Key::Right => self.caret = end.min(self.caret + 1),
            Key::Home => self.caret = 0,
            Key::End => self.caret = end,
            _ => return false,
        }
        self.selected = false;
        true
    }

    pub fn click(&mut self, x: i32, width: i32) {
        let start = self.text_start(width);
        let distance = |&caret: &usize| (start + self.width_before(caret) - x).abs();
        self.caret = (0..=self.characters.len()).min_by_key(distance).unwrap_or(0);
        self.selected = false;
    }

    fn width_before(&self, caret: usize) -> i32 {
        text::width(&self.characters[..caret].iter().collect::<String>())
    }

    /// Long text slides left to keep the caret in the box.
    fn text_start(&self, width: i32) -> i32 {
        PADDING.min(width - PADDING - self.width_before(self.caret))
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, focused: bool) {
        painter.outline(area, Ink::Text);
        let mut painter = painter.clipped(area.inset(1));
        let at = area.corner() + Pos::new(self.text_start(area.w), 2);
        let text = self.text();
        let ink = highlight(
            &mut painter,
            Rect::new(at.x, at.y, text::width(&text), LINE),
            focused && self.selected,
        );
        painter.text(&text, at, ink);
        // It does not blink, which would wake the program twice a second.
        if focused {
            painter.fill(Rect::new(at.x + self.width_before(self.caret), at.y, 1, LINE), Ink::Text);
        }
    }
}
