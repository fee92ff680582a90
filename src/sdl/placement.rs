//! Keeps track of where the game's window stands, and of who put it there.
//!
//! The game moves its window to keep the field still when a side panel opens or closes at the left, to stay on the
//! screen when it grows, and to go back when it shrinks. A window that opened fullscreen is centred when it first gets
//! an ordinary size. Only a move by the player is saved for the next start. Everything here is in the platform's units.

use super::display::Display;
use crate::ui::{Pos, Rect, Size};

/// The widths that the side panel adds to the window.
#[derive(Clone, Copy)]
pub struct Panel {
    /// Its width when it is open.
    pub full: i32,
    /// The width that it now takes at the left of the game.
    pub left: i32,
    /// The width that it now takes at the right of the game.
    pub right: i32,
}

/// A move that kept the window on the screen. It is undone when the window shrinks again, unless the player has moved
/// it since or only the panel has closed.
#[derive(Clone, Copy)]
struct Push {
    to: Pos,
    by: Pos,
}

pub struct Placement {
    /// The position that the window was opened with. It is `None` if it opened fullscreen.
    requested: Option<Pos>,
    /// The position that it then reported. Some platforms put the frame at the requested position,
    /// and some the contents, so only the distance from here can be trusted.
    first_reported: Option<Pos>,
    /// It opened fullscreen, and has not had a position as an ordinary window yet.
    needs_centring: bool,
    /// How far the game has moved the window in all, apart from making room for the panel.
    moved_by_game: Pos,
    last_push: Option<Push>,
    left_panel_width: i32,
}

impl Placement {
    pub fn new(requested: Option<Pos>) -> Self {
        Self {
            requested,
            first_reported: None,
            needs_centring: requested.is_none(),
            moved_by_game: Pos::default(),
            last_push: None,
            left_panel_width: 0,
        }
    }

    /// Notes where the window stands when it shows. Only the first position counts.
    pub fn note_shown_at(&mut self, position: Option<Pos>) {
        self.first_reported = self.first_reported.or(position);
    }

    /// Returns the position to open at next time, or `None` if the player has not moved the window, or if it opened
    /// fullscreen or has not shown yet.
    ///
    /// `frame_offset` is how far from the requested position the contents stand, where an X11 window manager tells
    /// that. It is preferred, as KWin shows a window for a moment before it has put it in place.
    pub fn position_to_save(&self, current: Pos, frame_offset: Option<Pos>) -> Option<Pos> {
        let requested = self.requested?;
        let opened_at = match frame_offset {
            Some(offset) => requested + offset,
            None => self.first_reported?,
        };
        let without_panel = current + Pos::new(self.left_panel_width, 0);
        let moved = without_panel - opened_at;
        (moved != self.moved_by_game).then_some(requested + moved)
    }

    /// Returns where the window has to stand when it goes from the area `old` to `new_size`.
    pub fn position_after_resize(
        &mut self,
        old: Rect,
        new_size: Size,
        panel: Panel,
        display: Display,
    ) -> Pos {
        let from = old.corner();
        let panel_shift = Pos::new(self.left_panel_width - panel.left, 0);
        self.left_panel_width = panel.left;
        let wish = if self.needs_centring {
            display.room().centre(new_size)
        } else {
            from + panel_shift
        };
        self.needs_centring = false;

        // An earlier push is forgotten if the player has moved the window since.
        let earlier_push = match self.last_push {
            Some(push) if push.to == from => push.by,
            _ => Pos::default(),
        };
        let only_panel_changed = (new_size.w - old.w).abs() == panel.full;
        let to = if only_panel_changed {
            // The field should stay under the pointer, so the window moves only if the panel would be off the screen.
            Pos::new(display.keep_within(new_size, 0, wish).x, wish.y)
        } else {
            let room_for_panel = panel.full - panel.left - panel.right;
            display.keep_within(new_size, room_for_panel, wish - earlier_push)
        };

        self.last_push = Some(Push {
            to,
            by: to - wish + earlier_push,
        });
        if to != from {
            self.moved_by_game = self.moved_by_game + to - from - panel_shift;
        }
        to
    }
}
