//! A box for one line of text.

use crate::keys::{Key, Keystroke};
use crate::ui::{Font, Ink, Painter, Pos, Rect};
use std::ops::Range;

pub const HEIGHT: i32 = 20;
const PADDING: i32 = 3;

/// Counted in characters. What lies between the two ends is selected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caret {
    pub anchor: usize,
    pub at: usize,
}

impl Caret {
    pub const ALL: Self = Self {
        anchor: 0,
        at: usize::MAX,
    };
}

#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    characters: Vec<char>,
    limit: usize,
    pub caret: Caret,
}

impl Edit {
    pub fn new(text: &str, limit: usize) -> Self {
        Self {
            characters: text.chars().collect(),
            limit,
            caret: Caret { anchor: 0, at: 0 },
        }
    }

    pub fn with_caret(&self, Caret { anchor, at }: Caret) -> Self {
        let end = self.characters.len();
        Self {
            caret: Caret {
                anchor: anchor.min(end),
                at: at.min(end),
            },
            ..self.clone()
        }
    }

    pub fn text(&self) -> String {
        self.characters.iter().collect()
    }

    fn selection(&self) -> Range<usize> {
        self.caret.anchor.min(self.caret.at)..self.caret.anchor.max(self.caret.at)
    }

    pub fn insert(&mut self, text: &str) {
        let selection = self.selection();
        let room = self
            .limit
            .saturating_sub(self.characters.len() - selection.len());
        let new: Vec<char> = text
            .chars()
            .filter(|character| !character.is_control())
            .take(room)
            .collect();
        self.go_to(selection.start + new.len(), false);
        self.characters.splice(selection, new);
    }

    fn go_to(&mut self, at: usize, selecting: bool) {
        self.caret = Caret {
            anchor: if selecting { self.caret.anchor } else { at },
            at,
        };
    }

    /// Returns whether the key meant anything here.
    pub fn key(&mut self, stroke: Keystroke) -> bool {
        let (Caret { at, .. }, end, selection) =
            (self.caret, self.characters.len(), self.selection());
        let (before, after) = (at.saturating_sub(1), end.min(at + 1));
        match stroke.key {
            Key::Char('a') if stroke.ctrl => self.caret = Caret { anchor: 0, at: end },
            Key::Backspace | Key::Delete => {
                if selection.is_empty() {
                    self.go_to(
                        if stroke.key == Key::Delete {
                            after
                        } else {
                            before
                        },
                        true,
                    );
                }
                self.insert("");
            }
            Key::Left if !selection.is_empty() && !stroke.shift => {
                self.go_to(selection.start, false)
            }
            Key::Right if !selection.is_empty() && !stroke.shift => {
                self.go_to(selection.end, false)
            }
            Key::Left => self.go_to(before, stroke.shift),
            Key::Right => self.go_to(after, stroke.shift),
            Key::Home => self.go_to(0, stroke.shift),
            Key::End => self.go_to(end, stroke.shift),
            _ => return false,
        }
        true
    }

    pub fn point(&mut self, area: Rect, x: i32, selecting: bool) {
        let start = self.text_start(area);
        let distance = |&at: &usize| (start + self.width_before(at) - x).abs();
        self.go_to(
            (0..=self.characters.len())
                .min_by_key(distance)
                .unwrap_or(0),
            selecting,
        );
    }

    fn width_before(&self, at: usize) -> i32 {
        self.characters[..at]
            .iter()
            .map(|&character| Font::Bold.glyph(character).width())
            .sum()
    }

    /// Long text slides left to keep the caret in the box.
    fn text_start(&self, area: Rect) -> i32 {
        area.x + PADDING.min(area.w - PADDING - self.width_before(self.caret.at))
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, focused: bool) {
        painter.outline(area, Ink::Text);
        let (mut painter, at) = (
            painter.clipped(area.inset(1)),
            Pos::new(self.text_start(area), area.y + 4),
        );
        let column = |index| Rect::new(at.x + self.width_before(index) - 1, area.y + 2, 1, 16);
        painter.text(Font::Bold, &self.text(), at, Ink::Text);
        if focused {
            let (from, to) = (column(self.selection().start), column(self.selection().end));
            let selected = Rect {
                w: to.x - from.x,
                ..from
            };
            painter.fill(selected, Ink::Accent);
            painter
                .clipped(selected)
                .text(Font::Bold, &self.text(), at, Ink::OnAccent);
            // It does not blink, which would wake the program twice a second.
            painter.fill(column(self.caret.at), Ink::Text);
        }
    }
}
