//! What every dialog can do. Each owns its values, and any answer that it waits for.

use crate::app::context::Context;
use crate::ui::{Change, Node, Size};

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

pub trait Dialog {
    /// Tells its controls apart.
    type Part: Copy + PartialEq;
    const MANNER: Manner = Manner::Plain;
    /// It comes back as it was left.
    const IS_KEPT: bool = false;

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

    /// A dialog that was kept is to show again, and what it knows may be out of date.
    fn reopen(&mut self) {}
}
