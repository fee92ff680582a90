//! The trait that every dialog implements.
//!
//! A dialog is a struct that holds its own values. [`Dialog::view`] turns those values into a tree of controls, and
//! [`Dialog::update`] changes them when the player uses a control. `framed.rs` does the rest for all dialogs alike:
//! the border, the title bar, the focus, Tab, Enter, Escape, dragging and resizing.
//!
//! # Adding a dialog
//!
//! 1. Copy `about.rs`, and add a `pub mod` line for the copy to `mod.rs`. `speed_options.rs` shows how to go on from
//!    there to a dialog with several controls.
//! 2. Put its words in `assets/lang/en/dialogs.ftl`.
//! 3. Add its `OPENER` to a menu in `app/menus.rs`. Other code can also open it with [`open`](super::open).
//!
//! Sizes are in game pixels, which `app/layout/` defines. Let the text decide the size. Other languages are longer
//! than English, so a fixed width is only ever a least width, or the width at which a paragraph wraps. Run the game
//! with `MINESWEEPER_LANGUAGE=pseudo` to see the effect.

use crate::app::context::Context;
use crate::ui::{Change, Node, Size};
use crate::words::closing::Unsaved;

pub trait Dialog: Sized + 'static {
    /// Tells the dialog's controls apart. It is usually an enum with a variant for each control.
    type Part: Copy + PartialEq;

    const FRAME: FrameStyle = FrameStyle::Fixed;

    /// Whether the dialog is kept after it closes. If so, the next one of its type opens at the same size and place,
    /// and can [`inherit`](Self::inherit) from it.
    const IS_REMEMBERED: bool = false;

    /// The text of the title bar.
    fn title(&self) -> String;

    /// Builds the contents of the dialog from its values.
    ///
    /// Only a resizable dialog needs `size`, which it fills. If its text needs more width than that, it returns wider
    /// contents, and the frame grows to hold them.
    fn view(&self, size: Size) -> Node<Self::Part>;

    /// Reacts to the player, who has made `change` to the control `part`. `size` is as for [`Self::view`].
    fn update(
        &mut self,
        part: Self::Part,
        change: Change,
        size: Size,
        cx: &mut Context,
    ) -> Then<Self::Part>;

    /// Is called before each frame is drawn, even under another dialog. Here a dialog starts background jobs and
    /// collects their answers.
    fn refresh(&mut self, _size: Size, _cx: &mut Context) -> Then<Self::Part> {
        Then::StayOpen
    }

    /// Takes over whatever should carry on from the last dialog of this type. See [`Self::IS_REMEMBERED`].
    fn inherit(&mut self, _previous: Self, _cx: &Context) {}

    /// Says what would be lost if the program ended while this dialog is open. Edits that only wait for OK do not
    /// count.
    fn unsaved(&self) -> Option<Unsaved> {
        None
    }
}

/// What is to happen to a dialog after it has been updated.
pub enum Then<Part> {
    StayOpen,
    /// The dialog stays open, and the keyboard's focus moves to this control.
    Focus(Part),
    Close,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FrameStyle {
    /// The frame is just large enough for the contents, and is centred on the game.
    Fixed,
    /// The player can resize the frame. Both sizes are those of the contents.
    Resizable { opening: Size, least: Size },
    /// The frame has narrow margins. It stands beside the game, or else just above the field, to leave that in sight.
    Aside,
}
