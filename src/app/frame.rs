//! All that the windows should show and be.

use crate::theme::Theme;
use crate::ui::{Blit, Ink, Layer, Painter, Rect, Size, paint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowId {
    Game,
    /// Counted from the one under the title.
    Menu(usize),
    /// Counted from the one at the bottom.
    Dialog(usize),
}

/// One window.
pub struct Surface {
    pub id: WindowId,
    /// Changes when the window is to show another dialog, and so to be placed anew.
    pub serial: u64,
    pub title: String,
    /// In real pixels, from the corner of the game's window.
    pub area: Rect,
    /// How small the player may make it, if its size can be changed.
    pub least: Option<Size>,
    pub layers: Vec<Layer<()>>,
}

impl Surface {
    /// For a window that has turned out to be of `size`.
    pub fn blits(&self, size: Size, theme: Theme) -> Vec<Blit> {
        let mut blits = Vec::new();
        let mut painter = Painter::new(&mut blits, size.area(), theme);
        let first = self.layers[0].place.project(self.layers[0].tree.area);
        if first.overlap(size.area()) != Some(size.area()) {
            painter.fill(size.area(), Ink::Surround);
        }
        self.layers
            .iter()
            .for_each(|layer| paint(&mut painter.placed(layer.place), &layer.tree));
        blits
    }
}

pub struct Frame {
    pub game: Surface,
    /// The menus and dialogs that have windows of their own.
    pub others: Vec<Surface>,
    pub theme: Theme,
    pub fullscreen: bool,
    /// A text box has the focus, so an input method may be on.
    pub is_typing: bool,
    /// The part of the game's window that the pointer may not leave.
    pub pen: Option<Rect>,
    /// The side panel's width, and how much of it shows to the left and to the right of the game.
    pub panel: [i32; 3],
}
