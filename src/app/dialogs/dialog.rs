//! What every dialog can do. Each owns its values, and any answer that it waits for.

use crate::app::context::Context;
use crate::ui::{Change, Node, Size};
use crate::words::closing::Unsaved;

pub enum Then<P> {
    Stay,
    Focus(P),
    Close,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    Plain,
    /// With the size of its contents at first, and at the least.
    Resizable(Size, Size),
    /// It is small, and leaves the field in sight.
    Aside,
}

pub trait Dialog: Sized + 'static {
    /// Tells its controls apart.
    type Part: Copy + PartialEq;
    const MANNER: Manner = Manner::Plain;
    /// Whether it is kept after it closes, for the next one to [`Self::inherit`] from.
    const IS_REMEMBERED: bool = false;

    fn title(&self) -> String;

    /// `size` matters only to a dialog that can be resized.
    fn view(&self, size: Size) -> Node<Self::Part>;

    fn update(
        &mut self,
        part: Self::Part,
        change: Change,
        size: Size,
        cx: &mut Context,
    ) -> Then<Self::Part>;

    /// Called before each frame: answers may have come, and questions may be due.
    fn collect(&mut self, _size: Size, _cx: &mut Context) -> Then<Self::Part> {
        Then::Stay
    }

    /// Takes what it wants from the last dialog of its type, if that is remembered.
    fn inherit(&mut self, _previous: Self, _cx: &Context) {}

    /// What would be lost if it closed now.
    fn unsaved(&self) -> Option<Unsaved> {
        None
    }
}
