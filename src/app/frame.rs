//! What the app hands to the platform for drawing: every window that should show, and what is in it.
//!
//! A *real pixel* is one of the display's own. `layout/mod.rs` explains the kinds of pixel.

use crate::theme::Theme;
use crate::ui::{Blit, Ink, Layer, Painter, Rect, Size, paint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowId {
    Game,
    /// The menu under the title is 0, its open submenu is 1, and so on.
    Menu(usize),
    /// The dialog at the bottom is 0, the one over it is 1, and so on.
    Dialog(usize),
}

/// The contents of one window.
#[derive(Clone)]
pub struct Surface {
    pub id: WindowId,
    /// It changes when the window is to show another dialog, and so has to be placed anew.
    pub serial: u64,
    pub title: String,
    /// In real pixels, from the corner of the game's window.
    pub area: Rect,
    /// How small the player may make the window, in real pixels. With `None`, a menu or a dialog cannot be resized. The
    /// game's window ignores this, and is always resizable.
    pub least: Option<Size>,
    /// The trees to paint, from the bottom to the top. There is always at least one.
    pub layers: Vec<Layer<()>>,
}

impl Surface {
    /// Paints the window at `size`, which is what the window manager gave it and may differ from its `area`.
    pub fn blits(&self, size: Size, theme: Theme) -> Vec<Blit> {
        let mut blits = Vec::new();
        let mut painter = Painter::new(&mut blits, size.area(), theme);
        let bottom = &self.layers[0];
        let covered = bottom.place.project(bottom.tree.area).overlap(size.area());
        if covered != Some(size.area()) {
            painter.fill(size.area(), Ink::Surround);
        }
        for layer in &self.layers {
            paint(&mut painter.placed(layer.place), &layer.tree);
        }
        blits
    }
}

#[derive(Clone)]
pub struct Frame {
    pub game: Surface,
    /// The menus and dialogs that have windows of their own.
    pub others: Vec<Surface>,
    /// What the title says after the name of the game. A screen reader says it when it changes.
    #[cfg(feature = "screen-reader")]
    pub title_details: Vec<String>,
    pub theme: Theme,
    pub fullscreen: bool,
    /// The size that the game's window would have if it were neither fullscreen nor held by the window manager, in real
    /// pixels.
    pub wanted_size: Size,
    /// A text box has the focus, so an input method may be on.
    pub is_typing: bool,
    /// A button of a real mouse, and not a finger, is down, so the pointer has to be reported even where it leaves the
    /// window.
    pub is_dragging: bool,
    /// The part of the game's window that the pointer may not leave, in real pixels. With `None`, it is free.
    pub confine_pointer_to: Option<Rect>,
    pub panel: PanelWidths,
}

/// The side panel in real pixels. The platform moves the window by these, so that the field stays where it is.
#[derive(Clone, Copy)]
pub struct PanelWidths {
    /// How wide the panel is when it is open.
    pub full: i32,
    /// How much of it shows to the left of the game: all or none.
    pub left: i32,
    /// How much of it shows to the right of the game: all or none.
    pub right: i32,
}
