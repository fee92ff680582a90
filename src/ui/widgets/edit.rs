//! An edit box, in which the player types one line of text.

use crate::keys::{Key, Keystroke};
use crate::ui::{Font, Ink, Painter, Pos, Rect};
use std::ops::Range;

pub const HEIGHT: i32 = 20;
const FONT: Font = Font::Bold;
/// The space between the text and either side of the box.
const PADDING: i32 = 3;

/// The caret, with the selection that ends at it. Both fields count the characters before a place in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caret {
    /// The other end of the selection. It equals `at` if nothing is selected.
    pub anchor: usize,
    pub at: usize,
}

impl Caret {
    /// This selects the whole of any text.
    pub const ALL: Self = Self {
        anchor: 0,
        at: usize::MAX,
    };
}

#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    characters: Vec<char>,
    /// The most characters that can be typed into it.
    limit: usize,
    pub caret: Caret,
    /// The characters that an input method is still composing. They are underlined.
    composed: Range<usize>,
}

impl Edit {
    pub fn new(text: &str, limit: usize) -> Self {
        Self {
            characters: text.chars().collect(),
            limit,
            caret: Caret { anchor: 0, at: 0 },
            composed: 0..0,
        }
    }

    /// Returns a copy with this caret, which is kept within the text.
    pub fn with_caret(&self, caret: Caret) -> Self {
        let end = self.characters.len();
        let caret = Caret {
            anchor: caret.anchor.min(end),
            at: caret.at.min(end),
        };
        Self {
            caret,
            ..self.clone()
        }
    }

    /// Shows an input method's unfinished text in place of the selection. The limit does not hold for it, as the
    /// finished text is often shorter.
    pub fn show_composition(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        let selection = self.selection();
        self.composed = selection.start..selection.start + text.chars().count();
        self.move_caret(self.composed.end, false);
        self.characters.splice(selection, text.chars());
    }

    pub fn text(&self) -> String {
        self.characters.iter().collect()
    }

    fn selection(&self) -> Range<usize> {
        let Caret { anchor, at } = self.caret;
        anchor.min(at)..anchor.max(at)
    }

    /// Replaces the selection with as much of `text` as the limit allows, leaving out control characters.
    pub fn insert(&mut self, text: &str) {
        let selection = self.selection();
        let kept = self.characters.len() - selection.len();
        let room = self.limit.saturating_sub(kept);
        let inserted: Vec<char> = text
            .chars()
            .filter(|character| !character.is_control())
            .take(room)
            .collect();
        self.move_caret(selection.start + inserted.len(), false);
        self.characters.splice(selection, inserted);
    }

    fn move_caret(&mut self, to: usize, is_selecting: bool) {
        self.caret.at = to;
        if !is_selecting {
            self.caret.anchor = to;
        }
    }

    /// Deletes the selection. If there is none, it deletes from the caret to `place`.
    fn delete_towards(&mut self, place: usize) {
        if self.selection().is_empty() {
            self.move_caret(place, true);
        }
        self.insert("");
    }

    /// Returns whether a key deletes text or moves the caret.
    pub fn is_editing_key(key: Key) -> bool {
        matches!(
            key,
            Key::Backspace | Key::Delete | Key::Left | Key::Right | Key::Home | Key::End
        )
    }

    /// Handles an editing key or Ctrl+A. Typed characters come through [`Self::insert`].
    pub fn key(&mut self, stroke: Keystroke) {
        let end = self.characters.len();
        let previous = self.caret.at.saturating_sub(1);
        let next = (self.caret.at + 1).min(end);
        let selection = self.selection();
        let ends_selection = !selection.is_empty() && !stroke.shift;
        match stroke.key {
            Key::Char('a') if stroke.ctrl => self.caret = Caret { anchor: 0, at: end },
            Key::Backspace => self.delete_towards(previous),
            Key::Delete => self.delete_towards(next),
            Key::Left if ends_selection => self.move_caret(selection.start, false),
            Key::Right if ends_selection => self.move_caret(selection.end, false),
            Key::Left => self.move_caret(previous, stroke.shift),
            Key::Right => self.move_caret(next, stroke.shift),
            Key::Home => self.move_caret(0, stroke.shift),
            Key::End => self.move_caret(end, stroke.shift),
            _ => {}
        }
    }

    /// Moves the caret to the place between two characters that is nearest to the pointer's `x`.
    pub fn point(&mut self, area: Rect, x: i32, is_selecting: bool) {
        let text_left = self.text_left(area);
        let places = 0..=self.characters.len();
        let nearest = places.min_by_key(|&place| (text_left + self.width_before(place) - x).abs());
        self.move_caret(nearest.unwrap_or(0), is_selecting);
    }

    fn width_before(&self, place: usize) -> i32 {
        self.characters[..place]
            .iter()
            .map(|&character| FONT.glyph(character).width())
            .sum()
    }

    /// Returns where the text starts. A long text slides to the left, to keep the caret in the box.
    fn text_left(&self, area: Rect) -> i32 {
        let with_caret_at_right_edge = area.right() - PADDING - self.width_before(self.caret.at);
        (area.x + PADDING).min(with_caret_at_right_edge)
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, is_focused: bool) {
        painter.outline(area, Ink::Text);
        let mut painter = painter.clipped(area.inset(1));
        let text = self.text();
        let corner = Pos::new(self.text_left(area), area.y + 4);
        painter.text(FONT, &text, corner, Ink::Text);
        if !is_focused {
            return;
        }

        let caret_at = |place| {
            Rect::new(
                corner.x + self.width_before(place) - 1,
                area.y + 2,
                1,
                HEIGHT - 4,
            )
        };
        let start = caret_at(self.selection().start);
        let end = caret_at(self.selection().end);
        let selected = start.with_width(end.x - start.x);
        painter.fill(selected, Ink::Accent);
        painter
            .clipped(selected)
            .text(FONT, &text, corner, Ink::OnAccent);
        let composed_left = caret_at(self.composed.start).x;
        let composed_width = caret_at(self.composed.end).x - composed_left;
        let underline = Rect::new(composed_left, area.y + HEIGHT - 3, composed_width, 1);
        painter.fill(underline, Ink::Text);
        // The caret does not blink, as that would wake the program twice a second.
        painter.fill(caret_at(self.caret.at), Ink::Text);
    }
}
